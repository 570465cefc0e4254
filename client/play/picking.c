#include "client/play/picking.h"

#include <math.h>

// However small a thing is drawn, it can be hit from this far, in units.
static const float LEAST_REACH = 9;
// In metres: how far from the ground under the pointer a thing can be, and yet be under it, for
// being tall or having moved on since the tick that is shown.
static const float LEAN = 8;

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
    vec3s point = on_ground(play, motion_pose(&play->motion, thing->id).at);
    float height = stage_model_height(play->stage, thing->type);
    point.z += height * 0.4F;
    if (!project(play, point, &out->centre)) {
        return false;
    }
    float scale = camera_pixels_per_metre(&play->camera, point) / play->surface.scale;
    out->radius = (float)fixed_to_metres(snapshot_type(play->known, thing)->radius) * scale;
    out->top = out->centre.y - MAX(out->radius * 0.9F, height * 0.6F * scale);
    out->icon = stage_shows_icons(&play->camera, point);
    GuiRect window = {0, 0, play->surface.size.x, play->surface.size.y};
    return gui_rect_contains(gui_rect_inset(window, -out->radius, -out->radius), out->centre);
}

Probe picking_probe(const Play *play, GuiPoint pointer) {
    vec3s point;
    camera_pick(&play->camera, play_pixel(play, pointer), &point);
    float reach = LEAST_REACH * play->surface.scale / camera_pixels_per_metre(&play->camera, point);
    return (Probe){relief_position(point), fixed_from_metres(CLAMP(reach, 0, 100) + LEAN),
                   play_placing(play)};
}

ThingId picking_choose(const Play *play, const Sounding *sounding, GuiPoint pointer) {
    ThingId chosen = 0;
    float best = 1;
    for (uint32_t i = 0; i < sounding->count; i++) {
        const Thing *thing = observation_find(&play->known->observation, sounding->near[i]);
        Spot spot;
        if (!thing || !picking_spot(play, thing, &spot)) {
            continue;
        }
        float distance = hypotf(pointer.x - spot.centre.x, pointer.y - spot.centre.y);
        bool structure = snapshot_type(play->known, thing)->structure;
        float miss = distance / MAX(spot.radius * (structure ? 1.15F : 1.4F), LEAST_REACH);
        // A unit in front of a structure is the harder one to hit, so it wins.
        float score = structure || miss >= 1 ? miss : miss - 1;
        if (score < best) {
            best = score;
            chosen = thing->id;
        }
    }
    return chosen;
}

Click picking_click(Play *play, GuiPoint pointer, bool queue) {
    Probe probe = picking_probe(play, pointer);
    const Sounding *sounding = session_probe(play->session, probe);
    return (Click){probe.point, sounding ? picking_choose(play, sounding, pointer) : 0, queue};
}

void picking_box(const Play *play, GuiRect box, ThingIdArray *out) {
    const ThingArray *things = &play->known->observation.things;
    out->count = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        Spot spot;
        if (picking_spot(play, &things->items[i], &spot) &&
            gui_rect_contains(gui_rect_inset(box, -spot.radius / 2, -spot.radius / 2),
                              spot.centre)) {
            array_push(out, things->items[i].id);
        }
    }
}
