// Notices what an entity's reflex wants to hear of. A type with no reflex pays for one test.
#pragma once

#include "shared/sim/state.h"

// An ACTION_SENSE.
void senses_look(World *world, Entity *entity);
// `attacker` is its team's id, or 0.
void senses_note_hit(World *world, Entity *entity, ThingId attacker);
// With no target, it fired at its mark.
void senses_note_shot(World *world, const Entity *entity, const Entity *target);
