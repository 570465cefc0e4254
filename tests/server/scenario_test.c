#include "server/scenario/check.h"
#include "server/scenario/scenario.h"
#include "shared/base/text.h"
#include "shared/content/rules_load.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define TWO_PLAYERS "map = 'flat', players = { { team = 1, money = 5000 }, { team = 2 } }, "

typedef struct Ending {
    bool ok, over;
    Error error;
    TeamId winner;
    Tick tick;
    uint64_t hash;
} Ending;

static void run(Scenario *scenario, const Rules *rules, uint64_t seed, Ending *ending) {
    Map *map = map_create("flat", 1024, 1024);
    WorldDef def = {.rules = rules,
                    .map = map,
                    .lineup = scenario_setup(scenario)->lineup,
                    .seed = seed,
                    .empty = true};
    World *world = world_create(&def, NULL);
    ending->ok = scenario_start(scenario, world, &def, 1, &ending->error);
    while (ending->ok && !world_is_over(world) && world_tick(world) < 120 * TICKS_PER_SECOND) {
        world_step(world);
        ending->ok = scenario_step(scenario, &ending->error);
    }
    ending->over = world_is_over(world);
    ending->winner = world_winner(world);
    ending->tick = world_tick(world);
    ending->hash = world_hash(world);
    world_destroy(world);
    map_destroy(map);
}

// Plays the scenario with these fields on open ground, for up to two minutes.
static Ending play(const char *fields, uint64_t seed) {
    Ending ending = {0};
    Scratch scratch = scratch_create();
    Content *content = content_create(NULL, 0, NULL);
    ScriptShelf *shelf = script_shelf_create(content, NULL);
    Rules *rules = rules_load(content, NULL);
    char *text = text_format("return { %s }", fields);
    Scenario *scenario =
        scenario_load(shelf, scratch_write(&scratch, "test.lua", text), seed, &ending.error);
    if (scenario) {
        run(scenario, rules, seed, &ending);
    }
    scenario_destroy(scenario);
    free(text);
    rules_destroy(rules);
    script_shelf_destroy(shelf);
    content_destroy(content);
    scratch_destroy(&scratch);
    return ending;
}

static Ending assert_finishes(const char *fields) {
    Ending ending = play(fields, 1);
    assert_that(ending.ok, "%s", ending.error.message);
    assert_true(ending.over);
    return ending;
}

static void assert_fails(const char *fields, const char *message) {
    Ending ending = play(fields, 1);
    assert_that(!ending.ok, "did not fail: %s", fields);
    assert_contains(ending.error.message, message);
}

static void assert_call_fails(const char *call, const char *message) {
    char *fields = text_format(TWO_PLAYERS "on_start = function(game)\n%s end", call);
    char *expected = text_format("test.lua:2: %s", message);
    assert_fails(fields, expected);
    free(expected);
    free(fields);
}

TEST(a_tank_goes_there_and_back) {
    Ending ending = assert_finishes(
        TWO_PLAYERS "on_start = function(game, memory)\n"
                    "  assert(#game.units() == 0 and game.time() == 0)\n"
                    "  memory.id = game.spawn{ player = 1, type = 'tank', x = 10, y = 10.5 }\n"
                    "  local tank = game.unit(memory.id)\n"
                    "  assert(tank.id == memory.id and tank.type == 'tank' and tank.player == 1)\n"
                    "  assert(tank.x == 10 and tank.y == 10.5 and tank.idle and tank.finished)\n"
                    "  assert(tank.hp == game.types.tank.hp and game.types.tank.speed == 5)\n"
                    "  assert(game.order({ memory.id }, 'move', { x = 90, y = 10 }))\n"
                    "  game.order({ memory.id }, 'attack_move', { x = 10, y = 10, queue = true })\n"
                    "end,\n"
                    "on_second = function(game, memory)\n"
                    "  memory.seconds = (memory.seconds or 0) + 1\n"
                    "  assert(tostring(game.time()) == tostring(memory.seconds))\n"
                    "  if game.unit(memory.id).idle then game.finish() end\n"
                    "end");
    assert_in_range(ending.tick / TICKS_PER_SECOND, 31, 38);
    assert_int_equal(ending.winner, TEAM_NONE);
}

