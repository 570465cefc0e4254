// Who is out, and who has won.
#pragma once

#include "shared/sim/state.h"

// Makes it its player's subject, if the objective gives them one and they have none yet.
void objective_offer_subject(World *world, const Entity *entity);

// The recurring ACTION_OBJECTIVE.
void objective_check(World *world);
// Ends the match. With TEAM_NONE, those who have not lost yet have drawn.
void objective_conclude(World *world, TeamId winner);

// Fills in what the team knows of the objective.
void objective_describe(const World *world, TeamId team, Standing *standing);
