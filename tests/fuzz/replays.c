// Replays, as the menu lists them and as they are watched, from each side and with jumps.
#include "server/match/filming.h"
#include "shared/base/text.h"
#include "shared/replay/chunks.h"
#include "shared/replay/replay.h"
#include "shared/view/view.h"
#include "tests/fuzz/chunks.h"
#include "tests/fuzz/recording.h"

enum {
    RECORDED_TICKS = 6 * TICKS_PER_SECOND, // three reels
    STRIDE = 30
};

static void *open_fixture(Scratch *scratch) {
    return text_duplicate(scratch_path(scratch, "fuzz.replay"));
}

// The game indexes its tables with these.
static void check_news(const News *news, const ViewDef *def) {
    for (uint32_t i = 0; i < news->events.count; i++) {
        assert_true(event_suits(&news->events.items[i], def->rules, def->map, &def->lineup));
    }
    for (uint32_t i = 0; i < news->shots.count; i++) {
        assert_true(news->shots.items[i].weapon < def->rules->weapons.count);
    }
    for (uint32_t i = 0; i < news->impacts.count; i++) {
        assert_true(news->impacts.items[i].weapon < def->rules->weapons.count);
    }
}

static void look(const Replay *replay, const ViewDef *def, TeamId team) {
    Observation seen = {0};
    replay_observe(replay, team, &seen);
    for (uint32_t i = 0; i < seen.things.count; i++) {
        const Thing *thing = &seen.things.items[i];
        assert_true(thing->player < def->lineup.player_count);
        assert_true(thing->type < def->rules->types.count ||
                    (thing->type == TYPE_NONE && thing->flags & THING_BLIP));
    }
    View *view = view_create(def);
    view_apply(view, &seen);
    view_spatial(view);
    view_ground(view);
    view_destroy(view);
    observation_free(&seen);
}

static bool watch(Replay *replay, Error *error) {
    const ReplayHeader *header = &replay_summary(replay)->header;
    ViewDef def = {replay_rules(replay),  replay_map(replay),
                   replay_lineup(header), TEAM_ALL,
                   PLAYER_NONE,           NULL};
    News news = {0};
    bool sound = replay_seek(replay, 0, error);
    for (Tick tick = STRIDE; sound && tick <= RECORDED_TICKS; tick += STRIDE) {
        sound = replay_advance(replay, tick, &news, error);
    }
    check_news(&news, &def);
    news_free(&news);
    const Tick jumps[] = {UINT32_MAX, STRIDE};
    for (size_t i = 0;
         i < COUNT_OF(jumps) && (sound = sound && replay_seek(replay, jumps[i], error)); i++) {
        look(replay, &def, i ? def.lineup.teams[0] : TEAM_ALL);
    }
    return sound;
}

static bool take(void *path, Bytes input) {
    chunks_write(input, path, STORED_REPLAY, REPLAY_VERSION);
    Error error = {""};
    replay_read_summary(path, &(ReplaySummary){0}, NULL);
    Replay *replay = replay_open(path, &error);
    bool taken = replay && replay_refresh(replay, &error) && watch(replay, &error);
    replay_close(replay);
    return explained(taken, &error);
}

static void record(const char *path, bool scripted) {
    MatchPlan *plan = recording_plan(scripted);
    Match *match = recording_play(plan, 0);
    Filming filming;
    filming_start(&filming, plan, match_world(match), (ReplayPlace){.file = path}, true);
    for (Tick tick = 0; tick < RECORDED_TICKS && match_step(match, NULL); tick++) {
        filming_step(&filming, match_world(match));
    }
    MatchResult result = match_finish(match);
    filming_finish(&filming, match_world(match), &result);
    match_destroy(match);
    plan_destroy(plan);
}

static void sow(void *path, Seeds *seeds) {
    for (int scripted = 0; scripted < 2; scripted++) {
        record(path, scripted);
        chunks_sow(seeds, path, STORED_REPLAY, false);
    }
    chunks_sow(seeds, path, STORED_REPLAY, true);
}

const FuzzTarget FUZZ_replays = {"replays", open_fixture, free, sow, take, .msgpack = true};
