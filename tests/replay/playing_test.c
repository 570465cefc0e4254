// A replay against the world that it was made of.
#include "shared/base/memory.h"
#include "shared/replay/battles.h"
#include "shared/replay/lens.h"
#include "shared/replay/recorder.h"
#include "tests/replay/shoot.h"

static const TeamId TEAMS[] = {TEAM_ALL, 0, RAIDERS};

typedef struct Truth {
    Scratch scratch;
    Replay *replay;
    Observation moments[RAID_TICKS + 1][COUNT_OF(TEAMS)];
    News news;
} Truth;

static void note(void *user, const World *world) {
    Truth *truth = user;
    for (size_t i = 0; i < COUNT_OF(TEAMS); i++) {
        world_observe(world, TEAMS[i], &truth->moments[world_tick(world)][i]);
    }
    news_append(&truth->news, world_news(world, TEAM_ALL));
}

static int set_up(void **state) {
    Truth *truth = *state = NEW(Truth);
    truth->scratch = scratch_create();
    const char *path = scratch_path(&truth->scratch, "夜襲 à 100%s.replay");
    ReplayOutcome outcome = shoot_raid(&truth->scratch, (ReplayPlace){.file = path}, note, truth);
    assert_string_equal(outcome.fault.message, "");
    truth->replay = open_replay(path);
    return 0;
}

static int tear_down(void **state) {
    Truth *truth = *state;
    for (Tick tick = 0; tick <= RAID_TICKS; tick++) {
        for (size_t i = 0; i < COUNT_OF(TEAMS); i++) {
            observation_free(&truth->moments[tick][i]);
        }
    }
    news_free(&truth->news);
    replay_close(truth->replay);
    scratch_destroy(&truth->scratch);
    free(truth);
    return 0;
}

static bool is_alike(const Thing *a, const Thing *b) {
    return a->type == b->type && a->player == b->player && a->flags == b->flags &&
           a->hit_points == b->hit_points && a->progress == b->progress &&
           vec2_within(a->position, b->position, METRE / 80) &&
           abs(angle_between(a->heading, b->heading)) <= FULL_TURN / 512 &&
           abs(angle_between(a->aim, b->aim)) <= FULL_TURN / 256;
}

static void assert_same_orders(const Order *a, const Order *b, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        assert_int_equal(a[i].kind, b[i].kind);
        assert_int_equal(a[i].count, b[i].count);
        assert_true(vec2_within(a[i].point, b[i].point, METRE / 80));
        assert_true(a[i].type == b[i].type || !(order_kind_needs(a[i].kind) & NEEDS_TYPE));
    }
}

// A team has ids of its own, so things are paired by what they are.
static void assert_same_things(const Observation *shown, const Observation *real) {
    assert_int_equal(shown->things.count, real->things.count);
    for (uint32_t i = 0; i < real->things.count; i++) {
        const Thing *thing = &real->things.items[i], *twin = NULL;
        for (uint32_t j = 0; j < shown->things.count; j++) {
            twin = is_alike(thing, &shown->things.items[j]) ? &shown->things.items[j] : twin;
        }
        assert_that(twin, "thing %u is missing at tick %u", thing->id, real->tick);
        assert_ptr_equal(observation_find(shown, twin->id), twin);
        assert_int_equal(twin->order_count, thing->order_count);
        assert_same_orders(observation_orders(shown, twin), observation_orders(real, thing),
                           thing->order_count);
    }
}

