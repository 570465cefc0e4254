// A frame in the making. Each part of the stage adds what it shows to these lists, with no call to
// OpenGL, and then they are drawn in turn.
#pragma once

#include "client/render/gallery.h"
#include "client/render/quad.h"
#include "client/render/quality.h"

typedef struct Drawing {
    const Art *art;
    const Gallery *gallery;
    const Camera *camera;
    Budget budget;
    double seconds;
    float elapsed; // since the last frame
    bool shadowed; // by the shadow map; otherwise shadows are painted

    // From the ground up.
    QuadArray decals, marks;
    Crowd solids, holograms;
    QuadArray sprites, icons;
} Drawing;

// Empties the lists.
void drawing_clear(Drawing *drawing);
void drawing_free(Drawing *drawing);

// How many metres a pixel covers at a point.
float drawing_pixel(const Drawing *drawing, vec3s point);
// From 0 where things are models to 1 where they are icons.
float drawing_remoteness(const Camera *camera, vec3s point);

// `size` is in pixels of a view 720 high.
void drawing_add_icon(Drawing *drawing, vec3s at, ImageId image, float size, Colour colour);
// It is never drawn so thin that it breaks up.
void drawing_add_streak(Drawing *drawing, const Streak *streak, vec3s from, vec3s to);
