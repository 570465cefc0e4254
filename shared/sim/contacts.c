// Crowds stay loose because nobody leans on anybody: a unit slows to the pace of what is in front
// of it, so pressure never builds up along a queue. It may press a little way into a friend who
// should make room, and the overlap is what moves that friend. Of two friends going the same way,
// the one ahead has the right of way, which keeps them from wedging each other in a gap. What will
// not make room blocks a fan of headings, and steering picks the best one that is left.
//
// In a crowd no branch on any of this can be predicted, so it is worked out with masks, four
// contacts at a time. The outcome is the same to the bit whichever way round a pair comes.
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
// One that has the right of way can always go this fast, so no two can hold each other for good.
static const float creep = 0.02F * METRE;
// How close a friend drives before a resting unit steps aside.
static const float warning_gap = 0.25F * METRE;

typedef struct Vectors {
    Floats x, y;
} Vectors;

// One body of each of four contacts.
typedef struct Party {
    uint32_t slots[LANES];
    Vectors position, wish, facing, velocity;
    Floats radius, top_speed, team;
    Ints resting, braced, driving, stopping, going_round, shoving; // masks
} Party;

// Four contacts, as one party sees them. Every mask is clear where the other is a structure.
typedef struct Meeting {
    const Party *self, *other;
    Vectors toward;
    Floats gap;   // between the rims; negative in an overlap
    Floats share; // of an overlap, that this party is to undo
    Ints friends, enemies, head_on;
    Ints yields; // both drive, and the other has the right of way
} Meeting;

static ALWAYS_INLINE Floats dot(Vectors a, Vectors b) {
    return a.x * b.x + a.y * b.y;
}

static ALWAYS_INLINE void load_party(Party *party, const Presence *presences) {
    const Presence *a = &presences[party->slots[0]];
    const Presence *b = &presences[party->slots[1]];
    const Presence *c = &presences[party->slots[2]];
    const Presence *d = &presences[party->slots[3]];
    Floats place[] = {a->place, b->place, c->place, d->place};
    Floats bearing[] = {a->bearing, b->bearing, c->bearing, d->bearing};
    Floats state[] = {a->state, b->state, c->state, d->state};
    lanes_transpose(place);
    lanes_transpose(bearing);
    lanes_transpose(state);
    party->position = (Vectors){place[0], place[1]};
    party->radius = place[2];
    party->top_speed = place[3];
    party->wish = (Vectors){bearing[0], bearing[1]};
    party->facing = (Vectors){bearing[2], bearing[3]};
    party->velocity = (Vectors){state[0], state[1]};
    party->team = state[2];
    Ints bits = lanes_truncate(state[3]);
    Ints mode = bits & PRESENCE_MODE;
    party->resting = mode == BODY_RESTING;
    party->braced = mode == BODY_BRACED;
    party->driving = mode == BODY_DRIVING;
    party->stopping = (bits & PRESENCE_STOPPING) != 0;
    party->going_round = bits >> PRESENCE_TACTIC_SHIFT == TACTIC_GO_ROUND;
    party->shoving = party->driving & (bits >> PRESENCE_TACTIC_SHIFT == TACTIC_SHOVE);
}

// Positive where `b` has the right of way over `a`, and negative where `a` has.
static ALWAYS_INLINE Floats precedence(const Meeting *meeting) {
    // Head on, the bigger goes first; of equals a fixed rule decides, so that a whole column
    // agrees.
    Vectors favoured = {lanes_of(0.8F), lanes_of(0.6F)};
    Vectors a = meeting->self->wish;
    Vectors b = meeting->other->wish;
    Floats bigger = meeting->other->radius - meeting->self->radius;
    Floats head_on =
        lanes_choose(lanes_abs(bigger) > METRE / 2.0F, bigger, dot(b, favoured) - dot(a, favoured));
    return lanes_choose(meeting->head_on, head_on,
                        dot(meeting->toward, a) + dot(meeting->toward, b));
}

// Where it is so much the bigger that it ploughs on, and the other must see to the passing.
static ALWAYS_INLINE Ints dwarfs(const Party *self, const Party *other) {
    return self->radius > 2 * other->radius;
}

// How hard a body is to move for the other. An enemy that stands cannot be pushed.
static ALWAYS_INLINE Floats firmness(const Meeting *meeting) {
    const Party *self = meeting->self;
    Floats resolve =
        1 + lanes_where(self->braced, lanes_of(39)) +
        lanes_where(self->driving, lanes_choose(meeting->yields, lanes_of(3), lanes_of(15)));
    resolve += lanes_where(self->shoving, 15 * resolve);
    Floats against_enemy = lanes_choose(self->driving, lanes_of(1), lanes_of(1e6F));
    return lanes_choose(meeting->friends, self->radius * self->radius * resolve, against_enemy);
}

