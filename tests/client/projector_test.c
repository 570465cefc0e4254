// The showing of a replay, with the test's own clock.
#include <unistd.h>

#include "client/replays/projector.h"
#include "shared/base/memory.h"
#include "tests/replay/shoot.h"

typedef struct Showing {
    Projector *projector;
    Snapshot *known;
    double now;
} Showing;

static Showing show(const char *path) {
    Error error;
    Projector *projector = projector_open(&(SessionDef){.replay = path, .speed = 1}, &error);
    assert_that(projector, "%s", error.message);
    projector_step(projector, 1);
    return (Showing){projector, NEW(Snapshot), 1};
}

// Gives the tick that it has then got to.
static Tick run(Showing *showing, int seconds, uint32_t speed) {
    projector_set_pace(showing->projector, (Pace){.paused = speed == 0, .speed = MAX(speed, 1)});
    for (int step = 0; step < 16 * seconds; step++) {
        showing->now += 1.0 / 16;
        if (projector_step(showing->projector, showing->now)) {
            projector_report(showing->projector, showing->known);
        }
    }
    return showing->known->observation.tick;
}

static void end_showing(Showing *showing) {
    projector_close(showing->projector);
    snapshot_destroy(showing->known);
}

TEST(it_keeps_each_speed_and_brings_no_news_from_before_a_seek) {
    Scratch scratch = scratch_create();
    const char *path = scratch_path(&scratch, "raid.replay");
    shoot_raid(&scratch, (ReplayPlace){.file = path}, NULL, NULL);
    Showing showing = show(path);
    assert_int_equal(run(&showing, 4, SPEED_NORMAL / 4), 20);
    assert_int_equal(run(&showing, 3, 0), 20);
    assert_int_equal(run(&showing, 2, 16 * SPEED_NORMAL), 660);
    assert_true(showing.known->news.shots.count > 20 && !snapshot_fog(showing.known));

    const Chronicle *chronicle = &showing.known->playback.chronicle;
    const Clash *battle = chronicle_next_battle(chronicle, 0, true);
    assert_ptr_equal(chronicle_next_battle(chronicle, RAID_TICKS, false), battle);
    assert_null(chronicle_next_battle(chronicle, chronicle_cue(chronicle, battle), true));

    projector_seek(showing.projector, 3);
    projector_set_team(showing.projector, RAIDERS);
    projector_set_team(showing.projector, 1); // there is none
    assert_int_equal(run(&showing, 1, 0), 3);
    assert_true(showing.known->news.shots.count == 0 && showing.known->team == RAIDERS);
    assert_true(sight_mask_sees(snapshot_fog(showing.known), (Vec2){220 * METRE, 100 * METRE}));
    assert_false(sight_mask_sees(snapshot_fog(showing.known), (Vec2){20 * METRE, 20 * METRE}));
    end_showing(&showing);
    scratch_destroy(&scratch);
}

TEST(it_waits_at_the_end_of_one_that_is_being_written_and_stops_when_that_does) {
    Scratch scratch = scratch_create();
    ByteArray bytes = raid_bytes(&scratch);
    uint32_t part = bytes.count * 3 / 7;
    char *path;
    int descriptor = replay_place_open((ReplayPlace){.folder = scratch.folder}, &path, NULL);
    assert_true(replay_append(descriptor, path, bytes.items, part, NULL));
    Showing showing = show(path);
    Tick first_end = run(&showing, 3, 16 * SPEED_NORMAL);
    assert_true(showing.known->playback.growing && !showing.known->pace.paused);

    assert_true(replay_append(descriptor, path, bytes.items + part, part, NULL));
    close(descriptor);
    assert_in_range(run(&showing, 4, 16 * SPEED_NORMAL), first_end + 100, RAID_TICKS - 1);
    const Playback *playback = &showing.known->playback;
    assert_true(!playback->growing && !playback->ended && showing.known->pace.paused);

    assert_int_equal(truncate(path, 100), 0);
    projector_seek(showing.projector, 0);
    run(&showing, 1, 0);
    assert_int_equal(showing.known->phase, CLIENT_FAILED);
    assert_contains(showing.known->error.message, path);
    end_showing(&showing);
    free(path);
    array_free(&bytes);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_each_speed_and_brings_no_news_from_before_a_seek),
        cmocka_unit_test(it_waits_at_the_end_of_one_that_is_being_written_and_stops_when_that_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
