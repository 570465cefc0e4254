// What a league's duels add up to.
#pragma once

#include <stdio.h>

#include "server/tournament/league.h"

typedef struct Placing {
    uint32_t entrant;
    uint32_t won, lost, drawn; // a duel that ran out of time is drawn
    uint32_t errors;           // duels in which its script failed
    double rating;             // on Elo's scale, round 1500: 400 more is ten times the odds
} Placing;

typedef ARRAY(Placing) PlacingArray;

// Best first. The ratings fit all the duels at once, so their order does not matter.
PlacingArray standings_rank(const LeagueDef *league, const DuelArray *duels);

// The table, with each entrant's score against each, and a summary.
void standings_print(const LeagueDef *league, const DuelArray *duels, FILE *out);
// The table and every duel, each on a line of its own. The caller frees it.
char *standings_to_json(const LeagueDef *league, const DuelArray *duels);
