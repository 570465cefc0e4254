// Measures how much this machine has to spare, once a second, on a thread of its own.
#pragma once

#include "net/lending.h"

typedef struct Gauge Gauge;

// It takes the first measure at once, in about a millisecond.
Gauge *gauge_create(void);
// NULL is allowed.
void gauge_destroy(Gauge *gauge);

// The latest, with no frame rate.
Capacity gauge_read(Gauge *gauge);
