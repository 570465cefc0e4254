#include "server/save/resumption.h"

#include <string.h>

#include "server/lobby/seating.h"
#include "server/save/chunks.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/rules_load.h"
#include "shared/sim/store/store.h"

static void code_rules(Archive *archive, Rules **rules) {
    ByteArray bytes = {0};
    Error error = {""};
    if (!archive_is_reading(archive)) {
        rules_encode(*rules, &bytes);
    }
    archive_bytes(archive, "rules", &bytes, RULES_MAX_ENCODED);
    if (archive_is_reading(archive) && !archive->failed) {
        *rules = rules_decode(bytes.items, bytes.count, &error);
        archive_require(archive, *rules, "%s", error.message);
    }
    array_free(&bytes);
}

static void code_regions(Archive *archive, Map *map) {
    uint32_t count = archive_enter_list(archive, "regions", map->regions.count, MAP_MAX_REGIONS);
    for (uint32_t i = 0; i < count; i++) {
        array_cover(&map->regions, i);
        region_code(archive, NULL, &map->regions.items[i]);
    }
    archive_leave(archive);
}

static void code_map(Archive *archive, Map **map) {
    ByteArray bytes = {0};
    Error error = {""};
    if (!archive_is_reading(archive)) {
        map_encode(*map, &bytes);
    }
    archive_bytes(archive, "map", &bytes, MAP_MAX_ENCODED);
    if (archive_is_reading(archive) && !archive->failed) {
        *map = map_decode(bytes.items, bytes.count, &error);
        archive_require(archive, *map, "%s", error.message);
    }
    array_free(&bytes);
    if (*map) {
        code_regions(archive, *map);
    }
}

static void code_terms(Archive *archive, uint64_t *seed, Objective *objective) {
    archive_integer(archive, "seed", *seed, INT64_MIN, INT64_MAX);
    archive_integer(archive, "objective", objective->kind, 0, OBJECTIVE_COUNT - 1);
    archive_integer(archive, "time_limit", objective->limit, 0, INT32_MAX);
}

// The map has its starts in the order of the seats, so each seat's start is its own number. Other
// threads read the plan meanwhile, so what is coded in place is a copy.
void resumption_write_plan(const MatchPlan *plan, ByteArray *out) {
    Archive archive = archive_writer(out);
    uint64_t seed = plan->seed;
    Objective objective = plan->lobby.objective;
    Rules *rules = plan->rules;
    Map *map = plan->map;
    code_terms(&archive, &seed, &objective);
    code_rules(&archive, &rules);
    code_map(&archive, &map);
    script_shelf_store(plan->shelf, plan->ais, plan->ai_count, &archive);
    if (plan->scenario) {
        archive_enter(&archive, "scenario");
        scenario_store_script(plan->scenario, &archive);
        archive_leave(&archive);
    }
    archive_finish(&archive, NULL);
}

static void read_scripts(Archive *archive, MatchPlan *plan) {
    plan->shelf = script_shelf_restore(archive, MAX_LISTED_AIS);
    const ScriptArray *ais = script_shelf_personalities(plan->shelf);
    for (; plan->ai_count < ais->count; plan->ai_count++) {
        plan->ais[plan->ai_count] = ais->items[plan->ai_count];
    }
    if (archive_has(archive, "scenario", false)) {
        archive_enter(archive, "scenario");
        plan->scenario = scenario_restore_script(plan->shelf, plan->seed, archive);
        archive_leave(archive);
    }
}

static void lay_out_seat(Seat *seat, const SavedSeat *saved, PlayerId player) {
    *seat =
        (Seat){.kind = saved->kind, .team = saved->team, .colour = saved->colour, .start = player};
    text_copy(seat->kept, NAME_SIZE, saved->holder.name);
    if (saved->kind == SEAT_PERSON && !saved->out) {
        seat->kind = SEAT_OPEN;
        return;
    }
    // Nobody need wait for a person who is out.
    seat->kind = saved->kind == SEAT_AI ? SEAT_AI : SEAT_STANDING;
    seat->ready = true;
    seat->ai = saved->ai;
    seat->level = saved->level;
    text_copy(seat->name, NAME_SIZE, saved->name);
}

