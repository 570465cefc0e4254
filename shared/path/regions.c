#include "shared/path/regions.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    TILE = WORD_BITS,
    MOST_RUNS = TILE * TILE / 2
};

// A piece of one tile that touches a piece of the next.
typedef struct Link {
    uint16_t piece, other;
} Link;

typedef ARRAY(Link) LinkArray;

// A run is an unbroken line of free spots in one of its rows.
typedef struct Tile {
    Spot corner;
    uint32_t first_piece; // among the pieces of all tiles
    uint16_t first_run[TILE];
    ARRAY(uint16_t) piece_of_run;
    ARRAY(uint16_t) piece_sizes;
    LinkArray east, south;
} Tile;

struct Regions {
    const Bitmap *spots;
    Tile *tiles;
    int32_t columns, rows;
    bool joined;
    IndexArray roots; // for each piece, the first piece of its region
    IndexArray sizes; // by root
};

typedef struct Nearest {
    Vec2 point;
    uint32_t label; // NO_REGION for any
    int64_t distance_squared;
    Spot spot;
} Nearest;

// Disjoint sets, in which a member's parent always comes before it.
static uint32_t find_root(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        member = parents[member] = parents[parents[member]];
    }
    return member;
}

static void unite(uint32_t *parents, uint32_t a, uint32_t b) {
    a = find_root(parents, a);
    b = find_root(parents, b);
    parents[MAX(a, b)] = MIN(a, b);
}

static Tile *tile_at(const Regions *regions, int32_t column, int32_t row) {
    return &regions->tiles[row * regions->columns + column];
}

static int32_t tile_height(const Regions *regions, const Tile *tile) {
    return MIN(TILE, regions->spots->height - tile->corner.y);
}

static uint64_t tile_row(const Regions *regions, const Tile *tile, int32_t y) {
    return *bitmap_word(regions->spots, tile->corner.x, tile->corner.y + y);
}

// Which of a row's runs holds column x.
static uint32_t run_at(uint64_t row, int32_t x) {
    uint32_t run = 0;
    for (uint64_t starts = row & ~(row << 1) & bits_lowest(x + 1); starts &= starts - 1;) {
        run++;
    }
    return run;
}

static uint16_t piece_at(const Regions *regions, const Tile *tile, int32_t x, int32_t y) {
    if (tile->piece_sizes.count == 1) {
        return 0;
    }
    return tile->piece_of_run.items[tile->first_run[y] + run_at(tile_row(regions, tile, y), x)];
}

static void find_pieces(const Regions *regions, Tile *tile) {
    uint32_t parents[MOST_RUNS];
    uint8_t lengths[MOST_RUNS];
    uint32_t count = 0;
    uint64_t above = 0;
    for (int32_t y = 0; y < tile_height(regions, tile); y++) {
        uint64_t row = tile_row(regions, tile, y);
        tile->first_run[y] = (uint16_t)count;
        for (uint64_t rest = row; rest; count++) {
            uint64_t run = bits_first_run(rest);
            rest ^= run;
            parents[count] = count;
            lengths[count] = (uint8_t)(bits_last(run) - bits_first(run) + 1);
            for (uint64_t shared = run & above; shared; shared ^= bits_first_run(shared)) {
                unite(parents, count, tile->first_run[y - 1] + run_at(above, bits_first(shared)));
            }
        }
        above = row;
    }
    tile->piece_of_run.count = tile->piece_sizes.count = 0;
    array_reserve(&tile->piece_of_run, MAX(count, 2 * TILE));
    for (uint32_t run = 0; run < count; run++) {
        uint16_t piece = (uint16_t)tile->piece_sizes.count;
        if (parents[run] == run) {
            array_push(&tile->piece_sizes, 0);
        } else {
            piece = tile->piece_of_run.items[parents[run]];
        }
        array_push(&tile->piece_of_run, piece);
        tile->piece_sizes.items[piece] += lengths[run];
    }
}

// One link is enough for each unbroken stretch of the border.
static void link_eastwards(const Regions *regions, Tile *tile) {
    const Tile *east = tile + 1;
    tile->east.count = 0;
    bool was_open = false;
    for (int32_t y = 0, height = tile_height(regions, tile); y < height; y++) {
        bool is_open = tile_row(regions, tile, y) >> (TILE - 1) & tile_row(regions, east, y);
        if (is_open && !was_open) {
            Link link = {piece_at(regions, tile, TILE - 1, y), piece_at(regions, east, 0, y)};
            array_push(&tile->east, link);
        }
        was_open = is_open;
    }
}

