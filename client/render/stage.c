// A frame has two halves. First each part adds what it shows to the lists of a Drawing. Then
// passes.c draws them.
#include "client/render/battle.h"
#include "client/render/beams.h"
#include "client/render/land.h"
#include "client/render/lattice.h"
#include "client/render/marks.h"
#include "client/render/passes.h"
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

bool stage_follow_rules(Stage *stage, const Rules *rules) {
    if (rules == stage->rules) {
        return false;
    }
    stage_undress(stage);
    stage->rules = rules;
    stage_dress(stage);
    return true;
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

void stage_forget(Stage *stage) {
    cast_forget(stage->cast);
    battle_forget(stage->battle);
    particles_free(&stage->particles);
    stage->drawing.seconds = -INFINITY;
}

static void update_fog(Stage *stage, const Scene *scene) {
    Fog *fog = &stage->fog;
    // The fog also changes while game time stands still: after a match, or in a paused replay.
    float elapsed = stage->drawing.elapsed;
    fog_update(fog, scene->fog, elapsed > 0 ? elapsed : 1.0F / 30);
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
    land_prepare(stage->land, camera, drawing->budget.chunks,
                 drawing->coarse && drawing->load == 1);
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
    stage->stats = (StageStats){0};
    glActiveTexture(GL_TEXTURE0);
    gather(stage, camera, scene);

    Frame frame = describe_frame(stage, camera);
    Sitting sitting = {stage->renderer, &stage->drawing,    stage->land,
                       stage->lattice,  stage->fog_texture, &stage->stats};
    passes_draw(&sitting, &frame);
}

Picture stage_portrait(Stage *stage, TypeId type, Colour colour, int32_t size) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    passes_set_solid();
    Picture picture =
        portrait_take(stage->renderer, cast_costume(stage->cast, type)->model_id, colour, size);
    passes_leave();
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

bool stage_shows_icons(const Camera *camera) {
    return drawing_remoteness(camera) > 0.5F;
}

StageStats stage_stats(const Stage *stage) {
    return stage->stats;
}
