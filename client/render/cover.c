#include "client/render/cover.h"

#include <string.h>

#include <cglm/util.h>

#include "client/render/climate.h"
#include "client/render/noise.h"

enum {
    GRAIN_SIZE = 512,
    DABS = 26000,
    SHADOW_REACH = 10, // metres
};

// land.frag has the same.
#define SHORE_RANGE 8.0F // metres to each side
#define FULL_LIGHT 0.7F  // on level ground

#define SWELL_HEIGHT 2.2F

static uint8_t to_byte(float value) {
    return (uint8_t)(255 * glm_clamp_zo(value) + 0.5F);
}

static bool touches_water(const Map *map, int32_t x, int32_t y) {
    for (int32_t i = 0; i < 9; i++) {
        if (map_cell(map, x - 1 + i % 3, y - 1 + i / 3).kind == CELL_WATER) {
            return true;
        }
    }
    return false;
}

// In metres from the shore: above 0 in the water, and below on land.
static Field find_shore(const Map *map) {
    Field shore =
        field_of_distance(map, ~(1U << CELL_WATER | STONE_KINDS), STONE_KINDS, SHORE_RANGE);
    Field inland = field_of_distance(map, 1 << CELL_WATER, STONE_KINDS, SHORE_RANGE);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        shore.values[i] = inland.values[i] > 0 ? 0.5F - inland.values[i] : shore.values[i] - 0.5F;
        // Water runs on under the stone beside it, so that a cliff has no beach.
        if (cell_is_among(map->cells[i], STONE_KINDS) &&
            touches_water(map, i % map->width, i / map->width)) {
            shore.values[i] = 0.5F;
        }
    }
    field_free(&inland);
    // Blurring rounds the cells off, but must not dry up a narrow stream.
    field_blur(&shore, 1);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (map->cells[i].kind == CELL_WATER) {
            shore.values[i] = MAX(shore.values[i], 0.2F);
        }
    }
    return shore;
}

// How much more sun the slope of open ground catches than level ground does.
static float slope_light(const Relief *relief, int32_t x, int32_t y, vec3s sun) {
    if (cell_is_among(map_cell(relief_map(relief), x, y), STONE_KINDS)) {
        return 1;
    }
    vec2s rise;
    relief_slope(relief, (float)x + 0.5F, (float)y + 0.5F, &rise);
    return 1 - (rise.x * sun.x + rise.y * sun.y) / sun.z;
}

// Level ground is lit as if it rolled gently, or a plain would look like a cloth.
static Field find_swell(const Map *map) {
    Field swell = field_create(map->width, map->height);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            swell.values[y * map->width + x] =
                SWELL_HEIGHT *
                noise_smooth((float)(3 * x + y) / 47, (float)(3 * y - x) / 47, NOISE_ENDLESS, 23);
        }
    }
    return swell;
}

// Above 1 on the brink of high ground, and below at its foot.
static Field find_openness(const Relief *relief) {
    const Field *heights = relief_heights(relief);
    Field open = field_create(heights->width, heights->height);
    memcpy(open.values, heights->values, (size_t)open.width * open.height * sizeof(float));
    field_blur(&open, 9);
    for (int32_t i = 0; i < open.width * open.height; i++) {
        open.values[i] = 1 + glm_clamp(0.5F * (heights->values[i] - open.values[i]), -0.6F, 0.22F);
    }
    return open;
}

static Field find_sunlight(const Relief *relief, vec3s sun) {
    const Field *heights = relief_heights(relief);
    Field light = field_create(heights->width, heights->height);
    Field swell = find_swell(relief_map(relief)), open = find_openness(relief);
    float flat = hypotf(sun.x, sun.y);
    int32_t steps[SHADOW_REACH][2];
    for (int i = 0; i < SHADOW_REACH; i++) {
        steps[i][0] = (int32_t)lroundf(sun.x / flat * (float)(i + 1));
        steps[i][1] = (int32_t)lroundf(sun.y / flat * (float)(i + 1));
    }
    for (int32_t y = 0; y < light.height; y++) {
        for (int32_t x = 0; x < light.width; x++) {
            float ray = field_at(heights, x, y), buried = -1;
            for (int i = 0; i < SHADOW_REACH; i++) {
                ray += sun.z / flat;
                float above = field_at(heights, x + steps[i][0], y + steps[i][1]) - ray;
                buried = MAX(buried, above);
            }
            float rolling = (field_at(&swell, x - 1, y) - field_at(&swell, x + 1, y)) * sun.x +
                            (field_at(&swell, x, y - 1) - field_at(&swell, x, y + 1)) * sun.y;
            light.values[y * light.width + x] = (slope_light(relief, x, y, sun) + rolling) *
                                                field_at(&open, x, y) *
                                                (1 - glm_smoothstep(-0.5F, 0.6F, buried));
        }
    }
    field_free(&swell);
    field_free(&open);
    return light;
}

