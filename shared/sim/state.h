// Everything in a world, for the files of this folder alone.
//
// One rule shapes them all: what a team cannot see must not change anything that it can. Slots,
// entity ids and the order of a spatial query's answers all depend on hidden things, so nothing
// that reaches a team may follow from them. Whatever has an order takes it from the action queue or
// from positions.
//
// Whatever lasts from one tick to the next needs a column in store/fields.c, and the numbers of the
// enums here are stored in saves, but for ActionKind's.
#pragma once

#include "shared/base/action_queue.h"
#include "shared/base/random.h"
#include "shared/path/search.h"
#include "shared/sim/body.h"
#include "shared/sim/reflex.h"
#include "shared/sim/world.h"
#include "shared/view/bulletin.h"
#include "shared/view/sight.h"
#include "shared/view/territory.h"

// The world's own name for a unit or structure. Of the players, only spectators get to see one.
typedef Handle EntityId;

// Places in the world's pools; 0 is none.
typedef uint32_t GroupId;
typedef uint32_t RouteId;

typedef enum ActionKind {
    // For the whole world
    ACTION_SIGHT,
    ACTION_ROUTES,
    ACTION_STEER,
    ACTION_INDEX,
    ACTION_TIDY,
    ACTION_PROJECTILES,
    ACTION_INCOME,
    ACTION_BUDGET,
    ACTION_OBJECTIVE,
    ACTION_SUPPLY,
    ACTION_HISTORY,
    // For one entity. data[0] is the epoch that it was scheduled in: a later one calls it off.
    ACTION_TASK,
    ACTION_LEG,
    ACTION_FIRE,
    ACTION_SELF_DESTRUCT,
    ACTION_SENSE,
    // For one wreck
    ACTION_DECAY,
    ACTION_KIND_COUNT
} ActionKind;

enum {
    SIGHT_PERIOD = 5,
    SIGHT_PHASE = 1,  // the first tick that draws it
    LOOK_PERIOD = 10, // between an entity's checks on its surroundings, and on its route
    TIDY_PHASE = 9,   // the first tick of housekeeping, which comes once a LOOK_PERIOD
    WORK_PERIOD = 5,  // between steps of building
};

// An order in an entity's queue.
typedef struct Task {
    Order order;   // its target is the team's id
    GroupId group; // those who were given it together
    Vec2 place;    // where this entity goes: its place in the formation, or the target as last seen
    uint8_t lane;  // where it drives in its group, from 0 on the left to 255
    uint8_t stage; // how far it has got; its meaning depends on the order
    Tick since;    // when that stage began
    uint32_t ground_version; // when it was given
    bool homeward;           // the leg of a patrol that leads back to where it began
    bool fleeing;            // a move given when it was badly hurt: no retreat replaces it
    bool complained;         // that it could not be done
} Task;

typedef enum TravelState {
    TRAVEL_NONE,
    TRAVEL_DASHING, // a short, straight way
    TRAVEL_WAITING, // for a route, and heading for the goal meanwhile
    TRAVEL_DRIVING,
    TRAVEL_ARRIVED, // at the goal, or as near as it can get
} TravelState;

typedef struct Travel {
    uint8_t state; // a TravelState
    uint8_t lane;
    bool alone;  // the group's routes do not lead to this goal
    bool queued; // in the team's line for a route
    bool detour; // it wants one that avoids the units who stand in its way
    uint32_t epoch;
    Vec2 sought; // what it was sent to
    Vec2 goal;   // where it will stop
    GroupId group;
    RouteId route;           // 0 on a straight way
    uint32_t leg;            // the corner that it is heading for
    uint32_t ground_version; // when it last checked its way
    Fixed closest;           // to the waypoint so far
    Tick gained_at;          // when that last got smaller
} Travel;

// What an entity does about enemies when no order says.
typedef enum Sortie {
    SORTIE_NONE,
    SORTIE_OUT,
    SORTIE_RETURNING
} Sortie;

typedef struct Combat {
    EntityId target;
    SpatialId hint; // the slot of the last enemy that it found
    bool firing;    // an ACTION_FIRE is on its way
    bool shelling;  // it fires at `mark`, and has no target
    bool threat_flies;
    uint8_t sortie;
    Tick loaded_at;
    Tick hurt_until;   // friends come to help until then
    Tick quiet_until;  // no EVENT_ATTACKED until then
    Tick errand_until; // it goes toward a threat until then
    Tick edging_until; // it makes room for those behind it until then
    Vec2 threat;       // where the last hit seemed to come from
    Vec2 post;         // where a sortie began
    Vec2 mark;
} Combat;

