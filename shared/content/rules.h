// The prototypes that the XML defines. They never change once loaded, so any thread may read them.
#pragma once

#include "shared/base/fixed.h"
#include "shared/base/tick.h"

// Indices into the rules' arrays.
typedef uint16_t TypeId;
typedef uint16_t WeaponId;

enum {
    TYPE_NONE = UINT16_MAX,
    WEAPON_NONE = UINT16_MAX,
    RULES_MAX_TYPES = 1024, // and as many weapons
    RULES_NAME_SIZE = 32,
    RULES_MAX_UNIT_RADIUS = 4 * METRE,
    RULES_MAX_FOOTPRINT = 16,
    RULES_MAX_REFLEXES = 8,        // of one type
    RULES_MAX_SIGHT = 256 * METRE, // and range
    RULES_MAX_UNIT_SPEED = METRE,  // a tick
    INCOME_PERIOD = 2 * TICKS_PER_SECOND,
};

typedef enum Flight {
    FLIGHT_STRAIGHT,
    FLIGHT_BALLISTIC,
    FLIGHT_HOMING
} Flight;

typedef enum Targets {
    TARGETS_GROUND,
    TARGETS_AIR,
    TARGETS_BOTH
} Targets;

typedef struct Weapon {
    char name[RULES_NAME_SIZE];
    Flight flight;
    Targets targets;
    int32_t damage;
    Fixed range;               // from the shooter's centre to the target's rim
    Fixed min_range;           // likewise; may be 0
    Fixed splash;              // a radius, or 0
    Fixed scatter;             // how far a shot may stray at full range
    Fixed speed;               // a tick; above 0
    Tick reload;               // at least 1
    const struct Weapon *like; // as in a ThingType
} Weapon;

typedef ARRAY(TypeId) TypeIdArray;

// Names a script in the `reflexes` folder, which only the host's machine needs.
typedef struct Reflex {
    char name[RULES_NAME_SIZE];
} Reflex;

// A kind of unit or structure.
typedef struct ThingType {
    char name[RULES_NAME_SIZE];
    const char *title, *description; // for players, in English
    bool structure;
    int32_t cost;
    Tick build_time; // for one builder or factory with money to spend; at least 1
    int32_t hit_points;
    Fixed radius; // a structure's is half its footprint
    Fixed sight;
    Fixed radar; // how far it shows enemy units as blips, or 0
    WeaponId weapon;
    TypeIdArray builds;     // a unit builds structures, and a structure produces units
    TypeId prerequisite;    // a structure that the player must have finished first, or TYPE_NONE
    ARRAY(Reflex) reflexes; // it has the first, unless its player chooses another
    TypeIdArray beats;      // at equal cost: for players and AIs to know, and no part of the rules
    // Whose looks and sounds it has unless it has its own, or NULL. These never lead in a circle.
    const struct ThingType *like;

    // Units
    Fixed speed;        // a tick
    Fixed acceleration; // speed gained in a tick; at least 1
    Angle turn_rate;    // a tick
    Fixed build_range;  // from its centre to the site's edge
    bool flies;         // over everything; it is no part of territory, and carries no supply

    // Structures
    int32_t footprint; // the side of its square, in metres
    int32_t income;    // each INCOME_PERIOD
    bool on_deposit;   // stands only on a deposit
    bool headquarters; // supply starts here
    bool barrier;      // nobody attacks it unasked, and conquest does not count it
} ThingType;

typedef struct Rules {
    ARRAY(ThingType) types;
    ARRAY(Weapon) weapons;
    int32_t start_money;
    TypeIdArray start_types; // what each player begins with; the first stands on the start
    Fixed link_range;
    int32_t cut_off_percent; // of its income, which an extractor pays while it is cut off
    Tick mending_time;       // for a supplied unit to regain all its hit points; 0 for never
    Tick mending_delay;      // after it last fought
    Tick intrusion_quiet;    // between two alerts about one place
    int32_t wreck_percent;   // of its cost, which is left in what dies
    Tick wreck_time;         // how long that lies there
    int32_t repair_percent;  // how fast a builder repairs, against how fast it builds
} Rules;

// NULL is allowed.
void rules_destroy(Rules *rules);

// TYPE_NONE if there is none of that name.
TypeId rules_find_type(const Rules *rules, const char *name);
bool rules_can_build(const ThingType *maker, TypeId made);

// What is known of a blip: it is a small, nameless unit.
extern const ThingType UNKNOWN_TYPE;

static inline const ThingType *rules_type(const Rules *rules, TypeId type) {
    return type == TYPE_NONE ? &UNKNOWN_TYPE : &rules->types.items[type];
}

static inline bool weapon_reaches(const Weapon *weapon, bool flying) {
    return weapon->targets != (flying ? TARGETS_GROUND : TARGETS_AIR);
}

// NULL for an unarmed type.
static inline const Weapon *rules_weapon_of(const Rules *rules, const ThingType *type) {
    return type->weapon == WEAPON_NONE ? NULL : &rules->weapons.items[type->weapon];
}
