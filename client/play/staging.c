#include "client/play/staging.h"

#include "client/platform/painter.h"
#include "client/play/casting.h"
#include "client/play/debugging.h"

enum {
    MOST_RANGE_RINGS = 3
};

static const double RECEIPT_SECONDS = 0.5;

typedef struct Staging {
    const Play *play;
    const Snapshot *known;
    const GuiTheme *theme;
    Scene *scene;
    float unit; // in pixels
} Staging;

static Colour tone_colour(const Staging *staging, GuiTone tone, uint8_t alpha) {
    GuiColour colour = staging->theme->tones[tone];
    // The theme's green was chosen for dark panels, and is lost on grass.
    colour = tone == GUI_TONE_GOOD ? gui_mix(colour, GUI_WHITE, 0.6F) : colour;
    return colour_with_alpha(colour_from_gui(colour), alpha);
}

static GuiTone tone_of_order(OrderKind kind) {
    switch (kind) {
    case ORDER_ATTACK:
    case ORDER_ATTACK_MOVE:
        return GUI_TONE_BAD;
    case ORDER_BUILD:
    case ORDER_ASSIST:
        return GUI_TONE_ACCENT;
    case ORDER_GUARD:
        return GUI_TONE_TEXT;
    default:
        return GUI_TONE_GOOD;
    }
}

static float metres(Fixed length) {
    return (float)fixed_to_metres(length);
}

static void add_outline(const Staging *staging, const Thing *thing, vec2s at, uint8_t alpha) {
    const ThingType *type = snapshot_type(staging->known, thing);
    GuiTone tone = snapshot_is_enemy(staging->known, thing->player) ? GUI_TONE_BAD
                   : thing->player == staging->known->player        ? GUI_TONE_GOOD
                                                                    : GUI_TONE_TEXT;
    float radius = type->structure ? metres(type->radius) + 0.4F : metres(type->radius) * 1.45F;
    array_push(&staging->scene->rings,
               (SceneRing){at, radius, 2 * staging->unit, tone_colour(staging, tone, alpha),
                           type->structure});
}

static void add_range(const Staging *staging, const ThingType *type, vec2s at) {
    const Weapon *weapon = rules_weapon_of(staging->known->rules, type);
    if (weapon) {
        array_push(&staging->scene->rings,
                   (SceneRing){at, metres(weapon->range), 1.5F * staging->unit,
                               tone_colour(staging, GUI_TONE_BAD, 110), false});
    }
}

// The structures that it has yet to begin.
static void add_plans(const Staging *staging, const Thing *builder) {
    const Order *orders = observation_orders(&staging->known->observation, builder);
    for (uint32_t i = builder->flags & THING_WORKING ? 1 : 0; i < builder->order_count; i++) {
        if (orders[i].kind == ORDER_BUILD) {
            array_push(&staging->scene->ghosts,
                       (SceneGhost){orders[i].type, metres_of(orders[i].point),
                                    tone_colour(staging, GUI_TONE_TEXT, 90)});
        }
    }
}

static void add_thing(const Staging *staging, const Thing *thing, const SceneThing *shown) {
    const Play *play = staging->play;
    const ThingType *type = snapshot_type(staging->known, thing);
    bool selected = shown->selected;
    if (thing->id == play->hovered ||
        (selected && !stage_shows_icons(&play->camera, (vec3s){{shown->at.x, shown->at.y, 0}}))) {
        add_outline(staging, thing, shown->at, selected ? 230 : 130);
    }
    if (selected && play->selection.things.count <= MOST_RANGE_RINGS) {
        add_range(staging, type, shown->at);
    }
    if (!type->structure && type->builds.count > 0 && thing->player == staging->known->player) {
        add_plans(staging, thing);
    }
}

