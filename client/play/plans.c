#include "client/play/plans.h"

#include "client/platform/painter.h"

// More than these would only hide the battle.
enum {
    MOST_RANGE_RINGS = 6,
    MOST_AIMING_RINGS = 40, // while an attack is being aimed
    MOST_DRAWN_QUEUES = 24,
    MOST_LINE_DOTS = 150,
};

static const double RECEIPT_SECONDS = 0.5;
static const float LINE_DOT_GAP = 2.4F; // in metres, at the least

typedef struct Plans {
    const Play *play;
    const Snapshot *known;
    const GuiTheme *theme;
    Scene *scene;
    float unit; // in pixels
} Plans;

static Colour tone_colour(const Plans *plans, GuiTone tone, uint8_t alpha) {
    GuiColour colour = plans->theme->tones[tone];
    // The theme's green was chosen for dark panels, and is lost on grass.
    colour = tone == GUI_TONE_GOOD ? gui_mix(colour, GUI_WHITE, 0.6F) : colour;
    return colour_with_alpha(colour_from_gui(colour), alpha);
}

static GuiTone tone_of_order(OrderKind kind) {
    switch (kind) {
    case ORDER_ATTACK:
    case ORDER_ATTACK_MOVE:
    case ORDER_ATTACK_GROUND:
    case ORDER_ATTACK_AREA:
        return GUI_TONE_BAD;
    case ORDER_MOVE:
    case ORDER_RALLY:
        return GUI_TONE_GOOD;
    case ORDER_GUARD:
    case ORDER_PATROL:
        return GUI_TONE_TEXT;
    default:
        return GUI_TONE_ACCENT;
    }
}

static float metres(Fixed length) {
    return (float)fixed_to_metres(length);
}

static void add_ring(const Plans *plans, vec2s at, float radius, float width, Colour colour) {
    array_push(&plans->scene->rings, (SceneRing){at, radius, width * plans->unit, colour, false});
}

static void add_square(const Plans *plans, vec2s at, float half_side, Colour colour) {
    array_push(&plans->scene->rings, (SceneRing){at, half_side, 2 * plans->unit, colour, true});
}

static void add_line(const Plans *plans, vec2s from, vec2s to, Colour colour, bool dashed) {
    array_push(&plans->scene->lines, (SceneLine){from, to, 2 * plans->unit, colour, dashed});
}

static void add_marker(const Plans *plans, vec2s at, float size, Colour colour, MarkerShape shape) {
    array_push(&plans->scene->markers, (SceneMarker){at, size * plans->unit, colour, shape});
}

static void add_ghost(const Plans *plans, TypeId type, Vec2 site, Colour colour) {
    array_push(&plans->scene->ghosts,
               (SceneGhost){.type = type, .at = metres_of(site), .colour = colour});
}

static void add_area(const Plans *plans, Vec2 at, float radius, GuiTone tone, float strength) {
    add_ring(plans, metres_of(at), radius, 0, tone_colour(plans, tone, (uint8_t)(45 * strength)));
    add_ring(plans, metres_of(at), radius, 2, tone_colour(plans, tone, (uint8_t)(235 * strength)));
}

static void add_outline(const Plans *plans, const Thing *thing, vec2s at, uint8_t alpha) {
    const ThingType *type = snapshot_type(plans->known, thing);
    GuiTone tone = thing->flags & THING_WRECK                       ? GUI_TONE_ACCENT
                   : snapshot_is_enemy(plans->known, thing->player) ? GUI_TONE_BAD
                   : thing->player == plans->known->player          ? GUI_TONE_GOOD
                                                                    : GUI_TONE_TEXT;
    if (type->structure) {
        add_square(plans, at, metres(type->radius) + 0.4F, tone_colour(plans, tone, alpha));
    } else {
        add_ring(plans, at, metres(type->radius) * 1.45F, 2, tone_colour(plans, tone, alpha));
    }
}

static void add_ranges(const Plans *plans, const ThingType *type, vec2s at, uint8_t alpha) {
    const Weapon *weapon = rules_weapon_of(plans->known->rules, type);
    if (weapon) {
        add_ring(plans, at, metres(weapon->range), 2, tone_colour(plans, GUI_TONE_BAD, alpha));
    }
    if (weapon && weapon->min_range > 0) {
        add_ring(plans, at, metres(weapon->min_range), 1,
                 tone_colour(plans, GUI_TONE_BAD, alpha / 2));
    }
    if (type->radar > 0) {
        add_ring(plans, at, metres(type->radar), 2, tone_colour(plans, GUI_TONE_GOOD, alpha));
    }
}

