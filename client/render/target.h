// Framebuffers other than the window's. A zeroed one is empty.
#pragma once

#include "client/render/camera.h"
#include "client/render/programs.h"

typedef struct CanvasDef {
    int32_t width, height;
    int32_t samples; // as many of them as the card allows, or 0
    bool glaring;    // it can hold light beyond white
    bool deep;       // it has depth
} CanvasDef;

typedef struct Canvas {
    CanvasDef def;
    GLuint framebuffer;
    GLuint colour, depth; // textures, or with samples renderbuffers
} Canvas;

// Makes it so if it is not, and uses it. If the card cannot, binds the window and gives false.
bool canvas_bind(Canvas *canvas, CanvasDef def);
// Binds it, with its viewport.
void canvas_use(const Canvas *canvas);
// Between two of one size.
void canvas_copy(const Canvas *to, const Canvas *from, GLbitfield buffers);
// Over the window, which it binds with a viewport of that size.
void canvas_stretch(const Canvas *canvas, int32_t width, int32_t height);
void canvas_free(Canvas *canvas);

// The depth of everything as the sun sees it.
typedef struct ShadowMap {
    int32_t size;
    GLuint framebuffer, texture;
} ShadowMap;

// Binds and clears it. Gives the sun's view of what the camera sees, and puts in the frame how to
// look it up.
mat4s shadow_map_begin(ShadowMap *map, int32_t size, const Camera *camera, vec3s sun, Frame *frame);
void shadow_map_free(ShadowMap *map);
