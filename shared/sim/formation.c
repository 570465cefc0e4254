// The places are points of a lattice, found by a flood from the goal, so they fill whatever room
// there is and never lie across a wall. The foremost units take the furthest row, each row from
// left to right, so that ways do not cross and nobody has to get past those who have arrived.
#include "shared/sim/formation.h"

#include <string.h>

#include "shared/base/macros.h"
#include "shared/sim/contacts.h"
#include "shared/sim/group.h"
#include "shared/sim/ranking.h"

enum {
    ELBOW_ROOM = CONTACT_MARGIN + METRE / 8
};

typedef struct Lattice {
    Vec2 origin;
    Vec2 forward, right; // one step
    int32_t reach;       // how many steps it has on each side of the origin
    int32_t side;        // how many points across
    Fixed narrow;        // a pass narrower than this is left free
} Lattice;

static Task *task_in_group(const Entity *entity, GroupId id) {
    for (uint32_t i = 0; entity && i < entity->tasks.count; i++) {
        if (entity->tasks.items[i].group == id) {
            return &entity->tasks.items[i];
        }
    }
    return NULL;
}

static Vec2 member_position(const World *world, const Group *group, uint32_t member) {
    return world->positions[handle_index(group->members.items[member])];
}

Vec2 formation_centre(World *world, GroupId id) {
    Group *group = &world->groups.items[id];
    uint32_t count = 0;
    int64_t x = 0;
    int64_t y = 0;
    for (uint32_t i = 0; i < group->members.count; i++) {
        if (task_in_group(entity_by_id(world, group->members.items[i]), id)) {
            x += member_position(world, group, i).x;
            y += member_position(world, group, i).y;
            group->members.items[count++] = group->members.items[i];
        }
    }
    group->members.count = count;
    Vec2 middle = {(Fixed)(x / MAX(count, 1)), (Fixed)(y / MAX(count, 1))};
    Vec2 best = member_position(world, group, 0);
    for (uint32_t i = 1; i < count; i++) {
        Vec2 position = member_position(world, group, i);
        best = vec2_distance_squared(position, middle) < vec2_distance_squared(best, middle)
                   ? position
                   : best;
    }
    return best;
}

// Points are numbered from the front left, row by row.
static int32_t column_of(const Lattice *lattice, uint32_t point) {
    return (int32_t)point % lattice->side - lattice->reach;
}

static int32_t row_of(const Lattice *lattice, uint32_t point) {
    return lattice->reach - (int32_t)point / lattice->side;
}

static Vec2 lattice_position(const Lattice *lattice, uint32_t point) {
    int32_t row = row_of(lattice, point);
    int32_t column = column_of(lattice, point);
    return (Vec2){lattice->origin.x + lattice->forward.x * row + lattice->right.x * column,
                  lattice->origin.y + lattice->forward.y * row + lattice->right.y * column};
}

// Nearest first; of equals, those beside the goal before those in front of it or behind.
static Ranked rank_point(const Lattice *lattice, uint32_t point) {
    int64_t row = row_of(lattice, point);
    int64_t column = column_of(lattice, point);
    return (Ranked){17 * row * row + 16 * column * column, point, point};
}

// Whether a point lies in a pass on the way in, where a unit would stop those still to come.
static bool is_in_approach(const Ground *ground, const Lattice *lattice, Width width,
                           uint32_t point) {
    Vec2 position = lattice_position(lattice, point);
    if (row_of(lattice, point) >= 0 || 2 * ground_clearance(ground, position) > lattice->narrow) {
        return false;
    }
    Vec2 across = vec2_with_length(lattice->right, lattice->narrow);
    return ground_clear_length(ground, width, position, vec2_add(position, across)) +
               ground_clear_length(ground, width, position, vec2_sub(position, across)) <
           lattice->narrow;
}

static void flood(World *world, const Lattice *lattice, const Entity *walker, uint32_t wanted) {
    RankedArray *places = &world->scratch.places;
    ByteArray *marks = &world->scratch.marks;
    array_reserve(marks, (size_t)lattice->side * lattice->side);
    memset(marks->items, 0, (size_t)lattice->side * lattice->side);
    uint32_t origin = lattice->reach * (lattice->side + 1);
    marks->items[origin] = true;
    places->count = 0;
    array_push(places, rank_point(lattice, origin));

    const Ground *ground = team_of(world, walker)->ground;
    const int32_t steps[] = {-1, 1, -lattice->side, lattice->side};
    for (uint32_t next = 0; next < places->count && places->count < wanted; next++) {
        uint32_t point = places->items[next].slot;
        if (MAX(abs(row_of(lattice, point)), abs(column_of(lattice, point))) == lattice->reach) {
            continue;
        }
        Vec2 from = lattice_position(lattice, point);
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            uint32_t beside = point + steps[i];
            if (!marks->items[beside] && ground_line_is_clear(ground, width_of(walker), from,
                                                              lattice_position(lattice, beside))) {
                marks->items[beside] = true;
                if (!is_in_approach(ground, lattice, width_of(walker), beside)) {
                    array_push(places, rank_point(lattice, beside));
                }
            }
        }
    }
}