static float dryness(int32_t x, int32_t y) {
    // The octaves are turned against each other, to hide their lattices.
    return 0.5F * noise_smooth((float)x / 41, (float)y / 41, NOISE_ENDLESS, 20) +
           0.3F *
               noise_smooth((float)(2 * x + y) / 37, (float)(2 * y - x) / 37, NOISE_ENDLESS, 21) +
           0.2F * noise_smooth((float)(x + y) / 9, (float)(y - x) / 9, NOISE_ENDLESS, 22);
}

// Roads, ramps and a patch round each deposit.
static Field find_dirt(const Map *map) {
    Field dirt = field_of_kinds(map, 1 << CELL_DIRT | 1 << CELL_RAMP);
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        CellRect cells = cell_rect_around(map->deposits.items[i], 5 * METRE / 2);
        for (int32_t y = MAX(cells.top, 0); y < MIN(cells.bottom, map->height); y++) {
            for (int32_t x = MAX(cells.left, 0); x < MIN(cells.right, map->width); x++) {
                dirt.values[y * map->width + x] = 1;
            }
        }
    }
    return dirt;
}

// In a desert it lies on the stone too, in place of moss.
static Field find_sand(const Map *map) {
    Field sand = field_of_kinds(map, 1 << CELL_SAND), climate = climate_create(map);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            if (cell_is_among(map->cells[y * map->width + x], STONE_KINDS) &&
                climate_is_arid(&climate, (float)x, (float)y)) {
                sand.values[y * map->width + x] = 1;
            }
        }
    }
    field_free(&climate);
    return sand;
}

Picture cover_create(const Relief *relief, vec3s sun) {
    const Map *map = relief_map(relief);
    Field dirt = find_dirt(map), sand = find_sand(map);
    Field stone = field_of_kinds(map, STONE_KINDS);
    Field shore = find_shore(map), light = find_sunlight(relief, sun);
    field_blur(&dirt, 3);
    field_blur(&sand, 3);
    field_blur(&stone, 4);
    field_blur(&light, 1);
    Picture cover = picture_create(map->width, map->height);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        float dry = dryness(i % map->width, i / map->width);
        float scree = MIN(stone.values[i] * 2.6F, 1) *
                      (0.45F + 0.6F * dry + 0.5F * MAX(stone.values[i] - 0.6F, 0));
        // Of what is not sand, or a line of grass would show between the two.
        float bare = MIN(dirt.values[i] / MAX(1 - sand.values[i], 0.02F), 1);
        float beach = glm_smoothstep(-1.2F - 3.5F * dry, 0, shore.values[i]);
        cover.pixels[i] = (Colour){
            to_byte(
                glm_lerp(0.44F * glm_smooth(dry), 1, glm_smooth(MAX(bare * 0.85F, scree * 0.7F)))),
            to_byte(MAX(sand.values[i], beach)),
            to_byte(0.5F + shore.values[i] / (2 * SHORE_RANGE)),
            to_byte(FULL_LIGHT * light.values[i]),
        };
    }
    Field *fields[] = {&dirt, &sand, &stone, &shore, &light};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        field_free(fields[i]);
    }
    return cover;
}

// With `period` features across the picture.
static float grain_noise(int32_t x, int32_t y, int32_t period) {
    float scale = (float)period / GRAIN_SIZE;
    return noise_smooth((float)x * scale, (float)y * scale, period, (uint32_t)period);
}

// Short strokes of a brush, some light and some dark, each palest at its tip.
static void dab(Picture *grain) {
    for (int32_t i = 0; i < DABS; i++) {
        int32_t x = (int32_t)(noise_white(i, 0, 30) * GRAIN_SIZE);
        int32_t y = (int32_t)(noise_white(i, 1, 30) * GRAIN_SIZE);
        int32_t length = 3 + i % 4, width = 2 + i % 3;
        float lean = noise_white(i, 2, 30) - 0.5F;
        float shade = 0.5F + (noise_white(i, 3, 30) - 0.5F) * (0.3F + 0.9F * grain_noise(x, y, 16));
        for (int32_t j = 0; j < length * width; j++) {
            int32_t along = j / width, across = j % width + (int32_t)(lean * (float)along);
            grain
                ->pixels[((y - along) & (GRAIN_SIZE - 1)) * GRAIN_SIZE +
                         ((x + across) & (GRAIN_SIZE - 1))]
                .b = to_byte(shade + 0.3F * ((float)along / (float)length - 0.4F));
        }
    }
}

