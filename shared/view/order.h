// What players send: orders, as plain data.
#pragma once

#include "shared/content/rules.h"
#include "shared/view/ids.h"

// The fields of an Order that a kind reads.
enum {
    NEEDS_POINT = 1,
    NEEDS_TARGET = 2,
    NEEDS_TYPE = 4,
    NEEDS_RADIUS = 8,
    NEEDS_VALUE = 16 // it is a setting: it takes effect at once, and joins no queue
};

// The numbers go over the wire: add new kinds at the end.
#define ORDER_KINDS(X)                                                \
    X(ORDER_STOP, "stop", 0)                                          \
    X(ORDER_MOVE, "move", NEEDS_POINT)                                \
    X(ORDER_ATTACK_MOVE, "attack_move", NEEDS_POINT)                  \
    X(ORDER_ATTACK, "attack", NEEDS_TARGET)                           \
    X(ORDER_GUARD, "guard", NEEDS_TARGET)                             \
    X(ORDER_BUILD, "build", NEEDS_POINT | NEEDS_TYPE)                 \
    X(ORDER_ASSIST, "assist", NEEDS_TARGET)                           \
    X(ORDER_PRODUCE, "produce", NEEDS_TYPE)                           \
    X(ORDER_CANCEL, "cancel", NEEDS_TYPE)                             \
    X(ORDER_RALLY, "rally", NEEDS_POINT)                              \
    X(ORDER_SELF_DESTRUCT, "self_destruct", 0)                        \
    X(ORDER_PATROL, "patrol", NEEDS_POINT)                            \
    X(ORDER_ATTACK_GROUND, "attack_ground", NEEDS_POINT)              \
    X(ORDER_REPAIR, "repair", NEEDS_TARGET)                           \
    X(ORDER_RECLAIM, "reclaim", NEEDS_TARGET)                         \
    X(ORDER_ATTACK_AREA, "attack_area", NEEDS_POINT | NEEDS_RADIUS)   \
    X(ORDER_REPAIR_AREA, "repair_area", NEEDS_POINT | NEEDS_RADIUS)   \
    X(ORDER_RECLAIM_AREA, "reclaim_area", NEEDS_POINT | NEEDS_RADIUS) \
    X(ORDER_STANCE, "stance", NEEDS_VALUE)                            \
    X(ORDER_HOLD_FIRE, "hold_fire", NEEDS_VALUE)                      \
    X(ORDER_RETREAT, "retreat", NEEDS_VALUE)                          \
    X(ORDER_REPEAT, "repeat", NEEDS_VALUE)                            \
    X(ORDER_REFLEX, "reflex", NEEDS_TYPE | NEEDS_VALUE)

#define ORDER_ENUMERATOR(kind, name, needs) kind,
typedef enum OrderKind {
    ORDER_KINDS(ORDER_ENUMERATOR) ORDER_KIND_COUNT
} OrderKind;
#undef ORDER_ENUMERATOR

enum {
    MAX_QUEUED_ORDERS = 64,
    MAX_ORDER_COUNT = 1000,
    MAX_ORDER_RADIUS = 256, // in metres
};

// How far a unit goes after enemies when no order says.
typedef enum Stance {
    STANCE_DEFEND, // chases a little, and returns
    STANCE_HOLD,
    STANCE_CHASE,
    STANCE_COUNT,
} Stance;

// `assist` helps a friend with what it builds or produces, or helps to finish it. `produce` always
// joins the end of a factory's queue, and `cancel` takes from that end. A factory's `rally` points
// are handed to each new unit as moves, and its settings as they are. `patrol` goes round its
// points and the place where it was given. `reclaim` takes a wreck. An area order ends when nothing
// is left to do in its circle. `reflex` is for all of the player's things of a type, and names
// none.
typedef struct Order {
    OrderKind kind;
    Vec2 point;
    ThingId target;
    TypeId type;
    union {
        uint16_t count;  // for produce and cancel; 0 means 1
        uint16_t radius; // in metres
        // A Stance; or which of the type's reflexes, from 1, with 0 for none; or whether it is on.
        uint16_t value;
    };
} Order;

typedef ARRAY(Order) OrderArray;

// One order to several things. Those that cannot obey it ignore it.
typedef struct Command {
    Order order;
    bool queue; // after their other orders, not in place of them
    const ThingId *things;
    uint32_t thing_count;
    // For move, attack_move and patrol. Unless it is zero, the units form a line that runs from the
    // order's point by this much.
    Vec2 line;
} Command;

// Money, things or both, for an ally. Of the money, it gives as much as there is.
typedef struct Gift {
    PlayerId to;
    int32_t money;
    const ThingId *things;
    uint32_t thing_count;
} Gift;

// Commands that own their lists of things. A zeroed one is empty.
typedef struct CommandList {
    ARRAY(Command) commands; // read them with command_list_at
    IndexArray firsts;
    ThingIdArray things;
} CommandList;

void command_list_push(CommandList *list, const Command *command);
// Points into the list, until that changes.
Command command_list_at(const CommandList *list, uint32_t index);
void command_list_copy(CommandList *to, const CommandList *from);
void command_list_clear(CommandList *list);
void command_list_free(CommandList *list);

// Why an order was not taken. None depends on anything that the player's team cannot see.
#define REFUSALS(X)                                                            \
    X(REFUSAL_NONE, "accepted")                                                \
    X(REFUSAL_MALFORMED, "the order is not valid")                             \
    X(REFUSAL_NOT_YOURS, "none of these is yours")                             \
    X(REFUSAL_UNABLE, "none of these can do that")                             \
    X(REFUSAL_NO_TARGET, "there is no such target")                            \
    X(REFUSAL_BLOCKED, "something is in the way")                              \
    X(REFUSAL_NEEDS_DEPOSIT, "it must stand on a free deposit")                \
    X(REFUSAL_UNREACHABLE, "there is no way there")                            \
    X(REFUSAL_QUEUE_FULL, "the queue of orders is full")                       \
    X(REFUSAL_LIMIT, "the team has reached its limit of units and structures") \
    X(REFUSAL_LOCKED, "another structure must be built first")                 \
    X(REFUSAL_FORBIDDEN, "the scenario does not allow that")

#define REFUSAL_ENUMERATOR(refusal, text) refusal,
typedef enum Refusal {
    REFUSALS(REFUSAL_ENUMERATOR) REFUSAL_COUNT
} Refusal;
#undef REFUSAL_ENUMERATOR

const char *order_kind_name(OrderKind kind);
bool order_kind_from_name(const char *name, OrderKind *out);
unsigned order_kind_needs(OrderKind kind);

// In English, for scripts and logs.
const char *refusal_text(Refusal refusal);
