// What befalls the patrons.
#pragma once

#include "tests/soak/patron.h"
#include "tests/soak/stage.h"

#define MISHAPS(X)                            \
    X(MISHAP_CUT, "lines cut")                \
    X(MISHAP_STALL, "lines stalled")          \
    X(MISHAP_BLOCK, "lines with UDP blocked") \
    X(MISHAP_CRASH, "crashes")                \
    X(MISHAP_QUIT, "quits")                   \
    X(MISHAP_KICK, "kicks, for a newcomer")   \
    X(MISHAP_DECLINE, "changes of mind on running AIs")

#define MISHAP_ENUMERATOR(mishap, name) mishap,
typedef enum Mishap {
    MISHAPS(MISHAP_ENUMERATOR) MISHAP_COUNT
} Mishap;
#undef MISHAP_ENUMERATOR

const char *mishap_name(Mishap mishap);
// The patron must be playing.
void mishap_inflict(Mishap mishap, Patron *patron, Stage *stage);
