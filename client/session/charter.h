// Charts the territory in a view. For the worker thread.
#pragma once

#include "client/render/chart.h"
#include "client/session/row.h"

typedef struct Charter Charter;

enum {
    MAX_PROSPECT_LINKS = 64
};

typedef struct ProspectLink {
    Vec2 from, to;
    bool supplied; // at `from`
} ProspectLink;

// How a structure, or a row of them, would join the team's territory.
typedef struct Prospect {
    bool supplied; // the last of the row
    bool homeless; // the team has no headquarters
    Vec2 nearest;  // otherwise: where the gap begins, if the last is not supplied
    uint32_t link_count;
    ProspectLink links[MAX_PROSPECT_LINKS];
} Prospect;

// The view must outlive it.
Charter *charter_create(const View *view);
void charter_destroy(Charter *charter);

// Up to date, or half a second old at most where there are thousands of nodes.
const Chart *charter_chart(Charter *charter);
// As of the last chart.
Prospect charter_prospect(Charter *charter, const Row *row);
