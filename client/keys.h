// Everything that a key can do, and which key does it. Keys go by their place on the keyboard, so
// the grid of build keys keeps its shape in every layout, and are named by what is printed on them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <SDL_scancode.h>

#include "client/translate.h"

enum {
    CHORD_SHIFT = 1,
    CHORD_CTRL = 2,
    CHORD_ALT = 4,
};

// A key, and what is held with it. A zeroed one is no key.
typedef struct Chord {
    SDL_Scancode key;
    uint8_t modifiers;
} Chord;

typedef enum KeySection {
    KEYS_ORDERS,
    KEYS_STANCES,
    KEYS_BUILDING,
    KEYS_SELECTING,
    KEYS_GROUPS,
    KEYS_CAMERA,
    KEYS_GAME,
    KEYS_REPLAY,
    KEY_SECTION_COUNT
} KeySection;

// Each has: its name in the settings file, which never changes; its section; its default key and
// modifiers; and its title. Those of a numbered run stay in order, and share a title.
// clang-format off
#define HOTKEYS(ROW)                                                                               \
    ROW(ATTACK, "attack", ORDERS, A, 0, TR_LATER("Attack"))                                        \
    ROW(STOP, "stop", ORDERS, S, 0, TR_LATER("Stop"))                                              \
    ROW(GUARD, "guard", ORDERS, D, 0, TR_LATER("Guard"))                                           \
    ROW(PATROL, "patrol", ORDERS, F, 0, TR_LATER("Patrol"))                                        \
    ROW(RECLAIM, "reclaim", ORDERS, G, 0, TR_LATER("Reclaim"))                                     \
    ROW(REPAIR, "repair", ORDERS, Y, 0, TR_LATER("Repair"))                                        \
    ROW(ASSIST, "assist", ORDERS, U, 0, TR_LATER("Assist"))                                        \
    ROW(ATTACK_GROUND, "attack_ground", ORDERS, N, 0, TR_LATER("Attack ground"))                   \
    ROW(MOVE, "move", ORDERS, M, 0, TR_LATER("Move, or rally"))                                    \
    ROW(SELF_DESTRUCT, "self_destruct", ORDERS, DELETE, CHORD_CTRL, TR_LATER("Self-destruct"))     \
    ROW(STANCE, "stance", STANCES, H, 0, TR_LATER("Defend, hold or chase"))                        \
    ROW(HOLD_FIRE, "hold_fire", STANCES, J, 0, TR_LATER("Hold fire"))                              \
    ROW(RETREAT, "retreat", STANCES, K, 0, TR_LATER("Retreat when hurt"))                          \
    ROW(REPEAT, "repeat", STANCES, L, 0, TR_LATER("Repeat production"))                            \
    ROW(BUILD_1, "build_1", BUILDING, Q, 0, TR_LATER("Build slot"))                                \
    ROW(BUILD_2, "build_2", BUILDING, W, 0, TR_LATER("Build slot"))                                \
    ROW(BUILD_3, "build_3", BUILDING, E, 0, TR_LATER("Build slot"))                                \
    ROW(BUILD_4, "build_4", BUILDING, R, 0, TR_LATER("Build slot"))                                \
    ROW(BUILD_5, "build_5", BUILDING, T, 0, TR_LATER("Build slot"))                                \
    ROW(BUILD_6, "build_6", BUILDING, Z, 0, TR_LATER("Build slot"))                                \
    ROW(BUILD_7, "build_7", BUILDING, X, 0, TR_LATER("Build slot"))                                \
    ROW(BUILD_8, "build_8", BUILDING, C, 0, TR_LATER("Build slot"))                                \
    ROW(BUILD_9, "build_9", BUILDING, V, 0, TR_LATER("Build slot"))                                \
    ROW(BUILD_10, "build_10", BUILDING, B, 0, TR_LATER("Build slot"))                              \
    ROW(SUBGROUP, "next_subgroup", SELECTING, TAB, 0, TR_LATER("Next type in the selection"))      \
    ROW(IDLE_BUILDER, "idle_builder", SELECTING, F1, 0, TR_LATER("Next idle builder"))             \
    ROW(ARMY, "select_army", SELECTING, F2, 0, TR_LATER("The whole army"))                         \
    ROW(FACTORIES, "select_factories", SELECTING, F, CHORD_CTRL, TR_LATER("Every factory"))        \
    ROW(SAME_TYPE, "select_same", SELECTING, A, CHORD_CTRL, TR_LATER("All of the selected types")) \
    ROW(GROUP_1, "group_1", GROUPS, 1, 0, TR_LATER("Group"))                                       \
    ROW(GROUP_2, "group_2", GROUPS, 2, 0, TR_LATER("Group"))                                       \
    ROW(GROUP_3, "group_3", GROUPS, 3, 0, TR_LATER("Group"))                                       \
    ROW(GROUP_4, "group_4", GROUPS, 4, 0, TR_LATER("Group"))                                       \
    ROW(GROUP_5, "group_5", GROUPS, 5, 0, TR_LATER("Group"))                                       \
    ROW(GROUP_6, "group_6", GROUPS, 6, 0, TR_LATER("Group"))                                       \
    ROW(GROUP_7, "group_7", GROUPS, 7, 0, TR_LATER("Group"))                                       \
    ROW(GROUP_8, "group_8", GROUPS, 8, 0, TR_LATER("Group"))                                       \
    ROW(GROUP_9, "group_9", GROUPS, 9, 0, TR_LATER("Group"))                                       \
    ROW(GROUP_10, "group_10", GROUPS, 0, 0, TR_LATER("Group"))                                     \
    ROW(PAN_LEFT, "pan_left", CAMERA, LEFT, 0, TR_LATER("Pan left"))                               \
    ROW(PAN_RIGHT, "pan_right", CAMERA, RIGHT, 0, TR_LATER("Pan right"))                           \
    ROW(PAN_UP, "pan_up", CAMERA, UP, 0, TR_LATER("Pan up"))                                       \
    ROW(PAN_DOWN, "pan_down", CAMERA, DOWN, 0, TR_LATER("Pan down"))                               \
    ROW(ZOOM_IN, "zoom_in", CAMERA, PAGEUP, 0, TR_LATER("Zoom in"))                                \
    ROW(ZOOM_OUT, "zoom_out", CAMERA, PAGEDOWN, 0, TR_LATER("Zoom out"))                           \
    ROW(TURN_LEFT, "turn_left", CAMERA, COMMA, 0, TR_LATER("Turn left"))                           \
    ROW(TURN_RIGHT, "turn_right", CAMERA, PERIOD, 0, TR_LATER("Turn right"))                       \
    ROW(HOME, "look_home", CAMERA, HOME, 0, TR_LATER("Your base"))                                 \
    ROW(WHOLE_MAP, "whole_map", CAMERA, END, 0, TR_LATER("The whole map"))                         \
    ROW(LAST_ALERT, "last_alert", CAMERA, SPACE, 0, TR_LATER("The last alert"))                    \
    ROW(BOOKMARK_1, "bookmark_1", CAMERA, F5, 0, TR_LATER("Bookmark"))                             \
    ROW(BOOKMARK_2, "bookmark_2", CAMERA, F6, 0, TR_LATER("Bookmark"))                             \
    ROW(BOOKMARK_3, "bookmark_3", CAMERA, F7, 0, TR_LATER("Bookmark"))                             \
    ROW(BOOKMARK_4, "bookmark_4", CAMERA, F8, 0, TR_LATER("Bookmark"))                             \
    ROW(CHAT, "chat", GAME, RETURN, 0, TR_LATER("Chat"))                                           \
    ROW(TEAM_CHAT, "team_chat", GAME, RETURN, CHORD_SHIFT, TR_LATER("Chat with the team"))         \
    ROW(PING, "ping", GAME, G, CHORD_ALT, TR_LATER("Ping the map"))                                \
    ROW(PLAYERS, "players", GAME, F4, 0, TR_LATER("Players, and gifts"))                           \
    ROW(PAUSE, "pause", GAME, P, 0, TR_LATER("Pause"))                                             \
    ROW(FASTER, "faster", GAME, EQUALS, 0, TR_LATER("Faster"))                                     \
    ROW(SLOWER, "slower", GAME, MINUS, 0, TR_LATER("Slower"))                                      \
    ROW(QUICK_SAVE, "quick_save", GAME, S, CHORD_CTRL, TR_LATER("Quick save"))                     \
    ROW(QUICK_LOAD, "quick_load", GAME, L, CHORD_CTRL, TR_LATER("Quick load"))                     \
    ROW(MENU, "menu", GAME, F10, 0, TR_LATER("Menu"))                                              \
    ROW(CONTROLS, "controls", GAME, F9, 0, TR_LATER("Controls"))                                   \
    ROW(DEBUG, "debug", GAME, F3, 0, TR_LATER("Debug overlay"))                                    \
    ROW(CONSOLE, "console", GAME, GRAVE, 0, TR_LATER("AI console"))                                \
    ROW(FULL_SCREEN, "full_screen", GAME, F11, 0, TR_LATER("Full screen"))                         \
    ROW(SEEK_BACK, "seek_back", REPLAY, LEFTBRACKET, 0, TR_LATER("Back 10 seconds"))               \
    ROW(SEEK_FORWARD, "seek_forward", REPLAY, RIGHTBRACKET, 0, TR_LATER("Forward 10 seconds"))     \
    ROW(LAST_BATTLE, "last_battle", REPLAY, SEMICOLON, 0, TR_LATER("Previous battle"))             \
    ROW(NEXT_BATTLE, "next_battle", REPLAY, APOSTROPHE, 0, TR_LATER("Next battle"))                \
    ROW(FOG, "fog", REPLAY, O, 0, TR_LATER("Another team's fog"))                                  \
    ROW(GRAPHS, "graphs", REPLAY, I, 0, TR_LATER("Graphs"))
