#include "ai/player/filter.h"

#include <string.h>

enum {
    SIDE_OWN = 1,
    SIDE_ALLY = 2,
    SIDE_ENEMY = 4,
    SIDE_ANY = 7,

    FILTER = 1, // its place on the stack
    STEPS_PER_QUERY = 50,
    SLOTS_PER_STEP = 2,
};

// What a filter may ask to be true or false.
typedef enum Quality {
    QUALITY_ARMED,
    QUALITY_HITS_GROUND,
    QUALITY_HITS_AIR,
    QUALITY_STRUCTURE,
    QUALITY_BARRIER,
    QUALITY_FLIES,
    QUALITY_FINISHED,
    QUALITY_IDLE,
    QUALITY_HURT,
    QUALITY_COUNT
} Quality;

// The qualities come first, in their order.
static const char *const PARTS[] = {
    "armed", "hits_ground", "hits_air", "structure", "barrier", "flies", "finished", "idle",
    "hurt",  "side",        "player",   "type",      "radius",  "among", "except",   NULL};

typedef struct Filter {
    const Player *player;
    PlayerId owner;
    bool typed;
    uint64_t types[RULES_MAX_TYPES / 64]; // a bit for each, if it is `typed`
    unsigned sides;
    unsigned asked, wanted; // a bit for each Quality
    bool circular;
    Vec2 centre;
    Fixed radius;
    bool marked_only; // it has an `among`
} Filter;

// What `among` and `except` say of a slot.
enum {
    MARK_NONE,
    MARK_IN,
    MARK_OUT
};

static unsigned read_sides(lua_State *lua) {
    static const char *const names[] = {[SIDE_OWN] = "own",
                                        [SIDE_ALLY] = "ally",
                                        [SIDE_OWN | SIDE_ALLY] = "team",
                                        [SIDE_ENEMY] = "enemy"};
    if (!game_field(lua, FILTER, "side")) {
        return SIDE_ANY;
    }
    for (unsigned sides = 1; sides < COUNT_OF(names) && lua_isstring(lua, -1); sides++) {
        if (strcmp(lua_tostring(lua, -1), names[sides]) == 0) {
            return sides;
        }
    }
    game_fail(lua, "side must be \"own\", \"ally\", \"team\" or \"enemy\"");
}

static void allow_type(Filter *filter, TypeId type) {
    filter->types[type / 64] |= UINT64_C(1) << type % 64;
}

// One name, or a list of them.
static void read_types(lua_State *lua, Filter *filter) {
    filter->typed = game_field(lua, FILTER, "type");
    if (filter->typed && !lua_istable(lua, -1)) {
        allow_type(filter, game_check_type(lua, -1));
    } else if (filter->typed) {
        for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
            sandbox_charge(lua, filter->player->game.rules->types.count);
            allow_type(filter, game_check_type(lua, -1));
            lua_pop(lua, 1);
        }
    }
}

static void read_qualities(lua_State *lua, Filter *filter) {
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        filter->asked |= (unsigned)game_field(lua, FILTER, PARTS[quality]) << quality;
        filter->wanted |= (unsigned)lua_toboolean(lua, -1) << quality;
        lua_pop(lua, 1);
    }
}

static void mark(lua_State *lua, int list, uint8_t how) {
    Player *player = player_of(lua);
    if (lua_isnil(lua, list)) {
        return;
    }
    game_check_ids(lua, list, how == MARK_IN ? "among" : "except");
    for (uint32_t i = 0; i < player->game.ids.count; i++) {
        ThingId id = player->game.ids.items[i];
        if (view_thing(player->view, id)) {
            player->marks.items[handle_index(id)] = how;
        }
    }
}

// Last, since a metamethod of the filter could make another query.
static void read_lists(lua_State *lua, Filter *filter) {
    Player *player = player_of(lua);
    filter->marked_only = game_field(lua, FILTER, "among");
    game_field(lua, FILTER, "except");
    uint32_t count = view_slot_count(player->view);
    array_cover(&player->marks, count);
    memset(player->marks.items, MARK_NONE, count);
    mark(lua, lua_absindex(lua, -2), MARK_IN);
    mark(lua, lua_absindex(lua, -1), MARK_OUT);
    sandbox_charge(lua, STEPS_PER_QUERY + count / SLOTS_PER_STEP);
}

