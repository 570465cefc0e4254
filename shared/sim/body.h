// The part of a unit that steering touches in every tick. Lengths are in Fixed units, speeds in
// those a tick.
#pragma once

#include "shared/content/rules.h"
#include "shared/view/ids.h"

typedef enum BodyMode {
    BODY_NONE,    // a structure, or a free slot
    BODY_RESTING, // gives way to friends
    BODY_BRACED,  // stands to shoot or build: friends go round it
    BODY_DRIVING,
} BodyMode;

// A set of headings, a bit for each 1/64 of a turn.
typedef uint64_t Headings;

enum {
    HEADING_COUNT = 64,
    HEADING_STEP = FULL_TURN / HEADING_COUNT
};

// What a body's neighbours ask of it in this tick. Each field is a sum of integers, a minimum or a
// union, so the order in which they ask makes no difference.
typedef struct Pressure {
    Headings blocked;
    Vec2 push;  // out of overlaps
    Vec2 aside; // out of the way of friends who drive
    float speed_limit;
    bool squeezed; // it has no room to step aside into

} Pressure;

typedef struct Body {
    uint8_t mode; // a BodyMode
    TeamId team;
    TypeId type;
    int16_t radius;
    int16_t top_speed;

    // Where travel sends it.
    Vec2 waypoint;
    Fixed reach;   // it is there when it is this close
    bool stopping; // it brakes for the waypoint, and does not drive through

    // What it has to tell; whoever reads one of these clears it.
    bool reached;
    bool in_the_way;  // it is braced, and a friend wants to get by
    bool scraped;     // it has touched a wall
    bool goal_shared; // it has met a friend who rests at the same goal

    int8_t side;        // the way it is going round others: 1 right, -1 left, 0 not
    uint8_t side_ticks; // how much longer it keeps to that
    Fixed leeway;       // how far it can surely go without meeting a wall
    float speed;
    Direction facing;
    Direction wish;  // toward the waypoint
    float remaining; // to within reach of it
    Vec2 velocity;   // how it really moved in the last tick
    Pressure pressure;
} Body;

// The heading nearest to a direction, or very nearly.
static inline int32_t heading_of(Direction direction) {
    // Round a square's edge, where a quarter turn is 1; then bent to follow the circle.
    float share = fabsf(direction.y) / (fabsf(direction.x) + fabsf(direction.y));
    float quarter = share + 0.47F * share * (1 - share) * (2 * share - 1);
    float half = 1 - copysignf(1 - quarter, direction.x);
    return (int32_t)(copysignf(half, direction.y) * (HEADING_COUNT / 4.0F) +
                     (HEADING_COUNT + 0.5F)) %
           HEADING_COUNT;
}

// The headings within `spread` steps of `centre`.
static inline Headings headings_around(int32_t centre, int32_t spread) {
    uint32_t first = (uint32_t)(centre - spread) % HEADING_COUNT;
    Headings arc = (2ULL << 2 * spread) - 1;
    return arc << first | arc >> (-first % HEADING_COUNT);
}

static inline float direction_dot(Direction a, Direction b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when b points to the right of a.
static inline float direction_cross(Direction a, Direction b) {
    return a.x * b.y - a.y * b.x;
}

static inline Vec2 direction_times(Direction direction, float length) {
    return (Vec2){(Fixed)(direction.x * length), (Fixed)(direction.y * length)};
}