static void add_leg(const Staging *staging, const Leg *leg) {
    const Play *play = staging->play;
    const Vec2 *corners = staging->known->routes.corners.items + leg->first;
    GuiTone tone = tone_of_order(leg->kind);
    uint8_t alpha = play->selection.things.count > 1 ? 140 : 235;
    vec2s from = leg->leading ? motion_pose(&play->motion, leg->thing).at : metres_of(corners[0]);
    for (uint32_t i = 1; i < leg->count; i++) {
        vec2s to = metres_of(corners[i]);
        array_push(&staging->scene->lines, (SceneLine){from, to, 2 * staging->unit,
                                                       tone_colour(staging, tone, alpha), true});
        from = to;
    }
    MarkerShape shape = leg->kind == ORDER_RALLY ? MARKER_DIAMOND
                        : tone == GUI_TONE_BAD   ? MARKER_CROSS
                                                 : MARKER_DOT;
    array_push(&staging->scene->markers,
               (SceneMarker){from, (shape == MARKER_DOT ? 7.0F : 12.0F) * staging->unit,
                             tone_colour(staging, tone, 230), shape});
}

static void add_placement(const Staging *staging, TypeId placing) {
    const Play *play = staging->play;
    const Map *map = staging->known->map;
    const ThingType *type = rules_type(staging->known->rules, placing);
    for (uint32_t i = 0; type->on_deposit && i < map->deposits.count; i++) {
        array_push(&staging->scene->rings,
                   (SceneRing){metres_of(map->deposits.items[i]), metres(type->radius) * 1.7F,
                               2 * staging->unit, tone_colour(staging, GUI_TONE_ACCENT, 220),
                               false});
    }
    if (play->glance.probe.placing == placing) {
        vec2s at = metres_of(play->glance.site);
        GuiTone tone = play->glance.refusal == REFUSAL_NONE ? GUI_TONE_GOOD : GUI_TONE_BAD;
        array_push(&staging->scene->ghosts,
                   (SceneGhost){placing, at, tone_colour(staging, tone, 170)});
        array_push(&staging->scene->rings, (SceneRing){at, metres(type->radius), 2 * staging->unit,
                                                       tone_colour(staging, tone, 230), true});
        add_range(staging, type, at);
    }
}

static void add_receipt(const Staging *staging, const Receipt *receipt) {
    float left = (float)(1 - (staging->play->now - receipt->time) / RECEIPT_SECONDS);
    if (left > 0) {
        Colour colour = tone_colour(staging, tone_of_order(receipt->kind), (uint8_t)(255 * left));
        array_push(&staging->scene->markers,
                   (SceneMarker){receipt->at, (10 + 30 * left * left) * staging->unit, colour,
                                 MARKER_CIRCLE});
    }
}

static void add_ping(const Staging *staging, PlayerId player) {
    const Beacon *ping = &staging->play->pings[player];
    float pulse;
    if (beacon_pulse(ping, staging->play->now, &pulse)) {
        Colour colour = snapshot_colour(staging->known, player);
        Colour wave = tone_colour(staging, GUI_TONE_TEXT, (uint8_t)(255 * (1 - pulse * pulse)));
        vec2s at = metres_of(ping->at);
        float unit = staging->unit;
        array_push(&staging->scene->markers,
                   (SceneMarker){at, (40 + 90 * pulse) * unit, wave, MARKER_CIRCLE});
        array_push(&staging->scene->markers, (SceneMarker){at, 44 * unit, colour, MARKER_CIRCLE});
        array_push(&staging->scene->markers, (SceneMarker){at, 22 * unit, colour, MARKER_DIAMOND});
    }
}

void staging_fill(const Play *play, const GuiTheme *theme, Scene *scene) {
    const Snapshot *known = play->known;
    Staging staging = {play, known, theme, scene, play->surface.scale};
    casting_fill(known, &play->motion, &play->selection, scene);
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        add_thing(&staging, &known->observation.things.items[i], &scene->things.items[i]);
    }
    for (uint32_t i = 0; i < known->routes.legs.count; i++) {
        if (selection_has(&play->selection, known->routes.legs.items[i].thing)) {
            add_leg(&staging, &known->routes.legs.items[i]);
        }
    }
    if (play_placing(play) != TYPE_NONE) {
        add_placement(&staging, play_placing(play));
    }
    add_receipt(&staging, &play->receipt);
    for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
        add_ping(&staging, player);
    }
    if (play->debugging) {
        debugging_fill(play, scene);
    }
}
