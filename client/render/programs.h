// The renderer's shaders, and the values that they all share.
#pragma once

#include "client/render/art.h"
#include "client/render/gl.h"
#include "client/render/land_mesh.h"

typedef enum Pass {
    PASS_PLAIN,    // with painted shadows
    PASS_SHADOWED, // with the shadow map
    PASS_DEPTH,    // into the shadow map
    PASS_COUNT,
} Pass;

// Where each texture is bound.
typedef enum TextureUnit {
    UNIT_IMAGES,
    UNIT_COVER,
    UNIT_GRAIN,
    UNIT_FOG,
    UNIT_SHADOW,
    UNIT_COUNT,
} TextureUnit;

typedef struct Programs {
    GLuint land[PASS_COUNT][SURFACE_COUNT];
    GLuint model[PASS_COUNT];
    GLuint hologram, portrait, sprite, mark;
    GLuint frame; // the uniform buffer
} Programs;

// As the block in shaders/frame.glsl.
typedef struct Frame {
    mat4s view_projection;
    mat4s to_shadow_map;
    vec3s eye;
    float seconds;
    vec2s to_cover, to_fog;
    float shadow_texel; // in metres
    float padding[3];
} Frame;

// The pack's sun and palette are built in as constants, which a software renderer rewards. Free
// them even if it fails.
bool programs_load(Programs *programs, const Content *content, const Art *art, Error *error);
void programs_free(Programs *programs);

void programs_set_frame(const Programs *programs, const Frame *frame);
void programs_bind_texture(TextureUnit unit, GLenum target, GLuint texture);
