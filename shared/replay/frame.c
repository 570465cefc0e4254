// The lists here give the numbers that are stored, whatever the enumerations' own may become. Add
// only at their ends. What is not listed is not recorded, and a number past the end is passed over.
#include "shared/replay/frame.h"

#include <assert.h>

static const int FLAGS[] = {
    THING_FINISHED,   THING_REMEMBERED, THING_IDLE,   THING_WORKING,        THING_WRECK,
    THING_BLIP,       THING_CUT_OFF,    THING_DOOMED, THING_HOLDS_POSITION, THING_CHASES,
    THING_HOLDS_FIRE, THING_RETREATS,   THING_REPEATS};
static const int EVENTS[] = {EVENT_FINISHED, EVENT_DESTROYED, EVENT_DEFEATED};
static const int OUTCOMES[] = {OUTCOME_UNDER_WAY, OUTCOME_WON, OUTCOME_LOST, OUTCOME_DRAWN};
static const int OBJECTIVES[] = {OBJECTIVE_SCRIPT, OBJECTIVE_CONQUEST, OBJECTIVE_ASSASSINATION,
                                 OBJECTIVE_HOLD_OUT};

static_assert(HANDLE_INDEX_BITS == 18 && TICKS_PER_SECOND == 20 && PROGRESS_DONE == 1000 &&
                  INCOME_PERIOD == 40,
              "replays are stored in these units, and would have to be converted");

enum {
    GRAIN = METRE / 64,
    ANGLE_GRAIN = FULL_TURN / 256,
    ORDERS_A_THING = 128,
    MOST_NEWS = 1 << 16
};

// clang-format off
enum { S_OBJECTIVE, S_TIME_LIMIT, S_SEES_ALL, S_OVER, S_WINNER, S_THINGS, S_THING_LIMIT, S_WIDTH };
enum { A_MONEY, A_INCOME, A_SPENDING, A_LOST_INCOME, A_CUT_OFF, A_DEFEATED, A_OUTCOME, A_SUBJECT,
       A_WIDTH };
enum { T_X, T_Y, T_ID, T_TYPE, T_PLAYER, T_FLAGS, T_HEADING, T_AIM, T_HIT_POINTS, T_PROGRESS,
       T_SEEN, T_ON_RADAR, T_WIDTH };
enum { O_KIND, O_X, O_Y, O_TARGET, O_TYPE, O_COUNT, O_WIDTH };
enum { N_AGE, N_X, N_Y, N_COMMON }; // all news begins so
enum { SHOT_WEAPON = N_COMMON, SHOT_DX, SHOT_DY, SHOT_TICKS, SHOT_SHOOTER, SHOT_TARGET, SHOT_WIDTH };
enum { IMPACT_WEAPON = N_COMMON, IMPACT_HIT, IMPACT_WIDTH };
enum { E_KIND = N_COMMON, E_THING, E_TYPE, E_PLAYER, E_WIDTH };

#define THING_COLUMNS \
    "x", "y", "id", "type", "player", "flags", "heading", "aim", "hit_points", "progress"

const TableShape FRAME_SHAPES[FRAME_TABLE_COUNT] = {
    [TABLE_STANDING] = {"standing", 1, S_WIDTH, 0, false,
        {"objective", "time_limit", "sees_all", "over", "winner", "things", "thing_limit"}},
    [TABLE_ACCOUNTS] = {"accounts", MAX_PLAYERS, A_WIDTH, 0, false,
        {"money", "income", "spending", "lost_income", "cut_off", "defeated", "outcome", "subject"}},
    [TABLE_THINGS] = {"things", HANDLE_CAPACITY, T_WIDTH, 2, false,
        {THING_COLUMNS, "seen", "on_radar"}},
    [TABLE_ORDERS] = {"orders", 1 << 18, O_WIDTH, 0, false,
        {"kind", "x", "y", "target", "type", "count"}},
    [TABLE_RECOLLECTIONS] = {"recollections", 1 << 17, T_SEEN, 0, false, {THING_COLUMNS}},
    [TABLE_SHOTS] = {"shots", MOST_NEWS, SHOT_WIDTH, 0, true,
        {"age", "x", "y", "weapon", "dx", "dy", "ticks", "shooter", "target"}},
    [TABLE_IMPACTS] = {"impacts", MOST_NEWS, IMPACT_WIDTH, 0, true,
        {"age", "x", "y", "weapon", "hit"}},
    [TABLE_EVENTS] = {"events", MOST_NEWS, E_WIDTH, 0, true,
        {"age", "x", "y", "kind", "thing", "type", "player"}},
};
// clang-format on

