// Each square patch of the map is planted when it is first seen from near enough. What grows where
// follows from the cell alone, so it is the same in every match and on every machine.
#include "client/render/scenery.h"

#include <cglm/util.h>

#include "client/render/climate.h"
#include "client/render/noise.h"
#include "shared/base/memory.h"

enum {
    PATCH = 32,       // metres
    DEPOSIT_HALO = 8, // metres across
    DEPOSIT_ICON_SIZE = 11,
};

typedef struct Patch {
    bool planted;
    InstanceArray props;
} Patch;

struct Scenery {
    const Art *art;
    const Relief *relief;
    Field climate;
    int32_t columns, rows;
    Patch *patches; // by scatter, then row, then column
    size_t patch_count;
};

Scenery *scenery_create(const Art *art, const Relief *relief) {
    const Map *map = relief_map(relief);
    Scenery *scenery = NEW(Scenery);
    *scenery = (Scenery){.art = art,
                         .relief = relief,
                         .climate = climate_create(map),
                         .columns = (map->width + PATCH - 1) / PATCH,
                         .rows = (map->height + PATCH - 1) / PATCH};
    scenery->patch_count = (size_t)scenery->columns * scenery->rows * art->scatters.count;
    scenery->patches = memory_alloc(scenery->patch_count, sizeof(Patch));
    return scenery;
}

void scenery_destroy(Scenery *scenery) {
    for (size_t i = 0; i < scenery->patch_count; i++) {
        array_free(&scenery->patches[i].props);
    }
    field_free(&scenery->climate);
    free(scenery->patches);
    free(scenery);
}

static bool is_surrounded(const Map *map, int32_t x, int32_t y, int32_t reach) {
    CellKind kind = map_cell(map, x, y).kind;
    for (int32_t j = y - reach; j <= y + reach; j++) {
        for (int32_t i = x - reach; i <= x + reach; i++) {
            if (map_cell(map, i, j).kind != kind) {
                return false;
            }
        }
    }
    return true;
}

static bool is_beside(const Map *map, int32_t x, int32_t y, int32_t kind) {
    bool found = kind < 0;
    for (int32_t i = 0; i < 25 && !found; i++) {
        found = map_has_cell(map, x - 2 + i % 5, y - 2 + i / 5) &&
                map_cell(map, x - 2 + i % 5, y - 2 + i / 5).kind == kind;
    }
    return found;
}

static bool grows(const Map *map, const Scatter *scatter, int32_t x, int32_t y, uint32_t seed) {
    return map_cell(map, x, y).kind == scatter->on &&
           100 * noise_white(x, y, seed) < scatter->density &&
           noise_smooth((float)x / 11, (float)y / 11, NOISE_ENDLESS, seed + 1) >=
               scatter->clumping &&
           is_surrounded(map, x, y, scatter->margin) && is_beside(map, x, y, scatter->beside) &&
           !(scatter->edge && is_surrounded(map, x, y, 1));
}

static bool thrives(const Scenery *scenery, const Scatter *scatter, int32_t x, int32_t y) {
    bool arid = climate_is_arid(&scenery->climate, (float)x, (float)y);
    return scatter->climate != (arid ? CLIMATE_LUSH : CLIMATE_ARID);
}

static Instance make_prop(const Relief *relief, const Scatter *scatter, int32_t x, int32_t y,
                          uint32_t seed) {
    float east = (float)x + 0.2F + 0.6F * noise_white(x, y, seed + 2);
    float south = (float)y + 0.2F + 0.6F * noise_white(x, y, seed + 3);
    float height = relief_height(relief, east, south);
    // At an edge it lies at the foot of the slope, and does not hang on its face.
    for (int i = 0; i < 9 && scatter->edge; i++) {
        height = fminf(height, field_at(relief_heights(relief), x - 1 + i % 3, y - 1 + i / 3));
    }
    height -= glm_lerp(scatter->sink[0], scatter->sink[1], noise_white(x, y, seed + 7));
    return (Instance){
        .at = {{east, south, height}},
        .scale = glm_lerp(scatter->scale[0], scatter->scale[1], noise_white(x, y, seed + 4)),
        .heading = (Angle)(noise_white(x, y, seed + 5) * FULL_TURN),
        .colour = colour_mix(scatter->colour[0], scatter->colour[1], noise_white(x, y, seed + 6)),
    };
}

