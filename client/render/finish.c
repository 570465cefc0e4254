#include "client/render/finish.h"

bool finish_begin(Finish *finish, int32_t width, int32_t height, int32_t samples) {
    if (!finish->vertex_array) {
        glGenVertexArrays(1, &finish->vertex_array);
    }
    bool made = canvas_bind(&finish->creases, (CanvasDef){.width = width, .height = height});
    for (int i = 0; i < GLOW_STEPS; i++) {
        CanvasDef def = {MAX(width >> (i + 1), 1), MAX(height >> (i + 1), 1), .glaring = true};
        made = made && canvas_bind(&finish->glows[i], def);
    }
    CanvasDef def = {width, height, .glaring = true, .deep = true};
    made = made && canvas_bind(&finish->flat, def);
    def.samples = samples;
    return made && canvas_bind(&finish->canvas, def);
}

static void cover_with(const Finish *finish, GLuint program, GLuint texture, StageStats *stats) {
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    programs_bind_texture(UNIT_PICTURE, GL_TEXTURE_2D, texture);
    glUseProgram(program);
    glBindVertexArray(finish->vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    programs_bind_texture(UNIT_PICTURE, GL_TEXTURE_2D, 0);
    stats_count(stats, 1);
}

void finish_shade(Finish *finish, const Programs *programs, StageStats *stats) {
    canvas_copy(&finish->flat, &finish->canvas, GL_DEPTH_BUFFER_BIT);
    canvas_use(&finish->creases);
    glDisable(GL_BLEND);
    cover_with(finish, programs->screen[SCREEN_CREASES], finish->flat.depth, stats);
    canvas_use(&finish->canvas);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    cover_with(finish, programs->screen[SCREEN_SHADE], finish->creases.colour, stats);
}

// What is bright is shrunk step by step, and each step is then added to the one before.
static void spread_glow(Finish *finish, const Programs *programs, StageStats *stats) {
    glDisable(GL_BLEND);
    for (int i = 0; i < GLOW_STEPS; i++) {
        canvas_use(&finish->glows[i]);
        cover_with(finish, programs->screen[i == 0 ? SCREEN_GLARE : SCREEN_BLUR],
                   i == 0 ? finish->flat.colour : finish->glows[i - 1].colour, stats);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int i = GLOW_STEPS - 1; i > 0; i--) {
        canvas_use(&finish->glows[i - 1]);
        cover_with(finish, programs->screen[SCREEN_BLUR], finish->glows[i].colour, stats);
    }
    glDisable(GL_BLEND);
}

void finish_show(Finish *finish, const Programs *programs, StageStats *stats) {
    canvas_copy(&finish->flat, &finish->canvas, GL_COLOR_BUFFER_BIT);
    spread_glow(finish, programs, stats);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, finish->flat.def.width, finish->flat.def.height);
    programs_bind_texture(UNIT_GLOW, GL_TEXTURE_2D, finish->glows[0].colour);
    cover_with(finish, programs->screen[SCREEN_GRADE], finish->flat.colour, stats);
    programs_bind_texture(UNIT_GLOW, GL_TEXTURE_2D, 0);
}

void finish_free(Finish *finish) {
    canvas_free(&finish->canvas);
    canvas_free(&finish->flat);
    canvas_free(&finish->creases);
    for (int i = 0; i < GLOW_STEPS; i++) {
        canvas_free(&finish->glows[i]);
    }
    glDeleteVertexArrays(1, &finish->vertex_array);
    *finish = (Finish){0};
}