void replay_frame_free(ReplayFrame *frame) {
    observation_free(&frame->observation);
    array_free(&frame->witness.exposures);
    array_free(&frame->witness.recollections);
    news_free(&frame->news);
}

// Gives -1 if it is not listed.
static int32_t find_listed(const int *list, size_t count, int value) {
    int32_t number = (int32_t)count - 1;
    while (number >= 0 && list[number] != value) {
        number--;
    }
    return number;
}

#define stored_number(list, value) find_listed(list, COUNT_OF(list), (int)(value))
#define is_listed(list, number) ((uint32_t)(number) < COUNT_OF(list))
#define listed_or_first(list, number) (list)[is_listed(list, number) ? (number) : 0]

static int32_t store_length(Fixed length) {
    return (int32_t)(((int64_t)MAX(length, 0) + GRAIN / 2) / GRAIN);
}

static int32_t store_angle(int32_t angle) {
    return (Angle)(angle + ANGLE_GRAIN / 2) / ANGLE_GRAIN;
}

static int32_t store_type(TypeId type) {
    return type == TYPE_NONE ? 0 : type + 1;
}

static void store_thing(int32_t *row, const Thing *thing) {
    row[T_X] = store_length(thing->position.x);
    row[T_Y] = store_length(thing->position.y);
    row[T_ID] = (int32_t)thing->id;
    row[T_TYPE] = store_type(thing->type);
    row[T_PLAYER] = thing->player;
    row[T_FLAGS] = 0;
    for (size_t bit = 0; bit < COUNT_OF(FLAGS); bit++) {
        row[T_FLAGS] |= ((thing->flags & FLAGS[bit]) != 0) << bit;
    }
    row[T_HEADING] = store_angle(thing->heading);
    row[T_AIM] = store_angle(thing->aim - thing->heading);
    row[T_HIT_POINTS] = thing->hit_points;
    row[T_PROGRESS] = thing->progress;
}

static void store_orders(Table *table, const Observation *observation, const Thing *thing) {
    const Order *orders = observation_orders(observation, thing);
    int32_t *row;
    for (uint32_t i = 0; i < MIN(thing->order_count, ORDERS_A_THING) &&
                         (row = table_add(table, handle_index(thing->id) * ORDERS_A_THING + i));
         i++) {
        row[O_KIND] = (int32_t)orders[i].kind; // the replay lists their names in this order
        row[O_X] = store_length(orders[i].point.x);
        row[O_Y] = store_length(orders[i].point.y);
        row[O_TARGET] = (int32_t)orders[i].target;
        row[O_TYPE] =
            order_kind_needs(orders[i].kind) & NEEDS_TYPE ? store_type(orders[i].type) : 0;
        row[O_COUNT] = orders[i].count;
    }
}

static void store_things(Table *tables, const ReplayFrame *frame) {
    const Witness *witness = &frame->witness;
    for (uint32_t i = 0; i < frame->observation.things.count; i++) {
        const Thing *thing = &frame->observation.things.items[i];
        uint32_t slot = handle_index(thing->id);
        Exposure exposure =
            slot < witness->exposures.count ? witness->exposures.items[slot] : (Exposure){0};
        int32_t *row = table_add(&tables[TABLE_THINGS], slot);
        store_thing(row, thing);
        row[T_SEEN] = exposure.seen;
        row[T_ON_RADAR] = exposure.on_radar;
        store_orders(&tables[TABLE_ORDERS], &frame->observation, thing);
    }
    for (uint32_t i = 0; i < witness->recollections.count; i++) {
        const Recollection *memory = &witness->recollections.items[i];
        int32_t *row =
            table_add(&tables[TABLE_RECOLLECTIONS], memory->team * HANDLE_CAPACITY + memory->place);
        if (row) {
            store_thing(row, &memory->thing);
        }
    }
}

