// Objectives and scenarios over real sockets.
#include "tests/server/venue.h"
#include "tests/support/scratch.h"

static const char SCRIPT[] =
    "return { title = 'Together', briefing = 'One.\\nTwo.', map = 'crossroads', people = 2,\n"
    "  players = { { team = 1 }, { team = 1 }, { team = 2, name = 'Foe', ai = 'foe.lua' } },\n"
    "  on_start = function(game, memory)\n"
    "    local at = game.map.starts[3]\n"
    "    memory.foe = game.spawn{ player = 3, type = 'scout', x = at.x, y = at.y }\n"
    "    game.set_objective('wait', { text = 'Wait for the foe' })\n"
    "    game.message('For the second', { player = 2 })\n"
    "    game.when('destroyed', { unit = memory.foe }, 'gone')\n"
    "  end,\n"
    "  gone = function(game) game.complete_objective('wait') end }";

static const char FOE[] =
    "return { think = function(game, memory)\n"
    "  memory.told = memory.told or game.order(game.units{ side = 'own' }, 'self_destruct') end }";

TEST(each_is_told_their_part_and_again_on_coming_back) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "foe.lua", FOE);
    MatchOptions options = {.scenario = scratch_write(&scratch, "together.lua", SCRIPT)};
    Venue venue;
    Parlour *parlour = venue_open_as(&venue, (ServerDef){.options = &options, .people = 2});
    Client *ann = join_ready(parlour, "ann");
    assert_string_equal(client_story(ann)->briefing, "One.\nTwo.");
    assert_string_equal(client_lobby(ann)->seats[2].name, "Foe");
    Client *bob = join_ready(parlour, "bob");
    AWAIT(parlour, client_bulletin(ann)->goals[0].outcome == OUTCOME_WON &&
                       client_bulletin(bob)->goals[0].outcome == OUTCOME_WON);
    assert_int_equal(client_bulletin(ann)->dispatched, 0);
    assert_string_equal(client_bulletin(bob)->dispatches[0].text, "For the second");

    Client *again = parlour_join(parlour, "bob", false, NULL);
    AWAIT(parlour, client_view(again));
    assert_string_equal(client_story(again)->title, "Together");
    assert_string_equal(client_bulletin(again)->goals[0].text, "Wait for the foe");
    assert_int_equal(client_bulletin(again)->goals[0].outcome, OUTCOME_WON);
    venue_close(&venue);
    scratch_destroy(&scratch);
}

TEST(the_host_chooses_the_objective_and_its_time) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *ann = parlour_join(parlour, "ann", false, NULL);
    client_edit_lobby(ann, (LobbyEdit){EDIT_OBJECTIVE, 0, OBJECTIVE_HOLD_OUT});
    AWAIT(parlour, client_lobby(ann)->objective.limit == HOLD_OUT_MINUTES * TICKS_PER_MINUTE);
    client_edit_lobby(ann, (LobbyEdit){EDIT_TIME_LIMIT, 0, 40});
    AWAIT(parlour, client_lobby(ann)->objective.limit == 40 * TICKS_PER_MINUTE);
    Client *bob = join_ready(parlour, "bob");
    client_set_ready(ann, true);
    AWAIT(parlour, client_view(ann) && client_view(bob));
    const Standing *standing = view_standing(client_view(bob));
    assert_true(standing->objective.kind == OBJECTIVE_HOLD_OUT && !standing->accounts[0].subject);
    assert_int_equal(standing->objective.limit, 40 * TICKS_PER_MINUTE);
    assert_int_equal(view_standing(client_view(ann))->accounts[0].subject,
                     find_thing(ann, "headquarters", 0)->id);
    venue_close(&venue);
}

static void await_a_second(Parlour *parlour, Client *client) {
    Tick until = view_tick(client_view(client)) + TICKS_PER_SECOND;
    AWAIT(parlour, view_tick(client_view(client)) >= until);
}

TEST(the_fog_lifts_only_when_the_whole_team_is_out) {
    MatchOptions options = {.map = "crossroads", .team_count = 4, .teams = {0, 0, 1, 2}};
    Venue venue;
    Parlour *parlour = venue_open_as(&venue, (ServerDef){.options = &options, .people = 4});
    Client *ann = join_ready(parlour, "ann"), *bob = join_ready(parlour, "bob");
    Client *cat = join_ready(parlour, "cat"), *dan = join_ready(parlour, "dan");
    AWAIT(parlour, client_view(ann) && client_view(bob) && client_view(cat) && client_view(dan));
    client_resign(ann);
    AWAIT(parlour, view_standing(client_view(ann))->accounts[0].defeated);
    await_a_second(parlour, ann);
    assert_true(find_thing(ann, "headquarters", 1) && !find_thing(ann, "headquarters", 2));

    client_resign(bob);
    AWAIT(parlour, find_thing(ann, "headquarters", 2) && find_thing(bob, "headquarters", 3) &&
                       view_standing(client_view(ann))->sees_all);
    assert_null(find_thing(cat, "headquarters", 3));

    // What they see must not reach those who play on.
    client_chat(ann, "behind you");
    assert_string_equal(parlour_await_chat(parlour, bob, CHAT_SAID_TO_TEAM).text, "behind you");
    client_chat(dan, "hello");
    assert_string_equal(parlour_await_chat(parlour, cat, CHAT_SAID).text, "hello");
    venue_close(&venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_told_their_part_and_again_on_coming_back),
        cmocka_unit_test(the_host_chooses_the_objective_and_its_time),
        cmocka_unit_test(the_fog_lifts_only_when_the_whole_team_is_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
