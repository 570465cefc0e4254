// Samples stand at the middles of cells. Marching squares cuts the lattice between open ground and
// stone, at the place where a blurred mask of the stone crosses a half. That turns a staircase of
// cells into a smooth foot, yet leaves the middle of every cell on its own side of it. Then
// meshoptimizer merges what is flat, which also gives the rock its irregular facets.
#include "client/render/land_mesh.h"

#include <cglm/util.h>
#include <meshoptimizer.h>

#include "client/render/noise.h"
#include "shared/base/memory.h"

#define TOLERANCE 0.13F // in strides
#define BOARD_TOP (-2.5F)
#define TABLE_REACH 8000.0F

typedef struct Vertex {
    vec3s point;
    uint32_t surface;
    // If not 0 it differs for each triangle, which keeps the simplifier from moving the vertex.
    uint32_t pin;
} Vertex;

typedef ARRAY(Vertex) VertexArray;

typedef struct Sample {
    Vertex vertex;
    int32_t x, y; // its cell
} Sample;

// The lattice has a further sample on each edge of the map.
static int32_t square_count(int32_t metres, int32_t stride) {
    return (metres + stride - 1) / stride + 1;
}

int32_t land_chunk_count(int32_t metres, int32_t stride) {
    return (square_count(metres, stride) + LAND_CHUNK - 1) / LAND_CHUNK;
}

static bool is_stone(const Map *map, int32_t x, int32_t y) {
    Cell cell = map_cell(map, CLAMP(x, 0, map->width - 1), CLAMP(y, 0, map->height - 1));
    return cell_is_among(cell, STONE_KINDS);
}

// The mask of the stone, blurred.
static float stoniness(const Map *map, int32_t x, int32_t y) {
    static const int32_t weights[] = {1, 4, 6, 4, 1};
    int32_t sum = 0;
    for (int32_t j = 0; j < 5; j++) {
        for (int32_t i = 0; i < 5; i++) {
            sum += is_stone(map, x + i - 2, y + j - 2) ? weights[i] * weights[j] : 0;
        }
    }
    return (float)sum / 256;
}

static float lattice_place(int32_t index, int32_t stride, int32_t metres, int32_t *cell) {
    *cell = CLAMP((index - 1) * stride + stride / 2, 0, metres - 1);
    if (index == 0) {
        *cell = 0;
        return 0;
    }
    if (index == square_count(metres, stride)) {
        *cell = metres - 1;
        return (float)metres;
    }
    return (float)*cell + 0.5F;
}

// Draws a stone's sample toward the middle of the stone round it, which straightens a thin ridge,
// and jogs it off the lattice.
static void settle_stone(const Map *map, Sample *sample) {
    float count = 0, east = 0, south = 0;
    for (int32_t i = 0; i < 9; i++) {
        int32_t dx = i % 3 - 1, dy = i / 3 - 1;
        if (is_stone(map, sample->x + dx, sample->y + dy)) {
            count++;
            east += (float)dx;
            south += (float)dy;
        }
    }
    float jog = count == 9 ? 0.5F : 0.2F;
    sample->vertex.point.x +=
        0.8F * east / count + jog * (noise_white(sample->x, sample->y, 10) - 0.5F);
    sample->vertex.point.y +=
        0.8F * south / count + jog * (noise_white(sample->x, sample->y, 11) - 0.5F);
}

// A lone stone, the end of a thin wall or a sharp corner, which the simplifier would wear away.
static bool is_tip(const Map *map, int32_t x, int32_t y) {
    bool west = is_stone(map, x - 1, y), east = is_stone(map, x + 1, y);
    bool north = is_stone(map, x, y - 1), south = is_stone(map, x, y + 1);
    if ((west && east) || (north && south)) {
        return false;
    }
    int32_t dx = east - west, dy = south - north;
    bool staircase = is_stone(map, x + dx, y - dy) && is_stone(map, x - dx, y + dy);
    return dx == 0 || dy == 0 || !staircase;
}

static Sample take_sample(const Relief *relief, int32_t column, int32_t row, int32_t stride) {
    const Map *map = relief_map(relief);
    Sample sample;
    float x = lattice_place(column, stride, map->width, &sample.x);
    float y = lattice_place(row, stride, map->height, &sample.y);
    sample.vertex =
        (Vertex){.point = {{x, y, field_at(relief_heights(relief), sample.x, sample.y)}},
                 .surface = is_stone(map, sample.x, sample.y) ? SURFACE_STONE : SURFACE_GROUND};
    bool inner = x > 1 && y > 1 && x < (float)map->width - 1 && y < (float)map->height - 1;
    if (sample.vertex.surface == SURFACE_STONE) {
        sample.vertex.pin = is_tip(map, sample.x, sample.y);
        if (inner && !sample.vertex.pin) {
            settle_stone(map, &sample);
        }
    }
    return sample;
}

