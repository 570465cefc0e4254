// A scenario's timers, triggers, regions, reinforcements and words.
#include "server/scenario/scenario.h"
#include "shared/base/text.h"
#include "shared/content/rules_load.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// `note` adds a word to a log, and `expect` ends the match if the log is as given.
#define PRELUDE                                                                                \
    "local log = {} local function note(...) table.insert(log, table.concat({...}, ':')) end " \
    "local function expect(game, words) local all = table.concat(log, ' ') "                   \
    "assert(all == words, all) game.finish() end "                                             \
    "return { map = 'flat', players = { { team = 1, money = 900 }, { team = 1 }, { team = 2 } }, "

typedef struct Run {
    bool finished;
    Error error;
    Bulletin bulletins[3];
} Run;

static void step_through(Scenario *scenario, const Rules *rules, Run *run) {
    Map *map = map_create("flat", 256, 256);
    array_push(&map->regions,
               (MapRegion){"yard", {100 * METRE, 50 * METRE}, {10 * METRE, 10 * METRE}, false});
    WorldDef def = {
        .rules = rules, .map = map, .lineup = scenario_setup(scenario)->lineup, .empty = true};
    World *world = world_create(&def, NULL);
    bool ok = scenario_start(scenario, world, &def, 1, &run->error);
    while (ok && !world_is_over(world) && world_tick(world) < 120 * TICKS_PER_SECOND) {
        world_step(world);
        ok = scenario_step(scenario, &run->error);
    }
    run->finished = ok && world_is_over(world);
    for (PlayerId player = 0; player < def.lineup.player_count; player++) {
        run->bulletins[player] = *scenario_bulletin(scenario, player);
    }
    world_destroy(world);
    map_destroy(map);
}

static Run play(const char *fields) {
    Run run = {0};
    Scratch scratch = scratch_create();
    Content *content = content_create(NULL, 0, NULL);
    ScriptShelf *shelf = script_shelf_create(content, NULL);
    Rules *rules = rules_load(content, NULL);
    char *text = text_format(PRELUDE "%s }", fields);
    Scenario *scenario =
        scenario_load(shelf, scratch_write(&scratch, "test.lua", text), 1, &run.error);
    if (scenario) {
        step_through(scenario, rules, &run);
    }
    scenario_destroy(scenario);
    free(text);
    rules_destroy(rules);
    script_shelf_destroy(shelf);
    content_destroy(content);
    scratch_destroy(&scratch);
    return run;
}

static Run assert_finishes(const char *fields) {
    Run run = play(fields);
    assert_that(run.finished, "%s", run.error.message);
    return run;
}

TEST(timers_come_in_order_and_can_cancel_each_other) {
    assert_finishes("on_start = function(game, memory)\n"
                    "  memory.beat = game.every(1, 'beat', 7)\n"
                    "  game.after(2.5, 'halt')\n"
                    "  memory.never = game.after(2.5, 'beat')\n"
                    "end,\n"
                    "beat = function(game, _, value) note(game.time(), value) end,\n"
                    "halt = function(game, memory)\n"
                    "  game.cancel(memory.beat) game.cancel(memory.never) game.cancel(999)\n"
                    "  game.after(0, 'beat', -1) game.after(3, 'last')\n"
                    "end,\n"
                    "last = function(game) expect(game, '1:7 2:7 2.55:-1') end");
}

