// The quota on automatic recordings.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/file.h"
#include "tests/replay/shoot.h"

static const char *put_aged(Scratch *scratch, const char *name, const ByteArray *bytes, time_t at) {
    const char *path = put_file(scratch, name, bytes->items, bytes->count);
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){{at, 0}, {at, 0}}, 0), 0);
    return path;
}

static uint64_t size_of(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (uint64_t)status.st_size;
}

TEST(the_oldest_automatic_ones_go_and_nothing_else) {
    Scratch scratch = scratch_create();
    ByteArray replay = raid_bytes(&scratch), other = {0};
    array_cover(&other, 5 * replay.count);
    const char *link = scratch_path(&scratch, "r/2030-01-01_00-00-05.replay");
    const char *kept[] = {put_aged(&scratch, "r/Finale.replay", &replay, 1),
                          put_aged(&scratch, "r/2030-01-01_00-00-01 (copy).replay", &replay, 1),
                          put_aged(&scratch, "r/2030-01-01_00-00-01.replay.bak", &replay, 1),
                          put_aged(&scratch, "r/2030-01-01_00-00-02.replay", &other, 1),
                          put_aged(&scratch, "r/old/2030-01-01_00-00-03.replay", &replay, 1),
                          put_aged(&scratch, "r/2029-01-01_00-00-00.replay", &replay, 4),
                          link};
    assert_int_equal(symlink("Finale.replay", link), 0);
    const char *gone[] = {put_aged(&scratch, "r/2030-01-01_00-00-04.replay", &replay, 2),
                          put_aged(&scratch, "r/2030-01-01_00-00-04_02.replay", &replay, 3)};
    ReplayPlace place = {.folder = scratch_path(&scratch, "r"), .quota = replay.count * 5 / 2};
    ReplayOutcome outcome = shoot_raid(&scratch, place, NULL, NULL);
    assert_string_equal(outcome.fault.message, "");
    assert_true(replay_name_is_automatic(file_name(outcome.path)));
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        assert_that(file_exists(kept[i]), "%s is gone", kept[i]);
    }
    assert_false(file_exists(gone[0]) || file_exists(gone[1]));
    array_free(&replay);
    array_free(&other);
    scratch_destroy(&scratch);
}

TEST(one_that_is_being_written_stays_and_one_that_has_no_room_stops_short) {
    Scratch scratch = scratch_create();
    ByteArray bytes = raid_bytes(&scratch);
    ReplayPlace place = {.folder = scratch.folder, .quota = bytes.count * 7 / 4};
    char *busy;
    int descriptor = replay_place_open(place, &busy, NULL);
    assert_true(replay_append(descriptor, busy, bytes.items, bytes.count, NULL));
    assert_true(replay_is_in_use(busy));

    ReplayOutcome outcome = shoot_raid(&scratch, place, NULL, NULL);
    assert_contains(outcome.fault.message, "stops short, at the quota");
    assert_true(size_of(outcome.path) + size_of(busy) <= place.quota);
    Replay *replay = open_replay(outcome.path);
    assert_in_range(replay_summary(replay)->ending.tick, 100, RAID_TICKS - 100);
    replay_close(replay);

    close(descriptor);
    assert_false(replay_is_in_use(busy));
    assert_string_equal(shoot_raid(&scratch, place, NULL, NULL).fault.message, "");
    assert_false(file_exists(busy));
    free(busy);
    array_free(&bytes);
    scratch_destroy(&scratch);
}

TEST(with_no_quota_or_too_small_a_one_nothing_is_left) {
    Scratch scratch = scratch_create();
    ReplayPlace place = {.folder = scratch_path(&scratch, "r/")};
    ReplayOutcome outcome = shoot_raid(&scratch, place, NULL, NULL);
    assert_true(!*outcome.path && !*outcome.fault.message);
    place.quota = 100;
    outcome = shoot_raid(&scratch, place, NULL, NULL);
    assert_true(!*outcome.path && *outcome.fault.message);
    assert_int_equal(rmdir(place.folder), 0);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oldest_automatic_ones_go_and_nothing_else),
        cmocka_unit_test(one_that_is_being_written_stays_and_one_that_has_no_room_stops_short),
        cmocka_unit_test(with_no_quota_or_too_small_a_one_nothing_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
