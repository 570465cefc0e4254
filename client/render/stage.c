// A frame has two halves. First each part adds what it shows to the lists of a Drawing. Then the
// lists are drawn: into the shadow map, and into the picture from the ground up.
#include "client/render/battle.h"
#include "client/render/beams.h"
#include "client/render/land.h"
#include "client/render/lattice.h"
#include "client/render/marks.h"
#include "client/render/portrait.h"
#include "client/render/renderer_private.h"
#include "client/render/scenery.h"
#include "shared/base/memory.h"

#define CLOCK_PERIOD 3600 // seconds; a shader's floats cannot count far

struct Stage {
    Renderer *renderer;
    const Rules *rules;
    const Relief *relief;
    Land *land;
    Lattice *lattice;
    Scenery *scenery;
    Cast *cast;
    Battle *battle;
    Particles particles;
    Fog fog;
    GLuint fog_texture;
    Drawing drawing;
    StageStats stats;
};

void stage_dress(Stage *stage) {
    const Renderer *renderer = stage->renderer;
    const Art *art = renderer->art;
    stage->land = land_create(stage->relief, art->sun);
    stage->scenery = scenery_create(art, stage->relief);
    stage->cast = cast_create(art, renderer->gallery, stage->rules, renderer->log);
    stage->battle = battle_create(art, stage->cast, &stage->particles, stage->rules, renderer->log);
    stage->particles = (Particles){0};
    stage->drawing = (Drawing){.art = art, .gallery = renderer->gallery, .seconds = -INFINITY};
}

void stage_undress(Stage *stage) {
    drawing_free(&stage->drawing);
    particles_free(&stage->particles);
    battle_destroy(stage->battle);
    cast_destroy(stage->cast);
    scenery_destroy(stage->scenery);
    land_destroy(stage->land);
}

Stage *stage_create(Renderer *renderer, const Rules *rules, const Relief *relief) {
    Stage *stage = NEW(Stage);
    stage->renderer = renderer;
    stage->rules = rules;
    stage->relief = relief;
    array_push(&renderer->stages, stage);
    stage_dress(stage);

    stage->lattice = lattice_create();
    stage->fog = fog_create(relief_map(relief));
    stage->fog_texture = gl_texture_create(GL_TEXTURE_2D, GL_LINEAR, GL_CLAMP_TO_EDGE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    // One channel would do, but Mesa's software renderer looks up four several times as fast.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, stage->fog.width, stage->fog.height, 0, GL_RED,
                 GL_UNSIGNED_BYTE, stage->fog.light);
    return stage;
}

void stage_destroy(Stage *stage) {
    if (!stage) {
        return;
    }
    glDeleteTextures(1, &stage->fog_texture);
    fog_free(&stage->fog);
    lattice_destroy(stage->lattice);
    stage_undress(stage);
    for (uint32_t i = stage->renderer->stages.count; i-- > 0;) {
        if (stage->renderer->stages.items[i] == stage) {
            array_remove_swap(&stage->renderer->stages, i);
        }
    }
    free(stage);
}

static void update_fog(Stage *stage, const Scene *scene) {
    Fog *fog = &stage->fog;
    fog_update(fog, scene->fog, stage->drawing.elapsed);
    if (fog->end_changed > fog->first_changed) {
        glBindTexture(GL_TEXTURE_2D, stage->fog_texture);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, fog->first_changed, fog->width,
                        fog->end_changed - fog->first_changed, GL_RED, GL_UNSIGNED_BYTE,
                        fog->light + fog->first_changed * fog->width);
    }
}

