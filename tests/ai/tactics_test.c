// What the library does in set positions, on open ground.
#include "shared/sim/director.h"
#include "tests/ai/arena.h"
#include "tests/support/test.h"

enum {
    AI = 0,
    FOE = 1,
};

static Arena *open_ground(ArenaDef def) {
    def.empty = true;
    return arena_create(&def);
}

// So many metres from the AI's start toward the last player's, and so many to the side of that.
static Vec2 place(int ahead, int aside) {
    return (Vec2){(PLAIN_MARGIN + ahead) * METRE, (PLAIN_SIDE / 2 + aside) * METRE};
}

// Gives the last.
static ThingId put(Arena *arena, PlayerId player, int count, const char *type, Vec2 at) {
    ThingId id = 0;
    for (int i = 0; i < count; i++) {
        id = arena_spawn(arena, player, type, fixed_to_metres(at.x), fixed_to_metres(at.y));
    }
    return id;
}

static Arena *base_against_idle_foe(const char *ai) {
    Arena *arena = open_ground((ArenaDef){.seats = {ai, ""}});
    put(arena, AI, 1, "headquarters", place(0, 0));
    return arena;
}

static void order_all(Arena *arena, PlayerId player, const char *type, Order order) {
    ThingIdArray ids = {0};
    director_things(arena->world, player, rules_find_type(arena->rules, type), &ids);
    director_command(arena->world,
                     &(Command){order, .things = ids.items, .thing_count = ids.count});
    array_free(&ids);
}

static uint32_t count_near(const Arena *arena, PlayerId player, const char *type, Vec2 point,
                           int metres) {
    ThingIdArray ids = {0};
    director_things(arena->world, player, rules_find_type(arena->rules, type), &ids);
    uint32_t count = 0;
    for (uint32_t i = 0; i < ids.count; i++) {
        Thing thing;
        director_thing(arena->world, ids.items[i], &thing);
        count += vec2_within(thing.position, point, metres * METRE);
    }
    array_free(&ids);
    return count;
}

static bool stands(const Arena *arena, ThingId id) {
    return director_thing(arena->world, id, &(Thing){0});
}

static void play_on(Arena *arena, uint32_t seconds) {
    arena_play(arena, world_tick(arena->world) / TICKS_PER_SECOND + seconds);
    assert_no_script_failed(arena);
}

// Lets the AI see a place for a moment, so that it remembers the structures there.
static void reveal(Arena *arena, Vec2 at) {
    ThingId eye = put(arena, AI, 1, "scout", at);
    for (int tick = 0; tick < PERSONALITY_PERIOD; tick++) {
        world_step(arena->world);
    }
    director_destroy(arena->world, &eye, 1);
}

static uint32_t made_after_seeing(const char *seen, const char *counter) {
    Arena *arena = base_against_idle_foe("balanced:hard");
    put(arena, AI, 1, "factory", place(0, 20));
    put(arena, AI, 1, "factory", place(0, -20));
    director_set_money(arena->world, AI, 3000);
    if (seen) {
        put(arena, AI, 1, "radar", place(220, 12));
        put(arena, FOE, 30, seen, place(220, 0));
        order_all(arena, FOE, seen, (Order){ORDER_HOLD_FIRE, .value = true});
    }
    play_on(arena, 60);
    uint32_t made = arena_count(arena, AI, counter);
    arena_destroy(arena);
    return made;
}

