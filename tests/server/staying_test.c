// Dropping out of a match and coming back, and what players do together in one.
#include <stdio.h>

#include "tests/server/venue.h"
#include "tests/support/proxy.h"
#include "tests/support/scratch.h"

static const bool WITH_NEWCOMERS[PERMIT_COUNT] = {
    [PERMIT_SPECTATORS] = true, [PERMIT_NEWCOMERS] = true};

// Bob, in the second seat, comes through a proxy.
typedef struct Table {
    Venue venue;
    Parlour *parlour;
    Proxy *proxy;
    Client *ann, *bob;
} Table;

static void open_table(Table *table, ServerDef def) {
    MatchOptions options = {.map = "crossroads"};
    def.options = def.options ? def.options : &options;
    def.people = 2;
    Parlour *parlour = table->parlour = venue_open_as(&table->venue, def);
    table->proxy =
        proxy_create(&parlour->loop, address_port(gate_address(table->venue.gate)), (Line){0}, 1);
    table->ann = join_ready(parlour, "ann");
    table->bob = parlour_join_as(
        parlour,
        (ClientDef){.name = "bob", .address = proxy_address(table->proxy), .always_ready = true});
    AWAIT(parlour, client_view(table->ann) && client_view(table->bob));
}

static void close_table(Table *table) {
    proxy_destroy(table->proxy);
    venue_close(&table->venue);
}

static const Seat *bobs_seat(const Table *table) {
    return &client_lobby(table->ann)->seats[1];
}

// He notices, but cannot get through.
static void cut_off_bob(Table *table) {
    proxy_set_line(table->proxy, (Line){.stalled = true});
    proxy_cut(table->proxy);
    AWAIT(table->parlour, client_reconnect_seconds(table->bob) > 0);
}

static Tick tick_of(Client *client) {
    return view_tick(client_view(client));
}

static void await_ticks(Parlour *parlour, Client *client, Tick ticks) {
    Tick until = tick_of(client) + ticks;
    AWAIT(parlour, tick_of(client) >= until);
}

static void await_pause(Table *table, bool paused) {
    AWAIT(table->parlour,
          client_pace(table->ann).paused == paused && client_pace(table->bob).paused == paused);
}

static void set_paused(Client *client, bool paused) {
    client_set_pace(client, (Pace){.paused = paused});
}

TEST(a_client_reconnects_by_itself_while_an_ai_minds_its_seat) {
    Table table;
    open_table(&table, (ServerDef){.patience.grace = 2 * TICKS_PER_SECOND});
    Parlour *parlour = table.parlour;
    View *view = client_view(table.bob);
    Client *eye = parlour_join(parlour, "eye", true, NULL);
    cut_off_bob(&table);
    assert_int_equal(client_phase(table.bob), CLIENT_PLAYING);
    parlour_await_chat(parlour, table.ann, CHAT_DROPPED);
    parlour_await_chat(parlour, table.ann, CHAT_MINDED);
    AWAIT(parlour, client_view(eye) && find_thing(eye, "extractor", 1));
    assert_true(bobs_seat(&table)->presence == PRESENCE_MINDED && !find_thing(eye, "extractor", 0));
    assert_refused(parlour_join(parlour, "Bob", false, NULL), REJECTION_NAME_TAKEN, "taken");

    proxy_set_line(table.proxy, (Line){0});
    AWAIT(parlour, client_reconnect_seconds(table.bob) == 0);
    assert_true(client_view(table.bob) == view && find_thing(table.bob, "extractor", 1));
    AWAIT(parlour,
          bobs_seat(&table)->presence == PRESENCE_HERE && client_uses_datagrams(table.bob));

    // The AI would soon find work for an idle builder.
    ThingId id = find_thing(table.bob, "builder", 1)->id;
    await_ticks(parlour, table.bob, TICKS_PER_SECOND);
    client_command(table.bob,
                   &(Command){.order = {.kind = ORDER_STOP}, .things = &id, .thing_count = 1});
    AWAIT(parlour, view_thing(view, id)->order_count == 0);
    await_ticks(parlour, table.bob, 4 * TICKS_PER_SECOND);
    assert_int_equal(view_thing(view, id)->order_count, 0);
    close_table(&table);
}

