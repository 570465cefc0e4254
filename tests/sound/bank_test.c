#include "client/render/pack.h"
#include "tests/sound/studio.h"
#include "tests/sound/warnings.h"
#include "tests/support/scratch.h"

static Bank *load_mod(Scratch *mod, const char *body, Warnings *warnings, Error *error) {
    char *text = text_format("<sounds>\n%s</sounds>", body);
    scratch_write(mod, "art/default/sounds/with_mod.xml", text);
    free(text);
    Content *content = content_create((const char *[]){mod->folder}, 1, error);
    Log log = warnings_log(warnings);
    Bank *bank = bank_load(content, NULL, &log, error);
    content_destroy(content);
    return bank;
}

static void assert_endless(const Score *score) {
    bool reached[SCORE_MAX_PASSAGES] = {true};
    assert_true(score->passages.count > 4);
    for (uint32_t round = 0; round < score->passages.count; round++) {
        for (uint32_t i = 0; i < score->passages.count; i++) {
            const IndexArray *next = &score->passages.items[i].next;
            assert_true(next->count > 0);
            for (uint32_t k = 0; reached[i] && k < next->count; k++) {
                reached[next->items[k]] = true;
            }
        }
    }
    assert_null(memchr(reached, false, score->passages.count));
}

TEST(every_pack_has_a_sound_for_everything) {
    Studio *studio = studio_create(NULL);
    const Rules *rules = studio->sample.rules;
    NameArray packs = pack_list(studio->content);
    for (uint32_t pack = 0; pack < packs.count; pack++) {
        Warnings warnings = {0};
        Log log = warnings_log(&warnings);
        Error error;
        Bank *bank = bank_load(studio->content, packs.items[pack], &log, &error);
        assert_that(bank, "%s", error.message);
        assert_that(warnings.count == 0, "%s", warnings.last);
        for (uint32_t i = 0; i < rules->weapons.count; i++) {
            WeaponSounds sounds = bank_weapon(bank, &rules->weapons.items[i]);
            assert_string_equal(sounds.heading.name, rules->weapons.items[i].name);
            assert_true(sounds.fire && sounds.hit && sounds.miss);
        }
        for (uint32_t i = 0; i < rules->types.count; i++) {
            TypeSounds sounds = bank_type(bank, &rules->types.items[i]);
            assert_true(sounds.death && sounds.select);
        }
        assert_endless(&bank->scores[MUSIC_MENU]);
        assert_endless(&bank->scores[MUSIC_MATCH]);
        bank_destroy(bank);
    }
    names_free(&packs);
    studio_destroy(studio);
}

TEST(what_a_mod_adds_sounds_like_others_of_its_size) {
    Studio *studio = studio_create(NULL);
    const Bank *bank = studio->bank;
    const Patch *patches = bank->patches.items;
    assert_string_equal(patches[bank_weapon(bank, &(Weapon){"pea", .damage = 1}).fire].name,
                        "autocannon");
    assert_string_equal(patches[bank_weapon(bank, &(Weapon){"doom", .damage = 900}).fire].name,
                        "howitzer");
    ThingType fort = {"fort", .radius = 6 * METRE};
    assert_string_equal(patches[bank_type(bank, &fort).death].name, "demolition");
    studio_destroy(studio);
}

TEST(a_mod_changes_only_what_it_gives_and_may_write_music) {
    Scratch mod = scratch_create();
    Error error;
    Bank *bank = load_mod(&mod,
                          "<sound name='cannon' pitch='2'/>"
                          "<music name='menu'><passage name='a' steps='10' next='a'>"
                          "<line sound='harp' notes='C4+Eb4!:2 - x?:1'/></passage></music>",
                          &(Warnings){0}, &error);
    assert_that(bank, "%s", error.message);
    const Patch *cannon = &bank->patches.items[patch_find(&bank->patches, "cannon")];
    assert_true(cannon->pitch == 2 && cannon->vary > 0 && cannon->clip->frames > 0);
    const Passage *passage = bank->scores[MUSIC_MENU].passages.items;
    static const int NOTES[][3] = {{0, 60, 2}, {0, 63, 2}, {4, 69, 1},
                                   {5, 60, 2}, {5, 63, 2}, {9, 69, 1}};
    assert_int_equal(passage->notes.count, COUNT_OF(NOTES));
    for (size_t i = 0; i < COUNT_OF(NOTES); i++) {
        ScoreNote note = passage->notes.items[i];
        assert_true(note.step == NOTES[i][0] && note.key == NOTES[i][1]);
        assert_true(note.length == NOTES[i][2] && (note.force > 1) == (note.length == 2));
    }
    bank_destroy(bank);
    scratch_destroy(&mod);
}

TEST(a_missing_or_damaged_file_gives_one_warning_and_silence) {
    static const char *const DAMAGE[] = {NULL, "", "not a sound", "RIFF....WAVEfmt ", "OggS....."};
    for (size_t i = 0; i < COUNT_OF(DAMAGE); i++) {
        Scratch mod = scratch_create();
        if (DAMAGE[i]) {
            scratch_write(&mod, "art/default/bad.wav", DAMAGE[i]);
        }
        Warnings warnings = {0};
        Error error;
        Bank *bank =
            load_mod(&mod, "<sound name='a' file='bad.wav'/><sound name='b' file='bad.wav'/>",
                     &warnings, &error);
        assert_that(bank, "%s", error.message);
        assert_int_equal(warnings.count, 1);
        assert_contains(warnings.last, "bad.wav");
        assert_null(voice_start(&array_last(&bank->patches), (Manner){0}, 1).patch);
        bank_destroy(bank);
        scratch_destroy(&mod);
    }
}

#define LINE(attributes)                                                              \
    "<music name='menu'><passage name='a' steps='4096'><line sound='pad' " attributes \
    "/></passage></music>"

TEST(a_fault_in_the_xml_names_its_line) {
    static const char *const FAULTS[][2] = {
        {"<sound name='new'/>", "file"},
        {"<sound name='cannon' note='H2'/>", "C4"},
        {"<sound name='cannon' loud='1'/>", "loud"},
        {"<weapon name='x' fire='bang'/>", "no sound \"bang\""},
        {"<music name='menu'><passage name='a' steps='1' next='b'/></music>", "\"b\""},
        {LINE("notes=' '"), "needs notes"},
        {LINE("notes='C4 C4+'"), "\"C4+\""},
        {LINE("notes='C4:0'"), "\"C4:0\""},
        {LINE("notes='-:99999999999999999999'"), "is not a note"},
        {LINE("notes='C4+E4+G4'"), "8192 notes"},
        {LINE("notes='x' moods='calm sad'"), "moods"},
    };
    Scratch mod = scratch_create();
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Error error;
        assert_null(load_mod(&mod, FAULTS[i][0], &(Warnings){0}, &error));
        assert_contains(error.message, "with_mod.xml:2");
        assert_contains(error.message, FAULTS[i][1]);
    }
    scratch_destroy(&mod);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pack_has_a_sound_for_everything),
        cmocka_unit_test(what_a_mod_adds_sounds_like_others_of_its_size),
        cmocka_unit_test(a_mod_changes_only_what_it_gives_and_may_write_music),
        cmocka_unit_test(a_missing_or_damaged_file_gives_one_warning_and_silence),
        cmocka_unit_test(a_fault_in_the_xml_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
