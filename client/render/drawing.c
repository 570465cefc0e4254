#include "client/render/drawing.h"

#include <string.h>

#include <cglm/struct/vec3.h>

// Icons fade in between these distances, and then the staff map.
#define ICONS_BEGIN 215.0F
#define ICONS_END 255.0F
#define CHART_BEGIN 250.0F
#define CHART_END 430.0F

#define FINEST_ERROR 0.35F // in pixels
#define LOAD_SLACK 0.15F
#define MOST_FINE_PIXELS 1.5e6F // at low quality

#define SPOT_SIZE 7.0F // in pixels of a view 720 high

enum {
    SPOT_BITS = 14
};

// Their size goes in steps, so that a zoom does not make a crowd seethe.
static void clear_spots(Drawing *drawing) {
    float metres = 2 * SPOT_SIZE * drawing->icon_scale * drawing->camera->distance;
    drawing->spots_a_metre = exp2f(-roundf(3 * log2f(metres)) / 3);
    array_cover(&drawing->spots, (1U << SPOT_BITS) - 1);
    memset(drawing->spots.items, 0, drawing->spots.count * sizeof(uint64_t));
}

// Of two that hash alike, one is forgotten, which costs only an icon too many.
bool drawing_claim_spot(Drawing *drawing, vec3s at, ImageId image, Colour colour) {
    uint64_t column = (uint16_t)(int32_t)(at.x * drawing->spots_a_metre + 1);
    uint64_t row = (uint16_t)(int32_t)(at.y * drawing->spots_a_metre + 1);
    uint64_t key = column << 48 | row << 32 | (uint64_t)image << 24 | (uint64_t)colour.r << 16 |
                   (uint64_t)colour.g << 8 | colour.b;
    uint64_t *spot = &drawing->spots.items[key * 0x9E3779B97F4A7C15U >> (64 - SPOT_BITS)];
    bool vacant = *spot != key;
    *spot = key;
    return vacant;
}

// By the last frame. It holds still through small changes, or models would flicker between levels.
static void weigh_load(Drawing *drawing) {
    float load = glm_clamp_zo((float)drawing->models / (float)drawing->budget.crowd);
    if (fabsf(load - drawing->load) > LOAD_SLACK || load == 1) {
        drawing->load = load;
    }
    drawing->models = 0;
}

void drawing_begin(Drawing *drawing, const Camera *camera, Budget budget, double seconds) {
    drawing->decals.count = drawing->marks.count = drawing->sprites.count = 0;
    for (int i = 0; i < ICON_LAYERS; i++) {
        drawing->icons[i].count = 0;
    }
    crowd_clear(&drawing->props);
    crowd_clear(&drawing->solids);
    crowd_clear(&drawing->holograms);
    drawing->camera = camera;
    drawing->budget = budget;
    drawing->elapsed = (float)fmin(fabs(seconds - drawing->seconds), 1);
    drawing->seconds = seconds;
    drawing->pixel = drawing_pixel(drawing, camera->focus);
    drawing->icon_scale = MAX(camera->height / 720, 1) / 2 / camera->focal_length;
    weigh_load(drawing);
    drawing->error = glm_lerp(FINEST_ERROR, budget.error, drawing->load) * drawing->pixel;
    drawing->least_prop = budget.least_prop * (1 + drawing->load);
    drawing->remoteness = drawing_remoteness(camera);
    if (drawing->remoteness > 0) {
        clear_spots(drawing);
    }
    drawing->charted = glm_smoothstep(CHART_BEGIN, CHART_END, camera->distance);
    bool thrifty = budget.samples == 0 && drawing->remoteness < 1, crowded = drawing->load >= 0.5F;
    drawing->coarse = thrifty && (crowded || camera->width * camera->height > MOST_FINE_PIXELS);
    if (budget.shadow_size > 0 && drawing->charted < 1) {
        drawing->shadows = SHADOWS_MAPPED;
    } else {
        drawing->shadows = thrifty && !crowded ? SHADOWS_FLAT : SHADOWS_PAINTED;
    }
}

void drawing_free(Drawing *drawing) {
    array_free(&drawing->spots);
    array_free(&drawing->decals);
    array_free(&drawing->marks);
    array_free(&drawing->sprites);
    for (int i = 0; i < ICON_LAYERS; i++) {
        array_free(&drawing->icons[i]);
    }
    crowd_free(&drawing->props);
    crowd_free(&drawing->solids);
    crowd_free(&drawing->holograms);
}

float drawing_pixel(const Drawing *drawing, vec3s point) {
    return 1 / camera_pixels_per_metre(drawing->camera, point);
}

float drawing_remoteness(const Camera *camera) {
    return glm_percentc(ICONS_BEGIN, ICONS_END, camera->distance);
}

void drawing_add_streak(Drawing *drawing, const Streak *streak, vec3s from, vec3s to) {
    float width = fmaxf(streak->width, 2 * drawing_pixel(drawing, to));
    quads_add(&drawing->sprites, quad_between(drawing->camera, from, to, width), streak->image,
              streak->colour, streak->glow);
}
