// A bend that no obstacle holds is let go. The string then falls onto the convex hull of the
// obstacles' corners inside the bend's triangle, and the bends next to it are looked at again. Each
// change shortens the way or drops a point, so it comes to an end.
#include "shared/path/tighten.h"

#include "shared/base/macros.h"

typedef struct Bend {
    Spot from, tip, to;
    int32_t hand; // 1 if the tip is to the right of the straight line, and -1 if to the left
} Bend;

void tightening_begin(Tightening *tightening, const Footing *footing, const SpotArray *way_back) {
    tightening->footing = footing;
    tightening->tight.count = 0;
    array_assign(&tightening->loose, way_back);
}

void tightening_free(Tightening *tightening) {
    array_free(&tightening->tight);
    array_free(&tightening->loose);
    array_free(&tightening->corners);
    array_free(&tightening->hull);
}

static Bend bend_at(Spot from, Spot tip, Spot to) {
    return (Bend){from, tip, to, COMPARE(spot_side(from, to, tip), 0)};
}

// How far a spot is on the tip's side of a line.
static int32_t outwards(const Bend *bend, Spot from, Spot to, Spot spot) {
    return spot_side(from, to, spot) * bend->hand;
}

// Negative for a spot strictly between the bend's two legs, and zero for one on a leg.
static int32_t outside_legs(const Bend *bend, Spot spot) {
    int32_t first = outwards(bend, bend->from, bend->tip, spot);
    int32_t second = outwards(bend, bend->tip, bend->to, spot);
    return MAX(first, second);
}

// The diagonal step from the tip to an obstacle that holds it, or no step.
static Spot holder_of(const Bitmap *spots, const Bend *bend) {
    Spot diagonal = {1, 1};
    for (int32_t i = 0; i < 4; i++, diagonal = spot_turn(diagonal, 1)) {
        Spot spot = spot_add(bend->tip, diagonal);
        if (!bitmap_get(spots, spot.x, spot.y) && outside_legs(bend, spot) < 0) {
            return diagonal;
        }
    }
    return (Spot){0, 0};
}

Spot tightening_holder(const Tightening *tightening, uint32_t index) {
    if (index == 0 || index + 1 == tightening->tight.count) {
        return (Spot){0, 0};
    }
    const Spot *tip = &tightening->tight.items[index];
    Bend bend = bend_at(tip[-1], tip[0], tip[1]);
    return holder_of(&tightening->footing->spots, &bend);
}

// Which of the 62 spots from (x, y) eastwards are diagonally outside a corner of an obstacle.
static uint64_t corners_from(const Bitmap *spots, int32_t x, int32_t y) {
    uint64_t row = bitmap_window(spots, x - 1, y);
    uint64_t corners = 0;
    for (int32_t other_y = y - 1; other_y <= y + 1; other_y += 2) {
        uint64_t other = bitmap_window(spots, x - 1, other_y);
        uint64_t passed = row & ~other;
        corners |= row & other & (passed << 1 | passed >> 1);
    }
    return corners >> 1 & bits_lowest(WORD_BITS - 2);
}

// Looks through the part of the triangle between two of its sides that start at the same corner.
static void gather_half(Tightening *tightening, const Bend *bend, Spot apex, Spot middle, Spot base,
                        int32_t *budget) {
    int32_t rows = abs(middle.y - apex.y);
    if (rows == 0) {
        return;
    }
    float one = (float)(middle.x - apex.x) / (float)rows;
    float other = (float)(base.x - apex.x) / (float)abs(base.y - apex.y);
    const Bitmap *spots = &tightening->footing->spots;
    for (int32_t row = 1; row <= rows; row++) {
        int32_t y = apex.y + (middle.y > apex.y ? row : -row);
        int32_t left = apex.x + (int32_t)(MIN(one, other) * (float)row) - 1;
        int32_t right = apex.x + (int32_t)(MAX(one, other) * (float)row) + 1;
        for (int32_t x = left; x <= right; x += WORD_BITS - 2, --*budget) {
            uint64_t corners =
                corners_from(spots, x, y) & bits_lowest(MIN(right - x + 1, WORD_BITS));
            for (; corners; corners &= corners - 1) {
                Spot spot = {x + bits_first(corners), y};
                if (outwards(bend, bend->from, bend->to, spot) > 0 &&
                    outside_legs(bend, spot) <= 0 && !spot_equal(spot, bend->tip)) {
                    array_push(&tightening->corners, spot);
                }
            }
        }
    }
}

static void order_by_row(Spot *upper, Spot *lower) {
    if (upper->y > lower->y) {
        Spot swapped = *upper;
        *upper = *lower;
        *lower = swapped;
    }
}

static void gather_corners(Tightening *tightening, const Bend *bend, int32_t *budget) {
    Spot top = bend->from;
    Spot middle = bend->tip;
    Spot bottom = bend->to;
    order_by_row(&top, &middle);
    order_by_row(&middle, &bottom);
    order_by_row(&top, &middle);
    tightening->corners.count = 0;
    gather_half(tightening, bend, top, middle, bottom, budget);
    gather_half(tightening, bend, bottom, middle, top, budget);
}

static Spot next_on_hull(const Tightening *tightening, const Bend *bend, Spot from) {
    Spot next = bend->to;
    for (uint32_t i = 0; i < tightening->corners.count; i++) {
        Spot corner = tightening->corners.items[i];
        int32_t beyond = outwards(bend, from, next, corner);
        if (beyond > 0 ||
            (beyond == 0 && spot_distance(from, corner) > spot_distance(from, next))) {
            next = corner;
        }
    }
    return next;
}

// Fills `hull` with the corners that the string falls onto. False if that way is not clear, as when
// the ground has changed under the bend.
static bool wrap_corners(Tightening *tightening, const Bend *bend, int32_t *budget) {
    tightening->hull.count = 0;
    for (Spot at = bend->from;;) {
        Spot next = next_on_hull(tightening, bend, at);
        *budget -= (int32_t)tightening->corners.count / 4;
        if (!footing_sees(tightening->footing, at, next, NULL, budget)) {
            return false;
        }
        if (spot_equal(next, bend->to)) {
            return true;
        }
        array_push(&tightening->hull, next);
        at = next;
    }
}

// Puts what should replace the bend's tip in front of the loose part. False if it should stay.
static bool let_go(Tightening *tightening, Bend bend, int32_t *budget) {
    if (footing_sees(tightening->footing, bend.from, bend.to, NULL, budget)) {
        return true;
    }
    if (bend.hand == 0 || holder_of(&tightening->footing->spots, &bend).x != 0) {
        return false;
    }
    gather_corners(tightening, &bend, budget);
    if (!wrap_corners(tightening, &bend, budget)) {
        return false;
    }
    while (tightening->hull.count > 0) {
        Spot corner = array_pop(&tightening->hull);
        array_push(&tightening->loose, corner);
    }
    return true;
}

bool tightening_advance(Tightening *tightening, int32_t *budget) {
    SpotArray *tight = &tightening->tight;
    if (tightening->loose.count == 0) {
        return false;
    }
    *budget -= 2;
    Spot next = array_last(&tightening->loose);
    if (tight->count >= 2 &&
        let_go(tightening, bend_at(tight->items[tight->count - 2], array_last(tight), next),
               budget)) {
        tight->count--;
    } else {
        tightening->loose.count--;
        array_push(tight, next);
    }
    return true;
}
