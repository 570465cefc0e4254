// A pack's models on the graphics card, and lists of copies of them to draw. Each level of detail
// of each model takes one draw call, however many copies there are.
#pragma once

#include "client/render/art.h"
#include "client/render/gl.h"
#include "client/render/model.h"
#include "client/render/stats.h"
#include "shared/base/log.h"

typedef struct Gallery Gallery;

// One copy of a model, as model.vert takes it.
typedef struct Instance {
    vec3s at;
    float scale;
    vec2s rise;    // of the ground, to the east and to the south
    float unbuilt; // the part of its height that is missing, from the top
    float recoil;  // in metres
    Angle heading;
    Angle aim, spin; // against the heading
    Angle roll;      // of its wheels
    Colour colour;
    uint8_t fogged, lit, wrecked;
    uint8_t bare; // of paint
    float lift;   // above the ground
} Instance;

typedef ARRAY(Instance) InstanceArray;

// A zeroed one is empty.
typedef struct Crowd {
    ARRAY(InstanceArray) lists; // by model, then level of detail
    GLuint buffer;
} Crowd;

// A model that does not load is warned of, and gives way to the placeholder.
Gallery *gallery_create(const Content *content, const Art *art, const Log *log);
void gallery_destroy(Gallery *gallery);
// The id to draw for a model: 0 if it did not load.
ModelId gallery_usable(const Gallery *gallery, ModelId id);
const Model *gallery_model(const Gallery *gallery, ModelId id);

void crowd_clear(Crowd *crowd);
// `error` is how far the model may stray, before it is scaled.
void crowd_add(Crowd *crowd, const Gallery *gallery, ModelId id, const Instance *instance,
               float error);
// Between the last add and the first draw.
void crowd_upload(Crowd *crowd);
void crowd_draw(const Crowd *crowd, const Gallery *gallery, GLuint program, StageStats *stats);
// The same, with no fine detail.
void crowd_draw_rough(const Crowd *crowd, const Gallery *gallery, GLuint program,
                      StageStats *stats);
void crowd_free(Crowd *crowd);
