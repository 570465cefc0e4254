#include "client/render/drawing.h"

#include <cglm/util.h>

// Icons fade in between these distances.
#define ICONS_BEGIN 225.0F
#define ICONS_END 260.0F

void drawing_clear(Drawing *drawing) {
    drawing->decals.count = drawing->marks.count = 0;
    drawing->sprites.count = drawing->icons.count = 0;
    crowd_clear(&drawing->solids);
    crowd_clear(&drawing->holograms);
}

void drawing_free(Drawing *drawing) {
    array_free(&drawing->decals);
    array_free(&drawing->marks);
    array_free(&drawing->sprites);
    array_free(&drawing->icons);
    crowd_free(&drawing->solids);
    crowd_free(&drawing->holograms);
}

float drawing_pixel(const Drawing *drawing, vec3s point) {
    return 1 / camera_pixels_per_metre(drawing->camera, point);
}

float drawing_remoteness(const Camera *camera, vec3s point) {
    // The whole view changes over at nearly the same time.
    float depth = glm_lerp(camera->distance, camera_depth(camera, point), 0.25F);
    return glm_percentc(ICONS_BEGIN, ICONS_END, depth);
}

void drawing_add_icon(Drawing *drawing, vec3s at, ImageId image, float size, Colour colour) {
    const Camera *camera = drawing->camera;
    float metres = size * MAX(camera->height / 720, 1) * drawing_pixel(drawing, at);
    colour.a = (uint8_t)((float)colour.a * drawing_remoteness(camera, at));
    if (colour.a > 0) {
        quads_add(&drawing->icons, quad_facing(camera, at, metres, 0), image, colour, 0);
    }
}

void drawing_add_streak(Drawing *drawing, const Streak *streak, vec3s from, vec3s to) {
    float width = fmaxf(streak->width, 2 * drawing_pixel(drawing, to));
    quads_add(&drawing->sprites, quad_between(drawing->camera, from, to, width), streak->image,
              streak->colour, streak->glow);
}
