// The lobby, as clients have it.
#include <stdio.h>

#include "ai/personality.h"
#include "net/depot.h"
#include "shared/base/random.h"
#include "shared/base/text.h"
#include "shared/content/recipe.h"
#include "shared/content/rules_load.h"
#include "tests/net/wire.h"
#include "tests/server/venue.h"
#include "tests/support/scratch.h"

static void edit(Client *client, EditKind kind, PlayerId seat, uint8_t value) {
    client_edit_lobby(client, (LobbyEdit){kind, seat, value});
}

static const Seat *seat(Client *client, PlayerId player) {
    return &client_lobby(client)->seats[player];
}

static uint8_t listed_map(Client *client, const char *name) {
    const Catalogue *catalogue = client_catalogue(client);
    uint8_t index = 0;
    while (index < catalogue->map_count && strcmp(catalogue->maps[index].name, name) != 0) {
        index++;
    }
    assert_true(index < catalogue->map_count);
    return index;
}

static void assert_notice(Parlour *parlour, Client *client, const char *text) {
    ChatLine line = parlour_await_chat(parlour, client, CHAT_NOTICE);
    assert_contains(line.text, text);
}

TEST(what_the_lobby_settles_reaches_the_match) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *ann = parlour_join(parlour, "ann", false, NULL), *bob = join_ready(parlour, "bob");
    assert_true(client_is_host(ann) && !client_is_host(bob));
    assert_true(client_lobby(bob)->seat_count == 4 && seat(bob, 3)->kind == SEAT_CLOSED);
    const Vec2 *starts = client_map(bob)->starts.items;
    AWAIT(parlour, seat(ann, 1)->ready);

    edit(ann, EDIT_OPEN, 3, 0);
    AWAIT(parlour, seat(bob, 3)->kind == SEAT_OPEN);
    assert_false(seat(bob, 1)->ready);
    edit(bob, EDIT_SIT, 3, 0);
    edit(bob, EDIT_COLOUR, 3, 9);
    edit(bob, EDIT_START, 3, 1);
    edit(bob, EDIT_TEAM, 3, 0);
    AWAIT(parlour, seat(ann, 3)->team == 0);
    edit(ann, EDIT_CLOSE, 1, 0);
    edit(ann, EDIT_AI, 2, 0);
    edit(ann, EDIT_LEVEL, 2, LEVEL_HARD);
    edit(ann, EDIT_START, 0, 2); // the AI's
    AWAIT(parlour, seat(bob, 0)->start == 2);
    client_set_ready(ann, true);
    client_set_ready(bob, true);
    Client *eye = parlour_join(parlour, "eye", true, NULL);
    AWAIT(parlour, client_view(ann) && client_view(bob) && client_view(eye));

    assert_true(client_lobby(bob)->seat_count == 3 && client_player(bob) == 2);
    assert_true(seat(ann, 2)->colour == 9 && seat(ann, 1)->level == LEVEL_HARD);
    const Vec2 expected[] = {starts[2], starts[0], starts[1]};
    for (PlayerId player = 0; player < 3; player++) {
        Vec2 shown = client_map(bob)->starts.items[seat(bob, player)->start];
        assert_true(vec2_within(shown, expected[player], 1));
        assert_true(vec2_within(find_thing(eye, "headquarters", player)->position, shown, METRE));
    }
    assert_true(find_thing(ann, "builder", 2) && !find_thing(ann, "builder", 1));
    venue_close(&venue);
}

TEST(the_server_says_what_it_will_not_do) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 3, NULL);
    Client *ann = join_ready(parlour, "ann"), *bob = join_ready(parlour, "bob");
    const struct {
        Client *client;
        LobbyEdit edit;
        const char *notice;
    } cases[] = {
        {bob, {EDIT_CLOSE, 2, 0}, "only the host"},
        {bob, {EDIT_TEAM, 0, 5}, "only the host"},
        {bob, {EDIT_MAP, 0, 0}, "only the host"},
        {bob, {EDIT_COLOUR, 1, 0}, "another player has that"},
        {bob, {EDIT_SIT, 3, 0}, "not open"},
        {ann, {EDIT_AI, 1, 0}, "somebody is in that seat"},
        {ann, {EDIT_AI, 2, 63}, "no such choice"},
        {ann, {EDIT_MAP, 0, 127}, "no such choice"},
        {ann, {EDIT_START, 0, 4}, "no such choice"},
        {ann, {EDIT_OPEN, 200, 0}, "no such choice"},
        {ann, {EDIT_OBJECTIVE, 0, OBJECTIVE_SCRIPT}, "no such choice"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        client_edit_lobby(cases[i].client, cases[i].edit);
        assert_notice(parlour, cases[i].client, cases[i].notice);
    }
    client_kick(bob, "ann", false);
    assert_notice(parlour, bob, "cannot send anybody away");
    assert_true(seat(bob, 0)->ready && seat(bob, 1)->ready);
    parlour_join(parlour, "cy", false, NULL);
    edit(ann, EDIT_MAP, 0, listed_map(ann, "duel"));
    assert_notice(parlour, ann, "that map has too few seats for everybody here");
    venue_close(&venue);
}