// What its routes do not show: the circles of its work, and the way back round its patrol.
static void add_queue(const Plans *plans, const Thing *thing, const Order **last_area) {
    const Order *orders = observation_orders(&plans->known->observation, thing);
    const Order *patrol = NULL;
    for (uint32_t i = 0; i < thing->order_count; i++) {
        const Order *order = &orders[i];
        bool drawn = *last_area && vec2_equal((*last_area)->point, order->point);
        if (order_kind_needs(order->kind) & NEEDS_RADIUS && !drawn) {
            add_ring(plans, metres_of(order->point), order->radius, 1.5F,
                     tone_colour(plans, tone_of_order(order->kind), 190));
            *last_area = order;
        }
        patrol = !patrol && order->kind == ORDER_PATROL ? order : patrol;
    }
    if (patrol && orders[thing->order_count - 1].kind == ORDER_PATROL) {
        add_line(plans, metres_of(orders[thing->order_count - 1].point), metres_of(patrol->point),
                 tone_colour(plans, GUI_TONE_TEXT, 90), true);
    }
}

// The scene's things are in the observation's order, so thousands need no looking up.
static void add_selection(const Plans *plans) {
    const Play *play = plans->play;
    const Selection *selection = &play->selection;
    bool aiming = play->tool.held &&
                  (play->tool.verb == VERB_ATTACK || play->tool.verb == VERB_ATTACK_GROUND);
    bool ranged = selection->things.count <= (aiming ? MOST_AIMING_RINGS : MOST_RANGE_RINGS);
    const Order *last_area = NULL;
    for (uint32_t i = 0, met = 0; i < plans->scene->things.count; i++) {
        const SceneThing *shown = &plans->scene->things.items[i];
        const Thing *thing = &plans->known->observation.things.items[i];
        if (!shown->selected) {
            continue;
        }
        bool active = !selection->narrowed || selection->subgroup == thing->type;
        if (!stage_shows_icons(&play->camera)) {
            add_outline(plans, thing, shown->at, active ? 230 : 70);
        }
        if (ranged && active && !thing_is_trace(thing)) {
            add_ranges(plans, snapshot_type(plans->known, thing), shown->at, 200);
        }
        if (met++ < MOST_DRAWN_QUEUES) {
            add_queue(plans, thing, &last_area);
        }
    }
}

// A turret's reach is worth knowing before one walks into it.
static void add_hovered(const Plans *plans) {
    const Play *play = plans->play;
    const Thing *thing = observation_find(&plans->known->observation, play->hovered);
    if (thing && !selection_has(&play->selection, thing->id)) {
        const ThingType *type = snapshot_type(plans->known, thing);
        vec2s at = motion_pose(&play->motion, thing->id).at;
        add_outline(plans, thing, at, 150);
        if (type->structure && !thing_is_trace(thing)) {
            add_ranges(plans, type, at, 170);
        }
    }
}

// The structures that a builder has yet to begin. Builders that were ordered together follow one
// another in the list, and their plan is drawn once.
static void add_planned(const Plans *plans, const Thing *builder, const Thing *previous) {
    const Observation *observation = &plans->known->observation;
    const Order *orders = observation_orders(observation, builder);
    const Order *others = previous ? observation_orders(observation, previous) : NULL;
    for (uint32_t i = builder->flags & THING_WORKING ? 1 : 0; i < builder->order_count; i++) {
        bool drawn = others && i > 0 && i < previous->order_count &&
                     others[i].kind == ORDER_BUILD && vec2_equal(others[i].point, orders[i].point);
        if (orders[i].kind == ORDER_BUILD && !drawn) {
            add_ghost(plans, orders[i].type, orders[i].point,
                      tone_colour(plans, GUI_TONE_TEXT, 90));
        }
    }
}

// With a structure in hand, those of its type show their reach, so that the gaps show too.
static void add_own_things(const Plans *plans, TypeId placing) {
    const Snapshot *known = plans->known;
    const Thing *previous = NULL;
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        if (!thing_is_own(known, thing)) {
            continue;
        }
        const ThingType *type = snapshot_type(known, thing);
        if (thing->type == placing) {
            add_ranges(plans, type, metres_of(thing->position), 150);
        } else if (thing->order_count > 0 && type_is_builder(type)) {
            add_planned(plans, thing, previous);
            previous = thing;
        }
    }
}

static void add_leg(const Plans *plans, const Leg *leg) {
    const Play *play = plans->play;
    const Vec2 *corners = plans->known->routes.corners.items + leg->first;
    GuiTone tone = tone_of_order(leg->kind);
    Colour colour = tone_colour(plans, tone, play->selection.things.count > 1 ? 140 : 235);
    vec2s from = leg->leading ? motion_pose(&play->motion, leg->thing).at : metres_of(corners[0]);
    for (uint32_t i = 1; i < leg->count; i++) {
        add_line(plans, from, metres_of(corners[i]), colour, true);
        from = metres_of(corners[i]);
    }
    MarkerShape shape = leg->kind == ORDER_RALLY || leg->kind == ORDER_PATROL ? MARKER_DIAMOND
                        : tone == GUI_TONE_BAD                                ? MARKER_CROSS
                                                                              : MARKER_DOT;
    add_marker(plans, from, shape == MARKER_DOT ? 7 : 12, tone_colour(plans, tone, 230), shape);
}

