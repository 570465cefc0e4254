#include "tests/fuzz/recording.h"

#include "ai/remote/decision.h"
#include "server/replication/replicator.h"
#include "tests/support/test.h"

enum {
    RECORDED_TICKS = 2 * TICKS_PER_SECOND,
    TICKS_AN_UPDATE = 8
};

MatchPlan *recording_plan(bool scripted) {
    MatchOptions options = {.scenario = scripted ? "story" : NULL,
                            .ai = "balanced,balanced",
                            .seeded = true,
                            .seed = 1};
    Error error;
    MatchPlan *plan = plan_create(&options, 0, &error);
    assert_that(plan, "%s", error.message);
    return plan;
}

static void step(Match *match) {
    Error error;
    assert_that(match_step(match, &error), "%s", error.message);
}

Match *recording_play(const MatchPlan *plan, Tick until) {
    Error error;
    Match *match = match_create(&(MatchDef){.plan = plan, .patient = true}, &error);
    assert_that(match, "%s", error.message);
    for (Tick tick = 0; tick < until; tick++) {
        step(match);
    }
    return match;
}

void recording_save(const char *path, bool scripted, Tick tick) {
    MatchPlan *plan = recording_plan(scripted);
    Match *match = recording_play(plan, tick);
    Draft *draft = match_draft(match);
    Error error;
    assert_that(draft_write(draft, plan, draft_header(draft, plan, &plan->lobby),
                            &(SaveOrder){.path = (char *)path}, &error),
                "%s", error.message);
    draft_destroy(draft);
    match_destroy(match);
    plan_destroy(plan);
}

void recording_replicate(const MatchPlan *plan, Tick from, Recipient *recipient, void *user) {
    Match *match = recording_play(plan, from);
    const World *world = match_world(match);
    Replicator *replicator = replicator_create(
        &(ReplicatorDef){.extent = map_extent(plan->map), .send = recipient, .user = user});
    Observation observation = {0};
    News news = {0};
    for (Tick tick = 0; tick <= RECORDED_TICKS; tick++, step(match)) {
        news_append(&news, world_news(world, 0));
        if (tick % TICKS_AN_UPDATE == 0) {
            world_observe(world, 0, &observation);
            uint64_t now_ms = (uint64_t)tick * 1000 / TICKS_PER_SECOND;
            replicator_update(replicator, &(Update){&observation, &news, now_ms, BY_DATAGRAM, false,
                                                    plan->rules});
            news_clear(&news);
        }
    }
    news_free(&news);
    observation_free(&observation);
    replicator_destroy(replicator);
    match_destroy(match);
}

void recording_think(const MatchPlan *plan, ByteArray *memory, ByteArray *decision) {
    Match *match = recording_play(plan, 0);
    Observation observation = {0};
    world_observe(match_world(match), 0, &observation);
    View *view =
        view_create(&(ViewDef){plan->rules, plan->map, lobby_lineup(&plan->lobby), 0, 0, NULL});
    view_apply(view, &observation);
    Error error;
    Personality *personality =
        personality_create(&(PersonalityDef){plan_personality(plan, 0), view, 1}, &error);
    CommandList commands = {0};
    assert_that(personality, "%s", error.message);
    assert_that(personality_think(personality, &(News){0}, &commands), "%s",
                personality_last_error(personality));
    assert_that(personality_pack(personality, memory, &error), "%s", error.message);
    decision_write(&commands, personality_remarks(personality), decision);
    command_list_free(&commands);
    personality_destroy(personality);
    view_destroy(view);
    observation_free(&observation);
    match_destroy(match);
}