// Leaves exactly `count` places, from the front left. Where there is too little room some repeat.
static void choose_places(World *world, Lattice *lattice, const Entity *walker, uint32_t count) {
    RankedArray *places = &world->scratch.places;
    flood(world, lattice, walker, count * 3 / 2 + 4); // a flood is a diamond: enough to hold a disc
    if (places->count < count) {
        lattice->narrow = 0;
        flood(world, lattice, walker, count);
    }
    ranking_sort(places->items, places->count);
    for (uint32_t i = 0; places->count < count; i++) {
        array_push(places, places->items[i]);
    }
    places->count = count;
    for (uint32_t i = 0; i < count; i++) {
        places->items[i].key = places->items[i].slot;
    }
    ranking_sort(places->items, count);
}

// Sorts some of the ranked members along an axis.
static void sort_along(const World *world, Ranked *members, uint32_t count, Vec2 axis) {
    for (uint32_t i = 0; i < count; i++) {
        members[i].key = vec2_dot(world->positions[members[i].slot], axis);
    }
    ranking_sort(members, count);
}

static void give_place(Entity *entity, GroupId id, Vec2 place, uint8_t lane) {
    Task *task = task_in_group(entity, id);
    task->place = place;
    task->lane = lane;
    if (entity->travel.group == id) {
        entity->travel.goal = place;
        entity->travel.lane = lane;
    }
}

static void fill_rows(World *world, GroupId id, const Lattice *lattice, Vec2 setting_out) {
    Ranked *members = world->scratch.ranked.items;
    const RankedArray *places = &world->scratch.places;
    sort_along(world, members, places->count, (Vec2){-setting_out.x, -setting_out.y});
    for (uint32_t first = 0, end = 0; first < places->count; first = end) {
        int32_t row = row_of(lattice, places->items[first].slot);
        while (end < places->count && row_of(lattice, places->items[end].slot) == row) {
            end++;
        }
        sort_along(world, members + first, end - first, (Vec2){-setting_out.y, setting_out.x});
        for (uint32_t i = first; i < end; i++) {
            uint8_t lane = (uint8_t)((2 * (i - first) + 1) * UINT8_MAX / (2 * (end - first)));
            give_place(&world->entities[members[i].slot], id,
                       lattice_position(lattice, places->items[i].slot), lane);
        }
    }
}

// The way from the first point to the first that is well away from it; `step` is 1 or -1.
static Vec2 way_from(const Vec2 *first, uint32_t count, int32_t step, Fixed distance) {
    const Vec2 *other = first;
    while (--count > 0 && vec2_within(*first, *other, distance)) {
        other += step;
    }
    return vec2_equal(*first, *other) ? (Vec2){0, step} : vec2_sub(*other, *first);
}

void formation_assign(World *world, GroupId id, const Vec2Array *route) {
    Group *group = &world->groups.items[id];
    formation_centre(world, id);
    uint32_t count = group->members.count;
    RankedArray *members = &world->scratch.ranked;
    members->count = 0;
    Fixed spacing = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Entity *member = entity_by_id(world, group->members.items[i]);
        spacing = MAX(spacing, 2 * member->type->radius + ELBOW_ROOM);
        array_push(members, (Ranked){.tie = i, .slot = slot_of(member)});
    }
    group->needs_formation = false;
    group->radius = (Fixed)(spacing * sqrt(count / M_PI));

    Lattice lattice = {.origin = array_last(route),
                       .reach = 2 * (int32_t)sqrt(count) + 4,
                       .narrow = group->radius};
    lattice.side = 2 * lattice.reach + 1;
    lattice.forward =
        vec2_with_length(way_from(&array_last(route), route->count, -1, group->radius), -spacing);
    lattice.right = (Vec2){-lattice.forward.y, lattice.forward.x};
    choose_places(world, &lattice, entity_by_id(world, group->members.items[0]), count);
    fill_rows(world, id, &lattice, way_from(route->items, route->count, 1, group->radius));
}