static ALWAYS_INLINE Vectors push_apart(const Meeting *meeting) {
    // Past the depth of a shove, friends give alike, or a column would crush what it met.
    Floats crush =
        lanes_where(meeting->friends & (meeting->gap < -shove_depth), meeting->gap + shove_depth);
    Floats push =
        ((meeting->gap + tolerance) * meeting->share + crush * (1 - meeting->share)) * springiness;
    push = lanes_where((meeting->friends | meeting->enemies) & (meeting->gap < -tolerance), push);
    return (Vectors){meeting->toward.x * push, meeting->toward.y * push};
}

// A resting unit steps out of a friend's way sideways, so as not to be driven along before it.
static ALWAYS_INLINE Vectors step_aside(const Meeting *meeting) {
    Vectors way = meeting->other->wish;
    Floats ahead = -dot(way, meeting->toward);
    Ints steps = meeting->friends & meeting->self->resting & meeting->other->driving &
                 (meeting->gap < warning_gap) & (ahead > 0.3F);
    Floats step = lanes_where(steps, 0.6F * meeting->share * ahead * meeting->self->top_speed);
    step = lanes_negate_where(way.x * meeting->toward.y > way.y * meeting->toward.x, step);
    // Friends who meet head on edge to their right, which sorts two columns into files.
    Ints passes = meeting->friends & meeting->head_on & (ahead > 0.3F) &
                  ~dwarfs(meeting->self, meeting->other);
    step -= lanes_where(passes, 0.3F * meeting->self->top_speed);
    return (Vectors){-way.y * step, way.x * step};
}

static ALWAYS_INLINE Floats limit_speed(const Meeting *meeting) {
    Ints shoves =
        (~meeting->other->braced | meeting->self->shoving | dwarfs(meeting->self, meeting->other)) &
        ~meeting->yields;
    Floats depth = lanes_where(meeting->friends,
                               lanes_choose(shoves, lanes_of(shove_depth), lanes_of(follow_depth)));
    Floats leaving = dot(meeting->other->velocity, meeting->toward);
    Floats room = (meeting->gap + depth) * 0.5F + lanes_where(leaving > 0, leaving);
    Floats least =
        lanes_where(meeting->friends & meeting->other->driving & shoves, lanes_of(creep));
    Floats ahead = dot(meeting->self->facing, meeting->toward);
    return lanes_choose((meeting->friends | meeting->enemies) & (ahead > 0.1F),
                        lanes_choose(room > least, room, least) / ahead,
                        lanes_of(RULES_MAX_UNIT_SPEED));
}

// Where it goes round the other, and does not follow it or push it away. At a corner it is quicker
// to queue behind a friend who has slowed; at the goal, to flow round.
static ALWAYS_INLINE Ints goes_round(const Meeting *meeting) {
    const Party *self = meeting->self;
    const Party *other = meeting->other;
    Ints holding_up =
        (other->top_speed < self->top_speed) |
        (self->stopping & (dot(other->velocity, self->wish) < crawl * self->top_speed));
    Ints too_big = other->resting & dwarfs(other, self);
    return meeting->enemies | (meeting->friends & ~self->shoving & ~dwarfs(self, other) &
                               (self->going_round | other->braced | too_big | meeting->head_on |
                                (meeting->yields & holding_up)));
}

// In the open, stepping aside is enough. Between walls, one who holds a friend up has to drive on.
static bool must_make_way(const World *world, const Body *driver, uint32_t slot) {
    bool held_up = driver->giving_way || driver->crawl_ticks >= HELD_UP_TICKS;
    return (held_up || driver->tactic == TACTIC_SHOVE) &&
           ground_clearance(world->ground, world->positions[slot]) < 4 * METRE;
}

// The rarer things, which are dealt with one at a time.
static ALWAYS_INLINE void leave_word(World *world, const Meeting *meeting) {
    const Party *self = meeting->self;
    const Party *other = meeting->other;
    Ints in_the_way = self->braced & other->driving & (dot(other->wish, meeting->toward) < -0.5F);
    Floats ahead = dot(self->wish, meeting->toward);
    Ints met_resting = self->driving & (other->resting | (other->braced & self->shoving));
    for (uint32_t bits = lanes_bits(meeting->friends & (in_the_way | met_resting)); bits;
         bits &= bits - 1) {
        int lane = __builtin_ctz(bits);
        Body *body = &world->bodies[self->slots[lane]];
        const Body *friend = &world->bodies[other->slots[lane]];
        body->in_the_way |= body->mode == BODY_BRACED;
        if (body->mode == BODY_DRIVING && ahead[lane] > 0.5F &&
            must_make_way(world, body, other->slots[lane])) {
            Vec2 *urge = &world->pressures[other->slots[lane]].urge;
            *urge = vec2_add(*urge, direction_times(body->wish, METRE));
        }
        body->met_resting |= body->mode == BODY_DRIVING && friend->mode == BODY_RESTING;
        body->goal_shared |= body->met_resting && friend->reached &&
                             vec2_within(friend->waypoint, body->waypoint, body->radius);
    }
}

