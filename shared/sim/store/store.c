// One walk over the world both writes and reads it. What is read is only known to be within its
// limits: revive.c checks that it hangs together, and works out what was left out.
#include "shared/sim/store/store.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/sim/genesis.h"
#include "shared/sim/store/fields.h"
#include "shared/sim/store/revive.h"
#include "shared/sim/tick.h"

enum {
    MOST_ITEMS = 1 << 22, // in a list that nothing else bounds
    NAME_SIZE = 32,
    MOST_KINDS = 256,
};

#define WORDS(archive, name, words, count) \
    archive_rows(archive, name, COLUMNS_OF_UINT64, words, sizeof(uint64_t), count)

// The released handles that have been given out again are left out.
static void code_pool(Archive *archive, const char *name, HandlePool *pool, uint32_t limit) {
    IndexArray waiting = pool->released;
    if (pool->reused > 0) {
        waiting.items += pool->reused;
        waiting.count -= pool->reused;
    }
    archive_enter(archive, name);
    archive_array(archive, "live", COLUMNS_OF_UINT32, &pool->live, limit);
    archive_array(archive, "released", COLUMNS_OF_UINT32,
                  archive_is_reading(archive) ? &pool->released : &waiting, limit);
    archive_require(archive, !archive_is_reading(archive) || handle_pool_is_sound(pool),
                    "they do not add up");
    archive_leave(archive);
}

static void code_slots(Archive *archive, World *world) {
    code_pool(archive, "ids", &world->entity_ids, genesis_slot_capacity(world));
    uint32_t count = slot_count(world);
    archive_rows(archive, "entities", ENTITY_COLUMNS, world->entities, sizeof(Entity), count);
    archive_rows(archive, "bodies", BODY_COLUMNS, world->bodies, sizeof(Body), count);
    archive_rows(archive, "positions", POINT_COLUMNS, world->positions, sizeof(Vec2), count);
    archive_rows(archive, "wrecks", WRECK_COLUMNS, world->wrecks, sizeof(Wreck), count);
    archive_nested(archive, "tasks", TASK_COLUMNS, world->entities, count, tasks,
                   MAX_QUEUED_ORDERS);
    archive_nested(archive, "rallies", POINT_COLUMNS, world->entities, count, rally,
                   MAX_QUEUED_ORDERS);
}

static void code_ways(Archive *archive, World *world) {
    archive_array(archive, "routes", ROUTE_COLUMNS, &world->routes, MOST_ITEMS);
    archive_nested(archive, "corners", CORNER_COLUMNS, world->routes.items, world->routes.count,
                   corners, MOST_ITEMS);
    archive_array(archive, "groups", GROUP_COLUMNS, &world->groups, MOST_ITEMS);
    archive_nested(archive, "members", COLUMNS_OF_UINT32, world->groups.items, world->groups.count,
                   members, 2 * MAX_THINGS);
    archive_enter_list(archive, "group_routes", world->groups.count, world->groups.count);
    for (uint32_t i = 0; i < world->groups.count; i++) {
        Group *group = &world->groups.items[i];
        archive_rows(archive, NULL, COLUMNS_OF_UINT32, group->routes, sizeof(RouteId),
                     MIN(group->route_count, GROUP_ROUTES));
    }
    archive_leave(archive);
}

static void code_players(Archive *archive, World *world) {
    archive_enter_list(archive, "players", world->def.lineup.player_count,
                       world->def.lineup.player_count);
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        Player *player = &world->players[id];
        archive_enter(archive, NULL);
        archive_record(archive, PLAYER_COLUMNS, player);
        WORDS(archive, "locked", player->locked.words, COUNT_OF(player->locked.words));
        archive_rows(archive, "holdings", HOLDING_COLUMNS, player->holdings, sizeof(Holding),
                     world->def.rules->types.count);
        archive_leave(archive);
    }
    archive_leave(archive);
}

static void code_team(Archive *archive, const World *world, Team *team) {
    archive_enter(archive, NULL);
    archive_record(archive, TEAM_COLUMNS, team);
    code_pool(archive, "ids", &team->ids, HANDLE_CAPACITY);
    archive_array(archive, "known", KNOWN_COLUMNS, &team->known, team->ids.live.count);
    archive_array(archive, "changes", CHANGE_COLUMNS, &team->changes, MOST_ITEMS);
    archive_array(archive, "line", COLUMNS_OF_UINT32, &team->router.line, MOST_ITEMS);
    archive_array(archive, "stints", STINT_COLUMNS, &team->router.stints, MOST_ITEMS);
    archive_array(archive, "events", EVENT_COLUMNS, &team->news.fresh.events, MOST_ITEMS);
    archive_rows(archive, "intrusions", INTRUSION_COLUMNS, team->intrusions, sizeof(Intrusion),
                 MAX_INTRUSIONS);
    WORDS(archive, "sight", team->sight.words, (uint32_t)(team->sight.stride * team->sight.height));
    WORDS(archive, "hurt", team->hurt.rows, COUNT_OF(team->hurt.rows));
    WORDS(archive, "wrecks", team->wrecks.rows, COUNT_OF(team->wrecks.rows));
    archive_enter_list(archive, "enemies", world->playing.count - 1, MAX_TEAMS);
    for (uint32_t i = 0; i < world->playing.count; i++) {
        CoarseMask *mask = &team->enemies[world->playing.items[i]->id];
        if (world->playing.items[i] != team) {
            WORDS(archive, NULL, mask->rows, COUNT_OF(mask->rows));
        }
    }
    archive_leave(archive);
    archive_leave(archive);
}

