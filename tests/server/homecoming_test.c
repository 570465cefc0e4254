// Matches with people in them, saved on a server and taken up another day.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ai/remote/lender.h"
#include "server/save/folder.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "tests/server/venue.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"

// People keep their keys from one server to the next.
typedef struct Club {
    Scratch scratch;
    const char *save;
    Parlour keys;
    Venue venue;
    Parlour *parlour;
} Club;

static void open_club(Club *club) {
    *club = (Club){.scratch = scratch_create()};
    club->save = scratch_path(&club->scratch, "friday.save");
    parlour_open(&club->keys);
}

static void close_club(Club *club) {
    parlour_close(&club->keys);
    scratch_destroy(&club->scratch);
}

static Client *join_as(Club *club, ClientDef def) {
    def.identity = def.identity ? def.identity : parlour_identity(&club->keys, def.name);
    return parlour_join_as(club->parlour, def);
}

static Client *join(Club *club, const char *name) {
    return join_as(club, (ClientDef){.name = name});
}

static void save(Club *club) {
    Error error;
    assert_that(
        server_save(club->venue.server, (SaveOrder){.path = text_duplicate(club->save)}, &error),
        "%s", error.message);
    AWAIT(club->parlour, file_exists(club->save));
}

// Ann and Bob play against an AI, and save in a pause. Gives Bob's builder, which he has moved.
static Thing play_first_day(Club *club) {
    club->parlour = venue_open(&club->venue, 2, "balanced");
    Error error;
    assert_false(server_save(club->venue.server, (SaveOrder){0}, &error));
    Client *ann = join_as(club, (ClientDef){.name = "ann", .always_ready = true});
    Client *bob = join_as(club, (ClientDef){.name = "bob", .always_ready = true});
    AWAIT(club->parlour, client_view(ann) && client_view(bob));
    parlour_move_builder(club->parlour, bob);
    AWAIT(club->parlour, find_thing(bob, "builder", 1)->flags & THING_IDLE);
    Thing builder = *find_thing(bob, "builder", 1);
    client_set_pace(ann, (Pace){.paused = true});
    AWAIT(club->parlour, client_pace(bob).paused);
    save(club);
    venue_close(&club->venue);
    return builder;
}

static void resume(Club *club, Patience patience) {
    club->parlour =
        venue_open_as(&club->venue, (ServerDef){.options = &(MatchOptions){.load = club->save},
                                                .people = PEOPLE_AS_SAVED,
                                                .patience = patience});
}

static void assert_has_builder(Club *club, Client *client, Thing builder) {
    AWAIT(club->parlour, client_view(client));
    assert_int_equal(client_player(client), 1);
    const Thing *thing = view_thing(client_view(client), builder.id);
    assert_true(thing && vec2_within(thing->position, builder.position, METRE));
    assert_null(find_thing(client, "headquarters", 0));
    parlour_move_builder(club->parlour, client);
}

TEST(people_get_their_own_seats_back_in_any_order) {
    Club club;
    open_club(&club);
    Thing builder = play_first_day(&club);
    resume(&club, (Patience){0});
    ClientDef impostor = {.name = "bob", .identity = parlour_identity(&club.keys, "mal")};
    assert_refused(join_as(&club, impostor), REJECTION_NAME_TAKEN, "taken");
    Client *cy = join(&club, "cy");
    assert_int_equal(client_player(cy), 0);
    assert_string_equal(client_lobby(cy)->seats[1].kept, "bob");
    client_edit_lobby(cy, (LobbyEdit){EDIT_TEAM, 0, 1});
    assert_contains(parlour_await_chat(club.parlour, cy, CHAT_NOTICE).text, "the save settles");

    ClientDef renamed = {
        .name = "Robert", .identity = parlour_identity(&club.keys, "bob"), .always_ready = true};
    Client *bob = join_as(&club, renamed);
    Client *ann = join_as(&club, (ClientDef){.name = "ann", .always_ready = true});
    assert_int_equal(client_player(ann), 0);
    AWAIT(club.parlour, client_rejection(cy));
    assert_has_builder(&club, bob, builder);
    venue_close(&club.venue);
    close_club(&club);
}

TEST(a_newcomer_can_take_an_empty_seat) {
    Club club;
    open_club(&club);
    Thing builder = play_first_day(&club);
    resume(&club, (Patience){0});
    join_as(&club, (ClientDef){.name = "ann", .always_ready = true});
    assert_has_builder(&club, join_as(&club, (ClientDef){.name = "cy", .always_ready = true}),
                       builder);
    venue_close(&club.venue);
    close_club(&club);
}

static void assert_ai_plays_for_bob_until_he_comes(Club *club) {
    Client *eye = join_as(club, (ClientDef){.name = "eye", .observe = true});
    AWAIT(club->parlour, client_view(eye) && find_thing(eye, "extractor", 1));
    Client *bob = join(club, "bob");
    assert_that(!client_rejection(bob), "%s", client_error(bob));
    AWAIT(club->parlour, client_view(bob) && find_thing(bob, "extractor", 1));
    assert_int_equal(client_player(bob), 1);
    AWAIT(club->parlour, client_lobby(eye)->seats[1].kind == SEAT_PERSON);
    venue_close(&club->venue);
}

