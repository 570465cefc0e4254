#include "client/render/field.h"

#include <cglm/util.h>

#include "shared/base/memory.h"

Field field_create(int32_t width, int32_t height) {
    return (Field){width, height, memory_alloc((size_t)width * height, sizeof(float))};
}

Field field_of_kinds(const Map *map, uint32_t kinds) {
    Field field = field_create(map->width, map->height);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        field.values[i] = cell_is_among(map->cells[i], kinds) ? 1 : 0;
    }
    return field;
}

// Half of a chamfer transform: from the top left when `step` is 1, and back when it is -1.
static void sweep_distance(Field *field, const Map *map, uint32_t barriers, int32_t step) {
    int32_t width = field->width, height = field->height;
    for (int32_t y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
        float *row = field->values + y * width;
        const float *before = field->values + CLAMP(y - step, 0, height - 1) * width;
        for (int32_t x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
            if (cell_is_among(map->cells[y * width + x], barriers)) {
                continue;
            }
            float straight = MIN(row[CLAMP(x - step, 0, width - 1)], before[x]) + 1;
            float diagonal = MIN(before[MAX(x - 1, 0)], before[MIN(x + 1, width - 1)]) + GLM_SQRT2f;
            row[x] = MIN(row[x], MIN(straight, diagonal));
        }
    }
}

Field field_of_distance(const Map *map, uint32_t kinds, uint32_t barriers, float limit) {
    Field field = field_create(map->width, map->height);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        field.values[i] = cell_is_among(map->cells[i], kinds) ? 0 : limit;
    }
    sweep_distance(&field, map, barriers, 1);
    sweep_distance(&field, map, barriers, -1);
    return field;
}

void field_free(Field *field) {
    free(field->values);
    *field = (Field){0};
}

void field_blur(Field *field, int passes) {
    int32_t width = field->width, height = field->height;
    Field across = field_create(width, height);
    for (int pass = 0; pass < passes; pass++) {
        for (int32_t y = 0; y < height; y++) {
            const float *row = field->values + y * width;
            for (int32_t x = 0; x < width; x++) {
                across.values[y * width + x] =
                    row[MAX(x - 1, 0)] + 2 * row[x] + row[MIN(x + 1, width - 1)];
            }
        }
        for (int32_t y = 0; y < height; y++) {
            const float *above = across.values + MAX(y - 1, 0) * width;
            const float *row = across.values + y * width;
            const float *below = across.values + MIN(y + 1, height - 1) * width;
            for (int32_t x = 0; x < width; x++) {
                field->values[y * width + x] = (above[x] + 2 * row[x] + below[x]) / 16;
            }
        }
    }
    field_free(&across);
}

float field_sample(const Field *field, float x, float y) {
    x = CLAMP(x - 0.5F, 0, (float)field->width);
    y = CLAMP(y - 0.5F, 0, (float)field->height);
    int32_t left = (int32_t)x, top = (int32_t)y;
    float across = x - (float)left;
    return glm_lerp(
        glm_lerp(field_at(field, left, top), field_at(field, left + 1, top), across),
        glm_lerp(field_at(field, left, top + 1), field_at(field, left + 1, top + 1), across),
        y - (float)top);
}
