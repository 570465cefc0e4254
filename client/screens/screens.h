// Every screen of the game.
#pragma once

#include "client/app.h"

extern const Screen MENU_SCREEN;
extern const Screen TUTORIAL_SCREEN;
extern const Screen MISSIONS_SCREEN;
extern const Screen SKIRMISH_SCREEN;
extern const Screen LOAD_SCREEN;
extern const Screen REPLAYS_SCREEN;
extern const Screen HOST_SCREEN;
extern const Screen JOIN_SCREEN;
extern const Screen MODS_SCREEN;
extern const Screen FAILURE_SCREEN;

// The session's phase chooses among these.
extern const Screen LOADING_SCREEN;
extern const Screen LOBBY_SCREEN;
extern const Screen MATCH_SCREEN;
extern const Screen VIEWER_SCREEN;

// Where such a session is set up.
static inline const Screen *screen_before(const SessionDef *plan) {
    if (plan->kind == SESSION_REPLAY) {
        return &REPLAYS_SCREEN;
    }
    if (plan->kind == SESSION_ALONE && plan->match.load) {
        return &LOAD_SCREEN;
    }
    if (plan->kind == SESSION_ALONE) {
        return plan->match.scenario ? &MISSIONS_SCREEN : &SKIRMISH_SCREEN;
    }
    return plan->kind == SESSION_HOST ? &HOST_SCREEN : &JOIN_SCREEN;
}
