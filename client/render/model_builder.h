// Makes a model's levels of detail from pieces of one material each.
#pragma once

#include "client/render/model.h"

// Zeroed before use. Set the model's pivots and muzzle directly.
typedef struct ModelBuilder {
    Model model;
    ModelVertexArray triangles[MODEL_DETAILS];
    ModelVertexArray far;
} ModelBuilder;

// Three vertices for each triangle. Those with a zero normal get their face's.
void model_builder_add(ModelBuilder *builder, const ModelVertex *vertices, uint32_t count);
// The same, for a stand-in that takes the place of the coarsest levels.
void model_builder_add_far(ModelBuilder *builder, const ModelVertex *vertices, uint32_t count);
// Frees the builder.
Model model_builder_finish(ModelBuilder *builder);