TEST(entering_is_told_once_for_each_visit) {
    assert_finishes(
        "on_start = function(game, memory)\n"
        "  memory.scout = game.spawn{ player = 2, type = 'scout', x = 60, y = 50 }\n"
        "  game.spawn{ player = 3, type = 'builder', region = 'yard' }\n"
        "  game.add_region('well', { x = 130, y = 54, radius = 8 })\n"
        "  for _, x in ipairs{ 130, 60, 130 } do\n"
        "    game.order(memory.scout, 'move', { x = x, y = 54, queue = true })\n"
        "  end\n"
        "  game.when('entered', { region = 'yard', team = 1 }, 'yard')\n"
        "  game.when('entered', { region = 'well', unit = memory.scout, once = true }, 'well')\n"
        "end,\n"
        "yard = function(_, _, unit) note(unit.type) assert(math.abs(unit.x - 100) <= 10) end,\n"
        "well = function(game) note('well', #game.units{ region = 'well' }) end,\n"
        "on_second = function(game, memory)\n"
        "  if game.unit(memory.scout).idle then expect(game, 'scout well:1 scout scout') end\n"
        "end");
}

TEST(what_is_built_and_destroyed_is_told) {
    assert_finishes(
        "on_start = function(game)\n"
        "  local builder = game.spawn{ player = 1, type = 'builder', x = 90, y = 50 }\n"
        "  game.lock(1) game.unlock(1, { 'relay' })\n"
        "  note(select(2, game.order(builder, 'build', { type = 'wall', x = 80, y = 50 })))\n"
        "  assert(game.order(builder, 'build', { type = 'relay', x = 96, y = 50 }))\n"
        "  game.when('built', { player = 1, region = 'yard' }, 'built')\n"
        "  game.when('built', { player = 2 }, 'built')\n"
        "  game.when('destroyed', { structure = true }, 'lost')\n"
        "end,\n"
        "built = function(game, _, unit) note(unit.type, unit.x) game.destroy(game.units()) end,\n"
        "lost = function(game, _, unit)\n"
        "  note('lost', unit.type, tostring(game.unit(unit.id)))\n"
        "  expect(game, 'the scenario does not allow that relay:96.0 lost:relay:nil')\n"
        "end");
}

TEST(reinforcements_come_in_a_block_and_set_off) {
    assert_finishes(
        "on_start = function(game, memory)\n"
        "  memory.ids = game.reinforce{ player = 3, units = { tank = 20, scout = 5 },\n"
        "    region = 'yard', to = { x = 200, y = 200 } }\n"
        "  note(#memory.ids, #game.units{ region = 'yard', type = 'tank' })\n"
        "  note(#game.reinforce{ player = 1, units = { scout = 30 }, x = 0, y = 0 })\n"
        "  note(tostring(game.players[1].played), tostring(game.players[2].played), game.level)\n"
        "end,\n"
        "on_second = function(game)\n"
        "  if #game.units{ region = { x = 200, y = 200, radius = 20 } } == 25 then\n"
        "    expect(game, '25:20 30 true:false:normal')\n"
        "  end\n"
        "end");
}

TEST(a_scenario_can_ask_for_an_assassination) {
    assert_finishes(
        "objective = 'assassination', time_limit = 60,\n"
        "on_start = function(game, memory)\n"
        "  for player = 1, 3 do\n"
        "    game.reinforce{ player = player, units = { scout = 2 }, x = 9, y = 9 }\n"
        "  end\n"
        "  local subject = game.units{ player = 3 }[1]\n"
        "  game.set_subject(subject)\n"
        "  local objective = game.objective()\n"
        "  assert(objective.seconds_left == 60 and objective.subjects[1].id == subject)\n"
        "  game.destroy(subject)\n"
        "end,\n"
        "on_second = function() error('it should be over') end");
}

