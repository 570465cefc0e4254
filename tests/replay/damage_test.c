// Replays that are cut off, growing, damaged, forged, or no replays at all.
#include <stdio.h>

#include "shared/archive/stored.h"
#include "shared/base/memory.h"
#include "shared/replay/chunks.h"
#include "tests/net/samples.h"
#include "tests/replay/shoot.h"

typedef struct Part {
    StoredChunk chunk;
    ByteArray bytes;
} Part;

typedef struct Original {
    Scratch scratch;
    ByteArray bytes;
    ARRAY(Part) parts;
} Original;

static int set_up(void **state) {
    Original *original = *state = NEW(Original);
    original->scratch = scratch_create();
    original->bytes = raid_bytes(&original->scratch);
    StoredFile *file = stored_open(scratch_path(&original->scratch, "raid.replay"), STORED_REPLAY,
                                   REPLAY_VERSION, NULL);
    for (StoredChunk chunk = {.next = STORED_FIRST_CHUNK};
         stored_find(file, chunk.next, &chunk, NULL) == STORED_FOUND;) {
        array_push(&original->parts, (Part){chunk, {0}});
        assert_true(stored_read(file, &chunk, 1 << 20, &array_last(&original->parts).bytes, NULL));
    }
    stored_close(file);
    return 0;
}

static int tear_down(void **state) {
    Original *original = *state;
    for (uint32_t i = 0; i < original->parts.count; i++) {
        array_free(&original->parts.items[i].bytes);
    }
    array_free(&original->parts);
    array_free(&original->bytes);
    scratch_destroy(&original->scratch);
    free(original);
    return 0;
}

static void assert_refusal(Original *original, const ByteArray *bytes, const char *cause) {
    const char *path = put_file(&original->scratch, "Битва 1.replay", bytes->items, bytes->count);
    Error error;
    assert_null(replay_open(path, &error));
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
}

// Past the first reel, which is of one frame, each is of five seconds.
static int32_t last_tick_within(const Original *original, uint64_t size) {
    int32_t marks = 0;
    for (uint32_t i = 0; i < original->parts.count; i++) {
        const StoredChunk *chunk = &original->parts.items[i].chunk;
        marks += chunk->next <= size && strcmp(chunk->tag, REPLAY_MARK) == 0;
    }
    return marks <= 1 ? marks - 1 : MIN((marks - 1) * 100 - 4, RAID_TICKS);
}

static void assert_plays_as_far_as_it_goes(Original *original, uint32_t size, uint32_t zeros) {
    ByteArray bytes = {0};
    array_append(&bytes, original->bytes.items, size);
    array_cover(&bytes, size + zeros - 1);
    int32_t last = last_tick_within(original, size);
    if (last < 0) {
        assert_refusal(original, &bytes, zeros ? "" : "cut off");
    } else {
        const char *path = put_file(&original->scratch, "cut.replay", bytes.items, bytes.count);
        Replay *replay = open_replay(path);
        Observation end = observe_at(replay, UINT32_MAX, TEAM_ALL);
        ReplaySummary summary;
        assert_true(replay_read_summary(path, &summary, NULL));
        assert_true(!summary.ended && summary.ending.tick == (Tick)last && end.tick == (Tick)last);
        assert_true(end.things.count > 10);
        assert_int_equal(replay_history(replay)->count > 0, last >= 596);
        observation_free(&end);
        replay_close(replay);
    }
    array_free(&bytes);
}

static void one_that_is_cut_off_anywhere_plays_as_far_as_it_goes(void **state) {
    Original *original = *state;
    for (uint32_t i = 0; i < original->parts.count; i++) {
        const StoredChunk *chunk = &original->parts.items[i].chunk;
        if (last_tick_within(original, chunk->next) == 596) {
            continue; // the history comes between these
        }
        assert_plays_as_far_as_it_goes(original, (uint32_t)chunk->offset + 5, 0);
        assert_plays_as_far_as_it_goes(original, (uint32_t)chunk->next - 1, 0);
        assert_plays_as_far_as_it_goes(original, (uint32_t)chunk->offset + 26, 4096);
    }
}

static void one_that_grows_plays_on(void **state) {
    Original *original = *state;
    uint32_t size = original->bytes.count / 2;
    const char *path = put_file(&original->scratch, "growing.replay", original->bytes.items, size);
    Replay *replay = open_replay(path);
    News news = {0};
    assert_true(replay_seek(replay, 0, NULL));
    for (FILE *file = fopen(path, "ab"); file;) {
        assert_true(replay_refresh(replay, NULL));
        assert_true(replay_advance(replay, RAID_TICKS, &news, NULL));
        assert_int_equal(replay_tick(replay), last_tick_within(original, size));
        assert_int_equal(replay_summary(replay)->ended, size == original->bytes.count);
        size_t more = MIN(original->bytes.count - size, 333);
        size += (uint32_t)fwrite(original->bytes.items + size, 1, more, file);
        fflush(file);
        if (more == 0) {
            fclose(file);
            file = NULL;
        }
    }
    assert_true(news.shots.count > 20);
    news_free(&news);
    replay_close(replay);
}

