// The part of a unit that steering touches in every tick. Lengths are in Fixed units, speeds in
// those a tick.
#pragma once

#include "shared/content/rules.h"
#include "shared/sim/headings.h"
#include "shared/view/ids.h"

typedef enum BodyMode {
    BODY_NONE,    // a structure, a wreck, or a free slot
    BODY_RESTING, // gives way to friends
    BODY_BRACED,  // stands to shoot or build: friends go round it
    BODY_DRIVING,
} BodyMode;

// What a body does about friends who keep it from getting on. It tries each in turn.
typedef enum Tactic {
    TACTIC_FOLLOW,
    TACTIC_GO_ROUND,
    TACTIC_SHOVE
} Tactic;

// What a body shows its neighbours in this tick, laid out to be read four bodies at a time.
typedef struct Presence {
    Floats place;   // x, y, radius, top speed
    Floats bearing; // wish, facing
    Floats state;   // velocity, team, and its mode, stopping and tactic in bits
} Presence;

enum {
    PRESENCE_MODE = 3,
    PRESENCE_STOPPING = 4,
    PRESENCE_TACTIC_SHIFT = 3
};

enum {
    CRUSH = 1 << 16
};

// What a body's neighbours ask of it in this tick. Each field is a sum of integers, a minimum or a
// union, so the order in which they ask makes no difference.
typedef struct Pressure {
    Ints pushes; // x and y out of overlaps, then x and y out of the way of friends who drive
    Vec2 urge;   // the way that friends want to go, who cannot get past it
    Headings blocked;
    float speed_limit;
    int32_t overlaps; // how many others it overlaps, plus CRUSH for each of those that is deep
} Pressure;

// How long a friend is held up before a resting unit drives on ahead of it, and how long for.
enum {
    HELD_UP_TICKS = 14,
    GIVING_WAY_TICKS = 16
};

enum {
    MOST_SHAKES = 20
};

typedef struct Body {
    uint8_t mode; // a BodyMode
    TeamId team;
    bool flies;
    TypeId type;
    int16_t radius;
    int16_t top_speed;

    // Where travel sends it.
    Vec2 waypoint;
    Fixed reach;    // it is there when it is this close
    bool stopping;  // it brakes for the waypoint, and does not drive through
    uint8_t tactic; // a Tactic
    bool reached;

    // What it has to tell; whoever reads one of these clears it.
    bool in_the_way;  // it is braced, and a friend wants to get by
    bool scraped;     // it has touched a wall
    bool met_resting; // it has met a friend who rests
    bool goal_shared; // and who rests at the same goal

    // Steering's own.
    int8_t side;         // the way it is going round others: 1 right, -1 left, 0 not
    uint8_t side_ticks;  // how much longer it keeps to that
    uint8_t crawl_ticks; // how long it has been held to a crawl
    uint8_t giving_way;  // how much longer it drives ahead of a friend, before it rests again
    uint8_t shakes;      // how often it has been pushed to and fro while it stood
    Fixed leeway;        // how far it can surely go without meeting a wall
    float speed;
    Direction facing;
    Direction wish;  // toward the waypoint
    float remaining; // to within reach of it
    Vec2 velocity;   // how it really moved in the last tick
} Body;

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

// By no more than `most`, a turn to the right from east. Gives the cosine of the angle that is
// left.
static inline float body_turn_toward(Body *body, Direction course, Direction most) {
    Direction facing = body->facing;
    if (direction_dot(facing, course) >= most.x) {
        body->facing = course;
        return 1;
    }
    float sine = direction_cross(facing, course) >= 0 ? most.y : -most.y;
    Direction turned = {facing.x * most.x - facing.y * sine, facing.x * sine + facing.y * most.x};
    float correction = 1.5F - 0.5F * direction_dot(turned, turned); // keeps its length at 1
    body->facing = (Direction){turned.x * correction, turned.y * correction};
    return direction_dot(body->facing, course);
}
