// Which ground a team sees. It follows from where the team's own things stand and nothing else, so
// the simulation and a client work out the same fog. For one thread.
#pragma once

#include "shared/base/macros.h"
#include "shared/content/map.h"
#include "shared/content/rules.h"

// A sight cell is 2 m square.
enum {
    SIGHT_CELL_BITS = FIXED_BITS + 1,
    SIGHT_CELL = 1 << SIGHT_CELL_BITS
};

// One bit a cell. A zeroed one is ready for sight_finish.
typedef struct SightMask {
    int32_t width, height;
    int32_t stride; // words in a row
    uint64_t *words;
} SightMask;

// Draws masks; one serves any number of teams.
typedef struct Sight Sight;

// The map must outlive it.
Sight *sight_create(const Map *map);
void sight_destroy(Sight *sight);

// A site sees little more than itself.
static inline Fixed sight_range(const ThingType *type, bool finished) {
    return finished ? type->sight : MIN(type->sight, type->radius + 4 * METRE);
}

// Adds a viewer, which must be on the map. It sees its own level and those below; from a ramp, the
// next one up as well.
void sight_add(Sight *sight, Vec2 position, Fixed range);
// One in the air sees every level.
void sight_add_aloft(Sight *sight, Vec2 position, Fixed range);

static inline void sight_add_thing(Sight *sight, const ThingType *type, bool finished,
                                   Vec2 position) {
    (type->flies ? sight_add_aloft : sight_add)(sight, position, sight_range(type, finished));
}

// Writes where the viewers so far see what flies: high ground hides none of that.
void sight_read_sky(const Sight *sight, SightMask *out);
// Writes what the viewers since the last call see, and forgets them.
void sight_finish(Sight *sight, SightMask *out);

void sight_mask_free(SightMask *mask);

static inline bool sight_mask_cell(const SightMask *mask, int32_t x, int32_t y) {
    return (uint32_t)x < (uint32_t)mask->width && (uint32_t)y < (uint32_t)mask->height &&
           (mask->words[y * mask->stride + (x >> 6)] >> (x & 63) & 1);
}

static inline bool sight_mask_sees(const SightMask *mask, Vec2 point) {
    return sight_mask_cell(mask, point.x >> SIGHT_CELL_BITS, point.y >> SIGHT_CELL_BITS);
}

// Whether any part of the rectangle is seen.
bool sight_mask_sees_rect(const SightMask *mask, CellRect rect);
