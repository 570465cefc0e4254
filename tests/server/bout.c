#include "tests/server/bout.h"

#include "tests/support/test.h"

Bout bout_try(const MatchOptions *options, Error *error) {
    MatchPlan *plan = plan_create(options, 0, error);
    return (Bout){plan,
                  plan ? match_create(&(MatchDef){.plan = plan, .patient = true}, error) : NULL};
}

Bout bout_start(const MatchOptions *options) {
    Error error;
    Bout bout = bout_try(options, &error);
    assert_that(bout.match, "%s", error.message);
    return bout;
}

Bout bout_load(const char *path) {
    return bout_start(&(MatchOptions){.load = path});
}

void bout_free(Bout *bout) {
    match_destroy(bout->match);
    plan_destroy(bout->plan);
    *bout = (Bout){0};
}

void bout_play(Bout *bout, Tick until) {
    Error error;
    while (world_tick(match_world(bout->match)) < until && !match_is_over(bout->match)) {
        assert_that(match_step(bout->match, &error), "%s", error.message);
    }
}

void bout_save(Bout *bout, const SaveOrder *order) {
    Draft *draft = match_draft(bout->match);
    SaveHeader header = draft_header(draft, bout->plan, &bout->plan->lobby);
    Error error;
    assert_that(draft_write(draft, bout->plan, header, order, &error), "%s", error.message);
    draft_destroy(draft);
}

MatchResult bout_finish(Bout *bout) {
    MatchResult result = match_finish(bout->match);
    for (PlayerId player = 0; player < result.player_count; player++) {
        assert_string_equal(result.players[player].error, "");
    }
    bout_free(bout);
    return result;
}