static void store_standing(Table *tables, const Standing *standing, uint8_t player_count) {
    int32_t *row = table_add(&tables[TABLE_STANDING], 0);
    row[S_OBJECTIVE] = stored_number(OBJECTIVES, standing->objective.kind);
    row[S_TIME_LIMIT] = (int32_t)standing->objective.limit;
    row[S_SEES_ALL] = standing->sees_all;
    row[S_OVER] = standing->over;
    row[S_WINNER] = standing->winner == TEAM_NONE ? 0 : standing->winner + 1;
    row[S_THINGS] = (int32_t)standing->thing_count;
    row[S_THING_LIMIT] = (int32_t)standing->thing_limit;
    for (PlayerId player = 0; player < player_count; player++) {
        const Account *account = &standing->accounts[player];
        row = table_add(&tables[TABLE_ACCOUNTS], player);
        row[A_MONEY] = account->money;
        row[A_INCOME] = account->income;
        row[A_SPENDING] = account->spending;
        row[A_LOST_INCOME] = account->lost_income;
        row[A_CUT_OFF] = (int32_t)account->cut_off;
        row[A_DEFEATED] = account->defeated;
        row[A_OUTCOME] = stored_number(OUTCOMES, account->outcome);
        row[A_SUBJECT] = (int32_t)account->subject;
    }
}

static int32_t *add_news(Table *table, Tick age, Vec2 place) {
    int32_t *row = table_add(table, table->keys.count);
    if (row) {
        row[N_AGE] = (int32_t)age;
        row[N_X] = store_length(place.x);
        row[N_Y] = store_length(place.y);
    }
    return row;
}

static void store_shot(Table *table, const Shot *shot, Tick now) {
    int32_t *row = add_news(table, now - shot->tick, shot->from);
    if (row) {
        row[SHOT_WEAPON] = shot->weapon;
        row[SHOT_DX] = store_length(shot->to.x) - row[N_X];
        row[SHOT_DY] = store_length(shot->to.y) - row[N_Y];
        row[SHOT_TICKS] = shot->duration;
        row[SHOT_SHOOTER] = (int32_t)shot->shooter;
        row[SHOT_TARGET] = (int32_t)shot->target;
    }
}

static void store_impact(Table *table, const Impact *impact, Tick now) {
    int32_t *row = add_news(table, now - impact->tick, impact->position);
    if (row) {
        row[IMPACT_WEAPON] = impact->weapon;
        row[IMPACT_HIT] = impact->hit;
    }
}

static void store_event(Table *table, const Event *event, Tick now) {
    int32_t kind = stored_number(EVENTS, event->kind);
    int32_t *row = kind < 0 ? NULL : add_news(table, now - event->tick, event->position);
    if (row) {
        row[E_KIND] = kind;
        row[E_THING] = (int32_t)event->thing;
        row[E_TYPE] = store_type(event->type);
        row[E_PLAYER] = event->player;
    }
}

void replay_frame_to_tables(const ReplayFrame *frame, uint8_t player_count, Table *tables) {
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        table_clear(&tables[table]);
    }
    store_standing(tables, &frame->observation.standing, player_count);
    store_things(tables, frame);
    const News *news = &frame->news;
    for (uint32_t i = 0; i < news->shots.count; i++) {
        store_shot(&tables[TABLE_SHOTS], &news->shots.items[i], frame->observation.tick);
    }
    for (uint32_t i = 0; i < news->impacts.count; i++) {
        store_impact(&tables[TABLE_IMPACTS], &news->impacts.items[i], frame->observation.tick);
    }
    for (uint32_t i = 0; i < news->events.count; i++) {
        store_event(&tables[TABLE_EVENTS], &news->events.items[i], frame->observation.tick);
    }
}

// A figure that is out of range is brought into it, while a name of nothing is a fault.
typedef struct Loader {
    const Glossary *glossary;
    ReplayFrame *frame;
    const char *unknown; // what the first such name was of
} Loader;

static uint32_t load_index(Loader *loader, int32_t index, uint32_t count, const char *what) {
    if ((uint32_t)index >= count) {
        loader->unknown = loader->unknown ? loader->unknown : what;
        return 0;
    }
    return (uint32_t)index;
}

static PlayerId load_player(Loader *loader, int32_t player) {
    return (PlayerId)load_index(loader, player, loader->glossary->lineup.player_count, "a player");
}

static TypeId load_type(Loader *loader, int32_t type) {
    uint32_t count = loader->glossary->rules->types.count;
    return type == 0 ? TYPE_NONE
                     : (TypeId)load_index(loader, (int32_t)((uint32_t)type - 1), count, "a type");
}

static WeaponId load_weapon(Loader *loader, int32_t weapon) {
    return (WeaponId)load_index(loader, weapon, loader->glossary->rules->weapons.count, "a weapon");
}

