// A camera that looks down at a point of the map, more steeply the farther off it is. It is plain
// data, and needs no OpenGL. Pixels are those of the drawable, from its top left.
#pragma once

#include <cglm/struct/vec3.h>

#include "client/render/relief.h"

#define CAMERA_PLAYING_DISTANCE 90.0F

// Read any field; change them only through the functions.
typedef struct Camera {
    const Relief *relief;
    float width, height; // in pixels
    vec3s focus;         // always over the map
    float distance;      // from the focus to the eye
    float yaw;           // in radians; at 0 north is up, and at a quarter turn east is

    // These follow from the above.
    vec3s eye, right, up, forward;
    mat4s view_projection;
    float focal_length; // in pixels
} Camera;

// At the middle of the map, at a distance good for play. The relief must outlive it.
Camera camera_create(const Relief *relief, int32_t width, int32_t height);
void camera_resize(Camera *camera, int32_t width, int32_t height);

void camera_look_at(Camera *camera, float x, float y);
// Moves the view to the right and downward, by what those pixels cover at the focus.
void camera_pan(Camera *camera, float right, float down);
// Moves the view so that a point of the ground shows at a pixel, as dragging the map does.
void camera_hold(Camera *camera, vec3s point, vec2s pixel);
// Multiplies the distance, and keeps the ground under the pixel where it is. Once it can go no
// further out, it slides the whole map into view instead.
void camera_zoom(Camera *camera, float factor, vec2s pixel);
// The distance is kept between a close look at one unit and the whole map.
void camera_set_distance(Camera *camera, float distance);
void camera_show_whole_map(Camera *camera);
void camera_turn(Camera *camera, float radians);

// False for a point behind the eye. The pixel may be outside the view.
bool camera_project(const Camera *camera, vec3s point, vec2s *pixel);
Ray camera_ray(const Camera *camera, vec2s pixel);
// The ground under a pixel, as relief_pick gives it.
bool camera_pick(const Camera *camera, vec2s pixel, vec3s *point);
// Where the view's corners meet the level of the focus, clockwise from the top left.
void camera_footprint(const Camera *camera, vec2s corners[4]);

// For any eye that is upright and does not look straight down.
mat4s camera_view_matrix(vec3s eye, vec3s forward);

// These are asked for every thing in every frame.

// To the right of the eye, above it and in front of it.
static inline vec3s camera_as_seen(const Camera *camera, vec3s point) {
    vec3s offset = glms_vec3_sub(point, camera->eye);
    return (vec3s){{glms_vec3_dot(offset, camera->right), glms_vec3_dot(offset, camera->up),
                    glms_vec3_dot(offset, camera->forward)}};
}

// How far a point is in front of the eye.
static inline float camera_depth(const Camera *camera, vec3s point) {
    return camera_as_seen(camera, point).z;
}

// How many pixels a metre covers at a point in front of the eye.
static inline float camera_pixels_per_metre(const Camera *camera, vec3s point) {
    float depth = camera_depth(camera, point);
    return camera->focal_length / MAX(depth, 1);
}

// Whether any of a ball may be in view.
static inline bool camera_sees(const Camera *camera, vec3s centre, float radius) {
    vec3s seen = camera_as_seen(camera, centre);
    float reach = seen.z + radius / 2, scale = 2 * camera->focal_length;
    return (fabsf(seen.x) - radius) * scale < reach * camera->width &&
           (fabsf(seen.y) - radius) * scale < reach * camera->height;
}
