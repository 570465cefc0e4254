// Units that can go the same ways become a group, which searches once and takes up a formation at
// its goal. A line, or a flight of aircraft, needs no search to know its places.
#include "shared/sim/muster.h"

#include "shared/sim/group.h"
#include "shared/sim/ranking.h"

enum {
    MOST_BANDS = 32,         // past so many, units go alone
    BAND_REACH = 20 * METRE, // from the first one's place, among those that have places
    ELBOW_ROOM = METRE * 3 / 4,
};

// Units of one size, in one region, and bound for one place.
typedef struct Band {
    Width width;
    uint32_t region;
    Entity *first;
    GroupId group; // once it has two members
} Band;

static Entity *chosen_at(const World *world, uint32_t index) {
    return &world->entities[world->scratch.chosen.items[index]];
}

static Vec2 place_of(const Entity *entity) {
    return array_last(&entity->tasks).place;
}

Vec2 muster_origin(const World *world, const Entity *entity) {
    uint32_t count = entity->tasks.count;
    const Task *before = count > 1 ? &entity->tasks.items[count - 2] : NULL;
    return before && order_kind_needs(before->order.kind) & (NEEDS_POINT | NEEDS_TARGET)
               ? before->place
               : position_of(world, entity);
}

static void enlist(World *world, GroupId group, Entity *entity) {
    group_join(world, group, entity);
    array_last(&entity->tasks).group = group;
}

static void form_groups(World *world, bool needs_formation) {
    Band bands[MOST_BANDS];
    uint32_t count = 0;
    for (uint32_t i = 0; world->scratch.chosen.count > 1 && i < world->scratch.chosen.count; i++) {
        Entity *entity = chosen_at(world, i);
        if (entity->type->structure || entity->type->flies) {
            continue;
        }
        Width width = width_of(entity);
        uint32_t region =
            ground_region(team_of(world, entity)->ground, width, position_of(world, entity));
        Band *band = bands;
        while (band < bands + count &&
               (band->width != width || band->region != region ||
                !vec2_within(place_of(band->first), place_of(entity), BAND_REACH))) {
            band++;
        }
        if (band < bands + count) {
            if (!band->group) {
                band->group = group_create(world, place_of(band->first), needs_formation);

                enlist(world, band->group, band->first);
            }
            enlist(world, band->group, entity);
        } else if (count < MOST_BANDS) {
            bands[count++] = (Band){width, region, entity, 0};
        }
    }
}

void muster_placed(World *world) {
    form_groups(world, false);
}

// The units to be arranged, in `scratch.ranked`.
typedef struct Crowd {
    Ranked *members;
    uint32_t count;
    Vec2 middle;   // of their origins
    Fixed spacing; // the mean of the room that they need
} Crowd;

static Fixed room_for(const World *world, Ranked member) {
    return 2 * world->entities[member.slot].type->radius + ELBOW_ROOM;
}

static Crowd gather(World *world, bool only_flyers) {
    RankedArray *ranked = &world->scratch.ranked;
    ranked->count = 0;
    Crowd crowd = {0};
    int64_t x = 0;
    int64_t y = 0;
    int64_t room = 0;
    for (uint32_t i = 0; i < world->scratch.chosen.count; i++) {
        const Entity *entity = chosen_at(world, i);
        if (entity->type->flies || !only_flyers) {
            array_push(ranked, (Ranked){.tie = i, .slot = slot_of(entity)});
            x += muster_origin(world, entity).x;
            y += muster_origin(world, entity).y;
            room += room_for(world, array_last(ranked));
        }
    }
    crowd.members = ranked->items;
    crowd.count = ranked->count;
    crowd.spacing = (Fixed)(room / MAX(crowd.count, 1));
    crowd.middle = (Vec2){(Fixed)(x / MAX(crowd.count, 1)), (Fixed)(y / MAX(crowd.count, 1))};
    return crowd;
}

static void sort_along(const World *world, Ranked *members, uint32_t count, Vec2 axis) {
    for (uint32_t i = 0; i < count; i++) {
        members[i].key = vec2_dot(muster_origin(world, &world->entities[members[i].slot]), axis);
    }
    ranking_sort(members, count);
}

// One of the equal shares into which a crowd is cut.
static Crowd file_of(const Crowd *crowd, uint32_t file, uint32_t files) {
    uint64_t count = crowd->count;
    uint32_t first = (uint32_t)(file * count / files);
    return (Crowd){crowd->members + first, .count = (uint32_t)((file + 1) * count / files) - first};
}

static Fixed width_of_file(const World *world, Crowd file) {
    Fixed widest = 0;
    for (uint32_t i = 0; i < file.count; i++) {
        widest = MAX(widest, room_for(world, file.members[i]));
    }
    return widest;
}

