// Hurting and killing.
#pragma once

#include "shared/sim/state.h"

typedef enum Remains {
    REMAINS_NONE,
    REMAINS_WRECK
} Remains;

// One that dies of it stays until damage_bury, so that shots which land together all count.
void damage_deal(World *world, Entity *victim, int32_t amount, const Projectile *by);
void damage_kill(World *world, Entity *victim);
void damage_bury(World *world, Remains remains);
