// The discs are sorted afresh into square cells, row by row, so that the cells of a row that a
// query covers are one run of memory. The cells span only the discs, and grow when those are few.
#include "shared/spatial/grid.h"

#include <string.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    FINEST_CELL_BITS = FIXED_BITS + 2,
    MOST_CELLS_PER_DISC = 4
};

typedef struct Entry {
    Vec2 centre;
    Fixed radius;
    SpatialId id;
} Entry;

typedef struct Grid {
    const Discs *discs;
    Vec2 origin;
    int cell_bits;
    int32_t columns, rows;
    IndexArray starts; // by cell, and one more: where its entries begin
    ARRAY(Entry) entries;
} Grid;

typedef struct Run {
    const Entry *begin, *end;
} Run;

static int32_t column_of(const Grid *grid, int64_t x) {
    return (int32_t)CLAMP((x - grid->origin.x) >> grid->cell_bits, 0, grid->columns - 1);
}

static int32_t row_of(const Grid *grid, int64_t y) {
    return (int32_t)CLAMP((y - grid->origin.y) >> grid->cell_bits, 0, grid->rows - 1);
}

static uint32_t cell_of(const Grid *grid, Vec2 centre) {
    Vec2 offset = vec2_sub(centre, grid->origin);
    return (offset.y >> grid->cell_bits) * grid->columns + (offset.x >> grid->cell_bits);
}

static Run run_of(const Grid *grid, int32_t row, int32_t first_column, int32_t last_column) {
    const uint32_t *starts = grid->starts.items + row * grid->columns;
    return (Run){grid->entries.items + starts[first_column],
                 grid->entries.items + starts[last_column + 1]};
}

static void fit_cells(Grid *grid) {
    Vec2 high;
    discs_bounds(grid->discs, &grid->origin, &high);
    Vec2 size = vec2_sub(high, grid->origin);
    int64_t most_cells = 1 + (int64_t)grid->discs->ids.count * MOST_CELLS_PER_DISC;
    grid->cell_bits = FINEST_CELL_BITS - 1;
    do {
        grid->cell_bits++;
        grid->columns = (size.x >> grid->cell_bits) + 1;
        grid->rows = (size.y >> grid->cell_bits) + 1;
    } while ((int64_t)grid->columns * grid->rows > most_cells);
    array_reserve(&grid->starts, (size_t)most_cells + 1);
    grid->starts.count = grid->columns * grid->rows + 1;
}

static void grid_repair(void *index) {
    Grid *grid = index;
    const Discs *discs = grid->discs;
    fit_cells(grid);
    array_reserve(&grid->entries, discs->ids.count + 1);
    grid->entries.count = discs->ids.count;

    uint32_t *starts = grid->starts.items;
    memset(starts, 0, grid->starts.count * sizeof *starts);
    for (uint32_t i = 0; i < discs->ids.count; i++) {
        starts[cell_of(grid, discs->centres.items[discs->ids.items[i]])]++;
    }
    for (uint32_t cell = 0, total = 0, cells = grid->starts.count; cell < cells; cell++) {
        starts[cell] = total += starts[cell];
    }
    for (uint32_t i = 0; i < discs->ids.count; i++) {
        SpatialId id = discs->ids.items[i];
        Vec2 centre = discs->centres.items[id];
        grid->entries.items[--starts[cell_of(grid, centre)]] =
            (Entry){centre, discs->by_id.items[id].radius, id};
    }
}

static void *grid_create(const Discs *discs) {
    Grid *grid = NEW(Grid);
    grid->discs = discs;
    grid_repair(grid);
    return grid;
}

static void grid_destroy(void *index) {
    Grid *grid = index;
    array_free(&grid->starts);
    array_free(&grid->entries);
    free(grid);
}

static void grid_gather(void *index, Vec2 centre, int64_t reach, SpatialId hint, IndexArray *out) {
    (void)hint;
    const Grid *grid = index;
    int32_t west = column_of(grid, centre.x - reach);
    int32_t east = column_of(grid, centre.x + reach);
    int32_t south = row_of(grid, centre.y + reach);
    for (int32_t row = row_of(grid, centre.y - reach); row <= south; row++) {
        Run run = run_of(grid, row, west, east);
        for (const Entry *entry = run.begin; entry < run.end; entry++) {
            if (vec2_distance_squared(entry->centre, centre) <= reach * reach) {
                array_push(out, entry->id);
            }
        }
    }
}

