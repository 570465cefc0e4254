// What everything that draws with OpenGL shares. A context must be current.
#pragma once

#include <epoxy/gl.h>

#include "client/render/picture.h"
#include "shared/content/content.h"

// Builds a program from shaders/NAME.vert and shaders/NAME.frag of the game's data, which carry no
// #version line and may hold lines of `#include "FILE"`. `defines` is GLSL to put first, or NULL.
// Gives 0 on failure.
GLuint gl_program_load(const Content *content, const char *name, const char *defines, Error *error);

// Fails, naming the error, if OpenGL has reported any since the last call.
bool gl_check(Error *error);

// With mipmaps and clamped edges. Its top row is at v = 0.
GLuint gl_texture_from_picture(const Picture *picture);
// The bound framebuffer, from its corner.
Picture gl_read_picture(int32_t width, int32_t height);

// Leaves it bound, and empty.
GLuint gl_texture_create(GLenum target, GLint shrinking, GLint wrap);
// Fills the largest level of the bound texture.
void gl_texture_fill(const Picture *picture);

// Whole numbers reach the shader as fractions of their range.
typedef struct Attribute {
    GLint size;
    GLenum type;
    size_t offset;
} Attribute;

// How a struct feeds a shader's inputs, from `location` on.
typedef struct Layout {
    size_t stride;
    bool instanced;
    GLuint location, count;
    Attribute attributes[6];
} Layout;

// Points the bound vertex array at the bound buffer, from the struct with the index `first`.
void gl_set_layout(const Layout *layout, size_t first);
// A place in a buffer, as OpenGL takes it.
const void *gl_offset(size_t bytes);
