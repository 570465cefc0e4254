#include "server/match/match.h"

#include <uv.h>

#include "server/match/ai_seat.h"
#include "server/match/stopwatch.h"
#include "server/reflex/reflexes.h"
#include "server/save/resumption.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/sim/store/store.h"

enum {
    VALIDATION_PERIOD = TICKS_PER_SECOND + 1 // so that it falls on every kind of tick in turn
};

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

static bool begin(Match *match, Error *error) {
    const MatchPlan *plan = match->plan;
    match->world = world_create(&match->world_def, error);
    match->reflexes =
        match->world ? reflexes_create(plan->shelf, match->world, &match->world_def, error) : NULL;
    return match->reflexes &&
           (!plan->scenario || scenario_start(plan->scenario, match->world, &match->world_def,
                                              seats_played(&plan->lobby), error));
}

static void restore_scripts(Match *match, Archive *archive) {
    const MatchPlan *plan = match->plan;
    Error error = {""};
    match->reflexes = reflexes_create(plan->shelf, match->world, &match->world_def, &error);
    if (archive_require(archive, match->reflexes, "%s", error.message)) {
        archive_enter(archive, "reflexes");
        reflexes_code(match->reflexes, archive, NULL);
        archive_leave(archive);
    }
    if (plan->scenario) {
        archive_enter(archive, "scenario");
        scenario_resume(plan->scenario, match->world, &match->world_def, archive);
        archive_leave(archive);
    }
}

static World *restore_world(const Match *match, Archive *archive) {
    const Rules *former = match->plan->resumption->former;
    WorldDef def = match->world_def;
    def.rules = former ? former : def.rules;
    World *world = world_restore(&def, archive);
    if (world && former) {
        Error error = {""};
        world = world_revise(world, match->world_def.rules, &error);
        archive_require(archive, world, "%s", error.message);
    }
    return world;
}

static bool resume(Match *match, Error *error) {
    const Resumption *saved = match->plan->resumption;
    Archive archive = archive_reader(saved->play.items, saved->play.count);
    archive_enter(&archive, "world");
    match->world = restore_world(match, &archive);
    archive_leave(&archive);
    if (match->world) {
        restore_scripts(match, &archive);
    }
    return save_finish_chunk(&archive, saved->path, error);
}

// What a save has of that seat's AI, unless another has been put there since.
static const AiRecord *record_for(const MatchPlan *plan, PlayerId player) {
    const AiRecord *record = plan->resumption ? &plan->resumption->ais[player] : NULL;
    return record && record->present && record->ai == plan->lobby.seats[player].ai ? record : NULL;
}

static bool seat_ais(Match *match, Error *error) {
    const MatchPlan *plan = match->plan;
    for (PlayerId player = 0; player < plan->lobby.seat_count; player++) {
        if (plan->lobby.seats[player].kind != SEAT_AI) {
            continue;
        }
        const AiRecord *record = record_for(plan, player);
        match->ais[player] =
            ai_seat_create(plan, match->world, player, match->lines, record, error);
        if (!match->ais[player]) {
            return plan->resumption && error_wrap(error, "%s", plan->resumption->path);
        }
        if (!record) {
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
    if (!(plan->resumption ? resume : begin)(match, error) || !seat_ais(match, error)) {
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

bool match_check_save(const char *path, Error *error) {
    MatchPlan *plan = plan_create(&(MatchOptions){.load = path}, PEOPLE_AS_SAVED, error);
    Match *match = plan ? match_create(&(MatchDef){.plan = plan}, error) : NULL;
    bool whole = match != NULL;
    match_destroy(match);
    plan_destroy(plan);
    return whole;
}

World *match_world(Match *match) {
    return match->world;
}

// A minder that cannot be had leaves the seat standing, as it was.
void match_mind(Match *match, PlayerId player, bool minded) {
    if (minded && !match->ais[player] && plan_personality(match->plan, player).script) {
        match->ais[player] =
            ai_seat_create(match->plan, match->world, player, match->lines, NULL, NULL);
    }
    if (match->ais[player]) {
        ai_seat_rest(match->ais[player], !minded);
    }
}

static void draft_ai(Match *match, PlayerId player, Draft *draft) {
    const MatchPlan *plan = match->plan;
    PersonalityChoice choice = plan_personality(plan, player);
    for (uint8_t ai = 0; ai < plan->ai_count; ai++) {
        if (plan->ais[ai] == choice.script) {
            draft->ais[player].ai = ai;
            draft->awaited +=
                ai_seat_remember(match->ais[player], &draft->ais[player], draft->answers);
            return;
        }
    }
}

static void draft_play(Match *match, Draft *draft) {
    Archive archive = archive_writer(&draft->play);
    archive_enter(&archive, "world");
    world_store(match->world, &archive);
    archive_leave(&archive);
    archive_enter(&archive, "reflexes");
    reflexes_code(match->reflexes, &archive, &draft->fault);
    archive_leave(&archive);
    if (match->plan->scenario) {
        archive_enter(&archive, "scenario");
        scenario_store(match->plan->scenario, &archive, &draft->fault);
        archive_leave(&archive);
    }
    archive_finish(&archive, NULL);
}

Draft *match_draft(Match *match) {
    Draft *draft = draft_create();
    Standing standing = world_standing(match->world, TEAM_ALL);
    draft->tick = world_tick(match->world);
    draft->world = match->world_def;
    draft->over = standing.over;
    for (PlayerId player = 0; player < match->plan->lobby.seat_count; player++) {
        draft->defeated |= (uint32_t)standing.accounts[player].defeated << player;
        if (match->ais[player]) {
            draft_ai(match, player, draft);
        }
    }
    draft_play(match, draft);
    return draft;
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
    if (plan->validates && world_tick(match->world) % VALIDATION_PERIOD == 0 &&
        !world_validate(match->world, error)) {
        return error_wrap(error, "an invariant is broken");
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
