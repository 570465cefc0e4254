#include "tests/replay/shoot.h"

#include <stdio.h>

#include "server/match/match.h"
#include "shared/base/file.h"

enum {
    WIDTH = 240,
    HEIGHT = 120
};

const char *put_file(Scratch *scratch, const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(scratch, name);
    FILE *file = fopen(path, "wb");
    assert_that(file && fwrite(bytes, 1, size, file) == size, "cannot write %s", path);
    fclose(file);
    return path;
}

const char *raid_scenario(Scratch *scratch) {
    FILE *map = fopen(scratch_path(scratch, "flat.map"), "w");
    assert_that(map, "cannot write the map");
    fprintf(map, "type octile\nheight %d\nwidth %d\nmap\n", HEIGHT, WIDTH);
    for (int cell = 1; cell <= WIDTH * HEIGHT; cell++) {
        fputs(cell % WIDTH ? "." : ".\n", map);
    }
    fclose(map);
    ByteArray text = {0};
    assert_true(file_read(TEST_SOURCE_DIR "/tests/replay/raid.lua", 1 << 20, &text, NULL));
    const char *path = put_file(scratch, "raid.lua", text.items, text.count);
    array_free(&text);
    return path;
}

ReplayOutcome shoot_raid(Scratch *scratch, ReplayPlace place, Onlooker *look, void *user) {
    Error error;
    MatchPlan *plan = plan_create(
        &(MatchOptions){.scenario = raid_scenario(scratch), .seeded = true, .seed = 1}, 0, &error);
    Match *match = plan ? match_create(&(MatchDef){.plan = plan, .patient = true}, &error) : NULL;
    assert_that(match, "%s", error.message);
    Filming filming;
    filming_start(&filming, plan, match_world(match), place, true);
    for (;;) {
        if (look) {
            look(user, match_world(match));
        }
        if (match_is_over(match)) {
            break;
        }
        assert_that(match_step(match, &error), "%s", error.message);
        filming_step(&filming, match_world(match));
    }
    MatchResult result = match_finish(match);
    filming_finish(&filming, match_world(match), &result);
    match_destroy(match);
    plan_destroy(plan);
    return filming.outcome;
}

ByteArray raid_bytes(Scratch *scratch) {
    const char *path = scratch_path(scratch, "raid.replay");
    shoot_raid(scratch, (ReplayPlace){.file = path}, NULL, NULL);
    ByteArray bytes = {0};
    assert_true(file_read(path, 1 << 20, &bytes, NULL));
    return bytes;
}

Replay *open_replay(const char *path) {
    Error error;
    Replay *replay = replay_open(path, &error);
    assert_that(replay, "%s", error.message);
    return replay;
}

Observation observe_at(Replay *replay, Tick tick, TeamId team) {
    Error error;
    assert_that(replay_seek(replay, tick, &error), "%s", error.message);
    Observation observation = {0};
    replay_observe(replay, team, &observation);
    return observation;
}

uint32_t count_flagged(const Observation *observation, uint16_t flags) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < observation->things.count; i++) {
        count += (observation->things.items[i].flags & flags) == flags;
    }
    return count;
}
