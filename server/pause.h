// Who may stop a match's clock, and for how long. It keeps the game context's pace.
#pragma once

#include "server/roster.h"

enum {
    PAUSES_A_SEAT = 3
};

// Fill in the first two.
typedef struct Pause {
    Roster *roster;
    uint32_t limit_ms; // anybody may end one that has run a quarter of this
    uint64_t since_ms;
} Pause;

// Each says whether the pace has changed.

// What cannot be done is explained to that member.
bool pause_request(Pause *pause, Member *member, bool paused);
// Counts down, and ends a pause whose time is up.
bool pause_count(Pause *pause);
bool pause_end(Pause *pause);
