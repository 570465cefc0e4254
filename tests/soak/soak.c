// The soak: sixteen seats of the real dedicated server play for hours, over bad lines that break.
// Now and then the match is paused and saved, and every view must come to equal that save.
#include <inttypes.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/program.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/soak/footprint.h"
#include "tests/soak/mishaps.h"
#include "tests/soak/truth.h"
#include "tests/support/test.h"

enum {
    PATRONS = STAGE_PEOPLE + 2, // the last two watch
    MISHAP_PERIOD = 20 * TICKS_PER_SECOND,
    MOST_AWAY = 4,
    AUDITS = 12,
    BEAT_MS = 20,
    RETRY_MS = 3000,
    PAUSE_ATTEMPTS = 10,
    AUDIT_PATIENCE = 45, // in seconds, and well within a pause
    WARM_MINUTES = 120,  // a shorter run is still warming up in its second half
    LODGED_MIB = 24,     // what the six AIs take, which move onto the clients and off them
};

#define USAGE                                                                  \
    "Usage: ./run soak [--minutes N] [--speed N] [--seed N]\n"                 \
    "Plays so many game minutes (120), so many times faster than life (20).\n" \
    "Try it with --minutes 5. Memory is judged only in a run of two hours or more.\n"

typedef struct Soak {
    Terms terms;
    Stage stage;
    Venture venture;
    Content *content;
    ScriptShelf *shelf;
    Patron patrons[PATRONS];
    uv_timer_t beat;

    Tick tick; // the newest that any has heard of
    uint32_t mishaps[MISHAP_COUNT], audits, views;
    Footprint server, clients, saves;
    double left_behind; // on the heap, by the clients, in MiB
} Soak;

#define AWAIT(soak, condition)                                                                     \
    for (uint64_t deadline = uv_hrtime() + STAGE_PATIENCE * UINT64_C(1000000000); !(condition);) { \
        assert_that(uv_hrtime() < deadline, "it hangs, waiting for %s", #condition);               \
        turn(soak, false);                                                                         \
    }

static void turn(Soak *soak, bool busy) {
    alarm(2 * STAGE_PATIENCE); // for a hang in this process
    uv_run(&soak->venture.loop, UV_RUN_ONCE);
    stage_check(&soak->stage);
    for (Patron *patron = soak->patrons; patron < soak->patrons + PATRONS; patron++) {
        patron_step(patron, busy);
        if (patron->client && client_view(patron->client)) {
            soak->tick = MAX(soak->tick, view_tick(client_view(patron->client)));
        }
    }
}

static void on_beat(uv_timer_t *timer) {
    (void)timer;
}

static void gather(Soak *soak) {
    Error error;
    Venture *venture = &soak->venture;
    soak->stage = stage_open(soak->terms);
    soak->content = content_create(NULL, 0, &error);
    soak->shelf = soak->content ? script_shelf_create(soak->content, &error) : NULL;
    assert_that(soak->shelf, "%s", error.message);
    *venture = (Venture){
        .port = soak->stage.port, .content = soak->content, .random = {(uint64_t)soak->terms.seed}};
    assert_int_equal(uv_loop_init(&venture->loop), 0);
    uv_timer_init(&venture->loop, &soak->beat);
    uv_timer_start(&soak->beat, on_beat, BEAT_MS, BEAT_MS);
    for (int i = 0; i < PATRONS; i++) {
        Patron *patron = &soak->patrons[i];
        *patron = (Patron){.venture = venture, .observes = i >= STAGE_PEOPLE};
        assert_that(i % 2 || personality_choose(soak->shelf, "balanced", &patron->choice, &error),
                    "%s", error.message);
        patron_install(patron);
    }
}

static void disperse(Soak *soak) {
    for (int i = 0; i < PATRONS; i++) {
        patron_uninstall(&soak->patrons[i]);
    }
    uv_close((uv_handle_t *)&soak->beat, NULL);
    uv_run(&soak->venture.loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&soak->venture.loop), 0);
    script_shelf_destroy(soak->shelf);
    content_destroy(soak->content);
}

static bool is_well(const Patron *patron) {
    return patron_is_playing(patron) && !patron->mended_ms && !patron->kicked;
}

static int count_well(const Soak *soak) {
    int count = 0;
    for (int i = 0; i < PATRONS; i++) {
        count += is_well(&soak->patrons[i]);
    }
    return count;
}

static void cause_mishap(Soak *soak) {
    Random *random = &soak->venture.random;
    Patron *patron = &soak->patrons[random_between(random, 0, PATRONS - 1)];
    Mishap mishap = (Mishap)random_between(random, 0, MISHAP_COUNT - 1);
    if (is_well(patron) && count_well(soak) > PATRONS - MOST_AWAY) {
        mishap_inflict(mishap, patron, &soak->stage);
        soak->mishaps[mishap]++;
    }
}

static void sample(Soak *soak) {
    if (soak->stage.server.id) {
        array_push(&soak->server, footprint_of_process(soak->stage.server.id));
        array_push(&soak->clients, footprint_of_heap());
    }
}

