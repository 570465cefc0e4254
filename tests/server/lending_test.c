// Who may run a server's AI, and what the server makes of what they send. Over real sockets.
#include "ai/remote/decision.h"
#include "ai/remote/lender.h"
#include "ai/remote/script_hash.h"
#include "server/match/match.h"
#include "shared/base/text.h"
#include "tests/server/venue.h"
#include "tests/support/scratch.h"

// It tells its team its count, which is all that it remembers.
#define COUNTER                                                  \
    "return { think = function(game, memory)\n"                  \
    "  memory.count = (memory.count or 0) + require('stride')\n" \
    "  game.say(tostring(memory.count))\n"                       \
    "  %s\n"                                                     \
    "end }"

enum {
    AI_SEAT = 2
};

typedef struct Party {
    Scratch scratch;
    const char *mod;
    Content *content;
    Venue venue;
    Parlour *parlour;
    Client *clients[2];
    Lender *lenders[2];
    int count;
} Party;

static const char *write_mod(Party *party, const char *name, const char *more, const char *stride) {
    char *script = text_format(COUNTER, more);
    char *paths[] = {text_format("%s/ai/counter.lua", name),
                     text_format("%s/ai/lib/stride.lua", name)};
    scratch_write(&party->scratch, paths[0], script);
    scratch_write(&party->scratch, paths[1], stride);
    free(paths[0]);
    free(paths[1]);
    free(script);
    return scratch_path(&party->scratch, name);
}

static void open_party_with(Party *party, AiHosting hosting, const char *more, TeamId ai_team) {
    *party = (Party){.scratch = scratch_create()};
    party->mod = write_mod(party, "mod", more, "return 1");
    party->content = content_create(&party->mod, 1, NULL);
    MatchOptions options = {.map = "crossroads",
                            .ai = "counter",
                            .ai_hosting = hosting,
                            .team_count = 3,
                            .teams = {0, 1, ai_team},
                            .mod_count = 1,
                            .mods = {party->mod}};
    party->parlour = venue_open_as(
        &party->venue, (ServerDef){.options = &options, .people = 2, .speed = SPEED_NORMAL});
}

// The first person is the AI's enemy, and the second its ally.
static void open_party(Party *party, AiHosting hosting, const char *more) {
    open_party_with(party, hosting, more, 1);
}

static Client *join_as(Party *party, ClientDef def) {
    def.name = party->count ? "ally" : "enemy";
    def.always_ready = true;
    party->clients[party->count] = parlour_join_as(party->parlour, def);
    return party->clients[party->count++];
}

// With no content, it has no scripts.
static Client *join(Party *party, const Content *content) {
    ClientDef def = {.loop = &party->parlour->loop};
    party->lenders[party->count] =
        lender_create(&(LenderDef){.content = content, .willing = true}, &def);
    return join_as(party, def);
}

static int await_count(Party *party) {
    int64_t count = 0;
    ChatLine line = parlour_await_chat(party->parlour, party->clients[1], CHAT_SAID_TO_TEAM);
    assert_that(text_to_integer(line.text, &count), "it said \"%s\"", line.text);
    return (int)count;
}

static void assert_counts(Party *party, int from, int to) {
    for (int count = from; count <= to; count++) {
        assert_int_equal(await_count(party), count);
    }
}

static void close_party(Party *party, const char *expected) {
    server_stop(party->venue.server);
    AWAIT(party->parlour, client_result(party->clients[0]));
    char *json = result_to_json(client_result(party->clients[0]));
    assert_contains(json, expected);
    free(json);
    lender_destroy(party->lenders[0]);
    lender_destroy(party->lenders[1]);
    venue_close(&party->venue);
    content_destroy(party->content);
    scratch_destroy(&party->scratch);
}

static const Seat *ai_seat(const Party *party) {
    return &client_lobby(party->clients[0])->seats[AI_SEAT];
}

TEST(between_people_only_an_ally_hosts_until_they_decline) {
    Party party;
    open_party(&party, AI_HOSTING_USUAL, "");
    join(&party, party.content);
    join(&party, party.content);
    assert_counts(&party, 1, 2);
    assert_true(ai_seat(&party)->hosted && ai_seat(&party)->host == 1);
    lender_set_willing(party.lenders[1], false);
    assert_counts(&party, 3, 5);
    AWAIT(party.parlour, !ai_seat(&party)->hosted);
    assert_false(client_lobby(party.clients[0])->seats[1].lends);
    close_party(&party, "\"hosts\": [\"ally\", \"server\"]");
}

