#include "client/render/cast.h"

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>

#include "client/render/wake.h"
#include "shared/base/memory.h"

#define FORGOTTEN_SECONDS 1.5 // out of view
#define FALL_SECONDS 0.9F

enum {
    CRASHES = 32 // that are remembered
};

typedef struct Crash {
    vec2s at;
    double seconds;
} Crash;

struct Cast {
    CostumeArray costumes;
    ARRAY(Actor) actors; // by handle_index
    Crash crashes[CRASHES];
    uint32_t crash_count;
};

Cast *cast_create(const Art *art, const Gallery *gallery, const Rules *rules, const Log *log) {
    Cast *cast = NEW(Cast);
    cast->costumes = costumes_create(art, gallery, rules, log);
    return cast;
}

void cast_forget(Cast *cast) {
    array_free(&cast->actors);
    cast->crash_count = 0;
}

void cast_destroy(Cast *cast) {
    array_free(&cast->costumes);
    array_free(&cast->actors);
    free(cast);
}

const Costume *cast_costume(const Cast *cast, TypeId type) {
    return costumes_find(&cast->costumes, type);
}

static Actor *note_actor(Cast *cast, const SceneThing *thing, uint32_t index) {
    array_cover(&cast->actors, handle_index(thing->id));
    Actor *actor = &cast->actors.items[handle_index(thing->id)];
    if (actor->id != thing->id) {
        *actor = (Actor){.id = thing->id,
                         .spin = (float)(thing->id % 13) / 13,
                         .shown = -INFINITY,
                         .fired = -INFINITY};
    }
    actor->index = index;
    return actor;
}

// In metres. Structures are few and stand still, so a rough one is noticed and saves little.
static float allowed_error(const Drawing *drawing, const Costume *costume) {
    return drawing->error * (costume->type->structure ? 0.45F : 1) / costume->scale;
}

static void add_hologram(Drawing *drawing, const Costume *costume, Instance instance) {
    instance.unbuilt = 0;
    crowd_add(&drawing->holograms, drawing->gallery, costume->model_id, &instance,
              allowed_error(drawing, costume));
}

// Beside a real shadow, it is only the darkness where a structure meets the ground.
static void paint_shadow(Drawing *drawing, const Costume *costume, const Instance *instance,
                         bool aloft) {
    vec3s sun = drawing->art->sun, centre = instance->at;
    vec2s rise = instance->rise;
    bool real = drawing->shadows != SHADOWS_PAINTED;
    if (!costume->type->structure && (real || drawing->remoteness > 0)) {
        return;
    }
    float height = real ? 0 : 0.25F * costume->height * (1 - instance->unbuilt);
    if (aloft) {
        centre.z = relief_slope(drawing->camera->relief, centre.x, centre.y, &rise);
        height += instance->at.z - centre.z;
    }
    centre.x -= sun.x * height / sun.z;
    centre.y -= sun.y * height / sun.z;
    float size = costume->radius * (costume->type->structure ? 3.3F : 2.9F);
    quads_add(&drawing->decals, quad_on_ground(centre, rise, size, 0), drawing->art->shadow,
              (Colour){8, 14, 30, real ? 80 : 115}, 0);
}

// Scaffolding goes up first, the walls rise inside it, and it comes down as they are painted.
static void add_site(Drawing *drawing, const Costume *costume, const SceneThing *thing,
                     Instance *instance) {
    float built = glm_clamp_zo(thing->built);
    float standing = fminf(glm_percentc(-0.03F, 0.15F, built), glm_percentc(1, 0.88F, built));
    if (drawing->art->scaffold && !costume->type->barrier) {
        Instance scaffold = *instance;
        scaffold.scale = costume->radius;
        scaffold.unbuilt = 1 - standing;
        crowd_add(&drawing->solids, drawing->gallery, drawing->art->scaffold, &scaffold,
                  drawing->error / 8);
    }
    // Most of a model is low down, so that part is given more of the time.
    float risen = glm_percentc(0, 0.9F, built);
    instance->unbuilt = 0.97F * (1 - risen * (0.4F + 0.6F * risen));
    instance->bare = (uint8_t)(255 * glm_percentc(1, 0.75F, built));
    instance->colour.a = instance->fogged ? 35 : 70;
    add_hologram(drawing, costume, *instance);
}

