// What a Stage borrows from its Renderer.
#pragma once

#include "client/render/finish.h"
#include "client/render/gallery.h"
#include "client/render/programs.h"
#include "client/render/quad.h"
#include "client/render/renderer.h"
#include "client/render/target.h"

struct Renderer {
    const Content *content;
    const Log *log;
    Budget budget;
    ARRAY(Stage *) stages;

    // These follow from the pack.
    Art *art;
    Gallery *gallery;
    Programs programs;
    GLuint images;

    GLuint grain;
    QuadBuffer quads;
    Finish finish;
    Canvas coarse; // for the ground at half size
    ShadowMap shadow_map;
};

// Frees, and makes again, all that a stage has which follows from the pack.
void stage_undress(Stage *stage);
void stage_dress(Stage *stage);
