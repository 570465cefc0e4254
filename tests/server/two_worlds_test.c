// Random worlds that differ only under the fog give a player the same bytes, and the same refusals.
#include <stdio.h>

#include "shared/base/random.h"
#include "shared/base/text.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum {
    WIDTH = 640,
    HEIGHT = 120,
    ROCK = 6
};

// Open ground, with a square of rock here and there.
static void write_map(Scratch *scratch, int seed, int number) {
    char name[32];
    snprintf(name, sizeof name, "%d.map", number);
    FILE *file = fopen(scratch_path(scratch, name), "w");
    assert_that(file, "cannot write the map");
    fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", HEIGHT, WIDTH);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            Random square = random_fork((Random){seed}, y / ROCK * WIDTH + x / ROCK);
            fputc(random_between(&square, 0, 11) ? '.' : '@', file);
        }
        fputc('\n', file);
    }
    fclose(file);
}

static const char *write_scenario(Scratch *scratch, int open_seed, int hidden_seed) {
    ByteArray source = read_whole(TEST_SOURCE_DIR "/tests/server/two_worlds.lua");
    const char *rest = strstr((const char *)source.items, "local ARMY");
    char *script =
        text_format("local open_seed, hidden_seed = %d, %d\n%s", open_seed, hidden_seed, rest);
    const char *path = scratch_write(scratch, "world.lua", script);
    free(script);
    array_free(&source);
    return path;
}

// A seat's stream, and then what the scenario printed of player 1's refusals.
static ByteArray heard_by(const char *seat, int open_seed, int hidden_seed) {
    Scratch scratch = scratch_create();
    write_map(&scratch, open_seed, hidden_seed);
    const char *stream = scratch_path(&scratch, "stream");
    Process tool = process_start(ARGUMENTS(TOOL, "match", "--scenario",
                                           write_scenario(&scratch, open_seed, hidden_seed),
                                           "--until", "40", "--stream", seat, stream));
    assert_that(process_finish(&tool, 120) == 0, "%s", process_errors(&tool));
    ByteArray bytes = read_whole(stream);
    const char *printed = process_output(&tool);
    assert_contains(printed, "there is no such target");
    array_append(&bytes, (const uint8_t *)printed, strcspn(printed, "{"));
    process_free(&tool);
    scratch_destroy(&scratch);
    return bytes;
}

static bool hidden_seed_shows(const char *seat, int open_seed) {
    ByteArray one = heard_by(seat, open_seed, 100 + open_seed);
    ByteArray other = heard_by(seat, open_seed, 200 + open_seed);
    bool same = one.count == other.count && memcmp(one.items, other.items, one.count) == 0;
    array_free(&one);
    array_free(&other);
    return !same;
}

TEST(nothing_under_the_fog_shows) {
    for (int seed = 1; seed <= 8; seed++) {
        assert_that(!hidden_seed_shows("1", seed), "it shows with seed %d", seed);
    }
}

TEST(it_shows_to_those_who_are_there) {
    assert_true(hidden_seed_shows("3", 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_under_the_fog_shows),
        cmocka_unit_test(it_shows_to_those_who_are_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