static float fall_left(const Cast *cast, const Drawing *drawing, vec2s at) {
    for (uint32_t i = 0; i < MIN(cast->crash_count, CRASHES); i++) {
        float part = (float)(drawing->seconds - cast->crashes[i].seconds) / FALL_SECONDS;
        if (fabsf(part) < 1 && glms_vec2_distance2(cast->crashes[i].at, at) < 4) {
            return 1 - fmaxf(part, 0) * part;
        }
    }
    return 0;
}

static void paint_scorch(Drawing *drawing, const Costume *costume, const Instance *instance,
                         float left) {
    if (drawing->art->scorch && !drawing->coarse) {
        Quad quad =
            quad_on_ground(instance->at, instance->rise, 4.2F * costume->radius, instance->at.x);
        quads_add(&drawing->decals, quad, drawing->art->scorch,
                  colour_with_alpha(drawing->art->palette[PAINT_SOOT], (uint8_t)(170 * left)), 0);
    }
}

static void pose_wreck(const Cast *cast, const Drawing *drawing, const Costume *costume,
                       const SceneThing *thing, Instance *instance) {
    actor_pose_wreck(costume, thing, instance);
    if (costume->type->flies) {
        float left = fall_left(cast, drawing, thing->at);
        float sky = relief_flight_height(drawing->camera->relief, thing->at.x, thing->at.y);
        instance->lift = left * (sky - instance->at.z);
        instance->at.z += instance->lift;
        instance->heading = (Angle)(instance->heading + (int32_t)(left * HALF_TURN));
    }
}

static void add_model(Cast *cast, Drawing *drawing, Particles *particles, const Costume *costume,
                      const SceneThing *thing, Actor *actor, Instance instance) {
    if (fabs(drawing->seconds - actor->shown) > FORGOTTEN_SECONDS) {
        actor->heading = thing->heading;
        actor->aim = thing->aim;
        wake_begin(actor, drawing, thing);
    }
    actor->shown = drawing->seconds;
    drawing->models++;
    instance.scale = costume->scale;
    instance.colour = thing->colour;
    instance.fogged = thing->flags & THING_REMEMBERED ? 255 : 0;
    instance.lit = thing->selected ? 255 : 0;
    if (thing->flags & THING_WRECK) {
        paint_scorch(drawing, costume, &instance, 1 - thing->hurt);
        pose_wreck(cast, drawing, costume, thing, &instance);
    } else {
        actor_pose(actor, drawing, costume, thing, &instance);
        wake_leave(actor, particles, drawing, costume, thing, &instance);
        if (!(thing->flags & THING_FINISHED)) {
            add_site(drawing, costume, thing, &instance);
        }
    }
    crowd_add(&drawing->solids, drawing->gallery, costume->model_id, &instance,
              allowed_error(drawing, costume));
    paint_shadow(drawing, costume, &instance, instance.lift > 0);
}

static Colour icon_colour(const SceneThing *thing) {
    Colour colour = colour_with_alpha(thing->colour, thing->flags & THING_FINISHED ? 255 : 150);
    if (thing->selected) {
        return colour_mix(colour, (Colour){255, 255, 255, 255}, 0.45F);
    }
    return thing->flags & THING_REMEMBERED ? colour_mix(colour, (Colour){70, 70, 80, 255}, 0.4F)
                                           : colour;
}

static void add_icon(Drawing *drawing, const Costume *costume, const SceneThing *thing, vec3s at) {
    Colour colour = icon_colour(thing);
    colour.a = (uint8_t)((float)colour.a * drawing->remoteness);
    bool structure = costume->type->structure;
    if (structure || drawing_claim_spot(drawing, at, costume->look->icon, colour)) {
        drawing_add_icon(drawing, structure ? ICONS_STRUCTURES : ICONS_UNITS, at,
                         costume->look->icon, costume->look->icon_size, colour);
    }
}

static void add_thing(Cast *cast, Drawing *drawing, Particles *particles, const Costume *costume,
                      const SceneThing *thing, Actor *actor) {
    const Camera *camera = drawing->camera;
    Instance instance = {.at = {{thing->at.x, thing->at.y, 0}}};

    instance.at.z = relief_slope(camera->relief, thing->at.x, thing->at.y, &instance.rise);
    bool wreck = thing->flags & THING_WRECK, structure = costume->type->structure;
    if (costume->type->flies && !wreck) {
        instance.lift =
            relief_flight_height(camera->relief, thing->at.x, thing->at.y) - instance.at.z;
        instance.at.z += instance.lift;
    }
    if (!camera_sees(camera, instance.at, costume->reach)) {
        return;
    }
    if (structure) {
        instance.rise = (vec2s){{0, 0}};
    }
    if (drawing->remoteness < 1 || (structure && !wreck && drawing->charted < 1)) {
        add_model(cast, drawing, particles, costume, thing, actor, instance);
    }
    if (drawing->remoteness > 0 && !wreck) {
        add_icon(drawing, costume, thing, instance.at);
    }
}