static void gather(Stage *stage, const Camera *camera, const Scene *scene) {
    Drawing *drawing = &stage->drawing;
    drawing_begin(drawing, camera, stage->renderer->budget, scene->seconds);
    update_fog(stage, scene);
    land_prepare(stage->land, camera, drawing->budget.chunks);
    scenery_add(stage->scenery, drawing, &stage->fog);
    cast_add(stage->cast, drawing, &stage->particles, scene);
    battle_add(stage->battle, drawing, scene);
    beams_add(stage->cast, drawing, &stage->particles, scene);
    particles_add(&stage->particles, drawing);
    lattice_prepare(stage->lattice, drawing, scene);
    marks_add(drawing, scene);
    crowd_upload(&drawing->props);
    crowd_upload(&drawing->solids);
    crowd_upload(&drawing->holograms);
}

static void set_solid_state(void) {
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
}

// For quads: both sides, blended, and leaving no depth.
static void set_clear_state(bool behind_solids) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
    (behind_solids ? glEnable : glDisable)(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
}

static void leave_state(void) {
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glBindVertexArray(0);
}

static void draw_models(Stage *stage, GLuint program) {
    crowd_draw(&stage->drawing.solids, stage->renderer->gallery, program, &stage->stats);
    crowd_draw(&stage->drawing.props, stage->renderer->gallery, program, &stage->stats);
}

// The stencil keeps a pixel from being darkened twice.
static void draw_flat_shadows(Stage *stage) {
    glEnable(GL_CULL_FACE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    crowd_draw_rough(&stage->drawing.solids, stage->renderer->gallery,
                     stage->renderer->programs.flat_shadow, &stage->stats);
    glDisable(GL_STENCIL_TEST);
}

static void draw_shadow_map(Stage *stage, Frame *frame) {
    Renderer *renderer = stage->renderer;
    const Drawing *drawing = &stage->drawing;
    programs_bind_texture(UNIT_SHADOW, GL_TEXTURE_2D, 0);
    frame->view_projection = shadow_map_begin(&renderer->shadow_map, drawing->budget.shadow_size,
                                              drawing->camera, drawing->art->sun, frame);
    programs_set_frame(&renderer->programs, frame);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 2);
    land_draw(stage->land, renderer->programs.land_depth, &stage->stats);
    draw_models(stage, renderer->programs.model_depth);
    glDisable(GL_POLYGON_OFFSET_FILL);
    programs_bind_texture(UNIT_SHADOW, GL_TEXTURE_2D, renderer->shadow_map.texture);
}

// Their depth goes first, so that only their nearest faces show.
static void draw_holograms(Stage *stage) {
    const Renderer *renderer = stage->renderer;
    const Crowd *holograms = &stage->drawing.holograms;
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    crowd_draw(holograms, renderer->gallery, renderer->programs.hologram, &stage->stats);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    set_clear_state(true);
    glDepthFunc(GL_LEQUAL);
    crowd_draw(holograms, renderer->gallery, renderer->programs.hologram, &stage->stats);
}

static void draw_solids(Stage *stage) {
    const Renderer *renderer = stage->renderer;
    const Programs *programs = &renderer->programs;
    const Drawing *drawing = &stage->drawing;
    bool shadowed = drawing->shadows == SHADOWS_MAPPED;
    Pass pass = shadowed ? PASS_SHADOWED : drawing->charted > 0 ? PASS_CHARTED : PASS_PLAIN;
    programs_bind_texture(UNIT_IMAGES, GL_TEXTURE_2D_ARRAY, renderer->images);
    programs_bind_texture(UNIT_GRAIN, GL_TEXTURE_2D, renderer->grain);
    programs_bind_texture(UNIT_FOG, GL_TEXTURE_2D, stage->fog_texture);
    // Rounding turns a sliver over now and then, and culling it would leave a pinhole.
    glDisable(GL_CULL_FACE);
    land_draw(stage->land, programs->land[pass], &stage->stats);

    // These lie on the land, whatever its shape, and under all else.
    set_clear_state(false);
    if (drawing->shadows == SHADOWS_FLAT) {
        draw_flat_shadows(stage);
        set_clear_state(false);
    }
    quad_buffer_draw(&renderer->quads, &drawing->decals, programs->sprite, &stage->stats);
    lattice_draw(stage->lattice, programs->lattice, &stage->stats);
    quad_buffer_draw(&renderer->quads, &drawing->marks, programs->mark, &stage->stats);

    set_solid_state();
    draw_models(stage, shadowed ? programs->model_shadowed : programs->model);
}

