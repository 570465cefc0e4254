#include "client/render/particles.h"

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>

#define VIEW_MARGIN 25.0F    // metres outside the view within which effects still start
#define LASTING 15.0F        // seconds; what lasts longer starts even out of view
#define LEAST_PIXELS 1.5F    // across
#define FARTHEST_FUTURE 35.0 // seconds; beyond it, time must have been wound back
#define STREAK_SECONDS 0.07F // of its motion
#define JET_LENGTH 2.0F      // times its size
#define GROUND_REACH 3.0F    // metres above the ground from which it is still marked

static float roll(Particles *particles, float low, float high) {
    return glm_lerp(low, high, (float)random_fraction(&particles->random));
}

static bool is_stretched(Lie lie) {
    return lie == LIE_TRAIL || lie == LIE_JET || lie == LIE_TRACK;
}

static Particle make_particle(Particles *particles, const Burst *burst, const Emission *emission) {
    Particle particle = {.burst = burst,
                         .birth = emission->seconds,
                         .origin = emission->at,
                         .velocity = emission->way,
                         .life = burst->life,
                         .scale = emission->scale,
                         .angle = roll(particles, 0, 2 * GLM_PIf)};
    if (is_stretched(burst->lie)) {
        return particle;
    }
    // Outward over the upper half of a ball.
    float up = roll(particles, 0, 1), flat = sqrtf(1 - up * up);
    vec3s outward = {{cosf(particle.angle) * flat, sinf(particle.angle) * flat, up}};
    float force = roll(particles, 0.4F, 1);
    particle.origin = glms_vec3_muladds(outward, burst->spread * emission->scale, particle.origin);
    particle.velocity = glms_vec3_muladds(emission->way, burst->push * force,
                                          glms_vec3_scale(outward, burst->speed * force));
    particle.velocity.z += burst->rise;
    if (burst->count > 1) {
        particle.life *= roll(particles, 0.65F, 1);
        particle.scale *= roll(particles, 0.75F, 1.15F);
    }
    return particle;
}

static void emit_airborne(Particles *particles, const Drawing *drawing, const Burst *burst,
                          const Emission *emission) {
    ParticleArray *list = &particles->airborne;
    uint32_t budget = drawing->budget.particles / (emission->idle ? 3 : 1);
    // Past half the budget, bursts are thinned, so that every event still shows.
    int32_t count = list->count > budget / 2 ? (burst->count + 2) / 3 : burst->count;
    for (int32_t i = 0; i < count && list->count < budget; i++) {
        Particle particle = make_particle(particles, burst, emission);
        particle.birth += burst->delay * (float)(i + 1) / (float)count;
        if (particle.birth + particle.life > drawing->seconds) {
            array_push(list, particle);
        }
    }
}

static void emit_grounded(Particles *particles, const Drawing *drawing, const Burst *burst,
                          const Emission *emission) {
    const Relief *relief = drawing->camera->relief;
    bool track = burst->lie == LIE_TRACK, light = burst->life < 1;
    ParticleArray *list = track ? &particles->tracks : &particles->grounded;
    if ((track && list->count >= drawing->budget.tracks) ||
        !(light ||
          cell_is_walkable(map_cell_at(relief_map(relief), relief_position(emission->at))))) {
        return;
    }
    Particle particle = make_particle(particles, burst, emission);
    particle.birth += burst->delay;
    particle.origin.z = relief_slope(relief, emission->at.x, emission->at.y, &particle.rise);
    if (track || emission->at.z - particle.origin.z < GROUND_REACH * emission->scale) {
        array_push(list, particle);
    }
}

void particles_emit(Particles *particles, const Drawing *drawing, Emission emission) {
    const Effect *effect = &drawing->art->effects.items[emission.effect];
    bool near = effect->bursts.count > 0 && camera_sees(drawing->camera, emission.at, VIEW_MARGIN);
    float least = LEAST_PIXELS * (emission.idle ? 5 : 1) * drawing->pixel / emission.scale;
    for (uint32_t i = 0; i < effect->bursts.count; i++) {
        const Burst *burst = &effect->bursts.items[i];
        bool seen = near && fmaxf(burst->size[0], burst->size[1]) >= least;
        if (emission.seconds + burst->delay + burst->life > drawing->seconds &&
            (seen || (burst->life > LASTING && !emission.idle))) {
            bool grounded = burst->lie == LIE_GROUND || burst->lie == LIE_TRACK;
            (grounded ? emit_grounded : emit_airborne)(particles, drawing, burst, &emission);
        }
    }
}

