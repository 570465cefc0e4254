#include "server/match/ai_record.h"

#include "shared/sim/store/fields.h"

enum {
    MOST_ITEMS = 1 << 22
};

// The simulation judges each, as it does a player's.
static const Column COMMAND_COLUMNS[] = {
    COLUMN_NAMED("kind", Command, order.kind, 0, ORDER_KIND_COUNT - 1),
    COLUMN_NAMED("x", Command, order.point.x, INT32_MIN, INT32_MAX),
    COLUMN_NAMED("y", Command, order.point.y, INT32_MIN, INT32_MAX),
    COLUMN_NAMED("target", Command, order.target, 0, UINT32_MAX),
    COLUMN_NAMED("type", Command, order.type, 0, UINT16_MAX),
    COLUMN_NAMED("value", Command, order.value, 0, UINT16_MAX),
    COLUMN(Command, queue, 0, 1),
    COLUMN(Command, thing_count, 0, MOST_ITEMS),
    COLUMN_PAIR(Command, line, INT32_MIN, INT32_MAX),
    {0},
};

static const Column REMARK_COLUMNS[] = {
    COLUMN(Remarks, resigns, 0, 1),
    COLUMN(Remarks, pings, 0, 1),
    COLUMN_PAIR(Remarks, point, INT32_MIN, INT32_MAX),
    {0},
};

static const Column RECORD_COLUMNS[] = {
    COLUMN(AiRecord, ai, 0, MAX_LISTED_AIS - 1),
    COLUMN(AiRecord, next_think, 0, INT32_MAX),
    COLUMN(AiRecord, orders_due, 0, INT32_MAX),
    COLUMN(AiRecord, away, 0, 1),
    COLUMN(AiRecord, defeated, 0, 1),
    COLUMN(AiRecord, failures_in_a_row, 0, UINT32_MAX),
    {0},
};

void ai_record_free(AiRecord *record) {
    array_free(&record->events);
    array_free(&record->memory);
    array_free(&record->edition);
    command_list_free(&record->commands);
}

static void code_commands(Archive *archive, CommandList *list) {
    archive_array(archive, "commands", COMMAND_COLUMNS, &list->commands, MOST_ITEMS);
    archive_array(archive, "things", COLUMNS_OF_UINT32, &list->things, MOST_ITEMS);
    uint64_t total = 0;
    list->firsts.count = 0;
    for (uint32_t i = 0; i < list->commands.count; i++) {
        array_push(&list->firsts, (uint32_t)total);
        total += list->commands.items[i].thing_count;
    }
    archive_require(archive, total == list->things.count, "its commands do not add up");
}

static void code_events(Archive *archive, EventArray *events, const MatchPlan *plan) {
    archive_array(archive, "events", EVENT_COLUMNS, events, MOST_ITEMS);
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        archive_require(archive,
                        (event->type < plan->rules->types.count || event->type == TYPE_NONE) &&
                            event->player < plan->lobby.seat_count,
                        "an event names what there is not");
    }
}

static void code_record(Archive *archive, AiRecord *record, const MatchPlan *plan) {
    archive_record(archive, RECORD_COLUMNS, record);
    archive_require(archive, record->ai < plan->ai_count, "its script is missing");
    archive_bytes(archive, "memory", &record->memory, UINT32_MAX - 1);
    if (archive_has(archive, "edition", record->edition.count > 0)) {
        archive_bytes(archive, "edition", &record->edition, UINT32_MAX - 1);
    }
    archive_text(archive, "first_failure", record->first_failure.message, sizeof(Error));
    code_events(archive, &record->events, plan);
    code_commands(archive, &record->commands);
    archive_enter(archive, "remarks");
    archive_record(archive, REMARK_COLUMNS, &record->remarks);
    archive_printable(archive, "words", record->remarks.words, REMARK_SIZE);
    archive_leave(archive);
}

void ai_records_code(Archive *archive, AiRecord *records, const MatchPlan *plan) {
    archive_enter_list(archive, "seats", plan->lobby.seat_count, plan->lobby.seat_count);
    for (AiRecord *record = records; record < records + plan->lobby.seat_count; record++) {
        archive_enter(archive, NULL);
        record->present = archive_has(archive, "memory", record->present);
        if (record->present) {
            code_record(archive, record, plan);
        }
        archive_leave(archive);
    }
    archive_leave(archive);
}
