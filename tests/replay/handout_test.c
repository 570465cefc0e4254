// A client's replay, and the server's full record after the match, over real sockets.
#include <stdio.h>

#include "net/keeper.h"
#include "shared/archive/stored.h"
#include "shared/base/file.h"
#include "tests/replay/shoot.h"
#include "tests/server/venue.h"

#define PASSWORD "swordfish-42"

typedef struct Evening {
    Scratch scratch;
    const char *password; // or NULL
    Venue venue;
    Parlour *parlour;
    const char *served, *kept; // the server's file, and the client's
    Client *ann, *bob;
} Evening;

static void begin(Evening *evening, MatchOptions options, ReplayPlace place) {
    evening->served = options.record = scratch_path(&evening->scratch, "server.replay");
    evening->parlour =
        venue_open_as(&evening->venue, (ServerDef){.options = &options, .people = 2});
    gate_set_password(evening->venue.gate, evening->password);
    ClientDef def = {
        .name = "Ånn 李", .password = evening->password, .always_ready = true, .replays = place};
    evening->ann = parlour_join_as(evening->parlour, def);
    def.name = "bob";
    def.replays = (ReplayPlace){0};
    evening->bob = parlour_join_as(evening->parlour, def);
    AWAIT(evening->parlour,
          client_view(evening->ann) && view_tick(client_view(evening->ann)) >= 30);
    evening->kept = client_replay(evening->ann)->path;
}

static void see_out(Evening *evening) {
    AWAIT(evening->parlour, evening->venue.finished && client_phase(evening->ann) == CLIENT_ENDED &&
                                client_replay(evening->ann)->size == 0);
}

static void end(Evening *evening) {
    venue_close(&evening->venue);
    scratch_destroy(&evening->scratch);
}

static uint32_t count_enemies(const char *path) {
    Replay *replay = open_replay(path);
    Observation seen = observe_at(replay, 28, TEAM_ALL);
    uint32_t count = 0;
    for (uint32_t i = 0; i < seen.things.count; i++) {
        count += seen.things.items[i].player == 1;
    }
    assert_true(seen.things.count > count);
    assert_string_equal(replay_summary(replay)->header.seats[0].name, "Ånn 李");
    observation_free(&seen);
    replay_close(replay);
    return count;
}

static bool holds(const ByteArray *bytes, const void *part, size_t size) {
    for (size_t at = 0; at + size <= bytes->count; at++) {
        if (memcmp(bytes->items + at, part, size) == 0) {
            return true;
        }
    }
    return false;
}

static void assert_no_secret(Evening *evening, const char *path) {
    const Fingerprint *keys[] = {client_server_key(evening->ann),
                                 identity_fingerprint(parlour_identity(evening->parlour, "bob"))};
    StoredFile *file = stored_open(path, STORED_REPLAY, REPLAY_VERSION, NULL);
    ByteArray bytes = {0};
    bool named = false;
    for (StoredChunk chunk = {.next = STORED_FIRST_CHUNK};
         stored_find(file, chunk.next, &chunk, NULL) == STORED_FOUND;) {
        assert_true(stored_read(file, &chunk, 1 << 20, &bytes, NULL));
        named |= holds(&bytes, "bob", 3);
        assert_false(holds(&bytes, PASSWORD, strlen(PASSWORD)) || holds(&bytes, "127.0.0.1", 9));
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            char text[FINGERPRINT_TEXT_SIZE];
            fingerprint_format(keys[i], text);
            assert_false(holds(&bytes, keys[i], 8) || holds(&bytes, text, strlen(text)));
        }
    }
    assert_true(named);
    array_free(&bytes);
    stored_close(file);
}

