// Territory as it is shown, as plain data: the team's own, or for a spectator every team's.
#pragma once

#include "shared/view/territory.h"

typedef enum ChartState {
    CHART_SUPPLIED,
    CHART_CUT_OFF,
    CHART_HOMELESS, // its team has no headquarters, so there is nothing to be joined to
    CHART_STATE_COUNT
} ChartState;

typedef struct ChartNode {
    ThingId id;
    Vec2 position; // when it was charted
    TeamId team;
    uint8_t state; // a ChartState
} ChartNode;

// An extractor that is cut off.
typedef struct ChartCut {
    ThingId extractor;
    Vec2 position;
    Vec2 from, to; // the gap to close; both are the same if nothing is supplied
} ChartCut;

// A zeroed one is empty. Inside a large crowd, most nodes are left out.
typedef struct Chart {
    Fixed link_range;
    ARRAY(ChartNode) nodes;
    LinkArray links;
    FacetArray facets;
    WeakPointArray weak_points;
    ARRAY(ChartCut) cuts;
} Chart;

static inline void chart_copy(Chart *to, const Chart *from) {
    to->link_range = from->link_range;
    array_assign(&to->nodes, &from->nodes);
    array_assign(&to->links, &from->links);
    array_assign(&to->facets, &from->facets);
    array_assign(&to->weak_points, &from->weak_points);
    array_assign(&to->cuts, &from->cuts);
}

static inline void chart_free(Chart *chart) {
    array_free(&chart->nodes);
    array_free(&chart->links);
    array_free(&chart->facets);
    array_free(&chart->weak_points);
    array_free(&chart->cuts);
}

// How strongly what is cut off shows at a moment, from about a third to 1. It is uneven, like a
// failing lamp, but slower than three flashes a second.
static inline float chart_flicker(double seconds) {
    return (float)(0.68 + 0.2 * sin(seconds * 6.1) + 0.12 * sin(seconds * 15.7));
}
