#include "shared/view/placement.h"

// How far from a deposit a click still means it.
enum {
    DEPOSIT_PULL = 8 * METRE
};

// Puts the near edge of a square on a whole metre.
static Fixed snap_edge(Fixed centre, Fixed half_side) {
    return fixed_cell(centre - half_side + METRE / 2) * METRE + half_side;
}

static Vec2 snap_to_cells(const ThingType *type, Vec2 point) {
    return (Vec2){snap_edge(point.x, type->radius), snap_edge(point.y, type->radius)};
}

static const Vec2 *deposit_near(const Map *map, Vec2 point) {
    const Vec2 *nearest = NULL;
    int64_t best = fixed_square(DEPOSIT_PULL) + 1;
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        int64_t distance = vec2_distance_squared(map->deposits.items[i], point);
        if (distance < best) {
            best = distance;
            nearest = &map->deposits.items[i];
        }
    }
    return nearest;
}

Vec2 placement_snap(const Map *map, const ThingType *type, Vec2 point) {
    const Vec2 *deposit = type->on_deposit ? deposit_near(map, point) : NULL;
    return snap_to_cells(type, deposit ? *deposit : point);
}

static bool is_free(const Ground *ground, CellRect cells) {
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            if (ground_is_blocked(ground, x, y)) {
                return false;
            }
        }
    }
    return true;
}

Refusal placement_check(const Map *map, const Ground *ground, const ThingType *type, Vec2 site) {
    bool room = is_free(ground, placement_cells(type, site));
    if (!type->on_deposit) {
        return room ? REFUSAL_NONE : REFUSAL_BLOCKED;
    }
    const Vec2 *deposit = deposit_near(map, site);
    bool on_deposit = deposit && vec2_equal(snap_to_cells(type, *deposit), site);
    return on_deposit && room ? REFUSAL_NONE : REFUSAL_NEEDS_DEPOSIT;
}

uint32_t placement_widths(const Rules *rules) {
    uint32_t widths = 0;
    for (uint32_t i = 0; i < rules->types.count; i++) {
        const ThingType *type = &rules->types.items[i];
        widths |= type->structure || type->flies ? 0 : 1U << ground_width_for(type->radius);
    }
    return widths;
}
