// Framebuffers other than the window's. A zeroed one is empty.
#pragma once

#include "client/render/camera.h"
#include "client/render/programs.h"

// Colour and depth.
typedef struct Canvas {
    int32_t width, height, samples;
    GLuint framebuffer, buffers[2];
} Canvas;

// Binds it, at that size and with as many of those samples as the card allows. If the card cannot
// make it, binds the window and gives false.
bool canvas_bind(Canvas *canvas, int32_t width, int32_t height, int32_t samples);
// Copies it to the window, and binds that.
void canvas_show(const Canvas *canvas);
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