static void assert_sound(Client *client, const char *name) {
    const Lobby *lobby = client_lobby(client);
    uint32_t colours = 0, starts = 0;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        colours |= 1U << lobby->seats[player].colour;
        starts |= 1U << lobby->seats[player].start;
    }
    assert_int_equal(__builtin_popcount(colours), lobby->seat_count);
    assert_int_equal(starts + 1, 1U << client_map(client)->starts.count);
    assert_int_equal(find_seat(lobby, name), client_player(client));
}

TEST(no_run_of_edits_spoils_the_lobby) {
    static const char *const NAMES[] = {"ann", "bob"};
    Random random = {7};
    for (int round = 0; round < 4; round++) {
        Venue venue;
        Parlour *parlour = venue_open(&venue, 2, "balanced");
        Client *clients[] = {parlour_join(parlour, NAMES[0], false, NULL),
                             parlour_join(parlour, NAMES[1], false, NULL)};
        for (int i = 0; i < 90; i++) {
            int who = i % 3 == 0;
            EditKind kind = (EditKind)random_between(&random, 0, EDIT_MAP);
            edit(clients[who], kind, (PlayerId)random_between(&random, 0, 4),
                 (uint8_t)random_between(&random, 0, kind == EDIT_MAP ? 1 : 4));
            uv_run(&parlour->loop, UV_RUN_NOWAIT);
            assert_sound(clients[who], NAMES[who]);
        }
        client_chat(clients[0], "done");
        parlour_await_chat(parlour, clients[1], CHAT_SAID);
        assert_int_equal(client_phase(clients[1]), CLIENT_LOBBY);
        venue_close(&venue);
    }
}

TEST(the_next_player_hosts_and_an_empty_lobby_starts_afresh) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 3, NULL);
    Client *eye = parlour_join(parlour, "eye", true, NULL);
    Client *ann = join_ready(parlour, "ann"), *bob = parlour_join(parlour, "bob", false, NULL);
    assert_true(client_is_host(ann) && client_catalogue(bob)->map_count == 0);
    parlour_leave(parlour, ann);
    assert_string_equal(parlour_await_chat(parlour, eye, CHAT_HOSTS).name, "bob");
    AWAIT(parlour, client_is_host(bob));
    const Map *old = client_map(eye);
    edit(bob, EDIT_MAP, 0, listed_map(bob, "duel"));
    AWAIT(parlour, client_map(eye) != old);
    assert_true(client_lobby(eye)->seat_count == 2 && strcmp(client_map(eye)->name, "duel") == 0);
    assert_string_equal(old->name, "crossroads");

    parlour_leave(parlour, bob);
    AWAIT(parlour, client_map(eye) == old);
    assert_true(seat(eye, 2)->kind == SEAT_OPEN && !*client_lobby(eye)->host);
    venue_close(&venue);
}

TEST(a_bot_gets_ready_again_after_a_change) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *ann = parlour_join(parlour, "ann", false, NULL);
    Client *bot = parlour_join_as(parlour, (ClientDef){.name = "bot", .always_ready = true});
    AWAIT(parlour, seat(ann, 1)->ready);
    edit(ann, EDIT_MAP, 0, listed_map(ann, "duel"));
    client_set_ready(ann, true);
    AWAIT(parlour, client_view(bot));
    assert_string_equal(client_map(bot)->name, "duel");
    venue_close(&venue);
}

