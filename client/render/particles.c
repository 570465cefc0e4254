#include "client/render/particles.h"

#include <cglm/struct/vec3.h>

#define VIEW_MARGIN 25.0F    // metres outside the view within which effects still start
#define LASTING 5.0F         // seconds; what lasts longer starts even out of view
#define LEAST_PIXELS 1.2F    // across
#define FARTHEST_FUTURE 5.0  // seconds; beyond it, time must have been wound back
#define STREAK_SECONDS 0.07F // of its motion

static float roll(Particles *particles, float low, float high) {
    return glm_lerp(low, high, (float)random_fraction(&particles->random));
}

static Particle make_particle(Particles *particles, const Burst *burst, const Emission *emission) {
    Particle particle = {burst,
                         emission->seconds,
                         emission->at,
                         emission->trail,
                         burst->life,
                         emission->scale,
                         roll(particles, 0, 2 * GLM_PIf)};
    if (burst->pose == POSE_TRAIL) {
        return particle;
    }
    // Outward over the upper half of a ball.
    float up = roll(particles, 0, 1), flat = sqrtf(1 - up * up);
    float speed = burst->speed * roll(particles, 0.4F, 1);
    particle.velocity = (vec3s){{cosf(particle.angle) * flat * speed,
                                 sinf(particle.angle) * flat * speed, up * speed + burst->rise}};
    if (burst->count > 1) {
        particle.life *= roll(particles, 0.65F, 1);
        particle.scale *= roll(particles, 0.75F, 1.15F);
    }
    return particle;
}

static bool takes_marks(const Drawing *drawing, vec3s at) {
    return cell_is_walkable(map_cell_at(relief_map(drawing->camera->relief), relief_position(at)));
}

void particles_emit(Particles *particles, const Drawing *drawing, Emission emission) {
    const Effect *effect = &drawing->art->effects.items[emission.effect];
    bool near = camera_sees(drawing->camera, emission.at, VIEW_MARGIN);
    float least = LEAST_PIXELS * drawing_pixel(drawing, emission.at) / emission.scale;
    for (uint32_t i = 0; i < effect->bursts.count; i++) {
        const Burst *burst = &effect->bursts.items[i];
        bool seen = near && fmaxf(burst->size[0], burst->size[1]) >= least;
        if (emission.seconds + burst->life <= drawing->seconds ||
            !(seen || burst->life > LASTING)) {
            continue;
        }
        if (burst->pose == POSE_GROUND && burst->life > LASTING &&
            !takes_marks(drawing, emission.at)) {
            continue;
        }
        ParticleArray *list =
            burst->pose == POSE_GROUND ? &particles->grounded : &particles->airborne;
        // Past half the budget, bursts are thinned, so that every event still shows.
        int32_t count =
            list->count > drawing->budget.particles / 2 ? (burst->count + 2) / 3 : burst->count;
        for (int32_t j = 0; j < count && list->count < drawing->budget.particles; j++) {
            array_push(list, make_particle(particles, burst, &emission));
        }
    }
}

static vec3s place_at(const Particle *particle, float age) {
    const Burst *burst = particle->burst;
    float coasted = burst->drag > 0 ? (1 - expf(-burst->drag * age)) / burst->drag : age;
    vec3s moved = burst->pose == POSE_TRAIL ? (vec3s){{0, 0, burst->rise * age}}
                                            : glms_vec3_scale(particle->velocity, coasted);
    moved.z -= burst->gravity * age * age / 2;
    return glms_vec3_muladds(moved, particle->scale, particle->origin);
}

static Quad pose_quad(const Camera *camera, const Particle *particle, vec3s at, float age,
                      float size) {
    switch (particle->burst->pose) {
    case POSE_STREAK:
        return quad_between(camera, place_at(particle, age - STREAK_SECONDS), at, size);
    case POSE_TRAIL:
        // Each overlaps its neighbours, so that they read as one line.
        return quad_between(camera, glms_vec3_sub(at, particle->velocity),
                            glms_vec3_add(at, particle->velocity), size);
    case POSE_GROUND: {
        vec2s rise;
        at.z = relief_slope(camera->relief, at.x, at.y, &rise);
        return quad_on_ground(at, rise, size, particle->angle);
    }
    case POSE_FACING:
        break;
    }
    // Brought toward the eye, so that the ground does not slice it.
    vec3s toward = glms_vec3_scale_as(glms_vec3_sub(camera->eye, at), size / 2);
    return quad_facing(camera, glms_vec3_add(at, toward), size,
                       0.6F * sinf(7 * particle->angle + age));
}

static void add_particle(Drawing *drawing, QuadArray *quads, const Particle *particle, float age) {
    const Burst *burst = particle->burst;
    float part = age / particle->life;
    float size = particle->scale * glm_lerp(burst->size[0], burst->size[1], part * (2 - part));
    vec3s at = place_at(particle, age);
    if (camera_sees(drawing->camera, at, size + 1)) {
        Colour colour = colour_mix(burst->colour[0], burst->colour[1], part);
        colour.a = (uint8_t)((float)colour.a * fminf(4 * (1 - part), 1));
        quads_add(quads, pose_quad(drawing->camera, particle, at, age, size), burst->image, colour,
                  burst->glow);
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

void particles_add(Particles *particles, Drawing *drawing) {
    // Marks on the ground last long and lie in heaps, so the oldest give way.
    uint32_t limit = drawing->budget.particles / 20;
    if (particles->grounded.count > limit) {
        array_remove_range(&particles->grounded, 0, particles->grounded.count - limit);
    }
    add_list(&particles->grounded, drawing, &drawing->decals);
    add_list(&particles->airborne, drawing, &drawing->sprites);
}

void particles_free(Particles *particles) {
    array_free(&particles->airborne);
    array_free(&particles->grounded);
}
