#include "client/render/battle.h"

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>

#include "shared/base/memory.h"

#define BODY_HEIGHT 0.7F    // where shots strike
#define LOB 0.25F           // the arc of a ballistic weapon that the pack does not know
#define FARTHEST_FUTURE 5.0 // seconds; beyond it, time must have been wound back
#define NEAR_MISS 4.0F      // metres from a flyer, within which a shot at it ends in the air

enum {
    MAX_FLYING = 50000
};

typedef struct Arm {
    WeaponLook look;
    Flight flight;
    Targets targets;
} Arm;

typedef struct Flying {
    const Arm *arm;
    ThingId shooter, target;
    double start;
    float duration;
    bool fired;
    float trailed; // the part of its path along which its trail is laid
    vec3s from, to;
} Flying;

typedef ARRAY(Flying) FlyingArray;

struct Battle {
    Cast *cast;
    Particles *particles;
    ARRAY(Arm) arms;       // by WeaponId
    FlyingArray low, high; // at the ground, and at flyers
};

Battle *battle_create(const Art *art, Cast *cast, Particles *particles, const Rules *rules,
                      const Log *log) {
    Battle *battle = NEW(Battle);
    battle->cast = cast;
    battle->particles = particles;
    for (uint32_t i = 0; i < rules->weapons.count; i++) {
        const Weapon *weapon = &rules->weapons.items[i];
        const WeaponLook *look = art_weapon(art, weapon->name);
        for (const Weapon *like = weapon->like; like && look == &art->other_weapon;
             like = like->like) {
            look = art_weapon(art, like->name);
        }
        Arm arm = {*look, weapon->flight, weapon->targets};
        if (look == &art->other_weapon) {
            log_print(log, LOG_WARNING, "the art pack has no weapon \"%s\"; a plain shot is drawn",
                      weapon->name);
            arm.look.arc = weapon->flight == FLIGHT_BALLISTIC ? LOB : 0;
        }
        array_push(&battle->arms, arm);
    }
    return battle;
}

void battle_destroy(Battle *battle) {
    array_free(&battle->arms);
    array_free(&battle->low);
    array_free(&battle->high);
    free(battle);
}

void battle_forget(Battle *battle) {
    battle->low.count = battle->high.count = 0;
}

static vec3s above(const Drawing *drawing, Vec2 position, bool aloft, float height) {
    vec2s at = {{(float)position.x / METRE, (float)position.y / METRE}};
    vec3s point = relief_foot(drawing->camera->relief, at, aloft);
    point.z += height;
    return point;
}

static void emit(Battle *battle, const Drawing *drawing, EffectId effect, Tick tick, vec3s at,
                 float scale) {
    particles_emit(
        battle->particles, drawing,
        (Emission){.effect = effect, .seconds = tick_to_seconds(tick), .at = at, .scale = scale});
}

static void take_shot(Battle *battle, const Drawing *drawing, const Scene *scene,
                      const Shot *shot) {
    if (shot->weapon >= battle->arms.count ||
        battle->low.count + battle->high.count == MAX_FLYING) {
        return;
    }
    const Arm *arm = &battle->arms.items[shot->weapon];
    const SceneThing *target = cast_find(battle->cast, scene, shot->target);
    bool high = arm->targets == TARGETS_AIR || (target && cast_is_aloft(battle->cast, target));
    Flying flying = {
        .arm = arm,
        .shooter = shot->shooter,
        .target = arm->flight == FLIGHT_HOMING ? shot->target : 0,
        .start = tick_to_seconds(shot->tick),
        .duration = (float)tick_to_seconds(MAX(shot->duration, 1)),
        .from = above(drawing, shot->from, false, BODY_HEIGHT),
        .to = above(drawing, shot->to, high, arm->flight == FLIGHT_BALLISTIC ? 0 : BODY_HEIGHT),
    };
    FlyingArray *list = high ? &battle->high : &battle->low;
    array_push(list, flying);
}

// An impact has no height, so that of the shot which ends there is taken.
static bool ends_aloft(const Battle *battle, const Arm *arm, Vec2 position) {
    vec2s at = {{(float)position.x / METRE, (float)position.y / METRE}};
    for (uint32_t i = 0; arm->targets == TARGETS_BOTH && i < battle->high.count; i++) {
        const Flying *shot = &battle->high.items[i];
        if (shot->arm == arm &&
            glms_vec2_distance2(at, glms_vec2(shot->to)) < NEAR_MISS * NEAR_MISS) {
            return true;
        }
    }
    return arm->targets == TARGETS_AIR;
}

static void take_impact(Battle *battle, const Drawing *drawing, const Impact *impact) {
    if (impact->weapon < battle->arms.count) {
        const Arm *arm = &battle->arms.items[impact->weapon];
        bool aloft = ends_aloft(battle, arm, impact->position);
        emit(battle, drawing, impact->hit || aloft ? arm->look.hit : arm->look.miss, impact->tick,
             above(drawing, impact->position, aloft, impact->hit ? BODY_HEIGHT : 0.2F), 1);
    }
}