// What a reflex has been told already.
typedef struct Senses {
    bool idle, enemy_near, badly_hurt;
    Tick numb_until; // to further hits
} Senses;

typedef struct Entity {
    EntityId id; // 0 in a free slot, and in a wreck's
    uint32_t serial;
    const ThingType *type;
    TypeId type_id;
    PlayerId player;
    TeamId team;
    uint8_t phase; // spreads periodic checks over LOOK_PERIOD
    bool finished;
    bool working;
    bool cut_off;      // from supply, when that was last traced
    uint16_t settings; // its stance and the like, as a Thing's flags
    Angle aim;         // at its target, or at what it builds
    int32_t hit_points;
    uint32_t task_epoch;
    Tick wakes_at;
    uint32_t last_command; // tells when a command names it twice
    Tick doomed_at;        // 0 unless it is to self-destruct
    Tick aside_until;      // it is making way or dodging, and its task waits
    Tick worked_at;
    int64_t work; // on itself until it is finished, then on what it produces
    ARRAY(Task) tasks;
    Vec2Array rally;
    Travel travel;
    Combat combat;
    Senses senses;
} Entity;

// It has a slot, a position and an id as an entity has, but no body, and is in no index.
typedef struct Wreck {
    EntityId id; // 0 unless the slot holds one
    TypeId type;
    PlayerId player;
    Angle heading;
    int64_t money; // in thousandths
} Wreck;

// A corner of a route. A group fans out from it, away from the obstacle that it rounds.
typedef struct Corner {
    Vec2 point;
    Vec2 fan; // to the outermost lane
    bool turns_left;
} Corner;

typedef struct Route {
    uint32_t users;
    uint32_t ground_version; // when its legs were last checked
    uint32_t blocked_leg;    // the last one that is blocked, or 0
    ARRAY(Corner) corners;
} Route;

enum {
    GROUP_ROUTES = 48
};

// Units of one size, in one region, under one order. They share routes and a formation.
typedef struct Group {
    uint32_t users;
    Vec2 goal;
    bool needs_formation;
    Fixed radius;       // of the formation
    IndexArray members; // entity ids
    RouteId routes[GROUP_ROUTES];
    uint32_t route_count; // ever; the oldest are replaced
} Group;

typedef enum Acquaintance {
    KNOWN_NOTHING,
    KNOWN_OWN,
    KNOWN_ENEMY,
    KNOWN_BLIP,
    KNOWN_WRECK,
} Acquaintance;

// Something that a team knows of, by the team's id.
typedef struct Known {
    EntityId entity; // that of something remembered may be gone
    uint8_t as;      // an Acquaintance
    bool remembered;
    bool flies; // these three are for the team's own: sight need not fetch the entity
    Fixed sight, radar;
    Tick until;   // the team's own counts as hurt until then; a wreck is surely gone by then
    ThingId lost; // the id before this one, if its unit went into the fog
    Thing memory; // while it is remembered, and always of a wreck
} Known;

// A bit for each 32 m square of the map.
typedef struct CoarseMask {
    uint64_t rows[64];
} CoarseMask;

typedef struct GroundChange {
    CellRect cells;
    bool blocks; // or else it frees them
} GroundChange;

// How far a search got while the ground stayed as it was.
typedef struct Stint {
    uint32_t ground_version;
    int32_t steps;
} Stint;

// A team's line of units that wait for a route.
typedef struct Router {
    IndexArray line; // entity ids
    EntityId serving;
    Tick idle_at; // when the line was last empty
    PathSearch *search;
    bool searching;          // for the unit that is being served
    uint32_t epoch;          // of that unit's travel
    uint32_t ground_version; // when the search began
    // A save holds these in place of the search's insides, and loading does the search over again.
    Vec2 from, to;
    ARRAY(Stint) stints;
} Router;

// What has happened in this tick, and in the one before.
typedef struct Newsfeed {
    News fresh, published;
} Newsfeed;