TEST(a_silent_line_holds_nobody_up_and_its_owner_replaces_it) {
    Table table;
    open_table(&table, (ServerDef){0});
    proxy_set_line(table.proxy, (Line){.stalled = true});
    parlour_move_builder(table.parlour, table.ann);
    ClientDef impostor = {.name = "bob", .identity = parlour_identity(table.parlour, "mal")};
    assert_refused(parlour_join_as(table.parlour, impostor), REJECTION_NAME_TAKEN, "taken");
    ClientDef spy = {.name = "spy", .observe = true};
    spy.identity = parlour_identity(table.parlour, "bob");
    assert_refused(parlour_join_as(table.parlour, spy), REJECTION_SECOND_VIEW, "one view");

    Client *again = parlour_join(table.parlour, "bob", false, NULL);
    AWAIT(table.parlour, client_view(again));
    assert_int_equal(client_player(again), 1);
    parlour_move_builder(table.parlour, again);
    close_table(&table);
}

TEST(a_connection_that_is_replaced_does_not_fight_back) {
    Table table;
    open_table(&table, (ServerDef){0});
    parlour_join(table.parlour, "ann", false, NULL);
    AWAIT(table.parlour, client_phase(table.ann) != CLIENT_PLAYING);
    assert_refused(table.ann, REJECTION_REPLACED, "another connection");
    close_table(&table);
}

TEST(whoever_misses_the_end_is_told_so) {
    Table table;
    open_table(&table, (ServerDef){.repeats = true});
    cut_off_bob(&table);
    client_resign(table.ann);
    AWAIT(table.parlour, table.venue.matches == 1);
    assert_int_equal(table.venue.result.winner, 1);
    proxy_set_line(table.proxy, (Line){0});
    AWAIT(table.parlour, client_phase(table.bob) != CLIENT_PLAYING);
    assert_refused(table.bob, REJECTION_MATCH_OVER, "ended while you were away");
    close_table(&table);
}

TEST(a_deserted_match_waits_a_while) {
    Table table;
    MatchOptions options = {.map = "crossroads", .ai = "balanced"};
    open_table(&table, (ServerDef){.options = &options, .patience.deserted_ms = 600});
    cut_off_bob(&table);
    parlour_leave(table.parlour, table.ann);
    Guest guest;
    AWAIT(table.parlour, !server_guest(table.venue.server, 0, &guest));
    Tick deserted = server_tick(table.venue.server);
    AWAIT(table.parlour, table.venue.finished);
    assert_true(!table.venue.result.decided && table.venue.result.ticks > deserted + 1);
    close_table(&table);
}

TEST(a_client_gives_up_in_the_end) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 1, "balanced");
    Client *ann = parlour_join_as(
        parlour, (ClientDef){.name = "ann", .always_ready = true, .reconnect_ms = 100});
    AWAIT(parlour, client_view(ann));
    server_destroy(venue.server);
    venue.server = NULL;
    AWAIT(parlour, client_phase(ann) == CLIENT_FAILED);
    assert_contains(client_error(ann), "disconnected from 127.0.0.1");
    assert_int_equal(client_reconnect_seconds(ann), 0);
    venue_close(&venue);
}

TEST(a_newcomer_takes_a_seat_that_is_abandoned_then_an_ais) {
    Table table;
    MatchOptions options = {.map = "crossroads", .ai = "balanced"};
    open_table(&table, (ServerDef){.options = &options, .permits = WITH_NEWCOMERS});
    Parlour *parlour = table.parlour;
    parlour_leave(parlour, parlour_join(parlour, "eye", true, NULL));
    parlour_leave(parlour, table.bob);
    AWAIT(parlour, bobs_seat(&table)->presence == PRESENCE_MINDED);
    assert_refused(parlour_join(parlour, "eye", false, NULL), REJECTION_SECOND_VIEW, "one view");
    Client *cy = parlour_join(parlour, "cy", false, NULL);
    Client *di = parlour_join(parlour, "di", false, NULL);
    AWAIT(parlour, client_view(cy) && client_view(di));
    assert_true(client_player(cy) == 1 && client_player(di) == 2);
    assert_true(find_thing(di, "headquarters", 2) && !find_thing(di, "headquarters", 1));
    assert_refused(parlour_join(parlour, "bob", false, NULL), REJECTION_STARTED, "started");
    server_stop(table.venue.server);
    AWAIT(parlour, client_result(di));
    assert_string_equal(client_result(di)->players[2].name, "di");
    close_table(&table);
}