TEST(a_guest_hosts_ban_lasts_while_the_lobby_does) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 3, NULL);
    Client *ann = join_ready(parlour, "ann"), *mal = join_ready(parlour, "mal");
    client_kick(ann, "mal", false);
    AWAIT(parlour, client_phase(mal) != CLIENT_LOBBY);
    assert_refused(mal, REJECTION_KICKED, "kicked");
    join_ready(parlour, "mal");
    client_kick(ann, "MAL", true);
    assert_string_equal(parlour_await_chat(parlour, ann, CHAT_BANNED).name, "mal");
    ClientDef alias = {.name = "saint", .identity = parlour_identity(parlour, "mal")};
    assert_refused(parlour_join_as(parlour, alias), REJECTION_BANNED, "banned");
    parlour_leave(parlour, ann);
    AWAIT(parlour, !*server_game(venue.server)->lobby.host);
    join_ready(parlour, "mal");
    venue_close(&venue);
}

TEST(the_host_decides_who_may_watch) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 3, NULL);
    Client *ann = join_ready(parlour, "ann"), *eye = parlour_join(parlour, "eye", true, NULL);
    ClientDef twin = {
        .name = "twin", .observe = true, .identity = parlour_identity(parlour, "ann")};
    assert_refused(parlour_join_as(parlour, twin), REJECTION_SECOND_VIEW, "one view");
    ClientDef hand = {.name = "hand", .identity = parlour_identity(parlour, "eye")};
    assert_refused(parlour_join_as(parlour, hand), REJECTION_SECOND_VIEW, "one view");
    Client *sibling =
        parlour_join_as(parlour, (ClientDef){.name = "sib", .identity = twin.identity});
    edit(sibling, EDIT_WATCH, 0, 0);
    assert_notice(parlour, sibling, "one view");

    edit(ann, EDIT_PERMIT, 0, PERMIT_SECOND_VIEW);
    AWAIT(parlour, client_lobby(eye)->permits[PERMIT_SECOND_VIEW]);
    Client *second = parlour_join_as(parlour, twin);
    assert_int_equal(client_phase(second), CLIENT_LOBBY);
    edit(ann, EDIT_FORBID, 0, PERMIT_SECOND_VIEW);
    AWAIT(parlour, client_rejection(second) == REJECTION_SECOND_VIEW);
    edit(ann, EDIT_FORBID, 0, PERMIT_SPECTATORS);
    AWAIT(parlour, client_rejection(eye) == REJECTION_NO_SPECTATORS);
    assert_refused(parlour_join(parlour, "eye", true, NULL), REJECTION_NO_SPECTATORS, "spectators");
    venue_close(&venue);
}

// Noise, so that it does not pack into one piece.
static const char *write_big_map(Scratch *scratch) {
    enum {
        SIDE = 1200
    };
    const char *path = scratch_path(scratch, "big.map");
    FILE *file = fopen(path, "w");
    assert_that(file, "cannot write the map");
    fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", SIDE, SIDE);
    Random random = {3};
    for (int i = 1; i <= (SIDE + 1) * SIDE; i++) {
        fputc(i % (SIDE + 1) ? ".@"[random_next(&random) & 1] : '\n', file);
    }
    fclose(file);
    return scratch_write(scratch, "big.lua",
                         "return { map = 'big.map', players = { {team = 1}, {team = 2} } }");
}

typedef struct Downloads {
    Client *client;
    uint32_t steps;
    Progress last;
} Downloads;

static void note_progress(void *user) {
    Downloads *downloads = user;
    Progress progress = client_progress(downloads->client);
    if (progress.total > 0) {
        assert_in_range(progress.done, downloads->last.done, progress.total - 1);
        downloads->steps += progress.done > downloads->last.done;
        downloads->last = progress;
    }
}

static Downloads download(Parlour *parlour, const Content *content, bool caches) {
    Downloads downloads = {0};
    downloads.client = client_create(&(ClientDef){.loop = &parlour->loop,
                                                  .name = "eye",
                                                  .observe = true,
                                                  .address = parlour->address,
                                                  .identity = parlour_identity(parlour, "eye"),
                                                  .content = content,
                                                  .caches = caches,
                                                  .changed = note_progress,
                                                  .user = &downloads});
    AWAIT(parlour, client_phase(downloads.client) != CLIENT_JOINING);
    assert_that(client_map(downloads.client), "%s", client_error(downloads.client));
    client_destroy(downloads.client);
    return downloads;
}

