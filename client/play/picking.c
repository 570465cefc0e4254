#include "client/play/picking.h"

#include <math.h>

// However small a thing is drawn, it can be hit from this far, in units.
static const float LEAST_REACH = 9;
// In metres: how far from the ground under the pointer a thing can be, and yet be under it, for
// being tall or having moved on since the tick that is shown.
static const float LEAN = 8;

typedef struct Pick {
    ThingId id;
    float score;
} Pick;

static bool project(const Play *play, vec3s point, GuiPoint *out) {
    vec2s pixel;
    bool ahead = camera_project(&play->camera, point, &pixel);
    *out = (GuiPoint){pixel.x / play->surface.scale, pixel.y / play->surface.scale};
    return ahead;
}

static vec3s on_ground(const Play *play, vec2s at) {
    return (vec3s){{at.x, at.y, relief_height(play->relief, at.x, at.y)}};
}

bool picking_project(const Play *play, vec2s at, GuiPoint *out) {
    return project(play, on_ground(play, at), out);
}

bool picking_spot(const Play *play, const Thing *thing, Spot *out) {
    vec2s at = motion_pose(&play->motion, thing->id).at;
    bool wreck = thing->flags & THING_WRECK;
    vec3s point = wreck ? on_ground(play, at) : stage_foot(play->stage, thing->type, at);
    float height = stage_model_height(play->stage, thing->type) * (wreck ? 0.5F : 1);
    point.z += height * 0.4F;
    if (!project(play, point, &out->centre)) {
        return false;
    }
    float scale = camera_pixels_per_metre(&play->camera, point) / play->surface.scale;
    out->radius = (float)fixed_to_metres(snapshot_type(play->known, thing)->radius) * scale;
    out->top = out->centre.y - MAX(out->radius * 0.9F, height * 0.6F * scale);
    out->icon = stage_shows_icons(&play->camera);
    GuiRect window = {0, 0, play->surface.size.x, play->surface.size.y};
    return gui_rect_contains(gui_rect_inset(window, -out->radius, -out->radius), out->centre);
}

Probe picking_probe(const Play *play, GuiPoint pointer) {
    vec3s point;
    camera_pick(&play->camera, play_pixel(play, pointer), &point);
    float reach = LEAST_REACH * play->surface.scale / camera_pixels_per_metre(&play->camera, point);
    return (Probe){relief_position(point), fixed_from_metres(CLAMP(reach, 0, 100) + LEAN),
                   .placing = play_placing(play)};
}

// Lower is better, and from 1 up the pointer is not on it. A unit in front of a structure is the
// harder one to hit, so it wins; and anything wins over a wreck.
static float score_of(const Play *play, const Thing *thing, GuiPoint pointer) {
    Spot spot;
    if (!picking_spot(play, thing, &spot)) {
        return INFINITY;
    }
    float distance = hypotf(pointer.x - spot.centre.x, pointer.y - spot.centre.y);
    bool structure = snapshot_type(play->known, thing)->structure;
    float miss = distance / MAX(spot.radius * (structure ? 1.15F : 1.4F), LEAST_REACH);
    return miss >= 1 || thing->flags & THING_WRECK ? miss : miss - (structure ? 1 : 2);
}

// The reclaiming tool looks through the living, and the others through the dead.
static bool is_pickable(const Play *play, const Thing *thing) {
    return !play->tool.held || (play->tool.verb == VERB_RECLAIM) == !!(thing->flags & THING_WRECK);
}

static void consider(const Play *play, const Thing *thing, GuiPoint pointer, Pick *best) {
    if (!thing || !is_pickable(play, thing)) {
        return;
    }
    float score = score_of(play, thing, pointer);
    if (score < best->score) {
        *best = (Pick){thing->id, score};
    }
}

ThingId picking_choose(const Play *play, const Sounding *sounding, GuiPoint pointer) {
    const Observation *observation = &play->known->observation;
    Pick best = {0, 1};
    for (uint32_t i = 0; i < sounding->count; i++) {
        consider(play, observation_find(observation, sounding->near[i]), pointer, &best);
    }
    // What flies is drawn far from the ground that it is over.
    for (uint32_t i = 0; i < play->census.flyers.count; i++) {
        consider(play, &observation->things.items[play->census.flyers.items[i]], pointer, &best);
    }
    return best.id;
}

Click picking_click(Play *play, GuiPoint pointer) {
    Probe probe = picking_probe(play, pointer);
    const Sounding *sounding = session_probe(play->session, probe);
    return (Click){probe.point, .target = sounding ? picking_choose(play, sounding, pointer) : 0};
}

void picking_box(const Play *play, GuiRect box, ThingIdArray *out) {
    const ThingArray *things = &play->known->observation.things;
    out->count = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        Spot spot;
        if (!thing_is_trace(&things->items[i]) && picking_spot(play, &things->items[i], &spot) &&
            gui_rect_contains(gui_rect_inset(box, -spot.radius / 2, -spot.radius / 2),
                              spot.centre)) {
            array_push(out, things->items[i].id);
        }
    }
}