// The foot of the stone between two samples, which are in one row or column.
static vec3s find_foot(const Relief *relief, const Sample *a, const Sample *b) {
    const Map *map = relief_map(relief);
    const Sample *open = a->vertex.surface == SURFACE_GROUND ? a : b, *stone = open == a ? b : a;
    int32_t dx = COMPARE(stone->x, open->x), dy = COMPARE(stone->y, open->y);
    int32_t x = open->x, y = open->y;
    while (!is_stone(map, x + dx, y + dy)) {
        x += dx;
        y += dy;
    }
    float outside = stoniness(map, x, y), inside = stoniness(map, x + dx, y + dy);
    float part = outside < 0.5F && inside > 0.5F ? (0.5F - outside) / (inside - outside) : 0.5F;
    // It spreads a little, into the strip that no unit's middle can reach.
    part += 0.3F * noise_white(2 * x + dx, 2 * y + dy, 9) - 0.3F;
    part = CLAMP(part, 0.08F, 0.6F);
    return (vec3s){{dx ? (float)x + 0.5F + (float)dx * part : open->vertex.point.x,
                    dy ? (float)y + 0.5F + (float)dy * part : open->vertex.point.y,
                    field_at(relief_heights(relief), x, y)}};
}

static void add_fan(VertexArray *soup, const Vertex *vertices, int count) {
    for (int i = 2; i < count; i++) {
        Vertex corners[] = {vertices[0], vertices[i - 1], vertices[i]};
        for (int j = 0; j < 3; j++) {
            corners[j].pin *= soup->count + 1;
            array_push(soup, corners[j]);
        }
    }
}

// A square's corners in turn, and the foot on the side that follows each, where there is one.
typedef struct Square {
    const Sample *corners[4];
    vec3s feet[4];
} Square;

static Surface surface_at(const Square *square, int corner) {
    return square->corners[corner % 4]->vertex.surface;
}

static Vertex foot_at(const Square *square, int side, Surface surface) {
    return (Vertex){.point = square->feet[side % 4], .surface = surface};
}

static void add_part(VertexArray *soup, const Square *square, int first) {
    Surface surface = surface_at(square, first);
    Vertex vertices[6];
    int count = 0;
    for (int i = first; i < first + 4; i++) {
        if (surface_at(square, i) == surface) {
            vertices[count++] = square->corners[i % 4]->vertex;
        }
        if (surface_at(square, i) != surface_at(square, i + 1)) {
            vertices[count++] = foot_at(square, i, surface);
        }
    }
    add_fan(soup, vertices, count);
}

static void add_square(VertexArray *soup, const Relief *relief, Square *square) {
    int feet = 0;
    for (int i = 0; i < 4; i++) {
        if (surface_at(square, i) != surface_at(square, i + 1)) {
            square->feet[i] = find_foot(relief, square->corners[i], square->corners[(i + 1) % 4]);
            feet++;
        }
    }
    bool added[SURFACE_COUNT] = {false};
    for (int i = 0; i < 4; i++) {
        Surface surface = surface_at(square, i);
        // Nothing passes between stones that touch at a corner, so there the ground is in two bits.
        if (feet == 4 && surface == SURFACE_GROUND) {
            Vertex bit[] = {square->corners[i]->vertex, foot_at(square, i, surface),
                            foot_at(square, i + 3, surface)};
            add_fan(soup, bit, 3);
        } else if (!added[surface]) {
            add_part(soup, square, i);
            added[surface] = true;
        }
    }
}

// Three vertices for each triangle.
static VertexArray march(const Relief *relief, Chunk chunk) {
    const Map *map = relief_map(relief);
    int32_t left = chunk.x * LAND_CHUNK, top = chunk.y * LAND_CHUNK;
    int32_t columns = MIN(LAND_CHUNK, square_count(map->width, chunk.stride) - left);
    int32_t rows = MIN(LAND_CHUNK, square_count(map->height, chunk.stride) - top);
    VertexArray soup = {0};
    Sample samples[2][LAND_CHUNK + 1];
    for (int32_t row = 0; row <= rows; row++) {
        Sample *below = samples[row % 2], *above = samples[1 - row % 2];
        for (int32_t i = 0; i <= columns; i++) {
            below[i] = take_sample(relief, left + i, top + row, chunk.stride);
            if (row > 0 && i > 0) {
                Square square = {.corners = {&above[i - 1], &below[i - 1], &below[i], &above[i]}};
                add_square(&soup, relief, &square);
            }
        }
    }
    return soup;
}

static bool is_on_rim(const Map *map, vec3s a, vec3s b) {
    return (a.x == b.x && (a.x == 0 || a.x == (float)map->width)) ||
           (a.y == b.y && (a.y == 0 || a.y == (float)map->height));
}

