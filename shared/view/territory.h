// A team's territory and supply, worked out from where its own things stand. The simulation, the
// AIs and the client all ask here, so they cannot disagree. For one thread.
//
// A *node* is a finished ground unit or structure. A *link* is an edge of the nodes' Delaunay graph
// that is no longer than the link range, and a triangle of three links is *territory*. What a chain
// of links joins to a headquarters is *supplied*.
#pragma once

#include "shared/view/view.h"

typedef struct Node {
    ThingId id;
    Vec2 position;
    int32_t income; // what it pays while it is supplied; 0 for a source
    bool source;    // a headquarters
    bool pinned;    // territory_thin keeps it

    // From territory_trace_supply
    bool supplied;
    uint32_t island; // above 0, and the same for all that chains of links join
} Node;

typedef enum LinkKind {
    LINK_BARE,   // with territory on neither side
    LINK_BORDER, // with territory on its right, on the way from a to b
    LINK_INNER,
} LinkKind;

// Its ends, like a facet's corners, are indices of nodes.
typedef struct Link {
    uint32_t a, b;
    LinkKind kind;
    uint32_t right, left; // the facets beside it, as far as its kind says there are any
} Link;

// A triangle of territory.
typedef struct Facet {
    uint32_t corners[3];
} Facet;

typedef ARRAY(Node) NodeArray;
typedef ARRAY(Link) LinkArray;
typedef ARRAY(Facet) FacetArray;

// Read any field. The order of links and facets is unspecified.
typedef struct Territory {
    Fixed link_range;
    NodeArray nodes; // for the caller to fill, each with a handle_index of its own

    // From territory_survey
    LinkArray links;
    FacetArray facets;
    int32_t area; // in square metres

    struct TerritoryState *state;
} Territory;

Territory *territory_create(const Rules *rules, const Map *map);
void territory_destroy(Territory *territory);
// Makes room for tracing `nodes`, and for surveying `surveyed` of them, so that neither allocates.
// Every handle_index must be below `ids`.
void territory_reserve(Territory *territory, uint32_t nodes, uint32_t surveyed, uint32_t ids);

// A site that has only been begun costs nothing, so it must not carry supply.
static inline bool territory_counts(const ThingType *type, bool finished) {
    return finished && !type->flies;
}

static inline Node territory_node(ThingId id, const ThingType *type, Vec2 position) {
    return (Node){.id = id,
                  .position = position,
                  .income = type->headquarters ? 0 : type->income,
                  .source = type->headquarters};
}

// Takes a team's nodes from a view, traces and surveys. For an enemy, they are those that are seen
// or remembered.
void territory_follow(Territory *territory, const View *view, TeamId team);

// Supply. It needs no survey, and takes a small part of the time of one.

void territory_trace_supply(Territory *territory);
// Whether a supplied node is within the link range, as a new structure or a flyer needs.
bool territory_supplies(const Territory *territory, Vec2 point);
// NULL if there is none.
const Node *territory_nearest_supplied(const Territory *territory, Vec2 point);

// Shape

// Drops all but the pinned nodes, and the first in each square of `grain`, which is 8 m or more.
// A crowd keeps its rough shape, at a fraction of the cost.
void territory_thin(Territory *territory, Fixed grain);
void territory_survey(Territory *territory);

// A point that is exactly on the border may count either way, but always the same way.
bool territory_contains(const Territory *territory, Vec2 point);
// The nodes that a new one at this point of the map would be linked to.
void territory_links_from(Territory *territory, Vec2 point, IndexArray *out);

// Weaknesses. These need both a trace and a survey.

typedef enum WeakKind {
    WEAK_NODE, // its loss would cut off an extractor
    WEAK_NECK, // supplied territory narrows here to a sixth of the link range, between wider parts
} WeakKind;

typedef struct WeakPoint {
    WeakKind kind;
    ThingId id; // the node, or the one at the neck
    Vec2 position;
    // What would be cut off, without that node or without the three round the neck.
    uint32_t extractors;
    int32_t income; // in full
} WeakPoint;

// An extractor that is cut off, and the gap to close: between the supplied node that is nearest to
// it, and the node of its own island that is nearest to that.
typedef struct Cut {
    uint32_t extractor;
    uint32_t from, to; // both are the extractor when nothing is supplied
} Cut;

typedef ARRAY(WeakPoint) WeakPointArray;
typedef ARRAY(Cut) CutArray;

enum {
    MAX_NECKS = 8, // the narrowest
    MAX_CUTS = 64  // the first
};

// The worst first.
void territory_find_weak_points(Territory *territory, WeakPointArray *out);
void territory_find_cuts(const Territory *territory, CutArray *out);

// How much of an income is lost each second while it is cut off.
static inline double territory_loss(const Rules *rules, int32_t income) {
    return income * (100.0 - rules->cut_off_percent) / 100 / tick_to_seconds(INCOME_PERIOD);
}