// False when the whole row is beyond the search's bound.
static bool search_row(const Grid *grid, int32_t row, Nearest *nearest) {
    Vec2 centre = nearest->query->centre;
    Fixed top = grid->origin.y + (row << grid->cell_bits);
    Fixed nearest_y = CLAMP(centre.y, top, top + (1 << grid->cell_bits));
    int64_t spare = nearest->bound - fixed_square(centre.y - nearest_y);
    if (spare < 0) {
        return false;
    }
    int64_t reach = (int64_t)sqrt((double)spare) + 1;
    Run run =
        run_of(grid, row, column_of(grid, centre.x - reach), column_of(grid, centre.x + reach));
    for (const Entry *entry = run.begin; entry < run.end; entry++) {
        nearest_offer(nearest, entry->id, vec2_distance_squared(entry->centre, centre));
    }
    return true;
}

static void grid_search(void *index, Nearest *nearest) {
    const Grid *grid = index;
    const SpatialQuery *query = nearest->query;
    if (discs_contain(grid->discs, query->hint)) {
        Vec2 hinted = grid->discs->centres.items[query->hint];
        nearest_offer(nearest, query->hint, vec2_distance_squared(hinted, query->centre));
    }
    int32_t north = row_of(grid, query->centre.y);
    int32_t south = north + 1;
    while (north >= 0 || south < grid->rows) {
        north = north >= 0 && search_row(grid, north, nearest) ? north - 1 : -1;
        south = south < grid->rows && search_row(grid, south, nearest) ? south + 1 : grid->rows;
    }
}

// Which entries touch is hard to predict, so every pair is written and only some are kept.
static void pair_with_run(Entry own, Run run, Fixed margin, SpatialPairArray *out) {
    array_reserve(out, out->count + (size_t)(run.end - run.begin));
    uint32_t count = out->count;
    for (const Entry *other = run.begin; other < run.end; other++) {
        int64_t limit = limit_squared((int64_t)own.radius + other->radius + margin);
        out->items[count] = (SpatialPair){own.id, other->id};
        count += (vec2_distance_squared(own.centre, other->centre) < limit) &
                 (other->radius <= SMALL_RADIUS);
    }
    out->count = count;
}

static void grid_small_pairs(void *index, Fixed margin, SpatialPairArray *out) {
    const Grid *grid = index;
    for (uint32_t i = 0; i < grid->entries.count; i++) {
        const Entry *own = &grid->entries.items[i];
        int64_t reach = (int64_t)own->radius + grid->discs->widest_small + margin;
        if (own->radius > SMALL_RADIUS || reach <= 0) {
            continue;
        }
        int32_t west = column_of(grid, own->centre.x - reach);
        int32_t east = column_of(grid, own->centre.x + reach);
        int32_t row = row_of(grid, own->centre.y);
        int32_t south = row_of(grid, own->centre.y + reach);
        pair_with_run(*own, (Run){own + 1, run_of(grid, row, west, east).end}, margin, out);
        while (++row <= south) {
            pair_with_run(*own, run_of(grid, row, west, east), margin, out);
        }
    }
}

static bool grid_validate(void *index) {
    const Grid *grid = index;
    bool valid = grid->entries.count == grid->discs->ids.count;
    for (uint32_t i = 0; valid && i < grid->entries.count; i++) {
        Entry entry = grid->entries.items[i];
        const uint32_t *start = &grid->starts.items[cell_of(grid, entry.centre)];
        valid = discs_contain(grid->discs, entry.id) && start[0] <= i && i < start[1] &&
                vec2_equal(entry.centre, grid->discs->centres.items[entry.id]);
    }
    return valid;
}

const IndexKind grid_kind = {
    .create = grid_create,
    .destroy = grid_destroy,
    .repair = grid_repair,
    .gather = grid_gather,
    .search = grid_search,
    .small_pairs = grid_small_pairs,
    .validate = grid_validate,
};
