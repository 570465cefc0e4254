// Whole matches on the shipped maps.
#include "shared/sim/director.h"
#include "shared/view/placement.h"
#include "tests/ai/arena.h"
#include "tests/support/test.h"

static TeamId winner_of(ArenaDef def) {
    Arena *arena = arena_create(&def);
    arena_play(arena, 3600);
    assert_no_script_failed(arena);
    TeamId winner = world_winner(arena->world);
    assert_that(winner != TEAM_NONE, "no winner on %s with seed %d", def.map, (int)def.seed);
    arena_destroy(arena);
    return winner;
}

TEST(a_higher_level_beats_a_lower) {
    assert_int_equal(winner_of((ArenaDef){"duel", {"rusher:easy", "turtle"}, .seed = 1}), 1);
    int hard_wins = 0;
    for (uint64_t seed = 1; seed <= 3 && hard_wins < 2; seed++) {
        hard_wins += winner_of((ArenaDef){"duel", {"balanced", "balanced:hard"}, .seed = seed});
    }
    assert_int_equal(hard_wins, 2);
}

TEST(easy_beats_an_idle_seat_and_loses_to_a_novice) {
    Arena *arena = arena_create(&(ArenaDef){"duel", {"turtle:easy", ""}, .seed = 1});
    arena_play(arena, 20 * 60);
    assert_int_equal(world_winner(arena->world), 0);
    arena_destroy(arena);

    const char *novice = TEST_SOURCE_DIR "/data/ai/sparring/novice.lua";
    assert_int_equal(winner_of((ArenaDef){"duel", {"expander:easy", novice}, .seed = 1}), 1);
}

TEST(an_assassination_is_played_to_a_winner) {
    winner_of((ArenaDef){"duel",
                         {"rusher:hard", "balanced"},
                         .seed = 1,
                         .objective = objective_make(OBJECTIVE_ASSASSINATION, 0)});
}

TEST(teams_play_to_a_winner) {
    winner_of((ArenaDef){"crossroads",
                         {"rusher:hard", "expander:hard", "turtle", "balanced:easy"},
                         {1, 1, 2, 2},
                         .seed = 1});
}

TEST(in_a_hold_out_it_stays_home_or_beats_the_clock) {
    Objective objective = objective_make(OBJECTIVE_HOLD_OUT, 6 * TICKS_PER_MINUTE);
    Arena *arena = arena_create(&(ArenaDef){"duel", {"rusher:hard", ""}, .objective = objective});
    arena_play(arena, 600);
    assert_int_equal(world_winner(arena->world), 0);
    assert_int_equal(world_score(arena->world, 1).lost, 0);
    assert_true(arena_count(arena, 0, "turret") >= 6);
    arena_destroy(arena);

    // Left to itself, it would not attack so soon.
    assert_int_equal(winner_of((ArenaDef){"duel", {"", "turtle"}, .objective = objective}), 1);
}

static void assert_factories_reach(Arena *arena, const char *unit, Vec2 goal) {
    View *view = arena->seats[0].def.view;
    const Rules *rules = arena->rules;
    Width width = ground_width_for(rules_type(rules, rules_find_type(rules, unit))->radius);
    uint32_t open = ground_region(view_ground(view), width, goal);
    for (uint32_t slot = 0; slot < view_slot_count(view); slot++) {
        const Thing *thing = view_slot(view, slot);
        const ThingType *type = thing ? rules_type(rules, thing->type) : NULL;
        if (type && !thing_is_trace(thing) && thing->player == 0 && type->builds.count > 0) {
            assert_that(ground_region(view_ground(view), width, thing->position) == open,
                        "a %s is walled in", type->name);
        }
    }
}

TEST(it_never_walls_itself_in) {
    static const char *const maps[] = {"duel", "random:3", "random:4:2:small:highlands"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        Objective objective = objective_make(OBJECTIVE_HOLD_OUT, 0);
        Arena *arena =
            arena_create(&(ArenaDef){maps[i], {"turtle:hard", ""}, .objective = objective});

        arena_play(arena, 360);
        assert_no_script_failed(arena);
        assert_true(arena_count(arena, 0, "wall") >= 8 && arena_count(arena, 0, "turret") >= 6);
        assert_factories_reach(arena, "tank", arena->map->starts.items[1]);
        arena_destroy(arena);
    }
}

