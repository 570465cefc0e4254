#include "client/play/casting.h"

#include <cglm/struct/vec2.h>

// Of its hit points, or of a wreck's money.
static float part_lost(const Rules *rules, const ThingType *type, const Thing *thing) {
    float whole = thing->flags & THING_WRECK ? (float)type->cost * (float)rules->wreck_percent / 100
                                             : (float)type->hit_points;
    return whole > 0 ? glm_clamp_zo(1 - (float)thing->hit_points / whole) : 0;
}

static bool needs_work(const SceneThing *thing) {
    return !(thing->flags & THING_BLIP) &&
           (thing->flags & THING_WRECK || !(thing->flags & THING_FINISHED) || thing->hurt > 0);
}

// An enemy's orders are not known, and an order for an area names no thing. But a builder aims at
// its work.
static const SceneThing *guess_work(const Rules *rules, const Scene *scene,
                                    const SceneThing *builder) {
    float range = (float)rules_type(rules, builder->type)->build_range / METRE;
    float farthest = range + RULES_MAX_FOOTPRINT, straightest = 0.95F;
    Direction aim = angle_direction(builder->aim);
    const SceneThing *best = NULL;
    for (uint32_t i = 0; i < scene->things.count; i++) {
        const SceneThing *thing = &scene->things.items[i];
        vec2s way = glms_vec2_sub(thing->at, builder->at);
        if (glms_vec2_norm2(way) > farthest * farthest || thing == builder || !needs_work(thing)) {
            continue;
        }
        float distance = glms_vec2_norm(way), ahead = way.x * aim.x + way.y * aim.y;
        float reach = range + 1 + 1.5F * (float)rules_type(rules, thing->type)->radius / METRE;
        if (distance < reach && ahead > straightest * distance) {
            straightest = ahead / distance;
            best = thing;
        }
    }
    return best;
}

static BeamKind beam_for(const SceneThing *work) {
    if (work->flags & THING_WRECK) {
        return BEAM_RECLAIM;
    }
    return work->flags & THING_FINISHED && work->hurt > 0 ? BEAM_REPAIR : BEAM_BUILD;
}

// The scene's things are in the observation's order.
static void add_beams(const Snapshot *known, Scene *scene) {
    enum {
        MOST_GUESSES = 24 // each looks at every thing
    };
    const Thing *things = known->observation.things.items;
    int guesses = 0;
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        if (!(things[i].flags & THING_WORKING) || snapshot_type(known, &things[i])->structure) {
            continue;
        }
        const Order *order = observation_orders(&known->observation, &things[i]);
        const Thing *target = order ? observation_find(&known->observation, order->target) : NULL;
        const SceneThing *work = target ? &scene->things.items[target - things] : NULL;
        bool helps_builder = work && order->kind != ORDER_REPAIR && !(work->flags & THING_WRECK) &&
                             !snapshot_type(known, target)->structure;
        if (!work || helps_builder) {
            work = guesses++ < MOST_GUESSES
                       ? guess_work(known->rules, scene, &scene->things.items[i])
                       : NULL;
        }
        if (work) {
            array_push(&scene->beams, (SceneBeam){things[i].id, work->id, beam_for(work)});
        }
    }
}

void casting_fill(const Snapshot *known, const Motion *motion, const Selection *selection,
                  Scene *scene) {
    scene_clear(scene);
    scene->seconds = motion->clock / TICKS_PER_SECOND;
    scene->fog = snapshot_fog(known);
    news_append(&scene->news, &known->news);
    Colour colours[MAX_PLAYERS] = {0};
    for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
        colours[player] = snapshot_colour(known, player);
    }
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        Pose pose = motion_pose(motion, thing->id);
        SceneThing shown = {
            .id = thing->id,
            .type = thing->type,
            .flags = thing->flags,
            .selected = selection && selection_has(selection, thing->id),
            .colour = colours[thing->player],
            .at = pose.at,
            .velocity = glms_vec2_scale(metres_of(thing->velocity), TICKS_PER_SECOND),
            .heading = pose.heading,
            .aim = pose.aim,
            .built = (float)thing->progress / PROGRESS_DONE,
            .hurt = part_lost(known->rules, snapshot_type(known, thing), thing),
        };
        array_push(&scene->things, shown);
    }
    add_beams(known, scene);
}
