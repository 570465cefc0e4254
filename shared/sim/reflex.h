// The hooks for reflexes: scripts that decide how a type reacts. A tick leaves a list of stimuli,
// and whoever runs the scripts answers them before the next. Ids are those of the player's team,
// and nothing here tells more than that team knows.
#pragma once

#include "shared/sim/world.h"

typedef enum StimulusKind {
    STIMULUS_ATTACKED,   // at most twice a second
    STIMULUS_ENEMY_SEEN, // there was none within its own sight, and now there is
    STIMULUS_IDLE,
    STIMULUS_BADLY_HURT, // a hit has left it with two fifths of its hit points, or less
    STIMULUS_FIRED,
    STIMULUS_KIND_COUNT,
} StimulusKind;

// A bit for each StimulusKind.
typedef uint8_t StimulusSet;

typedef struct Stimulus {
    StimulusKind kind;
    PlayerId player;
    uint8_t reflex; // an index into the type's
    TypeId type;
    ThingId thing;
    ThingId other; // the enemy, if it is seen
    Vec2 source;   // where that is, or seems to be
} Stimulus;

typedef ARRAY(Stimulus) StimulusArray;

// Says what one reflex of a type answers. Nothing else is ever listed.
void reflex_heed(World *world, TypeId type, uint8_t reflex, StimulusSet kinds);
// Of the last tick. Their things may have died since.
const StimulusArray *reflex_stimuli(const World *world);

// A thing as the player's team knows it, and the order that it is on, if it is the team's own and
// has one; otherwise that is a stop. False if the team knows of none.
bool reflex_thing(const World *world, PlayerId player, ThingId id, Thing *thing, Order *order);
// The nearest enemy within its own sight that could hurt it, or 0.
ThingId reflex_nearest_threat(World *world, const Stimulus *stimulus);
// A place beside a supplied structure, away from the stimulus's source.
Vec2 reflex_haven(World *world, const Stimulus *stimulus);

// Has the unit drive toward a point for so long at most, firing as it goes, and then go on with its
// orders. With `straight` it stops short of whatever is in the way. False if it cannot go at all.
bool reflex_dodge(World *world, const Stimulus *stimulus, Vec2 point, Tick ticks, bool straight);