TEST(a_dropped_players_seat_is_only_lent) {
    Table table;
    open_table(&table, (ServerDef){.permits = WITH_NEWCOMERS, .patience.grace = 1});
    cut_off_bob(&table);
    AWAIT(table.parlour, bobs_seat(&table)->presence == PRESENCE_MINDED);
    Client *cy = parlour_join(table.parlour, "cy", false, NULL);
    assert_int_equal(client_player(cy), 1);
    proxy_set_line(table.proxy, (Line){0});
    AWAIT(table.parlour, client_reconnect_seconds(table.bob) == 0 && client_rejection(cy));
    assert_int_equal(client_phase(table.bob), CLIENT_PLAYING);
    assert_refused(parlour_join(table.parlour, "cy", false, NULL), REJECTION_STARTED, "come back");
    close_table(&table);
}

TEST(pauses_run_out_in_time_and_in_number) {
    Table table;
    open_table(&table, (ServerDef){.patience.pause_ms = 200});
    for (int left = 2; left >= 0; left--) {
        set_paused(table.bob, true);
        assert_int_equal(parlour_await_chat(table.parlour, table.ann, CHAT_PAUSED).player, 1);
        AWAIT(table.parlour, bobs_seat(&table)->pauses == left);
        await_pause(&table, false);
    }
    set_paused(table.bob, true);
    ChatLine notice = parlour_await_chat(table.parlour, table.bob, CHAT_NOTICE);
    assert_contains(notice.text, "no pauses left");
    await_ticks(table.parlour, table.bob, TICKS_PER_SECOND);
    close_table(&table);
}

TEST(a_pause_stops_the_clock_but_not_a_surrender) {
    Table table;
    open_table(&table, (ServerDef){.patience.pause_ms = 3600000});
    set_paused(table.bob, true);
    await_pause(&table, true);
    assert_true(client_pace(table.ann).pauser == 1 && client_pace(table.ann).seconds_left > 3500);
    set_paused(table.ann, false);
    ChatLine notice = parlour_await_chat(table.parlour, table.ann, CHAT_NOTICE);
    assert_contains(notice.text, "too soon");

    // Whoever comes now is shown the tick that it stopped at.
    Client *eye = parlour_join(table.parlour, "eye", true, NULL);
    AWAIT(table.parlour, client_view(eye));
    Client *later = parlour_join(table.parlour, "later", true, NULL);
    AWAIT(table.parlour, client_view(later));
    assert_int_equal(tick_of(later), tick_of(eye));
    client_resign(table.ann);
    AWAIT(table.parlour, client_result(table.bob));
    assert_int_equal(client_result(table.bob)->winner, 1);
    close_table(&table);
}

TEST(the_host_may_stop_a_match_once_only_ais_fight_on) {
    Table table;
    MatchOptions options = {.map = "crossroads", .ai = "balanced,balanced"};
    open_table(&table, (ServerDef){.options = &options});
    const Account *accounts = view_standing(client_view(table.ann))->accounts;
    client_resign(table.ann);
    AWAIT(table.parlour, accounts[0].defeated);
    client_resign(table.ann);
    await_ticks(table.parlour, table.ann, 10);
    client_resign(table.bob);
    AWAIT(table.parlour, accounts[1].defeated);
    client_resign(table.bob);
    await_ticks(table.parlour, table.ann, 10);
    assert_null(client_result(table.ann));
    client_resign(table.ann);
    AWAIT(table.parlour, client_result(table.bob));
    assert_false(client_result(table.bob)->decided);
    close_table(&table);
}

TEST(team_talk_stays_in_the_team) {
    Venue venue;
    MatchOptions options = {.map = "crossroads", .team_count = 3, .teams = {0, 0, 1}};
    Parlour *parlour = venue_open_as(&venue, (ServerDef){.options = &options, .people = 3});
    Client *ann = join_ready(parlour, "ann"), *bob = join_ready(parlour, "bob");
    Client *foe = join_ready(parlour, "foe"), *eye = parlour_join(parlour, "eye", true, NULL);
    AWAIT(parlour, client_view(ann) && client_view(eye));
    client_chat(eye, "they are in the north");
    parlour_await_chat(parlour, eye, CHAT_SAID_TO_TEAM);
    client_team_chat(ann, "rush");
    client_ping(ann, (Vec2){30 * METRE, 40 * METRE});
    client_chat(ann, "good luck");
    assert_string_equal(parlour_await_chat(parlour, bob, CHAT_SAID_TO_TEAM).text, "rush");
    assert_int_equal(parlour_await_chat(parlour, bob, CHAT_PINGED).point.y, 40 * METRE);
    for (ChatLine line = {.kind = CHAT_JOINED}; line.kind != CHAT_SAID;) {
        AWAIT(parlour, client_take_chat(foe, &line));
        assert_true(line.kind == CHAT_JOINED || strcmp(line.text, "good luck") == 0);
    }
    venue_close(&venue);
}

