// What players send: orders, as plain data.
#pragma once

#include "shared/content/rules.h"
#include "shared/view/ids.h"

// The fields of an Order that a kind reads.
enum {
    NEEDS_POINT = 1,
    NEEDS_TARGET = 2,
    NEEDS_TYPE = 4
};

// The numbers go over the wire: add new kinds at the end.
#define ORDER_KINDS(X)                                \
    X(ORDER_STOP, "stop", 0)                          \
    X(ORDER_MOVE, "move", NEEDS_POINT)                \
    X(ORDER_ATTACK_MOVE, "attack_move", NEEDS_POINT)  \
    X(ORDER_ATTACK, "attack", NEEDS_TARGET)           \
    X(ORDER_GUARD, "guard", NEEDS_TARGET)             \
    X(ORDER_BUILD, "build", NEEDS_POINT | NEEDS_TYPE) \
    X(ORDER_ASSIST, "assist", NEEDS_TARGET)           \
    X(ORDER_PRODUCE, "produce", NEEDS_TYPE)           \
    X(ORDER_CANCEL, "cancel", NEEDS_TYPE)             \
    X(ORDER_RALLY, "rally", NEEDS_POINT)              \
    X(ORDER_SELF_DESTRUCT, "self_destruct", 0)

#define ORDER_ENUMERATOR(kind, name, needs) kind,
typedef enum OrderKind {
    ORDER_KINDS(ORDER_ENUMERATOR) ORDER_KIND_COUNT
} OrderKind;
#undef ORDER_ENUMERATOR

enum {
    MAX_QUEUED_ORDERS = 64,
    MAX_ORDER_COUNT = 1000
};

// `assist` helps to finish a structure. `produce` always joins the end of a factory's queue, and
// `cancel` takes from that end. A factory's `rally` points are handed to each new unit as moves.
typedef struct Order {
    OrderKind kind;
    Vec2 point;
    ThingId target;
    TypeId type;
    uint16_t count; // for produce and cancel; 0 means 1
} Order;

typedef ARRAY(Order) OrderArray;

// One order to several things. Those that cannot obey it ignore it.
typedef struct Command {
    Order order;
    bool queue; // after their other orders, not in place of them
    const ThingId *things;
    uint32_t thing_count;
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
void command_list_clear(CommandList *list);
void command_list_free(CommandList *list);

// Why an order was not taken. None depends on anything that the player's team cannot see.
#define REFUSALS(X)                                             \
    X(REFUSAL_NONE, "accepted")                                 \
    X(REFUSAL_MALFORMED, "the order is not valid")              \
    X(REFUSAL_NOT_YOURS, "none of these is yours")              \
    X(REFUSAL_UNABLE, "none of these can do that")              \
    X(REFUSAL_NO_TARGET, "there is no such target")             \
    X(REFUSAL_BLOCKED, "something is in the way")               \
    X(REFUSAL_NEEDS_DEPOSIT, "it must stand on a free deposit") \
    X(REFUSAL_UNREACHABLE, "there is no way there")             \
    X(REFUSAL_QUEUE_FULL, "the queue of orders is full")        \
    X(REFUSAL_LIMIT, "the team has reached its limit of units and structures")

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