static void play_until(Soak *soak, Tick end) {
    uint64_t moved_ms = uv_now(&soak->venture.loop);
    while (soak->tick < end) {
        Tick before = soak->tick;
        turn(soak, true);
        uint64_t now = uv_now(&soak->venture.loop);
        moved_ms = soak->tick == before ? moved_ms : now;
        assert_that(now - moved_ms < STAGE_PATIENCE * 1000, "the match hangs at tick %u", before);
        if (soak->tick / MISHAP_PERIOD != before / MISHAP_PERIOD) {
            sample(soak);
            cause_mishap(soak);
        }
    }
}

// One who is still in the match, and has a pause left.
static Patron *find_player(Soak *soak) {
    for (Patron *patron = soak->patrons; patron < soak->patrons + STAGE_PEOPLE; patron++) {
        PlayerId player = is_well(patron) ? client_player(patron->client) : PLAYER_NONE;
        if (player != PLAYER_NONE && client_lobby(patron->client)->seats[player].pauses > 0 &&
            !view_standing(client_view(patron->client))->accounts[player].defeated) {
            return patron;
        }
    }
    return NULL;
}

static bool has_ended(const Soak *soak) {
    return strstr(process_output(&soak->stage.server), "\"winner\"");
}

static bool all_have_reached(Soak *soak, Truth *truth) {
    bool all = count_well(soak) == PATRONS;
    for (int i = 0; all && i < PATRONS; i++) {
        all = truth_has_reached(truth, soak->patrons[i].client);
    }
    return all;
}

static void compare_views(Soak *soak, Truth *truth) {
    for (Patron *patron = soak->patrons; patron < soak->patrons + PATRONS; patron++) {
        if (patron->client && client_view(patron->client)) {
            truth_assert_view(truth, patron->client);
            soak->views++;
        }
    }
}

// Orders that were sent before the pause still change the world, so it is saved again until the
// views have reached it.
static void audit_paused(Soak *soak) {
    const char *path = scratch_path(&soak->stage.scratch, "audit.save");
    uint64_t give_up_ms = uv_now(&soak->venture.loop) + AUDIT_PATIENCE * UINT64_C(1000);
    for (bool done = false; !done;) {
        remove(path);
        stage_command(&soak->stage, "save %s", path);
        AWAIT(soak, access(path, F_OK) == 0);
        Truth truth = truth_load(path);
        uv_update_time(&soak->venture.loop);
        uint64_t until_ms = uv_now(&soak->venture.loop) + RETRY_MS;
        AWAIT(soak, all_have_reached(soak, &truth) || uv_now(&soak->venture.loop) > until_ms);
        done = all_have_reached(soak, &truth) || until_ms > give_up_ms;
        if (done) {
            compare_views(soak, &truth);
        }
        truth_free(&truth);
    }
    array_push(&soak->saves, footprint_of_file(path));
}

static bool is_paused(const Patron *patron) {
    return patron_is_playing(patron) && client_pace(patron->client).paused;
}

// A request is lost with a line that has just been cut, so it may take several.
static Patron *pause_match(Soak *soak) {
    for (int attempt = 0; attempt < PAUSE_ATTEMPTS; attempt++) {
        AWAIT(soak, find_player(soak) || has_ended(soak));
        Patron *pauser = find_player(soak);
        assert_that(pauser, "the match ended before an audit; try a lower speed");
        client_set_pace(pauser->client, (Pace){.paused = true});
        uint64_t until_ms = uv_now(&soak->venture.loop) + RETRY_MS;
        AWAIT(soak, is_paused(pauser) || uv_now(&soak->venture.loop) > until_ms);
        if (is_paused(pauser)) {
            return pauser;
        }
    }
    fail_msg("the server does not pause");
    abort();
}

static void audit(Soak *soak) {
    const Patron *pauser = pause_match(soak);
    audit_paused(soak);
    if (pauser->client) { // or else the pause runs out
        client_set_pace(pauser->client, (Pace){.paused = false});
    }
    printf("%3u:%02u  all views are true; the server has %.1f MiB, and the clients %.1f\n",
           soak->tick / TICKS_PER_MINUTE, soak->tick / TICKS_PER_SECOND % 60,
           footprint_of_process(soak->stage.server.id), footprint_of_heap());
    soak->audits++;
}

static bool all_are_done(const Soak *soak) {
    bool done = true;
    for (const Patron *patron = soak->patrons; patron < soak->patrons + PATRONS; patron++) {
        done &= !patron_is_playing(patron);
    }
    return done;
}

