#include "shared/base/text.h"
#include "shared/sim/director.h"
#include "tests/ai/arena.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// 128 m square, with a wall down the middle that is open at the south, and a closed room of 6 m in
// the north-east corner.
static const char *write_map(Scratch *scratch) {
    ByteArray text = {0};
    const char header[] = "type octile\nheight 128\nwidth 128\nmap\n";
    array_append(&text, (const uint8_t *)header, sizeof header - 1);
    for (int y = 0; y < 128; y++) {
        for (int x = 0; x < 128; x++) {
            bool rock = (x == 64 && y < 100) || (x == 121 && y <= 6) || (x > 121 && y == 6);
            array_push(&text, rock ? '@' : '.');
        }
        array_push(&text, '\n');
    }
    array_push(&text, '\0');
    const char *path = scratch_write(scratch, "wall.map", (const char *)text.items);
    array_free(&text);
    return path;
}

// Seat 1 runs the script, with seat 2 as its ally and seat 3 as its enemy, in an empty world.
static Arena *arena_for(Scratch *scratch, const char *fields) {
    char *text = text_format("return { %s }", fields);
    ArenaDef def = {write_map(scratch),
                    {scratch_write(scratch, "bot.lua", text), "", ""},
                    {1, 1, 2},
                    .empty = true};
    free(text);
    return arena_create(&def);
}

// The script shows that it got to its end with error("done").
static void finish(Arena *arena, Scratch *scratch, uint32_t seconds) {
    arena_play(arena, seconds);
    const char *failure = personality_error(arena->seats[0].personality);
    assert_that(failure, "the script did not get to its end");
    assert_contains(failure, ": done\n");
    arena_destroy(arena);
    scratch_destroy(scratch);
}

static void assert_refused(ScriptShelf *shelf, const char *choice, const char *message) {
    Error error;
    PersonalityChoice chosen;
    assert_false(personality_choose(shelf, choice, &chosen, &error));
    assert_contains(error.message, message);
}

TEST(a_choice_is_a_name_a_level_or_a_file) {
    Scratch scratch = scratch_create();
    Content *content = content_create(NULL, 0, NULL);
    ScriptShelf *shelf = script_shelf_create(content, NULL);
    PersonalityChoice first;
    PersonalityChoice second;
    assert_true(personality_choose(shelf, "balanced", &first, NULL));
    assert_true(personality_choose(shelf, "balanced:easy", &second, NULL));
    assert_true(first.level == LEVEL_NORMAL && second.level == LEVEL_EASY);
    assert_ptr_equal(first.script, second.script);

    const char *path = scratch_write(&scratch, "a:b/my bot.lua",
                                     "\xEF\xBB\xBF#!/usr/bin/lua\r\nreturn { think = print }\r\n");
    assert_true(personality_choose(shelf, path, &first, NULL));
    assert_string_equal(first.script->name, "my bot");
    scratch_write(&scratch, "a:b/my bot.lua", "read only once");
    assert_true(personality_choose(shelf, path, &second, NULL));

    assert_refused(shelf, "balanced:brutal", "easy, normal or hard, not \"brutal\"");
    assert_refused(shelf, "nobody", "one of: balanced");
    assert_refused(shelf, "missing.lua", "missing.lua: cannot read");
    script_shelf_destroy(shelf);
    content_destroy(content);
    scratch_destroy(&scratch);
}

TEST(a_faulty_script_is_refused_at_load) {
    static const char *const cases[][2] = {
        {"return {}", ":1: a personality must have a function 'think'"},
        {"return { think = 3 }", ":1: 'think' must be a function"},
        {"return { think = print, traits = 1 }", ":1: 'traits' must be a table"},
        {"return { think = print,\non_atacked_by = function() end }",
         ":2: 'on_atacked_by' is never"},
        {"function think() end", ":1: a script must return a table"},
        {"\n\nreturn {{", ":3: unexpected symbol"},
        {"while true do end", ":1: ran for more than"},
    };
    Scratch scratch = scratch_create();
    Content *content = content_create(NULL, 0, NULL);
    ScriptShelf *shelf = script_shelf_create(content, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *name =
            text_format("a folder whose name is longer than Lua shows in a message/%zu.lua", i);
        const char *path = scratch_write(&scratch, name, cases[i][0]);
        char *message = text_format("%s%s", path, cases[i][1]);
        assert_refused(shelf, path, message);
        free(message);
        free(name);
    }
    script_shelf_destroy(shelf);
    content_destroy(content);
    scratch_destroy(&scratch);
}