static void each_frame_is_what_each_team_knew_when_sought_from_either_side(void **state) {
    Truth *truth = *state;
    uint32_t blips = 0, remembered = 0, wrecks = 0, ghosts = 0;
    enum {
        FRAMES = RAID_TICKS / RECORDER_PERIOD + 1
    };
    for (uint32_t turn = 0; turn < FRAMES; turn++) {
        Tick tick = turn * 97 % FRAMES * RECORDER_PERIOD;
        for (size_t i = 0; i < COUNT_OF(TEAMS); i++) {
            const Observation *real = &truth->moments[tick][i];
            Observation shown = observe_at(truth->replay, tick, TEAMS[i]);
            assert_same_things(&shown, real);
            assert_int_equal(shown.standing.thing_count, real->standing.thing_count);
            assert_int_equal(shown.standing.accounts[0].money, real->standing.accounts[0].money);
            assert_int_equal(shown.standing.over, real->standing.over);
            assert_int_equal(shown.standing.winner, real->standing.winner);
            blips += count_flagged(&shown, THING_BLIP);
            remembered += count_flagged(&shown, THING_REMEMBERED);
            wrecks += count_flagged(&shown, THING_WRECK);
            ghosts +=
                tick == RAID_TICKS && count_flagged(&shown, THING_REMEMBERED | THING_FINISHED);
            observation_free(&shown);
        }
    }
    assert_true(blips > 0 && remembered > 0 && wrecks > 0 && ghosts > 0);
}

static uint32_t count_events(const News *news, EventKind kind) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < news->events.count; i++) {
        count += news->events.items[i].kind == kind;
    }
    return count;
}

static void playing_through_follows_every_tick_and_brings_all_the_news(void **state) {
    Truth *truth = *state;
    News news = {0};
    Observation shown = observe_at(truth->replay, 0, TEAM_ALL);
    for (Tick tick = 1; tick <= RAID_TICKS; tick++) {
        assert_true(replay_advance(truth->replay, tick, &news, NULL));
        replay_observe(truth->replay, TEAM_ALL, &shown);
        assert_int_equal(shown.tick, tick);
        const Observation *real = &truth->moments[tick][0];
        const Observation *next = &truth->moments[MIN(tick + RECORDER_PERIOD, RAID_TICKS)][0];
        for (uint32_t i = 0; i < shown.things.count; i++) {
            const Thing *thing = &shown.things.items[i];
            assert_true(!observation_find(next, thing->id) ||
                        vec2_within(thing->position, observation_find(real, thing->id)->position,
                                    METRE / 2));
        }
    }
    assert_true(news.shots.count > 20);
    assert_int_equal(news.shots.count, truth->news.shots.count);
    assert_int_equal(news.impacts.count, truth->news.impacts.count);
    assert_int_equal(count_events(&news, EVENT_DESTROYED),
                     count_events(&truth->news, EVENT_DESTROYED));
    for (uint32_t i = 0; i < news.shots.count; i++) {
        const Shot *a = &news.shots.items[i], *b = &truth->news.shots.items[i];
        assert_true(a->tick == b->tick && a->weapon == b->weapon && a->duration == b->duration &&
                    a->shooter == b->shooter && a->target == b->target &&
                    vec2_within(a->from, b->from, METRE / 80) &&
                    vec2_within(a->to, b->to, METRE / 80));
    }
    observation_free(&shown);
    news_free(&news);
}

static void it_tells_of_the_match_its_battle_and_its_end(void **state) {
    Truth *truth = *state;
    const ReplaySummary *summary = replay_summary(truth->replay);
    assert_string_equal(summary->header.story, "Raid à l'aube");
    assert_true(summary->header.full && summary->ended && summary->ending.decided);
    assert_int_equal(summary->header.seats[1].team, RAIDERS);
    assert_int_equal(summary->ending.winner, 0);
    assert_int_equal(summary->ending.tick, RAID_TICKS);
    assert_int_equal(summary->ending.lost[0] + summary->ending.lost[1],
                     count_events(&truth->news, EVENT_DESTROYED));
    const History *history = replay_history(truth->replay);
    assert_int_equal(history->samples[history->count - 1].tick, RAID_TICKS);
    assert_true(history->samples[0].values[MEASURE_ARMY][1] > 0);
    Battles battles = battles_find(replay_marks(truth->replay));
    assert_int_equal(battles.count, 1);
    assert_true(vec2_within(battles.clashes[0].place, (Vec2){90 * METRE, 72 * METRE}, 40 * METRE));
}

