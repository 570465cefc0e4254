// The calls that tell players something: messages, objectives, markers and camera moves. Each
// player has a bulletin of their own, so what is meant for others leaves no trace in it.
#include <string.h>

#include "server/scenario/calls.h"

enum {
    SHORTEST_READ = 5 * TICKS_PER_SECOND,
    TICKS_A_BYTE = 1, // of reading
    SMALLEST_MARKER = 3 * METRE,
};

// Takes the next player out of the audience. NULL when there is none left.
static Noticeboard *next_board(lua_State *lua, uint32_t *audience) {
    if (*audience == 0) {
        return NULL;
    }
    int player = __builtin_ctz(*audience);
    *audience &= *audience - 1;
    sandbox_charge(lua, STEPS_PER_CHANGE);
    return &scenario_of(lua)->boards[player];
}

// Each of these leaves `out` as it is when the table has no such field.
static void take_text(lua_State *lua, int table, const char *name, char *out, size_t size) {
    if (game_field(lua, table, name)) {
        scenario_check_text(lua, -1, name, out, size);
    }
    lua_pop(lua, 1);
}

static void take_integer(lua_State *lua, int table, const char *name, int32_t low, int32_t *out) {
    if (game_field(lua, table, name)) {
        *out = (int32_t)game_check_integer(lua, -1, name, low, INT32_MAX);
    }
    lua_pop(lua, 1);
}

static void take_flag(lua_State *lua, int table, const char *name, bool *out) {
    *out = game_field(lua, table, name) ? lua_toboolean(lua, -1) : *out;
    lua_pop(lua, 1);
}

static void take_deadline(lua_State *lua, int table, Tick *out) {
    if (game_field(lua, table, "seconds")) {
        Tick wait = scenario_check_seconds(lua, -1);
        *out = wait ? world_tick(world_of(lua)) + wait : 0;
    }
    lua_pop(lua, 1);
}

// The middle of a map's region may lie off the map.
static Vec2 point_of(lua_State *lua, const MapRegion *place) {
    Vec2 extent = map_extent(game_of(lua)->map);
    return (Vec2){CLAMP(place->centre.x, 0, extent.x - 1), CLAMP(place->centre.y, 0, extent.y - 1)};
}

static Fixed reach_of(const MapRegion *place) {
    return MIN(MAX(place->half.x, place->half.y), MAP_MAX_SIZE * METRE / 2);
}

static int call_message(lua_State *lua) {
    Dispatch dispatch = {0};
    scenario_check_text(lua, 1, "the text", dispatch.text, sizeof dispatch.text);
    uint32_t audience = scenario_check_audience(lua, 2);
    game_check_spelling(lua, 2, NAMES_OF("from", "seconds", "at"));
    take_text(lua, 2, "from", dispatch.speaker, sizeof dispatch.speaker);
    take_integer(lua, 2, "n", INT32_MIN, &dispatch.number);
    dispatch.until =
        world_tick(world_of(lua)) + SHORTEST_READ + TICKS_A_BYTE * (Tick)strlen(dispatch.text);
    take_deadline(lua, 2, &dispatch.until);
    dispatch.placed = game_field(lua, 2, "at");
    if (dispatch.placed) {
        MapRegion place = scenario_check_place(lua, -1);
        dispatch.point = point_of(lua, &place);
    }
    for (Noticeboard *board; (board = next_board(lua, &audience));) {
        board->bulletin.dispatches[board->bulletin.dispatched++ % MAX_DISPATCHES] = dispatch;
        board->bulletin.edition++;
    }
    return 0;
}

static int call_camera(lua_State *lua) {
    MapRegion place = scenario_check_place(lua, 1);
    uint32_t audience = scenario_check_audience(lua, 2);
    game_check_spelling(lua, 2, NAMES_OF("span"));
    CameraMove move = {.tick = world_tick(world_of(lua)), .point = point_of(lua, &place)};
    if (game_field(lua, 2, "span")) {
        move.span = (Fixed)game_check_integer(lua, -1, "span", 1, MAP_MAX_SIZE) * METRE;
    }
    for (Noticeboard *board; (board = next_board(lua, &audience));) {
        move.serial = board->bulletin.camera.serial + 1;
        board->bulletin.camera = move;
        board->bulletin.edition++;
    }
    return 0;
}

// Gives `count` if it is not there.
static uint8_t index_of(const Key *keys, uint8_t count, const Key *key) {
    uint8_t index = 0;
    while (index < count && strcmp(keys[index].text, key->text) != 0) {
        index++;
    }
    return index;
}

static void close_gap(void *items, size_t size, uint8_t index, uint8_t count) {
    char *gap = (char *)items + index * size;
    memmove(gap, gap + size, (count - index - 1) * size);
}

static bool markers_equal(const Marker *a, const Marker *b) {
    return strcmp(a->label, b->label) == 0 && vec2_equal(a->point, b->point) &&
           a->radius == b->radius && a->danger == b->danger && a->beckons == b->beckons;
}

