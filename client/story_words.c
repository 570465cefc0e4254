#include "client/story_words.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"

const char *objective_title(ObjectiveKind kind) {
    static const char *const TITLES[OBJECTIVE_COUNT] = {
        TR_LATER("Conquest"), TR_LATER("Assassination"), TR_LATER("Hold out"), TR_LATER("Mission")};
    return tr(TITLES[kind]);
}

const char *objective_explanation(ObjectiveKind kind) {
    static const char *const TEXTS[OBJECTIVE_COUNT] = {
        TR_LATER("Destroy every enemy unit and structure, walls aside."),
        TR_LATER("Whoever loses their first headquarters is out at once."),
        TR_LATER(
            "The first team wins if one of its first headquarters stands when the time is up."),
        TR_LATER("The scenario decides who wins.")};
    return tr(TEXTS[kind]);
}

const char *story_translate(const char *text) {
    return *text ? tr(text) : text;
}

// False if the text does not start with a name in braces that we know.
static bool look_up(const char *text, int32_t number, const Bindings *keys, KeyText *out) {
    char name[32] = "";
    size_t length = strcspn(text, "}");
    if (*text != '{' || !text[length] || length > sizeof name) {
        return false;
    }
    memcpy(name, text + 1, length - 1);
    Hotkey hotkey = hotkey_from_name(name);
    if (hotkey != HOTKEY_NONE) {
        snprintf(out->text, sizeof out->text, "[%.80s]", bindings_label(keys, hotkey).text);
        return true;
    }
    snprintf(out->text, sizeof out->text, "%d", number);
    return strcmp(name, "n") == 0;
}

char *story_fill(const char *text, int32_t number, const Bindings *keys) {
    ARRAY(char) filled = {0};
    for (const char *at = story_translate(text); *at; at++) {
        KeyText value;
        if (look_up(at, number, keys, &value)) {
            array_append(&filled, value.text, (uint32_t)strlen(value.text));
            at = strchr(at, '}');
        } else {
            array_push(&filled, *at);
        }
    }
    array_push(&filled, '\0');
    return filled.items;
}
