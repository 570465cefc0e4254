// A frame draws all its chunks at one stride, so that they meet with no crack; the camera looks
// down steeply enough for that to waste little. Chunks are meshed once, when first needed.
#include "client/render/land.h"

#include "client/render/cover.h"
#include "shared/base/memory.h"

enum {
    STRIDES = 4,        // 1, 2, 4 and 8 metres
    CHUNKS_AHEAD = 120, // meshed at the start, to spare the first zoom and pan a stutter
    SHADOW_MARGIN = 10, // metres outside the view from which a shadow may fall into it
};

typedef struct Ranges {
    bool meshed;
    uint32_t first[SURFACE_COUNT], count[SURFACE_COUNT];
} Ranges;

typedef struct Layer {
    int32_t stride, columns, rows;
    Ranges *chunks;
} Layer;

// The triangles of one surface, and those of them that are in view.
typedef struct Part {
    GLuint indices;
    ARRAY(GLsizei) counts;
    ARRAY(const void *) offsets;
    uint32_t triangles;
} Part;

struct Land {
    const Relief *relief;
    Layer layers[STRIDES];
    LandMesh mesh;
    Ranges board;
    uint32_t uploaded; // points
    Part parts[SURFACE_COUNT];
    GLuint vertex_array, points, cover;
};

static const Ranges *mesh_chunk(Land *land, Layer *layer, int32_t x, int32_t y) {
    Ranges *ranges = &layer->chunks[y * layer->columns + x];
    if (!ranges->meshed) {
        for (int i = 0; i < SURFACE_COUNT; i++) {
            ranges->first[i] = land->mesh.triangles[i].count;
        }
        land_mesh_add(&land->mesh, land->relief, (Chunk){x, y, layer->stride});
        for (int i = 0; i < SURFACE_COUNT; i++) {
            ranges->count[i] = land->mesh.triangles[i].count - ranges->first[i];
        }
        ranges->meshed = true;
    }
    return ranges;
}

static void mesh_ahead(Land *land) {
    int32_t left = CHUNKS_AHEAD;
    for (int i = STRIDES - 1; i >= 0; i--) {
        Layer *layer = &land->layers[i];
        left -= layer->columns * layer->rows;
        for (int32_t at = 0; left >= 0 && at < layer->columns * layer->rows; at++) {
            mesh_chunk(land, layer, at % layer->columns, at / layer->columns);
        }
    }
}

Land *land_create(const Relief *relief, vec3s sun) {
    const Map *map = relief_map(relief);
    Land *land = NEW(Land);
    land->relief = relief;
    for (int i = 0; i < STRIDES; i++) {
        Layer *layer = &land->layers[i];
        *layer = (Layer){1 << i, land_chunk_count(map->width, 1 << i),
                         land_chunk_count(map->height, 1 << i), NULL};
        layer->chunks = memory_alloc((size_t)layer->columns * layer->rows, sizeof(Ranges));
    }
    land_mesh_add_board(&land->mesh, map);
    land->board.count[SURFACE_BOARD] = land->mesh.triangles[SURFACE_BOARD].count;
    mesh_ahead(land);

    Picture cover = cover_create(relief, sun);
    land->cover = gl_texture_create(GL_TEXTURE_2D, GL_LINEAR, GL_CLAMP_TO_EDGE);
    gl_texture_fill(&cover);
    picture_free(&cover);

    glGenVertexArrays(1, &land->vertex_array);
    glBindVertexArray(land->vertex_array);
    glGenBuffers(1, &land->points);
    glBindBuffer(GL_ARRAY_BUFFER, land->points);
    gl_set_layout(&(Layout){.stride = sizeof(vec3s), .count = 1, .attributes = {{3, GL_FLOAT, 0}}},
                  0);
    for (int i = 0; i < SURFACE_COUNT; i++) {
        glGenBuffers(1, &land->parts[i].indices);
    }
    glBindVertexArray(0);
    return land;
}

