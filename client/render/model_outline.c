#include "client/render/model_outline.h"

#include <string.h>

#include <SDL_endian.h>
#include <jansson.h>

#include "client/render/model.h"
#include "shared/base/memory.h"

enum {
    GLB_HEADER = 12,
    CHUNK_HEADER = 8,
    MODE_STRIP = 5,
    MODE_FAN = 6,
    ELEMENT_BYTES = 16, // about, of what an accessor counts
    JOINT_ELEMENTS = 80,
};

// Doubles, which no count can overflow.
typedef struct Outline {
    const json_t *root;
    double triangles, elements;
} Outline;

static const json_t *listed(const Outline *outline, const char *list, const json_t *index) {
    return json_is_integer(index) ? json_array_get(json_object_get(outline->root, list),
                                                   (size_t)json_integer_value(index))
                                  : NULL;
}

static double size_in(const json_t *object, const char *name) {
    return MAX(json_number_value(json_object_get(object, name)), 0);
}

static double count_of(const Outline *outline, const json_t *accessor) {
    return size_in(listed(outline, "accessors", accessor), "count");
}

static double sum_counts(const Outline *outline, json_t *attributes) {
    double sum = 0;
    for (void *at = json_object_iter(attributes); at; at = json_object_iter_next(attributes, at)) {
        sum += count_of(outline, json_object_iter_value(at));
    }
    return sum;
}

// Each morph target is a copy of the vertices, and each joint may be copied for it.
static void add_primitive(Outline *outline, const json_t *primitive, double joints) {
    json_t *attributes = json_object_get(primitive, "attributes");
    const json_t *indices = json_object_get(primitive, "indices");
    double corners = count_of(outline, indices ? indices : json_object_get(attributes, "POSITION"));
    double mode = size_in(primitive, "mode"), vertices = sum_counts(outline, attributes);
    outline->triangles += mode == MODE_STRIP || mode == MODE_FAN ? corners - 2 : corners / 3;
    outline->elements += corners + vertices + (1 + joints) * JOINT_ELEMENTS;
    const json_t *targets = json_object_get(primitive, "targets");
    for (size_t i = 0; i < json_array_size(targets); i++) {
        outline->elements +=
            JOINT_ELEMENTS + vertices + sum_counts(outline, json_array_get(targets, i));
    }
}

static void add_meshes(Outline *outline) {
    const json_t *skins = json_object_get(outline->root, "skins");
    const json_t *meshes = json_object_get(outline->root, "meshes");
    double joints = 0;
    for (size_t i = 0; i < json_array_size(skins); i++) {
        joints += (double)json_array_size(json_object_get(json_array_get(skins, i), "joints"));
    }
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        const json_t *primitives = json_object_get(json_array_get(meshes, i), "primitives");
        for (size_t j = 0; j < json_array_size(primitives); j++) {
            add_primitive(outline, json_array_get(primitives, j), joints);
        }
    }
}

static void add_animation(Outline *outline, const json_t *animation) {
    const json_t *channels = json_object_get(animation, "channels");
    for (size_t i = 0; i < json_array_size(channels); i++) {
        json_int_t index =
            json_integer_value(json_object_get(json_array_get(channels, i), "sampler"));
        const json_t *sampler =
            json_array_get(json_object_get(animation, "samplers"), (size_t)index);
        outline->elements += JOINT_ELEMENTS + count_of(outline, json_object_get(sampler, "input")) +
                             count_of(outline, json_object_get(sampler, "output"));
    }
}

static void add_accessor(Outline *outline, const json_t *accessor) {
    outline->elements +=
        size_in(accessor, "count") + size_in(json_object_get(accessor, "sparse"), "count");
}

static void add_image(Outline *outline, const json_t *image) {
    const json_t *view = listed(outline, "bufferViews", json_object_get(image, "bufferView"));
    outline->elements += size_in(view, "byteLength") / ELEMENT_BYTES;
}

static void add_buffer(Outline *outline, const json_t *buffer) {
    outline->elements += size_in(buffer, "byteLength") / ELEMENT_BYTES;
}

static void add_each(Outline *outline, const char *name, void (*add)(Outline *, const json_t *)) {
    const json_t *list = json_object_get(outline->root, name);
    for (size_t i = 0; i < json_array_size(list); i++) {
        add(outline, json_array_get(list, i));
    }
}

