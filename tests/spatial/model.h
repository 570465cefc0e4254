// Both kinds of index, and the same discs in a plain list that answers by brute force. Each check
// holds both kinds to that answer.
#pragma once

#include "shared/spatial/spatial.h"

enum {
    MODEL_IDS = 1024,
    MODEL_SIDE = 2048 * METRE,
    MODEL_KINDS = 2
};

typedef struct Model {
    Spatial *indices[MODEL_KINDS];
    Vec2 centres[MODEL_IDS];
    Fixed radii[MODEL_IDS];
    IndexArray ids; // in the order of their addition
} Model;

Model *model_create(void);
void model_destroy(Model *model);

// Centres are kept on the map.
void model_add(Model *model, SpatialId id, Vec2 centre, Fixed radius);
void model_remove(Model *model, SpatialId id);
void model_move(Model *model, SpatialId id, Vec2 centre);
// For after a change to `centres`.
void model_move_all(Model *model);

// Checks within and nearest. With an id as `round`, the query's centre and hint are that disc's.
void model_check_query(Model *model, SpatialQuery query, SpatialId round);
void model_check_pairs(Model *model, Fixed margin);
// Takes cubic time at worst.
void model_check_graph(Model *model);
// Validates both, and compares their graphs: one is kept up, and the other built afresh.
void model_check_structure(Model *model);

// Puts the lesser id of each pair first, and sorts the pairs.
void pairs_normalise(SpatialPairArray *pairs);
// Normalises both.
void assert_same_pairs(SpatialPairArray *found, SpatialPairArray *expected);