static void a_scenarios_words_are_as_they_stood_at_each_moment(void **state) {
    Replay *replay = ((Truth *)*state)->replay;
    const Bulletin *bulletin = replay_bulletin(replay);
    for (Tick tick = 440; tick > 0; tick -= RECORDER_PERIOD) {
        assert_true(replay_seek(replay, tick, NULL));
        bool late = tick >= 16 * TICKS_PER_SECOND;
        assert_true(bulletin->goal_count == 1 && bulletin->goals[0].total == 2);
        assert_int_equal(bulletin->goals[0].outcome, late ? OUTCOME_WON : OUTCOME_UNDER_WAY);
        assert_string_equal(bulletin->dispatches[0].speaker, late ? "Zoë" : "");
        assert_int_equal(bulletin->dispatched, late);
        assert_int_equal(bulletin->marker_count, !late);
    }
    assert_true(bulletin->markers[0].danger && bulletin->markers[0].point.x == 150 * METRE);
}

TEST(battles_are_the_peaks_and_a_skirmish_beside_them_is_none) {
    static const int32_t LOSSES[] = {0, 50, 0, 0, 0, 0, 400, 900, 0, 300, 0, 0, 0, 0, 0, 0, 200, 0};
    ReplayMarkArray marks = {0};
    assert_int_equal(battles_find(&marks).count, 0);
    for (Tick i = 0; i < COUNT_OF(LOSSES); i++) {
        array_push(&marks, (ReplayMark){100 * i, 100 * i + 96, {LOSSES[i]}, {(Fixed)i, 0}, 0});
    }
    Battles battles = battles_find(&marks);
    assert_int_equal(battles.count, 2);
    const Clash *first = &battles.clashes[0];
    assert_true(first->first == 600 && first->last == 996 && first->peak == 700 &&
                first->cost == 1600);
    assert_int_equal(first->place.x, 7);
    assert_int_equal(battles.clashes[1].first, 1600);
    array_free(&marks);
}

TEST(under_a_fog_only_the_news_in_sight_is_kept) {
    uint64_t words[1] = {0xff00}; // from 16 to 32 m
    SightMask fog = {64, 1, 1, words};
    News news = {0};
    array_push(&news.shots, (Shot){100, 0, 32, 7, 8, {0, 0}, {64 * METRE, 0}});
    array_push(&news.shots, (Shot){100, 0, 32, 7, 8, {40 * METRE, 0}, {64 * METRE, 0}});
    array_push(&news.impacts, (Impact){.position = {40 * METRE, 0}});
    array_push(&news.impacts, (Impact){.position = {20 * METRE, 0}});
    array_push(&news.events, (Event){.kind = EVENT_DESTROYED, .player = 1});
    array_push(&news.events, (Event){.kind = EVENT_DEFEATED, .player = 1});
    lens_filter_news(&news, &fog, &(Lineup){2, {0, 1}}, 0);
    assert_true(news.shots.count == 1 && news.impacts.count == 1 && news.events.count == 1);
    const Shot *shot = news.shots.items;
    assert_true(shot->tick == 108 && shot->duration == 8 && !shot->shooter && !shot->target);
    assert_true(shot->from.x == 16 * METRE && shot->to.x == 32 * METRE);
    assert_int_equal(news.impacts.items[0].position.x, 20 * METRE);
    assert_int_equal(news.events.items[0].kind, EVENT_DEFEATED);
    news_free(&news);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_frame_is_what_each_team_knew_when_sought_from_either_side),
        cmocka_unit_test(playing_through_follows_every_tick_and_brings_all_the_news),
        cmocka_unit_test(it_tells_of_the_match_its_battle_and_its_end),
        cmocka_unit_test(a_scenarios_words_are_as_they_stood_at_each_moment),
        cmocka_unit_test(battles_are_the_peaks_and_a_skirmish_beside_them_is_none),
        cmocka_unit_test(under_a_fog_only_the_news_in_sight_is_kept),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
