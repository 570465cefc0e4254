// Every screen of the game.
#pragma once

#include "client/app.h"

extern const Screen MENU_SCREEN;
extern const Screen SKIRMISH_SCREEN;
extern const Screen HOST_SCREEN;
extern const Screen JOIN_SCREEN;
extern const Screen FAILURE_SCREEN;

// The session's phase chooses among these.
extern const Screen LOADING_SCREEN;
extern const Screen LOBBY_SCREEN;
extern const Screen MATCH_SCREEN;

// Where a session of that kind is set up.
static inline const Screen *screen_before(SessionKind kind) {
    return kind == SESSION_ALONE  ? &SKIRMISH_SCREEN
           : kind == SESSION_HOST ? &HOST_SCREEN
                                  : &JOIN_SCREEN;
}
