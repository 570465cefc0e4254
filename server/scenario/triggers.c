// Timers and triggers. A handler may add and cancel them while they are being gone through, so they
// are found by id after each call, and one that is added in a tick first looks in the next.
#include <string.h>

#include "server/scenario/calls.h"

enum {
    ENTRY_PERIOD = TICKS_PER_SECOND / 4 // between looks at a region
};

// The index of the first with that id or a later one.
static uint32_t seek(const ScenarioGame *host, uint32_t id) {
    uint32_t low = 0, high = host->triggers.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (host->triggers.items[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Trigger *find(const ScenarioGame *host, uint32_t id) {
    uint32_t index = seek(host, id);
    bool found = index < host->triggers.count && host->triggers.items[index].id == id;
    return found ? &host->triggers.items[index] : NULL;
}

static void cancel(ScenarioGame *host, uint32_t id) {
    Trigger *trigger = find(host, id);
    if (trigger) {
        array_free(&trigger->inside);
        array_remove_range(&host->triggers, seek(host, id), 1);
    }
}

void triggers_free(ScenarioGame *host) {
    for (uint32_t i = 0; i < host->triggers.count; i++) {
        array_free(&host->triggers.items[i].inside);
    }
    array_free(&host->triggers);
}

static int add(lua_State *lua, Trigger trigger, int handler) {
    ScenarioGame *host = scenario_of(lua);
    trigger.handler = scenario_check_key(lua, handler, "the handler's name");
    sandbox_push(lua, SANDBOX_SCRIPT);
    if (lua_getfield(lua, -1, trigger.handler.text) != LUA_TFUNCTION) {
        game_fail(lua, "the scenario has no function \"%s\"", trigger.handler.text);
    }
    if (host->triggers.count == MAX_TRIGGERS || host->last_trigger == INT32_MAX) {
        game_fail(lua, "a scenario can have at most %d timers and triggers", MAX_TRIGGERS);
    }
    sandbox_charge(lua, STEPS_PER_CHANGE);
    trigger.id = ++host->last_trigger;
    array_push(&host->triggers, trigger);
    lua_pushinteger(lua, trigger.id);
    return 1;
}

static int add_timer(lua_State *lua, bool once) {
    Tick wait = scenario_check_seconds(lua, 1);
    Trigger timer = {.kind = TRIGGER_TIMER, .once = once, .period = MAX(wait, 1)};
    timer.due = world_tick(world_of(lua)) + timer.period;
    if (!lua_isnil(lua, 3)) {
        timer.value = game_check_integer(lua, 3, "the value", LUA_MININTEGER, LUA_MAXINTEGER);
    }
    return add(lua, timer, 2);
}

static int call_after(lua_State *lua) {
    return add_timer(lua, true);
}

static int call_every(lua_State *lua) {
    return add_timer(lua, false);
}

static TriggerKind check_kind(lua_State *lua, int index) {
    static const char *const names[] = {"entered", "destroyed", "built"};
    const char *name = game_check_string(lua, index, "the event");
    for (TriggerKind kind = 0; kind < COUNT_OF(names); kind++) {
        if (strcmp(name, names[kind]) == 0) {
            return kind;
        }
    }
    game_fail(lua, "the event must be \"entered\", \"destroyed\" or \"built\", not \"%s\"", name);
}

static int call_when(lua_State *lua) {
    Trigger trigger = {.kind = check_kind(lua, 1)};
    trigger.sieve = scenario_check_sieve(lua, 2);
    game_check_spelling(lua, 2, NAMES_OF("once"));
    trigger.once = game_field(lua, 2, "once") && lua_toboolean(lua, -1);
    if (trigger.kind == TRIGGER_ENTERED && !trigger.sieve.bounded) {
        game_fail(lua, "\"entered\" needs a region");
    }
    return add(lua, trigger, 3);
}

static int call_cancel(lua_State *lua) {
    cancel(scenario_of(lua), game_check_id(lua, 1));
    return 0;
}

void scenario_add_trigger_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"after", call_after}, {"cancel", call_cancel}, {"every", call_every}, {"when", call_when},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
}

// Hands the value on top of the stack to the trigger's handler, unless it has been cancelled.
static void fire(lua_State *lua, uint32_t id) {
    int value = lua_gettop(lua);
    const Trigger *trigger = find(scenario_of(lua), id);
    if (trigger) {
        Key handler = trigger->handler;
        if (trigger->once) {
            cancel(scenario_of(lua), id);
        }
        if (sandbox_push_hook(lua, handler.text)) {
            lua_pushvalue(lua, value);
            lua_call(lua, 3, 0);
        }
    }
    lua_settop(lua, value - 1);
}

static void run_timer(lua_State *lua, Trigger *timer) {
    if (timer->due <= world_tick(world_of(lua))) {
        timer->due += timer->period;
        lua_pushinteger(lua, timer->value);
        fire(lua, timer->id);
    }
}

static void run_on_events(lua_State *lua, Trigger trigger) {
    World *world = world_of(lua);
    EventKind kind = trigger.kind == TRIGGER_BUILT ? EVENT_FINISHED : EVENT_DESTROYED;
    const EventArray *events = &world_news(world, TEAM_ALL)->events;
    sandbox_charge(lua, events->count);
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        Thing thing = {.id = event->thing,
                       .type = event->type,
                       .player = event->player,
                       .position = event->position};
        if (event->kind == kind && director_passes(world, &trigger.sieve, &thing)) {
            director_thing(world, thing.id, &thing);
            game_give_thing(lua, &thing);
            fire(lua, trigger.id);
        }
    }
}

static int compare_ids(const void *a, const void *b) {
    return COMPARE(*(const ThingId *)a, *(const ThingId *)b);
}

// Pushes a list of those that were not there at the last look, oldest first.
static void push_newcomers(lua_State *lua, Trigger *trigger) {
    ThingIdArray *present = &game_of(lua)->ids, *before = &trigger->inside;
    sandbox_charge(lua, director_slots(world_of(lua)) / 4);
    director_sift(world_of(lua), &trigger->sieve, present);
    lua_newtable(lua);
    for (uint32_t i = 0, count = 0; i < present->count; i++) {
        if (before->count == 0 || !bsearch(&present->items[i], before->items, before->count,
                                           sizeof(ThingId), compare_ids)) {
            lua_pushinteger(lua, present->items[i]);
            lua_rawseti(lua, -2, ++count);
        }
    }
    array_assign(before, present);
    array_sort(before, compare_ids);
}

static void run_on_entries(lua_State *lua, Trigger *trigger) {
    uint32_t id = trigger->id;
    push_newcomers(lua, trigger);
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
        Thing thing;
        bool alive = director_thing(world_of(lua), (ThingId)lua_tointeger(lua, -1), &thing);
        lua_pop(lua, 1);
        if (alive) {
            game_give_thing(lua, &thing);
            fire(lua, id);
        }
    }
    lua_pop(lua, 2);
}

void triggers_run(lua_State *lua) {
    ScenarioGame *host = scenario_of(lua);
    uint32_t last = host->last_trigger;
    for (uint32_t index = 0; index < host->triggers.count;) {
        Trigger *trigger = &host->triggers.items[index];
        uint32_t id = trigger->id;
        if (id > last) {
            break;
        }
        if (trigger->kind == TRIGGER_TIMER) {
            run_timer(lua, trigger);
        } else if (trigger->kind != TRIGGER_ENTERED) {
            run_on_events(lua, *trigger);
        } else if (world_tick(host->world) % ENTRY_PERIOD == 0) {
            run_on_entries(lua, trigger);
        }
        index = seek(host, id + 1);
    }
}