static void a_flipped_bit_in_any_chunk_is_found_on_opening(void **state) {
    Original *original = *state;
    for (uint32_t i = 0; i < 2 * original->parts.count; i++) {
        const StoredChunk *chunk = &original->parts.items[i / 2].chunk;
        uint8_t *byte = &original->bytes.items[i % 2 ? chunk->next - 2 : chunk->offset + 5];
        *byte ^= 4;
        assert_refusal(original, &original->bytes, "it is damaged");
        *byte ^= 4;
    }
}

static void other_files_are_refused_by_name(void **state) {
    Original *original = *state;
    ByteArray bytes = {0};
    array_append(&bytes, (const uint8_t *)"<map/>", 6);
    assert_refusal(original, &bytes, "it is not a Salient replay");
    bytes.count = 0;
    assert_refusal(original, &bytes, "it is empty");
    stored_begin(&bytes, STORED_SAVE, 1);
    assert_refusal(original, &bytes, "it is a save, not a replay");
    bytes.count = 0;
    stored_begin(&bytes, STORED_REPLAY, REPLAY_VERSION + 1);
    assert_refusal(original, &bytes, "from a newer release");
    bytes.count = 0;
    void *bomb = memory_alloc(REPLAY_MOST_SMALL + 1, 1);
    stored_begin(&bytes, STORED_REPLAY, REPLAY_VERSION);
    stored_add(&bytes, REPLAY_HEAD, bomb, REPLAY_MOST_SMALL + 1);
    assert_refusal(original, &bytes, "over the limit");
    free(bomb);
    array_free(&bytes);
}

// With one chunk's contents replaced, and its checksums right. Another that no release knows yet
// comes before it.
static ByteArray forge(const Original *original, uint32_t index, const ByteArray *contents) {
    const StoredChunk *chunk = &original->parts.items[index].chunk;
    ByteArray bytes = {0};
    array_append(&bytes, original->bytes.items, chunk->offset);
    stored_add(&bytes, "CHAT", "gg", 2);
    stored_add(&bytes, chunk->tag, contents->items, contents->count);
    array_append(&bytes, original->bytes.items + chunk->next, original->bytes.count - chunk->next);
    return bytes;
}

static void assert_fits(const Replay *replay, const Observation *observation) {
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[i];
        assert_ptr_equal(observation_find(observation, thing->id), thing);
        assert_true(thing->type < replay_rules(replay)->types.count || thing->flags == THING_BLIP);
        assert_true(thing->player < replay_summary(replay)->header.seat_count);
        assert_true(map_contains(replay_map(replay), thing->position));
        assert_true(thing->first_order + thing->order_count <= observation->orders.count);
    }
}

static bool plays_through(const char *path, Error *error) {
    Replay *replay = replay_open(path, error);
    Observation observation = {0};
    News news = {0};
    bool sound = replay && replay_seek(replay, 0, error);
    for (Tick tick = 0; sound && tick <= RAID_TICKS; tick += 7) {
        replay_observe(replay, tick % 2 ? TEAM_ALL : 0, &observation);
        assert_fits(replay, &observation);
        sound = replay_advance(replay, tick, &news, error);
    }
    news_free(&news);
    observation_free(&observation);
    replay_close(replay);
    return sound;
}

static void a_forgery_is_refused_or_shows_only_what_could_be(void **state) {
    Original *original = *state;
    uint32_t refused = 0, played = 0;
    Random random = {1};
    ByteArray contents = {0};
    for (uint32_t round = 0; round < 300; round++) {
        uint32_t index = round % original->parts.count;
        array_assign(&contents, &original->parts.items[index].bytes);
        if (round >= original->parts.count) {
            mangle(&contents, &random);
        }
        ByteArray bytes = forge(original, index, &contents);
        const char *path = put_file(&original->scratch, "forged.replay", bytes.items, bytes.count);
        Error error;
        if (plays_through(path, &error)) {
            played++;
        } else {
            assert_that(round >= original->parts.count, "%s", error.message);
            assert_contains(error.message, path);
            refused++;
        }
        array_free(&bytes);
    }
    assert_true(refused > 50 && played > 50);
    array_free(&contents);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_that_is_cut_off_anywhere_plays_as_far_as_it_goes),
        cmocka_unit_test(one_that_grows_plays_on),
        cmocka_unit_test(a_flipped_bit_in_any_chunk_is_found_on_opening),
        cmocka_unit_test(other_files_are_refused_by_name),
        cmocka_unit_test(a_forgery_is_refused_or_shows_only_what_could_be),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
