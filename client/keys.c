#include "client/keys.h"

#include <stdio.h>
#include <string.h>

#include <SDL_keyboard.h>

#include "shared/base/text.h"

enum {
    LONGEST_CAP = 3 // in bytes
};

typedef struct HotkeyDef {
    const char *name, *title;
    KeySection section;
    Chord chord;
} HotkeyDef;

#define HOTKEY_DEF(id, name, section, key, modifiers, title) \
    {name, title, KEYS_##section, {SDL_SCANCODE_##key, modifiers}},
static const HotkeyDef DEFS[HOTKEY_COUNT] = {HOTKEYS(HOTKEY_DEF)};
#undef HOTKEY_DEF

static const struct {
    uint8_t bit;
    const char *name;
} MODIFIERS[] = {
    {CHORD_CTRL, TR_LATER("Ctrl")}, {CHORD_ALT, TR_LATER("Alt")}, {CHORD_SHIFT, TR_LATER("Shift")}};

// For the keys that SDL has no name for, such as the one beside a European left Shift.
static const char NUMBERED[] = "Scancode ";

const char *hotkey_name(Hotkey hotkey) {
    return DEFS[hotkey].name;
}

Hotkey hotkey_from_name(const char *name) {
    Hotkey hotkey = 0;
    while (hotkey < HOTKEY_COUNT && strcmp(DEFS[hotkey].name, name) != 0) {
        hotkey++;
    }
    return hotkey;
}

KeySection hotkey_section(Hotkey hotkey) {
    return DEFS[hotkey].section;
}

int hotkey_number(Hotkey hotkey) {
    static const int RUNS[][2] = {{HOTKEY_BUILD_1, BUILD_KEY_COUNT},
                                  {HOTKEY_GROUP_1, GROUP_COUNT},
                                  {HOTKEY_BOOKMARK_1, BOOKMARK_COUNT}};
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        int place = (int)hotkey - RUNS[i][0];
        if (place >= 0 && place < RUNS[i][1]) {
            return place + 1;
        }
    }
    return 0;
}

Chord hotkey_default(Hotkey hotkey) {
    return DEFS[hotkey].chord;
}

static void append(KeyText *to, const char *text) {
    size_t length = strlen(to->text);
    text_copy(to->text + length, sizeof to->text - length, text);
}

static void append_number(KeyText *to, int number) {
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    append(to, digits);
}

KeyText hotkey_title(Hotkey hotkey) {
    KeyText title = {0};
    append(&title, tr(DEFS[hotkey].title));
    if (hotkey_number(hotkey)) {
        append(&title, " ");
        append_number(&title, hotkey_number(hotkey));
    }
    return title;
}

const char *key_section_title(KeySection section) {
    static const char *const TITLES[KEY_SECTION_COUNT] = {
        [KEYS_ORDERS] = TR_LATER("Orders"),     [KEYS_STANCES] = TR_LATER("Stances"),
        [KEYS_BUILDING] = TR_LATER("Building"), [KEYS_SELECTING] = TR_LATER("Selecting"),
        [KEYS_GROUPS] = TR_LATER("Groups"),     [KEYS_CAMERA] = TR_LATER("Camera"),
        [KEYS_GAME] = TR_LATER("Game"),         [KEYS_REPLAY] = TR_LATER("Replays"),
    };
    return tr(TITLES[section]);
}

Chord bindings_chord(const Bindings *bindings, Hotkey hotkey) {
    return bindings->changed[hotkey] ? bindings->chords[hotkey] : DEFS[hotkey].chord;
}

static bool is_same(Chord a, Chord b) {
    return a.key == b.key && a.modifiers == b.modifiers;
}

static Hotkey holder_of(const Bindings *bindings, Chord chord) {
    Hotkey hotkey = chord.key == SDL_SCANCODE_UNKNOWN ? HOTKEY_NONE : 0;
    while (hotkey < HOTKEY_COUNT && !is_same(bindings_chord(bindings, hotkey), chord)) {
        hotkey++;
    }
    return hotkey;
}

static void put(Bindings *bindings, Hotkey hotkey, Chord chord) {
    bindings->changed[hotkey] = !is_same(chord, DEFS[hotkey].chord);
    bindings->chords[hotkey] = bindings->changed[hotkey] ? chord : (Chord){0};
}

Hotkey bindings_set(Bindings *bindings, Hotkey hotkey, Chord chord) {
    Hotkey other = holder_of(bindings, chord);
    if (other != HOTKEY_NONE) {
        put(bindings, other, (Chord){0});
    }
    put(bindings, hotkey, chord);
    return other == hotkey ? HOTKEY_NONE : other;
}

Keystroke bindings_find(const Bindings *bindings, Chord pressed) {
    static const uint8_t EXTRAS[] = {0, CHORD_SHIFT, CHORD_CTRL, CHORD_SHIFT | CHORD_CTRL};
    for (size_t i = 0; i < COUNT_OF(EXTRAS); i++) {
        uint8_t extra = EXTRAS[i];
        if ((pressed.modifiers & extra) != extra) {
            continue;
        }
        Hotkey hotkey = holder_of(bindings, (Chord){pressed.key, pressed.modifiers ^ extra});
        if (hotkey != HOTKEY_NONE && (!(extra & CHORD_CTRL) || hotkey_number(hotkey))) {
            return (Keystroke){hotkey, extra & CHORD_SHIFT, extra & CHORD_CTRL};
        }
    }
    if (pressed.key == SDL_SCANCODE_KP_ENTER) {
        return bindings_find(bindings, (Chord){SDL_SCANCODE_RETURN, pressed.modifiers});
    }
    return (Keystroke){.hotkey = HOTKEY_NONE};
}

