// Smoke, fire, sparks and scorch marks. A particle's place follows from its age alone, so it moves
// the same at any frame rate, and may be started in the past or the future.
#pragma once

#include "client/render/drawing.h"
#include "shared/base/random.h"

typedef struct Particle {
    const Burst *burst;
    double birth;
    vec3s origin;
    vec3s velocity; // for POSE_TRAIL, its length and direction
    float life, scale, angle;
} Particle;

typedef ARRAY(Particle) ParticleArray;

// A zeroed one is empty.
typedef struct Particles {
    ParticleArray airborne, grounded; // oldest first
    Random random;
} Particles;

typedef struct Emission {
    EffectId effect;
    double seconds;
    vec3s at;
    float scale;
    vec3s trail; // the stretch of a shot's path that it stands for
} Emission;

// Leaves out what would not be seen, and what is over the budget.
void particles_emit(Particles *particles, const Drawing *drawing, Emission emission);
// Forgets those that are over, too.
void particles_add(Particles *particles, Drawing *drawing);
void particles_free(Particles *particles);