static bool check_sizes(const json_t *root, Error *error) {
    Outline outline = {.root = root};
    add_meshes(&outline);
    add_each(&outline, "animations", add_animation);
    add_each(&outline, "accessors", add_accessor);
    add_each(&outline, "images", add_image);
    add_each(&outline, "buffers", add_buffer);
    if (outline.triangles > MODEL_MAX_TRIANGLES) {
        return error_set(error, "it has more than %d triangles", MODEL_MAX_TRIANGLES);
    }
    return outline.elements <= MODEL_MAX_ELEMENTS ||
           error_set(error, "it has more than %d corners, keys and the like", MODEL_MAX_ELEMENTS);
}

// Notes `parent`, counted from 1, for each node in the list. False if one has another already.
static bool adopt(size_t *parents, size_t count, const json_t *children, size_t parent) {
    for (size_t i = 0; i < json_array_size(children); i++) {
        size_t child = (size_t)json_integer_value(json_array_get(children, i));
        if (child < count && parents[child]) {
            return false;
        }
        if (child < count) {
            parents[child] = parent;
        }
    }
    return true;
}

// A node is imported once for each way that leads to it.
static bool check_nodes(const Outline *outline, Error *error) {
    const json_t *nodes = json_object_get(outline->root, "nodes");
    size_t count = json_array_size(nodes), *parents = memory_alloc(count + 1, sizeof *parents);
    bool tree = true;
    for (size_t i = 0; tree && i < count; i++) {
        tree = adopt(parents, count, json_object_get(json_array_get(nodes, i), "children"), i + 1);
    }
    int deepest = 0;
    for (size_t i = 0; i < count; i++) {
        int depth = 0;
        for (size_t at = parents[i]; at && depth <= MODEL_MAX_NESTING; at = parents[at - 1]) {
            depth++;
        }
        deepest = MAX(deepest, depth);
    }
    const json_t *scene = listed(outline, "scenes", json_object_get(outline->root, "scene"));
    scene = scene ? scene : json_array_get(json_object_get(outline->root, "scenes"), 0);
    tree = tree && adopt(parents, count, json_object_get(scene, "nodes"), SIZE_MAX);
    free(parents);
    if (deepest > MODEL_MAX_NESTING) {
        return error_set(error, "its nodes nest more than %d deep", MODEL_MAX_NESTING);
    }
    return tree || error_set(error, "one of its nodes is in two places");
}

static bool check_lists(json_t *root, Error *error) {
    for (void *at = json_object_iter(root); at; at = json_object_iter_next(root, at)) {
        if (json_array_size(json_object_iter_value(at)) > MODEL_MAX_LISTED) {
            return error_set(error, "it has more than %d %.40s", MODEL_MAX_LISTED,
                             json_object_iter_key(at));
        }
    }
    const json_t *used = json_object_get(root, "extensionsUsed");
    for (size_t i = 0; i < json_array_size(used); i++) {
        const char *name = json_string_value(json_array_get(used, i));
        if (name && strcmp(name, "KHR_draco_mesh_compression") == 0) {
            return error_set(error, "it is compressed with Draco; export it without");
        }
    }
    return true;
}

static bool check_text(const char *text, size_t length, Error *error) {
    static const char BYTE_ORDER_MARK[3] = "\xEF\xBB\xBF";
    size_t values = 0;
    for (size_t i = 0; i < length; i++) {
        values += text[i] == ',' || text[i] == '[' || text[i] == '{';
    }
    if (values > MODEL_MAX_VALUES) {
        return error_set(error, "its JSON has more than %d values", MODEL_MAX_VALUES);
    }
    size_t mark = sizeof BYTE_ORDER_MARK;
    mark = length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    json_error_t fault;
    json_t *root = json_loadb(text + mark, length - mark,
                              JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &fault);
    bool sound = root ? check_lists(root, error) && check_nodes(&(Outline){.root = root}, error) &&
                            check_sizes(root, error)
                      : error_set(error, "it is not glTF 2.0: line %d: %s", fault.line, fault.text);
    json_decref(root);
    return sound;
}

static size_t chunk_length(const uint8_t *chunk) {
    uint32_t length;
    memcpy(&length, chunk, sizeof length);
    return SDL_SwapLE32(length);
}

bool model_outline_check(const ByteArray *bytes, bool binary, Error *error) {
    if (bytes->count == 0) {
        return error_set(error, "the file is empty");
    }
    if (!binary) {
        return check_text((const char *)bytes->items, bytes->count, error);
    }
    size_t end = GLB_HEADER;
    while (end + CHUNK_HEADER <= bytes->count) {
        end += CHUNK_HEADER + chunk_length(bytes->items + end);
    }
    if (end == GLB_HEADER || end > bytes->count) {
        return error_set(error, "it is cut short, or is not binary glTF");
    }
    const uint8_t *first = bytes->items + GLB_HEADER;
    return check_text((const char *)first + CHUNK_HEADER, chunk_length(first), error);
}