TEST(an_ai_takes_an_empty_seat_when_the_host_says_so_or_after_a_wait) {
    Club club;
    open_club(&club);
    play_first_day(&club);
    resume(&club, (Patience){0});
    Client *ann = join_as(&club, (ClientDef){.name = "ann", .always_ready = true});
    client_edit_lobby(ann, (LobbyEdit){EDIT_AI, 1, 0});
    assert_ai_plays_for_bob_until_he_comes(&club);

    resume(&club, (Patience){.deserted_ms = 100});
    join_as(&club, (ClientDef){.name = "ann", .always_ready = true});
    assert_ai_plays_for_bob_until_he_comes(&club);
    close_club(&club);
}

TEST(a_host_in_the_game_needs_no_key_for_their_seat) {
    Club club;
    open_club(&club);
    club.parlour = venue_open(&club.venue, 2, NULL);
    Client *ann = join_as(&club, (ClientDef){.name = "ann", .always_ready = true});
    Client *bob = venue_join_as_owner(&club.venue, "bob");
    client_set_ready(bob, true);
    AWAIT(club.parlour, client_view(ann) && client_view(bob));
    Thing builder = *find_thing(bob, "builder", 1);
    save(&club);
    venue_close(&club.venue);

    resume(&club, (Patience){0});
    bob = venue_join_as_owner(&club.venue, "Robert");
    join_as(&club, (ClientDef){.name = "ann", .always_ready = true});
    client_set_ready(bob, true);
    assert_has_builder(&club, bob, builder);
    venue_close(&club.venue);
    close_club(&club);
}

TEST(whoever_is_still_dialling_is_told_to_join_again) {
    Club club;
    open_club(&club);
    play_first_day(&club);
    resume(&club, (Patience){0});
    Puppet *puppet = puppet_connect(&club.venue, NULL);
    peer_send(puppet->peer,
              &(Message){.kind = MESSAGE_HELLO,
                         .hello = {.version = PROTOCOL_VERSION, .name = "bob", .resume = 1}});
    AWAIT(club.parlour, puppet->got[MESSAGE_REJECTION]);
    assert_int_equal(puppet->last[MESSAGE_REJECTION].rejection.cause, REJECTION_RESTARTED);
    puppet_destroy(puppet);
    venue_close(&club.venue);
    close_club(&club);
}

static int64_t await_count(Club *club, Client *client) {
    int64_t count = 0;
    ChatLine line = parlour_await_chat(club->parlour, client, CHAT_SAID_TO_TEAM);
    assert_that(text_to_integer(line.text, &count), "it said \"%s\"", line.text);
    return count;
}

// Gives the first count that the AI tells her of. It is saved once it has told her two more.
static int64_t lend_and_save(Club *club, const MatchOptions *options, const Content *content) {
    club->parlour = venue_open_as(
        &club->venue, (ServerDef){.options = options, .people = 1, .speed = SPEED_NORMAL});
    ClientDef def = {.loop = &club->parlour->loop, .name = "ann", .always_ready = true};
    Lender *lender = lender_create(&(LenderDef){.content = content, .willing = true}, &def);
    Client *ann = join_as(club, def);
    int64_t first = await_count(club, ann);
    assert_int_equal(await_count(club, ann), first + 1);
    assert_int_equal(await_count(club, ann), first + 2);
    assert_true(client_lobby(ann)->seats[1].hosted);
    remove(club->save);
    save(club);
    lender_destroy(lender);
    venue_close(&club->venue);
    return first;
}

TEST(an_ai_on_a_players_machine_keeps_its_memory_and_goes_back_there) {
    Club club;
    open_club(&club);
    scratch_write(&club.scratch, "mod/ai/counter.lua",
                  "return { think = function(game, memory)\n"
                  "  memory.count = (memory.count or 0) + 1\n"
                  "  game.say(tostring(memory.count))\n"
                  "end }");
    const char *mod = scratch_path(&club.scratch, "mod");
    Content *content = content_create(&mod, 1, NULL);
    MatchOptions options = {.map = "crossroads",
                            .ai = "counter,balanced",
                            .team_count = 3,
                            .teams = {0, 0, 1},
                            .mod_count = 1,
                            .mods = {mod}};
    assert_int_equal(lend_and_save(&club, &options, content), 1);
    assert_true(lend_and_save(&club, &(MatchOptions){.load = club.save}, content) >= 3);
    content_destroy(content);
    close_club(&club);
}

// 0 if there is none.
static Tick autosaved_tick(const char *folder, uint32_t age) {
    char *path = save_find_autosave(folder, age);
    SaveHeader header = {0};
    Error error;
    assert_that(!path || save_read_header(path, &header, &error), "%s", error.message);
    free(path);
    return header.tick;
}

static Client *join_server(Club *club, const char *address) {
    club->parlour = &club->keys;
    Client *ann = join_as(
        club,
        (ClientDef){.name = "ann", .address = address, .always_ready = true, .reconnect_ms = 1});
    AWAIT(club->parlour, client_view(ann));
    return ann;
}

