#include "client/render/battle.h"

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>

#include "client/render/particles.h"
#include "shared/base/memory.h"

#define BODY_HEIGHT 0.7F    // where shots strike
#define LOB 0.25F           // the arc of a ballistic weapon that the pack does not know
#define FARTHEST_FUTURE 5.0 // seconds; beyond it, time must have been wound back
#define SPARKS_A_SECOND 12

enum {
    MAX_FLYING = 50000
};

typedef struct Arm {
    WeaponLook look;
    Flight flight;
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

struct Battle {
    Cast *cast;
    ARRAY(Arm) arms; // by WeaponId
    ARRAY(Flying) flying;
    Particles particles;
    double last_spark;
};

Battle *battle_create(const Art *art, Cast *cast, const Rules *rules, const Log *log) {
    Battle *battle = NEW(Battle);
    battle->cast = cast;
    for (uint32_t i = 0; i < rules->weapons.count; i++) {
        const Weapon *weapon = &rules->weapons.items[i];
        const WeaponLook *look = art_weapon(art, weapon->name);
        Arm arm = {*look, weapon->flight};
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
    array_free(&battle->flying);
    particles_free(&battle->particles);
    free(battle);
}

static vec3s above(const Drawing *drawing, Vec2 position, float height) {
    vec3s point = relief_point(drawing->camera->relief, position);
    point.z += height;
    return point;
}

static void emit(Battle *battle, const Drawing *drawing, EffectId effect, double seconds, vec3s at,
                 float scale) {
    particles_emit(&battle->particles, drawing,
                   (Emission){.effect = effect, .seconds = seconds, .at = at, .scale = scale});
}

static void take_shot(Battle *battle, const Drawing *drawing, const Shot *shot) {
    if (shot->weapon >= battle->arms.count || battle->flying.count == MAX_FLYING) {
        return;
    }
    const Arm *arm = &battle->arms.items[shot->weapon];
    Flying flying = {
        .arm = arm,
        .shooter = shot->shooter,
        .target = arm->flight == FLIGHT_HOMING ? shot->target : 0,
        .start = tick_to_seconds(shot->tick),
        .duration = (float)tick_to_seconds(MAX(shot->duration, 1)),
        .from = above(drawing, shot->from, BODY_HEIGHT),
        .to = above(drawing, shot->to, arm->flight == FLIGHT_BALLISTIC ? 0 : BODY_HEIGHT),
    };
    array_push(&battle->flying, flying);
}

static void take_news(Battle *battle, const Drawing *drawing, const News *news) {
    for (uint32_t i = 0; i < news->shots.count; i++) {
        take_shot(battle, drawing, &news->shots.items[i]);
    }
    for (uint32_t i = 0; i < news->impacts.count; i++) {
        const Impact *impact = &news->impacts.items[i];
        if (impact->weapon < battle->arms.count) {
            const WeaponLook *look = &battle->arms.items[impact->weapon].look;
            emit(battle, drawing, impact->hit ? look->hit : look->miss,
                 tick_to_seconds(impact->tick),
                 above(drawing, impact->position, impact->hit ? BODY_HEIGHT : 0.2F), 1);
        }
    }
    for (uint32_t i = 0; i < news->events.count; i++) {
        const Event *event = &news->events.items[i];
        const Costume *costume = cast_costume(battle->cast, event->type);
        if (event->kind == EVENT_DESTROYED && costume) {
            float scale = powf((float)costume->type->radius / METRE, 0.8F);
            emit(battle, drawing, costume->look->death, tick_to_seconds(event->tick),
                 above(drawing, event->position, BODY_HEIGHT * scale), scale);
        }
    }
}

// Moves the start of a shot to its shooter's muzzle.
static void fire(Battle *battle, const Drawing *drawing, const Scene *scene, Flying *shot) {
    shot->fired = true;
    const SceneThing *shooter = cast_find(battle->cast, scene, shot->shooter);
    if (shooter) {
        vec2s direction =
            glms_vec2_normalize((vec2s){{shot->to.x - shot->from.x, shot->to.y - shot->from.y}});
        shot->from = glms_vec3_add(shot->from, cast_muzzle(battle->cast, shooter, direction));
        shot->from.z -= BODY_HEIGHT;
        cast_fire(battle->cast, shooter, shot->start);
        emit(battle, drawing, shot->arm->look.muzzle, shot->start, shot->from, 1);
    }
}

static vec3s along(const Flying *shot, float reach, float part) {
    vec3s point = glms_vec3_lerp(shot->from, shot->to, part);
    point.z += 4 * shot->arm->look.arc * reach * part * (1 - part);
    return point;
}

static void lay_trail(Battle *battle, const Drawing *drawing, Flying *shot, float reach,
                      float part) {
    const WeaponLook *look = &shot->arm->look;
    float spacing =
        fmaxf(look->spacing, 12 * drawing->budget.error * drawing_pixel(drawing, shot->to));
    float step = spacing / reach;
    while (look->trail && shot->trailed + step <= part) {
        vec3s from = along(shot, reach, shot->trailed),
              to = along(shot, reach, shot->trailed + step);
        shot->trailed += step;
        particles_emit(&battle->particles, drawing,
                       (Emission){look->trail, shot->start + shot->trailed * shot->duration,
                                  glms_vec3_center(from, to), 1, glms_vec3_sub(to, from)});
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
        float height = relief_height(drawing->camera->relief, target->at.x, target->at.y);
        shot->to = (vec3s){{target->at.x, target->at.y, height + BODY_HEIGHT}};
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

static void add_beam(Battle *battle, Drawing *drawing, const SceneBeam *beam,
                     const SceneThing *builder, bool spark) {
    const Relief *relief = drawing->camera->relief;
    // Its tip wanders over the side of the site that faces the builder.
    float phase = (float)fmod(drawing->seconds, 1000) * 2.3F + (float)(builder->id % 64);
    vec2s toward = glms_vec2_normalize(glms_vec2_sub(beam->site, builder->at));
    float back = 0.6F * beam->radius, aside = 0.55F * beam->radius * sinf(phase);
    vec3s tip = {
        {beam->site.x - toward.x * back - toward.y * aside,
         beam->site.y - toward.y * back + toward.x * aside,
         relief_height(relief, beam->site.x, beam->site.y) + 0.7F + 0.4F * sinf(1.7F * phase)}};
    if (!camera_sees(drawing->camera, tip, glms_vec2_distance(beam->site, builder->at))) {
        return;
    }
    Direction aim = angle_direction(builder->aim);
    vec3s foot = {
        {builder->at.x, builder->at.y, relief_height(relief, builder->at.x, builder->at.y)}};
    drawing_add_streak(
        drawing, &drawing->art->beam,
        glms_vec3_add(foot, cast_muzzle(battle->cast, builder, (vec2s){{aim.x, aim.y}})), tip);
    if (spark) {
        emit(battle, drawing, drawing->art->beam_tip, drawing->seconds, tip, 1);
    }
}

void battle_add(Battle *battle, Drawing *drawing, const Scene *scene) {
    take_news(battle, drawing, &scene->news);
    for (uint32_t i = battle->flying.count; i-- > 0;) {
        if (!fly(battle, drawing, scene, &battle->flying.items[i])) {
            array_remove_swap(&battle->flying, i);
        }
    }
    bool spark = fabs(drawing->seconds - battle->last_spark) * SPARKS_A_SECOND >= 1;
    battle->last_spark = spark ? drawing->seconds : battle->last_spark;
    for (uint32_t i = 0; i < scene->beams.count; i++) {
        const SceneThing *builder = cast_find(battle->cast, scene, scene->beams.items[i].builder);
        if (builder) {
            add_beam(battle, drawing, &scene->beams.items[i], builder, spark);
        }
    }
    particles_add(&battle->particles, drawing);
}
