#include "client/render/model.h"

#include <string.h>

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <cglm/struct.h>

#include "client/render/model_builder.h"
#include "client/render/model_file.h"
#include "client/render/model_outline.h"
#include "shared/base/text.h"

enum {
    MAX_REACH = 1000, // from the origin, in metres
};

typedef struct Importer {
    const struct aiScene *scene;
    ModelBuilder builder;
    uint32_t triangles;
    bool has_muzzle;
    bool far; // within the node of that name
    Error *error;
} Importer;

// Blender numbers names that repeat, as in "barrel.001".
static bool is_called(const struct aiString *name, const char *start) {
    return strncmp(name->data, start, strlen(start)) == 0;
}

static uint8_t from_linear(float light) {
    return (uint8_t)lroundf(255 * powf(glm_clamp_zo(light), 1 / 2.2F));
}

static void paint(ModelVertex *vertex, const struct aiMaterial *material,
                  const struct aiColor4D *tint) {
    struct aiColor4D base = {1, 1, 1, 1}, emitted = {0};
    struct aiString name = {0};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &base);
    aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &emitted);
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    float roughness = 1;
    aiGetMaterialFloatArray(material, AI_MATKEY_ROUGHNESS_FACTOR, &roughness, NULL);
    vertex->role.gloss = (uint8_t)(255 * glm_clamp_zo(1 - roughness));
    if (tint) {
        base = (struct aiColor4D){base.r * tint->r, base.g * tint->g, base.b * tint->b, 1};
    }
    vertex->colour = (Colour){from_linear(base.r), from_linear(base.g), from_linear(base.b),
                              is_called(&name, "team") ? 255 : 0};
    vertex->role.glow =
        (uint8_t)(255 * glm_clamp_zo(fmaxf(emitted.r, fmaxf(emitted.g, emitted.b))));
}

static vec3s transform(mat4s matrix, struct aiVector3D vector, float w) {
    return glms_mat4_mulv3(matrix, (vec3s){{vector.x, vector.y, vector.z}}, w);
}

static ModelVertex read_vertex(const Importer *importer, const struct aiMesh *mesh, uint32_t index,
                               mat4s matrix, Role role) {
    ModelVertex vertex = {.point = transform(matrix, mesh->mVertices[index], 1), .role = role};
    if (mesh->mNormals) {
        mat4s for_normals = glms_mat4_transpose(glms_mat4_inv(matrix));
        vec3s normal = glms_vec3_normalize(transform(for_normals, mesh->mNormals[index], 0));
        for (int axis = 0; axis < 3; axis++) {
            vertex.normal[axis] = (int8_t)lroundf(127 * normal.raw[axis]);
        }
    }
    paint(&vertex, importer->scene->mMaterials[mesh->mMaterialIndex],
          mesh->mColors[0] ? &mesh->mColors[0][index] : NULL);
    return vertex;
}

static bool add_mesh(Importer *importer, const struct aiMesh *mesh, mat4s matrix, Role role) {
    importer->triangles += mesh->mNumFaces;
    if (importer->triangles > MODEL_MAX_TRIANGLES) {
        return error_set(importer->error, "it has more than %d triangles", MODEL_MAX_TRIANGLES);
    }
    // The change of axes is itself a mirror.
    bool mirrored = glms_mat4_det(matrix) > 0;
    ModelVertexArray vertices = {0};
    bool near = true;
    for (uint32_t i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        for (int corner = 0; corner < 3 && face->mNumIndices == 3; corner++) {
            uint32_t index = face->mIndices[mirrored ? 2 - corner : corner];
            array_push(&vertices, read_vertex(importer, mesh, index, matrix, role));
            near = near && glms_vec3_norm(array_last(&vertices).point) <= MAX_REACH;
        }
    }
    if (near) {
        (importer->far ? model_builder_add_far : model_builder_add)(&importer->builder,
                                                                    vertices.items, vertices.count);
    }
    array_free(&vertices);
    return near ||
           error_set(importer->error, "it reaches more than %d m from its origin", MAX_REACH);
}

static Role note_part(Importer *importer, const struct aiString *name, vec3s origin, Role role) {
    Model *model = &importer->builder.model;
    static const struct {
        const char *name;
        Joint joint;
    } joints[] = {{"turret", JOINT_TURRET},
                  {"spinner", JOINT_SPINNER},
                  {"wheel", JOINT_WHEEL},
                  {"piston", JOINT_PISTON}};
    for (size_t i = 0; i < COUNT_OF(joints) && role.joint == JOINT_NONE; i++) {
        if (is_called(name, joints[i].name)) {
            role.joint = (uint8_t)joints[i].joint;
            role.pivot = origin;
            model->turret = role.joint == JOINT_TURRET ? origin : model->turret;
        }
    }
    if (is_called(name, "vent") && model->vent_count < MODEL_MAX_VENTS) {
        model->vents[model->vent_count++] = origin;
    } else if (is_called(name, "barrel")) {
        role.barrel = 255;
    } else if (is_called(name, "muzzle")) {
        importer->has_muzzle = true;
        model->muzzle = origin;
    }
    return role;
}

