// The course of a replay, as plain data for its timeline.
#pragma once

#include "shared/replay/battles.h"

enum {
    CHRONICLE_BINS = 160
};

typedef struct Chronicle {
    Tick first, last;
    // The cost of what was destroyed, in equal stretches of that time.
    uint32_t bin_count;
    float losses[CHRONICLE_BINS][MAX_PLAYERS];
    float heaviest; // of their sums
    Battles battles;
    Tick defeats[MAX_PLAYERS]; // 0 for a player who was never put out
} Chronicle;

// There must be at least one mark.
void chronicle_compile(Chronicle *chronicle, const ReplayMarkArray *marks);

// Where to begin watching a battle.
Tick chronicle_cue(const Chronicle *chronicle, const Clash *clash);
// The battle to go to from this tick, either way; NULL if there is none.
const Clash *chronicle_next_battle(const Chronicle *chronicle, Tick tick, bool forward);