static ALWAYS_INLINE void press(World *world, const Meeting *meeting, Ints bearing) {
    Vectors push = push_apart(meeting);
    Vectors aside = step_aside(meeting);
    Floats pushes[] = {push.x, push.y, aside.x, aside.y};
    lanes_transpose(pushes);
    Floats limit = limit_speed(meeting);
    Ints overlaps = (meeting->friends | meeting->enemies) &
                    (((meeting->gap < -tolerance) & 1) | ((meeting->gap < -shove_depth) & CRUSH));

    // It blocks a quarter turn each way when they touch, and less the further off it is. Friends
    // who meet head on both keep to the right.
    Floats closeness = 1 - lanes_where(meeting->gap > 0, meeting->gap * (0.45F / CONTACT_MARGIN));
    Ints spread = lanes_truncate(closeness * (HEADING_COUNT / 4.0F - 0.5F));
    Ints first = bearing - spread - (meeting->friends & meeting->head_on & 2);
    Ints count = (2 * spread + 1) & goes_round(meeting);

#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++) {
        Pressure *pressure = &world->pressures[meeting->self->slots[lane]];
        pressure->pushes += lanes_truncate(pushes[lane]);
        pressure->blocked |= headings_arc(first[lane], count[lane]);
        pressure->speed_limit = MIN(pressure->speed_limit, limit[lane]);
        pressure->overlaps += overlaps[lane];
    }
    leave_word(world, meeting);
}

// Two on one spot part along a line that changes with the tick, so that a heap of them unfolds.
static Direction parting_direction(const World *world, uint32_t a, uint32_t b) {
    Direction line = angle_direction((Angle)random_next(&(Random){world->tick}));
    return world->entities[a].serial < world->entities[b].serial ? line
                                                                 : (Direction){-line.x, -line.y};
}

static ALWAYS_INLINE void measure(const World *world, Meeting *meeting) {
    const Party *a = meeting->self;
    const Party *b = meeting->other;
    Vectors offset = {b->position.x - a->position.x, b->position.y - a->position.y};
    Floats distance = lanes_sqrt(dot(offset, offset));
    meeting->gap = distance - (a->radius + b->radius);
    meeting->toward = (Vectors){offset.x / distance, offset.y / distance};
    for (uint32_t bits = lanes_bits(distance == 0); bits; bits &= bits - 1) {
        int lane = __builtin_ctz(bits);
        Direction line = parting_direction(world, a->slots[lane], b->slots[lane]);
        Ints here = (Ints){0, 1, 2, 3} == lane;
        meeting->toward = (Vectors){lanes_choose(here, lanes_of(line.x), meeting->toward.x),
                                    lanes_choose(here, lanes_of(line.y), meeting->toward.y)};
    }
}

// Only the lanes in `real` hold contacts.
static ALWAYS_INLINE void gather(World *world, const Party *a, const Party *b, Ints real) {
    Meeting ab = {.self = a, .other = b};
    measure(world, &ab);
    Ints units =
        real & (a->resting | a->braced | a->driving) & (b->resting | b->braced | b->driving);
    if (!lanes_bits(units & (a->driving | b->driving | (ab.gap < -tolerance)))) {
        return;
    }
    ab.friends = units & (a->team == b->team);
    ab.enemies = units & ~ab.friends;
    ab.head_on = a->driving & b->driving & (dot(a->wish, b->wish) < -0.3F);
    Floats lead = lanes_where(a->driving & b->driving, precedence(&ab));
    ab.yields = lead > 0;

    Meeting ba = ab;
    ba.self = b;
    ba.other = a;
    ba.toward = (Vectors){-ab.toward.x, -ab.toward.y};
    ba.yields = lead < 0;

    Floats scale = 1 / (firmness(&ab) + firmness(&ba));
    ab.share = firmness(&ba) * scale;
    ba.share = firmness(&ab) * scale;
    Ints bearing = headings_of(ab.toward.x, ab.toward.y);
    press(world, &ab, bearing);
    press(world, &ba, bearing + HEADING_COUNT / 2);
}

void contacts_gather(World *world) {
    SpatialPairArray *pairs = &world->scratch.pairs;
    spatial_pairs(world->spatial, CONTACT_MARGIN, pairs);
    for (uint32_t first = 0; first < pairs->count; first += LANES) {
        Party a;
        Party b;
#pragma GCC unroll 4
        for (uint32_t lane = 0; lane < LANES; lane++) {
            SpatialPair pair = pairs->items[MIN(first + lane, pairs->count - 1)];
            a.slots[lane] = pair.a;
            b.slots[lane] = pair.b;
        }
        load_party(&a, world->presences);
        load_party(&b, world->presences);
        gather(world, &a, &b, (Ints){0, 1, 2, 3} < (int32_t)(pairs->count - first));
    }
}