static vec3s place_at(const Particle *particle, float age) {
    const Burst *burst = particle->burst;
    float coasted = burst->drag > 0 ? (1 - expf(-burst->drag * age)) / burst->drag : age;
    vec3s moved = is_stretched(burst->lie) ? (vec3s){{0, 0, burst->rise * age}}
                                           : glms_vec3_scale(particle->velocity, coasted);
    moved.x += burst->wind * age * age / 2;
    moved.y -= burst->wind * age * age / 5;
    moved.z -= burst->gravity * age * age / 2;
    return glms_vec3_muladds(moved, particle->scale, particle->origin);
}

static Quad lay_track(const Particle *particle, float size) {
    vec2s way = glms_vec2(particle->velocity), rise = particle->rise;
    vec2s side = glms_vec2_scale_as((vec2s){{way.y, -way.x}}, size / 2);
    return (Quad){.centre = particle->origin,
                  .right = {{way.x / 2, way.y / 2, glms_vec2_dot(way, rise) / 2}},
                  .up = {{side.x, side.y, glms_vec2_dot(side, rise)}}};
}

static Quad lay_quad(const Camera *camera, const Particle *particle, vec3s at, float age,
                     float size) {
    switch (particle->burst->lie) {
    case LIE_STREAK:
        return quad_between(camera, place_at(particle, age - STREAK_SECONDS), at, size);
    case LIE_TRAIL:
        // Each overlaps its neighbours, so that they read as one line.
        return quad_between(camera, glms_vec3_sub(at, particle->velocity),
                            glms_vec3_add(at, particle->velocity), size);
    case LIE_JET:
        return quad_between(camera, at,
                            glms_vec3_muladds(particle->velocity, JET_LENGTH * size, at), size);
    case LIE_GROUND:
        return quad_on_ground(particle->origin, particle->rise, size, particle->angle);
    case LIE_TRACK:
        return lay_track(particle, size);
    case LIE_FACING:
        break;
    }
    // Brought toward the eye, so that the ground does not slice it. It only sways, as its light is
    // painted on from above.
    vec3s toward = glms_vec3_scale_as(glms_vec3_sub(camera->eye, at), size / 2);
    return quad_facing(camera, glms_vec3_add(at, toward), size,
                       0.9F * sinf(7 * particle->angle + 0.7F * age));
}

static Colour colour_at(const Burst *burst, float part) {
    Colour colour = 3 * part < 1
                        ? colour_mix(burst->colour[0], burst->colour[2], 3 * part)
                        : colour_mix(burst->colour[2], burst->colour[1], 1.5F * part - 0.5F);
    colour.a = (uint8_t)((float)colour.a * fminf(4 * (1 - part), 1));
    return colour;
}

static void add_particle(Drawing *drawing, QuadArray *quads, const Particle *particle, float age) {
    const Burst *burst = particle->burst;
    float part = age / particle->life;
    float size = particle->scale * glm_lerp(burst->size[0], burst->size[1], part * (2 - part));
    vec3s at = place_at(particle, age);
    if (size > LEAST_PIXELS * drawing->pixel && camera_sees(drawing->camera, at, size + 1)) {
        quads_add(quads, lay_quad(drawing->camera, particle, at, age, size), burst->image,
                  colour_at(burst, part), glm_lerpc(burst->glow[0], burst->glow[1], 3 * part));
    }
}

static void add_list(ParticleArray *list, Drawing *drawing, QuadArray *quads) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const Particle *particle = &list->items[i];
        double age = drawing->seconds - particle->birth;
        if (age >= particle->life || age < -FARTHEST_FUTURE) {
            continue;
        }
        if (age >= 0) {
            add_particle(drawing, quads, particle, (float)age);
        }
        list->items[kept++] = *particle;
    }
    list->count = kept;
}

// Marks on the ground last long and lie in heaps, so the oldest give way.
static void keep_newest(ParticleArray *list, uint32_t limit) {
    if (list->count > limit) {
        array_remove_range(list, 0, list->count - limit);
    }
}

void particles_add(Particles *particles, Drawing *drawing) {
    keep_newest(&particles->tracks, drawing->budget.tracks * 9 / 10);
    keep_newest(&particles->grounded, drawing->budget.particles / 16);
    add_list(&particles->tracks, drawing, &drawing->decals);
    add_list(&particles->grounded, drawing, &drawing->decals);
    add_list(&particles->airborne, drawing, &drawing->sprites);
}

void particles_free(Particles *particles) {
    array_free(&particles->airborne);
    array_free(&particles->grounded);
    array_free(&particles->tracks);
}