TEST(balanced_makes_every_type) {
    Objective objective = objective_make(OBJECTIVE_HOLD_OUT, 0);
    Arena *arena = arena_create(&(ArenaDef){"duel", {"balanced:hard", ""}, .objective = objective});
    arena_play(arena, 120);
    // A glimpse of a stronger enemy, with aircraft, calls for flak and walls.
    Vec2 away = arena->map->starts.items[1];
    double x = fixed_to_metres(away.x) - 12;
    double y = fixed_to_metres(away.y) - 12;
    ThingId glimpse[40] = {arena_spawn(arena, 0, "radar", x, y)};
    for (size_t i = 1; i < COUNT_OF(glimpse); i++) {
        glimpse[i] = arena_spawn(arena, 1, i % 16 ? "tank" : "gunship", x, y);
    }
    arena_play(arena, 180);
    director_destroy(arena->world, glimpse, COUNT_OF(glimpse));
    arena_play(arena, 720);
    assert_no_script_failed(arena);
    for (uint32_t id = 0; id < arena->rules->types.count; id++) {
        const char *name = rules_type(arena->rules, (TypeId)id)->name;
        assert_that(arena_count(arena, 0, name) > 0, "it has no %s", name);
    }
    arena_destroy(arena);
}

// What an onlooker could count, with nobody in the way.
typedef struct Habits {
    uint32_t first_blow; // seconds
    uint32_t turrets, walls, relays;
} Habits;

static Habits watch(const char *ai) {
    Arena *arena = arena_create(&(ArenaDef){"duel", {ai, ""}, .seed = 1});
    ThingId base = arena_first(arena, 1, "headquarters");
    Thing whole;
    director_thing(arena->world, base, &whole);
    Habits habits = {.first_blow = UINT32_MAX};
    for (uint32_t seconds = 1; seconds <= 300; seconds++) {
        arena_play(arena, seconds);
        Thing now = {0};
        director_thing(arena->world, base, &now);
        if (now.hit_points < whole.hit_points) {
            habits.first_blow = MIN(habits.first_blow, seconds);
            director_set_hit_points(arena->world, base, whole.hit_points);
        }
    }
    habits.turrets = arena_count(arena, 0, "turret");
    habits.walls = arena_count(arena, 0, "wall");
    habits.relays = arena_count(arena, 0, "relay");
    arena_destroy(arena);
    return habits;
}

TEST(an_onlooker_can_tell_the_personalities_apart) {
    Habits rusher = watch("rusher:hard");
    Habits turtle = watch("turtle:hard");
    Habits expander = watch("expander:hard");
    Habits balanced = watch("balanced:hard");
    assert_true(rusher.first_blow < 130);
    assert_true(MIN(balanced.first_blow, expander.first_blow) > rusher.first_blow + 30);
    assert_true(turtle.first_blow > 300);
    assert_true(turtle.turrets >= 2 * MAX(balanced.turrets, expander.turrets));
    assert_true(turtle.walls >= 8 && balanced.walls + expander.walls + rusher.walls == 0);
    assert_true(expander.relays >= MAX(balanced.relays, turtle.relays) + 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_higher_level_beats_a_lower),
        cmocka_unit_test(easy_beats_an_idle_seat_and_loses_to_a_novice),
        cmocka_unit_test(an_assassination_is_played_to_a_winner),
        cmocka_unit_test(teams_play_to_a_winner),
        cmocka_unit_test(in_a_hold_out_it_stays_home_or_beats_the_clock),
        cmocka_unit_test(it_never_walls_itself_in),
        cmocka_unit_test(balanced_makes_every_type),
        cmocka_unit_test(an_onlooker_can_tell_the_personalities_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
