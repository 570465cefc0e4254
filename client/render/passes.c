#include "client/render/passes.h"

enum {
    ALL_SURFACES = (1 << SURFACE_COUNT) - 1,
    SOFT_SURFACES = 1 << SURFACE_GROUND | 1 << SURFACE_SHORE | 1 << SURFACE_BOARD,
};

void passes_set_solid(void) {
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
}

// For quads: both sides, blended, and leaving no depth.
static void set_clear(bool behind_solids) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
    (behind_solids ? glEnable : glDisable)(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
}

static void paint_colour(bool paints) {
    glColorMask(paints, paints, paints, paints);
}

void passes_leave(void) {
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glBindVertexArray(0);
}

static void draw_crowd(const Sitting *sitting, const Crowd *crowd, GLuint program) {
    crowd_draw(crowd, sitting->renderer->gallery, program, sitting->stats);
}

static void draw_quads(const Sitting *sitting, const QuadArray *quads, GLuint program,
                       bool behind_solids) {
    set_clear(behind_solids);
    quad_buffer_draw(&sitting->renderer->quads, quads, program, sitting->stats);
}

static void draw_land(const Sitting *sitting, const GLuint *programs, uint32_t surfaces) {
    passes_set_solid();
    // Rounding turns a sliver over now and then, and culling it would leave a pinhole.
    glDisable(GL_CULL_FACE);
    land_draw(sitting->land, programs, surfaces, sitting->stats);
}

static void draw_models(const Sitting *sitting, GLuint program) {
    passes_set_solid();
    draw_crowd(sitting, &sitting->drawing->solids, program);
    draw_crowd(sitting, &sitting->drawing->props, program);
}

static void draw_shadow_map(const Sitting *sitting, Frame *frame) {
    Renderer *renderer = sitting->renderer;
    const Drawing *drawing = sitting->drawing;
    programs_bind_texture(UNIT_SHADOW, GL_TEXTURE_2D, 0);
    frame->view_projection = shadow_map_begin(&renderer->shadow_map, drawing->budget.shadow_size,
                                              drawing->camera, drawing->art->sun, frame);
    programs_set_frame(&renderer->programs, frame);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 2);
    draw_land(sitting, renderer->programs.land_depth, ALL_SURFACES & ~(1U << SURFACE_BOARD));
    draw_models(sitting, renderer->programs.model_depth);
    glDisable(GL_POLYGON_OFFSET_FILL);
    programs_bind_texture(UNIT_SHADOW, GL_TEXTURE_2D, renderer->shadow_map.texture);
}

// The stencil keeps a pixel from being darkened twice.
static void draw_flat_shadows(const Sitting *sitting) {
    const Renderer *renderer = sitting->renderer;
    set_clear(false);
    glEnable(GL_CULL_FACE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    crowd_draw_rough(&sitting->drawing->solids, renderer->gallery, renderer->programs.flat_shadow,
                     sitting->stats);
    glDisable(GL_STENCIL_TEST);
}

static void clear(const Sitting *sitting) {
    Colour backdrop = sitting->drawing->art->palette[PAINT_BACKDROP];
    passes_set_solid();
    glClearColor((float)backdrop.r / 255, (float)backdrop.g / 255, (float)backdrop.b / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

// These lie on the land, whatever its shape, and under all else.
static void draw_coverings(const Sitting *sitting) {
    const Programs *programs = &sitting->renderer->programs;
    draw_quads(sitting, &sitting->drawing->decals, programs->sprite, false);
    lattice_draw(sitting->lattice, programs->lattice, sitting->stats);
}

// A software renderer spends most of a frame on the ground, which has the fewest sharp edges. So
// that is drawn at half size and stretched, and only its depth at full size.
static bool draw_coarse_ground(const Sitting *sitting, const GLuint *programs, int32_t width,
                               int32_t height) {
    Renderer *renderer = sitting->renderer;
    if (!canvas_bind(&renderer->coarse,
                     (CanvasDef){(width + 1) / 2, (height + 1) / 2, .deep = true})) {
        return false;
    }
    clear(sitting);
    draw_land(sitting, programs, SOFT_SURFACES);
    draw_coverings(sitting);
    canvas_stretch(&renderer->coarse, width, height);
    passes_set_solid();
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    paint_colour(false);
    draw_land(sitting, renderer->programs.land_depth, SOFT_SURFACES);
    paint_colour(true);
    return true;
}

static void draw_ground(const Sitting *sitting, int32_t width, int32_t height) {
    const Programs *programs = &sitting->renderer->programs;
    const Drawing *drawing = sitting->drawing;
    const GLuint *land = programs->land[drawing->shadows == SHADOWS_MAPPED ? PASS_SHADOWED
                                        : drawing->charted > 0             ? PASS_CHARTED
                                                                           : PASS_PLAIN];
    if (drawing->coarse && draw_coarse_ground(sitting, land, width, height)) {
        draw_land(sitting, land, ALL_SURFACES & ~SOFT_SURFACES);
    } else {
        glViewport(0, 0, width, height);
        clear(sitting);
        draw_land(sitting, land, ALL_SURFACES);
        draw_coverings(sitting);
    }
    if (drawing->shadows == SHADOWS_FLAT) {
        draw_flat_shadows(sitting);
    }
    draw_quads(sitting, &drawing->marks, programs->mark, false);
}

// Their depth goes first, so that only their nearest faces show.
static void draw_holograms(const Sitting *sitting) {
    GLuint program = sitting->renderer->programs.hologram;
    passes_set_solid();
    paint_colour(false);
    draw_crowd(sitting, &sitting->drawing->holograms, program);
    paint_colour(true);
    set_clear(true);
    glDepthFunc(GL_LEQUAL);
    draw_crowd(sitting, &sitting->drawing->holograms, program);
}

static void draw_picture(const Sitting *sitting) {
    Renderer *renderer = sitting->renderer;
    const Programs *programs = &renderer->programs;
    const Drawing *drawing = sitting->drawing;
    int32_t width = (int32_t)drawing->camera->width, height = (int32_t)drawing->camera->height;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    bool finished = drawing->budget.samples > 0 &&
                    finish_begin(&renderer->finish, width, height, drawing->budget.samples);
    draw_ground(sitting, width, height);
    draw_models(sitting,
                drawing->shadows == SHADOWS_MAPPED ? programs->model_shadowed : programs->model);
    if (finished) {
        finish_shade(&renderer->finish, programs, sitting->stats);
    }
    draw_holograms(sitting);
    draw_quads(sitting, &drawing->sprites, programs->sprite, true);
    if (finished) {
        finish_show(&renderer->finish, programs, sitting->stats);
    }
    for (int i = 0; i < ICON_LAYERS; i++) {
        draw_quads(sitting, &drawing->icons[i], programs->sprite, false);
    }
}

void passes_draw(const Sitting *sitting, Frame *frame) {
    Renderer *renderer = sitting->renderer;
    programs_bind_texture(UNIT_IMAGES, GL_TEXTURE_2D_ARRAY, renderer->images);
    programs_bind_texture(UNIT_GRAIN, GL_TEXTURE_2D, renderer->grain);
    programs_bind_texture(UNIT_FOG, GL_TEXTURE_2D, sitting->fog);
    if (sitting->drawing->shadows == SHADOWS_MAPPED) {
        passes_set_solid();
        draw_shadow_map(sitting, frame);
    }
    frame->view_projection = sitting->drawing->camera->view_projection;
    programs_set_frame(&renderer->programs, frame);
    draw_picture(sitting);
    passes_leave();
}
