#include "shared/sim/director.h"
#include "tests/ai/arena.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

TEST(a_state_rebuilt_from_memory_after_every_think_plays_the_same_match) {
    uint64_t hashes[2];
    for (int forgetful = 0; forgetful < 2; forgetful++) {
        Arena *arena =
            arena_create(&(ArenaDef){"duel", {"rusher:hard", "balanced:hard"}, .seed = 1});
        // With armies from the start, a short match uses every part of the library.
        for (int i = 0; i < 48; i++) {
            Vec2 start = arena->map->starts.items[i % 3 == 0];
            arena_spawn(arena, i % 3 == 0, i % 4 ? "tank" : "raider", fixed_to_metres(start.x) + 9,
                        fixed_to_metres(start.y) + 9);
        }
        arena->forgetful = forgetful;
        arena_play(arena, 100);
        assert_no_script_failed(arena);
        assert_true(world_score(arena->world, 1).lost > 5);
        hashes[forgetful] = world_hash(arena->world);
        arena_destroy(arena);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(it_expands_and_spends_its_money) {
    Arena *arena = arena_create(&(ArenaDef){"duel", {"balanced:hard", ""}, .seed = 2});
    arena_play(arena, 240);
    assert_no_script_failed(arena);
    assert_true(arena_count(arena, 0, "extractor") >= 9);
    assert_true(arena_count(arena, 0, "factory") >= 2);
    assert_true(arena_count(arena, 0, "turret") >= 1);
    assert_true(world_score(arena->world, 0).built >= 45);
    assert_true(director_money(arena->world, 0) < 700);
    arena_destroy(arena);
}

TEST(it_uses_a_mods_unit) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "mod/rules/lancer.xml",
                  "<rules><unit name='lancer' title='Lancer' description='New.' cost='120' "
                  "build_time='7' hit_points='400' radius='1' sight='40' speed='5' "
                  "acceleration='10' turn_rate='240' weapon='cannon'/>"
                  "<structure name='factory' title='Factory' description='New.' cost='400' "
                  "build_time='20' hit_points='2600' footprint='8' sight='30'>"
                  "<builds type='tank'/><builds type='lancer'/></structure></rules>");
    Arena *arena = arena_create(
        &(ArenaDef){"duel", {"balanced:hard", ""}, .mod = scratch_path(&scratch, "mod")});
    arena_play(arena, 150);
    assert_no_script_failed(arena);
    assert_true(arena_count(arena, 0, "lancer") >= 1);
    arena_destroy(arena);
    scratch_destroy(&scratch);
}

TEST(it_chooses_its_reflexes) {
    Scratch scratch = scratch_create();
    const char *script = scratch_write(&scratch, "tidy.lua",
                                       "return require('commander').personality{ reflexes = { "
                                       "builder = 'scavenge', missile = false, jeep = 'honk' } }");
    Arena *arena = arena_create(&(ArenaDef){"duel", {script, ""}, .seed = 1});
    arena_play_ticks(arena, 1);
    const CommandList *commands = &arena->seats[0].commands;
    Order first = command_list_at(commands, 0).order;
    Order second = command_list_at(commands, 1).order;
    assert_true(first.kind == ORDER_REFLEX && second.kind == ORDER_REFLEX);
    assert_string_equal(rules_type(arena->rules, first.type)->reflexes.items[first.value - 1].name,
                        "scavenge");
    assert_true(second.type == rules_find_type(arena->rules, "missile") && second.value == 0);
    arena_destroy(arena);
    scratch_destroy(&scratch);
}

// As when it takes over a seat that is under attack.
TEST(mail_that_waits_for_its_first_decision_is_heard_after_the_start) {
    Scratch scratch = scratch_create();
    const char *script = scratch_write(
        &scratch, "late.lua",
        "local script = require('commander').personality{} local think = script.think "
        "function script.think(game, memory) local first = not memory.traits "
        "for _, topic in ipairs{ 'intrusion', 'shelled', 'attacked', 'ally_attacked', 'ping', "
        "'structure_lost', 'no_money', 'outmatched' } do "
        "require('machine').post(memory, topic, { x = 40, y = 40, type = 'relay', player = 1 }) "
        "end "
        "think(game, memory) assert(not first or #memory.alarms == 1) end return script");
    Arena *arena = arena_create(&(ArenaDef){"duel", {script, ""}, .seed = 1});
    arena_play_ticks(arena, 1);
    assert_no_script_failed(arena);
    arena_destroy(arena);
    scratch_destroy(&scratch);
}

TEST(it_breaks_through_a_wall) {
    Arena *arena = arena_create(&(ArenaDef){"duel", {"balanced", ""}, .seed = 5, .empty = true});
    Vec2 ours = arena->map->starts.items[0];
    for (int i = 0; i < 8; i++) {
        arena_spawn(arena, 0, "tank", fixed_to_metres(ours.x), fixed_to_metres(ours.y));
    }
    // The base is in a corner of the map, and these shut it off out of range.
    double x = fixed_to_metres(arena->map->starts.items[1].x);
    double y = fixed_to_metres(arena->map->starts.items[1].y);
    ThingId base = arena_spawn(arena, 1, "headquarters", x, y);
    for (int step = -36; step < 36; step += 2) {
        arena_spawn(arena, 1, "wall", x + step, y - 36);
        arena_spawn(arena, 1, "wall", x - 36, y + step + 2);
    }
    arena_play(arena, 300);
    assert_no_script_failed(arena);
    assert_false(director_thing(arena->world, base, &(Thing){0}));
    assert_true(arena_count(arena, 1, "wall") < 72);
    arena_destroy(arena);
}

TEST(it_hunts_down_the_last_enemies) {
    Arena *arena = arena_create(&(ArenaDef){"duel", {"balanced", ""}, .seed = 4, .empty = true});
    const Map *map = arena->map;
    for (int i = 0; i < 12; i++) {
        arena_spawn(arena, 0, "raider", fixed_to_metres(map->starts.items[0].x),
                    fixed_to_metres(map->starts.items[0].y));
    }
    for (uint32_t i = 0; i < map->deposits.count; i += 5) {
        arena_spawn(arena, 1, i % 2 ? "extractor" : "scout",
                    fixed_to_metres(map->deposits.items[i].x),
                    fixed_to_metres(map->deposits.items[i].y));
    }
    director_set_objective(arena->world, (Objective){OBJECTIVE_CONQUEST, 0});
    arena->forgetful = true;
    arena_play(arena, 600);
    assert_no_script_failed(arena);
    assert_int_equal(world_winner(arena->world), 0);
    arena_destroy(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_rebuilt_from_memory_after_every_think_plays_the_same_match),
        cmocka_unit_test(it_expands_and_spends_its_money),
        cmocka_unit_test(it_uses_a_mods_unit),
        cmocka_unit_test(it_chooses_its_reflexes),
        cmocka_unit_test(mail_that_waits_for_its_first_decision_is_heard_after_the_start),
        cmocka_unit_test(it_breaks_through_a_wall),
        cmocka_unit_test(it_hunts_down_the_last_enemies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