TEST(it_knows_what_its_team_knows_and_no_more) {
    Scratch scratch = scratch_create();
    Arena *arena = arena_for(
        &scratch,
        "think = function(game) if game.time() < 1 then return end\n"
        "assert(not game.spawn and not game.finish and game.player == 1 and game.team == 1)\n"
        "assert(game.money() == 70 and game.money(2) == 0 and game.money(3) == nil)\n"
        "assert(#game.units() == 4 and #game.units{ side = 'team', structure = true } == 1)\n"
        "local enemies = game.units{ side = 'enemy' }\n"
        "assert(#enemies == 1 and game.unit(enemies[1]).type == 'scout')\n"
        "assert(game.nearest{ x = 120, y = 120, player = 3 } == enemies[1])\n"
        "assert(game.nearest{ x = 120, y = 120, radius = 30 } == nil)\n"
        "assert(game.worth{ side = 'ally' } == game.types.builder.cost)\n"
        "assert(#game.units{ x = 10, y = 10, radius = 2 } == 1)\n"
        "assert(#game.neighbours(enemies[1]) >= 2 and #game.neighbours(5) == 0)\n"
        "assert(game.sees{ x = 30, y = 30 } and not game.sees{ x = 120, y = 120 })\n"
        "assert(game.supplied(game.units{ side = 'ally' }[1]))\n"
        "assert(not game.supplied(game.units{ type = 'wall' }[1] or enemies[1]))\n"
        "assert(not game.supplied(game.units{ side = 'own', type = 'builder' }[1]))\n"
        "assert(select(2, game.order(enemies, 'stop')) == 'none of these is yours')\n"
        "error('done') end");
    director_set_money(arena->world, 0, 70);
    arena_spawn(arena, 0, "headquarters", 10, 10);
    arena_spawn(arena, 1, "builder", 50, 10);
    arena_spawn(arena, 0, "builder", 10, 110);
    arena_spawn(arena, 2, "scout", 30, 30);
    arena_spawn(arena, 2, "builder", 120, 120);
    finish(arena, &scratch, 2);
}

TEST(a_near_miss_of_a_name_is_warned_of_once_and_stops_nothing) {
    Scratch scratch = scratch_create();
    Arena *arena =
        arena_for(&scratch, "think = function(game)\n"
                            "assert(#game.units{ idel = false, id = 1, flying = 1, 7 } == 1)\n"
                            "game.order(game.units(), 'stop', { Queue = true })\n"
                            "if game.time() > 1 then error('done') end end");
    ByteArray printed = {0};
    personality_set_output(arena->seats[0].personality, NULL, &printed);
    arena_spawn(arena, 0, "builder", 10, 10);
    finish(arena, &scratch, 3);
    array_push(&printed, '\0');
    const char *first = (const char *)printed.items, *second = strchr(first, '\n') + 1;
    assert_contains(first,
                    "bot.lua:2: warning: game.units ignores \"idel\"; did you mean \"idle\"?\n");
    assert_contains(second,
                    "bot.lua:3: warning: game.order ignores \"Queue\"; did you mean \"queue\"?\n");
    assert_string_equal(strchr(second, '\n'), "\n");
    array_free(&printed);
}

TEST(it_can_ask_the_way_and_find_a_site) {
    Scratch scratch = scratch_create();
    Arena *arena = arena_for(
        &scratch,
        "think = function(game) local builder = game.unit(game.units()[1])\n"
        "local route, length = game.route('tank', { x = 60, y = 20 }, { x = 69, y = 20 })\n"
        "assert(length > 160 and length < 175 and route[#route].x == 69)\n"
        "assert(select(2, game.route('gunship', route[1], route[#route])) == 9)\n"
        "local outside = game.reach('tank', builder, { x = 125, y = 2 })\n"
        "assert(outside.x < 121 or outside.y > 7)\n"
        "assert(not game.can_build{ type = 'factory', x = 64, y = 50 })\n"
        "assert(not game.site{ type = 'factory', x = 125, y = 3, radius = 30 })\n"
        "local sites = {}\n"
        "for i = 1, 4 do\n"
        "  local site = game.site{ type = 'factory', x = 63, y = 50, lane = 5, radius = 60 }\n"
        "  assert(math.abs(site.x - 64.5) >= 9.5 or site.y >= 109)\n"
        "  for _, other in ipairs(sites) do\n"
        "    assert(math.max(math.abs(site.x - other.x), math.abs(site.y - other.y)) >= 13) end\n"
        "  site.type, site.queue, sites[i] = 'factory', true, site\n"
        "  assert(game.can_build(site) and game.order(builder.id, 'build', site))\n"
        "end error('done') end");
    arena_spawn(arena, 0, "builder", 20, 20);
    finish(arena, &scratch, 1);
}