// clang-format on

#define HOTKEY_ENUMERATOR(id, name, section, key, modifiers, title) HOTKEY_##id,
typedef enum Hotkey {
    HOTKEYS(HOTKEY_ENUMERATOR) HOTKEY_COUNT,
    HOTKEY_NONE = HOTKEY_COUNT
} Hotkey;
#undef HOTKEY_ENUMERATOR

enum {
    BUILD_KEY_COUNT = HOTKEY_BUILD_10 - HOTKEY_BUILD_1 + 1,
    GROUP_COUNT = HOTKEY_GROUP_10 - HOTKEY_GROUP_1 + 1,
    BOOKMARK_COUNT = HOTKEY_BOOKMARK_4 - HOTKEY_BOOKMARK_1 + 1,
};

// A zeroed one is the defaults. No two hotkeys have the same chord.
typedef struct Bindings {
    bool changed[HOTKEY_COUNT];
    Chord chords[HOTKEY_COUNT]; // of those
} Bindings;

// A hotkey was pressed, with these held besides its own modifiers. Shift may be added to any, to
// queue, add or batch; and Ctrl to one of a numbered run, to set it or cancel.
typedef struct Keystroke {
    Hotkey hotkey; // or HOTKEY_NONE
    bool shift, control;
} Keystroke;

