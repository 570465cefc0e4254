#include "shared/content/map_check.h"

#include "shared/base/memory.h"
#include "shared/content/spelling.h"

static int top_level(Cell cell) {
    return cell.level + (cell.kind == CELL_RAMP);
}

bool cell_is_valid(Cell cell) {
    return cell.kind < CELL_KINDS && top_level(cell) < MAP_LEVELS;
}

static bool is_brink(const Map *map, int32_t x, int32_t y, bool walkable_only) {
    Cell cell = map_cell(map, x, y);
    if (cell.level == 0 || !cell_is_walkable(cell)) {
        return false;
    }
    for (int32_t near_y = MAX(y - 1, 0); near_y <= MIN(y + 1, map->height - 1); near_y++) {
        for (int32_t near_x = MAX(x - 1, 0); near_x <= MIN(x + 1, map->width - 1); near_x++) {
            Cell near = map_cell(map, near_x, near_y);
            if (top_level(near) < cell.level && (!walkable_only || cell_is_walkable(near))) {
                return true;
            }
        }
    }
    return false;
}

void map_raise_cliffs(Map *map) {
    // From a copy, since a ramp that has become cliff would no longer join its neighbours.
    Map before = *map;
    before.cells = memory_copy(map->cells, (size_t)map->width * map->height * sizeof *map->cells);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            if (is_brink(&before, x, y, false)) {
                map->cells[y * map->width + x].kind = CELL_CLIFF;
            }
        }
    }
    free(before.cells);
}

bool map_check_cells(const Map *map, Error *error) {
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            if (!cell_is_valid(map_cell(map, x, y))) {
                return error_set(error, "the cell at (%d, %d) is of no known kind or level", x, y);
            }
            if (is_brink(map, x, y, true)) {
                return error_set(error, "two levels meet at (%d, %d) with no ramp or cliff", x, y);
            }
        }
    }
    return true;
}

static bool is_level_and_open(const Map *map, CellRect rect) {
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        for (int32_t x = rect.left; x < rect.right; x++) {
            if (map_cell(map, x, y).kind >= CELL_RAMP) {
                return false;
            }
        }
    }
    return true;
}

static bool overlaps_any(Vec2 site, int32_t side, const Vec2Array *others, int32_t their_side) {
    Fixed apart = (side + their_side) * METRE / 2;
    for (uint32_t i = 0; i < others->count; i++) {
        Vec2 offset = vec2_sub(others->items[i], site);
        if (abs(offset.x) < apart && abs(offset.y) < apart) {
            return true;
        }
    }
    return false;
}

typedef struct SiteKind {
    const char *name;
    int32_t side;
    uint32_t limit;
} SiteKind;

static bool add_site(Map *map, Vec2Array *sites, SiteKind kind, int32_t x, int32_t y,
                     Error *error) {
    if (sites->count == kind.limit) {
        return error_set(error, "more %ss than the limit of %u", kind.name, kind.limit);
    }
    if (!map_has_cell(map, x, y)) {
        return error_set(error, "the %s at (%d, %d) m is outside the map", kind.name, x, y);
    }
    Vec2 site = {x * METRE, y * METRE};
    if (!is_level_and_open(map, cell_rect_around(site, kind.side * METRE / 2))) {
        return error_set(error, "the %s at (%d, %d) m needs a square of %d m of level, open ground",
                         kind.name, x, y, kind.side);
    }
    if (overlaps_any(site, kind.side, &map->starts, MAP_START_SIDE) ||
        overlaps_any(site, kind.side, &map->deposits, MAP_DEPOSIT_SIDE)) {
        return error_set(error, "the %s at (%d, %d) m overlaps another start or deposit", kind.name,
                         x, y);
    }
    array_push(sites, site);
    return true;
}

bool map_add_start(Map *map, int32_t x, int32_t y, Error *error) {
    SiteKind kind = {"start", MAP_START_SIDE, MAP_MAX_STARTS};
    return add_site(map, &map->starts, kind, x, y, error);
}

bool map_add_deposit(Map *map, int32_t x, int32_t y, Error *error) {
    SiteKind kind = {"deposit", MAP_DEPOSIT_SIDE, MAP_MAX_DEPOSITS};
    return add_site(map, &map->deposits, kind, x, y, error);
}

static void report_unknown_type(const Map *map, const Rules *rules, const PlacedUnit *unit,
                                Faults *faults) {
    Spelling spelling = {.typed = unit->type};
    for (TypeId id = 0; id < rules->types.count; id++) {
        spelling_offer(&spelling, rules_type(rules, id)->name);
    }
    faults_add(faults, map->path, unit->line, "there is no unit or structure \"%s\"%s", unit->type,
               spelling.hint);
}

bool map_check_units(const Map *map, const Rules *rules, Faults *faults) {
    uint32_t faults_before = faults->count;
    for (uint32_t i = 0; i < map->units.count; i++) {
        const PlacedUnit *unit = &map->units.items[i];
        TypeId id = rules_find_type(rules, unit->type);
        const ThingType *type = rules_type(rules, id);
        if (id == TYPE_NONE) {
            report_unknown_type(map, rules, unit, faults);
        } else if (type->structure &&
                   !is_level_and_open(map, cell_rect_around(unit->position, type->radius))) {
            faults_add(faults, map->path, unit->line,
                       "the %s at (%d, %d) m needs level, open ground", unit->type,
                       fixed_cell(unit->position.x), fixed_cell(unit->position.y));
        }
    }
    return faults->count == faults_before;
}