static void take_death(Battle *battle, const Drawing *drawing, const Event *event) {
    const Costume *costume = cast_costume(battle->cast, event->type);
    if (costume) {
        float scale = powf(costume->radius, 0.75F);
        vec3s at = above(drawing, event->position, costume->type->flies, BODY_HEIGHT * scale);
        emit(battle, drawing, costume->look->death, event->tick, at, scale);
        if (costume->type->flies) {
            cast_crash(battle->cast, glms_vec2(at), tick_to_seconds(event->tick));
        }
    }
}

static void take_news(Battle *battle, const Drawing *drawing, const Scene *scene) {
    const News *news = &scene->news;
    for (uint32_t i = 0; i < news->shots.count; i++) {
        take_shot(battle, drawing, scene, &news->shots.items[i]);
    }
    for (uint32_t i = 0; i < news->impacts.count; i++) {
        take_impact(battle, drawing, &news->impacts.items[i]);
    }
    for (uint32_t i = 0; i < news->events.count; i++) {
        if (news->events.items[i].kind == EVENT_DESTROYED) {
            take_death(battle, drawing, &news->events.items[i]);
        }
    }
}

// Moves the start of a shot to its shooter's muzzle.
static void fire(Battle *battle, const Drawing *drawing, const Scene *scene, Flying *shot) {
    shot->fired = true;
    const SceneThing *shooter = cast_find(battle->cast, scene, shot->shooter);
    if (!shooter) {
        return;
    }
    vec2s direction = glms_vec2_normalize(glms_vec2(glms_vec3_sub(shot->to, shot->from)));
    shot->from.z = cast_foot(battle->cast, drawing->camera->relief, shooter).z;
    shot->from = glms_vec3_add(shot->from, cast_muzzle(battle->cast, shooter, direction));
    cast_fire(battle->cast, shooter, shot->start);
    vec3s way = glms_vec3_normalize(glms_vec3_sub(shot->to, shot->from));
    way.z += 4 * shot->arm->look.arc;
    particles_emit(battle->particles, drawing,
                   (Emission){.effect = shot->arm->look.muzzle,
                              .seconds = shot->start,
                              .at = shot->from,
                              .scale = 1,
                              .way = glms_vec3_normalize(way)});
}

static vec3s along(const Flying *shot, float reach, float part) {
    vec3s point = glms_vec3_lerp(shot->from, shot->to, part);
    point.z += 4 * shot->arm->look.arc * reach * part * (1 - part);
    return point;
}

static void lay_trail(Battle *battle, const Drawing *drawing, Flying *shot, float reach,
                      float part) {
    const WeaponLook *look = &shot->arm->look;
    float spacing = fmaxf(look->spacing, 8 * drawing->error);
    float step = spacing / reach;
    while (look->trail && shot->trailed + step <= part) {
        vec3s from = along(shot, reach, shot->trailed),
              to = along(shot, reach, shot->trailed + step);
        shot->trailed += step;
        particles_emit(battle->particles, drawing,
                       (Emission){.effect = look->trail,
                                  .seconds = shot->start + shot->trailed * shot->duration,
                                  .at = glms_vec3_center(from, to),
                                  .scale = 1,
                                  .way = glms_vec3_sub(to, from)});
    }
}

// False once it has landed.
static bool fly(Battle *battle, Drawing *drawing, const Scene *scene, Flying *shot) {
    double age = drawing->seconds - shot->start;
    if (age < 0) {
        return age > -FARTHEST_FUTURE;
    }
    if (!shot->fired) {
        fire(battle, drawing, scene, shot);
    }
    const SceneThing *target = cast_find(battle->cast, scene, shot->target);
    if (target && age < shot->duration) {
        shot->to = cast_foot(battle->cast, drawing->camera->relief, target);
        shot->to.z += BODY_HEIGHT;
    }
    float part = fminf((float)age / shot->duration, 1);
    float reach = fmaxf(glms_vec3_distance(shot->from, shot->to), 0.1F);
    lay_trail(battle, drawing, shot, reach, part);
    const WeaponLook *look = &shot->arm->look;
    vec3s head = along(shot, reach, part);
    if (part < 1 && camera_sees(drawing->camera, head, look->length)) {
        drawing_add_streak(drawing, &look->shot,
                           along(shot, reach, fmaxf(part - look->length / reach, 0)), head);
    }
    return part < 1;
}

static void fly_all(Battle *battle, Drawing *drawing, const Scene *scene, FlyingArray *shots) {
    for (uint32_t i = shots->count; i-- > 0;) {
        if (!fly(battle, drawing, scene, &shots->items[i])) {
            array_remove_swap(shots, i);
        }
    }
}

void battle_add(Battle *battle, Drawing *drawing, const Scene *scene) {
    take_news(battle, drawing, scene);
    fly_all(battle, drawing, scene, &battle->low);
    fly_all(battle, drawing, scene, &battle->high);
}