// It is an icon at any distance, and throbs.
static void add_blip(Drawing *drawing, const SceneThing *thing) {
    vec3s at = {{thing->at.x, thing->at.y,
                 relief_height(drawing->camera->relief, thing->at.x, thing->at.y)}};
    if (camera_sees(drawing->camera, at, 3)) {
        float fading = (float)fmod(drawing->seconds, 1.5) / 1.5F;
        drawing_add_icon(drawing, ICONS_UNITS, at, drawing->art->blip_icon,
                         drawing->art->blip_size * (1.5F - 0.5F * drawing->remoteness),
                         colour_with_alpha(thing->colour, (uint8_t)(255 - 110 * fading)));
    }
}

static void add_ghost(Drawing *drawing, const Costume *costume, const SceneGhost *ghost) {
    vec3s at = {{ghost->at.x, ghost->at.y,
                 relief_height(drawing->camera->relief, ghost->at.x, ghost->at.y)}};
    add_hologram(drawing, costume,
                 (Instance){.at = at,
                            .scale = costume->scale,
                            .heading = STRUCTURE_HEADING,
                            .colour = ghost->colour});
}

void cast_add(Cast *cast, Drawing *drawing, Particles *particles, const Scene *scene) {
    for (uint32_t i = 0; i < scene->things.count; i++) {
        const SceneThing *thing = &scene->things.items[i];
        const Costume *costume = cast_costume(cast, thing->type);
        if (thing->flags & THING_BLIP) {
            add_blip(drawing, thing);
        } else if (costume) {
            add_thing(cast, drawing, particles, costume, thing, note_actor(cast, thing, i));
        }
    }
    for (uint32_t i = 0; i < scene->ghosts.count; i++) {
        const Costume *costume = cast_costume(cast, scene->ghosts.items[i].type);
        if (costume) {
            add_ghost(drawing, costume, &scene->ghosts.items[i]);
        }
    }
}

const SceneThing *cast_find(const Cast *cast, const Scene *scene, ThingId id) {
    if (id == 0 || handle_index(id) >= cast->actors.count) {
        return NULL;
    }
    uint32_t index = cast->actors.items[handle_index(id)].index;
    const SceneThing *thing = index < scene->things.count ? &scene->things.items[index] : NULL;
    return thing && thing->id == id && cast_costume(cast, thing->type) ? thing : NULL;
}

bool cast_is_aloft(const Cast *cast, const SceneThing *thing) {
    return cast_costume(cast, thing->type)->type->flies && !(thing->flags & THING_WRECK);
}

vec3s cast_foot(const Cast *cast, const Relief *relief, const SceneThing *thing) {
    return relief_foot(relief, thing->at, cast_is_aloft(cast, thing));
}

vec3s cast_muzzle(const Cast *cast, const SceneThing *thing, vec2s direction) {
    const Costume *costume = cast_costume(cast, thing->type);
    vec3s pivot = costume->model->turret, arm = glms_vec3_sub(costume->model->muzzle, pivot);
    Direction heading =
        angle_direction(costume->type->structure ? STRUCTURE_HEADING : thing->heading);
    vec3s muzzle = {
        {pivot.x * heading.x - pivot.y * heading.y + arm.x * direction.x - arm.y * direction.y,
         pivot.x * heading.y + pivot.y * heading.x + arm.x * direction.y + arm.y * direction.x,
         costume->model->muzzle.z}};
    return glms_vec3_scale(muzzle, costume->scale);
}

void cast_fire(Cast *cast, const SceneThing *thing, double seconds) {
    Actor *actor = &cast->actors.items[handle_index(thing->id)];
    actor->fired = seconds;
    actor->aim = thing->aim;
}

void cast_crash(Cast *cast, vec2s at, double seconds) {
    cast->crashes[cast->crash_count++ % CRASHES] = (Crash){at, seconds};
}
