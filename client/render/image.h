// An art pack's images. Sprites and icons are all brought to one size. Needs no OpenGL.
#pragma once

#include "client/render/picture.h"
#include "shared/content/content.h"

enum {
    IMAGE_SIZE = 128,
    IMAGE_LARGE_SVG_SIDE = 1024,
    IMAGE_MAX_SIDE = 4096,
    IMAGE_MAX_BYTES = 4 << 20,
};

// From a PNG or an SVG file. Its colours come multiplied by their alpha.
bool image_load(Picture *picture, const Content *content, const char *name, Error *error);
// In its own proportions, and with straight alpha.
bool image_load_large(Picture *picture, const Content *content, const char *name, Error *error);
// A white disc.
Picture image_placeholder(void);