typedef enum Layer {
    LAYER_GROUND,
    LAYER_SKY,
    LAYER_COUNT
} Layer;

// An alert that has been raised, and keeps others near it from being.
typedef struct Intrusion {
    Vec2 position;
    Tick quiet_until;
} Intrusion;

enum {
    MAX_INTRUSIONS = 8 // of a team, at a time
};

typedef struct Team {
    TeamId id;
    Random random; // never advanced, only forked: a draw must not depend on other draws
    uint32_t thing_count;
    Outcome outcome;

    Spatial *layers[LAYER_COUNT];     // its own entities, by slot
    Tick layers_current[LAYER_COUNT]; // the motion that each was last brought up to

    SightMask sight;
    Tick directed_at;         // when a scenario last had sight drawn,
    uint32_t directed_serial; // and the next entity to be made then
    HandlePool ids;
    ARRAY(Known) known;
    ThingId *id_by_slot;           // of what is its own, seen or remembered
    ThingId *trace_by_slot;        // of its blips and wrecks
    Ground *ground;                // with the structures that it knows of
    ARRAY(GroundChange) changes;   // where that has changed lately
    uint32_t changes_forgotten;    // how often it did before
    CoarseMask enemies[MAX_TEAMS]; // where it last saw those of each team
    CoarseMask hurt;               // where its own were hit lately
    CoarseMask wrecks;             // where it knows of any

    Territory *territory; // only room to work in: nothing lasts in it
    int32_t area;         // of its territory, for the history's next sample
    Intrusion intrusions[MAX_INTRUSIONS];

    Router router;
    Newsfeed news;
} Team;

// What one player has to do with one type.
typedef struct Holding {
    uint32_t finished; // how many of them they have
    uint8_t reflex;    // which they chose, from 1; 0 for none
} Holding;

typedef struct Player {
    TeamId team;
    int64_t money;  // in thousandths, like the next five
    int64_t wanted; // what its work asked for in this WORK_PERIOD
    int64_t spent;  // since the last income
    int64_t last_income, last_spent;
    int64_t last_lost; // of the last income, by the extractors that were cut off
    uint32_t cut_off;  // how many those were
    int32_t pace;      // the share of its wishes that work gets, out of FULL_PACE
    Tick short_until;  // no EVENT_NO_MONEY until then
    uint32_t fighters; // what conquest must destroy
    EntityId subject;  // or 0; see shared/view/objective.h
    TypeSet locked;    // by a scenario
    bool defeated;
    PlayerScore score;
    Holding *holdings; // by type
} Player;

typedef struct Projectile {
    Vec2 position, velocity;
    Vec2 aim; // where it will come down; a homing one's follows its target
    EntityId shooter, target;
    WeaponId weapon;
    TeamId team;
    uint8_t level; // it clears ground up to this one
    uint8_t layer; // that it can hit
    bool lofty;    // from the air or into it: nothing stands in its way
    uint16_t ticks_left;
    uint32_t reported; // a bit for each team that has been told of it
} Projectile;

// How many units a scenario has spawned in one small square, in one tick.
typedef struct Heap {
    Tick tick;
    uint32_t count;
} Heap;

// An entity with a key to sort it by.
typedef struct Ranked {
    int64_t key;
    uint32_t tie;
    uint32_t slot;
} Ranked;

typedef ARRAY(Ranked) RankedArray;

// Lists that one function fills and empties, kept so that it need not allocate.
typedef struct Scratchpad {
    SpatialPairArray pairs;
    IndexArray found;
    IndexArray chosen;
    ThingIdArray named;
    RankedArray ranked;
    RankedArray places;
    Vec2Array points;
    ByteArray marks;
    SightMask sky, radar;
} Scratchpad;

struct World {
    WorldDef def;
    Tick tick;
    ActionQueue *actions;

    // By slot. They are reserved whole and never move, and only the pages in use are ever touched.
    HandlePool entity_ids;
    Entity *entities;
    Body *bodies;
    Vec2 *positions;
    Presence *presences;
    Pressure *pressures;
    Wreck *wrecks;
    uint32_t entity_count, flyer_count, wreck_count;
    uint32_t next_serial;
    uint32_t prepared_for; // the number of entities that there is room for
    uint32_t commands;     // how many there have been

