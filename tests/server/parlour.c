#include "tests/server/parlour.h"

#include <signal.h>
#include <stdio.h>

#include "shared/base/text.h"

static void on_pulse(uv_timer_t *timer) {
    (void)timer;
}

void parlour_open(Parlour *parlour) {
    signal(SIGPIPE, SIG_IGN);
    *parlour = (Parlour){0};
    assert_int_equal(uv_loop_init(&parlour->loop), 0);
    uv_timer_init(&parlour->loop, &parlour->pulse);
    uv_timer_start(&parlour->pulse, on_pulse, 10, 10);
}

void parlour_close(Parlour *parlour) {
    while (parlour->clients.count > 0) {
        client_destroy(array_pop(&parlour->clients));
    }
    array_free(&parlour->clients);
    uv_close((uv_handle_t *)&parlour->pulse, NULL);
    uv_run(&parlour->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&parlour->loop), 0);
    while (parlour->keyholders.count > 0) {
        identity_destroy(array_pop(&parlour->keyholders).identity);
    }
    array_free(&parlour->keyholders);
}

void parlour_aim(Parlour *parlour, uint16_t port) {
    snprintf(parlour->address, sizeof parlour->address, "127.0.0.1:%d", port);
}

const Identity *parlour_identity(Parlour *parlour, const char *name) {
    for (uint32_t i = 0; i < parlour->keyholders.count; i++) {
        if (strcmp(parlour->keyholders.items[i].name, name) == 0) {
            return parlour->keyholders.items[i].identity;
        }
    }
    Keyholder holder = {.identity = identity_generate(NULL)};
    text_copy(holder.name, sizeof holder.name, name);
    array_push(&parlour->keyholders, holder);
    return holder.identity;
}

Client *parlour_join_as(Parlour *parlour, ClientDef def) {
    def.loop = &parlour->loop;
    def.address = def.address ? def.address : parlour->address;
    def.identity = def.identity ? def.identity : parlour_identity(parlour, def.name);
    Client *client = client_create(&def);
    array_push(&parlour->clients, client);
    AWAIT(parlour, client_phase(client) != CLIENT_JOINING);
    return client;
}

Client *parlour_join(Parlour *parlour, const char *name, bool observe, Transport *transport) {
    return parlour_join_as(parlour,
                           (ClientDef){.name = name, .observe = observe, .transport = transport});
}

void parlour_leave(Parlour *parlour, Client *client) {
    for (uint32_t i = 0; i < parlour->clients.count; i++) {
        if (parlour->clients.items[i] == client) {
            array_remove_swap(&parlour->clients, i);
        }
    }
    client_destroy(client);
}

ChatLine parlour_await_chat(Parlour *parlour, Client *client, ChatKind kind) {
    ChatLine line;
    do {
        AWAIT(parlour, client_take_chat(client, &line));
    } while (line.kind != kind);
    return line;
}

void assert_refused(Client *client, Rejection rejection, const char *reason) {
    assert_int_equal(client_phase(client), CLIENT_REFUSED);
    assert_int_equal(client_rejection(client), rejection);
    assert_contains(client_error(client), reason);
}

PlayerId find_seat(const Lobby *lobby, const char *name) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        if (seat->kind == SEAT_PERSON && strcmp(seat->name, name) == 0) {
            return player;
        }
    }
    return PLAYER_NONE;
}

const Thing *find_thing(Client *client, const char *type, PlayerId player) {
    const View *view = client_view(client);
    TypeId wanted = rules_find_type(client_rules(client), type);
    for (uint32_t i = 0; i < view_slot_count(view); i++) {
        const Thing *thing = view_slot(view, i);
        if (thing && thing->type == wanted && thing->player == player) {
            return thing;
        }
    }
    return NULL;
}

void parlour_move_builder(Parlour *parlour, Client *client) {
    const Thing *builder = find_thing(client, "builder", client_player(client));
    const Thing *home = find_thing(client, "headquarters", client_player(client));
    assert_that(builder && home, "the player has no builder or no headquarters");
    ThingId id = builder->id;
    Vec2 away = vec2_with_length(vec2_sub(builder->position, home->position), 4 * METRE);
    Order move = {.kind = ORDER_MOVE, .point = vec2_add(builder->position, away)};
    client_command(client, &(Command){.order = move, .things = &id, .thing_count = 1});
    AWAIT(parlour, vec2_within(view_thing(client_view(client), id)->position, move.point, METRE));
}
