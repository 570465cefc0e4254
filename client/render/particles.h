// Smoke, fire, sparks, scorch marks and tracks. A particle's place follows from its age alone, so
// it moves the same at any frame rate, and may be started in the past or the future.
#pragma once

#include "client/render/drawing.h"
#include "shared/base/random.h"

typedef struct Particle {
    const Burst *burst;
    double birth;
    vec3s origin;
    vec3s velocity; // for a trail, a jet or a track, its length and direction
    vec2s rise;     // of the ground that it lies on
    float life, scale, angle;
} Particle;

typedef ARRAY(Particle) ParticleArray;

// A zeroed one is empty.
typedef struct Particles {
    ParticleArray airborne, grounded, tracks; // oldest first
    Random random;
} Particles;

typedef struct Emission {
    EffectId effect;
    double seconds;
    vec3s at;
    float scale;
    vec3s way; // where a gun points, or the stretch of a path that it stands for
    bool idle; // it tells the player nothing, so it is the first to be left out
} Emission;

// Leaves out what would not be seen, and what is over the budget.
void particles_emit(Particles *particles, const Drawing *drawing, Emission emission);
// Forgets those that are over, too.
void particles_add(Particles *particles, Drawing *drawing);
void particles_free(Particles *particles);