static int call_mark(lua_State *lua) {
    Key key = scenario_check_key(lua, 1, "the name");
    MapRegion place = scenario_check_place(lua, 2);
    uint32_t audience = scenario_check_audience(lua, 3);
    game_check_spelling(lua, 3, NAMES_OF("label", "danger", "arrow"));
    Marker marker = {.point = point_of(lua, &place),
                     .radius = MAX(reach_of(&place), SMALLEST_MARKER)};
    take_text(lua, 3, "label", marker.label, sizeof marker.label);
    take_flag(lua, 3, "danger", &marker.danger);
    take_flag(lua, 3, "arrow", &marker.beckons);
    for (Noticeboard *board; (board = next_board(lua, &audience));) {
        Bulletin *bulletin = &board->bulletin;
        uint8_t index = index_of(board->markers, bulletin->marker_count, &key);
        if (index == MAX_MARKERS) {
            game_fail(lua, "a player can have at most %d markers", MAX_MARKERS);
        }
        bool added = index == bulletin->marker_count;
        bulletin->edition += added || !markers_equal(&bulletin->markers[index], &marker);
        bulletin->marker_count += added;
        bulletin->markers[index] = marker;
        board->markers[index] = key;
    }
    return 0;
}

static int call_unmark(lua_State *lua) {
    Key key = scenario_check_key(lua, 1, "the name");
    uint32_t audience = scenario_check_audience(lua, 2);
    for (Noticeboard *board; (board = next_board(lua, &audience));) {
        Bulletin *bulletin = &board->bulletin;
        uint8_t index = index_of(board->markers, bulletin->marker_count, &key);
        if (index < bulletin->marker_count) {
            close_gap(board->markers, sizeof(Key), index, bulletin->marker_count);
            close_gap(bulletin->markers, sizeof(Marker), index, bulletin->marker_count--);
            bulletin->edition++;
        }
    }
    return 0;
}

static bool goals_equal(const Goal *a, const Goal *b) {
    return strcmp(a->text, b->text) == 0 && strcmp(a->hint, b->hint) == 0 &&
           a->optional == b->optional && a->done == b->done && a->total == b->total &&
           a->deadline == b->deadline;
}

// Gives the goal of that name with the table's fields laid over it.
static Goal revise_goal(lua_State *lua, int table, const Noticeboard *board, const Key *key) {
    uint8_t index = index_of(board->goals, board->bulletin.goal_count, key);
    Goal goal = index < board->bulletin.goal_count ? board->bulletin.goals[index] : (Goal){0};
    take_text(lua, table, "text", goal.text, sizeof goal.text);
    take_text(lua, table, "hint", goal.hint, sizeof goal.hint);
    take_flag(lua, table, "optional", &goal.optional);
    take_integer(lua, table, "done", 0, &goal.done);
    take_integer(lua, table, "total", 0, &goal.total);
    take_deadline(lua, table, &goal.deadline);
    if (!*goal.text) {
        game_fail(lua, "the objective \"%s\" needs a text", key->text);
    }
    return goal;
}

static int call_set_objective(lua_State *lua) {
    Key key = scenario_check_key(lua, 1, "the name");
    uint32_t audience = scenario_check_audience(lua, 2);
    game_check_spelling(lua, 2, NAMES_OF("text", "hint", "optional", "done", "total", "seconds"));
    for (Noticeboard *board; (board = next_board(lua, &audience));) {
        Bulletin *bulletin = &board->bulletin;
        Goal goal = revise_goal(lua, 2, board, &key);
        uint8_t index = index_of(board->goals, bulletin->goal_count, &key);
        if (index == MAX_GOALS) {
            game_fail(lua, "a player can have at most %d objectives", MAX_GOALS);
        }
        bool added = index == bulletin->goal_count;
        bulletin->edition += added || !goals_equal(&bulletin->goals[index], &goal);
        bulletin->goal_count += added;
        bulletin->goals[index] = goal;
        board->goals[index] = key;
    }
    return 0;
}

// The first outcome stands.
static int settle_goal(lua_State *lua, Outcome outcome) {
    Key key = scenario_check_key(lua, 1, "the name");
    uint32_t audience = scenario_check_audience(lua, 2);
    bool known = false;
    for (Noticeboard *board; (board = next_board(lua, &audience));) {
        Bulletin *bulletin = &board->bulletin;
        uint8_t index = index_of(board->goals, bulletin->goal_count, &key);
        known |= index < bulletin->goal_count;
        if (index < bulletin->goal_count && bulletin->goals[index].outcome == OUTCOME_UNDER_WAY) {
            bulletin->goals[index].outcome = outcome;
            bulletin->edition++;
        }
    }
    if (!known) {
        game_fail(lua, "there is no objective \"%s\"", key.text);
    }
    return 0;
}

static int call_complete_objective(lua_State *lua) {
    return settle_goal(lua, OUTCOME_WON);
}

static int call_fail_objective(lua_State *lua) {
    return settle_goal(lua, OUTCOME_LOST);
}

static int call_remove_objective(lua_State *lua) {
    Key key = scenario_check_key(lua, 1, "the name");
    uint32_t audience = scenario_check_audience(lua, 2);
    for (Noticeboard *board; (board = next_board(lua, &audience));) {
        Bulletin *bulletin = &board->bulletin;
        uint8_t index = index_of(board->goals, bulletin->goal_count, &key);
        if (index < bulletin->goal_count) {
            close_gap(board->goals, sizeof(Key), index, bulletin->goal_count);
            close_gap(bulletin->goals, sizeof(Goal), index, bulletin->goal_count--);
            bulletin->edition++;
        }
    }
    return 0;
}

void scenario_add_word_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"camera", call_camera},
        {"complete_objective", call_complete_objective},
        {"fail_objective", call_fail_objective},
        {"mark", call_mark},
        {"message", call_message},
        {"remove_objective", call_remove_objective},
        {"set_objective", call_set_objective},
        {"unmark", call_unmark},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