static void add_placement(const Plans *plans, TypeId placing) {
    const Sounding *glance = &plans->play->glance;
    const Map *map = plans->known->map;
    const ThingType *type = rules_type(plans->known->rules, placing);
    for (uint32_t i = 0; type->on_deposit && i < map->deposits.count; i++) {
        add_ring(plans, metres_of(map->deposits.items[i]), metres(type->radius) * 1.7F, 2,
                 tone_colour(plans, GUI_TONE_ACCENT, 220));
    }
    if (glance->probe.placing != placing) {
        return;
    }
    if (glance->probe.dragged && type->on_deposit) {
        float radius = metres(vec2_distance(glance->probe.start, glance->probe.point));
        add_area(plans, glance->probe.start, radius, GUI_TONE_ACCENT, 1);
    }
    for (uint32_t i = 0; i < glance->row.count; i++) {
        Vec2 site = glance->row.sites[i];
        GuiTone tone = glance->row.refusals[i] == REFUSAL_NONE ? GUI_TONE_GOOD : GUI_TONE_BAD;
        add_ghost(plans, placing, site, tone_colour(plans, tone, 170));
        add_square(plans, metres_of(site), metres(type->radius), tone_colour(plans, tone, 230));
        add_ranges(plans, type, metres_of(site), 235);
    }
}

// A dot for each unit of the front rank.
static void add_formation(const Plans *plans, Vec2 from, Vec2 line, GuiTone tone, float strength) {
    uint32_t units = selection_count(&plans->play->selection, plans->known, VERB_FIGHT);
    uint32_t room = (uint32_t)(metres(vec2_length(line)) / LINE_DOT_GAP) + 1;
    uint32_t gaps = CLAMP(MIN(units, room), 2, MOST_LINE_DOTS) - 1;
    add_line(plans, metres_of(from), metres_of(vec2_add(from, line)),
             tone_colour(plans, tone, (uint8_t)(150 * strength)), false);
    for (uint32_t i = 0; i <= gaps; i++) {
        vec2s at = metres_of(vec2_add(from, vec2_scale(line, i, gaps)));
        add_marker(plans, at, 14, (Colour){.a = (uint8_t)(150 * strength)}, MARKER_DOT);
        add_marker(plans, at, 10, tone_colour(plans, tone, (uint8_t)(255 * strength)), MARKER_DOT);
    }
}

static void add_gesture(const Plans *plans) {
    const Play *play = plans->play;
    Click click = intent_resolve(plans->known, &play->selection, play->gesture);
    GuiTone tone = tone_of_order(VERBS[click.verb].order);
    if (!click.dragged || click.verb == VERB_BUILD) {
        return;
    }
    if (VERBS[click.verb].sweep == SWEEP_CIRCLE) {
        add_area(plans, click.point, click_radius(click), tone, 1);
    } else {
        add_formation(plans, click.point, vec2_sub(click.end, click.point), tone, 1);
    }
}

static void add_receipt(const Plans *plans, const Receipt *receipt) {
    float left = (float)(1 - (plans->play->now - receipt->time) / RECEIPT_SECONDS);
    GuiTone tone = tone_of_order(receipt->kind);
    if (left <= 0) {
        return;
    }
    if (receipt->radius > 0) {
        add_area(plans, receipt->at, receipt->radius, tone, left);
    } else if (!vec2_equal(receipt->line, (Vec2){0})) {
        add_formation(plans, receipt->at, receipt->line, tone, left);
    } else {
        add_marker(plans, metres_of(receipt->at), 10 + 30 * left * left,
                   tone_colour(plans, tone, (uint8_t)(255 * left)), MARKER_CIRCLE);
    }
}

static void add_ping(const Plans *plans, PlayerId player) {
    const Beacon *ping = &plans->play->pings[player];
    float pulse;
    if (beacon_pulse(ping, plans->play->now, &pulse)) {
        Colour colour = snapshot_colour(plans->known, player);
        Colour wave = tone_colour(plans, GUI_TONE_TEXT, (uint8_t)(255 * (1 - pulse * pulse)));
        vec2s at = metres_of(ping->at);
        add_marker(plans, at, 40 + 90 * pulse, wave, MARKER_CIRCLE);
        add_marker(plans, at, 44, colour, MARKER_CIRCLE);
        add_marker(plans, at, 22, colour, MARKER_DIAMOND);
    }
}

void plans_fill(const Play *play, const GuiTheme *theme, Scene *scene) {
    const Snapshot *known = play->known;
    Plans plans = {play, known, theme, scene, play->surface.scale};
    add_selection(&plans);
    add_hovered(&plans);
    add_own_things(&plans, play_placing(play));
    for (uint32_t i = 0; i < known->routes.legs.count; i++) {
        if (selection_has(&play->selection, known->routes.legs.items[i].thing)) {
            add_leg(&plans, &known->routes.legs.items[i]);
        }
    }
    if (play_placing(play) != TYPE_NONE) {
        add_placement(&plans, play_placing(play));
    }
    if (play->drag == DRAG_ORDER) {
        add_gesture(&plans);
    }
    add_receipt(&plans, &play->receipt);
    for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
        add_ping(&plans, player);
    }
}
