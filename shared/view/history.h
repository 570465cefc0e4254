// How each player fared over a match, in a fixed amount of room: whenever that is full, every other
// sample goes, and the rest come half as often. It tells of every team, so nobody may see it before
// the match is over.
#pragma once

#include "shared/content/rules.h"
#include "shared/view/ids.h"

typedef enum HistoryMeasure {
    MEASURE_INCOME,    // in the last INCOME_PERIOD
    MEASURE_ARMY,      // what the player's armed units cost
    MEASURE_TERRITORY, // the team's, in square metres
    MEASURE_COUNT
} HistoryMeasure;

enum {
    HISTORY_SAMPLES = 128
};

typedef struct HistorySample {
    Tick tick;
    int32_t values[MEASURE_COUNT][MAX_PLAYERS];
} HistorySample;

// A zeroed one is empty. history_add always leaves room for one more sample, of the match's end.
typedef struct History {
    uint32_t count;
    HistorySample samples[HISTORY_SAMPLES]; // in order of time
} History;

// When the next sample should be taken: always just after an income.
Tick history_next_tick(const History *history);
void history_add(History *history, const HistorySample *sample);
