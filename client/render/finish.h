// The passes over the whole picture that medium and high quality add: anti-aliasing, shade in
// creases, and a glow round what is bright. A zeroed one is empty.
#pragma once

#include "client/render/programs.h"
#include "client/render/stats.h"
#include "client/render/target.h"

enum {
    GLOW_STEPS = 4 // each half the size of the last
};

typedef struct Finish {
    Canvas canvas; // what is drawn into
    Canvas flat;   // and that with one sample a pixel
    Canvas creases;
    Canvas glows[GLOW_STEPS];
    GLuint vertex_array;
} Finish;

// Binds its canvas. If the card cannot make that, binds the window and gives false.
bool finish_begin(Finish *finish, int32_t width, int32_t height, int32_t samples);
// Darkens the creases among what has been drawn so far. Changes blending, culling and depth tests.
void finish_shade(Finish *finish, const Programs *programs, StageStats *stats);
// Puts the picture in the window, and binds that. Changes the same.
void finish_show(Finish *finish, const Programs *programs, StageStats *stats);
void finish_free(Finish *finish);