TEST(the_full_record_replaces_what_a_client_saw_once_the_match_is_decided) {
    Evening evening = {.scratch = scratch_create(), .password = PASSWORD};
    begin(&evening, (MatchOptions){0},
          (ReplayPlace){.folder = evening.scratch.folder, .quota = MEGABYTE});
    client_chat(evening.ann, "tell nobody: " PASSWORD ", at 127.0.0.1");
    parlour_await_chat(evening.parlour, evening.bob, CHAT_SAID);
    assert_int_equal(client_replay(evening.ann)->size, 0);
    client_resign(evening.bob);
    see_out(&evening);
    assert_true(client_replay(evening.ann)->full);
    assert_string_equal(client_replay(evening.bob)->path, "");
    ByteArray ours = {0}, theirs = {0};
    assert_true(file_read(evening.kept, 1 << 20, &ours, NULL));
    assert_true(file_read(evening.served, 1 << 20, &theirs, NULL));
    assert_int_equal(ours.count, theirs.count);
    assert_memory_equal(ours.items, theirs.items, ours.count);
    assert_true(count_enemies(evening.kept) > 0);
    assert_no_secret(&evening, evening.kept);
    array_free(&ours);
    array_free(&theirs);
    end(&evening);
}

TEST(a_match_that_was_only_stopped_leaves_a_client_with_its_own_fog) {
    Evening evening = {.scratch = scratch_create(), .password = PASSWORD};
    begin(&evening, (MatchOptions){.limited = true, .until = 60},
          (ReplayPlace){.file = scratch_path(&evening.scratch, "ann.replay")});
    see_out(&evening);
    ReplaySummary summary;
    assert_true(replay_read_summary(evening.kept, &summary, NULL));
    assert_true(summary.ended && !summary.ending.decided && summary.ending.tick == 60);
    assert_true(!summary.header.full && summary.header.viewpoint == 0);
    assert_int_equal(count_enemies(evening.kept), 0);
    assert_true(count_enemies(evening.served) > 0);
    assert_no_secret(&evening, evening.kept);
    end(&evening);
}

TEST(a_record_that_would_take_much_of_the_quota_is_not_sent) {
    Evening evening = {.scratch = scratch_create()};
    begin(&evening, (MatchOptions){0},
          (ReplayPlace){.folder = evening.scratch.folder, .quota = 16000});
    client_resign(evening.bob);
    see_out(&evening);
    assert_false(client_replay(evening.ann)->full);
    assert_int_equal(count_enemies(evening.kept), 0);
    end(&evening);
}

TEST(what_a_server_sends_unasked_or_broken_replaces_nothing) {
    Evening evening = {.scratch = scratch_create()};
    begin(&evening, (MatchOptions){0}, (ReplayPlace){0});
    const View *view = client_view(evening.ann);
    Keeper *keeper =
        keeper_create((ReplayPlace){.folder = evening.scratch.folder, .quota = MEGABYTE});
    keeper_begin(keeper, server_game(evening.venue.server), 0);
    const Bytes junk = {(const uint8_t *)"junk", 4};
    assert_false(keeper_take_part(keeper, &(RecordPart){.size = MEGABYTE}, NULL));
    assert_false(keeper_take_part(keeper, &(RecordPart){6, junk}, NULL));
    assert_true(keeper_take_part(keeper, &(RecordPart){.size = 6}, NULL));
    keeper_end(keeper, view, NULL);
    assert_true(keeper_take_part(keeper, &(RecordPart){6, junk}, NULL));
    assert_false(keeper_take_part(keeper, &(RecordPart){6, junk}, NULL));
    assert_true(keeper_take_part(keeper, &(RecordPart){6, {junk.data, 2}}, NULL));
    assert_false(keeper_take_part(keeper, &(RecordPart){.size = 6}, NULL));
    const ReplayOutcome *outcome = keeper_outcome(keeper);
    char *draft = file_draft_path(outcome->path);
    assert_false(outcome->full || file_exists(draft));
    assert_int_equal(count_enemies(outcome->path), 0);
    free(draft);
    keeper_destroy(keeper);
    end(&evening);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_full_record_replaces_what_a_client_saw_once_the_match_is_decided),
        cmocka_unit_test(a_match_that_was_only_stopped_leaves_a_client_with_its_own_fog),
        cmocka_unit_test(a_record_that_would_take_much_of_the_quota_is_not_sent),
        cmocka_unit_test(what_a_server_sends_unasked_or_broken_replaces_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