TEST(an_enemy_that_hosts_gets_nothing_in_its_own_view) {
    Party party;
    open_party(&party, AI_HOSTING_ANY, "assert(#game.units{ player = 3 } > 0)");
    Client *enemy = join(&party, party.content);
    join(&party, NULL);
    assert_counts(&party, 1, 3);
    const View *view = client_view(enemy);
    for (uint32_t slot = 0; slot < view_slot_count(view); slot++) {
        assert_true(!view_slot(view, slot) || view_slot(view, slot)->player == 0);
    }
    assert_int_equal(view_standing(view)->accounts[AI_SEAT].money, 0);
    close_party(&party, "\"hosts\": [\"enemy\"], \"error\": null");
}

TEST(a_player_who_is_out_and_sees_everything_hosts_no_longer) {
    Party party;
    open_party_with(&party, AI_HOSTING_ANY, "", 2);
    Client *loser = join(&party, party.content);
    join(&party, NULL);
    AWAIT(party.parlour, client_view(loser) && view_tick(client_view(loser)) > TICKS_PER_SECOND);
    assert_true(ai_seat(&party)->hosted);
    client_resign(loser);
    AWAIT(party.parlour, view_standing(client_view(loser))->sees_all);
    Tick lifted = view_tick(client_view(loser));
    AWAIT(party.parlour, view_tick(client_view(loser)) > lifted + TICKS_PER_SECOND);
    assert_false(ai_seat(&party)->hosted);
    close_party(&party, "\"hosts\": [\"enemy\", \"server\"]");
}

TEST(a_peer_whose_library_differs_is_not_used) {
    Party party;
    open_party(&party, AI_HOSTING_ANY, "");
    const char *mod = write_mod(&party, "other", "", "return 2");
    Content *other = content_create(&mod, 1, NULL);
    join(&party, other);
    join(&party, other);
    content_destroy(other);
    assert_counts(&party, 1, 2);
    close_party(&party, "\"hosts\": [\"server\"]");
}

TEST(the_host_can_keep_the_ais_on_the_server) {
    Party party;
    open_party(&party, AI_HOSTING_ANY, "");
    Client *host = join(&party, party.content);
    AWAIT(party.parlour, ai_seat(&party)->hosted);
    client_edit_lobby(host, (LobbyEdit){EDIT_AI_HOSTING, 0, AI_HOSTING_SERVER});
    AWAIT(party.parlour, !ai_seat(&party)->hosted);
    join(&party, party.content);
    assert_counts(&party, 1, 2);
    close_party(&party, "\"hosts\": [\"server\"]");
}

TEST(a_memory_that_cannot_travel_brings_the_ai_home) {
    Party party;
    open_party(&party, AI_HOSTING_USUAL, "memory.code = memory.count > 2 and print");
    join(&party, NULL);
    join(&party, party.content);
    assert_counts(&party, 1, 4);
    close_party(&party, "\"hosts\": [\"ally\", \"server\"]");
}

TEST(a_failure_on_a_peer_is_reported_and_the_match_goes_on) {
    Party party;
    open_party(&party, AI_HOSTING_USUAL, "if memory.count == 2 then error('oops') end");
    Client *enemy = join(&party, NULL), *ally = join(&party, party.content);
    Aside aside;
    AWAIT(party.parlour, client_take_aside(ally, &aside));
    assert_true(aside.seat == AI_SEAT && aside.kind == ASIDE_FAILED);
    assert_contains(aside.text, "counter.lua:4: oops\nstack traceback:");
    AWAIT(party.parlour, client_take_aside(enemy, &aside));
    assert_true(aside.kind == ASIDE_FAILED && !*aside.text);
    assert_counts(&party, 1, 1);
    assert_counts(&party, 3, 3);
    close_party(&party, "[\"ally\"], \"error\": \"counter.lua:4: oops\\nstack traceback:");
}

// A client that says it has the script, and answers only as the test tells it.
typedef struct StandIn {
    ScriptHash hash;
    uint32_t lease, questions;
    bool released;
} StandIn;