static const InstanceArray *plant(Scenery *scenery, uint32_t index, int32_t column, int32_t row) {
    const Map *map = relief_map(scenery->relief);
    const Scatter *scatter = &scenery->art->scatters.items[index];
    Patch *patch = &scenery->patches[(index * scenery->rows + row) * scenery->columns + column];
    uint32_t seed = 100 + 8 * index;
    for (int32_t y = row * PATCH; !patch->planted && y < MIN((row + 1) * PATCH, map->height); y++) {
        for (int32_t x = column * PATCH; x < MIN((column + 1) * PATCH, map->width); x++) {
            if (grows(map, scatter, x, y, seed) && thrives(scenery, scatter, x, y)) {
                array_push(&patch->props, make_prop(scenery->relief, scatter, x, y, seed));
            }
        }
    }
    patch->planted = true;
    return &patch->props;
}

static uint8_t fog_over(const Fog *fog, vec3s at) {
    return 255 - fog_light(fog, at.x, at.y);
}

static bool may_show(const Drawing *drawing, ModelId model, const Instance *prop) {
    // Its shadow may reach farther than it does.
    return camera_sees(drawing->camera, prop->at,
                       1.5F * prop->scale * gallery_model(drawing->gallery, model)->radius);
}

// It must be easy to find: it has a halo, keeps its shape, and shows through the fog.
static void add_deposit(Drawing *drawing, const Fog *fog, vec3s at, Angle heading) {
    const Art *art = drawing->art;
    Instance deposit = {.at = at,
                        .scale = 1,
                        .heading = heading,
                        .colour = art->deposit_colour,
                        .fogged = fog_over(fog, at) / 2};
    if (may_show(drawing, art->deposit_model, &deposit)) {
        crowd_add(&drawing->solids, drawing->gallery, art->deposit_model, &deposit,
                  drawing->pixel / 2);
        quads_add(&drawing->decals, quad_on_ground(at, (vec2s){{0, 0}}, DEPOSIT_HALO, 0),
                  art->shadow, colour_with_alpha(art->deposit_colour, 50), 0.6F);
        if (drawing->remoteness > 0) {
            drawing_add_icon(
                drawing, ICONS_LAND, at, art->deposit_icon, DEPOSIT_ICON_SIZE,
                colour_with_alpha(art->deposit_colour, (uint8_t)(255 * drawing->remoteness)));
        }
    }
}

static void add_patch(Scenery *scenery, Drawing *drawing, const Fog *fog, int32_t column,
                      int32_t row) {
    float pixel = drawing->pixel;
    for (uint32_t i = 0; i < scenery->art->scatters.count; i++) {
        const Scatter *scatter = &scenery->art->scatters.items[i];
        float pixels =
            gallery_model(drawing->gallery, scatter->model)->radius * scatter->scale[1] / pixel;
        // They shrink away as the camera draws back, rather than vanish.
        float growth = glm_percentc(0.8F, 1.1F, pixels / drawing->least_prop) *
                       (1 - drawing->charted * drawing->charted);
        const InstanceArray *props = growth > 0 ? plant(scenery, i, column, row) : NULL;
        for (uint32_t j = 0; props && j < props->count; j++) {
            Instance prop = props->items[j];
            prop.scale *= growth;
            prop.fogged = fog_over(fog, prop.at);
            if (may_show(drawing, scatter->model, &prop)) {
                crowd_add(&drawing->props, drawing->gallery, scatter->model, &prop,
                          drawing->error * (1 + drawing->load) / scatter->scale[1]);
            }
        }
    }
}

void scenery_add(Scenery *scenery, Drawing *drawing, const Fog *fog) {
    const Camera *camera = drawing->camera;
    for (int32_t row = 0; row < scenery->rows; row++) {
        for (int32_t column = 0; column < scenery->columns; column++) {
            vec3s centre = {
                {((float)column + 0.5F) * PATCH, ((float)row + 0.5F) * PATCH, camera->focus.z}};
            if (camera_sees(camera, centre, PATCH + RELIEF_HIGHEST / 2)) {
                add_patch(scenery, drawing, fog, column, row);
            }
        }
    }
    const Vec2Array *deposits = &relief_map(scenery->relief)->deposits;
    for (uint32_t i = 0; i < deposits->count; i++) {
        add_deposit(drawing, fog, relief_point(scenery->relief, deposits->items[i]),
                    (Angle)(i * 25000));
    }
}
