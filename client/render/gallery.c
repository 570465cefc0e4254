#include "client/render/gallery.h"

#include <stddef.h>

#include "shared/base/memory.h"

#define ROUGH_ERROR 0.1F

typedef struct Exhibit {
    Model model;
    uint32_t first_vertex, first_index; // in the buffers
} Exhibit;

struct Gallery {
    ARRAY(Exhibit) exhibits; // by ModelId
    GLuint vertex_array, vertices, indices;
};

static const Layout vertex_layout = {
    .stride = sizeof(ModelVertex),
    .count = 5,
    .attributes = {{3, GL_FLOAT, offsetof(ModelVertex, point)},
                   {3, GL_BYTE, offsetof(ModelVertex, normal)},
                   {4, GL_UNSIGNED_BYTE, offsetof(ModelVertex, colour)},
                   {4, GL_UNSIGNED_BYTE, offsetof(ModelVertex, role)},
                   {3, GL_FLOAT, offsetof(ModelVertex, role.pivot)}},
};

static const Layout instance_layout = {
    .stride = sizeof(Instance),
    .instanced = true,
    .location = 5,
    .count = 6,
    .attributes = {{4, GL_FLOAT, offsetof(Instance, at)},
                   {4, GL_FLOAT, offsetof(Instance, rise)},
                   {4, GL_UNSIGNED_SHORT, offsetof(Instance, heading)},
                   {4, GL_UNSIGNED_BYTE, offsetof(Instance, colour)},
                   {4, GL_UNSIGNED_BYTE, offsetof(Instance, fogged)},
                   {1, GL_FLOAT, offsetof(Instance, lift)}},
};

static void upload(Gallery *gallery) {
    ModelVertexArray vertices = {0};
    IndexArray indices = {0};
    for (uint32_t i = 0; i < gallery->exhibits.count; i++) {
        Exhibit *exhibit = &gallery->exhibits.items[i];
        exhibit->first_vertex = vertices.count;
        exhibit->first_index = indices.count;
        array_append(&vertices, exhibit->model.vertices.items, exhibit->model.vertices.count);
        array_append(&indices, exhibit->model.indices.items, exhibit->model.indices.count);
    }
    glGenVertexArrays(1, &gallery->vertex_array);
    glBindVertexArray(gallery->vertex_array);
    glGenBuffers(1, &gallery->vertices);
    glBindBuffer(GL_ARRAY_BUFFER, gallery->vertices);
    glBufferData(GL_ARRAY_BUFFER, vertices.count * sizeof(ModelVertex), vertices.items,
                 GL_STATIC_DRAW);
    gl_set_layout(&vertex_layout, 0);
    glGenBuffers(1, &gallery->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gallery->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.count * sizeof(uint32_t), indices.items,
                 GL_STATIC_DRAW);
    glBindVertexArray(0);
    array_free(&vertices);
    array_free(&indices);
}

Gallery *gallery_create(const Content *content, const Art *art, const Log *log) {
    Gallery *gallery = NEW(Gallery);
    array_push(&gallery->exhibits, (Exhibit){.model = model_placeholder()});
    for (ModelId id = 1; id < art->models.count; id++) {
        Exhibit exhibit = {0};
        Error error;
        if (!model_load(&exhibit.model, content, art->models.items[id], &error)) {
            log_print(log, LOG_WARNING, "%s; a placeholder is drawn", error.message);
        }
        array_push(&gallery->exhibits, exhibit);
    }
    upload(gallery);
    return gallery;
}

void gallery_destroy(Gallery *gallery) {
    if (!gallery) {
        return;
    }
    for (uint32_t i = 0; i < gallery->exhibits.count; i++) {
        model_free(&gallery->exhibits.items[i].model);
    }
    array_free(&gallery->exhibits);
    glDeleteVertexArrays(1, &gallery->vertex_array);
    glDeleteBuffers(1, &gallery->vertices);
    glDeleteBuffers(1, &gallery->indices);
    free(gallery);
}

ModelId gallery_usable(const Gallery *gallery, ModelId id) {
    return gallery->exhibits.items[id].model.indices.count > 0 ? id : 0;
}

const Model *gallery_model(const Gallery *gallery, ModelId id) {
    return &gallery->exhibits.items[gallery_usable(gallery, id)].model;
}

void crowd_clear(Crowd *crowd) {
    for (uint32_t i = 0; i < crowd->lists.count; i++) {
        crowd->lists.items[i].count = 0;
    }
}

void crowd_add(Crowd *crowd, const Gallery *gallery, ModelId id, const Instance *instance,
               float error) {
    uint32_t list = gallery_usable(gallery, id) * MODEL_DETAILS +
                    model_detail(gallery_model(gallery, id), error);
    array_cover(&crowd->lists, list);
    array_push(&crowd->lists.items[list], *instance);
}

void crowd_upload(Crowd *crowd) {
    size_t total = 0;
    for (uint32_t i = 0; i < crowd->lists.count; i++) {
        total += crowd->lists.items[i].count * sizeof(Instance);
    }
    if (!crowd->buffer) {
        glGenBuffers(1, &crowd->buffer);
    }
    glBindBuffer(GL_ARRAY_BUFFER, crowd->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)total, NULL, GL_STREAM_DRAW);
    size_t offset = 0;
    for (uint32_t i = 0; i < crowd->lists.count; i++) {
        size_t size = crowd->lists.items[i].count * sizeof(Instance);
        if (size > 0) {
            glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)offset, (GLsizeiptr)size,
                            crowd->lists.items[i].items);
            offset += size;
        }
    }
}

static void draw(const Crowd *crowd, const Gallery *gallery, GLuint program, bool rough,
                 StageStats *stats) {
    glUseProgram(program);
    GLint height = glGetUniformLocation(program, "height");
    glBindVertexArray(gallery->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, crowd->buffer);
    size_t first = 0;
    for (uint32_t i = 0; i < crowd->lists.count; i++) {
        uint32_t count = crowd->lists.items[i].count;
        if (count == 0) {
            continue;
        }
        const Exhibit *exhibit = &gallery->exhibits.items[i / MODEL_DETAILS];
        const Model *model = &exhibit->model;
        uint32_t level = i % MODEL_DETAILS;
        Detail detail =
            model->details[rough ? MAX(level, model_detail(model, ROUGH_ERROR)) : level];

        glUniform1f(height, model->height);
        gl_set_layout(&instance_layout, first);
        glDrawElementsInstancedBaseVertex(
            GL_TRIANGLES, (GLsizei)detail.count, GL_UNSIGNED_INT,
            gl_offset((exhibit->first_index + detail.first) * sizeof(uint32_t)), (GLsizei)count,
            (GLint)exhibit->first_vertex);
        stats_count(stats, count * (detail.count / 3));
        first += count;
    }
}

void crowd_draw(const Crowd *crowd, const Gallery *gallery, GLuint program, StageStats *stats) {
    draw(crowd, gallery, program, false, stats);
}

void crowd_draw_rough(const Crowd *crowd, const Gallery *gallery, GLuint program,
                      StageStats *stats) {
    draw(crowd, gallery, program, true, stats);
}

void crowd_free(Crowd *crowd) {
    for (uint32_t i = 0; i < crowd->lists.count; i++) {
        array_free(&crowd->lists.items[i]);
    }
    array_free(&crowd->lists);
    glDeleteBuffers(1, &crowd->buffer);
    crowd->buffer = 0;
}