TEST(allies_give_each_other_things_and_money) {
    Table table;
    MatchOptions options = {
        .map = "crossroads", .team_count = 2, .teams = {0, 0}, .limited = true, .until = INT32_MAX};
    open_table(&table, (ServerDef){.options = &options});
    const Account *accounts = view_standing(client_view(table.bob))->accounts;
    ThingId id = find_thing(table.ann, "builder", 0)->id;
    client_give(table.ann, &(Gift){.to = 1, .money = 300, .things = &id, .thing_count = 1});
    AWAIT(table.parlour, view_thing(client_view(table.bob), id)->player == 1);
    AWAIT(table.parlour, accounts[1].money - accounts[0].money == 600);
    assert_int_equal(parlour_await_chat(table.parlour, table.bob, CHAT_GAVE_THINGS).player, 0);
    client_give(table.ann, &(Gift){.to = 1, .money = 25});
    assert_string_equal(parlour_await_chat(table.parlour, table.bob, CHAT_GAVE_MONEY).text, "25");

    // An ally who quits leaves an AI behind, and may think better of it.
    parlour_leave(table.parlour, table.bob);
    AWAIT(table.parlour, bobs_seat(&table)->presence == PRESENCE_MINDED);
    assert_int_equal(client_player(parlour_join(table.parlour, "bob", false, NULL)), 1);
    close_table(&table);
}

// The AI's first think cannot end while this thread holds standard output.
TEST(a_live_match_never_waits_for_an_ai) {
    Scratch scratch = scratch_create();
    const char *ai = scratch_write(&scratch, "stuck.lua",
                                   "return { think = function(game, memory)\n"
                                   "  if not memory.spoke then print('thinking') end\n"
                                   "  memory.spoke = true end }");
    Venue venue;
    Parlour *parlour = venue_open(&venue, 1, ai);
    flockfile(stdout);
    Client *ann = join_ready(parlour, "ann");
    AWAIT(parlour, client_view(ann));
    await_ticks(parlour, ann, 3 * TICKS_PER_SECOND);
    parlour_move_builder(parlour, ann);
    funlockfile(stdout);
    venue_close(&venue);
    scratch_destroy(&scratch);
}

static Client *join_with_key_of(Parlour *parlour, const char *owner, const char *name,
                                bool observe) {
    return parlour_join_as(parlour, (ClientDef){.name = name,
                                                .observe = observe,
                                                .identity = parlour_identity(parlour, owner)});
}

TEST(no_chain_of_like_names_leads_to_another_seat) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *mal = parlour_join(parlour, "allce", true, NULL), *alice = join_ready(parlour, "alice");
    join_ready(parlour, "bob");
    AWAIT(parlour, client_view(alice) && client_view(mal));
    mal = join_with_key_of(parlour, "allce", "alIce", true);
    AWAIT(parlour, client_view(mal));
    assert_string_equal(client_lobby(mal)->spectators[0], "allce");
    assert_refused(join_with_key_of(parlour, "allce", "alice", true), REJECTION_NAME_TAKEN,
                   "taken");

    Client *bob = join_with_key_of(parlour, "bob", "BOB", false);
    AWAIT(parlour, client_view(bob));
    assert_true(client_player(alice) == 0 && client_player(bob) == 1);
    assert_string_equal(client_lobby(bob)->seats[1].name, "bob");
    venue_close(&venue);
}