static Vec2 load_point(const Loader *loader, int64_t x, int64_t y) {
    Vec2 extent = map_extent(loader->glossary->map);
    return (Vec2){(Fixed)CLAMP(x * GRAIN, 0, extent.x - 1),
                  (Fixed)CLAMP(y * GRAIN, 0, extent.y - 1)};
}

static Thing load_thing(Loader *loader, const int32_t *row) {
    Thing thing = {.id = (ThingId)row[T_ID],
                   .type = load_type(loader, row[T_TYPE]),
                   .player = load_player(loader, row[T_PLAYER]),
                   .position = load_point(loader, row[T_X], row[T_Y]),
                   .heading = (Angle)((uint32_t)row[T_HEADING] * ANGLE_GRAIN),
                   .hit_points = MAX(row[T_HIT_POINTS], 0),
                   .progress = (uint16_t)CLAMP(row[T_PROGRESS], 0, PROGRESS_DONE)};
    thing.aim = (Angle)(thing.heading + (uint32_t)row[T_AIM] * ANGLE_GRAIN);
    for (size_t bit = 0; bit < COUNT_OF(FLAGS); bit++) {
        thing.flags |= (uint16_t)(row[T_FLAGS] >> bit & 1 ? FLAGS[bit] : 0);
    }
    thing.flags = thing.type == TYPE_NONE ? THING_BLIP : thing.flags & (uint16_t)~THING_BLIP;
    return thing;
}

static void load_order(Loader *loader, const int32_t *row, Thing *thing) {
    uint32_t kind = load_index(loader, row[O_KIND], MOST_STORED_ORDER_KINDS, "an order");
    Order order = {.kind = loader->glossary->order_kinds[kind],
                   .point = load_point(loader, row[O_X], row[O_Y]),
                   .target = (ThingId)row[O_TARGET],
                   .type = load_type(loader, row[O_TYPE]),
                   .count = (uint16_t)CLAMP(row[O_COUNT], 0, MAX_ORDER_COUNT)};
    if (order.kind != ORDER_KIND_COUNT && !thing_is_trace(thing) &&
        (order.type != TYPE_NONE || !(order_kind_needs(order.kind) & NEEDS_TYPE))) {
        OrderArray *orders = &loader->frame->observation.orders;
        thing->first_order = orders->count - thing->order_count++;
        array_push(orders, order);
    }
}

static void load_things(Loader *loader, const Table *things, const Table *orders) {
    ReplayFrame *frame = loader->frame;
    for (uint32_t i = 0, next = 0; i < things->keys.count; i++) {
        const int32_t *row = table_row(things, i);
        uint32_t slot = things->keys.items[i];
        Thing thing = load_thing(loader, row);
        if (thing.id == 0 || handle_index(thing.id) != slot) {
            loader->unknown = "a thing";
            return;
        }
        for (; next < orders->keys.count && orders->keys.items[next] / ORDERS_A_THING <= slot;
             next++) {
            if (orders->keys.items[next] / ORDERS_A_THING == slot) {
                load_order(loader, table_row(orders, next), &thing);
            }
        }
        array_push(&frame->observation.things, thing);
        array_cover(&frame->witness.exposures, slot);
        array_last(&frame->witness.exposures) =
            (Exposure){(uint16_t)row[T_SEEN], (uint16_t)row[T_ON_RADAR]};
    }
}

static void load_recollections(Loader *loader, const Table *table) {
    for (uint32_t i = 0; i < table->keys.count; i++) {
        uint32_t key = table->keys.items[i];
        TeamId team =
            (TeamId)load_index(loader, (int32_t)(key / HANDLE_CAPACITY), MAX_TEAMS, "a team");
        array_push(
            &loader->frame->witness.recollections,
            (Recollection){team, handle_index(key), load_thing(loader, table_row(table, i))});
    }
}

static Account load_account(const int32_t *row) {
    return (Account){.money = row[A_MONEY],
                     .income = row[A_INCOME],
                     .spending = row[A_SPENDING],
                     .lost_income = MAX(row[A_LOST_INCOME], 0),
                     .cut_off = (uint32_t)CLAMP(row[A_CUT_OFF], 0, MAX_THINGS),
                     .defeated = row[A_DEFEATED] != 0,
                     .outcome = (Outcome)listed_or_first(OUTCOMES, row[A_OUTCOME]),
                     .subject = (ThingId)row[A_SUBJECT]};
}