static Filter read_filter(lua_State *lua, bool needs_centre) {
    game_check_options(lua, FILTER);
    game_check_spelling(lua, FILTER, PARTS);
    Filter filter = {.player = player_of(lua)};
    filter.owner = game_player_field(lua, FILTER, false);
    read_types(lua, &filter);
    filter.sides = read_sides(lua);
    read_qualities(lua, &filter);
    filter.circular = game_field(lua, FILTER, "radius");
    if (filter.circular) {
        filter.radius = MAX(game_check_length(lua, -1, "radius"), 0);
    }
    if (filter.circular || needs_centre) {
        filter.centre = game_check_point(lua, FILTER);
    }
    read_lists(lua, &filter);
    return filter;
}

static unsigned side_of(const ViewDef *seat, const Thing *thing) {
    if (seat->lineup.teams[thing->player] != seat->team) {
        return SIDE_ENEMY;
    }
    return thing->player == seat->player ? SIDE_OWN : SIDE_ALLY;
}

static unsigned qualities_of(const Thing *thing, const ThingType *type, const Weapon *weapon) {
    bool finished = thing->flags & THING_FINISHED;
    return (unsigned)(weapon != NULL) << QUALITY_ARMED |
           (unsigned)(weapon && weapon_reaches(weapon, false)) << QUALITY_HITS_GROUND |
           (unsigned)(weapon && weapon_reaches(weapon, true)) << QUALITY_HITS_AIR |
           (unsigned)type->structure << QUALITY_STRUCTURE |
           (unsigned)type->barrier << QUALITY_BARRIER | (unsigned)type->flies << QUALITY_FLIES |
           (unsigned)finished << QUALITY_FINISHED |
           (unsigned)((thing->flags & THING_IDLE) != 0) << QUALITY_IDLE |
           (unsigned)(finished && thing->hit_points < type->hit_points) << QUALITY_HURT;
}

// The thing in that slot, if it matches.
static const Thing *match(const Filter *filter, const ViewDef *seat, uint32_t slot) {
    if (filter->player->marks.items[slot] != (filter->marked_only ? MARK_IN : MARK_NONE)) {
        return NULL;
    }
    const Thing *thing = view_slot(filter->player->view, slot);
    if (!thing || thing_is_trace(thing) || !(filter->sides & side_of(seat, thing))) {
        return NULL;
    }
    const ThingType *type = rules_type(seat->rules, thing->type);
    bool matches = (!filter->circular ||
                    vec2_within(filter->centre, thing->position, filter->radius + type->radius)) &&
                   (filter->owner == PLAYER_NONE || filter->owner == thing->player) &&
                   (!filter->typed || filter->types[thing->type / 64] >> thing->type % 64 & 1) &&
                   (qualities_of(thing, type, rules_weapon_of(seat->rules, type)) &
                    filter->asked) == filter->wanted;
    return matches ? thing : NULL;
}

// A think asks a few dozen questions of a view that has all changed since the last. Going through
// it for each costs less than repairing an index would.
void filter_select(lua_State *lua) {
    Filter filter = read_filter(lua, false);
    Player *player = player_of(lua);
    const ViewDef *seat = view_def(player->view);
    player->slots.count = 0;
    for (uint32_t slot = 0, count = view_slot_count(player->view); slot < count; slot++) {
        if (match(&filter, seat, slot)) {
            array_push(&player->slots, slot);
        }
    }
}

const Thing *filter_nearest(lua_State *lua) {
    Filter filter = read_filter(lua, true);
    const View *view = filter.player->view;
    const ViewDef *seat = view_def(view);
    const Thing *nearest = NULL;
    int64_t least = INT64_MAX;
    for (uint32_t slot = 0, count = view_slot_count(view); slot < count; slot++) {
        const Thing *thing = match(&filter, seat, slot);
        if (thing && vec2_distance_squared(thing->position, filter.centre) < least) {
            least = vec2_distance_squared(thing->position, filter.centre);
            nearest = thing;
        }
    }
    return nearest;
}
