#include "tests/soak/mischief.h"

#include "shared/base/macros.h"

enum {
    MOST_NAMED = 12,
    NEARBY = 40 * METRE
};

static bool one_in(Random *random, int32_t chances) {
    return random_between(random, 1, chances) == 1;
}

static int32_t wild(Random *random) {
    static const int32_t EDGES[] = {0, -1, 1, INT32_MIN, INT32_MAX, UINT16_MAX, INT16_MAX};
    return one_in(random, 2) ? EDGES[random_between(random, 0, COUNT_OF(EDGES) - 1)]
                             : (int32_t)random_next(random);
}

// Usually the first, but sometimes anything.
static int32_t mostly(Random *random, int32_t value) {
    return one_in(random, 12) ? wild(random) : value;
}

// With PLAYER_NONE, anybody's. NULL if there is none.
static const Thing *any_thing(const View *view, PlayerId player, Random *random) {
    uint32_t count = view_slot_count(view), first = (uint32_t)random_next(random) >> 1;
    for (uint32_t i = 0; i < count; i++) {
        const Thing *thing = view_slot(view, (first + i) % count);
        if (thing &&
            (player == PLAYER_NONE || (thing->player == player && !thing_is_trace(thing)))) {
            return thing;
        }
    }
    return NULL;
}

static ThingId any_id(const View *view, PlayerId player, Random *random) {
    const Thing *thing = any_thing(view, one_in(random, 12) ? PLAYER_NONE : player, random);
    return (ThingId)mostly(random, thing ? (int32_t)thing->id : 0);
}

static Vec2 any_offset(Random *random) {
    Vec2 offset;
    offset.x = random_between(random, -NEARBY, NEARBY);
    offset.y = random_between(random, -NEARBY, NEARBY);
    return offset;
}

static Vec2 garble(Random *random, Vec2 point) {
    point.x = mostly(random, point.x);
    point.y = mostly(random, point.y);
    return point;
}

static Vec2 any_point(const View *view, PlayerId player, Random *random) {
    const Thing *near = any_thing(view, one_in(random, 4) ? PLAYER_NONE : player, random);
    return garble(random, vec2_add(near ? near->position : (Vec2){0}, any_offset(random)));
}

static Order any_order(const View *view, PlayerId player, Random *random) {
    Order order = {.kind = (OrderKind)random_between(random, 0, ORDER_KIND_COUNT - 1)};
    if (order.kind == ORDER_SELF_DESTRUCT && !one_in(random, 8)) {
        order.kind = ORDER_BUILD;
    }
    int32_t types = (int32_t)view_def(view)->rules->types.count;
    int32_t most = order_kind_needs(order.kind) & NEEDS_RADIUS ? MAX_ORDER_RADIUS : 2;
    order.point = any_point(view, player, random);
    order.target = any_id(view, PLAYER_NONE, random);
    order.type = (TypeId)mostly(random, random_between(random, 0, types - 1));
    order.value = (uint16_t)mostly(random, random_between(random, 0, most));
    return order;
}

static void give_order(Client *client, Random *random, const ThingId *things, uint32_t count) {
    Command command = {.things = things, .thing_count = count};
    command.order = any_order(client_view(client), client_player(client), random);
    command.queue = one_in(random, 2);
    command.line = one_in(random, 4) ? garble(random, any_offset(random)) : (Vec2){0};
    // Enough to fill their queues.
    for (int times = one_in(random, 300) ? MAX_QUEUED_ORDERS + 1 : 1; times > 0; times--) {
        client_command(client, &command);
    }
}

static void give_gift(Client *client, Random *random, const ThingId *things, uint32_t count) {
    Gift gift = {.things = things, .thing_count = count};
    gift.to = (PlayerId)random_between(random, 0, MAX_PLAYERS - 1);
    gift.money = mostly(random, 100) & INT32_MAX;
    client_give(client, &gift);
}

static void look_elsewhere(Client *client, Random *random) {
    int32_t left = random_between(random, 0, client_map(client)->width);
    int32_t top = random_between(random, 0, client_map(client)->height);
    int32_t span = random_between(random, 0, 300);
    client_set_camera(client, (CellRect){left, top, left + span, top + span});
}

void mischief_make(Client *client, Random *random) {
    const View *view = client_view(client);
    PlayerId player = client_player(client);
    ThingId things[MOST_NAMED];
    uint32_t count = (uint32_t)random_between(random, 0, MOST_NAMED);
    for (uint32_t i = 0; i < count; i++) {
        things[i] = any_id(view, player, random);
    }
    int32_t lot = random_between(random, 0, 99);
    if (lot == 0) {
        (one_in(random, 2) ? client_chat : client_team_chat)(client, "%s \"gg\" \xff\n\u0416");
    } else if (lot == 1) {
        client_ping(client, any_point(view, player, random));
    } else if (lot < 8 || player == PLAYER_NONE) {
        look_elsewhere(client, random);
    } else if (lot < 11) {
        give_gift(client, random, things, count);
    } else {
        give_order(client, random, things, count);
    }
}
