// Reflexes, shipped and modded, through salient-tool.
#include "shared/base/text.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define DRONE                                                                                   \
    "<rules><unit name='drone' cost='1' build_time='1' hit_points='300' radius='1' sight='30' " \
    "speed='6' acceleration='9' turn_rate='200' weapon='autocannon'><reflex name='first'/>"     \
    "<reflex name='second'/></unit></rules>"

typedef struct Mod {
    const char *first, *second; // the drone's two scripts; NULL leaves one out
} Mod;

static const char *write_mod(Scratch *scratch, Mod mod) {
    scratch_write(scratch, "mod/rules/drone.xml", DRONE);
    scratch_write(scratch, "mod/reflexes/first.lua", mod.first);
    if (mod.second) {
        scratch_write(scratch, "mod/reflexes/second.lua", mod.second);
    }
    return scratch_path(scratch, "mod");
}

static const char *write_field(Scratch *scratch) {
    enum {
        SIDE = 200
    };
    ByteArray text = {0};
    const char *header = "type octile\nheight 200\nwidth 200\nmap\n";
    array_append(&text, (const uint8_t *)header, strlen(header));
    for (int i = 1; i <= SIDE * (SIDE + 1); i++) {
        array_push(&text, i % (SIDE + 1) ? '.' : '\n');
    }
    array_push(&text, '\0');
    const char *path = scratch_write(scratch, "field.map", (const char *)text.items);
    array_free(&text);
    return path;
}

// Runs `start`, and `end` after that many seconds. In both, `put` spawns and `m` is the memory.
static Process play(Mod mod, const char *start, int seconds, const char *end) {
    Scratch scratch = scratch_create();
    write_field(&scratch);
    char *script = text_format(
        "local game local function put(player, type, x, y) "
        "return game.spawn{ player = player, type = type, x = x, y = y } end "
        "return { map = 'field.map', players = { { team = 1, money = 5000 }, { team = 2 } }, "
        "on_start = function(g, m) game = g %s end, "
        "on_second = function(_, m) if game.time() == %d then %s game.finish() end end }",
        start, seconds, end);
    mod = mod.first ? mod : (Mod){"return {}", "return {}"};
    Process tool =
        process_start(ARGUMENTS(TOOL, "match", "--seed", "1", "--mod", write_mod(&scratch, mod),
                                "--scenario", scratch_write(&scratch, "scene.lua", script)));
    assert_that(process_finish(&tool, 120) == 0, "%s", process_errors(&tool));
    free(script);
    scratch_destroy(&scratch);
    return tool;
}

static void assert_prints(Mod mod, const char *start, int seconds, const char *end,
                          const char *expected) {
    Process tool = play(mod, start, seconds, end);
    assert_contains(process_output(&tool), expected);
    process_free(&tool);
}

#define DUEL                                                            \
    "m.a = put(1, 'missile', 120, 100) m.b = put(2, 'riot', 150, 100) " \
    "game.order(m.b, 'attack', { target = m.a }) "
#define DUEL_OUTCOME "local a = game.unit(m.a) print('went', a and a.x < 114)"

TEST(a_missile_carrier_backs_away_while_it_reloads_unless_told_otherwise) {
    assert_prints((Mod){0}, DUEL, 12, DUEL_OUTCOME, "went\ttrue");
    assert_prints((Mod){0}, DUEL "game.order(m.a, 'stance', { value = 'hold' })", 4, DUEL_OUTCOME,
                  "went\tfalse");
    assert_prints((Mod){0}, DUEL "game.order(m.a, 'reflex', { type = 'missile', value = false })",
                  4, DUEL_OUTCOME, "went\tfalse");
}

TEST(a_builder_runs_for_territory_and_then_goes_back_to_work) {
    const char *start =
        "put(1, 'headquarters', 60, 160) m.a = put(1, 'builder', 100, 100) "
        "game.order(m.a, 'build', { type = 'radar', x = 140, y = 100 }) "
        "m.b = put(2, 'raider', 108, 90) game.order(m.b, 'stance', { value = 'hold' }) "
        "game.order(m.b, 'attack', { target = m.a }) game.order(m.b, 'self_destruct', { queue = "
        "false })";
    assert_prints((Mod){0}, start, 7,
                  "local a = game.unit(m.a) print('ran', a.y > 115 and a.x < 90)", "ran\ttrue");
    assert_prints((Mod){0}, start, 45,
                  "print('built', game.unit(game.units{ type = 'radar' }[1]).finished)",
                  "built\ttrue");
}

