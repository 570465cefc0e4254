// A frame in the making. Each part of the stage adds what it shows to these lists, with no call to
// OpenGL, and then they are drawn in turn.
#pragma once

#include "client/render/gallery.h"
#include "client/render/quad.h"
#include "client/render/quality.h"

typedef enum Shadows {
    SHADOWS_PAINTED, // a dark patch under each thing
    SHADOWS_FLAT,    // its outline, laid on the ground
    SHADOWS_MAPPED,
} Shadows;

// Later ones are drawn over earlier ones.
typedef enum IconLayer {
    ICONS_LAND,
    ICONS_UNITS,
    ICONS_STRUCTURES,
    ICON_LAYERS,
} IconLayer;

typedef struct Drawing {
    const Art *art;
    const Gallery *gallery;
    const Camera *camera;
    Budget budget;
    double seconds;
    float elapsed; // since the last frame
    Shadows shadows;
    bool coarse; // the ground is drawn at half size
    // These hold for the whole view, so each model needs only one level of detail.
    float pixel;      // the metres that one covers at the focus
    float error;      // the metres that a model may stray by
    float icon_scale; // half of an icon's pixel, for each metre of depth
    float least_prop; // as in Budget
    float load;       // from 0 with few things in view, to 1 with a crowd
    uint32_t models;  // of things, added so far
    float remoteness; // from 0, where things are models, to 1, where they are icons
    float charted;    // and on to 1, where the land is a staff map

    // From the ground up.
    QuadArray decals, marks;
    Crowd props, solids, holograms;
    QuadArray sprites, icons[ICON_LAYERS];

    // Which kinds of icon each small square of the ground has had in this frame, by a hash.
    float spots_a_metre;
    ARRAY(uint64_t) spots;
} Drawing;

// Empties the lists, for a frame at that time.
void drawing_begin(Drawing *drawing, const Camera *camera, Budget budget, double seconds);
void drawing_free(Drawing *drawing);

// How many metres a pixel covers at a point.
float drawing_pixel(const Drawing *drawing, vec3s point);
float drawing_remoteness(const Camera *camera);

// It is never drawn so thin that it breaks up.
void drawing_add_streak(Drawing *drawing, const Streak *streak, vec3s from, vec3s to);

// While there are icons. False if one of the same image and colour is all but there already. Heaped
// closer than that, icons would show nothing but their dark rims.
bool drawing_claim_spot(Drawing *drawing, vec3s at, ImageId image, Colour colour);

// `size` is in pixels of a view 720 high.
static inline void drawing_add_icon(Drawing *drawing, IconLayer layer, vec3s at, ImageId image,
                                    float size, Colour colour) {
    const Camera *camera = drawing->camera;
    float half = size * drawing->icon_scale * camera_depth(camera, at);
    Quad quad = {.centre = at,
                 .right = glms_vec3_scale(camera->right, half),
                 .up = glms_vec3_scale(camera->up, half)};
    quads_add(&drawing->icons[layer], quad, image, colour, 0);
}
