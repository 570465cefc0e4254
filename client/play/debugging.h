// The ground's part of the debug overlay: the triangulation, and the first selected unit's search.
#pragma once

#include "client/play/play.h"

typedef enum DebugLayer {
    DEBUG_EDGES,
    DEBUG_PROBES,
    DEBUG_OPEN,
    DEBUG_DEAD_ENDS,
    DEBUG_LAYER_COUNT
} DebugLayer;

extern const Colour DEBUG_COLOURS[DEBUG_LAYER_COUNT];

void debugging_fill(const Play *play, Scene *scene);
