#include "client/session/row.h"

#include "shared/base/macros.h"

enum {
    LANE = 3 * METRE,
    RELAY_SLACK = 3 * METRE, // under the link range, for snapping to whole metres
    NUDGE = 2 * METRE,
    MOST_NUDGES = 10,
};

// A structure that does nothing else is there to carry supply.
static bool is_relay(const Rules *rules, TypeId id) {
    const ThingType *type = rules_type(rules, id);
    for (uint32_t i = 0; i < rules->types.count; i++) {
        if (rules->types.items[i].prerequisite == id) {
            return false;
        }
    }
    return type->weapon == WEAPON_NONE && type->builds.count == 0 && type->income == 0 &&
           type->radar == 0 && !type->barrier && !type->headquarters &&
           rules->link_range > 2 * RELAY_SLACK + 4 * type->radius;
}

static void add(Row *row, const RowDef *def, Vec2 point) {
    const ThingType *type = rules_type(def->rules, def->type);
    Vec2 site = placement_snap(def->map, type, point);
    row->sites[row->count] = site;
    row->refusals[row->count++] = placement_check(def->map, def->ground, type, site);
}

// Steps are counted along the longer axis, so that squares on a slant still meet.
static void lay_in_steps(Row *row, const RowDef *def, Fixed step) {
    Vec2 line = vec2_sub(def->to, def->from);
    Fixed length = MAX(abs(line.x), abs(line.y));
    Vec2 first = row->sites[0];
    for (Fixed along = step; along <= length + step / 2 && row->count < MAX_ROW; along += step) {
        add(row, def, vec2_add(first, vec2_scale(line, along, length)));
    }
}

// Adds the nearest free site to `wanted` that is no farther from `last`; or else `wanted` itself.
static void add_linked(Row *row, const RowDef *def, Vec2 last, Vec2 wanted) {
    Vec2 back = vec2_with_length(vec2_sub(last, wanted), NUDGE);
    Fixed room = vec2_distance(last, wanted) - 4 * rules_type(def->rules, def->type)->radius;
    for (int nudges = 0; nudges <= MOST_NUDGES && nudges * NUDGE <= room; nudges++) {
        for (int side = 0; side < (nudges ? 3 : 1); side++) {
            Vec2 aside = vec2_scale((Vec2){back.y, -back.x}, side == 2 ? -1 : side, 1);
            Vec2 point = vec2_add(wanted, vec2_scale(vec2_add(back, aside), nudges, 1));
            add(row, def, point);
            if (row->refusals[row->count - 1] == REFUSAL_NONE &&
                vec2_within(last, row->sites[row->count - 1], def->rules->link_range)) {
                return;
            }
            row->count--;
        }
    }
    add(row, def, wanted);
}

// What is left is shared evenly at each step, so one that had to give way does not break the chain.
static void lay_relays(Row *row, const RowDef *def) {
    Fixed reach = def->rules->link_range - RELAY_SLACK;
    Fixed least = 4 * rules_type(def->rules, def->type)->radius;
    for (int32_t hops = 0; hops != 1 && row->count < MAX_ROW;) {
        Vec2 last = row->sites[row->count - 1];
        Vec2 rest = vec2_sub(def->to, last);
        if (vec2_length(rest) < least) {
            return;
        }
        hops = (vec2_length(rest) + reach - 1) / reach;
        add_linked(row, def, last, vec2_add(last, vec2_scale(rest, 1, hops)));
    }
}

static bool has_site(const Row *row, Vec2 site) {
    for (uint32_t i = 0; i < row->count; i++) {
        if (vec2_equal(row->sites[i], site)) {
            return true;
        }
    }
    return false;
}

// Each is the nearest to the one before.
static void lay_on_deposits(Row *row, const RowDef *def) {
    const ThingType *type = rules_type(def->rules, def->type);
    Fixed radius = vec2_distance(def->from, def->to);
    while (row->count < MAX_ROW) {
        Vec2 last = row->count ? row->sites[row->count - 1] : def->from;
        const Vec2 *next = NULL;
        for (uint32_t i = 0; i < def->map->deposits.count; i++) {
            const Vec2 *deposit = &def->map->deposits.items[i];
            if (vec2_within(*deposit, def->from, radius) &&
                (!next ||
                 vec2_distance_squared(*deposit, last) < vec2_distance_squared(*next, last)) &&
                !has_site(row, placement_snap(def->map, type, *deposit))) {
                next = deposit;
            }
        }
        if (!next) {
            return;
        }
        add(row, def, *next);
    }
}

void row_lay_out(Row *row, const RowDef *def) {
    const ThingType *type = rules_type(def->rules, def->type);
    row->count = 0;
    if (type->on_deposit) {
        lay_on_deposits(row, def);
    }
    if (row->count == 0) {
        add(row, def, def->from);
    }
    if (type->on_deposit) {
        return;
    }
    if (is_relay(def->rules, def->type)) {
        lay_relays(row, def);
    } else {
        lay_in_steps(row, def, 2 * type->radius + (type->barrier ? 0 : LANE));
    }
}
