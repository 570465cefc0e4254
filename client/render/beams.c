#include "client/render/beams.h"

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>

#define SPARKS_A_SECOND 12

enum {
    PULSES = 3 // that run along a beam
};

// It wanders over the side of the work that faces the builder.
static vec3s find_tip(const Cast *cast, const Drawing *drawing, const SceneThing *builder,
                      const SceneThing *work) {
    float phase = (float)fmod(drawing->seconds, 1000) * 2.3F + (float)(builder->id % 64);
    float radius = cast_costume(cast, work->type)->radius;
    vec2s toward = glms_vec2_normalize(glms_vec2_sub(work->at, builder->at));
    float back = 0.6F * radius, aside = 0.55F * radius * sinf(phase);
    vec3s offset = {{-toward.x * back - toward.y * aside, toward.x * aside - toward.y * back,
                     0.7F + 0.3F * sinf(1.7F * phase)}};
    return glms_vec3_add(cast_foot(cast, drawing->camera->relief, work), offset);
}

// They run to the work, or from a wreck to the builder.
static void add_pulses(Drawing *drawing, const BeamLook *look, vec3s from, vec3s to) {
    Streak pulse = look->streak;
    pulse.width *= 2;
    for (int i = 0; i < PULSES; i++) {
        float part = 0.9F * (float)fmod(drawing->seconds * 1.5 + (double)i / PULSES, 1);
        drawing_add_streak(drawing, &pulse, glms_vec3_lerp(from, to, part),
                           glms_vec3_lerp(from, to, part + 0.1F));
    }
}

static void add_beam(const Cast *cast, Drawing *drawing, Particles *particles, BeamKind kind,
                     const SceneThing *builder, const SceneThing *work) {
    const BeamLook *look = &drawing->art->beams[kind];
    vec3s tip = find_tip(cast, drawing, builder, work);
    if (!camera_sees(drawing->camera, tip, glms_vec2_distance(work->at, builder->at))) {
        return;
    }
    Direction aim = angle_direction(builder->aim);
    vec3s muzzle = glms_vec3_add(cast_foot(cast, drawing->camera->relief, builder),
                                 cast_muzzle(cast, builder, (vec2s){{aim.x, aim.y}}));
    drawing_add_streak(drawing, &look->streak, muzzle, tip);
    add_pulses(drawing, look, kind == BEAM_RECLAIM ? tip : muzzle,
               kind == BEAM_RECLAIM ? muzzle : tip);
    double spark = floor(drawing->seconds * SPARKS_A_SECOND) / SPARKS_A_SECOND;
    if (spark > drawing->seconds - drawing->elapsed) {
        particles_emit(particles, drawing,
                       (Emission){.effect = look->tip, .seconds = spark, .at = tip, .scale = 1});
    }
}

void beams_add(const Cast *cast, Drawing *drawing, Particles *particles, const Scene *scene) {
    for (uint32_t i = 0; i < scene->beams.count && drawing->remoteness < 1; i++) {
        const SceneBeam *beam = &scene->beams.items[i];
        const SceneThing *builder = cast_find(cast, scene, beam->builder);
        const SceneThing *work = cast_find(cast, scene, beam->work);
        if (builder && work) {
            add_beam(cast, drawing, particles, beam->kind, builder, work);
        }
    }
}
