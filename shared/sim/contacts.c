// Crowds stay loose because nobody leans on anybody: a unit slows to the pace of what is in front
// of it, so pressure never builds up along a queue. It may press a little way into a friend who
// should make room, and the overlap is what moves that friend. Of two friends going the same way,
// the one ahead has the right of way, which keeps them from wedging each other in a gap. What will
// not make room blocks a fan of headings, and steering picks the best one that is left.
#include "shared/sim/contacts.h"

#include "shared/base/macros.h"

// How far a unit presses into one that should make room, and into one that it follows.
static const float shove_depth = 0.24F * METRE;
static const float follow_depth = 0.08F * METRE;
// The share of an overlap that is undone in a tick, and the overlap that is let be.
static const float springiness = 0.6F;
static const float tolerance = 0.02F * METRE;

// The share of its top speed below which a unit would rather go round a friend than follow.
static const float crawl = 0.3F;

// One body's side of a contact.
typedef struct Encounter {
    Body *self;
    const Body *other;
    Direction toward;
    float gap;   // between the rims; negative in an overlap
    bool yields; // the other has the right of way
} Encounter;

static bool are_friends(const Body *a, const Body *b) {
    return a->team == b->team;
}

static bool are_head_on(const Body *a, const Body *b) {
    return direction_dot(a->wish, b->wish) < -0.3F;
}

// Positive if `b` has the right of way over `a`, and negative if `a` has; both are driving.
static float precedence(const Body *a, const Body *b, Direction toward) {
    if (are_head_on(a, b)) {
        // A fixed rule, so that a whole column agrees.
        static const Direction favoured = {0.8F, 0.6F};
        return direction_dot(b->wish, favoured) - direction_dot(a->wish, favoured);
    }
    return direction_dot(toward, a->wish) + direction_dot(toward, b->wish);
}

// How hard a body is to move for the other. An enemy that stands cannot be pushed.
static float firmness(const Body *body, const Body *other, bool yields) {
    static const float by_mode[] = {[BODY_RESTING] = 1, [BODY_BRACED] = 40, [BODY_DRIVING] = 16};
    if (!are_friends(body, other)) {
        return body->mode == BODY_DRIVING ? 1 : 1e6F;
    }
    return (float)(body->radius * body->radius) * by_mode[body->mode] * (yields ? 0.25F : 1);
}

static bool rests_at_goal_of(const Body *resting, const Body *driver) {
    return driver->stopping && resting->reached &&
           vec2_within(resting->waypoint, driver->waypoint, driver->radius);
}

static float speed_along(const Body *body, Direction direction) {
    return (float)body->velocity.x * direction.x + (float)body->velocity.y * direction.y;
}

// At a corner it is quicker to queue; at the goal, to flow round those who have slowed.
static bool is_holding_up(const Body *ahead, const Body *behind) {
    return ahead->top_speed < behind->top_speed ||
           (behind->stopping && speed_along(ahead, behind->wish) < crawl * behind->top_speed);
}

static inline __attribute__((always_inline)) void block_headings(const Encounter *meeting,
                                                                 int32_t bias) {
    // A quarter turn each way when they touch, and less the further off the other is.
    float closeness = 1 - 0.45F * MAX(meeting->gap, 0) / CONTACT_MARGIN;
    int32_t spread = (int32_t)(closeness * (HEADING_COUNT / 4.0F - 0.5F));
    meeting->self->pressure.blocked |= headings_around(heading_of(meeting->toward) - bias, spread);
}

// Decides whether to go round the other, and gives how far to press into it.
static inline __attribute__((always_inline)) float choose_manners(const Encounter *meeting) {
    const Body *self = meeting->self;
    const Body *other = meeting->other;
    if (!are_friends(self, other)) {
        block_headings(meeting, 0);
        return 0;
    }
    if (other->mode == BODY_RESTING) {
        meeting->self->goal_shared |= rests_at_goal_of(other, self);
        if (other->radius > 2 * self->radius) {
            block_headings(meeting, 0);
        }
        return shove_depth;
    }
    if (other->mode == BODY_BRACED) {
        block_headings(meeting, 0);
        return follow_depth;
    }
    if (are_head_on(self, other)) {
        block_headings(meeting, 2); // both keep to the right
    } else if (meeting->yields && is_holding_up(other, self)) {
        block_headings(meeting, 0); // overtake
    }
    return meeting->yields ? follow_depth : shove_depth;
}