KeyText bindings_label(const Bindings *bindings, Hotkey hotkey) {
    return chord_label(bindings_chord(bindings, hotkey));
}

bool chord_is_bindable(Chord chord) {
    return chord.key > SDL_SCANCODE_UNKNOWN && chord.key < SDL_NUM_SCANCODES &&
           chord.key != SDL_SCANCODE_ESCAPE &&
           (chord.key < SDL_SCANCODE_LCTRL || chord.key > SDL_SCANCODE_RGUI);
}

static void append_place(KeyText *to, SDL_Scancode key) {
    const char *name = SDL_GetScancodeName(key);
    if (*name && SDL_GetScancodeFromName(name) == key) {
        append(to, name);
    } else {
        append(to, NUMBERED);
        append_number(to, (int)key);
    }
}

// Words for keys that have words on them, and for marks that would pass for specks. Else NULL.
static const char *words_for(SDL_Keycode code) {
    static const struct {
        SDL_Keycode code;
        const char *words;
    } WORDS[] = {
        {SDLK_RETURN, TR_LATER("Enter")},
        {SDLK_SPACE, TR_LATER("Space")},
        {SDLK_TAB, TR_LATER("Tab")},
        {SDLK_BACKSPACE, TR_LATER("Backspace")},
        {SDLK_DELETE, TR_LATER("Del")},
        {SDLK_INSERT, TR_LATER("Insert")},
        {SDLK_HOME, TR_LATER("Home")},
        {SDLK_END, TR_LATER("End")},
        {SDLK_PAGEUP, TR_LATER("Page Up")},
        {SDLK_PAGEDOWN, TR_LATER("Page Down")},
        {SDLK_COMMA, TR_LATER("Comma")},
        {SDLK_PERIOD, TR_LATER("Full stop")},
        {SDLK_BACKQUOTE, TR_LATER("Backquote")},
        {SDLK_LEFT, "←"},
        {SDLK_RIGHT, "→"},
        {SDLK_UP, "↑"},
        {SDLK_DOWN, "↓"},
    };
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (WORDS[i].code == code) {
            return tr(WORDS[i].words);
        }
    }
    return NULL;
}

static KeyText modifiers_text(Chord chord, bool translated) {
    KeyText text = {0};
    for (size_t i = 0; i < COUNT_OF(MODIFIERS); i++) {
        if (chord.modifiers & MODIFIERS[i].bit) {
            append(&text, translated ? tr(MODIFIERS[i].name) : MODIFIERS[i].name);
            append(&text, "+");
        }
    }
    return text;
}

static KeyText describe(Chord chord, bool worded) {
    if (chord.key == SDL_SCANCODE_UNKNOWN) {
        return (KeyText){0};
    }
    KeyText label = modifiers_text(chord, true);
    // Where the top row types accents, its digits are printed on it too.
    bool digit = chord.key >= SDL_SCANCODE_1 && chord.key <= SDL_SCANCODE_0;
    SDL_Keycode code = digit ? SDLK_UNKNOWN : SDL_GetKeyFromScancode(chord.key);
    const char *words = worded ? words_for(code) : NULL;
    words = words ? words : SDL_GetKeyName(code);
    if (*words) {
        append(&label, words);
    } else {
        append_place(&label, chord.key);
    }
    return label;
}

KeyText chord_label(Chord chord) {
    return describe(chord, true);
}

KeyText chord_cap(Chord chord) {
    KeyText label = chord_label(chord);
    label = strlen(label.text) <= LONGEST_CAP ? label : describe(chord, false);
    return strlen(label.text) <= LONGEST_CAP ? label : (KeyText){0};
}

KeyText chord_format(Chord chord) {
    if (chord.key == SDL_SCANCODE_UNKNOWN) {
        return (KeyText){0};
    }
    KeyText text = modifiers_text(chord, false);
    append_place(&text, chord.key);
    return text;
}

// Moves `text` past one modifier and its plus sign. 0 if it starts with none.
static uint8_t take_modifier(const char **text) {
    for (size_t i = 0; i < COUNT_OF(MODIFIERS); i++) {
        size_t length = strlen(MODIFIERS[i].name);
        char word[sizeof "Shift"];
        text_copy(word, length + 1, *text);
        const char *sign = *text + strlen(word);
        sign += strspn(sign, " ");
        if (text_equal_folded(word, MODIFIERS[i].name) && *sign == '+') {
            *text = sign + 1 + strspn(sign + 1, " ");
            return MODIFIERS[i].bit;
        }
    }
    return 0;
}

bool chord_parse(const char *text, Chord *out) {
    *out = (Chord){0};
    if (!*text) {
        return true;
    }
    for (uint8_t bit = take_modifier(&text); bit; bit = take_modifier(&text)) {
        out->modifiers |= bit;
    }
    int64_t number = 0;
    bool numbered = strncmp(text, NUMBERED, strlen(NUMBERED)) == 0 &&
                    text_to_integer(text + strlen(NUMBERED), &number) && number > 0 &&
                    number < SDL_NUM_SCANCODES;
    out->key = numbered ? (SDL_Scancode)number : SDL_GetScancodeFromName(text);
    return chord_is_bindable(*out);
}