TEST(only_what_is_lacking_is_downloaded) {
    Scratch scratch = scratch_create();
    setenv("XDG_CACHE_HOME", scratch.folder, true);
    Content *content = content_create(NULL, 0, NULL);
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    assert_true(download(parlour, NULL, false).last.total > 0);
    assert_int_equal(download(parlour, content, false).last.total, 0);
    venue_close(&venue);

    MatchOptions options = {.scenario = write_big_map(&scratch)};
    parlour = venue_open_as(&venue, (ServerDef){.options = &options, .people = 2});
    Downloads first = download(parlour, content, true);
    assert_true(first.steps > 0 && first.last.total > 8 * PIECE_SIZE);
    assert_int_equal(download(parlour, content, true).last.total, 0);
    for (int slot = 0; slot < 64; slot++) {
        char *name = text_format("salient/downloads/map-%02d", slot);
        scratch_write(&scratch, name, "spoilt");
        free(name);
    }
    assert_int_equal(download(parlour, content, true).last.total, first.last.total);
    venue_close(&venue);
    content_destroy(content);
    scratch_destroy(&scratch);
}

TEST(a_download_that_is_not_what_was_offered_is_refused) {
    Content *content = content_create(NULL, 0, NULL);
    Rules *rules = rules_load(content, NULL);
    Map *map = map_create("plain", 64, 64);
    Stock stock = {0};
    stock_fill(&stock, rules, map);
    array_last(&stock.parcels[PARCEL_MAP]) ^= 1;
    Depot *depot = depot_create(content, false);
    Piece piece = {0};
    Error error;
    assert_true(depot_want(depot, &stock.offer, NULL) && depot_next_request(depot, &piece));
    assert_true(piece.kind == PARCEL_MAP && stock_cut(&stock, &piece));
    assert_false(depot_take_piece(depot, &piece, &error));
    assert_contains(error.message, "does not match its hash");
    assert_null(depot_map(depot));
    depot_destroy(depot);
    stock_free(&stock);
    map_destroy(map);
    rules_destroy(rules);
    content_destroy(content);
}

TEST(a_client_that_never_loads_is_timed_out) {
    Venue venue;
    Parlour *parlour = venue_open_as(
        &venue,
        (ServerDef){.options = &(MatchOptions){0}, .people = 1, .patience.loading_ms = 200});
    Puppet *puppet = puppet_connect(&venue, "sloth");
    peer_send(puppet->peer, &(Message){MESSAGE_READY, .ready = true});
    assert_thrown_out(&venue, puppet, "too long to load");
    const Game *game = server_game(venue.server);
    AWAIT(parlour, game->lobby.seats[0].kind == SEAT_OPEN);
    assert_false(game->started);
    venue_close(&venue);
}

TEST(the_same_people_play_again_as_they_were_seated) {
    Venue venue;
    MatchOptions options = {.map = "crossroads"};
    Parlour *parlour =
        venue_open_as(&venue, (ServerDef){.options = &options, .people = 3, .repeats = true});
    Client *ann = parlour_join(parlour, "ann", false, NULL), *bob = join_ready(parlour, "bob");
    Client *eye = parlour_join(parlour, "eye", true, NULL);
    edit(bob, EDIT_SIT, 2, 0);
    AWAIT(parlour, seat(ann, 1)->kind == SEAT_OPEN);
    edit(ann, EDIT_CLOSE, 1, 0);
    AWAIT(parlour, seat(bob, 1)->kind == SEAT_CLOSED);
    for (int round = 0; round < 2; round++) {
        client_set_ready(ann, true);
        client_set_ready(bob, true);
        AWAIT(parlour, client_view(ann) && client_view(bob) && client_view(eye));
        parlour_move_builder(parlour, bob);
        client_resign(round ? ann : bob);
        AWAIT(parlour, client_can_return_to_lobby(ann) && client_can_return_to_lobby(bob));
        assert_int_equal(client_result(bob)->winner, round ? 2 : 0);
        assert_int_equal(client_player(bob), 1);
        client_return_to_lobby(ann);
        client_return_to_lobby(bob);
        assert_true(client_phase(bob) == CLIENT_LOBBY && !client_view(bob) && !client_result(bob));
        assert_true(client_player(bob) == 2 && !seat(bob, 2)->ready && client_is_host(ann));
    }
    // Whoever stays on a result holds nobody up, and keeps that result.
    assert_true(venue.matches == 2 && client_result(eye)->winner == 0);
    venue_close(&venue);
}

typedef struct Tally {
    uint32_t lines, dropped;
} Tally;

