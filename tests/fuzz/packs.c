// The text files of an art pack, with its music, the outlines of models, and translations. Images,
// sounds and the rest of a model are for other libraries to read.
#include "client/hud/signs.h"
#include "client/language/phrasebook.h"
#include "client/render/art.h"
#include "client/render/model_outline.h"
#include "client/sound/bank.h"
#include "client/theme_files.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/fuzz/target.h"

#define SHIPPED TEST_SOURCE_DIR "/data/art/"

enum {
    PART_ART,
    PART_SOUNDS,
    PART_THEME,
    PART_PHRASES,
    PART_SIGNS,
    PART_MODEL,
    PART_BINARY_MODEL,
    PART_KINDS
};

typedef struct Fixture {
    const char *paths[PART_KINDS];
    Content *content;
} Fixture;

static void *open_fixture(Scratch *scratch) {
    Fixture *fixture = NEW(Fixture);
    fixture->paths[PART_ART] = scratch_path(scratch, "mod/art/default/pack.xml");
    fixture->paths[PART_SOUNDS] = scratch_path(scratch, "mod/art/default/sounds/sounds.xml");
    fixture->paths[PART_THEME] = scratch_path(scratch, "mod/art/default/theme/theme.xml");
    fixture->paths[PART_PHRASES] = scratch_path(scratch, "mod/locale/xx.po");
    fixture->paths[PART_SIGNS] = scratch_path(scratch, "mod/art/default/signs/signs.xml");
    fixture->content = content_create((const char *[]){scratch_path(scratch, "mod")}, 1, NULL);
    assert_non_null(fixture->content);
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    content_destroy(fixture->content);
    free(fixture);
}

static bool take_art(const Content *content, Error *error) {
    Art *art = art_load(content, "default", error);
    for (uint32_t i = 0; art && i < art->types.count; i++) {
        const TypeLook *look = &art->types.items[i];
        assert_true(look->model < art->models.count && look->icon < art->images.count &&
                    look->death < art->effects.count);
    }
    art_destroy(art);
    return art != NULL;
}

static bool take_sounds(const Content *content, Error *error) {
    Bank *bank = bank_load(content, "default", &(Log){.lowest = LOG_ERROR}, error);
    for (Music music = 0; bank && music < MUSIC_COUNT; music++) {
        const Score *score = &bank->scores[music];
        for (uint32_t i = 0; i < score->passages.count; i++) {
            const Passage *passage = &score->passages.items[i];
            for (uint32_t j = 0; j < passage->notes.count; j++) {
                assert_true(passage->notes.items[j].line < passage->lines.count);
            }
            for (uint32_t j = 0; j < passage->next.count; j++) {
                assert_true(passage->next.items[j] < score->passages.count);
            }
        }
    }
    bank_destroy(bank);
    return bank != NULL;
}

static bool take_theme(const Content *content, Error *error) {
    ThemeFiles files;
    bool taken = theme_files_read(&files, content, "default", error);
    theme_files_free(&files);
    return taken;
}

static bool take_signs(const Content *content, Error *error) {
    NameArray images = {0};
    bool taken = signs_list_images(content, "default", &images, error);
    names_free(&images);
    return taken;
}

static bool take_model(Part part, Error *error) {
    ByteArray bytes = {0};
    array_append(&bytes, part.bytes.data, (uint32_t)part.bytes.size);
    bool taken = model_outline_check(&bytes, part.kind == PART_BINARY_MODEL, error);
    array_free(&bytes);
    return taken;
}

// The sanitizer checks a format against its arguments.
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
static bool take_phrases(const Content *content, Error *error) {
    Phrasebook *book = phrasebook_load(content, "xx", error);
    if (!book) {
        return false;
    }
    const char *format = phrasebook_find(book, "%d by %s");
    free(format ? text_format(format, 1, "a") : NULL);
    for (unsigned long count = 0; count < 3; count++) {
        format = phrasebook_find_counted(book, "%d tank", "%d tanks", count);
        free(format ? text_format(format, (int)count) : NULL);
    }
    phrasebook_destroy(book);
    return true;
}