TEST(a_spectator_cannot_speak_to_players_through_a_name) {
    Table table;
    open_table(&table, (ServerDef){0});
    Client *eye = parlour_join(table.parlour, "eye", true, NULL);
    Client *spy = parlour_join(table.parlour, "go north", true, NULL);
    AWAIT(table.parlour,
          client_lobby(table.ann)->spectator_count == 2 && client_lobby(eye)->spectator_count == 2);
    assert_string_equal(client_lobby(table.ann)->spectators[1], "spectator");
    assert_string_equal(client_lobby(eye)->spectators[1], "go north");
    parlour_leave(table.parlour, spy);
    ChatLine line = parlour_await_chat(table.parlour, eye, CHAT_LEFT);
    assert_string_equal(line.name, "go north");
    AWAIT(table.parlour, client_lobby(table.ann)->spectator_count == 1);
    while (client_take_chat(table.ann, &line)) {
        assert_string_not_equal(line.name, "go north");
    }
    close_table(&table);
}

TEST(a_player_who_was_kicked_is_told_so_on_coming_again) {
    Table table;
    open_table(&table,
               (ServerDef){.options = &(MatchOptions){.map = "crossroads", .ai = "balanced"}});
    assert_true(server_kick(table.venue.server, "bob", NULL));
    parlour_await_chat(table.parlour, table.ann, CHAT_KICKED);
    assert_refused(parlour_join(table.parlour, "bob", false, NULL), REJECTION_KICKED, "next lobby");
    close_table(&table);
}

TEST(a_defeated_owner_may_stop_a_match_that_people_play_on) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 3, NULL);
    Client *ann = venue_join_as_owner(&venue, "ann"), *bob = join_ready(parlour, "bob");
    join_ready(parlour, "cy");
    client_set_ready(ann, true);
    AWAIT(parlour, client_view(ann) && client_view(bob));
    client_resign(ann);
    client_resign(ann);
    AWAIT(parlour, view_standing(client_view(ann))->accounts[0].defeated);
    await_ticks(parlour, bob, 10);
    assert_null(client_result(bob));
    client_resign(ann);
    AWAIT(parlour, client_result(bob));
    assert_false(client_result(bob)->decided || client_result(bob)->closing);
    venue_close(&venue);
}

TEST(a_silent_server_is_noticed_before_the_line_is_given_up) {
    Table table;
    open_table(&table, (ServerDef){0});
    proxy_set_line(table.proxy, (Line){.stalled = true});
    AWAIT(table.parlour, client_is_stalled(table.bob));
    assert_int_equal(client_reconnect_seconds(table.bob), 0);
    proxy_set_line(table.proxy, (Line){0});
    AWAIT(table.parlour, !client_is_stalled(table.bob));
    close_table(&table);
}

TEST(guests_learn_that_the_owner_has_left) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *ann = venue_join_as_owner(&venue, "ann"), *bob = join_ready(parlour, "bob");
    client_set_ready(ann, true);
    AWAIT(parlour, client_view(bob));
    parlour_leave(parlour, ann);
    AWAIT(parlour, client_result(bob));
    assert_true(client_result(bob)->closing);
    venue_close(&venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_reconnects_by_itself_while_an_ai_minds_its_seat),
        cmocka_unit_test(a_silent_line_holds_nobody_up_and_its_owner_replaces_it),
        cmocka_unit_test(a_connection_that_is_replaced_does_not_fight_back),
        cmocka_unit_test(whoever_misses_the_end_is_told_so),
        cmocka_unit_test(a_deserted_match_waits_a_while),
        cmocka_unit_test(a_client_gives_up_in_the_end),
        cmocka_unit_test(a_newcomer_takes_a_seat_that_is_abandoned_then_an_ais),
        cmocka_unit_test(a_dropped_players_seat_is_only_lent),
        cmocka_unit_test(pauses_run_out_in_time_and_in_number),
        cmocka_unit_test(a_pause_stops_the_clock_but_not_a_surrender),
        cmocka_unit_test(the_host_may_stop_a_match_once_only_ais_fight_on),
        cmocka_unit_test(team_talk_stays_in_the_team),
        cmocka_unit_test(allies_give_each_other_things_and_money),
        cmocka_unit_test(a_live_match_never_waits_for_an_ai),
        cmocka_unit_test(no_chain_of_like_names_leads_to_another_seat),
        cmocka_unit_test(a_spectator_cannot_speak_to_players_through_a_name),
        cmocka_unit_test(a_player_who_was_kicked_is_told_so_on_coming_again),
        cmocka_unit_test(a_defeated_owner_may_stop_a_match_that_people_play_on),
        cmocka_unit_test(a_silent_server_is_noticed_before_the_line_is_given_up),
        cmocka_unit_test(guests_learn_that_the_owner_has_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