void land_destroy(Land *land) {
    for (int i = 0; i < STRIDES; i++) {
        free(land->layers[i].chunks);
    }
    for (int i = 0; i < SURFACE_COUNT; i++) {
        glDeleteBuffers(1, &land->parts[i].indices);
        array_free(&land->parts[i].counts);
        array_free(&land->parts[i].offsets);
    }
    land_mesh_free(&land->mesh);
    glDeleteVertexArrays(1, &land->vertex_array);
    glDeleteBuffers(1, &land->points);
    glDeleteTextures(1, &land->cover);
    free(land);
}

static void upload(Land *land) {
    const LandMesh *mesh = &land->mesh;
    glBindBuffer(GL_ARRAY_BUFFER, land->points);
    glBufferData(GL_ARRAY_BUFFER, mesh->points.count * sizeof(vec3s), mesh->points.items,
                 GL_STATIC_DRAW);
    glBindVertexArray(land->vertex_array);
    for (int i = 0; i < SURFACE_COUNT; i++) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, land->parts[i].indices);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->triangles[i].count * sizeof(uint32_t),
                     mesh->triangles[i].items, GL_STATIC_DRAW);
    }
    land->uploaded = mesh->points.count;
}

static void choose(Land *land, const Ranges *ranges) {
    for (int i = 0; i < SURFACE_COUNT; i++) {
        Part *part = &land->parts[i];
        if (ranges->count[i] > 0) {
            array_push(&part->counts, (GLsizei)ranges->count[i]);
            array_push(&part->offsets, gl_offset(ranges->first[i] * sizeof(uint32_t)));
            part->triangles += ranges->count[i] / 3;
        }
    }
}

static bool is_in_view(const Camera *camera, const Layer *layer, int32_t x, int32_t y) {
    float side = (float)(LAND_CHUNK * layer->stride);
    vec3s centre = {{((float)x + 0.5F) * side, ((float)y + 0.5F) * side, camera->focus.z}};
    return camera_sees(camera, centre, 0.72F * side + SHADOW_MARGIN);
}

static int32_t count_in_view(const Camera *camera, const Layer *layer) {
    int32_t count = 0;
    for (int32_t at = 0; at < layer->columns * layer->rows; at++) {
        count += is_in_view(camera, layer, at % layer->columns, at / layer->columns);
    }
    return count;
}

void land_prepare(Land *land, const Camera *camera, int32_t most_chunks, bool rough) {
    Layer *layer = land->layers + rough;
    while (layer < land->layers + STRIDES - 1 && count_in_view(camera, layer) > most_chunks) {
        layer++;
    }
    for (int i = 0; i < SURFACE_COUNT; i++) {
        land->parts[i].counts.count = land->parts[i].offsets.count = land->parts[i].triangles = 0;
    }
    choose(land, &land->board);
    for (int32_t y = 0; y < layer->rows; y++) {
        for (int32_t x = 0; x < layer->columns; x++) {
            if (is_in_view(camera, layer, x, y)) {
                choose(land, mesh_chunk(land, layer, x, y));
            }
        }
    }
    if (land->uploaded != land->mesh.points.count) {
        upload(land);
    }
}

void land_draw(const Land *land, const GLuint programs[SURFACE_COUNT], uint32_t surfaces,
               StageStats *stats) {
    programs_bind_texture(UNIT_COVER, GL_TEXTURE_2D, land->cover);
    glBindVertexArray(land->vertex_array);
    for (int i = 0; i < SURFACE_COUNT; i++) {
        const Part *part = &land->parts[i];
        if (part->triangles > 0 && surfaces >> i & 1) {
            glUseProgram(programs[i]);
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, part->indices);
            glMultiDrawElements(GL_TRIANGLES, part->counts.items, GL_UNSIGNED_INT,
                                part->offsets.items, (GLsizei)part->counts.count);
            stats_count(stats, part->triangles);
        }
    }
}