// The server lingers until she has hung up.
static void see_out(Club *club, Client *ann, Process *server, int code) {
    parlour_leave(club->parlour, ann);
    AWAIT(club->parlour, (process_poll(server), server->pipes[0] < 0));
    assert_exits(server, code);
}

TEST(a_dedicated_server_saves_when_it_is_stopped_and_resumes_when_it_is_killed) {
    Club club;
    open_club(&club);
    const char *folder = scratch_path(&club.scratch, "saves");
    char address[ADDRESS_TEXT_SIZE];
#define KEEPER \
    LOCAL_SERVER, "--ai", "balanced", "--speed", "10", "--saves", folder, "--resume", "--autosave"
    Process server = start_server(ARGUMENTS(KEEPER, "0"), address);
    Client *ann = join_server(&club, address);
    parlour_move_builder(club.parlour, ann);
    kill(server.id, SIGTERM);
    AWAIT(club.parlour, client_result(ann));
    Tick stopped = client_result(ann)->ticks;
    see_out(&club, ann, &server, 0);
    process_free(&server);
    assert_int_equal(autosaved_tick(folder, 0), stopped);

    server = start_server(ARGUMENTS("sh", "-c", "ulimit -f 8 && exec \"$@\"", "sh", KEEPER, "60"),
                          address);
    ann = join_server(&club, address);
    parlour_move_builder(club.parlour, ann);
    kill(server.id, SIGTERM);
    see_out(&club, ann, &server, 1);
    const char *complaint = strstr(process_errors(&server), "the match is not saved");
    assert_true(complaint && !strstr(complaint + 1, "the match is not saved")); // none at the start
    process_free(&server);
    assert_int_equal(autosaved_tick(folder, 0), stopped);

    // It saves all the time, so that a kill is likely to come in the middle of one.
    for (int kills = 0; kills < 3; kills++) {
        server = start_server(ARGUMENTS(KEEPER, "0.001"), address);
        ann = join_server(&club, address);
        assert_true(view_tick(client_view(ann)) >= stopped);
        AWAIT(club.parlour,
              autosaved_tick(folder, AUTOSAVE_COUNT - 1) > stopped + TICKS_PER_SECOND);
        kill(server.id, SIGKILL);
        assert_exits(&server, 128 + SIGKILL);
        assert_contains(process_errors(&server), "resuming from");
        assert_null(strstr(process_errors(&server), "warning"));
        process_free(&server);
        parlour_leave(club.parlour, ann);
        stopped = autosaved_tick(folder, 0);
    }

    char *newest = save_find_autosave(folder, 0), *older = save_find_autosave(folder, 1);
    assert_true(file_write(newest, "junk", 4, NULL));
    server = start_server(ARGUMENTS(KEEPER, "0", "--until", "0", "--once"), address);
    ann = join_server(&club, address);
    AWAIT(club.parlour, client_result(ann));
    see_out(&club, ann, &server, 0);
    assert_contains(process_errors(&server), "it is not a Salient save");
    assert_contains(process_errors(&server), older);
    assert_null(save_find_autosave(folder, 0));
    assert_true(file_exists(scratch_path(&club.scratch, "saves/last match.save")));
    process_free(&server);
    free(newest);
    free(older);
    close_club(&club);
}

TEST(the_console_saves_under_a_name) {
    Scratch scratch = scratch_create();
    const char *pipe = scratch_path(&scratch, "keyboard");
    const char *autosave = scratch_path(&scratch, "_auto-1.save");
    assert_int_equal(mkfifo(pipe, 0600), 0);
    int keyboard = open(pipe, O_RDWR | O_CLOEXEC);
    char address[ADDRESS_TEXT_SIZE];
    Process server =
        start_server(ARGUMENTS("sh", "-c", "exec \"$@\" < \"$0\"", pipe, LOCAL_SERVER, "--players",
                               "0", "--ai", "balanced,balanced", "--saves", scratch.folder),
                     address);
    while (!file_exists(autosave) && server.pipes[0] >= 0) {
        process_poll(&server);
    }
    assert_true(dprintf(keyboard, "save Пятница вечером\nquit\n") > 0);
    assert_exits(&server, 0);
    SaveHeader header;
    assert_true(save_verify(scratch_path(&scratch, "Пятница вечером.save"), &header, NULL));
    assert_string_equal(header.title, "Пятница вечером");
    close(keyboard);
    process_free(&server);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(people_get_their_own_seats_back_in_any_order),
        cmocka_unit_test(a_newcomer_can_take_an_empty_seat),
        cmocka_unit_test(an_ai_takes_an_empty_seat_when_the_host_says_so_or_after_a_wait),
        cmocka_unit_test(a_host_in_the_game_needs_no_key_for_their_seat),
        cmocka_unit_test(whoever_is_still_dialling_is_told_to_join_again),
        cmocka_unit_test(an_ai_on_a_players_machine_keeps_its_memory_and_goes_back_there),
        cmocka_unit_test(a_dedicated_server_saves_when_it_is_stopped_and_resumes_when_it_is_killed),
        cmocka_unit_test(the_console_saves_under_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