TEST(a_script_hears_each_stimulus_once_with_only_what_its_team_sees) {
    Mod mod = {
        "local function say(what) return function(_, memory, unit, enemy) "
        "if not memory[what] then memory[what] = true print(what, unit.type, enemy and enemy.type "
        "or enemy and 'unseen') end end end "
        "return { on_idle = say 'idle', on_enemy_seen = say 'seen', on_attacked = say 'hit', "
        "on_fired = say 'fired', on_badly_hurt = say 'hurt' }",
        "return {}"};
    Process tool = play(mod,
                        "m.a = put(1, 'drone', 50, 100) put(2, 'missile', 92, 100) put(2, 'relay', "
                        "50, 113) game.order(m.a, 'stance', { value = 'hold' })",
                        6, "");
    static const char *const lines[] = {"seen\tdrone\trelay", "fired\tdrone\trelay",
                                        "hit\tdrone\tunseen", "hurt\tdrone\tunseen"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_contains(process_output(&tool), lines[i]);
    }
    process_free(&tool);
}

TEST(a_player_chooses_among_a_types_reflexes_for_their_own_units_alone) {
    Mod mod = {"return { on_idle = function(_, _, unit) print('first', unit.player) end }",
               "return { on_idle = function(_, _, unit) print('second', unit.player) end }"};
    Process tool = play(mod,
                        "m.a = put(1, 'drone', 20, 20) put(2, 'drone', 180, 180) game.order(m.a, "
                        "'reflex', { type = 'drone', value = 'second' })",
                        5, "");
    const char *output = process_output(&tool);
    assert_contains(output, "second\t1");
    assert_contains(output, "first\t2");
    assert_true(!strstr(output, "first\t1") && !strstr(strstr(output, "first\t2") + 1, "first"));
    process_free(&tool);
}

TEST(a_script_that_fails_or_hangs_is_reported_and_the_match_goes_on) {
    static const char *const scripts[] = {
        "return {\n on_idle = function(game) game.dodge() end }",
        "return {\n on_idle = function() while true do end end }"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        Process tool =
            play((Mod){scripts[i], "return {}"}, "put(1, 'drone', 20, 20)", 5, "print('went on')");
        assert_contains(process_errors(&tool), "first.lua:2:");
        assert_contains(strstr(process_output(&tool), "went on"), "first.lua:2:");
        process_free(&tool);
    }
}

// Each call takes some 900,000 steps. The drones fall idle over ten ticks.
TEST(one_players_reflexes_have_so_many_steps_in_a_tick_and_use_up_nobody_elses) {
    Mod mod = {"return { on_idle = function(_, memory, unit) for _ = 1, 900000 do end "
               "memory.n = (memory.n or 0) + 1 print('answer', unit.player, memory.n) end }",
               "return {}"};
    Process tool = play(mod,
                        "for i = 0, 199 do put(1, 'drone', 9 + i % 20 * 3, 9 + i // 20 * 3) end "
                        "for i = 1, 10 do put(2, 'drone', 140 + 3 * i, 180) end",
                        5, "");
    assert_contains(process_errors(&tool), "first.lua: the reflexes of player 1 have passed");
    assert_contains(process_output(&tool), "answer\t1\t6\n");
    assert_null(strstr(process_output(&tool), "answer\t1\t61\n"));
    assert_contains(process_output(&tool), "answer\t2\t10\n");
    process_free(&tool);
}

TEST(a_missing_script_or_a_misspelt_hook_is_caught_at_load) {
    static const struct {
        Mod mod;
        const char *message;
    } cases[] = {
        {{"return {}", NULL}, ": there is no reflexes/second.lua"},
        {{"return {\n on_atacked = function() end }", "return {}"}, "first.lua:2: 'on_atacked'"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        Scratch scratch = scratch_create();
        const char *mod = write_mod(&scratch, cases[i / 2].mod);
        Process tool = i % 2 ? process_start(ARGUMENTS(TOOL, "check", mod))
                             : process_start(ARGUMENTS(TOOL, "match", "--ai", "balanced,balanced",
                                                       "--mod", mod));
        assert_int_equal(process_finish(&tool, 60), 1);
        assert_contains(process_errors(&tool), cases[i / 2].message);
        process_free(&tool);
        scratch_destroy(&scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missile_carrier_backs_away_while_it_reloads_unless_told_otherwise),
        cmocka_unit_test(a_builder_runs_for_territory_and_then_goes_back_to_work),
        cmocka_unit_test(a_script_hears_each_stimulus_once_with_only_what_its_team_sees),
        cmocka_unit_test(a_player_chooses_among_a_types_reflexes_for_their_own_units_alone),
        cmocka_unit_test(a_script_that_fails_or_hangs_is_reported_and_the_match_goes_on),
        cmocka_unit_test(one_players_reflexes_have_so_many_steps_in_a_tick_and_use_up_nobody_elses),
        cmocka_unit_test(a_missing_script_or_a_misspelt_hook_is_caught_at_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