    Spatial *spatial; // every entity on the ground, by slot
    Spatial *sky;     // and every one in the air
    Tick motions;     // how many times positions have changed
    Fixed largest_radius;
    Direction headings[HEADING_COUNT];
    Direction *turns; // by type: one tick's turn to the right, from east

    Terrain *terrain;
    Ground *ground; // the truth
    bool built_on;  // since the last steering
    Sight *sight;

    Player players[MAX_PLAYERS];
    Team *teams[MAX_TEAMS]; // by id; NULL for those with no player
    ARRAY(Team *) playing;
    uint32_t team_limit;
    Newsfeed spectators;

    ARRAY(Group) groups;
    ARRAY(Route) routes;
    IndexArray spare_groups, spare_routes;
    ARRAY(Projectile) projectiles;
    RankedArray dying;
    ARRAY(Heap) heaps;

    StimulusSet (*heeded)[RULES_MAX_REFLEXES]; // by type, and then by reflex
    StimulusArray stimuli;

    bool over;
    TeamId winner;

    bool supply_current; // every team's territory has been traced since anything last moved
    History history;

    Scratchpad scratch;
    TickProfile profile;
};

static inline uint32_t slot_count(const World *world) {
    return world->entity_ids.live.count;
}

static inline uint32_t slot_of(const Entity *entity) {
    return handle_index(entity->id);
}

// NULL when it is gone.
static inline Entity *entity_by_id(const World *world, EntityId id) {
    uint32_t slot = handle_index(id);
    return id && slot < slot_count(world) && world->entities[slot].id == id ? &world->entities[slot]
                                                                            : NULL;
}

static inline Vec2 position_of(const World *world, const Entity *entity) {
    return world->positions[slot_of(entity)];
}

static inline Body *body_of(const World *world, const Entity *entity) {
    return &world->bodies[slot_of(entity)];
}

static inline Team *team_of(const World *world, const Entity *entity) {
    return world->teams[entity->team];
}

// How often the team's ground has changed.
static inline uint32_t version_of_ground(const Team *team) {
    return team->changes_forgotten + team->changes.count;
}

static inline Layer layer_of(const Entity *entity) {
    return entity->type->flies ? LAYER_SKY : LAYER_GROUND;
}

static inline Spatial *index_of(const World *world, Layer layer) {
    return layer == LAYER_SKY ? world->sky : world->spatial;
}

static inline Vec2 clamp_to_map(const World *world, Vec2 point) {
    Vec2 extent = map_extent(world->def.map);
    return (Vec2){CLAMP(point.x, 0, extent.x - 1), CLAMP(point.y, 0, extent.y - 1)};
}

static inline bool is_builder(const Entity *entity) {
    return !entity->type->structure && entity->type->builds.count > 0;
}

static inline bool is_factory(const Entity *entity) {
    return entity->type->structure && entity->type->builds.count > 0;
}

// For one on the ground.
static inline Width width_of(const Entity *entity) {
    return ground_width_for(entity->type->radius);
}

// Whether conquest must destroy it.
static inline bool is_fighter(const Entity *entity) {
    return entity->finished && !entity->type->barrier;
}

// NULL for one that is unarmed.
static inline const Weapon *weapon_of(const World *world, const Entity *entity) {
    return rules_weapon_of(world->def.rules, entity->type);
}

static inline void schedule(World *world, Tick delay, ActionKind kind, EntityId subject,
                            uint32_t epoch) {
    action_queue_schedule(world->actions, world->tick + delay, (Action){kind, subject, {epoch}});
}

// Whether a tick draws sight or does the housekeeping. Other work keeps out of those, which evens
// out the ticks.
static inline bool is_busy_tick(Tick tick) {
    return tick % SIGHT_PERIOD == SIGHT_PHASE || tick % LOOK_PERIOD == TIDY_PHASE;
}

// The wait for an entity's next periodic check.
static inline Tick next_look(const World *world, const Entity *entity) {
    return LOOK_PERIOD - (world->tick + LOOK_PERIOD - entity->phase) % LOOK_PERIOD;
}

// Has an entity reconsider its task in the next tick.
static inline void wake(World *world, Entity *entity) {
    if (entity->wakes_at != world->tick + 1) {
        entity->wakes_at = world->tick + 1;
        schedule(world, 1, ACTION_TASK, entity->id, ++entity->task_epoch);
    }
}
