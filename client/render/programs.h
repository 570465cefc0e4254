// The renderer's shaders, and the values that they all share.
#pragma once

#include "client/render/art.h"
#include "client/render/gl.h"
#include "client/render/land_mesh.h"

typedef enum Pass {
    PASS_PLAIN,
    PASS_CHARTED,  // the same, on its way to a staff map
    PASS_SHADOWED, // with the shadow map, and all that a graphics card can afford
    PASS_COUNT,
} Pass;

// What is done to the whole picture: see shaders/screen.frag.
typedef enum ScreenPass {
    SCREEN_CREASES,
    SCREEN_SHADE,
    SCREEN_GLARE,
    SCREEN_BLUR,
    SCREEN_GRADE,
    SCREEN_PASSES,
} ScreenPass;

// Where each texture is bound.
typedef enum TextureUnit {
    UNIT_IMAGES,
    UNIT_COVER,
    UNIT_GRAIN,
    UNIT_FOG,
    UNIT_SHADOW,
    UNIT_PICTURE,
    UNIT_GLOW,
    UNIT_COUNT,
} TextureUnit;

typedef struct Programs {
    GLuint land[PASS_COUNT][SURFACE_COUNT];
    GLuint land_depth[SURFACE_COUNT]; // all the same one
    GLuint model, model_shadowed, model_depth, flat_shadow, hologram, portrait;
    GLuint sprite, mark, lattice;
    GLuint screen[SCREEN_PASSES];
    ARRAY(GLuint) all;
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
    float charted;      // as in Drawing
    float pixel_size;   // likewise
    float distance;     // the camera's
} Frame;

// The pack's sun and palette are built in as constants, which a software renderer rewards. Free
// them even if it fails.
bool programs_load(Programs *programs, const Content *content, const Art *art, Error *error);
void programs_free(Programs *programs);

void programs_set_frame(const Programs *programs, const Frame *frame);
void programs_bind_texture(TextureUnit unit, GLenum target, GLuint texture);