Picture cover_grain(void) {
    Picture grain = picture_create(GRAIN_SIZE, GRAIN_SIZE);
    for (int32_t y = 0; y < GRAIN_SIZE; y++) {
        for (int32_t x = 0; x < GRAIN_SIZE; x++) {
            float broad = grain_noise(x + y, y - x, 8), middle = grain_noise(x, y, 32);
            float small = grain_noise(x + y, y - x, 64), fine = grain_noise(x, y, 256);
            grain.pixels[y * GRAIN_SIZE + x] = (Colour){
                to_byte(0.55F * middle + 0.33F * small + 0.12F * fine),
                to_byte(0.68F * broad + 0.2F * middle + 0.12F * small),
                128,
                to_byte(0.6F * grain_noise(x, 2 * y, 16) + 0.4F * grain_noise(x + y, 2 * y, 32)),
            };
        }
    }
    dab(&grain);
    return grain;
}

static Colour chart_cell(const Art *art, const Relief *relief, int32_t x, int32_t y) {
    static const Paint paints[CELL_KINDS] = {
        [CELL_GRASS] = PAINT_GRASS, [CELL_DIRT] = PAINT_DIRT,   [CELL_SAND] = PAINT_SAND,
        [CELL_RAMP] = PAINT_DIRT,   [CELL_WATER] = PAINT_DEEPS, [CELL_CLIFF] = PAINT_CRAG,
        [CELL_ROCK] = PAINT_CRAG,
    };
    const Field *heights = relief_heights(relief);
    Cell cell = map_cell(relief_map(relief), x, y);
    Colour colour = art->palette[paints[cell.kind]], black = {0, 0, 0, 255};
    if (cell.kind == CELL_GRASS) {
        colour = colour_mix(colour, art->palette[PAINT_MEADOW],
                            0.5F * dryness(x, y) + 0.3F * (float)cell.level);
    } else if (cell.kind == CELL_WATER) {
        return colour_mix(colour, art->palette[PAINT_SHALLOWS], 0.25F);
    } else if (!cell_is_walkable(cell)) {
        colour = colour_mix(colour, black, 0.3F);
    }
    float facing = (field_at(heights, x - 1, y) - field_at(heights, x + 1, y)) * art->sun.x +
                   (field_at(heights, x, y - 1) - field_at(heights, x, y + 1)) * art->sun.y;
    return colour_mix(colour, facing > 0 ? art->palette[PAINT_SUNLIGHT] : black,
                      MIN(fabsf(facing) * 0.16F, 0.4F));
}

static void chart_dot(Picture *chart, vec2s centre, float radius, Colour colour) {
    for (int32_t y = MAX((int32_t)(centre.y - radius), 0);
         y < MIN((int32_t)(centre.y + radius) + 1, chart->height); y++) {
        for (int32_t x = MAX((int32_t)(centre.x - radius), 0);
             x < MIN((int32_t)(centre.x + radius) + 1, chart->width); x++) {
            if (fabsf((float)x + 0.5F - centre.x) + fabsf((float)y + 0.5F - centre.y) < radius) {
                chart->pixels[y * chart->width + x] = colour;
            }
        }
    }
}

Picture cover_chart(const Art *art, const Map *map, int32_t size) {
    const int32_t fineness = 2;
    int32_t longer = MAX(map->width, map->height);
    Picture chart = picture_create(fineness * MAX(size * map->width / longer, 1),
                                   fineness * MAX(size * map->height / longer, 1));
    Relief *relief = relief_create(map);
    for (int32_t y = 0; y < chart.height; y++) {
        for (int32_t x = 0; x < chart.width; x++) {
            chart.pixels[y * chart.width + x] =
                chart_cell(art, relief, (2 * x + 1) * map->width / (2 * chart.width),
                           (2 * y + 1) * map->height / (2 * chart.height));
        }
    }
    relief_destroy(relief);
    float scale = (float)(fineness * size) / (float)longer / METRE;
    float radius = (float)fineness * MAX(2, (float)size / 80);
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        vec2s centre = {
            {(float)map->deposits.items[i].x * scale, (float)map->deposits.items[i].y * scale}};
        chart_dot(&chart, centre, radius * 1.45F, art->palette[PAINT_BACKDROP]);
        chart_dot(&chart, centre, radius, art->deposit_colour);
    }
    picture_shrink(&chart, fineness);
    return chart;
}