static inline __attribute__((always_inline)) void drive_past(const Encounter *meeting) {
    float depth = choose_manners(meeting);
    float ahead = direction_dot(meeting->self->facing, meeting->toward);
    if (ahead > 0.1F) {
        float leaving = speed_along(meeting->other, meeting->toward);
        float room = (meeting->gap + depth) * 0.5F + MAX(leaving, 0);
        float *limit = &meeting->self->pressure.speed_limit;
        *limit = MIN(*limit, MAX(room, 0) / ahead);
    }
}

// A resting unit steps out of a friend's way sideways, so as not to be driven along before it.
static void step_aside(const Encounter *meeting, float share) {
    const Body *driver = meeting->other;
    float ahead = -direction_dot(driver->wish, meeting->toward);
    if (ahead > 0.3F) {
        float side = direction_cross(driver->wish, meeting->toward) <= 0 ? 1 : -1;
        Direction aside = {-driver->wish.y * side, driver->wish.x * side};
        Vec2 *push = &meeting->self->pressure.aside;
        *push = vec2_add(*push,
                         direction_times(aside, 0.6F * share * ahead * meeting->self->top_speed));
    }
}

static inline __attribute__((always_inline)) void meet(const Encounter *meeting, float share) {
    Body *self = meeting->self;
    if (meeting->gap < -tolerance) {
        // Past the depth of a shove, friends give alike, or a column would crush what it met.
        float crush = are_friends(self, meeting->other) ? MIN(meeting->gap + shove_depth, 0) : 0;
        Vec2 push = direction_times(meeting->toward,
                                    (meeting->gap * share + crush * (1 - share)) * springiness);
        self->pressure.push = vec2_add(self->pressure.push, push);
        self->pressure.squeezed |= meeting->gap < -shove_depth;
    }
    if (self->mode == BODY_DRIVING) {
        drive_past(meeting);
    } else if (meeting->other->mode == BODY_DRIVING && are_friends(self, meeting->other)) {
        if (self->mode == BODY_BRACED) {
            self->in_the_way |= direction_dot(meeting->other->wish, meeting->toward) < -0.5F;
        } else if (meeting->gap < 0.25F * METRE) {
            step_aside(meeting, share);
        }
    }
}

// Two on one spot part along a line that changes with the tick, so that a heap of them unfolds.
static Direction parting_direction(const World *world, SpatialPair pair) {
    bool older = world->entities[pair.a].serial < world->entities[pair.b].serial;
    Direction line = angle_direction((Angle)random_next(&(Random){world->tick}));
    return older ? line : (Direction){-line.x, -line.y};
}

// The outcome is the same to the bit whichever way round the index gives the pair.
static void gather(World *world, SpatialPair pair) {
    Body *a = &world->bodies[pair.a];
    Body *b = &world->bodies[pair.b];
    if (a->mode == BODY_NONE || b->mode == BODY_NONE) {
        return; // structures are walls
    }
    Vec2 offset = vec2_sub(world->positions[pair.b], world->positions[pair.a]);
    float distance = sqrtf((float)vec2_dot(offset, offset));
    float gap = distance - (float)(a->radius + b->radius);
    bool a_drives = a->mode == BODY_DRIVING;
    bool b_drives = b->mode == BODY_DRIVING;
    if (gap >= -tolerance && !a_drives && !b_drives) {
        return;
    }
    Direction toward = distance > 0
                           ? (Direction){(float)offset.x / distance, (float)offset.y / distance}
                           : parting_direction(world, pair);
    float lead = a_drives && b_drives ? precedence(a, b, toward) : 0;
    bool a_yields = lead > 0;
    bool b_yields = lead < 0;
    float a_firmness = firmness(a, b, a_yields);
    float b_firmness = firmness(b, a, b_yields);
    float scale = 1 / (a_firmness + b_firmness);
    meet(&(Encounter){a, b, toward, gap, a_yields}, b_firmness * scale);
    meet(&(Encounter){b, a, {-toward.x, -toward.y}, gap, b_yields}, a_firmness * scale);
}

void contacts_gather(World *world) {
    SpatialPairArray *pairs = &world->scratch.pairs;
    spatial_pairs(world->spatial, CONTACT_MARGIN, pairs);
    for (uint32_t i = 0; i < pairs->count; i++) {
        gather(world, pairs->items[i]);
    }
}