TEST(it_hears_of_what_happens) {
    Scratch scratch = scratch_create();
    Arena *arena = arena_for(
        &scratch,
        "traits = { nerve = 1 },\n"
        "on_seen_enemy = function(_, memory, enemy) memory.seen = enemy.type end,\n"
        "on_attacked_by = function(game, memory, victim, attacker)\n"
        "  memory.hit = victim.player == 1 and game.unit(attacker).player == 3 end,\n"
        "on_ally_attacked = function(_, memory, victim) memory.ally = victim.player end,\n"
        "on_no_more_money = function(_, memory) memory.broke = true end,\n"
        "think = function(game, memory)\n"
        "  if game.time() == 0 then\n"
        "    game.order(game.units{ side = 'own' }, 'produce', { type = 'tank', count = 2 }) end\n"
        "  if game.time() < 8 then return end\n"
        "  assert(game.orders(game.units{ side = 'own' }[1])[1].count == 2)\n"
        "  assert(game.traits.nerve == 1 and game.level == 'normal' and memory.broke)\n"
        "  assert(memory.seen == 'tank' and memory.hit and memory.ally == 2) error('done') end");
    arena_spawn(arena, 0, "factory", 20, 20);
    arena_spawn(arena, 2, "tank", 35, 20);
    arena_spawn(arena, 1, "factory", 100, 100);
    arena_spawn(arena, 2, "tank", 115, 100);
    finish(arena, &scratch, 9);
}

TEST(it_knows_territory_and_supply) {
    Scratch scratch = scratch_create();
    Arena *arena = arena_for(
        &scratch,
        "on_intrusion = function(_, memory, enemy) memory.intruder = enemy end,\n"
        "think = function(game, memory) if game.time() < 3 then return end\n"
        "  assert(memory.intruder.type == 'scout' and game.in_territory(memory.intruder))\n"
        "  assert(game.in_territory(25, 25) and not game.in_territory(45, 45))\n"
        "  assert(game.territory_area() == 450 and game.territory_area(3) == 0)\n"
        "  local weak, cut = game.weak_points(), game.cut_off()\n"
        "  assert(#weak == 1 and weak[1].kind == 'node' and weak[1].x == 50)\n"
        "  assert(weak[1].extractors == 1 and weak[1].income == game.types.extractor.income * "
        "0.75)\n"
        "  assert(game.supplied(weak[1].id) and #game.weak_points(3) == 0)\n"
        "  assert(#cut == 1 and cut[1].gap == 60 and cut[1].from.x == 96)\n"
        "  assert(not game.supplied(cut[1].id) and select(3, game.income()) > 0)\n"
        "  local supplied, links = game.supplied_at(96, 50)\n"
        "  assert(supplied and links == 2 and not game.supplied_at(120, 110))\n"
        "  local border = game.border(10)\n"
        "  for _, p in ipairs(border) do\n"
        "    assert(game.in_territory(p.x - p.dx, p.y - p.dy) and p.supplied)\n"
        "    assert(not game.in_territory(p.x + p.dx, p.y + p.dy)) end\n"
        "  assert(#border == 10 and game.link_range == 48) error('done') end");
    arena_spawn(arena, 0, "headquarters", 20, 20);
    arena_spawn(arena, 0, "relay", 20, 50);
    arena_spawn(arena, 0, "relay", 50, 20);
    arena_spawn(arena, 0, "extractor", 96, 20);
    arena_spawn(arena, 0, "extractor", 96, 80);
    arena_spawn(arena, 2, "scout", 30, 30);
    finish(arena, &scratch, 4);
}