static void code_history(Archive *archive, World *world) {
    static const char *const names[MEASURE_COUNT] = {
        [MEASURE_INCOME] = "income", [MEASURE_ARMY] = "army", [MEASURE_TERRITORY] = "territory"};
    static const Column values[] = {COLUMN_PLAIN(int32_t, 0, INT32_MAX), {0}};
    History *history = &world->history;
    history->count = archive_enter_list(archive, "history", history->count, HISTORY_SAMPLES - 2);
    for (uint32_t i = 0; i < history->count; i++) {
        HistorySample *sample = &history->samples[i];
        archive_enter(archive, NULL);
        archive_integer(archive, "tick", sample->tick, i > 0 ? sample[-1].tick + 1 : 0,
                        world->tick);
        for (HistoryMeasure measure = 0; measure < MEASURE_COUNT; measure++) {
            archive_rows(archive, names[measure], values, sample->values[measure], sizeof(int32_t),
                         world->def.lineup.player_count);
        }
        archive_leave(archive);
    }
    archive_leave(archive);
}

typedef struct Appointment {
    Tick due;
    Action action;
} Appointment;

typedef ARRAY(Appointment) Agenda;

static const Column APPOINTMENT_COLUMNS[] = {
    COLUMN(Appointment, due, 0, INT32_MAX),
    COLUMN_NAMED("kind", Appointment, action.kind, 0, MOST_KINDS - 1),
    COLUMN_NAMED("subject", Appointment, action.subject, 0, UINT32_MAX),
    COLUMN_NAMED("epoch", Appointment, action.data[0], 0, UINT32_MAX),
    {0},
};

// Kinds of action are stored by name, so that a later release can add one anywhere in their order.
static uint32_t code_kinds(Archive *archive, ActionKind kinds[MOST_KINDS]) {
    uint32_t count = archive_enter_list(archive, "action_kinds", ACTION_KIND_COUNT, MOST_KINDS);
    for (uint32_t i = 0; i < count; i++) {
        char name[NAME_SIZE] = "";
        if (!archive_is_reading(archive)) {
            text_copy(name, sizeof name, tick_action_name(i));
        }
        archive_text(archive, NULL, name, sizeof name);
        for (kinds[i] = 0;
             kinds[i] < ACTION_KIND_COUNT && strcmp(name, tick_action_name(kinds[i])) != 0;) {
            kinds[i]++;
        }
    }
    archive_leave(archive);
    return count;
}

static void note_appointment(void *user, Tick due, Action action) {
    Agenda *agenda = user;
    array_push(agenda, (Appointment){due, action});
}

static void code_actions(Archive *archive, World *world) {
    ActionKind kinds[MOST_KINDS];
    uint32_t kind_count = code_kinds(archive, kinds);
    Agenda agenda = {0};
    action_queue_visit(world->actions, note_appointment, &agenda);
    archive_array(archive, "actions", APPOINTMENT_COLUMNS, &agenda, MOST_ITEMS);
    for (uint32_t i = 0; archive_is_reading(archive) && i < agenda.count && !archive->failed; i++) {
        Appointment appointment = agenda.items[i];
        uint32_t stored = appointment.action.kind;
        if (archive_require(archive,
                            stored < kind_count && kinds[stored] < ACTION_KIND_COUNT &&
                                appointment.due > world->tick,
                            "an action is of no known kind, or overdue")) {
            appointment.action.kind = kinds[stored];
            action_queue_schedule(world->actions, appointment.due, appointment.action);
        }
    }
    array_free(&agenda);
}

static void code_world(Archive *archive, World *world) {
    code_slots(archive, world);
    code_ways(archive, world);
    code_players(archive, world);
    archive_enter_list(archive, "teams", world->playing.count, world->playing.count);
    for (uint32_t i = 0; i < world->playing.count; i++) {
        code_team(archive, world, world->playing.items[i]);
    }
    archive_leave(archive);
    archive_array(archive, "projectiles", PROJECTILE_COLUMNS, &world->projectiles, MOST_ITEMS);
    archive_array(archive, "events", EVENT_COLUMNS, &world->spectators.fresh.events, MOST_ITEMS);
    code_history(archive, world);
    code_actions(archive, world);
}

void world_store(World *world, Archive *archive) {
    archive_record(archive, WORLD_COLUMNS, world);
    code_world(archive, world);
}

World *world_restore(const WorldDef *def, Archive *archive) {
    // A world's seed and size are needed to make it, so these fields are read twice.
    World *heading = NEW(World);
    heading->def = *def;
    archive_record(archive, WORLD_COLUMNS, heading);
    Error error = {0};
    World *world = archive->failed ? NULL : genesis_create(&heading->def, heading->tick, &error);
    free(heading);
    if (!world) {
        archive_require(archive, false, "%s", error.message);
        return NULL;
    }
    archive_record(archive, WORLD_COLUMNS, world);
    code_world(archive, world);
    if (!archive_require(archive, archive->failed || revive_world(world, &error), "%s",
                         error.message)) {
        world_destroy(world);
        return NULL;
    }
    return world;
}

void region_code(Archive *archive, const char *name, MapRegion *region) {
    enum {
        FAR = 4 * MAP_MAX_SIZE * METRE // one may reach off the map
    };
    static const Column columns[] = {COLUMN_PAIR(MapRegion, centre, -FAR, FAR),
                                     COLUMN_PAIR(MapRegion, half, 0, FAR),
                                     COLUMN(MapRegion, round, 0, 1),
                                     {0}};
    archive_enter(archive, name);
    archive_text(archive, "name", region->name, sizeof region->name);
    archive_record(archive, columns, region);
    archive_leave(archive);
}
