// A rigid machine or a piece of scenery, with its levels of detail. Here x is forward, y is right
// and z is up. Needs no OpenGL.
#pragma once

#include <cglm/types-struct.h>

#include "client/render/colour.h"
#include "shared/content/content.h"

enum {
    MODEL_DETAILS = 5,
    MODEL_MAX_VENTS = 4,
    MODEL_MAX_BYTES = 32 << 20,
    MODEL_MAX_TRIANGLES = 200000,
    MODEL_MAX_ELEMENTS = 8000000, // of its accessors, each counted wherever it is used
    MODEL_MAX_VALUES = 250000,    // in its JSON
    MODEL_MAX_LISTED = 4096,      // nodes, meshes, materials and so on, of each
    MODEL_MAX_NESTING = 64,
};

// How a part moves. As fractions of 255, model.vert knows these by their order.
typedef enum Joint {
    JOINT_NONE = 0,
    JOINT_TURRET = 51,
    JOINT_SPINNER = 102,
    JOINT_WHEEL = 153,
    JOINT_PISTON = 204,
} Joint;

typedef struct Role {
    uint8_t joint;
    uint8_t barrel; // 255 if it recoils
    uint8_t glow, gloss;
    vec3s pivot; // of the joint
} Role;

typedef struct ModelVertex {
    vec3s point;
    int8_t normal[4];
    Colour colour; // its alpha is how much of the owner's colour it takes
    Role role;
} ModelVertex;

typedef ARRAY(ModelVertex) ModelVertexArray;

typedef struct Detail {
    uint32_t first, count; // of its indices
    float error;           // how far it may stray from the full model, in metres
} Detail;

typedef struct Model {
    ModelVertexArray vertices;
    IndexArray indices;
    Detail details[MODEL_DETAILS]; // the full model first
    vec3s turret;                  // the point that it turns about
    vec3s muzzle;
    vec3s vents[MODEL_MAX_VENTS];
    uint32_t vent_count;
    float height;
    float radius; // of a ball round its origin that holds it
} Model;

// From a glTF 2.0 file that holds all its own data.
bool model_load(Model *model, const Content *content, const char *name, Error *error);
// A block one metre in radius, with a nose, for what has no model.
Model model_placeholder(void);
void model_free(Model *model);

// The coarsest level that strays by no more than `error` metres.
static inline uint32_t model_detail(const Model *model, float error) {
    uint32_t level = MODEL_DETAILS - 1;
    while (level > 0 && model->details[level].error > error) {
        level--;
    }
    return level;
}