static void link_southwards(const Regions *regions, Tile *tile) {
    const Tile *south = tile + regions->columns;
    tile->south.count = 0;
    uint64_t shared = tile_row(regions, tile, TILE - 1) & tile_row(regions, south, 0);
    for (; shared; shared ^= bits_first_run(shared)) {
        int32_t x = bits_first(shared);
        Link link = {piece_at(regions, tile, x, TILE - 1), piece_at(regions, south, x, 0)};
        array_push(&tile->south, link);
    }
}

static void for_tiles(const Regions *regions, CellRect tiles,
                      void (*work)(const Regions *, Tile *)) {
    for (int32_t row = MAX(tiles.top, 0); row < tiles.bottom; row++) {
        for (int32_t column = MAX(tiles.left, 0); column < tiles.right; column++) {
            work(regions, tile_at(regions, column, row));
        }
    }
}

void regions_update(Regions *regions, CellRect rect) {
    CellRect tiles = {rect.left / TILE, rect.top / TILE, (rect.right - 1) / TILE + 1,
                      (rect.bottom - 1) / TILE + 1};
    for_tiles(regions, tiles, find_pieces);
    for_tiles(
        regions,
        (CellRect){tiles.left - 1, tiles.top, MIN(tiles.right, regions->columns - 1), tiles.bottom},
        link_eastwards);
    for_tiles(
        regions,
        (CellRect){tiles.left, tiles.top - 1, tiles.right, MIN(tiles.bottom, regions->rows - 1)},
        link_southwards);
    regions->joined = false;
}

static void unite_linked(Regions *regions, const Tile *tile, const LinkArray *links,
                         int32_t tiles_on) {
    for (uint32_t i = 0; i < links->count; i++) {
        unite(regions->roots.items, tile->first_piece + links->items[i].piece,
              tile[tiles_on].first_piece + links->items[i].other);
    }
}

static void join_pieces(Regions *regions) {
    if (regions->joined) {
        return;
    }
    regions->joined = true;
    regions->roots.count = regions->sizes.count = 0;
    Tile *end = regions->tiles + regions->columns * regions->rows;
    for (Tile *tile = regions->tiles; tile < end; tile++) {
        tile->first_piece = regions->roots.count;
        for (uint32_t i = 0; i < tile->piece_sizes.count; i++) {
            array_push(&regions->roots, tile->first_piece + i);
            array_push(&regions->sizes, tile->piece_sizes.items[i]);
        }
    }
    for (const Tile *tile = regions->tiles; tile < end; tile++) {
        unite_linked(regions, tile, &tile->east, 1);
        unite_linked(regions, tile, &tile->south, regions->columns);
    }
    uint32_t *roots = regions->roots.items;
    for (uint32_t piece = 0; piece < regions->roots.count; piece++) {
        if (roots[piece] != piece) {
            roots[piece] = roots[roots[piece]];
            regions->sizes.items[roots[piece]] += regions->sizes.items[piece];
        }
    }
}

Regions *regions_create(const Bitmap *spots) {
    Regions *regions = NEW(Regions);
    regions->spots = spots;
    regions->columns = (spots->width - 1) / TILE + 1;
    regions->rows = (spots->height - 1) / TILE + 1;
    regions->tiles = memory_alloc((size_t)regions->columns * regions->rows, sizeof(Tile));
    for (int32_t row = 0; row < regions->rows; row++) {
        for (int32_t column = 0; column < regions->columns; column++) {
            tile_at(regions, column, row)->corner = (Spot){column * TILE, row * TILE};
        }
    }
    regions_update(regions, (CellRect){0, 0, spots->width, spots->height});
    join_pieces(regions);
    return regions;
}

void regions_destroy(Regions *regions) {
    if (!regions) {
        return;
    }
    for (int32_t i = 0; i < regions->columns * regions->rows; i++) {
        Tile *tile = &regions->tiles[i];
        array_free(&tile->piece_of_run);
        array_free(&tile->piece_sizes);
        array_free(&tile->east);
        array_free(&tile->south);
    }
    array_free(&regions->roots);
    array_free(&regions->sizes);
    free(regions->tiles);
    free(regions);
}