static void conclude(Soak *soak) {
    AWAIT(soak, has_ended(soak) && all_are_done(soak));
    Truth truth = truth_load(soak->stage.save);
    uint32_t ended = 0;
    for (Patron *patron = soak->patrons; patron < soak->patrons + PATRONS; patron++) {
        const MatchResult *result = patron->client ? client_result(patron->client) : NULL;
        if (result) {
            ended++;
            assert_int_equal(result->hash, world_hash(match_world(truth.match)));
            truth_assert_view(&truth, patron->client);
            for (PlayerId player = 0; player < result->player_count; player++) {
                assert_string_equal(result->players[player].error, "");
            }
        }
    }
    assert_true(ended >= PATRONS - 2 * MOST_AWAY);
    soak->views += ended;
    disperse(soak);
    stage_finish(&soak->stage);
    alarm(0);
    truth_assert_replay(&truth, soak->stage.replay);
    uint32_t lost = 0;
    for (PlayerId player = 0; player < truth.plan->lobby.seat_count; player++) {
        lost += world_score(match_world(truth.match), player).lost;
    }
    printf("\n| Measure | Figure |\n|---|---|\n| Units and structures lost | %u |\n", lost);
    truth_free(&truth);
}

static double processor_seconds(int whose) {
    struct rusage usage;
    getrusage(whose, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec);
}

static void report(const Soak *soak) {
    const Doings *doings = &soak->venture.doings;
    for (Mishap mishap = 0; mishap < MISHAP_COUNT; mishap++) {
        printf("| Mishaps: %s | %u |\n", mishap_name(mishap), soak->mishaps[mishap]);
    }
    uint32_t returns = stage_count(&soak->stage, " came back from ");
    uint32_t moves = stage_count(&soak->stage, " now runs on ");
    printf("| Installations; returns; seats minded | %u; %u; %u |\n", doings->installations,
           returns, stage_count(&soak->stage, "an AI minds"));
    printf("| Moves of an AI between machines | %u |\n", moves);
    printf("| Random acts; bots' orders; refusals | %" PRIu64 "; %" PRIu64 "; %" PRIu64 " |\n",
           doings->whims, doings->orders, doings->refusals);
    printf("| Audits; views that equalled the truth | %u; %u |\n", soak->audits, soak->views);
    printf("| Sent to the clients; the replay | %.0f; %.1f MiB |\n",
           (double)doings->bytes / (1 << 20), footprint_of_file(soak->stage.replay));
    printf("| Processor time of the server; of the clients | %.0f; %.0f s |\n",
           processor_seconds(RUSAGE_CHILDREN), processor_seconds(RUSAGE_SELF));
    // On a busy machine, no client may be fit to run an AI for some minutes.
    assert_that(doings->refusals > 0 && (moves > 0 || soak->terms.minutes < WARM_MINUTES),
                "the run was too quiet to show anything");
}

// A sanitizer holds on to what is freed, and looks for leaks by itself.
static void judge_memory(const Soak *soak) {
    bool flat = footprint_is_flat("The server's resident memory", &soak->server, 1);
    flat &= footprint_is_flat("The clients' heap", &soak->clients, LODGED_MIB);
    flat &= footprint_is_flat("A save", &soak->saves, 0.01);
    printf("| The clients' heap, once they are gone | %.2f MiB |\n", soak->left_behind);
    flat &= soak->left_behind < 1;
    bool sanitized = footprint_of_heap() == 0;
    if (soak->terms.minutes < WARM_MINUTES || sanitized) {
        puts("Memory is not judged in a short run, nor under a sanitizer.");
    } else {
        assert_that(flat, "memory does not stay flat");
    }
}

static void the_match_lasts(void **state) {
    Soak *soak = *state;
    double heap = footprint_of_heap();
    gather(soak);
    Tick length = (Tick)soak->terms.minutes * TICKS_PER_MINUTE;
    Tick audits = (Tick)CLAMP(soak->terms.minutes / 5, 3, AUDITS);
    for (Tick i = 1; i <= audits; i++) {
        play_until(soak, length / (audits + 1) * i);
        audit(soak);
        if (i == audits * 2 / 3 && find_player(soak)) {
            client_resign(find_player(soak)->client);
        }
    }
    play_until(soak, length);
    conclude(soak);
    double logged = (double)soak->stage.server.heard[1].capacity / (1 << 20);
    soak->left_behind = footprint_of_heap() - heap - logged;
    report(soak);
    judge_memory(soak);
    stage_close(&soak->stage);
}

int main(int argc, char **argv) {
    Terms terms = {.minutes = 120, .speed = 20, .seed = 1};
    Arguments arguments = arguments_from(argc, argv);
    if (arguments_include(&arguments, "--help")) {
        fputs(USAGE, stdout);
        return EXIT_SUCCESS;
    }
    while (arguments_remain(&arguments)) {
        if (!arguments_integer(&arguments, "--minutes", 3, 10000, &terms.minutes) &&
            !arguments_integer(&arguments, "--speed", 1, 100, &terms.speed) &&
            !arguments_integer(&arguments, "--seed", 0, INT64_MAX, &terms.seed)) {
            arguments_reject(&arguments);
        }
    }
    if (arguments.failed) {
        return program_fail_usage("soak", &arguments);
    }
    program_begin();
    Soak *soak = NEW(Soak);
    soak->terms = terms;
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(the_match_lasts, soak)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    array_free(&soak->server);
    array_free(&soak->clients);
    array_free(&soak->saves);
    free(soak);
    return failures;
}