TEST(it_can_sum_up_forces_and_tell_them_from_wrecks_and_blips) {
    Scratch scratch = scratch_create();
    Arena *arena = arena_for(
        &scratch,
        "on_destroyed = function(_, memory, thing) memory.dead = thing.type end,\n"
        "think = function(game, memory) if game.time() < 8 then return end\n"
        "  local tanks, cost = game.units{ type = 'tank' }, game.types.tank.cost\n"
        "  assert(#tanks == 3 and memory.dead == 'scout' and #game.units{ side = 'enemy' } == 0)\n"
        "  local wreck, blip = game.wrecks()[1], game.blips()[1]\n"
        "  assert(wreck.type == 'scout' and wreck.money > 0 and game.unit(wreck.id).wreck)\n"
        "  assert(blip.player == 3 and not blip.type and #game.units{ among = blip.id } == 0)\n"
        "  assert(#game.wrecks{ x = 120, y = 120, radius = 20 } == 0)\n"
        "  assert(game.census{ type = { 'tank', 'flak' }, except = { tanks[1] } }.tank == 2)\n"
        "  assert(#game.units{ hits_air = true } == 1 and #game.units{ hurt = true } == 0)\n"
        "  local all = game.force{ armed = true }\n"
        "  assert(all.count == 4 and all.anti_ground == 3 * cost and all.flying == 0)\n"
        "  assert(all.anti_air == game.types.flak.cost and not game.force{ flies = true })\n"
        "  local forces = game.forces({ type = 'tank' }, 30)\n"
        "  assert(#forces == 2 and forces[1].worth + forces[2].worth == 3 * cost)\n"
        "  error('done') end");
    arena_spawn(arena, 0, "tank", 20, 20);
    arena_spawn(arena, 0, "tank", 24, 20);
    arena_spawn(arena, 0, "tank", 20, 100);
    arena_spawn(arena, 0, "flak", 20, 60);
    arena_spawn(arena, 0, "radar", 30, 60);
    arena_spawn(arena, 2, "scout", 30, 20);
    arena_spawn(arena, 2, "builder", 120, 60);
    finish(arena, &scratch, 9);
}

TEST(it_gives_settings_and_is_told_what_is_locked) {
    Scratch scratch = scratch_create();
    Arena *arena = arena_for(
        &scratch,
        "think = function(game) local tank = game.units{ type = 'tank' }[1]\n"
        "  if game.time() == 0 then\n"
        "    game.order(tank, 'stance', { value = 'hold' }) game.order(tank, 'hold_fire')\n"
        "    game.order(tank, 'patrol', { x = 20, y = 90 })\n"
        "    game.order(tank, 'attack_area', { x = 20, y = 50, radius = 9, queue = true })\n"
        "    return end\n"
        "  assert(game.unit(tank).stance == 'hold' and game.unit(tank).hold_fire)\n"
        "  assert(game.orders(tank)[1].kind == 'patrol')\n"
        "  assert(not pcall(game.order, tank, 'stance', { value = 'hodl' }))\n"
        "  assert(not pcall(game.order, {}, 'reflex', { type = 'tank', value = 'dance' }))\n"
        "  assert(game.unlocked('tank') and not game.unlocked('titan'))\n"
        "  local _, why = game.order(game.units{ type = 'factory' }, 'produce', { type = 'titan' "
        "})\n"
        "  assert(why:find('built first')) error('done') end");
    arena_spawn(arena, 0, "tank", 20, 20);
    arena_spawn(arena, 0, "factory", 40, 20);
    finish(arena, &scratch, 2);
}

TEST(a_failure_is_reported_and_play_goes_on) {
    Scratch scratch = scratch_create();
    Arena *arena =
        arena_for(&scratch, "think = function(game) local tank = game.units()\n"
                            "if game.time() < 2 then\n"
                            "  game.order(tank, 'self_destruct') game.order(tank, 'mvoe')\n"
                            "end game.order(tank, 'move', { x = 40, y = 20 }) end");
    ThingId id = arena_spawn(arena, 0, "tank", 20, 20);
    arena_play(arena, 10);
    const char *failure = personality_error(arena->seats[0].personality);
    assert_contains(failure, "bot.lua:3: game.order: there is no order \"mvoe\"");
    assert_contains(failure, "stack traceback");
    Thing tank;
    assert_true(director_thing(arena->world, id, &tank) && tank.position.x > 35 * METRE);
    arena_destroy(arena);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_choice_is_a_name_a_level_or_a_file),
        cmocka_unit_test(a_faulty_script_is_refused_at_load),
        cmocka_unit_test(it_knows_what_its_team_knows_and_no_more),
        cmocka_unit_test(a_near_miss_of_a_name_is_warned_of_once_and_stops_nothing),
        cmocka_unit_test(it_can_ask_the_way_and_find_a_site),
        cmocka_unit_test(it_hears_of_what_happens),
        cmocka_unit_test(it_knows_territory_and_supply),
        cmocka_unit_test(it_can_sum_up_forces_and_tell_them_from_wrecks_and_blips),
        cmocka_unit_test(it_gives_settings_and_is_told_what_is_locked),
        cmocka_unit_test(a_failure_is_reported_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