TEST(things_are_found_by_player_and_type) {
    Ending ending = assert_finishes(
        TWO_PLAYERS
        "on_start = function(game)\n"
        "  local base = game.spawn{ player = 1, type = 'headquarters', x = 20, y = 20 }\n"
        "  local near = game.spawn{ player = 1, type = 'scout', x = 67, y = 20 }\n"
        "  local far = game.spawn{ player = 1, type = 'scout', x = 116, y = 20 }\n"
        "  local other = game.spawn{ player = 2, type = 'scout', x = 40, y = 40 }\n"
        "  local function is(ids, ...) assert(table.concat(ids, ' ') ==\n"
        "    table.concat({ ... }, ' ')) end\n"
        "  is(game.units{}, base, near, far, other)\n"
        "  is(game.units{ type = 'scout' }, near, far, other)\n"
        "  is(game.units{ player = 1, type = 'scout' }, near, far)\n"
        "  assert(game.supplied(near) and not game.supplied(far))\n"
        "  assert(not game.supplied(other) and not game.supplied(-1))\n"
        "  assert(game.unit(0) == nil and game.unit(base + (1 << 32)) == nil)\n"
        "  assert(game.money(1) == 5000 and game.money(2) == 0)\n"
        "  game.set_money(2, 7) assert(game.money(2) == 7)\n"
        "  game.finish(2) game.finish(1)\n"
        "end");
    assert_int_equal(ending.winner, 1);
}

TEST(it_builds_produces_and_destroys) {
    assert_finishes(
        TWO_PLAYERS
        "on_start = function(game, memory)\n"
        "  memory.builder = game.spawn{ player = 1, type = 'builder', x = 20, y = 20 }\n"
        "  local ok, why = game.order({ memory.builder }, 'produce', { type = 'tank' })\n"
        "  assert(ok == false and why == 'none of these can do that')\n"
        "  assert(game.order({}, 'stop') == false)\n"
        "  assert(game.order(memory.builder, 'build', { type = 'factory', x = 40, y = 20 }))\n"
        "end,\n"
        "on_second = function(game, memory)\n"
        "  local factory = game.units{ type = 'factory' }\n"
        "  if not memory.ordered and factory[1] and game.unit(factory[1]).finished then\n"
        "    memory.ordered = game.order(factory, 'produce', { type = 'tank', count = 2 })\n"
        "    game.order({ memory.builder }, 'self_destruct')\n"
        "  elseif #game.units{ type = 'tank' } == 2 then\n"
        "    assert(game.unit(memory.builder) == nil) game.finish()\n"
        "  end\n"
        "end");
}

#define UNEVEN_FIGHT                                                             \
    "on_start = function(game) for i = 1, 5 do\n"                                \
    "  game.spawn{ player = i == 1 and 1 or 2, type = 'tank',\n"                 \
    "              x = 10 + 20 * math.random(), y = 10 + 20 * math.random() }\n" \
    "end end"

TEST(there_is_no_objective_unless_it_asks) {
    Ending ending = play(TWO_PLAYERS UNEVEN_FIGHT, 1);
    assert_true(ending.ok && !ending.over);
    assert_int_equal(assert_finishes(TWO_PLAYERS "objective = 'conquest'," UNEVEN_FIGHT).winner, 1);
}

TEST(it_repeats_exactly) {
    assert_int_equal(play(TWO_PLAYERS UNEVEN_FIGHT, 5).hash,
                     play(TWO_PLAYERS UNEVEN_FIGHT, 5).hash);
    assert_int_not_equal(play(TWO_PLAYERS UNEVEN_FIGHT, 5).hash,
                         play(TWO_PLAYERS UNEVEN_FIGHT, 6).hash);
}

// Two points are joined when some circle through them holds no other point: when the centres that
// the points on the left allow, along the bisector, overlap those that the points on the right do.
TEST(neighbours_are_those_of_brute_force) {
    assert_finishes(
        TWO_PLAYERS
        "on_start = function(game)\n"
        "  local function place() return 20 + 200 * math.random() end\n"
        "  for i = 1, 40 do\n"
        "    local type = i % 8 == 0 and 'wall' or 'scout'\n"
        "    local id = game.spawn{ player = i % 2 + 1, type = type, x = place(), y = place() }\n"
        "    game.order({ id }, 'move', { x = place(), y = place() })\n"
        "  end\n"
        "end,\n"
        "on_second = function(game)\n"
        "  local points = {}\n"
        "  for i, id in ipairs(game.units()) do points[i] = game.unit(id) end\n"
        "  local function joined(a, b)\n"
        "    local low, high = -math.huge, math.huge\n"
        "    for _, c in ipairs(points) do\n"
        "      local side = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)\n"
        "      local dot = (c.x - a.x) * (c.x - b.x) + (c.y - a.y) * (c.y - b.y)\n"
        "      if side > 0 then high = math.min(high, dot / side)\n"
        "      elseif side < 0 then low = math.max(low, dot / side) end\n"
        "    end\n"
        "    return a ~= b and low < high\n"
        "  end\n"
        "  for _, a in ipairs(points) do\n"
        "    local expected = {}\n"
        "    for _, b in ipairs(points) do expected[#expected + 1] = joined(a, b) and b.id or nil "
        "end\n"
        "    assert(#expected >= 2)\n"
        "    assert(table.concat(expected, ' ') == table.concat(game.neighbours(a.id), ' '))\n"
        "  end\n"
        "  if game.time() == 8 then game.finish() end\n"
        "end");
}

