// Draws the world. A Renderer holds what loads once in a process: the art pack, its models and the
// shaders. A Stage holds what one match adds. Both are for the thread whose OpenGL 3.3 core context
// is current, and neither calls back into the game.
#pragma once

#include "client/render/camera.h"
#include "client/render/picture.h"
#include "client/render/quality.h"
#include "client/render/scene.h"
#include "client/render/stats.h"
#include "shared/base/log.h"
#include "shared/content/content.h"

typedef struct Renderer Renderer;
typedef struct Stage Stage;

typedef struct RendererDef {
    const Content *content; // must outlive the renderer
    const char *art;        // a pack's name, or NULL for the default
    Quality quality;
    const Log *log; // hears of missing assets; must outlive the renderer
} RendererDef;

// The window needs a depth buffer of 24 bits, a stencil buffer, and no multisampling: the renderer
// does its own.
Renderer *renderer_create(const RendererDef *def, Error *error);
void renderer_destroy(Renderer *renderer);
void renderer_set_quality(Renderer *renderer, Quality quality);
// Every stage follows at once, but portraits and pictures of maps must be made again. If it fails,
// the old pack stays.
bool renderer_set_art(Renderer *renderer, const char *name, Error *error);

// A map from above with its deposits, north up, `size` pixels along its longer side.
Picture renderer_picture_map(const Renderer *renderer, const Map *map, int32_t size);

// The renderer, the rules and the relief must outlive it.
Stage *stage_create(Renderer *renderer, const Rules *rules, const Relief *relief);
void stage_destroy(Stage *stage);
// In place of those that it has. False if they are the same.
bool stage_follow_rules(Stage *stage, const Rules *rules);
// For a leap in time: shots, smoke and tracks go, and the fog changes at once.
void stage_forget(Stage *stage);

// Fills the window's framebuffer, at the camera's size. Leaves it bound, with that viewport and
// with depth testing, culling and blending off.
void stage_draw(Stage *stage, const Camera *camera, const Scene *scene);

// A square picture of a type on a transparent ground. It takes a moment, so keep it. Leaves the
// viewport as it was, and the rest as stage_draw does.
Picture stage_portrait(Stage *stage, TypeId type, Colour colour, int32_t size);
// From the ground to the top of its model, in metres.
float stage_model_height(const Stage *stage, TypeId type);
// Where a thing of that type stands, or flies. Both take TYPE_NONE, for a blip.
vec3s stage_foot(const Stage *stage, TypeId type, vec2s at);
// Whether things are far enough off to be drawn as icons.
bool stage_shows_icons(const Camera *camera);

// Of the last frame.
StageStats stage_stats(const Stage *stage);