// What it needs from the middle of the file before to its own.
static Fixed step_to_file(const World *world, const Crowd *crowd, uint32_t file, uint32_t files) {
    return file == 0 ? 0
                     : (width_of_file(world, file_of(crowd, file - 1, files)) +
                        width_of_file(world, file_of(crowd, file, files))) /
                           2;
}

static int64_t frontage(const World *world, const Crowd *crowd, uint32_t files) {
    int64_t length = 0;
    for (uint32_t file = 1; file < files; file++) {
        length += step_to_file(world, crowd, file, files);
    }
    return length;
}

// As many as fit, but never fewer than the ranks: else a short line would put the rear of a large
// army far behind where it stands.
static uint32_t count_files(const World *world, const Crowd *crowd, Fixed length) {
    uint32_t fewest = (uint32_t)sqrt(crowd->count);
    uint32_t files = MIN((uint32_t)(length / crowd->spacing) + 1, crowd->count);
    while (files > fewest && frontage(world, crowd, files) > length) {
        files -= 1 + files / 32;
    }
    return MAX(files, fewest);
}

static void fill_file(World *world, Crowd file, Vec2 front, Vec2 back) {
    sort_along(world, file.members, file.count, back);
    Fixed depth = -room_for(world, file.members[0]) / 2;
    for (uint32_t rank = 0; rank < file.count; rank++) {
        Fixed room = room_for(world, file.members[rank]);
        Task *task = &array_last(&world->entities[file.members[rank].slot].tasks);
        task->place = task->order.point =
            clamp_to_map(world, vec2_add(front, vec2_with_length(back, depth + room / 2)));
        depth += room;
    }
}

// Spreads them from one end to the other, keeping their order so that no ways cross. Those that do
// not fit stand in further ranks, on the side that they come from. A large unit widens and
// lengthens only its own file.
static void line_up(World *world, const Crowd *crowd, Vec2 from, Vec2 along) {
    Vec2 back = vec2_with_length((Vec2){-along.y, along.x}, MAP_MAX_SIZE * METRE);
    back = vec2_dot(back, vec2_sub(crowd->middle, from)) < 0 ? (Vec2){-back.x, -back.y} : back;
    sort_along(world, crowd->members, crowd->count, along);
    uint32_t files = count_files(world, crowd, vec2_length(along));
    int64_t needed = frontage(world, crowd, files);
    if (needed > vec2_length(along)) {
        Vec2 longer = vec2_with_length(along, (Fixed)needed);
        from = vec2_add(from, vec2_scale(vec2_sub(along, longer), 1, 2));
        along = longer;
    }
    int64_t reached = 0;
    for (uint32_t file = 0; file < files; file++) {
        reached += step_to_file(world, crowd, file, files);
        Vec2 offset = needed > 0 ? vec2_scale(along, reached, needed) : vec2_scale(along, 1, 2);
        fill_file(world, file_of(crowd, file, files), vec2_add(from, offset), back);
    }
}

// A block that faces the way they come, twice as wide as it is deep.
static void form_flight(World *world, Vec2 place) {
    Crowd flight = gather(world, true);
    if (flight.count < 2) {
        return;
    }
    Vec2 way = vec2_equal(place, flight.middle) ? (Vec2){0, 1} : vec2_sub(place, flight.middle);
    Vec2 half = vec2_with_length((Vec2){-way.y, way.x},
                                 (Fixed)(flight.spacing * (sqrt(2.0 * flight.count) - 0.9) / 2));
    line_up(world, &flight, vec2_sub(place, half), vec2_add(half, half));
}

void muster(World *world, OrderKind kind, Vec2 place, Vec2 line) {
    enum {
        LONGEST = MAP_MAX_SIZE * METRE
    };
    bool to_point = kind == ORDER_MOVE || kind == ORDER_ATTACK_MOVE || kind == ORDER_PATROL;
    Vec2 end = clamp_to_map(world, vec2_add(place, (Vec2){CLAMP(line.x, -LONGEST, LONGEST),
                                                          CLAMP(line.y, -LONGEST, LONGEST)}));
    if (to_point && !vec2_equal(end, place) && world->scratch.chosen.count > 0) {
        Crowd crowd = gather(world, false);
        line_up(world, &crowd, place, vec2_sub(end, place));
        muster_placed(world);
    } else if (to_point) {
        form_flight(world, place);
        form_groups(world, true);
    } else if (kind == ORDER_ATTACK || kind == ORDER_GUARD || kind == ORDER_ATTACK_GROUND ||
               kind == ORDER_ATTACK_AREA) {
        form_groups(world, kind == ORDER_ATTACK_AREA);
    }
}
