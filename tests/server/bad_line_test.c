// Real clients behind a proxy that delays and loses. They are the host's allies, and the host's
// view is exact, so that is the truth.
#include "server/embedded.h"
#include "tests/server/likeness.h"
#include "tests/server/parlour.h"
#include "tests/support/proxy.h"
#include "tests/support/scratch.h"

static const char SKIRMISH[] =
    "return { map = 'duel', players = { {team = 1}, {team = 1}, {team = 1}, {team = 2} },\n"
    "  on_start = function(game)\n"
    "    local at = game.map.starts[1]\n"
    "    for i = 0, 119 do\n"
    "      game.spawn{ player = i < 30 and 4 or 1 + i % 3, type = 'tank',\n"
    "                  x = at.x - 15 + i % 10 * 3, y = at.y - 18 + i // 10 * 3 }\n"
    "    end\n"
    "    for _, id in ipairs(game.units{}) do\n"
    "      game.order(id, 'move', { x = game.map.width / 2, y = game.map.height / 2 })\n"
    "    end\n"
    "  end }\n";

typedef struct Guest {
    Proxy *proxy;
    Client *client;
} Guest;

typedef struct Table {
    Parlour parlour;
    Scratch scratch;
    Embedded *server;
    Client *host;
    Guest guests[2];
    Observation truth, seen;
} Table;

static const Line SHORT = {.delay_ms = 5, .jitter_ms = 4};

static void sit_down(Table *table, Line first, Line second) {
    Parlour *parlour = &table->parlour;
    parlour_open(parlour);
    table->scratch = scratch_create();
    Error error;
    table->server = embedded_start(
        &(EmbeddedDef){.options.scenario = scratch_write(&table->scratch, "skirmish.lua", SKIRMISH),
                       .people = 3,
                       .listen = true,
                       .bind = "127.0.0.1"},
        &error);
    assert_that(table->server, "%s", error.message);
    table->host =
        parlour_join(parlour, "host", false, embedded_connect(table->server, &parlour->loop));
    for (int i = 0; i < 2; i++) {
        Guest *guest = &table->guests[i];
        const char *name = i ? "bob" : "ann";
        guest->proxy =
            proxy_create(&parlour->loop, embedded_port(table->server), i ? second : first, i);
        guest->client = client_create(&(ClientDef){.loop = &parlour->loop,
                                                   .name = name,
                                                   .address = proxy_address(guest->proxy),
                                                   .identity = parlour_identity(parlour, name)});
        client_set_ready(guest->client, true);
    }
    client_set_ready(table->host, true);
    AWAIT(parlour, client_view(table->host) && client_view(table->guests[0].client) &&
                       client_view(table->guests[1].client));
}

static void get_up(Table *table) {
    for (int i = 0; i < 2; i++) {
        client_destroy(table->guests[i].client);
        proxy_destroy(table->guests[i].proxy);
    }
    assert_true(embedded_stop(table->server, NULL));
    parlour_close(&table->parlour);
    scratch_destroy(&table->scratch);
    observation_free(&table->truth);
    observation_free(&table->seen);
}

static Tick tick_of(Client *client) {
    return view_tick(client_view(client));
}

static void play_on(Table *table, Client *client, Tick ticks) {
    Tick until = tick_of(client) + ticks;
    AWAIT(&table->parlour, tick_of(client) >= until);
}

static bool has_caught_up(Table *table, Client *client) {
    view_snapshot(client_view(table->host), &table->truth);
    view_snapshot(client_view(client), &table->seen);
    const ThingArray *real = &table->truth.things, *seen = &table->seen.things;
    return table->seen.tick == table->truth.tick &&
           table->seen.standing.thing_count == table->truth.standing.thing_count &&
           seen->count == real->count &&
           memcmp(seen->items, real->items, real->count * sizeof(Thing)) == 0;
}

static void assert_all_converge(Table *table) {
    client_set_pace(table->host, (Pace){.paused = true, .speed = SPEED_NORMAL});
    for (int i = 0; i < 2; i++) {
        AWAIT(&table->parlour, has_caught_up(table, table->guests[i].client));
        assert_view_equals(client_view(table->guests[i].client), &table->truth);
    }
}

// The last tank stands at the back, out of harm's way.
static void assert_obeyed(Table *table, Client *client) {
    const View *view = client_view(client);
    ThingId id = 0;
    for (uint32_t i = 0; i < view_slot_count(view); i++) {
        const Thing *thing = view_slot(view, i);
        id = thing && thing->player == client_player(client) && thing->order_count ? thing->id : id;
    }
    assert_that(id, "the player has no tank on the move");
    client_command(client, &(Command){.order.kind = ORDER_STOP, .things = &id, .thing_count = 1});
    AWAIT(&table->parlour, view_thing(view, id) && view_thing(view, id)->order_count == 0);
}

TEST(after_heavy_loss_every_view_comes_to_equal_the_truth) {
    Table table = {0};
    sit_down(&table, SHORT, SHORT);
    Line lossy = SHORT;
    lossy.loss_percent = 30;
    for (int i = 0; i < 2; i++) {
        AWAIT(&table.parlour, client_uses_datagrams(table.guests[i].client));
        proxy_set_line(table.guests[i].proxy, lossy);
    }
    client_set_camera(table.guests[1].client, (CellRect){0, 0, MAP_MAX_SIZE, MAP_MAX_SIZE});
    play_on(&table, table.host, TICKS_PER_SECOND);
    proxy_set_line(table.guests[0].proxy, SHORT); // for the other, the loss goes on
    assert_all_converge(&table);
    Traffic traffic = proxy_downstream(table.guests[0].proxy);
    assert_true(traffic.datagrams > 5000);
    get_up(&table);
}

TEST(play_goes_on_by_tcp_when_udp_is_blocked_from_the_start_or_later) {
    Table table = {0};
    Line blocked = SHORT;
    blocked.blocks_datagrams = true;
    sit_down(&table, blocked, SHORT);
    Client *ann = table.guests[0].client, *bob = table.guests[1].client;
    assert_obeyed(&table, ann);
    AWAIT(&table.parlour, client_uses_datagrams(bob));
    proxy_set_line(table.guests[1].proxy, blocked);
    AWAIT(&table.parlour, !client_uses_datagrams(bob));
    assert_false(client_uses_datagrams(ann));
    assert_all_converge(&table);
    get_up(&table);
}

TEST(a_stalled_client_holds_nobody_up_and_then_catches_up) {
    Table table = {0};
    sit_down(&table, SHORT, SHORT);
    Client *ann = table.guests[0].client, *bob = table.guests[1].client;
    proxy_set_line(table.guests[0].proxy, (Line){.stalled = true});
    assert_obeyed(&table, bob);
    play_on(&table, bob, TICKS_PER_SECOND / 4); // what was on its way to her has come by now
    Tick stuck = tick_of(ann);
    play_on(&table, bob, TICKS_PER_SECOND / 2);
    assert_int_equal(tick_of(ann), stuck);
    proxy_set_line(table.guests[0].proxy, SHORT);
    assert_all_converge(&table);
    get_up(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_heavy_loss_every_view_comes_to_equal_the_truth),
        cmocka_unit_test(play_goes_on_by_tcp_when_udp_is_blocked_from_the_start_or_later),
        cmocka_unit_test(a_stalled_client_holds_nobody_up_and_then_catches_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