TEST(it_builds_counters_to_what_it_saw) {
    static const char *const pairs[][2] = {
        {"raider", "riot"}, {"missile", "raider"}, {"gunship", "flak"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        uint32_t usual = made_after_seeing(NULL, pairs[i][1]);
        uint32_t answer = made_after_seeing(pairs[i][0], pairs[i][1]);
        assert_that(answer >= usual + 3, "%u of %s, against %u when it saw no %s", answer,
                    pairs[i][1], usual, pairs[i][0]);
    }
}

TEST(it_scouts_the_enemy_base) {
    Arena *arena = base_against_idle_foe("balanced:hard");
    put(arena, FOE, 1, "headquarters", arena->map->starts.items[FOE]);
    director_set_money(arena->world, AI, 500);
    play_on(arena, 100);
    uint32_t known = 0;
    const View *view = arena->seats[AI].def.view;
    for (uint32_t slot = 0; slot < view_slot_count(view); slot++) {
        known += view_slot(view, slot) && view_is_enemy(view, view_slot(view, slot));
    }
    assert_int_equal(known, 1);
    arena_destroy(arena);
}

typedef struct Chain {
    ThingId relay, extractor;
} Chain;

// From a headquarters, through one relay, to three extractors.
static Chain lay_chain(Arena *arena, PlayerId player, int from, int step) {
    Chain chain = {.relay = put(arena, player, 1, "relay", place(from + step, 0))};
    for (int aside = -12; aside <= 12; aside += 12) {
        chain.extractor = put(arena, player, 1, "extractor", place(from + 2 * step, aside));
    }
    return chain;
}

TEST(it_cuts_the_enemys_weak_point_first) {
    Arena *arena = base_against_idle_foe("balanced:hard");
    put(arena, FOE, 1, "headquarters", place(300, 0));
    Chain chain = lay_chain(arena, FOE, 300, -40);
    reveal(arena, place(260, 6));
    put(arena, AI, 4, "raider", place(20, 0));
    while (stands(arena, chain.relay) && world_tick(arena->world) < 90 * TICKS_PER_SECOND) {
        play_on(arena, 1);
    }
    assert_int_equal(arena_count(arena, FOE, "extractor"), 3);
    assert_false(director_supplied(arena->world, chain.extractor));
    arena_destroy(arena);
}

TEST(it_builds_a_second_way_round_its_own_weak_point) {
    Arena *arena = base_against_idle_foe("balanced:hard");
    Chain chain = lay_chain(arena, AI, 0, 40);
    put(arena, AI, 1, "builder", place(0, 10));
    director_set_money(arena->world, AI, 1000);
    play_on(arena, 60);
    arena_keep_only_structures(arena, AI);
    director_destroy(arena->world, &chain.relay, 1);
    assert_true(director_supplied(arena->world, chain.extractor));
    arena_destroy(arena);
}

TEST(it_mends_a_cut) {
    Arena *arena = base_against_idle_foe("balanced:hard");
    ThingId extractor = put(arena, AI, 1, "extractor", place(130, 0));
    put(arena, AI, 1, "builder", place(0, 10));
    director_set_money(arena->world, AI, 1000);
    play_on(arena, 90);
    arena_keep_only_structures(arena, AI);
    assert_true(director_supplied(arena->world, extractor));
    arena_destroy(arena);
}

TEST(it_spreads_guards_along_its_front) {
    Arena *arena = base_against_idle_foe("expander:hard");
    Vec2 posts[] = {place(120, -110), place(120, 110)};
    for (size_t i = 0; i < COUNT_OF(posts); i++) {
        put(arena, AI, 1, "extractor", posts[i]);
    }
    put(arena, AI, 13, "tank", place(20, 0));
    play_on(arena, 45);
    for (size_t i = 0; i < COUNT_OF(posts); i++) {
        assert_in_range(count_near(arena, AI, "tank", posts[i], 30), 2, 5);
    }
    arena_destroy(arena);
}

TEST(it_meets_an_intruder) {
    Arena *arena = base_against_idle_foe("balanced");
    put(arena, AI, 1, "extractor", place(20, 80));
    put(arena, AI, 4, "tank", place(10, 0));
    ThingId intruder = put(arena, FOE, 1, "tank", place(30, 90));
    play_on(arena, 40);
    assert_false(stands(arena, intruder));
    arena_destroy(arena);
}

// Eight tanks set out, and find three times their worth in the way.
static uint32_t survivors_of_an_ambush(const char *ai) {
    Arena *arena = open_ground((ArenaDef){.seats = {ai, ""}});
    put(arena, AI, 8, "tank", place(0, 0));
    put(arena, FOE, 1, "headquarters", arena->map->starts.items[FOE]);
    while (count_near(arena, AI, "tank", place(110, 0), 40) < 8) {
        assert_true(world_tick(arena->world) < 60 * TICKS_PER_SECOND);
        play_on(arena, 1);
    }
    for (int aside = -40; aside <= 40; aside += 20) {
        put(arena, FOE, 5, "tank", place(150, aside));
    }
    play_on(arena, 45);
    uint32_t survivors = arena_count(arena, AI, "tank");
    arena_destroy(arena);
    return survivors;
}

TEST(it_retreats_from_a_lost_fight_unless_it_is_easy) {
    assert_true(survivors_of_an_ambush("balanced:hard") >= 5);
    assert_int_equal(survivors_of_an_ambush("balanced:easy"), 0);
}

static Arena *with_an_ally(void) {
    Arena *arena = open_ground((ArenaDef){.seats = {"turtle", "", ""}, .teams = {1, 1, 2}});
    put(arena, AI, 1, "headquarters", place(0, 0));
    put(arena, AI, 10, "tank", place(15, 0));
    play_on(arena, 5);
    return arena;
}

TEST(it_answers_a_ping) {
    Arena *arena = with_an_ally();
    Vec2 mark = place(120, 40);
    world_ping(arena->world, 1, mark);
    play_on(arena, 40);
    assert_true(count_near(arena, AI, "tank", mark, 25) >= 6);
    assert_string_equal(arena->seats[AI].last_words, "On my way.");
    arena_destroy(arena);
}

TEST(it_helps_an_ally) {
    Arena *arena = with_an_ally();
    ThingId base = put(arena, 1, 1, "headquarters", place(110, 40));
    put(arena, 2, 3, "tank", place(130, 40));
    play_on(arena, 45);
    assert_true(stands(arena, base));
    assert_int_equal(arena_count(arena, 2, "tank"), 0);
    arena_destroy(arena);
}

TEST(in_an_assassination_it_goes_for_the_subject) {
    Arena *arena = open_ground((ArenaDef){.seats = {"balanced:hard", ""}});
    put(arena, AI, 12, "tank", place(0, 0));
    ThingId subject = put(arena, FOE, 1, "headquarters", place(200, 0));
    ThingId decoy = put(arena, FOE, 1, "factory", place(110, 90));
    director_set_objective(arena->world, (Objective){OBJECTIVE_ASSASSINATION, 0});
    director_set_subject(arena->world, subject);
    reveal(arena, place(160, 45));
    Thing factory;
    while (stands(arena, subject) && world_tick(arena->world) < 120 * TICKS_PER_SECOND) {
        assert_true(director_thing(arena->world, decoy, &factory));
        play_on(arena, 1);
    }
    play_on(arena, 1);
    assert_int_equal(world_winner(arena->world), AI);
    arena_destroy(arena);
}

TEST(it_resigns_a_hopeless_game_but_not_a_hold_out) {
    for (int holds_out = 0; holds_out < 2; holds_out++) {
        Arena *arena = base_against_idle_foe("balanced");
        ThingId base = arena_first(arena, AI, "headquarters");
        put(arena, AI, 1, "extractor", place(20, 0));
        put(arena, FOE, 1, "headquarters", arena->map->starts.items[FOE]);
        director_set_objective(
            arena->world, objective_make(holds_out ? OBJECTIVE_HOLD_OUT : OBJECTIVE_CONQUEST, 0));
        play_on(arena, 10);
        arena_keep_only_structures(arena, AI);
        director_destroy(arena->world, &base, 1);
        play_on(arena, 45);
        assert_int_equal(world_winner(arena->world), holds_out ? TEAM_NONE : FOE);
        arena_destroy(arena);
    }
}

TEST(an_army_with_no_base_resigns_once_it_has_had_its_chance) {
    Arena *arena = base_against_idle_foe("turtle");
    ThingId base = arena_first(arena, AI, "headquarters");
    put(arena, AI, 4, "flak", place(10, 0));
    put(arena, AI, 1, "radar", place(220, 12));
    put(arena, FOE, 5, "flak", place(220, 0));
    director_set_objective(arena->world, objective_make(OBJECTIVE_CONQUEST, 0));
    play_on(arena, 10);
    ThingIdArray helpers = {0};
    director_things(arena->world, AI, rules_find_type(arena->rules, "builder"), &helpers);
    array_push(&helpers, base);
    director_destroy(arena->world, helpers.items, helpers.count);
    array_free(&helpers);
    play_on(arena, 45);
    assert_int_equal(world_winner(arena->world), TEAM_NONE);
    play_on(arena, 60);
    assert_int_equal(world_winner(arena->world), FOE);
    arena_destroy(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_builds_counters_to_what_it_saw),
        cmocka_unit_test(it_scouts_the_enemy_base),
        cmocka_unit_test(it_cuts_the_enemys_weak_point_first),
        cmocka_unit_test(it_builds_a_second_way_round_its_own_weak_point),
        cmocka_unit_test(it_mends_a_cut),
        cmocka_unit_test(it_spreads_guards_along_its_front),
        cmocka_unit_test(it_meets_an_intruder),
        cmocka_unit_test(it_retreats_from_a_lost_fight_unless_it_is_easy),
        cmocka_unit_test(it_answers_a_ping),
        cmocka_unit_test(it_helps_an_ally),
        cmocka_unit_test(in_an_assassination_it_goes_for_the_subject),
        cmocka_unit_test(it_resigns_a_hopeless_game_but_not_a_hold_out),
        cmocka_unit_test(an_army_with_no_base_resigns_once_it_has_had_its_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