TEST(the_limits_leave_room_for_a_full_match) {
    assert_finishes("map = 'flat', players = { {} }, on_start = function(game, memory)\n"
                    "  for i = 0, 99999 do\n"
                    "    local x, y = 10 + i % 320 * 3, 10 + i // 320 * 3\n"
                    "    local id = game.spawn{ player = 1, type = 'tank', x = x, y = y }\n"
                    "    assert(game.order({ id }, 'move', { x = x + 20, y = y }))\n"
                    "  end\n"
                    "  for i, id in ipairs(game.units()) do memory[i] = game.unit(id) end\n"
                    "  assert(#memory == 100000) game.finish()\n"
                    "end");
}

TEST(a_bad_argument_names_the_call_and_the_line) {
    assert_call_fails("game.spawn{ player = 3, type = 'tank', x = 1, y = 1 }",
                      "game.spawn: player must be a whole number from 1 to 2, not 3");
    assert_call_fails("game.spawn{ player = 1, type = 'tnak', x = 1, y = 1 }",
                      "game.spawn: there is no type \"tnak\"; did you mean \"tank\"?");
    assert_call_fails("game.spawn{ player = 1, type = 'tank', x = 1 }",
                      "game.spawn: y must be a number, not nil");
    assert_call_fails("game.spawn{ player = 1, type = 'tank', x = 0 / 0, y = 1 }",
                      "game.spawn: x must be a number");
    assert_call_fails("game.spawn{ player = 1, type = 'tank', x = 1e300, y = 1 }", "game.spawn: ");
    assert_call_fails("game.order(nil, 'stop')", "game.order: the first argument must be a list");
    assert_call_fails("game.order({ 'x' }, 'stop')", "game.order: an id must be an integer");
    assert_call_fails("game.order({}, 'attack')", "game.order: target must be an integer, not nil");
    assert_call_fails("game.order({}, 'produce', { type = 'tank', count = 0 })",
                      "game.order: count must be a whole number from 1 to");
    assert_call_fails("game.unit()", "game.unit: an id must be an integer, not nil");
    assert_call_fails("game.money()",
                      "game.money: player must be a whole number from 1 to 2, not nil");
    assert_call_fails("game.finish(3)", "game.finish: nobody is on team 3");
}

TEST(a_bad_table_is_refused_at_load) {
    assert_fails("players = { {} }", "must have a 'map'");
    assert_fails("map = 'flat', players = {}", "must have 'players'");
    assert_fails("map = 'flat', players = { {}, { team = 0 } }", "players[2].team must be");
    assert_fails("map = 'flat', players = { { money = 'lots' } }", "players[1].money must be");
    assert_fails(TWO_PLAYERS "objective = 'peace'", "'objective' must be");
    assert_fails(TWO_PLAYERS "on_seconds = print", "'on_seconds' is never called");
}

TEST(a_map_file_is_beside_the_script_and_either_kind_can_be_checked) {
    Scratch scratch = scratch_create();
    Content *content = content_create(NULL, 0, NULL);
    ScriptShelf *shelf = script_shelf_create(content, NULL);
    const char *path =
        scratch_write(&scratch, "in/here.lua", "return { map = 'pass.map', players = { {} } }");
    Scenario *scenario = scenario_load(shelf, path, 1, NULL);
    assert_string_equal(scenario_setup(scenario)->map, scratch_path(&scratch, "in/pass.map"));
    scenario_destroy(scenario);

    Error error;
    assert_true(script_check(shelf, path, &(ScriptKind){0}, NULL));
    assert_true(
        script_check(shelf, TEST_SOURCE_DIR "/data/ai/balanced.lua", &(ScriptKind){0}, NULL));
    assert_false(script_check(shelf, scratch_write(&scratch, "a.lua", "return { map = 1 }"),
                              &(ScriptKind){0}, &error));
    assert_contains(error.message, "a.lua:1: a scenario must have a 'map'");
    assert_false(script_check(shelf, scratch_write(&scratch, "b.lua", "return {}"),
                              &(ScriptKind){0}, &error));
    assert_contains(error.message, "b.lua:1: a personality must have");
    script_shelf_destroy(shelf);
    content_destroy(content);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tank_goes_there_and_back),
        cmocka_unit_test(things_are_found_by_player_and_type),
        cmocka_unit_test(it_builds_produces_and_destroys),
        cmocka_unit_test(there_is_no_objective_unless_it_asks),
        cmocka_unit_test(it_repeats_exactly),
        cmocka_unit_test(neighbours_are_those_of_brute_force),
        cmocka_unit_test(the_limits_leave_room_for_a_full_match),
        cmocka_unit_test(a_bad_argument_names_the_call_and_the_line),
        cmocka_unit_test(a_bad_table_is_refused_at_load),
        cmocka_unit_test(a_map_file_is_beside_the_script_and_either_kind_can_be_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
