#include "client/keys.h"
#include "client/play/verbs.h"
#include "tests/support/test.h"

static void assert_stroke(const Bindings *keys, Chord pressed, Keystroke expected) {
    Keystroke found = bindings_find(keys, pressed);
    assert_int_equal(found.hotkey, expected.hotkey);
    assert_true(found.shift == expected.shift && found.control == expected.control);
}

TEST(every_hotkey_has_a_name_and_a_key_of_its_own) {
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        assert_int_equal(hotkey_from_name(hotkey_name(hotkey)), hotkey);
        assert_true(chord_is_bindable(hotkey_default(hotkey)));
        assert_stroke(&(Bindings){0}, hotkey_default(hotkey), (Keystroke){.hotkey = hotkey});
    }
    assert_int_equal(hotkey_from_name("dance"), HOTKEY_NONE);
    for (Verb verb = VERB_FIRST_BUTTON; verb < VERB_COUNT; verb++) {
        assert_true(hotkey_section(VERBS[verb].hotkey) <= KEYS_STANCES && VERBS[verb].tip);
    }
}

TEST(shift_goes_with_any_key_and_ctrl_only_with_a_numbered_one) {
    const Bindings keys = {0};
    assert_stroke(&keys, (Chord){SDL_SCANCODE_S, CHORD_SHIFT},
                  (Keystroke){HOTKEY_STOP, true, false});
    assert_stroke(&keys, (Chord){SDL_SCANCODE_D, CHORD_CTRL}, (Keystroke){.hotkey = HOTKEY_NONE});
    assert_stroke(&keys, (Chord){SDL_SCANCODE_2, CHORD_CTRL | CHORD_SHIFT},
                  (Keystroke){HOTKEY_GROUP_2, true, true});
    assert_stroke(&keys, (Chord){SDL_SCANCODE_KP_ENTER, CHORD_SHIFT},
                  (Keystroke){.hotkey = HOTKEY_TEAM_CHAT});
    // The desktop's own Alt+Tab and Alt+F4 do nothing here.
    assert_stroke(&keys, (Chord){SDL_SCANCODE_TAB, CHORD_ALT}, (Keystroke){.hotkey = HOTKEY_NONE});
    assert_stroke(&keys, (Chord){SDL_SCANCODE_DELETE, 0}, (Keystroke){.hotkey = HOTKEY_NONE});
}

TEST(a_key_that_is_given_away_leaves_its_old_hotkey_with_none) {
    Bindings keys = {0};
    Chord stop = hotkey_default(HOTKEY_STOP);
    assert_int_equal(bindings_set(&keys, HOTKEY_PAN_DOWN, stop), HOTKEY_STOP);
    assert_stroke(&keys, stop, (Keystroke){.hotkey = HOTKEY_PAN_DOWN});
    assert_stroke(&keys, hotkey_default(HOTKEY_PAN_DOWN), (Keystroke){.hotkey = HOTKEY_NONE});
    assert_stroke(&keys, (Chord){0}, (Keystroke){.hotkey = HOTKEY_NONE});
    assert_string_equal(bindings_label(&keys, HOTKEY_STOP).text, "");

    assert_int_equal(bindings_set(&keys, HOTKEY_PAN_DOWN, stop), HOTKEY_NONE);
    assert_int_equal(bindings_set(&keys, HOTKEY_STOP, stop), HOTKEY_PAN_DOWN);
    assert_false(keys.changed[HOTKEY_STOP]);
}

TEST(every_chord_comes_back_from_its_text) {
    for (SDL_Scancode key = 0; key < SDL_NUM_SCANCODES; key++) {
        for (uint8_t modifiers = 0; modifiers < 8; modifiers++) {
            Chord chord = {key, modifiers};
            Chord read;
            if (chord_is_bindable(chord)) {
                assert_that(chord_parse(chord_format(chord).text, &read) && read.key == key &&
                                read.modifiers == modifiers,
                            "%s", chord_format(chord).text);
            }
        }
    }
    static const char *const WRONG[] = {"Ctrl+", "Escape", "Left Shift", "Hyper+A",
                                        "Scancode 9999"};
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        assert_that(!chord_parse(WRONG[i], &(Chord){0}), "%s", WRONG[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hotkey_has_a_name_and_a_key_of_its_own),
        cmocka_unit_test(shift_goes_with_any_key_and_ctrl_only_with_a_numbered_one),
        cmocka_unit_test(a_key_that_is_given_away_leaves_its_old_hotkey_with_none),
        cmocka_unit_test(every_chord_comes_back_from_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
