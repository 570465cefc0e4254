#include "client/screens/backdrop.h"

#include <math.h>

#include "client/platform/painter.h"
#include "client/play/motion.h"
#include "client/render/gl.h"
#include "shared/base/memory.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"

struct Backdrop {
    Rules *rules;
    Map *map;
    Relief *relief;
    Stage *stage;
    Scene scene;
    Vec2 start;
    Angle front; // toward the middle of the map
    double shown_since;
};

static const float DISTANCE = 54;
static const float SWAY = 0.3F; // in radians
static const double SWAY_SECONDS = 14;

// A place so many metres ahead of the start, and to its right.
static Vec2 ahead(const Backdrop *backdrop, double forward, double right) {
    Direction way = angle_direction(backdrop->front);
    return vec2_add(backdrop->start, (Vec2){fixed_from_metres(way.x * forward - way.y * right),
                                            fixed_from_metres(way.y * forward + way.x * right)});
}

static bool has_room(const Backdrop *backdrop, Vec2 point, Fixed radius) {
    CellRect cells = cell_rect_around(point, radius);
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            if (!cell_is_walkable(map_cell(backdrop->map, x, y))) {
                return false;
            }
        }
    }
    for (uint32_t i = 0; i < backdrop->scene.things.count; i++) {
        const SceneThing *other = &backdrop->scene.things.items[i];
        Vec2 there = {fixed_from_metres(other->at.x), fixed_from_metres(other->at.y)};
        if (vec2_within(point, there, radius + rules_type(backdrop->rules, other->type)->radius)) {
            return false;
        }
    }
    return true;
}

static void place(Backdrop *backdrop, TypeId id, Vec2 point) {
    const ThingType *type = rules_type(backdrop->rules, id);
    if (has_room(backdrop, point, type->radius + METRE / 2)) {
        ThingId name = backdrop->scene.things.count + 1;
        array_push(&backdrop->scene.things, (SceneThing){.id = name,
                                                         .type = id,
                                                         .flags = THING_FINISHED | THING_WORKING,
                                                         .colour = colour_of_player(0),
                                                         .at = metres_of(point),
                                                         .heading = backdrop->front,
                                                         .aim = backdrop->front});
    }
}

static void place_structures(Backdrop *backdrop, TypeId id, const ThingType *type) {
    for (uint32_t i = 0; type->on_deposit && i < backdrop->map->deposits.count; i++) {
        if (vec2_within(backdrop->map->deposits.items[i], backdrop->start, 40 * METRE)) {
            place(backdrop, id, backdrop->map->deposits.items[i]);
        }
    }
    if (type->headquarters) {
        place(backdrop, id, backdrop->start);
    } else if (type->builds.count > 0 || type->weapon != WEAPON_NONE) {
        double forward = type->weapon == WEAPON_NONE ? 1 : 22;
        place(backdrop, id, ahead(backdrop, forward, -14));
        place(backdrop, id, ahead(backdrop, forward, 14));
    }
}

// Each armed type has a rank, the first in the rules at the front.
static void arrange(Backdrop *backdrop) {
    const Rules *rules = backdrop->rules;
    for (TypeId id = 0; id < rules->types.count; id++) {
        if (rules_type(rules, id)->structure) {
            place_structures(backdrop, id, rules_type(rules, id));
        }
    }
    double forward = 27;
    for (TypeId id = 0; id < rules->types.count; id++) {
        const ThingType *type = rules_type(rules, id);
        double spacing = 2 * fixed_to_metres(type->radius) + 1.3;
        if (!type->structure && type->weapon != WEAPON_NONE) {
            int each_side = (int)(6.7 / spacing);
            for (int file = -each_side; file <= each_side; file++) {
                place(backdrop, id, ahead(backdrop, forward - spacing / 2, file * spacing));
            }
            forward -= spacing;
        }
    }
}

void backdrop_prepare(Backdrop **backdrop, const Content *content, Renderer *renderer) {
    if (*backdrop) {
        return;
    }
    Backdrop *made = NEW(Backdrop);
    Error ignored;
    made->rules = rules_load(content, &ignored);
    made->map = map_load(content, "duel", 1, &ignored);
    if (!made->rules || !made->map) {
        backdrop_destroy(made);
        return;
    }
    made->relief = relief_create(made->map);
    made->stage = stage_create(renderer, made->rules, made->relief);
    made->start = made->map->starts.items[0];
    Vec2 inward = vec2_sub(vec2_scale(map_extent(made->map), 1, 2), made->start);
    made->front = angle_of((float)inward.x, (float)inward.y);
    arrange(made);
    *backdrop = made;
}

void backdrop_destroy(Backdrop *backdrop) {
    if (!backdrop) {
        return;
    }
    if (backdrop->stage) {
        stage_destroy(backdrop->stage);
        relief_destroy(backdrop->relief);
    }
    scene_free(&backdrop->scene);
    map_destroy(backdrop->map);
    rules_destroy(backdrop->rules);
    free(backdrop);
}

void backdrop_draw(Backdrop *backdrop, Surface surface, double now, const GuiTheme *theme) {
    if (!backdrop) {
        Colour colour = colour_from_gui(theme->control);
        glClearColor((float)colour.r / 255, (float)colour.g / 255, (float)colour.b / 255, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    backdrop->shown_since = backdrop->shown_since > 0 ? backdrop->shown_since : now;
    backdrop->scene.seconds = now - backdrop->shown_since;
    // The army faces the camera at an angle, to the right of the menu.
    float front = (float)backdrop->front * 2 * (float)M_PI / FULL_TURN;
    vec2s middle = metres_of(ahead(backdrop, 12, 0));
    Camera camera = camera_create(backdrop->relief, surface.width, surface.height);
    camera_set_distance(&camera, DISTANCE);
    camera_look_at(&camera, middle.x, middle.y);
    camera_turn(&camera, front - 2.1F + SWAY * (float)sin(backdrop->scene.seconds / SWAY_SECONDS));
    camera_pan(&camera, -0.15F * (float)surface.width, 0);
    stage_draw(backdrop->stage, &camera, &backdrop->scene);
}
