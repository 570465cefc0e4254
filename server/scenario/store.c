// What a scenario keeps in C, in an archive.
#include "shared/sim/store/store.h"

#include "server/scenario/calls.h"
#include "shared/archive/columns.h"

enum {
    EDGE = MAP_MAX_SIZE * METRE,
    LAST_DUE = INT32_MAX - SCENARIO_MAX_SECONDS * TICKS_PER_SECOND
};

_Static_assert(TRIGGER_TIMER == 3 && MAX_DISPATCHES == 4,
               "saves hold these numbers, and older ones would have to be converted");

#define TEXT(archive, name, text) archive_printable(archive, name, text, sizeof(text))

static const Column TRIGGER_COLUMNS[] = {
    COLUMN(Trigger, id, 1, INT32_MAX),
    COLUMN(Trigger, kind, 0, TRIGGER_TIMER),
    COLUMN(Trigger, once, 0, 1),
    COLUMN(Trigger, due, 0, LAST_DUE),
    COLUMN(Trigger, period, 0, SCENARIO_MAX_SECONDS *TICKS_PER_SECOND),
    COLUMN(Trigger, value, INT64_MIN, INT64_MAX),
    COLUMN(Trigger, sieve.player, 0, PLAYER_NONE),
    COLUMN(Trigger, sieve.team, 0, TEAM_NONE),
    COLUMN(Trigger, sieve.type, 0, TYPE_NONE),
    COLUMN(Trigger, sieve.units, 0, 1),
    COLUMN(Trigger, sieve.structures, 0, 1),
    COLUMN(Trigger, sieve.single, 0, 1),
    COLUMN(Trigger, sieve.thing, 0, UINT32_MAX),
    COLUMN(Trigger, sieve.bounded, 0, 1),
    {0},
};

static const Column GOAL_COLUMNS[] = {
    COLUMN(Goal, outcome, 0, OUTCOME_LOST), COLUMN(Goal, optional, 0, 1),
    COLUMN(Goal, done, 0, INT32_MAX),       COLUMN(Goal, total, 0, INT32_MAX),
    COLUMN(Goal, deadline, 0, INT32_MAX),   {0},
};

static const Column MARKER_COLUMNS[] = {
    COLUMN_PAIR(Marker, point, 0, EDGE),
    COLUMN(Marker, radius, 0, EDGE),
    COLUMN(Marker, danger, 0, 1),
    COLUMN(Marker, beckons, 0, 1),
    {0},
};

static const Column DISPATCH_COLUMNS[] = {
    COLUMN(Dispatch, number, INT32_MIN, INT32_MAX),
    COLUMN(Dispatch, until, 0, INT32_MAX),
    COLUMN(Dispatch, placed, 0, 1),
    COLUMN_PAIR(Dispatch, point, 0, EDGE),
    {0},
};

static const Column BULLETIN_COLUMNS[] = {
    COLUMN(Bulletin, edition, 0, UINT32_MAX),
    COLUMN(Bulletin, dispatched, 0, UINT32_MAX),
    COLUMN(Bulletin, camera.serial, 0, UINT32_MAX),
    COLUMN(Bulletin, camera.tick, 0, INT32_MAX),
    COLUMN_PAIR(Bulletin, camera.point, 0, EDGE),
    COLUMN(Bulletin, camera.span, 0, EDGE),
    {0},
};

static void code_regions(Archive *archive, ScenarioGame *host) {
    uint32_t count = archive_enter_list(archive, "regions", host->regions.count, MAP_MAX_REGIONS);
    for (uint32_t i = 0; i < count; i++) {
        array_cover(&host->regions, i);
        region_code(archive, NULL, &host->regions.items[i]);
    }
    archive_leave(archive);
}

static void code_triggers(Archive *archive, ScenarioGame *host) {
    archive_integer(archive, "last_trigger", host->last_trigger, 0, INT32_MAX);
    uint32_t count = archive_enter_list(archive, "triggers", host->triggers.count, MAX_TRIGGERS);
    for (uint32_t i = 0; i < count; i++) {
        array_cover(&host->triggers, i);
        Trigger *trigger = &host->triggers.items[i];
        archive_enter(archive, NULL);
        archive_record(archive, TRIGGER_COLUMNS, trigger);
        archive_require(
            archive, trigger->id <= host->last_trigger && (i == 0 || trigger->id > trigger[-1].id),
            "they are out of order");
        TEXT(archive, "handler", trigger->handler.text);
        region_code(archive, "region", &trigger->sieve.region);
        archive_array(archive, "inside", COLUMNS_OF_UINT32, &trigger->inside, HANDLE_CAPACITY);
        archive_leave(archive);
    }
    archive_leave(archive);
}

static void code_goals(Archive *archive, Noticeboard *board) {
    Bulletin *bulletin = &board->bulletin;
    bulletin->goal_count =
        (uint8_t)archive_enter_list(archive, "goals", bulletin->goal_count, MAX_GOALS);
    for (uint8_t i = 0; i < bulletin->goal_count; i++) {
        archive_enter(archive, NULL);
        TEXT(archive, "key", board->goals[i].text);
        TEXT(archive, "text", bulletin->goals[i].text);
        TEXT(archive, "hint", bulletin->goals[i].hint);
        archive_record(archive, GOAL_COLUMNS, &bulletin->goals[i]);
        archive_leave(archive);
    }
    archive_leave(archive);
}

static void code_markers(Archive *archive, Noticeboard *board) {
    Bulletin *bulletin = &board->bulletin;
    bulletin->marker_count =
        (uint8_t)archive_enter_list(archive, "markers", bulletin->marker_count, MAX_MARKERS);
    for (uint8_t i = 0; i < bulletin->marker_count; i++) {
        archive_enter(archive, NULL);
        TEXT(archive, "key", board->markers[i].text);
        TEXT(archive, "label", bulletin->markers[i].label);
        archive_record(archive, MARKER_COLUMNS, &bulletin->markers[i]);
        archive_leave(archive);
    }
    archive_leave(archive);
}

static void code_dispatches(Archive *archive, Bulletin *bulletin) {
    uint32_t first = bulletin_first_dispatch(bulletin);
    archive_enter_list(archive, "dispatches", bulletin->dispatched - first, MAX_DISPATCHES);
    for (uint32_t number = first; number < bulletin->dispatched; number++) {
        Dispatch *dispatch = &bulletin->dispatches[number % MAX_DISPATCHES];
        archive_enter(archive, NULL);
        TEXT(archive, "speaker", dispatch->speaker);
        TEXT(archive, "text", dispatch->text);
        archive_record(archive, DISPATCH_COLUMNS, dispatch);
        archive_leave(archive);
    }
    archive_leave(archive);
}

static void code_board(Archive *archive, Noticeboard *board) {
    Bulletin *bulletin = &board->bulletin;
    archive_enter(archive, NULL);
    archive_record(archive, BULLETIN_COLUMNS, bulletin);
    code_goals(archive, board);
    code_markers(archive, board);
    code_dispatches(archive, bulletin);
    archive_rows(archive, "locked", COLUMNS_OF_UINT64, bulletin->locked.words, sizeof(uint64_t),
                 COUNT_OF(bulletin->locked.words));
    archive_leave(archive);
}

void scenario_code_host(Archive *archive, ScenarioGame *host) {
    uint8_t players = host->game.lineup.player_count;
    code_regions(archive, host);
    code_triggers(archive, host);
    archive_enter_list(archive, "bulletins", players, players);
    for (PlayerId player = 0; player < players; player++) {
        code_board(archive, &host->boards[player]);
    }
    archive_leave(archive);
}
