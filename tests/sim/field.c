#include "tests/sim/field.h"

#include "shared/content/rules_load.h"

Field field_create(int32_t width, int32_t height) {
    Error error;
    Field field = {.content = content_create(NULL, 0, &error), .tightest = INFINITY};
    assert_that(field.content, "%s", error.message);
    field.rules = rules_load(field.content, &error);
    assert_that(field.rules, "%s", error.message);
    field.map = map_create("field", width, height);
    field.def = (WorldDef){
        .rules = field.rules, .map = field.map, .lineup = {3, {0, 1, 2}}, .seed = 1, .empty = true};
    return field;
}

void field_destroy(Field *field) {
    world_destroy(field->world);
    map_destroy(field->map);
    rules_destroy(field->rules);
    content_destroy(field->content);
}

void field_paint(Field *field, CellRect cells, CellKind kind, uint8_t level) {
    assert_null(field->world);
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            field->map->cells[y * field->map->width + x] = (Cell){kind & 15U, level & 15U};
        }
    }
}

World *field_world(Field *field) {
    Error error;
    field->world = field->world ? field->world : world_create(&field->def, &error);
    assert_that(field->world, "%s", error.message);
    return field->world;
}

Vec2 at(double x, double y) {
    return (Vec2){fixed_from_metres(x), fixed_from_metres(y)};
}

TypeId field_type(const Field *field, const char *name) {
    TypeId type = rules_find_type(field->rules, name);
    assert_that(type != TYPE_NONE, "there is no %s", name);
    return type;
}

const ThingType *field_rules_of(const Field *field, const char *name) {
    return rules_type(field->rules, field_type(field, name));
}

ThingId field_spawn(Field *field, PlayerId player, const char *type, Vec2 position) {
    Error error;
    ThingId id =
        director_spawn(field_world(field), player, field_type(field, type), position, &error);
    assert_that(id, "%s", error.message);
    return id;
}

ThingIdArray field_spawn_block(Field *field, PlayerId player, const char *type, uint32_t count,
                               uint32_t columns, Vec2 corner, double spacing) {
    ThingIdArray things = {0};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = i / columns;
        array_push(&things,
                   field_spawn(field, player, type,
                               vec2_add(corner, at(i % columns * spacing, row * spacing))));
    }
    return things;
}

Refusal field_order(Field *field, ThingId thing, Order order) {
    return director_command(field->world,
                            &(Command){.order = order, .things = &thing, .thing_count = 1});
}

Refusal field_queue(Field *field, ThingId thing, Order order) {
    return director_command(
        field->world,
        &(Command){.order = order, .queue = true, .things = &thing, .thing_count = 1});
}

Refusal field_order_all(Field *field, const ThingIdArray *things, Order order) {
    return director_command(
        field->world,
        &(Command){.order = order, .things = things->items, .thing_count = things->count});
}

static void measure_tightness(Field *field) {
    Observation all = {0};
    world_observe(field->world, TEAM_ALL, &all);
    for (uint32_t i = 0; i < all.things.count; i++) {
        const Thing *a = &all.things.items[i];
        const ThingType *a_type = rules_type(field->rules, a->type);
        for (uint32_t j = 0; j < i && !a_type->structure; j++) {
            const Thing *b = &all.things.items[j];
            const ThingType *b_type = rules_type(field->rules, b->type);
            Fixed touching = a_type->radius + b_type->radius;
            if (!b_type->structure && vec2_within(a->position, b->position, 2 * touching)) {
                field->tightest = MIN(field->tightest,
                                      (double)vec2_distance(a->position, b->position) / touching);
            }
        }
    }
    observation_free(&all);
}

static void step(Field *field) {
    assert_false(world_is_over(field_world(field)));
    world_step(field->world);
    if (world_tick(field->world) % 10 == 0) {
        Error error;
        assert_that(world_validate(field->world, &error), "%s", error.message);
        measure_tightness(field);
    }
}

void field_run(Field *field, double seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND && !world_is_over(field_world(field));
         tick++) {
        step(field);
    }
}

static ThingId first_unsettled(const Field *field, const ThingId *things, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        Thing thing;
        if (director_thing(field->world, things[i], &thing) &&
            (!(thing.flags & THING_IDLE) || thing.velocity.x || thing.velocity.y)) {
            return things[i];
        }
    }
    return 0;
}

double field_settle(Field *field, const ThingId *things, uint32_t count, double limit) {
    double seconds = 0;
    Tick start = world_tick(field->world);
    for (ThingId busy; (busy = first_unsettled(field, things, count));) {
        Vec2 position = field_thing(field, busy).position;
        assert_that(seconds < limit, "after %.0f s one is still busy at %.1f, %.1f", limit,
                    fixed_to_metres(position.x), fixed_to_metres(position.y));
        step(field);
        seconds = tick_to_seconds(world_tick(field->world) - start);
    }
    return seconds;
}

Event field_await(Field *field, TeamId team, EventKind kind, double limit) {
    for (int tick = 0;; tick++) {
        assert_that(tick < limit * TICKS_PER_SECOND, "no event of kind %d in %.0f s", kind, limit);
        step(field);
        const EventArray *events = &world_news(field->world, team)->events;
        for (uint32_t i = 0; i < events->count; i++) {
            if (events->items[i].kind == kind) {
                return events->items[i];
            }
        }
    }
}

Thing field_thing(const Field *field, ThingId id) {
    Thing thing;
    assert_that(director_thing(field->world, id, &thing), "it is gone");
    return thing;
}

bool field_exists(const Field *field, ThingId id) {
    Thing thing;
    return director_thing(field->world, id, &thing);
}

double field_distance(const Field *field, ThingId id, Vec2 point) {
    return fixed_to_metres(vec2_distance(field_thing(field, id).position, point));
}

uint32_t field_count(const Field *field, PlayerId player, const char *type) {
    ThingIdArray things = {0};
    director_things(field->world, player, type ? field_type(field, type) : TYPE_NONE, &things);
    uint32_t count = things.count;
    array_free(&things);
    return count;
}

void field_give_any_order(World *world, const Rules *rules, Random *random, PlayerId player) {
    Observation seen = {0};
    world_observe(world, player, &seen);
    ThingId things[6];
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        things[i] =
            seen.things.count ? seen.things.items[random_next(random) % seen.things.count].id : 0;
    }
    Command command = {
        .things = things + 1, .thing_count = COUNT_OF(things) - 1, .order.target = things[0]};
    command.order.kind = (OrderKind)random_between(random, 0, ORDER_KIND_COUNT);
    command.order.point.x = random_between(random, -9 * METRE, 170 * METRE);
    command.order.point.y = random_between(random, -9 * METRE, 170 * METRE);
    command.order.type = (TypeId)random_between(random, 0, (int32_t)rules->types.count);
    command.order.value = (uint16_t)random_between(
        random, 0,
        order_kind_needs(command.order.kind % ORDER_KIND_COUNT) & NEEDS_RADIUS ? 270 : 3);
    command.queue = random_next(random) % 2;
    command.line.x = random_next(random) % 4 ? 0 : (Fixed)random_next(random);
    if (command.order.kind != ORDER_SELF_DESTRUCT || random_next(random) % 8 == 0) {
        world_command(world, player, &command);
    }
    observation_free(&seen);
}
