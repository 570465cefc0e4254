#include "server/match/match.h"

#include <uv.h>

#include "server/match/ai_seat.h"
#include "server/match/stopwatch.h"
#include "server/reflex/reflexes.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

struct Match {
    const MatchPlan *plan;
    bool patient;
    WorldDef world_def;
    World *world;
    Reflexes *reflexes;
    AiSeat *ais[MAX_PLAYERS]; // by seat, or NULL
    const AiLines *lines;
    AiLines *own_lines; // if it was given none
    Stopwatch stopwatch;
    UtteranceArray utterances;
};

static uint32_t seats_played(const Lobby *lobby) {
    uint32_t played = 0;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        played |= (uint32_t)(lobby->seats[player].kind != SEAT_STANDING) << player;
    }
    return played;
}

static bool set_up(Match *match, Error *error) {
    const MatchPlan *plan = match->plan;
    match->world = world_create(&match->world_def, error);
    match->reflexes =
        match->world ? reflexes_create(plan->shelf, match->world, &match->world_def, error) : NULL;
    if (!match->reflexes ||
        (plan->scenario && !scenario_start(plan->scenario, match->world, &match->world_def,
                                           seats_played(&plan->lobby), error))) {
        return false;
    }
    for (PlayerId player = 0; player < plan->lobby.seat_count; player++) {
        if (plan->lobby.seats[player].kind == SEAT_AI) {
            match->ais[player] = ai_seat_create(plan, player, match->lines, error);
            if (!match->ais[player]) {
                return false;
            }
            ai_seat_watch(match->ais[player], match->world);
        }
    }
    return true;
}

Match *match_create(const MatchDef *def, Error *error) {
    const MatchPlan *plan = def->plan;
    Match *match = NEW(Match);
    match->plan = plan;
    match->patient = def->patient;
    match->own_lines = def->lines ? NULL : ai_lines_create(false, NULL, NULL);
    match->lines = def->lines ? def->lines : match->own_lines;
    match->world_def = (WorldDef){.rules = plan->rules,
                                  .map = plan->map,
                                  .lineup = lobby_lineup(&plan->lobby),
                                  .objective = plan->lobby.objective,
                                  .seed = plan->seed,
                                  .index = plan->index,
                                  .empty = plan->scenario != NULL,
                                  .clock = def->profiled ? uv_hrtime : NULL};
    if (!set_up(match, error)) {
        match_destroy(match);
        return NULL;
    }
    return match;
}

void match_destroy(Match *match) {
    if (!match) {
        return;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        ai_seat_destroy(match->ais[player]);
    }
    reflexes_destroy(match->reflexes);
    if (match->world) {
        world_destroy(match->world);
    }
    ai_lines_destroy(match->own_lines);
    array_free(&match->utterances);
    free(match);
}

World *match_world(Match *match) {
    return match->world;
}

// A minder that cannot be had leaves the seat standing, as it was.
void match_mind(Match *match, PlayerId player, bool minded) {
    if (minded && !match->ais[player] && plan_personality(match->plan, player).script) {
        match->ais[player] = ai_seat_create(match->plan, player, match->lines, NULL);
    }
    if (match->ais[player]) {
        ai_seat_rest(match->ais[player], !minded);
    }
}

bool match_remember(Match *match, PlayerId player, ByteArray *out, Error *error) {
    return match->ais[player] ? ai_seat_remember(match->ais[player], out, error)
                              : error_set(error, "no AI has played seat %d", player + 1);
}

bool match_is_over(const Match *match) {
    return world_is_over(match->world) || world_tick(match->world) >= match->plan->until;
}

// An AI that minds a seat does not give it up, since its person may come back.
static void take_remarks(Match *match, PlayerId player, Remarks remarks) {
    remarks.resigns &= match->plan->lobby.seats[player].kind == SEAT_AI;
    if (remarks.pings) {
        world_ping(match->world, player, remarks.point);
    }
    if (remarks.resigns) {
        world_resign(match->world, player);
    }
    if (!remarks_are_empty(&remarks)) {
        array_push(&match->utterances, (Utterance){player, remarks});
    }
}

const UtteranceArray *match_utterances(const Match *match) {
    return &match->utterances;
}

bool match_step(Match *match, Error *error) {
    const MatchPlan *plan = match->plan;
    match->utterances.count = 0;
    for (PlayerId player = 0; player < plan->lobby.seat_count; player++) {
        if (match->ais[player]) {
            take_remarks(match, player,
                         ai_seat_obey(match->ais[player], match->world, match->patient));
        }
    }
    uint64_t start = uv_hrtime();
    world_step(match->world);
    reflexes_step(match->reflexes);
    stopwatch_add(&match->stopwatch, uv_hrtime() - start);
    if (plan->scenario && !scenario_step(plan->scenario, error)) {
        return false;
    }
    for (PlayerId player = 0; player < plan->lobby.seat_count; player++) {
        if (match->ais[player]) {
            ai_seat_watch(match->ais[player], match->world);
        }
    }
    return true;
}

MatchResult match_finish(Match *match) {
    const Lobby *lobby = &match->plan->lobby;
    MatchResult result = {.decided = world_is_over(match->world),
                          .winner = world_winner(match->world),
                          .ticks = world_tick(match->world),
                          .seed = match->plan->seed,
                          .hash = world_hash(match->world),
                          .times = stopwatch_times(&match->stopwatch),
                          .player_count = lobby->seat_count};
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        PlayerScore score = world_score(match->world, player);
        PlayerResult *out = &result.players[player];
        *out = (PlayerResult){.team = lobby->seats[player].team,
                              .built = score.built,
                              .lost = score.lost,
                              .ai = match->ais[player] != NULL};
        text_copy(out->name, sizeof out->name, lobby->seats[player].name);
        const char *failure = out->ai ? ai_seat_finish(match->ais[player]) : NULL;
        failure = failure ? failure : reflexes_failure(match->reflexes, player);
        text_copy(out->error, sizeof out->error, failure ? failure : "");
    }
    world_history(match->world, &result.history);
    return result;
}
