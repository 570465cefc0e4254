// A small world to play a scene in, with the shipped rules. Lengths are in metres.
#pragma once

#include "shared/base/random.h"
#include "shared/content/content.h"
#include "shared/sim/director.h"
#include "tests/support/test.h"

typedef struct Field {
    Content *content;
    Rules *rules;
    Map *map;
    WorldDef def;
    World *world;
    // The least distance between two units' centres so far, as a share of the sum of their radii.
    double tightest;
} Field;

// All grass, with players 0, 1 and 2 on teams of their own. Paint it, or change `def`, before the
// first thing is spawned.
Field field_create(int32_t width, int32_t height);
void field_destroy(Field *field);
void field_paint(Field *field, CellRect cells, CellKind kind, uint8_t level);
World *field_world(Field *field);

Vec2 at(double x, double y);
TypeId field_type(const Field *field, const char *name);
const ThingType *field_rules_of(const Field *field, const char *name);

ThingId field_spawn(Field *field, PlayerId player, const char *type, Vec2 position);
// `count` things in rows of `columns`, from the top left. The caller frees the list.
ThingIdArray field_spawn_block(Field *field, PlayerId player, const char *type, uint32_t count,
                               uint32_t columns, Vec2 corner, double spacing);

Refusal field_order(Field *field, ThingId thing, Order order);
Refusal field_queue(Field *field, ThingId thing, Order order);
Refusal field_order_all(Field *field, const ThingIdArray *things, Order order);
// Valid or not, for a field of about 160 m on which the player has a team of the same number.
void field_give_any_order(World *world, const Rules *rules, Random *random, PlayerId player);

// These check the world's invariants as they go.
void field_run(Field *field, double seconds);
// Runs until all that are left of these are idle and still, and gives the time. Fails at the limit.
double field_settle(Field *field, const ThingId *things, uint32_t count, double limit);
// Runs until a team has an event of that kind, and gives it. Fails at the limit.
Event field_await(Field *field, TeamId team, EventKind kind, double limit);

// Fails if it is gone.
Thing field_thing(const Field *field, ThingId id);
bool field_exists(const Field *field, ThingId id);
double field_distance(const Field *field, ThingId id, Vec2 point);
uint32_t field_count(const Field *field, PlayerId player, const char *type);

#define assert_near(field, id, point, metres)                                              \
    assert_that(field_distance(field, id, point) <= (metres), "%s is %.2f m from %s", #id, \
                field_distance(field, id, point), #point)
