#include "server/tournament/league.h"

#include <uv.h>

#include "server/match/match.h"
#include "shared/base/mailbox.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

// What a thread sends back for each duel.
typedef struct Verdict {
    Duel *duel;
    bool played;
    Error error;
} Verdict;

// A duel belongs to whoever holds the letter that points at it.
typedef struct Venue {
    const LeagueDef *league;
    Mailbox *fixtures, *verdicts;
} Venue;

static bool are_paired(const LeagueDef *league, uint32_t first, uint32_t second) {
    return league->challengers == 0 ||
           (first < league->challengers && second >= league->challengers);
}

// Round by round, so that the first duels already make a fair sample. Each pair starts on a map of
// its own, so that few rounds still cover many maps.
DuelArray league_draw(const LeagueDef *league) {
    DuelArray duels = {0};
    uint64_t seed = league->options.seed;
    for (uint32_t round = 0; round < league->rounds; round++) {
        uint64_t pair = 0;
        for (uint32_t a = 0; a < league->entrants.count; a++) {
            for (uint32_t b = a + 1; b < league->entrants.count; b++) {
                if (are_paired(league, a, b)) {
                    uint32_t map =
                        (uint32_t)((pair++ * league->rounds + round) % league->maps.count);
                    array_push(&duels, (Duel){.entrants = {a, b}, .map = map, .seed = seed});
                    array_push(&duels, (Duel){.entrants = {b, a}, .map = map, .seed = seed++});
                }
            }
        }
    }
    return duels;
}

static bool play_plan(const MatchPlan *plan, Duel *duel, Error *error) {
    Match *match = match_create(&(MatchDef){.plan = plan, .patient = true}, error);
    bool running = match != NULL;
    while (running && !match_is_over(match)) {
        running = match_step(match, error);
    }
    if (running) {
        MatchResult result = match_finish(match);
        duel->winner = result.winner;
        duel->ticks = result.ticks;
        for (int seat = 0; seat < 2; seat++) {
            text_copy(duel->errors[seat], SCRIPT_ERROR_SIZE, result.players[seat].error);
        }
    }
    match_destroy(match);
    return running;
}

static bool play(const LeagueDef *league, Duel *duel, Error *error) {
    char *const *entrants = league->entrants.items;
    char *seats = text_format("%s,%s", entrants[duel->entrants[0]], entrants[duel->entrants[1]]);
    MatchOptions options = league->options;
    options.ai = seats;
    options.map = league->maps.items[duel->map];
    options.seeded = true;
    options.seed = duel->seed;
    MatchPlan *plan = plan_create(&options, 0, error);
    bool played = plan && play_plan(plan, duel, error);
    plan_destroy(plan);
    free(seats);
    return played;
}

static void work(void *user) {
    const Venue *venue = user;
    Verdict verdict;
    while (!mailbox_is_closed(venue->verdicts) && mailbox_take(venue->fixtures, &verdict.duel, 0)) {
        verdict.played = play(venue->league, verdict.duel, &verdict.error);
        mailbox_post(venue->verdicts, &verdict, MAILBOX_FOREVER);
    }
}

static bool collect(const Venue *venue, uint32_t count, LeagueWatcher watcher, Error *error) {
    for (uint32_t played = 1; played <= count; played++) {
        Verdict verdict;
        mailbox_take(venue->verdicts, &verdict, MAILBOX_FOREVER);
        if (!verdict.played) {
            return error_set(error, "%s", verdict.error.message);
        }
        if (watcher.on_played) {
            watcher.on_played(watcher.user, verdict.duel, played);
        }
    }
    return true;
}

bool league_play(const LeagueDef *league, DuelArray *duels, uint32_t threads, LeagueWatcher watcher,
                 Error *error) {
    Venue venue = {
        league,
        mailbox_create(&(MailboxDef){.letter_size = sizeof(Duel *), .capacity = duels->count + 1}),
        mailbox_create(&(MailboxDef){.letter_size = sizeof(Verdict), .capacity = threads}),
    };
    for (uint32_t i = 0; i < duels->count; i++) {
        mailbox_post(venue.fixtures, &(Duel *){&duels->items[i]}, 0);
    }
    ARRAY(uv_thread_t) started = {0};
    for (uv_thread_t thread; started.count < MIN(threads, duels->count) &&
                             uv_thread_create(&thread, work, &venue) == 0;) {
        array_push(&started, thread);
    }
    bool ok = started.count > 0 || duels->count == 0
                  ? collect(&venue, duels->count, watcher, error)
                  : error_set(error, "cannot start a thread for the duels");
    mailbox_close(venue.verdicts);
    for (uint32_t i = 0; i < started.count; i++) {
        uv_thread_join(&started.items[i]);
    }
    array_free(&started);
    mailbox_destroy(venue.fixtures);
    mailbox_destroy(venue.verdicts);
    return ok;
}
