// What is made of a replay's frames for showing: one team's part of them, and the ticks between.
#pragma once

#include "shared/replay/frame.h"
#include "shared/view/sight.h"

// What that team knew, from a frame of a full record.
void lens_observe(const ReplayFrame *frame, const Lineup *lineup, TeamId team, Observation *out);
// Keeps only what happened in sight.
void lens_filter_news(News *news, const SightMask *fog, const Lineup *lineup, TeamId team);

// Takes the things of an observation on to `tick`, on their way to the next, and gives them their
// velocity.
void lens_move(Observation *observation, const Observation *next, Tick tick);
