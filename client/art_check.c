// The game's own readers judge the XML. In play, a file that is missing or broken only gets a
// stand-in, and a look for a type that there is not is never used; here both are faults.
#include "client/art_check.h"

#include <string.h>

#include <SDL.h>

#include "client/hud/signs.h"
#include "client/language/phrasebook.h"
#include "client/render/art.h"
#include "client/render/image.h"
#include "client/render/model.h"
#include "client/render/pack.h"
#include "client/sound/bank.h"
#include "client/theme_files.h"
#include "shared/base/text.h"
#include "shared/content/rules_load.h"
#include "shared/content/spelling.h"
#include "shared/content/xml.h"

typedef struct ArtChecker {
    const Content *content, *mod;
    const Rules *rules; // NULL if they are at fault
    const char *pack;
    Faults *faults;
} ArtChecker;

static void report_missing(const ArtChecker *checker, XmlElement *element, const char *attribute,
                           const char *file) {
    const char *const packs[] = {checker->pack, PACK_DEFAULT};
    Spelling spelling = {.typed = file};
    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        char *folder = text_format("art/%s", packs[i]);
        NameArray names = content_walk(checker->content, folder);
        for (uint32_t j = 0; j < names.count; j++) {
            spelling_offer(&spelling, names.items[j] + strlen(folder) + 1);
        }
        names_free(&names);
        free(folder);
    }
    xml_fault(element, attribute, "the pack has no file \"%.200s\"%s", file, spelling.hint);
}

static void check_links(const ArtChecker *checker, XmlElement *element) {
    static const char *const LINKS[] = {"model", "icon", "image", "scorch", "file"};
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        const char *file = xml_text_or(element, LINKS[i], NULL);
        char *name = file ? pack_find(checker->content, checker->pack, file) : NULL;
        if (file && !content_name_is_inside(file)) {
            xml_fault(element, LINKS[i], "\"%.200s\" leads outside the pack", file);
        } else if (file && !content_exists(checker->content, name)) {
            report_missing(checker, element, LINKS[i], file);
        }
        free(name);
    }
    for (XmlElement *child = NULL; (child = xml_each_child(element, child));) {
        check_links(checker, child);
    }
}

static void check_prototypes(const Rules *rules, XmlElement *root, bool weapons) {
    const char *tag = weapons ? "weapon" : "type";
    uint32_t count = weapons ? rules->weapons.count : rules->types.count;
    for (XmlElement *element = xml_child(root, tag); element; element = xml_next(element)) {
        Spelling spelling = {.typed = xml_text_or(element, "name", "*")};
        bool known = strcmp(spelling.typed, "*") == 0;
        for (uint32_t i = 0; i < count && !known; i++) {
            const char *name = weapons ? rules->weapons.items[i].name : rules->types.items[i].name;
            known = strcmp(name, spelling.typed) == 0;
            spelling_offer(&spelling, name);
        }
        if (!known) {
            xml_fault(element, "name", "the rules have no %s \"%.64s\"%s", tag, spelling.typed,
                      spelling.hint);
        }
    }
}

static void check_names_in(const ArtChecker *checker, const char *folder, const char *root_name) {
    char *path = text_format("art/%s/%s", checker->pack, folder);
    NameArray stems = content_list(checker->mod, path, ".xml");
    for (uint32_t i = 0; i < stems.count; i++) {
        char *name = text_format("%s%s.xml", path, stems.items[i]);
        XmlElement *root = xml_load(checker->mod, name, root_name, checker->faults);
        check_links(checker, root);
        if (checker->rules) {
            check_prototypes(checker->rules, root, false);
            check_prototypes(checker->rules, root, true);
        }
        xml_destroy(root);
        free(name);
    }
    names_free(&stems);
    free(path);
}

static void check_pack(const ArtChecker *checker) {
    const Content *content = checker->content;
    if (!pack_exists(content, checker->pack)) {
        char *folder = text_format("art/%s", checker->pack);
        char *path = content_path(checker->mod, folder);
        faults_add(checker->faults, path, 0,
                   "this is no pack, having no XML file; art for all packs goes in art/default/");
        free(path);
        free(folder);
        return;
    }
    art_destroy(art_read(content, checker->pack, checker->faults));
    bank_destroy(bank_read(content, checker->pack, checker->faults));
    signs_check(content, checker->pack, checker->faults);
    theme_files_check(content, checker->pack, checker->faults);
    check_names_in(checker, "", "pack");
    check_names_in(checker, "sounds/", "sounds");
    check_names_in(checker, "signs/", "signs");
    check_names_in(checker, "theme/", "theme");
}

static bool decodes_as_sound(const Content *content, const char *name, Error *error) {
    Clip clip;
    bool sound = clip_load(&clip, content, name, error);
    clip_free(&clip);
    return sound;
}

static bool decodes(const Content *content, const char *name, Error *error) {
    bool sound = true;
    if (text_ends_with_folded(name, ".glb") || text_ends_with_folded(name, ".gltf")) {
        Model model = {0};
        sound = model_load(&model, content, name, error);
        model_free(&model);
    } else if (text_ends_with_folded(name, ".png") || text_ends_with_folded(name, ".svg")) {
        Picture picture = {0};
        sound = image_load(&picture, content, name, error);
        if (sound) {
            picture_free(&picture);
        }
    } else if (text_ends_with_folded(name, ".wav") || text_ends_with_folded(name, ".ogg") ||
               text_ends_with_folded(name, ".flac")) {
        sound = decodes_as_sound(content, name, error);
    }
    return sound;
}

// Some loaders call a file by its name in the content, and here its path is wanted.
static void check_file(const ArtChecker *checker, const char *name) {
    Error error;
    if (content_is_link(checker->mod, name) || decodes(checker->content, name, &error)) {
        return;
    }
    char *path = content_path(checker->mod, name);
    bool by_name = strncmp(error.message, name, strlen(name)) == 0;
    faults_add(checker->faults, NULL, 0, "%s%s", by_name ? path : "",
               error.message + (by_name ? strlen(name) : 0));
    free(path);
}

static void check_translations(const ArtChecker *checker) {
    NameArray codes = content_list(checker->mod, "locale", ".po");
    for (uint32_t i = 0; i < codes.count; i++) {
        Phrasebook *book = phrasebook_read(checker->mod, codes.items[i], checker->faults);
        if (book) {
            phrasebook_destroy(book);
        }
    }
    names_free(&codes);
}

void art_check(const Content *content, Faults *faults) {
    Rules *rules = rules_load(content, NULL);
    ArtChecker checker = {content, content_layer(content, content_layer_count(content) - 1), rules,
                          NULL, faults};
    NameArray packs = content_list(checker.mod, "art", "");
    for (uint32_t i = 0; i < packs.count; i++) {
        checker.pack = packs.items[i];
        check_pack(&checker);
    }
    NameArray files = content_walk(checker.mod, "art");
    for (uint32_t i = 0; i < files.count; i++) {
        check_file(&checker, files.items[i]);
    }
    check_translations(&checker);
    names_free(&files);
    names_free(&packs);
    rules_destroy(rules);
}