static void tally_line(void *user, LogLevel level, const char *line) {
    (void)level;
    Tally *tally = user;
    tally->lines++;
    tally->dropped += strncmp(line, "and ", 4) == 0 ? (uint32_t)strtoul(line + 4, NULL, 10) : 1;
}

TEST(a_crowd_of_strangers_is_counted_in_few_lines_of_the_log) {
    Tally tally = {0};
    Log log = {LOG_INFO, tally_line, &tally};
    Venue venue;
    Parlour *parlour =
        venue_open_as(&venue, (ServerDef){.options = &(MatchOptions){0}, .people = 2, .log = &log});
    Wire wires[2 * NETWORK_MAX_STRANGERS];
    for (size_t i = 0; i < COUNT_OF(wires); i++) {
        wires[i] = wire_make();
        gate_adopt(venue.gate, &wires[i].base);
        wire_deliver(&wires[i], (Bytes){(const uint8_t *)"GET /", 5});
    }
    AWAIT(parlour, tally.dropped == COUNT_OF(wires));
    assert_in_range(tally.lines, 2, 30);
    venue_close(&venue);
}

TEST(a_ban_on_an_address_is_never_taken_for_one_on_a_name) {
    Scratch scratch = scratch_create();
    Bans *bans = bans_open(scratch_path(&scratch, "bans.txt"), NULL, NULL);
    Venue venue;
    Parlour *parlour = venue_open_as(
        &venue, (ServerDef){.options = &(MatchOptions){0}, .people = 2, .bans = bans});
    parlour_join(parlour, "198.51.100.7", false, NULL);
    const char *cases[][2] = {{"192.0.2.0/24", "192.0.2.200"},
                              {"203.0.113.7:5555", "203.0.113.7"},
                              {"198.51.100.7", "198.51.100.7"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        AddressRange banned;
        assert_true(server_ban(venue.server, cases[i][0], NULL) &&
                    address_range_parse(cases[i][1], &banned));
        assert_true(bans_match(bans, &(Suspect){.address = &banned.address}));
        assert_false(bans_match(bans, &(Suspect){.name = cases[i][0]}));
    }
    assert_false(server_ban(venue.server, "192.0.2.0/33", NULL));
    venue_close(&venue);
    bans_close(bans);
    scratch_destroy(&scratch);
}

TEST(a_file_that_goes_bad_does_not_stop_the_next_match) {
    Scratch scratch = scratch_create();
    const char *ai = scratch_write(&scratch, "mine.lua", "return { think = function() end }");
    MatchOptions options = {.ai = ai, .limited = true, .until = 5};
    Venue venue;
    Parlour *parlour =
        venue_open_as(&venue, (ServerDef){.options = &options, .people = 1, .repeats = true});
    scratch_write(&scratch, "mine.lua", "return {");
    Client *ann = join_ready(parlour, "ann");
    for (uint32_t match = 1; match <= 2; match++) {
        AWAIT(parlour, client_result(ann));
        assert_true(venue.matches == match && !venue.finished && !*venue.result.players[1].error);
        client_return_to_lobby(ann);
        AWAIT(parlour, client_phase(ann) == CLIENT_LOBBY);
        client_set_ready(ann, match == 1);
    }
    venue_close(&venue);
    scratch_destroy(&scratch);
}

TEST(a_match_waits_for_a_second_team) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 1, "balanced");
    Client *ann = parlour_join(parlour, "ann", false, NULL);
    edit(ann, EDIT_TEAM, 1, 0);
    client_set_ready(ann, true);
    assert_notice(parlour, ann, "one team");
    assert_false(server_game(venue.server)->started);
    edit(ann, EDIT_TEAM, 1, 1);
    client_set_ready(ann, true);
    AWAIT(parlour, client_view(ann));
    venue_close(&venue);
}

TEST(a_bigger_map_brings_open_seats_only_for_an_owner) {
    for (int owned = 0; owned < 2; owned++) {
        Venue venue;
        Parlour *parlour =
            venue_open_as(&venue, (ServerDef){.options = &(MatchOptions){0}, .people = 2});
        Client *ann = owned ? venue_join_as_owner(&venue, "ann") : join_ready(parlour, "ann");
        AWAIT(parlour, client_catalogue(ann)->map_count > 0);
        edit(ann, EDIT_MAP, 0, listed_map(ann, "crossroads"));
        AWAIT(parlour, client_lobby(ann)->seat_count == 4);
        assert_int_equal(seat(ann, 2)->kind, owned ? SEAT_OPEN : SEAT_CLOSED);
        assert_int_equal(seat(ann, 3)->kind, seat(ann, 2)->kind);
        venue_close(&venue);
    }
}