static bool take(void *user, Bytes input) {
    static bool (*const READERS[PART_KINDS])(const Content *, Error *) = {
        take_art, take_sounds, take_theme, take_phrases, take_signs};
    const Fixture *fixture = user;
    Part part;
    Error error = {""};
    if (!part_take(&input, PART_KINDS, &part)) {
        return false;
    }
    if (part.kind >= PART_MODEL) {
        return explained(take_model(part, &error), &error);
    }
    part_write(part, fixture->paths[part.kind]);
    return explained(READERS[part.kind](fixture->content, &error), &error);
}

static const char ART[] =
    "<pack><effect name='e'/><damage smoke='e' scorch='a.png'/><blip icon='a.svg' icon_size='11'/>"
    "<type name='*' death='e'/><type name='a' model='a.glb' recoil='0.1' spin='4' dust='e'/>"
    "<weapon name='a' hit='e'><shot image='a.svg' length='3' colour='#ffe08a'/></weapon></pack>";

static const char SOUNDS[] =
    "<sounds><sound name='a' file='a.wav' note='F#2' loop='true' voices='2' pitch='2'/>"
    "<weapon name='*' from='9' fire='a'/><type name='tank' death='a' voice='2'/><room decay='1'/>"
    "<music name='menu' tempo='90'><passage name='one' steps='8' next='one'>"
    "<line sound='a' moods='calm battle' group='g' chance='0.5' notes='C4+Eb4!:2 - x?'/>"
    "</passage></music></sounds>";

static const char PHRASES[] =
    "msgid \"\"\nmsgstr \"X-Name: Ça\\n\"\n"
    "\"Plural-Forms: nplurals=3; plural=(n%10==1 && n!=11 ? 0 : n>=2 || n<1 ? 1 : 2);\\n\"\n\n"
    "#, fuzzy\nmsgid \"a\"\nmsgstr \"b\"\n\n#, c-format\nmsgid \"%d by %s\"\nmsgstr \"%d par %s\"\n"
    "msgid \"%d tank\"\nmsgid_plural \"%d tanks\"\nmsgstr[0] \"%d char\"\nmsgstr[1] \"%d chars\"\n";

static const char SIGNS[] = "<signs><icon name='a' image='a.svg'/>"
                            "<cursor name='b' image='b.svg' point='0.5 0.1'/></signs>";

static const char MODEL[] =
    "{\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"children\":[1]},{\"mesh\":0}],"
    "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"indices\":0,\"mode\":5,"
    "\"targets\":[{\"POSITION\":0}]}]}],\"skins\":[{\"joints\":[1]}],\"extensionsUsed\":[\"a\"],"
    "\"animations\":[{\"channels\":[{\"sampler\":0}],\"samplers\":[{\"input\":0,\"output\":0}]}],"
    "\"accessors\":[{\"count\":3,\"sparse\":{\"count\":1}}],\"images\":[{\"bufferView\":0}],"
    "\"bufferViews\":[{\"byteLength\":9}],\"buffers\":[{\"byteLength\":36}]}";

static const char BINARY_MODEL[] = "glTF\2\0\0\0\30\0\0\0\4\0\0\0JSON{}  ";

static void sow(void *fixture, Seeds *seeds) {
    (void)fixture;
    seeds_begin(seeds);
    seeds_add_file(seeds, PART_ART, SHIPPED "default/land.xml");
    seeds_begin(seeds);
    seeds_add_file(seeds, PART_ART, SHIPPED "default/effects.xml");
    seeds_begin(seeds);
    seeds_add_text(seeds, PART_ART, ART);
    seeds_begin(seeds);
    seeds_add_file(seeds, PART_THEME, SHIPPED "default/theme/theme.xml");
    seeds_begin(seeds);
    seeds_add_text(seeds, PART_SOUNDS, SOUNDS);
    seeds_begin(seeds);
    seeds_add_text(seeds, PART_PHRASES, PHRASES);
    seeds_begin(seeds);
    seeds_add_text(seeds, PART_SIGNS, SIGNS);
    seeds_begin(seeds);
    seeds_add_text(seeds, PART_MODEL, MODEL);
    seeds_begin(seeds);
    seeds_add(seeds, PART_BINARY_MODEL, BINARY_MODEL, sizeof BINARY_MODEL - 1);
}

const FuzzTarget FUZZ_packs = {"packs", open_fixture, close_fixture, sow, take, .msgpack = false};
