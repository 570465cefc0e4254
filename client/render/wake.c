#include "client/render/wake.h"

#include <cglm/struct/vec2.h>

#define PUFF_SECONDS 0.2
#define HISTORY_SECONDS 2.0
#define SMOKING 0.4F // of its hit points lost
#define BURNING 0.7F
#define DUSTY_SPEED 1.5F
#define PRINT_LENGTH 1.4F // of one piece of track, in the thing's radii

void wake_begin(Actor *actor, const Drawing *drawing, const SceneThing *thing) {
    // Things that came together must not puff together.
    actor->puffed = drawing->seconds - HISTORY_SECONDS + PUFF_SECONDS * (thing->id % 7) / 7;
    actor->printed = glms_vec2_muladds(thing->velocity, -(float)HISTORY_SECONDS, thing->at);
}

static bool raises_dust(const Drawing *drawing, vec3s at) {
    CellKind kind = map_cell_at(relief_map(drawing->camera->relief), relief_position(at)).kind;
    return kind == CELL_DIRT || kind == CELL_SAND || kind == CELL_RAMP;
}

static void vent(Particles *particles, const Drawing *drawing, const Costume *costume,
                 const Instance *instance, Emission puff) {
    Direction way = angle_direction(instance->heading);
    vec3s foot = puff.at;
    for (uint32_t i = 0; i < costume->model->vent_count; i++) {
        vec3s at = costume->model->vents[i];
        puff.at = (vec3s){{foot.x + (at.x * way.x - at.y * way.y) * costume->scale,
                           foot.y + (at.x * way.y + at.y * way.x) * costume->scale,
                           foot.z + at.z * costume->scale}};
        particles_emit(particles, drawing, puff);
    }
}

static void puff(Particles *particles, const Drawing *drawing, const Costume *costume,
                 const SceneThing *thing, const Instance *instance, double seconds) {
    const Art *art = drawing->art;
    vec2s place =
        glms_vec2_muladds(thing->velocity, (float)(seconds - drawing->seconds), thing->at);
    vec3s foot = {{place.x, place.y, instance->at.z}};
    Emission emission = {.seconds = seconds, .at = foot, .scale = 1, .idle = true};

    if (costume->look->exhaust && (thing->flags & THING_WORKING || !costume->type->structure)) {
        emission.effect = costume->look->exhaust;
        vent(particles, drawing, costume, instance, emission);
    }
    emission.scale = powf(costume->radius, 0.7F);
    if (glms_vec2_norm2(thing->velocity) > DUSTY_SPEED * DUSTY_SPEED && costume->look->dust &&
        raises_dust(drawing, foot)) {
        vec2s behind = glms_vec2_scale_as(thing->velocity, -0.9F * costume->radius);
        emission.effect = costume->look->dust;
        emission.at = (vec3s){{foot.x + behind.x, foot.y + behind.y, foot.z + 0.1F}};
        particles_emit(particles, drawing, emission);
    }
    if (thing->hurt > SMOKING) {
        emission.effect = thing->hurt > BURNING ? art->fire : art->smoke;
        emission.at = (vec3s){{foot.x, foot.y, foot.z + 0.55F * costume->height}};
        emission.idle = false;
        particles_emit(particles, drawing, emission);
    }
}

static void print_tracks(Actor *actor, Particles *particles, const Drawing *drawing,
                         const Costume *costume, const SceneThing *thing) {
    float length = PRINT_LENGTH * costume->radius;
    vec2s way = glms_vec2_sub(thing->at, actor->printed);
    float left = glms_vec2_norm2(way);
    if (left < length * length) {
        return;
    }
    left = sqrtf(left);
    vec2s step = glms_vec2_scale(way, length / left);
    if (left > 30 * length) { // it leapt
        actor->printed = thing->at;
        return;
    }
    for (int32_t i = (int32_t)(left / length); i > 0; i--) {
        vec2s middle = glms_vec2_muladds(step, 0.5F, actor->printed);
        actor->printed = glms_vec2_add(actor->printed, step);
        particles_emit(particles, drawing,
                       (Emission){.effect = costume->look->tracks,
                                  .seconds = drawing->seconds,
                                  .at = {{middle.x, middle.y, drawing->camera->focus.z}},
                                  .scale = costume->radius,
                                  .way = {{step.x, step.y, 0}},
                                  .idle = true});
    }
}

void wake_leave(Actor *actor, Particles *particles, const Drawing *drawing, const Costume *costume,
                const SceneThing *thing, const Instance *instance) {
    // In a crowd, or from far off, only the hurt are worth the cost.
    bool idle = drawing->load < 1 && drawing->remoteness == 0;
    if ((thing->flags & (THING_REMEMBERED | THING_FINISHED)) != THING_FINISHED ||
        !(idle || thing->hurt > SMOKING)) {
        actor->puffed = drawing->seconds;
        actor->printed = thing->at;
        return;
    }
    while (actor->puffed + PUFF_SECONDS <= drawing->seconds) {
        actor->puffed += PUFF_SECONDS;
        puff(particles, drawing, costume, thing, instance, actor->puffed);
    }
    if (costume->look->tracks) {
        print_tracks(actor, particles, drawing, costume, thing);
    }
}