static uint32_t label_of(const Regions *regions, const Tile *tile, uint32_t piece) {
    return regions->roots.items[tile->first_piece + piece] + 1;
}

uint32_t regions_label(Regions *regions, Spot spot) {
    join_pieces(regions);
    const Tile *tile = tile_at(regions, spot.x / TILE, spot.y / TILE);
    return label_of(regions, tile, piece_at(regions, tile, spot.x % TILE, spot.y % TILE));
}

uint32_t regions_size(Regions *regions, uint32_t label) {
    join_pieces(regions);
    return label != NO_REGION && label <= regions->sizes.count ? regions->sizes.items[label - 1]
                                                               : 0;
}

static bool piece_will_do(const Regions *regions, const Tile *tile, uint32_t piece,
                          const Nearest *nearest) {
    return nearest->label == NO_REGION || label_of(regions, tile, piece) == nearest->label;
}

static bool tile_may_be_nearer(const Regions *regions, const Tile *tile, const Nearest *nearest) {
    Vec2 point = nearest->point;
    Vec2 edge = {CLAMP(point.x, tile->corner.x * METRE, (tile->corner.x + TILE - 1) * METRE),
                 CLAMP(point.y, tile->corner.y * METRE, (tile->corner.y + TILE - 1) * METRE)};
    if (vec2_distance_squared(point, edge) >= nearest->distance_squared) {
        return false;
    }
    for (uint32_t piece = 0; piece < tile->piece_sizes.count; piece++) {
        if (piece_will_do(regions, tile, piece, nearest)) {
            return true;
        }
    }
    return false;
}

static void search_tile(const Regions *regions, const Tile *tile, Nearest *nearest) {
    if (!tile_may_be_nearer(regions, tile, nearest)) {
        return;
    }
    int32_t wanted = fixed_cell(nearest->point.x + METRE / 2) - tile->corner.x;
    for (int32_t y = 0; y < tile_height(regions, tile); y++) {
        const uint16_t *piece = &tile->piece_of_run.items[tile->first_run[y]];
        for (uint64_t rest = tile_row(regions, tile, y); rest; piece++) {
            uint64_t run = bits_first_run(rest);
            rest ^= run;
            int32_t x = CLAMP(wanted, bits_first(run), bits_last(run));
            Spot spot = spot_add(tile->corner, (Spot){x, y});
            int64_t distance =
                vec2_distance_squared(nearest->point, (Vec2){spot.x * METRE, spot.y * METRE});
            if (distance < nearest->distance_squared &&
                piece_will_do(regions, tile, *piece, nearest)) {
                nearest->distance_squared = distance;
                nearest->spot = spot;
            }
        }
    }
}

// Looks at the tiles in ever wider rings, until a ring is too far away to hold anything nearer.
static Nearest find_nearest(const Regions *regions, Vec2 point, uint32_t label) {
    Nearest nearest = {.point = point, .label = label, .distance_squared = INT64_MAX};
    Spot centre = {CLAMP(fixed_cell(point.x) / TILE, 0, regions->columns - 1),
                   CLAMP(fixed_cell(point.y) / TILE, 0, regions->rows - 1)};
    for (int32_t ring = 0; ring < MAX(regions->columns, regions->rows); ring++) {
        for (int32_t row = MAX(centre.y - ring, 0); row <= MIN(centre.y + ring, regions->rows - 1);
             row++) {
            int32_t step = abs(row - centre.y) == ring ? 1 : 2 * ring;
            for (int32_t column = centre.x - ring; column <= centre.x + ring; column += step) {
                if (column >= 0 && column < regions->columns) {
                    search_tile(regions, tile_at(regions, column, row), &nearest);
                }
            }
        }
        if (nearest.distance_squared <= fixed_square(ring * TILE * METRE)) {
            break;
        }
    }
    return nearest;
}

bool regions_nearest(const Regions *regions, Vec2 point, Spot *out) {
    Nearest nearest = find_nearest(regions, point, NO_REGION);
    *out = nearest.spot;
    return nearest.distance_squared < INT64_MAX;
}

Spot regions_nearest_joined(Regions *regions, Spot from, Vec2 point) {
    return find_nearest(regions, point, regions_label(regions, from)).spot;
}
