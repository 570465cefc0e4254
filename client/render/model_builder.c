#include "client/render/model_builder.h"

#include <string.h>

#include <cglm/struct/vec3.h>
#include <meshoptimizer.h>

#include "shared/base/memory.h"

static const float errors[MODEL_DETAILS] = {0, 0.04F, 0.09F, 0.17F, 0.3F};

// A gun is thin, but it is what tells one unit from another, so it is simplified less.
#define BARREL_CARE 0.4F

enum {
    FAR_LEVEL = 3
};

static void add_triangle(ModelVertexArray *out, const ModelVertex corners[3], bool flatten) {
    // The model's space is left-handed, so the front is the side from which the corners run
    // clockwise.
    vec3s normal = glms_vec3_cross(glms_vec3_sub(corners[2].point, corners[0].point),
                                   glms_vec3_sub(corners[1].point, corners[0].point));
    float length = glms_vec3_norm(normal);
    // Neither the camera nor the sun is ever below, but a wheel turns over.
    if (length == 0 || (normal.z < -0.9F * length && corners->role.joint != JOINT_WHEEL)) {
        return;
    }
    for (int i = 0; i < 3; i++) {
        ModelVertex vertex = corners[i];
        if (flatten || !(vertex.normal[0] | vertex.normal[1] | vertex.normal[2])) {
            for (int axis = 0; axis < 3; axis++) {
                vertex.normal[axis] = (int8_t)lroundf(127 * normal.raw[axis] / length);
            }
        }
        array_push(out, vertex);
    }
}

void model_builder_add(ModelBuilder *builder, const ModelVertex *vertices, uint32_t count) {
    if (count == 0) {
        return;
    }
    for (uint32_t i = 0; i < count; i += 3) {
        add_triangle(&builder->triangles[0], vertices + i, false);
    }
    // The simplifier does not cross a seam, and with flat faces every edge is one. So it is given
    // the bare shape, and the normals are worked out afresh.
    uint32_t *remap = memory_alloc(count, sizeof *remap), *kept = memory_alloc(count, sizeof *kept);
    struct meshopt_Stream points = {vertices, sizeof(vec3s), sizeof *vertices};
    size_t unique = meshopt_generateVertexRemapMulti(remap, NULL, count, count, &points, 1);
    ModelVertex *welded = memory_alloc(unique, sizeof *welded);
    meshopt_remapVertexBuffer(welded, vertices, count, sizeof *vertices, remap);
    float scale = meshopt_simplifyScale(welded->point.raw, unique, sizeof *welded);
    for (int level = 1; level < MODEL_DETAILS && scale > 0; level++) {
        float error = errors[level] * (vertices->role.barrel ? BARREL_CARE : 1) / scale;
        size_t left = meshopt_simplify(kept, remap, count, welded->point.raw, unique,
                                       sizeof *welded, 0, error, 0, NULL);
        for (size_t i = 0; i < left; i += 3) {
            ModelVertex corners[] = {welded[kept[i]], welded[kept[i + 1]], welded[kept[i + 2]]};
            add_triangle(&builder->triangles[level], corners, true);
        }
    }
    free(welded);
    free(kept);
    free(remap);
}

void model_builder_add_far(ModelBuilder *builder, const ModelVertex *vertices, uint32_t count) {
    for (uint32_t i = 0; i < count; i += 3) {
        add_triangle(&builder->far, vertices + i, false);
    }
}

static void add_detail(Model *model, int level, const ModelVertexArray *triangles) {
    uint32_t count = triangles->count, base = model->vertices.count;
    if (count == 0) {
        model->details[level] = (Detail){.error = INFINITY};
        return;
    }
    model->details[level] = (Detail){model->indices.count, count, errors[level]};
    uint32_t *remap = memory_alloc(count, sizeof *remap);
    size_t unique = meshopt_generateVertexRemap(remap, NULL, count, triangles->items, count,
                                                sizeof(ModelVertex));
    array_cover(&model->vertices, base + (uint32_t)unique - 1);
    meshopt_remapVertexBuffer(model->vertices.items + base, triangles->items, count,
                              sizeof(ModelVertex), remap);
    for (uint32_t i = 0; i < count; i++) {
        array_push(&model->indices, base + remap[i]);
    }
    free(remap);
}

Model model_builder_finish(ModelBuilder *builder) {
    Model model = builder->model;
    for (int level = 0; level < MODEL_DETAILS; level++) {
        bool replaced = level >= FAR_LEVEL && builder->far.count > 0;
        add_detail(&model, level, replaced ? &builder->far : &builder->triangles[level]);
        array_free(&builder->triangles[level]);
    }
    array_free(&builder->far);
    for (uint32_t i = 0; i < model.vertices.count; i++) {
        vec3s point = model.vertices.items[i].point;
        model.height = fmaxf(model.height, point.z);
        model.radius = fmaxf(model.radius, glms_vec3_norm(point));
    }
    return model;
}
