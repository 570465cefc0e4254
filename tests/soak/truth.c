#include "tests/soak/truth.h"

#include "shared/replay/replay.h"
#include "tests/server/likeness.h"
#include "tests/support/test.h"

enum {
    STRIDE = 10 * TICKS_PER_SECOND // through a replay
};

Truth truth_load(const char *path) {
    Error error;
    Truth truth = {.plan = plan_create(&(MatchOptions){.load = path}, PEOPLE_AS_SAVED, &error)};
    truth.match = truth.plan ? match_create(&(MatchDef){.plan = truth.plan}, &error) : NULL;
    assert_that(truth.match && world_validate(match_world(truth.match), &error), "%s",
                error.message);
    return truth;
}

void truth_free(Truth *truth) {
    match_destroy(truth->match);
    plan_destroy(truth->plan);
    observation_free(&truth->real);
    observation_free(&truth->seen);
}

static void observe_as(Truth *truth, const View *view) {
    TeamId team = view_standing(view)->sees_all ? TEAM_ALL : view_def(view)->team;
    world_observe(match_world(truth->match), team, &truth->real);
}

bool truth_has_reached(Truth *truth, Client *client) {
    observe_as(truth, client_view(client));
    view_snapshot(client_view(client), &truth->seen);
    const Observation *real = &truth->real, *seen = &truth->seen;
    bool same = seen->tick == real->tick && seen->things.count == real->things.count &&
                seen->orders.count == real->orders.count &&
                seen->standing.thing_count == real->standing.thing_count;
    for (uint32_t i = 0; same && i < real->things.count; i++) {
        const Thing *a = &seen->things.items[i], *b = &real->things.items[i];
        same = a->id == b->id && a->flags == b->flags &&
               memcmp(&a->position, &b->position,
                      offsetof(Thing, first_order) - offsetof(Thing, position)) == 0;
    }
    for (PlayerId player = 0; same && player < MAX_PLAYERS; player++) {
        same = memcmp(&seen->standing.accounts[player], &real->standing.accounts[player],
                      offsetof(Account, defeated)) == 0;
    }
    return same;
}

void truth_assert_view(Truth *truth, Client *client) {
    observe_as(truth, client_view(client));
    assert_view_equals(client_view(client), &truth->real);
}

// A replay has ids of its own, rounds what moves, and knows sooner what is left in a wreck.
static bool has_twin(const Observation *observation, const Thing *thing) {
    bool found = false;
    for (uint32_t i = 0; !found && i < observation->things.count; i++) {
        const Thing *other = &observation->things.items[i];
        found = other->type == thing->type && other->player == thing->player &&
                (other->hit_points == thing->hit_points || thing->flags & THING_WRECK) &&
                vec2_within(other->position, thing->position, METRE / 80);
    }
    return found;
}

static void assert_replay_shows(Truth *truth, const Replay *replay, TeamId team) {
    world_observe(match_world(truth->match), team, &truth->real);
    replay_observe(replay, team, &truth->seen);
    assert_int_equal(truth->seen.things.count, truth->real.things.count);
    for (uint32_t i = 0; i < truth->real.things.count; i++) {
        const Thing *thing = &truth->real.things.items[i];
        assert_that(
            has_twin(&truth->seen, thing),
            "the replay lacks a thing of type %u with flags %x and %d hit points, for team %d",
            thing->type, thing->flags, thing->hit_points, team + 1);
    }
}

void truth_assert_replay(Truth *truth, const char *path) {
    Error error;
    Replay *replay = replay_open(path, &error);
    assert_that(replay && replay_seek(replay, 0, &error), "%s", error.message);
    Tick end = world_tick(match_world(truth->match));
    News news = {0};
    for (Tick tick = STRIDE; tick < end + STRIDE; tick += STRIDE) {
        news_clear(&news);
        assert_that(replay_advance(replay, tick, &news, &error), "%s", error.message);
    }
    assert_int_equal(replay_tick(replay), end);
    assert_replay_shows(truth, replay, TEAM_ALL);
    for (PlayerId player = 0; player < truth->plan->lobby.seat_count; player++) {
        assert_replay_shows(truth, replay, truth->plan->lobby.seats[player].team);
    }
    news_free(&news);
    replay_close(replay);
}
