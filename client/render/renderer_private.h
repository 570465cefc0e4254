// What a Stage borrows from its Renderer.
#pragma once

#include "client/render/gallery.h"
#include "client/render/programs.h"
#include "client/render/quad.h"
#include "client/render/renderer.h"
#include "client/render/target.h"

struct Renderer {
    const Log *log;
    Budget budget;
    Art *art;
    Gallery *gallery;
    Programs programs;
    GLuint images, grain;
    QuadBuffer quads;
    Canvas canvas;
    ShadowMap shadow_map;
};
