// Draws the lists of a Drawing: into the shadow map, and into the picture from the ground up.
#pragma once

#include "client/render/land.h"
#include "client/render/lattice.h"
#include "client/render/renderer_private.h"

// All that one frame is drawn from.
typedef struct Sitting {
    Renderer *renderer;
    const Drawing *drawing;
    const Land *land;
    Lattice *lattice;
    GLuint fog;
    StageStats *stats;
} Sitting;

// Fills in the frame's matrices. Ends with passes_leave.
void passes_draw(const Sitting *sitting, Frame *frame);

// OpenGL's state for models, and as stage_draw promises to leave it.
void passes_set_solid(void);
void passes_leave(void);