static void lay_out_seats(Archive *archive, MatchPlan *plan) {
    const SaveHeader *header = &plan->resumption->header;
    Lobby *lobby = &plan->lobby;
    lobby->resumed = true;
    lobby->scripted = plan->scenario != NULL;
    lobby->seat_count = header->seat_count;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const SavedSeat *saved = &header->seats[player];
        archive_require(archive, saved->kind != SEAT_AI || saved->ai < plan->ai_count,
                        "the AI of seat %d is missing", player + 1);
        lay_out_seat(&lobby->seats[player], saved, player);
    }
    if (plan->scenario) {
        const Lineup *lineup = &scenario_setup(plan->scenario)->lineup;
        archive_require(archive, lineup->player_count == lobby->seat_count,
                        "its scenario has other seats");
    }
}

static bool read_plan(MatchPlan *plan, const ByteArray *bytes, Error *error) {
    Archive archive = archive_reader(bytes->items, bytes->count);
    code_terms(&archive, &plan->seed, &plan->lobby.objective);
    code_rules(&archive, &plan->rules);
    code_map(&archive, &plan->drawn);
    read_scripts(&archive, plan);
    lay_out_seats(&archive, plan);
    return save_finish_chunk(&archive, plan->resumption->path, error);
}

static bool read_minds(MatchPlan *plan, const ByteArray *bytes, Error *error) {
    Archive archive = archive_reader(bytes->items, bytes->count);
    ai_records_code(&archive, plan->resumption->ais, plan);
    return save_finish_chunk(&archive, plan->resumption->path, error);
}

bool resumption_load(MatchPlan *plan, const char *path, Error *error) {
    Resumption *resumption = plan->resumption = NEW(Resumption);
    resumption->path = text_duplicate(path);
    StoredFile *file = save_open(path, &resumption->header, error);
    ByteArray bytes = {0};
    bool loaded = file && save_verify_chunks(file, error) &&
                  stored_read_tagged(file, CHUNK_PLAY, MOST_PLAY, &resumption->play, error) &&
                  stored_read_tagged(file, CHUNK_PLAN, MOST_PLAN, &bytes, error) &&
                  read_plan(plan, &bytes, error) &&
                  stored_read_tagged(file, CHUNK_MINDS, MOST_MINDS, &bytes, error) &&
                  read_minds(plan, &bytes, error);
    array_free(&bytes);
    stored_close(file);
    return loaded;
}

void resumption_from_draft(MatchPlan *plan, Draft *draft) {
    resumption_destroy(plan->resumption);
    Resumption *resumption = plan->resumption = NEW(Resumption);
    *resumption = (Resumption){.path = text_duplicate("the match"), .play = draft->play};
    memcpy(resumption->ais, draft->ais, sizeof draft->ais);
    memset(draft->ais, 0, sizeof draft->ais);
    draft->play = (ByteArray){0};
}

void resumption_destroy(Resumption *resumption) {
    if (!resumption) {
        return;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        ai_record_free(&resumption->ais[player]);
    }
    array_free(&resumption->play);
    rules_destroy(resumption->former);
    free(resumption->path);
    free(resumption);
}

// How well a seat suits a person; 0 if not at all.
static int merit(const MatchPlan *plan, PlayerId player) {
    const SavedSeat *seat = &plan->resumption->header.seats[player];
    if (seat->holder.owner) {
        return 3;
    }
    bool allowed = !plan->scenario || player < scenario_setup(plan->scenario)->people;
    return seat->out ? 0 : seat->kind == SEAT_PERSON ? 2 : allowed;
}

uint32_t resumption_open_seats(MatchPlan *plan, uint8_t people, uint32_t ais) {
    Lobby *lobby = &plan->lobby;
    uint32_t spare = 0;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        spare |= (uint32_t)(lobby->seats[player].kind == SEAT_OPEN) << player;
    }
    int wanted = people == PEOPLE_AS_SAVED ? __builtin_popcount(spare) - (int)ais : people;
    for (int best = 3; best > 0; best--) {
        for (PlayerId player = 0; player < lobby->seat_count && wanted > 0; player++) {
            bool needed = people != PEOPLE_AS_SAVED || spare >> player & 1;
            if (needed && merit(plan, player) == best) {
                seating_vacate(&lobby->seats[player], SEAT_OPEN);
                spare &= ~(1U << player);
                wanted--;
            }
        }
    }
    return spare;
}
