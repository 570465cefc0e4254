// An image in memory, row by row from the top.
#pragma once

#include "client/render/colour.h"

typedef struct Picture {
    int32_t width, height;
    Colour *pixels;
} Picture;

// Transparent.
Picture picture_create(int32_t width, int32_t height);
void picture_free(Picture *picture);
// Makes one pixel of each square of `factor` by `factor`.
void picture_shrink(Picture *picture, int32_t factor);
