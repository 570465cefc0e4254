// Saves, as the menu lists them and as a match goes on from them. What loads must be a sound world,
// that can be played and saved again.
#include "shared/base/text.h"
#include "tests/fuzz/chunks.h"
#include "tests/fuzz/recording.h"
#include "tests/fuzz/trial.h"

enum {
    MATCH_TICKS = 12, // one think
    TRIAL_TICKS = 12
};

static void *open_fixture(Scratch *scratch) {
    return text_duplicate(scratch_path(scratch, "fuzz" SAVE_ENDING));
}

static void browse(const char *path) {
    ByteArray bytes = {0};
    if (save_read_header(path, &(SaveHeader){0}, NULL)) {
        assert_true(!save_read_picture(path, &bytes) || bytes.count == SAVE_PICTURE_SIZE);
        save_read_desk(path, &bytes);
    }
    array_free(&bytes);
}

static void play(Match *match, const MatchPlan *plan) {
    Error error;
    for (int tick = 0; tick < MATCH_TICKS && !match_is_over(match) && match_step(match, &error);) {
        tick++;
    }
    WorldDef def = {.rules = plan->rules, .map = plan->map, .lineup = lobby_lineup(&plan->lobby)};
    trial_play(match_world(match), &def, TRIAL_TICKS);
    draft_destroy(match_draft(match));
    MatchResult result = match_finish(match);
    free(result_to_json(&result));
}

static bool take(void *path, Bytes input) {
    chunks_write(input, path, STORED_SAVE, SAVE_VERSION);
    browse(path);
    Error error = {""};
    MatchPlan *plan = plan_create(&(MatchOptions){.load = path}, 0, &error);
    Match *match = plan ? match_create(&(MatchDef){.plan = plan, .patient = true}, &error) : NULL;
    bool taken = explained(match, &error);
    if (match) {
        play(match, plan);
    }
    match_destroy(match);
    plan_destroy(plan);
    return taken;
}

static void sow(void *path, Seeds *seeds) {
    static const Tick TICKS[] = {5, 33, 96, 45};
    for (size_t i = 0; i < COUNT_OF(TICKS); i++) {
        recording_save(path, i == 3, TICKS[i]);
        chunks_sow(seeds, path, STORED_SAVE, false);
    }
    chunks_sow(seeds, path, STORED_SAVE, true);
}

const FuzzTarget FUZZ_saves = {"saves", open_fixture, free, sow, take, .msgpack = true};