// Hangs the side of the map from an edge on its rim.
static void add_side(LandMesh *mesh, uint32_t from, uint32_t to) {
    uint32_t base = mesh->points.count;
    vec3s a = mesh->points.items[from], b = mesh->points.items[to];
    a.z = b.z = BOARD_TOP;
    array_push(&mesh->points, a);
    array_push(&mesh->points, b);
    uint32_t corners[] = {to, from, base, to, base, base + 1};
    array_append(&mesh->triangles[SURFACE_SIDE], corners, COUNT_OF(corners));
}

static bool is_near_water(const Map *map, vec3s a, vec3s b, vec3s c) {
    int32_t left = (int32_t)MIN(a.x, MIN(b.x, c.x)) - 2,
            right = (int32_t)MAX(a.x, MAX(b.x, c.x)) + 2;
    int32_t top = (int32_t)MIN(a.y, MIN(b.y, c.y)) - 2,
            bottom = (int32_t)MAX(a.y, MAX(b.y, c.y)) + 2;
    for (int32_t y = top; y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            if (map_cell(map, x, y).kind == CELL_WATER) {
                return true;
            }
        }
    }
    return false;
}

static void append(LandMesh *mesh, const Map *map, const Vertex *vertices, size_t vertex_count,
                   const uint32_t *indices, size_t index_count) {
    uint32_t base = mesh->points.count;
    for (size_t i = 0; i < vertex_count; i++) {
        array_push(&mesh->points, vertices[i].point);
    }
    for (const uint32_t *corners = indices; corners < indices + index_count; corners += 3) {
        Surface surface = vertices[corners[0]].surface;
        if (surface == SURFACE_GROUND &&
            is_near_water(map, vertices[corners[0]].point, vertices[corners[1]].point,
                          vertices[corners[2]].point)) {
            surface = SURFACE_SHORE;
        }
        for (int i = 0; i < 3; i++) {
            uint32_t from = corners[i], to = corners[(i + 1) % 3];
            array_push(&mesh->triangles[surface], base + from);
            if (is_on_rim(map, vertices[from].point, vertices[to].point)) {
                add_side(mesh, base + from, base + to);
            }
        }
    }
}

void land_mesh_add(LandMesh *mesh, const Relief *relief, Chunk chunk) {
    VertexArray soup = march(relief, chunk);
    size_t count = soup.count;
    uint32_t *indices = memory_alloc(count, sizeof *indices);
    size_t unique =
        meshopt_generateVertexRemap(indices, NULL, count, soup.items, count, sizeof(Vertex));
    Vertex *vertices = memory_alloc(unique, sizeof *vertices);
    meshopt_remapVertexBuffer(vertices, soup.items, count, sizeof(Vertex), indices);

    const float *points = vertices->point.raw;
    float error =
        TOLERANCE * (float)chunk.stride / meshopt_simplifyScale(points, unique, sizeof(Vertex));
    count = meshopt_simplify(indices, indices, count, points, unique, sizeof(Vertex), 0, error,
                             meshopt_SimplifyLockBorder, NULL);
    unique =
        meshopt_optimizeVertexFetch(vertices, indices, count, vertices, unique, sizeof(Vertex));

    append(mesh, relief_map(relief), vertices, unique, indices, count);
    free(vertices);
    free(indices);
    array_free(&soup);
}

void land_mesh_add_board(LandMesh *mesh, const Map *map) {
    // Its moulding, as distances out from the map and heights above its top; then the table.
    static const float profile[][2] = {{0, 0},        {1.2F, 0},  {2, 0.9F},        {4.6F, 0.9F},
                                       {5.6F, -0.2F}, {5.6F, -4}, {TABLE_REACH, -4}};
    uint32_t base = mesh->points.count;
    for (uint32_t step = 0; step < COUNT_OF(profile); step++) {
        float out = profile[step][0];
        for (uint32_t corner = 0; corner < 4; corner++) {
            array_push(&mesh->points,
                       (vec3s){{corner == 1 || corner == 2 ? (float)map->width + out : -out,
                                corner >= 2 ? (float)map->height + out : -out,
                                BOARD_TOP + profile[step][1]}});
            uint32_t here = base + 4 * step + corner, next = base + 4 * step + (corner + 1) % 4;
            uint32_t corners[] = {here, here - 4, next - 4, here, next - 4, next};
            array_append(&mesh->triangles[SURFACE_BOARD], corners,
                         step > 0 ? COUNT_OF(corners) : 0);
        }
    }
}

void land_mesh_free(LandMesh *mesh) {
    array_free(&mesh->points);
    for (int i = 0; i < SURFACE_COUNT; i++) {
        array_free(&mesh->triangles[i]);
    }
}
