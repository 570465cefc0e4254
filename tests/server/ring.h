// Fights of equal cost on open ground, with the shipped reflexes, for the tests and the benchmark
// of balance.
#pragma once

#include "ai/shelf.h"
#include "shared/content/rules.h"

enum {

    RING_MAX_KINDS = 8
};

// Shares of the budget, in percent. They stand in this order, from the front.
typedef struct Army {
    struct {
        const char *type;
        int32_t share;
    } kinds[RING_MAX_KINDS];
} Army;

typedef struct Ring {
    Content *content;
    ScriptShelf *shelf;
    Rules *rules;
    int32_t budget; // of each army
} Ring;

// A screen, and what fires over it.
extern const Army MIXED_ARMY;

Ring ring_create(int32_t budget);
void ring_destroy(Ring *ring);

static inline Army army_of(const char *type) {
    return (Army){{{type, 100}}};
}

// The share of its value that the first army has left, less the second's, in percent: the mean of
// `rounds` fights, with sides swapped. A damaged unit is worth its share of hit points.
int32_t ring_fight(const Ring *ring, Army first, Army second, int32_t rounds);