TEST(the_host_shapes_a_random_map_and_everybody_plays_on_it) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 3, NULL);
    Client *ann = join_ready(parlour, "ann"), *bob = join_ready(parlour, "bob");
    client_edit_lobby(ann, (LobbyEdit){EDIT_MAP_SEED, 0, 5});
    assert_notice(parlour, ann, "not a random map");
    edit(ann, EDIT_MAP, 0, listed_map(ann, "random"));
    client_edit_lobby(ann, (LobbyEdit){EDIT_MAP_SEED, 0, UINT32_MAX});
    edit(ann, EDIT_MAP_SIZE, 0, MAP_SMALL);
    edit(ann, EDIT_MAP_STYLE, 0, MAP_ISLANDS);
    AWAIT(parlour, strcmp(client_map(bob)->name, "random:4294967295:4:small:islands") == 0);
    client_edit_lobby(bob, (LobbyEdit){EDIT_MAP_SEED, 0, 5});
    assert_notice(parlour, bob, "only the host");
    edit(ann, EDIT_MAP_PLAYERS, 0, 2);
    AWAIT(parlour, client_lobby(ann)->seat_count == 2 && client_lobby(bob)->seat_count == 2);
    client_set_ready(ann, true);
    client_set_ready(bob, true);
    AWAIT(parlour, client_view(bob));
    assert_string_equal(client_map(bob)->name, "random:4294967295:2:small:islands");
    venue_close(&venue);
}

TEST(a_map_given_as_a_file_can_be_chosen_again) {
    enum {
        SIDE = 128
    };
    char text[64 + SIDE * (SIDE + 1)] = "";
    char *row =
        text + snprintf(text, sizeof text, "type octile\nheight %d\nwidth %d\nmap\n", SIDE, SIDE);
    for (int y = 0; y < SIDE; y++, row += SIDE + 1) {
        memset(row, '.', SIDE);
        row[SIDE] = '\n';
    }
    Scratch scratch = scratch_create();
    MatchOptions options = {.map = scratch_write(&scratch, "my_field.map", text)};
    Venue venue;
    Parlour *parlour = venue_open_as(&venue, (ServerDef){.options = &options, .people = 2});
    Client *ann = join_ready(parlour, "ann");
    AWAIT(parlour, client_catalogue(ann)->map_count > 0);
    static const char *const NAMES[] = {"duel", "my_field"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        edit(ann, EDIT_MAP, 0, listed_map(ann, NAMES[i]));
        AWAIT(parlour, strcmp(client_map(ann)->name, NAMES[i]) == 0);
    }
    venue_close(&venue);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_lobby_settles_reaches_the_match),
        cmocka_unit_test(the_server_says_what_it_will_not_do),
        cmocka_unit_test(no_run_of_edits_spoils_the_lobby),
        cmocka_unit_test(the_next_player_hosts_and_an_empty_lobby_starts_afresh),
        cmocka_unit_test(a_bot_gets_ready_again_after_a_change),
        cmocka_unit_test(a_guest_hosts_ban_lasts_while_the_lobby_does),
        cmocka_unit_test(the_host_decides_who_may_watch),
        cmocka_unit_test(only_what_is_lacking_is_downloaded),
        cmocka_unit_test(a_download_that_is_not_what_was_offered_is_refused),
        cmocka_unit_test(a_client_that_never_loads_is_timed_out),
        cmocka_unit_test(the_same_people_play_again_as_they_were_seated),
        cmocka_unit_test(a_crowd_of_strangers_is_counted_in_few_lines_of_the_log),
        cmocka_unit_test(a_ban_on_an_address_is_never_taken_for_one_on_a_name),
        cmocka_unit_test(a_file_that_goes_bad_does_not_stop_the_next_match),
        cmocka_unit_test(a_match_waits_for_a_second_team),
        cmocka_unit_test(a_bigger_map_brings_open_seats_only_for_an_owner),
        cmocka_unit_test(the_host_shapes_a_random_map_and_everybody_plays_on_it),
        cmocka_unit_test(a_map_given_as_a_file_can_be_chosen_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
