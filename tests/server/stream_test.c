// What `salient-tool match --stream` writes: nothing of what is hidden, and all that a client
// needs.
#include <stdio.h>

#include "shared/base/text.h"
#include "tests/net/samples.h"
#include "tests/net/wire.h"
#include "tests/server/parlour.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

enum {
    WIDTH = 400,
    HEIGHT = 100,
};

// Player 1 sends a tank east, and wins a skirmish at home. The difference comes first, so that it
// shifts every id that the world gives out. In 20 s the tank sees no further than x = 170.
#define SCENARIO                                                                           \
    "return { map = 'plain.map', players = { { team = 1, money = 500 }, { team = 2 } },\n" \
    "  on_start = function(game)\n"                                                        \
    "    local function put(player, type, x, y)\n"                                         \
    "      return game.spawn{ player = player, type = type, x = x, y = y }\n"              \
    "    end\n"                                                                            \
    "    %s\n"                                                                             \
    "    put(2, 'headquarters', 380, 50)\n"                                                \
    "    game.order({ put(1, 'tank', 20, 20) }, 'move', { x = 300, y = 20 })\n"            \
    "    for i = 1, 4 do put(1, 'tank', 10, 70 + 3 * i) end\n"                             \
    "    put(1, 'artillery', 5, 90)\n"                                                     \
    "    game.order({ put(2, 'tank', 70, 80) }, 'attack_move', { x = 10, y = 80 })\n"      \
    "  end }\n"

#define ARMY(x)                                                                   \
    "local army = {} for i = 1, 30 do army[i] = put(2, 'tank', 340, 3 * i) end\n" \
    "game.order(army, 'move', { x = " #x ", y = 50 })"
#define WALL(x) "for y = 1, 61, 2 do put(2, 'wall', " #x ", y) end"

static void write_map(Scratch *scratch) {
    FILE *file = fopen(scratch_path(scratch, "plain.map"), "w");
    assert_that(file, "cannot write the map");
    fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", HEIGHT, WIDTH);
    for (int i = 1; i <= (WIDTH + 1) * HEIGHT; i++) {
        fputc(i % (WIDTH + 1) ? '.' : '\n', file);
    }
    fclose(file);
}

// Each has a folder and a script name of its own.
static ByteArray stream_of(const char *difference, const char *seat) {
    Scratch scratch = scratch_create();
    write_map(&scratch);
    char *name = text_format("world%zu.lua", strlen(difference));
    char *script = text_format(SCENARIO, difference);
    const char *path = scratch_path(&scratch, "stream");
    Process tool =
        process_start(ARGUMENTS(TOOL, "match", "--scenario", scratch_write(&scratch, name, script),
                                "--until", "20", "--stream", seat, path));
    assert_that(process_finish(&tool, 120) == 0, "%s", process_errors(&tool));
    ByteArray bytes = read_whole(path);
    process_free(&tool);
    free(script);
    free(name);
    scratch_destroy(&scratch);
    return bytes;
}

static bool shows_to(const char *seat, const char *difference) {
    ByteArray plain = stream_of("", seat), other = stream_of(difference, seat);
    bool same = plain.count == other.count && memcmp(plain.items, other.items, plain.count) == 0;
    array_free(&plain);
    array_free(&other);
    return !same;
}

TEST(a_hidden_army_on_the_move_does_not_show) {
    assert_false(shows_to("1", ARMY(260)));
    assert_true(shows_to("2", ARMY(260)));
}

TEST(a_hidden_wall_across_a_route_does_not_show) {
    assert_false(shows_to("1", WALL(221)));
}

TEST(the_same_wall_in_sight_does) {
    assert_true(shows_to("1", WALL(101)));
}

static Client *play_to_client(Parlour *parlour, Wire *wire, const ByteArray *bytes) {
    *wire = wire_make();
    wire->base.local = true;
    Client *client = client_create(
        &(ClientDef){.loop = &parlour->loop, .name = "reader", .transport = &wire->base});
    wire_deliver(wire, bytes_of(bytes));
    uv_run(&parlour->loop, UV_RUN_NOWAIT);
    return client;
}

TEST(a_real_client_can_follow_the_stream) {
    ByteArray bytes = stream_of("", "1");
    Parlour parlour;
    parlour_open(&parlour);
    Wire wire;
    Client *client = play_to_client(&parlour, &wire, &bytes);
    assert_int_equal(client_phase(client), CLIENT_PLAYING);
    assert_int_equal(view_tick(client_view(client)), 20 * TICKS_PER_SECOND);
    assert_in_range(find_thing(client, "tank", 0)->position.x, 110 * METRE, 125 * METRE);
    News news = {0};
    client_take_news(client, &news);
    assert_true(news.shots.count > 0 && news.impacts.count > 0 && news.events.count > 0);
    news_free(&news);
    client_destroy(client);
    parlour_close(&parlour);
    array_free(&bytes);
}

// Each frame keeps a true length, so that the damage reaches the code behind the framing.
static ByteArray mangle_one_message(const ByteArray *stream, int which, Random *random) {
    ByteArray out = {0};
    Bytes rest = bytes_of(stream), message;
    for (int i = 0; frame_take(&rest, SIZE_MAX, &message) == FRAME_WHOLE; i++) {
        ByteArray body = {0};
        array_append(&body, message.data, message.size);
        if (i == which) {
            mangle(&body, random);
        }
        for (int shift = 24; shift >= 0; shift -= 8) {
            array_push(&out, (uint8_t)(body.count >> shift));
        }
        array_append(&out, body.items, body.count);
        array_free(&body);
    }
    return out;
}

TEST(a_client_survives_a_mangled_stream) {
    ByteArray bytes = stream_of(WALL(41), "1");
    Parlour parlour;
    parlour_open(&parlour);
    Random random = {4};
    int failures = 0, rounds = 300;
    for (int round = 0; round < rounds; round++) {
        ByteArray spoilt = mangle_one_message(&bytes, round % (round % 2 ? 10 : 200), &random);
        Wire wire;
        Client *client = play_to_client(&parlour, &wire, &spoilt);
        if (client_phase(client) == CLIENT_FAILED) {
            assert_true(*client_error(client));
            failures++;
        } else if (client_view(client)) {
            view_spatial(client_view(client));
        }
        client_destroy(client);
        array_free(&spoilt);
    }
    assert_in_range(failures, rounds / 4, rounds - 1);
    parlour_close(&parlour);
    array_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hidden_army_on_the_move_does_not_show),
        cmocka_unit_test(a_hidden_wall_across_a_route_does_not_show),
        cmocka_unit_test(the_same_wall_in_sight_does),
        cmocka_unit_test(a_real_client_can_follow_the_stream),
        cmocka_unit_test(a_client_survives_a_mangled_stream),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
