#include "shared/path/patch.h"

#include "shared/base/macros.h"

#define WEST_COLUMN 0x0001000100010001U
#define EAST_COLUMN (WEST_COLUMN << PATCH_PITCH)

Patch patch_load(const Bitmap *spots, int32_t column, int32_t row) {
    Patch patch = {.corner = {column * PATCH_PITCH, row * PATCH_PITCH}};
    for (int32_t y = 0; y < PATCH_SIDE; y++) {
        uint64_t bits = bitmap_window(spots, patch.corner.x, patch.corner.y + y) & UINT16_MAX;
        patch.words[y / 4] |= bits << (y % 4 * PATCH_SIDE);
    }
    return patch;
}

static uint64_t column_bits(const Patch *patch, int32_t x) {
    uint64_t bits = 0;
    for (int32_t i = 0; i < PATCH_WORDS; i++) {
        // The product gathers a word's four bits of the column at bit 45.
        bits |= ((patch->words[i] >> x & WEST_COLUMN) * 0x200040008001U >> 45 & 15) << 4 * i;
    }
    return bits;
}

void patch_find_gates(const Patch *patch, PatchGates *out) {
    const uint64_t edges[EDGE_COUNT] = {
        [EDGE_WEST] = patch->corner.x > 0 ? column_bits(patch, 0) : 0,
        [EDGE_NORTH] = patch->corner.y > 0 ? patch->words[0] & UINT16_MAX : 0,
        [EDGE_EAST] = column_bits(patch, PATCH_PITCH),
        [EDGE_SOUTH] = patch->words[PATCH_WORDS - 1] >> 3 * PATCH_SIDE,
    };
    out->count = 0;
    for (int32_t edge = 0; edge < EDGE_COUNT; edge++) {
        int32_t across = edge >= EDGE_EAST ? PATCH_PITCH : 0;
        bool upright = edge == EDGE_WEST || edge == EDGE_EAST;
        for (uint64_t rest = edges[edge]; rest; out->count++) {
            uint64_t run = bits_first_run(rest);
            rest ^= run;
            int32_t along = (bits_first(run) + bits_last(run)) / 2;
            Spot offset = upright ? (Spot){across, along} : (Spot){along, across};
            out->spots[out->count] = spot_add(patch->corner, offset);
            out->edges[out->count] = (PatchEdge)edge;
        }
    }
}

// The spot alone, or nothing if it is blocked.
static Patch seed(const Patch *patch, Spot spot) {
    Patch flood = {.corner = patch->corner};
    if (patch_has(patch, spot)) {
        Spot at = spot_sub(spot, patch->corner);
        flood.words[at.y / 4] = 1ULL << (at.y % 4 * PATCH_SIDE + at.x);
    }
    return flood;
}

static inline uint64_t grown_word(uint64_t above, uint64_t word, uint64_t below) {
    return word | (word << 1 & ~WEST_COLUMN) | (word >> 1 & ~EAST_COLUMN) | word << PATCH_SIDE |
           word >> PATCH_SIDE | above >> 3 * PATCH_SIDE | below << 3 * PATCH_SIDE;
}

// Spreads a flood by one step north, south, east and west. False if it had nowhere to go.
static inline bool grow(Patch *flood, const Patch *patch) {
    uint64_t a = flood->words[0];
    uint64_t b = flood->words[1];
    uint64_t c = flood->words[2];
    uint64_t d = flood->words[3];
    flood->words[0] = grown_word(0, a, b) & patch->words[0];
    flood->words[1] = grown_word(a, b, c) & patch->words[1];
    flood->words[2] = grown_word(b, c, d) & patch->words[2];
    flood->words[3] = grown_word(c, d, 0) & patch->words[3];
    return (flood->words[0] ^ a) | (flood->words[1] ^ b) | (flood->words[2] ^ c) |
           (flood->words[3] ^ d);
}

bool patch_take_part(Patch *patch, Patch *part) {
    int32_t first = 0;
    while (first < PATCH_WORDS && patch->words[first] == 0) {
        first++;
    }
    if (first == PATCH_WORDS) {
        return false;
    }
    *part = *patch;
    if (!patch_is_all_free(patch)) {
        *part = (Patch){.corner = patch->corner};
        part->words[first] = 1ULL << bits_first(patch->words[first]);
        while (grow(part, patch)) {
        }
    }
    for (int32_t i = 0; i < PATCH_WORDS; i++) {
        patch->words[i] ^= part->words[i];
    }
    return true;
}

// A flood counts steps along the axes. What it needs beyond those of open ground is a detour, which
// a real walker shortens by cutting across.
static Cost estimate_way(Spot from, Spot to, int32_t steps) {
    int32_t detour = steps - abs(to.x - from.x) - abs(to.y - from.y);
    return spot_distance(from, to) + detour * (CELL_COST * 3 / 4);
}

int32_t patch_measure(const Patch *patch, Spot from, const Spot *targets, int32_t count,
                      Cost *out) {
    if (patch_is_all_free(patch)) {
        for (int32_t i = 0; i < count; i++) {
            out[i] = spot_distance(from, targets[i]);
        }
        return 1 + count / 4;
    }
    Patch floods[PATCH_SIDE * PATCH_SIDE];
    Patch flood = seed(patch, from);
    int32_t rounds = 0;
    do {
        floods[rounds++] = flood;
    } while (grow(&flood, patch));
    for (int32_t i = 0; i < count; i++) {
        out[i] = NO_WAY;
        if (patch_has(&flood, targets[i])) {
            int32_t steps = abs(targets[i].x - from.x) + abs(targets[i].y - from.y);
            while (!patch_has(&floods[steps], targets[i])) {
                steps += 2;
            }
            out[i] = estimate_way(from, targets[i], steps);
        }
    }
    return rounds + count;
}

bool patch_find_way(const Patch *patch, Spot from, Spot to, SpotArray *out) {
    Patch floods[PATCH_SIDE * PATCH_SIDE];
    Patch flood = seed(patch, to);
    int32_t rounds = 0;
    do {
        floods[rounds++] = flood;
    } while (grow(&flood, patch) && !patch_has(&flood, from));
    if (!patch_has(&flood, from)) {
        return false;
    }
    Spot heading = {1, 0};
    for (Spot at = from; !spot_equal(at, to); at = spot_add(at, heading)) {
        const Patch *nearer = &floods[--rounds];
        if (!patch_has(nearer, spot_add(at, heading))) {
            array_push(out, at);
        }
        while (!patch_has(nearer, spot_add(at, heading))) {
            heading = spot_turn(heading, 1);
        }
    }
    array_push(out, to);
    return true;
}
