#include "client/render/cast.h"

#include <cglm/struct/vec3.h>

#include "shared/base/memory.h"

#define RECOIL_SECONDS 0.45F
#define TURRET_TURNS 1.5F              // a second
#define STRUCTURE_HEADING QUARTER_TURN // south, toward the camera as it starts

// What is remembered of a thing from frame to frame.
typedef struct Actor {
    ThingId id;
    uint32_t index; // among the scene's things
    Angle aim;      // as drawn
    double fired;
} Actor;

struct Cast {
    ARRAY(Costume) costumes; // by TypeId
    ARRAY(Actor) actors;     // by handle_index
};

Cast *cast_create(const Art *art, const Gallery *gallery, const Rules *rules, const Log *log) {
    Cast *cast = NEW(Cast);
    for (uint32_t i = 0; i < rules->types.count; i++) {
        const ThingType *type = &rules->types.items[i];
        const TypeLook *look = art_type(art, type->name);
        Costume costume = {type, look, gallery_usable(gallery, look->model),
                           gallery_model(gallery, look->model), look->scale};
        if (look == &art->other_type) {
            log_print(log, LOG_WARNING, "the art pack has no type \"%s\"; a placeholder is drawn",
                      type->name);
        }
        if (costume.model_id == 0 || look == &art->other_type) {
            costume.scale = (float)fixed_to_metres(type->radius);
        }
        array_push(&cast->costumes, costume);
    }
    return cast;
}

void cast_destroy(Cast *cast) {
    array_free(&cast->costumes);
    array_free(&cast->actors);
    free(cast);
}

const Costume *cast_costume(const Cast *cast, TypeId type) {
    return type < cast->costumes.count ? &cast->costumes.items[type] : NULL;
}

// A weapon takes its aim at once, but its turret is shown swinging round to it.
static const Actor *note_actor(Cast *cast, const SceneThing *thing, uint32_t index, float elapsed) {
    array_cover(&cast->actors, handle_index(thing->id));
    Actor *actor = &cast->actors.items[handle_index(thing->id)];
    if (actor->id != thing->id) {
        *actor = (Actor){.id = thing->id, .aim = thing->aim, .fired = -INFINITY};
    }
    int32_t most = (int32_t)(elapsed * TURRET_TURNS * FULL_TURN),
            left = angle_between(actor->aim, thing->aim);
    actor->aim = (Angle)(actor->aim + CLAMP(left, -most, most));
    actor->index = index;
    return actor;
}

// Sharply back, and slowly home.
static float recoil_after(double seconds) {
    if (seconds < 0 || seconds >= RECOIL_SECONDS) {
        return 0;
    }
    float left = 1 - (float)seconds / RECOIL_SECONDS;
    return left * left;
}

static Angle spin_of(const SceneThing *thing, const TypeLook *look, double seconds) {
    if ((thing->flags & (THING_FINISHED | THING_REMEMBERED)) != THING_FINISHED) {
        return 0;
    }
    double turns = seconds * (thing->flags & THING_WORKING ? look->working_spin : look->spin);
    return (Angle)((uint32_t)(int64_t)(turns * FULL_TURN) + thing->id * 25000U);
}

// In metres. Structures are few and stand still, so a rough one is noticed and saves little.
static float allowed_error(const Drawing *drawing, const Costume *costume, vec3s at) {
    return drawing->budget.error * drawing_pixel(drawing, at) *
           (costume->type->structure ? 0.35F : 1);
}

static void add_hologram(Drawing *drawing, const Costume *costume, Instance instance) {
    instance.unbuilt = 0;
    crowd_add(&drawing->holograms, drawing->gallery, costume->model_id, &instance,
              allowed_error(drawing, costume, instance.at));
}

// Beside the shadow map's own, it is only the darkness where a thing meets the ground.
static void paint_shadow(Drawing *drawing, const Costume *costume, const Instance *instance) {
    vec3s sun = drawing->art->sun, centre = instance->at;
    float height = costume->model->height * costume->scale * (1 - instance->unbuilt);
    float reach = drawing->shadowed ? 0 : 0.25F * height / sun.z;
    centre.x -= sun.x * reach;
    centre.y -= sun.y * reach;
    float size = (float)costume->type->radius / METRE * (costume->type->structure ? 3.3F : 2.9F);
    quads_add(&drawing->decals, quad_on_ground(centre, instance->rise, size, 0),
              drawing->art->shadow, (Colour){8, 14, 30, drawing->shadowed ? 70 : 115}, 0);
}

static void add_model(Drawing *drawing, const Costume *costume, const SceneThing *thing,
                      const Actor *actor, Instance instance) {
    instance.scale = costume->scale;
    instance.heading = costume->type->structure ? STRUCTURE_HEADING : thing->heading;
    instance.aim = (Angle)(actor->aim - instance.heading);
    instance.spin = spin_of(thing, costume->look, drawing->seconds);
    instance.recoil =
        costume->look->recoil * recoil_after(drawing->seconds - actor->fired) / costume->scale;
    instance.colour = thing->colour;
    instance.fogged = thing->flags & THING_REMEMBERED ? 255 : 0;
    instance.lit = thing->selected ? 255 : 0;
    if (!(thing->flags & THING_FINISHED)) {
        // Most of a model is low down, so that part is given more of the time.
        float built = glm_clamp_zo(thing->built);
        instance.unbuilt = 0.97F * (1 - built * (0.4F + 0.6F * built));
        instance.colour.a = instance.fogged ? 45 : 90;
        add_hologram(drawing, costume, instance);
    }
    crowd_add(&drawing->solids, drawing->gallery, costume->model_id, &instance,
              allowed_error(drawing, costume, instance.at));
    paint_shadow(drawing, costume, &instance);
}

static Colour icon_colour(const SceneThing *thing) {
    Colour colour = colour_with_alpha(thing->colour, thing->flags & THING_FINISHED ? 255 : 150);
    if (thing->selected) {
        return colour_mix(colour, (Colour){255, 255, 255, 255}, 0.45F);
    }
    return thing->flags & THING_REMEMBERED ? colour_mix(colour, (Colour){70, 70, 80, 255}, 0.4F)
                                           : colour;
}

static void add_thing(Drawing *drawing, const Costume *costume, const SceneThing *thing,
                      const Actor *actor) {
    const Camera *camera = drawing->camera;
    Instance instance = {.at = {{thing->at.x, thing->at.y, camera->focus.z}}};
    // Its shadow may reach farther than it does. The first test spares most of them the relief.
    float reach = 1.5F * costume->model->radius * costume->scale;
    if (!camera_sees(camera, instance.at, reach + RELIEF_HIGHEST)) {
        return;
    }
    instance.at.z = relief_slope(camera->relief, thing->at.x, thing->at.y, &instance.rise);
    if (!camera_sees(camera, instance.at, reach)) {
        return;
    }
    if (costume->type->structure) {
        instance.rise = (vec2s){{0, 0}};
    }
    float remoteness = drawing_remoteness(camera, instance.at);
    if (remoteness < 1 || costume->type->structure) {
        add_model(drawing, costume, thing, actor, instance);
    }
    if (remoteness > 0) {
        drawing_add_icon(drawing, instance.at, costume->look->icon, costume->look->icon_size,
                         icon_colour(thing));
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

void cast_add(Cast *cast, Drawing *drawing, const Scene *scene) {
    for (uint32_t i = 0; i < scene->things.count; i++) {
        const SceneThing *thing = &scene->things.items[i];
        const Costume *costume = cast_costume(cast, thing->type);
        if (costume) {
            add_thing(drawing, costume, thing, note_actor(cast, thing, i, drawing->elapsed));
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
