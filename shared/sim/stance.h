// An entity's settings, and the retreat that one of them asks for.
#pragma once

#include "shared/sim/state.h"

static inline bool stance_is_badly_hurt(const Entity *entity) {
    return 5 * (int64_t)entity->hit_points <= 2 * (int64_t)entity->type->hit_points;
}

// One that has retreated keeps out of fights until it is mended.
static inline Stance stance_of(const Entity *entity) {
    return entity->settings & THING_RETREATS && stance_is_badly_hurt(entity)
               ? STANCE_HOLD
               : thing_stance(&(Thing){.flags = entity->settings});
}

// Takes an order that is a setting.
void stance_set(World *world, Entity *entity, const Order *order);
// It has been hit, and lives.
void stance_answer_hit(World *world, Entity *entity);

// Where a unit would be safer from a threat: behind the nearest friend that is at peace and well
// further from it; with `fixed`, only a supplied structure will do. Failing that, straight back.
Vec2 stance_find_haven(World *world, const Entity *entity, Vec2 threat, bool fixed);