static bool add_node(Importer *importer, const struct aiNode *node, mat4s parent, Role role) {
    mat4s rows;
    memcpy(rows.raw, &node->mTransformation, sizeof rows.raw);
    mat4s matrix = glms_mat4_mul(parent, glms_mat4_transpose(rows));
    role = note_part(importer, &node->mName, glms_vec3(matrix.col[3]), role);
    bool ok = true, was_far = importer->far;
    importer->far |= is_called(&node->mName, "far_off");
    for (uint32_t i = 0; ok && i < node->mNumMeshes; i++) {
        ok = add_mesh(importer, importer->scene->mMeshes[node->mMeshes[i]], matrix, role);
    }
    for (uint32_t i = 0; ok && i < node->mNumChildren; i++) {
        ok = add_node(importer, node->mChildren[i], matrix, role);
    }
    importer->far = was_far;
    return ok;
}

static bool import(Model *model, const ByteArray *bytes, bool binary, Error *error) {
    if (!model_outline_check(bytes, binary, error)) {
        return false;
    }
    const char *name = binary ? "model.glb" : "model.gltf";
    Importer importer = {.error = error};
    importer.scene =
        model_file_import(name, bytes, aiProcess_Triangulate | aiProcess_ValidateDataStructure);
    if (!importer.scene) {
        return error_set(error, "it is not glTF 2.0 that holds its own data: %s",
                         aiGetErrorString());
    }
    // In glTF, x is left, y is up and z is forward.
    mat4s axes = {{{0, -1, 0, 0}, {0, 0, 1, 0}, {1, 0, 0, 0}, {0, 0, 0, 1}}};
    bool ok = add_node(&importer, importer.scene->mRootNode, axes, (Role){0});
    aiReleaseImport(importer.scene);
    *model = model_builder_finish(&importer.builder);
    if (!importer.has_muzzle) {
        model->muzzle = (vec3s){{0, 0, model->height}};
    }
    if (!ok || model->details[0].count == 0) {
        model_free(model);
        return ok && error_set(error, "it has no triangle");
    }
    return true;
}

bool model_load(Model *model, const Content *content, const char *name, Error *error) {
    bool binary = text_ends_with_folded(name, ".glb");
    if (!binary && !text_ends_with_folded(name, ".gltf")) {
        return error_set(error, "%s: a model must be a .glb or .gltf file", name);
    }
    ByteArray bytes = {0};
    bool ok = content_read(content, name, MODEL_MAX_BYTES, &bytes, error) &&
              (import(model, &bytes, binary, error) || error_wrap(error, "%s", name));
    array_free(&bytes);
    return ok;
}

static void add_block(ModelBuilder *builder, vec3s low, vec3s high, Colour colour, Role role) {
    // Corners are numbered by a bit for each axis. It has no underside.
    static const uint8_t corners[] = {4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 1, 5, 7,
                                      1, 7, 3, 3, 7, 6, 3, 6, 2, 2, 6, 4, 2, 4, 0};
    ModelVertex vertices[COUNT_OF(corners)];
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        vec3s point = {{corners[i] & 1 ? high.x : low.x, corners[i] & 2 ? high.y : low.y,
                        corners[i] & 4 ? high.z : low.z}};
        vertices[i] = (ModelVertex){.point = point, .colour = colour, .role = role};
    }
    model_builder_add(builder, vertices, COUNT_OF(vertices));
}

Model model_placeholder(void) {
    ModelBuilder builder = {.model.muzzle = {{1, 0, 0.9F}}};
    add_block(&builder, (vec3s){{-0.85F, -0.85F, 0}}, (vec3s){{0.85F, 0.85F, 0.7F}},
              (Colour){255, 255, 255, 255}, (Role){0});
    add_block(&builder, (vec3s){{-0.3F, -0.25F, 0.7F}}, (vec3s){{1, 0.25F, 1.1F}},
              (Colour){255, 0, 255, 0}, (Role){.joint = JOINT_TURRET});
    return model_builder_finish(&builder);
}

void model_free(Model *model) {
    array_free(&model->vertices);
    array_free(&model->indices);
}