static Standing load_standing(Loader *loader, const Table *table, const Table *accounts) {
    static const int32_t NOTHING[S_WIDTH];
    const int32_t *row = table->keys.count > 0 ? table_row(table, 0) : NOTHING;
    uint32_t winner = load_index(loader, row[S_WINNER], MAX_TEAMS + 1, "a team");
    Standing standing = {.thing_count = (uint32_t)row[S_THINGS],
                         .thing_limit = (uint32_t)row[S_THING_LIMIT],
                         .objective = {(ObjectiveKind)listed_or_first(OBJECTIVES, row[S_OBJECTIVE]),
                                       (Tick)MAX(row[S_TIME_LIMIT], 0)},
                         .sees_all = row[S_SEES_ALL] != 0,
                         .over = row[S_OVER] != 0,
                         .winner = winner == 0 ? TEAM_NONE : (TeamId)(winner - 1)};
    for (uint32_t i = 0; i < accounts->keys.count; i++) {
        standing.accounts[load_player(loader, (int32_t)accounts->keys.items[i])] =
            load_account(table_row(accounts, i));
    }
    return standing;
}

static Tick load_time(const Loader *loader, const int32_t *row) {
    return (Tick)CLAMP((int64_t)loader->frame->observation.tick - row[N_AGE], 0, INT32_MAX);
}

static Shot load_shot(Loader *loader, const int32_t *row) {
    return (Shot){.tick = load_time(loader, row),
                  .weapon = load_weapon(loader, row[SHOT_WEAPON]),
                  .duration = (uint16_t)CLAMP(row[SHOT_TICKS], 1, INT16_MAX),
                  .shooter = (ThingId)row[SHOT_SHOOTER],
                  .target = (ThingId)row[SHOT_TARGET],
                  .from = load_point(loader, row[N_X], row[N_Y]),
                  .to = load_point(loader, (int64_t)row[N_X] + row[SHOT_DX],
                                   (int64_t)row[N_Y] + row[SHOT_DY])};
}

static Impact load_impact(Loader *loader, const int32_t *row) {
    return (Impact){load_time(loader, row), load_weapon(loader, row[IMPACT_WEAPON]),
                    row[IMPACT_HIT] != 0, load_point(loader, row[N_X], row[N_Y])};
}

static Event load_event(Loader *loader, const int32_t *row) {
    Event event = {.tick = load_time(loader, row),
                   .kind = (EventKind)EVENTS[row[E_KIND]],
                   .thing = (ThingId)row[E_THING],
                   .type = load_type(loader, row[E_TYPE]),
                   .player = load_player(loader, row[E_PLAYER]),
                   .position = load_point(loader, row[N_X], row[N_Y])};
    if (event.type == TYPE_NONE && (event.thing || event.kind != EVENT_DEFEATED)) {
        loader->unknown = "a type";
    }
    return event;
}

static void load_news(Loader *loader, const Table *tables) {
    News *news = &loader->frame->news;
    news_clear(news);
    for (uint32_t i = 0; i < tables[TABLE_SHOTS].keys.count; i++) {
        array_push(&news->shots, load_shot(loader, table_row(&tables[TABLE_SHOTS], i)));
    }
    for (uint32_t i = 0; i < tables[TABLE_IMPACTS].keys.count; i++) {
        array_push(&news->impacts, load_impact(loader, table_row(&tables[TABLE_IMPACTS], i)));
    }
    for (uint32_t i = 0; i < tables[TABLE_EVENTS].keys.count; i++) {
        const int32_t *row = table_row(&tables[TABLE_EVENTS], i);
        if (is_listed(EVENTS, row[E_KIND])) {
            array_push(&news->events, load_event(loader, row));
        }
    }
}

bool replay_frame_from_tables(ReplayFrame *frame, Tick tick, const Table *tables,
                              const Glossary *glossary, Error *error) {
    Loader loader = {.glossary = glossary, .frame = frame};
    Observation *observation = &frame->observation;
    observation->tick = tick;
    observation->things.count = observation->orders.count = 0;
    frame->witness.exposures.count = frame->witness.recollections.count = 0;
    observation->standing =
        load_standing(&loader, &tables[TABLE_STANDING], &tables[TABLE_ACCOUNTS]);
    load_things(&loader, &tables[TABLE_THINGS], &tables[TABLE_ORDERS]);
    load_recollections(&loader, &tables[TABLE_RECOLLECTIONS]);
    load_news(&loader, tables);
    return !loader.unknown || error_set(error, "the frame at %.2f s names %s that there is not",
                                        tick_to_seconds(tick), loader.unknown);
}
