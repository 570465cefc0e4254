#include "client/render/actor.h"

#include <cglm/struct/vec2.h>

#define RECOIL_SECONDS 0.45F
#define TURRET_TURNS 1.5F // a second
#define ROCKING 0.3F      // the hull's tilt for each metre of recoil, at a radius of 1
#define RUIN_HEIGHT 0.9F
#define WHEEL_GIRTH 2.0F // metres driven in one turn of the wheels

// Sharply back, and slowly home.
static float recoil_after(double seconds) {
    if (seconds < 0 || seconds >= RECOIL_SECONDS) {
        return 0;
    }
    float left = 1 - (float)seconds / RECOIL_SECONDS;
    return left * left;
}

static Angle angle_from_turns(float turns) {
    return (Angle)(int32_t)(turns * FULL_TURN);
}

static void tilt(Instance *instance, Angle toward, float rise) {
    Direction way = angle_direction(toward);
    instance->rise.x += way.x * rise;
    instance->rise.y += way.y * rise;
}

// A weapon takes its aim at once, but its turret is shown swinging round to it.
static void move_parts(Actor *actor, const Costume *costume, const SceneThing *thing, float speed,
                       float elapsed) {
    int32_t most = (int32_t)(elapsed * TURRET_TURNS * FULL_TURN),
            left = angle_between(actor->aim, thing->aim);
    actor->aim = (Angle)(actor->aim + CLAMP(left, -most, most));
    actor->driven += speed * elapsed;
    actor->driven -= WHEEL_GIRTH * (float)(int32_t)(actor->driven / WHEEL_GIRTH);
    if ((thing->flags & (THING_FINISHED | THING_REMEMBERED)) == THING_FINISHED) {
        const TypeLook *look = costume->look;
        actor->spin += elapsed * (thing->flags & THING_WORKING ? look->working_spin : look->spin);
        actor->spin -= (float)(int32_t)actor->spin;
    }
}

// It leans the way that it goes and into its turns, and bobs.
static void fly(Actor *actor, const Drawing *drawing, const SceneThing *thing, Instance *instance) {
    if (drawing->elapsed > 0) {
        float turning =
            (float)angle_between(actor->heading, thing->heading) / FULL_TURN / drawing->elapsed;
        actor->bank = glm_lerp(actor->bank, glm_clamp(1.2F * turning, -0.6F, 0.6F),
                               fminf(4 * drawing->elapsed, 1));
    }
    instance->rise = glms_vec2_scale(thing->velocity, -0.025F);
    tilt(instance, (Angle)(thing->heading + QUARTER_TURN), -actor->bank);
    instance->at.z += 0.2F * sinf((float)fmod(drawing->seconds, 100 * M_PI) * 2 + (float)thing->id);
}

void actor_pose(Actor *actor, const Drawing *drawing, const Costume *costume,
                const SceneThing *thing, Instance *instance) {
    move_parts(actor, costume, thing, glms_vec2_norm(thing->velocity), drawing->elapsed);
    if (costume->type->flies) {
        fly(actor, drawing, thing, instance);
    }
    actor->heading = thing->heading;
    instance->heading = costume->type->structure ? STRUCTURE_HEADING : thing->heading;
    instance->aim = (Angle)(actor->aim - instance->heading);
    instance->spin = angle_from_turns(actor->spin);
    instance->roll = angle_from_turns(actor->driven / WHEEL_GIRTH);
    float recoil = costume->look->recoil * recoil_after(drawing->seconds - actor->fired);
    instance->recoil = recoil / costume->scale;
    if (recoil > 0 && !costume->type->structure) {
        tilt(instance, actor->aim, ROCKING * recoil / (costume->radius * costume->radius));
    }
}

void actor_pose_wreck(const Costume *costume, const SceneThing *thing, Instance *instance) {
    // By its place, as its id may differ when it is next seen.
    uint32_t luck = ((uint32_t)thing->at.x * 73856093U ^ (uint32_t)thing->at.y) * 2654435761U;
    instance->heading = costume->type->structure ? STRUCTURE_HEADING : thing->heading;
    instance->aim = (Angle)(luck >> 16);
    instance->spin = (Angle)(luck >> 8);
    instance->wrecked = 255;
    instance->scale *= 1 - 0.45F * thing->hurt;
    // A ruin blocks nothing, and must not look as if it did.
    instance->unbuilt = costume->type->structure ? fmaxf(1 - RUIN_HEIGHT / costume->height, 0) : 0;
    instance->at.z -= 0.1F * fminf(costume->radius, 2);
    tilt(instance, (Angle)(luck >> 12), costume->type->structure ? 0.05F : 0.2F);
}