typedef struct KeyText {
    char text[96];
} KeyText;

const char *hotkey_name(Hotkey hotkey);
// HOTKEY_NONE if there is none of that name.
Hotkey hotkey_from_name(const char *name);
KeySection hotkey_section(Hotkey hotkey);
// Its place in a numbered run, from 1; else 0.
int hotkey_number(Hotkey hotkey);
Chord hotkey_default(Hotkey hotkey);
// Both are translated.
KeyText hotkey_title(Hotkey hotkey);
const char *key_section_title(KeySection section);

Chord bindings_chord(const Bindings *bindings, Hotkey hotkey);
// Whichever other had that chord is left with no key, and is returned; else HOTKEY_NONE.
Hotkey bindings_set(Bindings *bindings, Hotkey hotkey, Chord chord);
Keystroke bindings_find(const Bindings *bindings, Chord pressed);
// The chord_label of its chord.
KeyText bindings_label(const Bindings *bindings, Hotkey hotkey);

// Not Escape, which always cancels, nor a modifier by itself.
bool chord_is_bindable(Chord chord);
// For players: translated, and by what their keyboard has printed on it. Empty for no key.
KeyText chord_label(Chord chord);
// The same for a button's corner. Empty if it would not fit there.
KeyText chord_cap(Chord chord);
// For the settings file, by the names of an American keyboard: "Ctrl+Delete", or "" for no key.
KeyText chord_format(Chord chord);
bool chord_parse(const char *text, Chord *out);