static void draw_quads(Stage *stage, const QuadArray *quads, bool behind_solids) {
    set_clear_state(behind_solids);
    quad_buffer_draw(&stage->renderer->quads, quads, stage->renderer->programs.sprite,
                     &stage->stats);
}

static void draw_picture(Stage *stage, int32_t width, int32_t height) {
    Renderer *renderer = stage->renderer;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    bool finished = renderer->budget.samples > 0 &&
                    finish_begin(&renderer->finish, width, height, renderer->budget.samples);
    glViewport(0, 0, width, height);
    Colour backdrop = renderer->art->palette[PAINT_BACKDROP];
    glClearColor((float)backdrop.r / 255, (float)backdrop.g / 255, (float)backdrop.b / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    draw_solids(stage);
    if (finished) {
        finish_shade(&renderer->finish, &renderer->programs, &stage->stats);
        set_solid_state();
    }
    draw_holograms(stage);
    draw_quads(stage, &stage->drawing.sprites, true);
    if (finished) {
        finish_show(&renderer->finish, &renderer->programs, &stage->stats);
    }
    for (int i = 0; i < ICON_LAYERS; i++) {
        draw_quads(stage, &stage->drawing.icons[i], false);
    }
}

static Frame describe_frame(const Stage *stage, const Camera *camera) {
    const Map *map = relief_map(camera->relief);
    float cell = (float)SIGHT_CELL / METRE;
    Frame frame = {.eye = camera->eye,
                   .charted = stage->drawing.charted,
                   .pixel_size = stage->drawing.pixel,
                   .distance = camera->distance};
    frame.seconds = (float)fmod(stage->drawing.seconds, CLOCK_PERIOD);
    frame.to_cover = (vec2s){{1 / (float)map->width, 1 / (float)map->height}};
    frame.to_fog =
        (vec2s){{1 / (cell * (float)stage->fog.width), 1 / (cell * (float)stage->fog.height)}};
    return frame;
}

void stage_draw(Stage *stage, const Camera *camera, const Scene *scene) {
    Renderer *renderer = stage->renderer;
    stage->stats = (StageStats){0};
    glActiveTexture(GL_TEXTURE0);
    gather(stage, camera, scene);

    Frame frame = describe_frame(stage, camera);
    set_solid_state();
    if (stage->drawing.shadows == SHADOWS_MAPPED) {
        draw_shadow_map(stage, &frame);
    }
    frame.view_projection = camera->view_projection;
    programs_set_frame(&renderer->programs, &frame);

    draw_picture(stage, (int32_t)camera->width, (int32_t)camera->height);
    leave_state();
}

Picture stage_portrait(Stage *stage, TypeId type, Colour colour, int32_t size) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    set_solid_state();
    Picture picture =
        portrait_take(stage->renderer, cast_costume(stage->cast, type)->model_id, colour, size);
    leave_state();
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    return picture;
}

float stage_model_height(const Stage *stage, TypeId type) {
    const Costume *costume = cast_costume(stage->cast, type);
    return costume ? costume->height : 1;
}

vec3s stage_foot(const Stage *stage, TypeId type, vec2s at) {
    return relief_foot(stage->relief, at, rules_type(stage->rules, type)->flies);
}

bool stage_shows_icons(const Camera *camera, vec3s point) {
    (void)point;
    return drawing_remoteness(camera) > 0.5F;
}

uint32_t stage_edition(const Stage *stage) {
    return stage->renderer->edition;
}

StageStats stage_stats(const Stage *stage) {
    return stage->stats;
}
