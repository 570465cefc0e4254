// What everything that draws with OpenGL shares. A context must be current.
#pragma once

#include <epoxy/gl.h>

#include "client/render/picture.h"
#include "shared/base/error.h"

// Builds a program from shaders/NAME.vert and shaders/NAME.frag of the game's data, which carry no
// #version line and may hold lines of `#include "FILE"`. `defines` is GLSL to put first, or NULL.
// Gives 0 on failure.
GLuint gl_program_load(const char *name, const char *defines, Error *error);

// Fails, naming the error, if OpenGL has reported any since the last call.
bool gl_check(Error *error);

// With mipmaps and clamped edges. Its top row is at v = 0.
GLuint gl_texture_from_picture(const Picture *picture);
// The bound framebuffer, from its corner.
Picture gl_read_picture(int32_t width, int32_t height);