TEST(words_reach_only_those_meant) {
    Run run = assert_finishes(
        "on_start = function(game)\n"
        "  for n = 1, 5 do game.message('{n} to go', { player = 2, n = n, from = 'Zoë' }) end\n"
        "  game.camera('yard', { team = 1, span = 80 })\n"
        "  game.mark('a', 'yard', { player = 1 }) game.mark('b', { x = 5, y = 6 }, { team = 1 })\n"
        "  game.unmark('a')\n"
        "  game.set_objective('x', { text = 'Gone', team = 1 })\n"
        "  game.set_objective('y', { text = 'Hold', total = 3, seconds = 10, team = 1 })\n"
        "  game.set_objective('y', { done = 2, player = 1 })\n"
        "  game.remove_objective('x')\n"
        "  game.fail_objective('y', { player = 2 }) game.complete_objective('y')\n"
        "  game.finish()\n"
        "end");
    const Bulletin *first = &run.bulletins[0], *second = &run.bulletins[1];
    assert_true(first->dispatched == 0 && second->dispatched == 5);
    assert_int_equal(second->dispatches[4 % MAX_DISPATCHES].number, 5);
    assert_true(first->camera.point.x == 100 * METRE && second->camera.span == 80 * METRE);
    assert_true(first->marker_count == 1 && first->markers[0].point.y == 6 * METRE);
    assert_true(first->goal_count == 1 && first->goals[0].done == 2 && second->goals[0].done == 0);
    assert_string_equal(first->goals[0].text, "Hold");
    assert_int_equal(first->goals[0].deadline, 10 * TICKS_PER_SECOND);
    assert_true(first->goals[0].outcome == OUTCOME_WON && second->goals[0].outcome == OUTCOME_LOST);
    assert_int_equal(run.bulletins[2].edition, 0);
}

TEST(bad_calls_name_their_fault) {
    static const char *const CASES[][2] = {
        {"game.after(1, 'nothing')", "game.after: the scenario has no function \"nothing\""},
        {"game.after(1, print)", "game.after: the handler's name must be a string"},
        {"game.every(0/0, 'on_start')", "game.every: seconds must be a number from 0"},
        {"for _ = 1, 2000 do game.after(9, 'on_start') end", "at most 1024 timers"},
        {"game.when('left', {}, 'on_start')", "the event must be"},
        {"game.when('entered', {}, 'on_start')", "needs a region"},
        {"game.units{ region = 'yrad' }", "no region \"yrad\"; did you mean \"yard\""},
        {"game.add_region('yard', { x = 1, y = 1 })", "already"},
        {"for i = 1, 300 do game.add_region('r' .. i, 'yard') end", "at most 256 regions"},
        {"game.camera{ x = -1, y = 0 }", "off the map"},
        {"game.mark('a', { x = 1, y = 1, radius = -1 })", "radius must be from 0"},
        {"for i = 1, 17 do game.mark('m' .. i, 'yard') end", "at most 16 markers"},
        {"game.message(('é'):rep(200))", "at most 399 bytes"},
        {"game.message('a\\nb')", "one line"},
        {"game.message('a', { team = 3 })", "nobody is on team 3"},
        {"game.set_objective('a', {})", "needs a text"},
        {"for i = 1, 9 do game.set_objective('o' .. i, { text = 'a' }) end", "at most 8"},
        {"game.complete_objective('a')", "there is no objective \"a\""},
        {"game.reinforce{ player = 1, units = { 'tank' }, region = 'yard' }", "must be a string"},
        {"game.reinforce{ player = 1, units = { wall = 1 }, region = 'yard' }", "a structure"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *fields = text_format("on_start = function(game)\n%s end", CASES[i][0]);
        Run run = play(fields);
        assert_contains(run.error.message, "test.lua:2: ");
        assert_contains(run.error.message, CASES[i][1]);
        free(fields);
    }
    assert_contains(play("title = ('a'):rep(48)").error.message, "title must be one line");
    assert_contains(play("briefing = '\\1'").error.message, "briefing must be lines");
    assert_contains(play("people = 4").error.message, "people must be a whole number from 1 to 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_come_in_order_and_can_cancel_each_other),
        cmocka_unit_test(entering_is_told_once_for_each_visit),
        cmocka_unit_test(what_is_built_and_destroyed_is_told),
        cmocka_unit_test(reinforcements_come_in_a_block_and_set_off),
        cmocka_unit_test(a_scenario_can_ask_for_an_assassination),
        cmocka_unit_test(words_reach_only_those_meant),
        cmocka_unit_test(bad_calls_name_their_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