static void stand_in_hear(void *user, Client *client, const Message *message) {
    StandIn *stand_in = user;
    if (message->kind == MESSAGE_WELCOME) {
        client_send(client,
                    &(Message){MESSAGE_VOLUNTEER, .volunteer = {true, 1, {stand_in->hash}}});
    } else if (message->kind == MESSAGE_POLL) {
        client_send(client, &(Message){MESSAGE_CAPACITY, .poll.number = message->poll.number});
    } else if (message->kind == MESSAGE_QUESTION) {
        stand_in->lease = message->question.lease;
        stand_in->questions++;
    }
    stand_in->released |= message->kind == MESSAGE_RELEASE;
}

static void open_with_stand_in(Party *party, StandIn *stand_in) {
    open_party(party, AI_HOSTING_USUAL, "");
    ScriptShelf *shelf = script_shelf_create(party->content, NULL);
    *stand_in =
        (StandIn){.hash = script_hash(script_find(script_shelf_personalities(shelf), "counter"))};
    script_shelf_destroy(shelf);
    join(party, NULL);
    join_as(party, (ClientDef){.hear = stand_in_hear, .lender = stand_in});
    AWAIT(party->parlour, stand_in->questions == 1);
}

static void send_answer(Client *client, uint32_t lease, const char *words, Bytes memory) {
    ByteArray orders = {0};
    Remarks remarks = {0};
    text_copy(remarks.words, sizeof remarks.words, words);
    decision_write(&(CommandList){0}, remarks, &orders);
    client_send(client,
                &(Message){MESSAGE_ANSWER, .answer = {.seat = AI_SEAT,
                                                      .lease = lease,
                                                      .orders = {orders.items, orders.count},
                                                      .memory = memory}});
    array_free(&orders);
}

TEST(only_the_present_host_is_obeyed) {
    Party party;
    StandIn stand_in;
    open_with_stand_in(&party, &stand_in);
    send_answer(party.clients[0], stand_in.lease, "100", (Bytes){0});
    send_answer(party.clients[1], stand_in.lease + 1, "200", (Bytes){0});
    send_answer(party.clients[1], stand_in.lease, "300", (Bytes){0});
    assert_counts(&party, 300, 300);
    AWAIT(party.parlour, stand_in.released); // for saying no more
    for (int count = 1; count <= 3; count++) {
        send_answer(party.clients[1], stand_in.lease, "400", (Bytes){0});
        assert_counts(&party, count, count);
    }
    close_party(&party, "\"hosts\": [\"ally\", \"server\"]");
}

TEST(damaged_orders_and_memory_do_no_harm) {
    static const uint8_t JUNK[] = {0x28, 0xB5, 0x2F, 0xFD, 0xFF, 0xFF, 0xDD, 0xFF};
    Party party;
    StandIn stand_in;
    open_with_stand_in(&party, &stand_in);
    send_answer(party.clients[1], stand_in.lease, "", (Bytes){JUNK, sizeof JUNK});
    AWAIT(party.parlour, stand_in.questions == 2);
    client_send(party.clients[1],
                &(Message){MESSAGE_ANSWER, .answer = {.seat = AI_SEAT,
                                                      .lease = stand_in.lease,
                                                      .orders = {JUNK, sizeof JUNK}}});
    assert_counts(&party, 1, 2);
    assert_true(stand_in.released);
    close_party(&party, "[\"ally\", \"server\"], \"error\": null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(between_people_only_an_ally_hosts_until_they_decline),
        cmocka_unit_test(an_enemy_that_hosts_gets_nothing_in_its_own_view),
        cmocka_unit_test(a_player_who_is_out_and_sees_everything_hosts_no_longer),
        cmocka_unit_test(a_peer_whose_library_differs_is_not_used),
        cmocka_unit_test(the_host_can_keep_the_ais_on_the_server),
        cmocka_unit_test(a_memory_that_cannot_travel_brings_the_ai_home),
        cmocka_unit_test(a_failure_on_a_peer_is_reported_and_the_match_goes_on),
        cmocka_unit_test(only_the_present_host_is_obeyed),
        cmocka_unit_test(damaged_orders_and_memory_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
