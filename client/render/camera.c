#include "client/render/camera.h"

#include <cglm/struct.h>

#define FIELD_OF_VIEW 0.6F // from top to bottom, in radians
#define NEAREST 18.0F
// Angles below the horizon: close up, at the playing distance, and from OVERHEAD_DISTANCE on.
#define LOW_PITCH 0.68F
#define PLAYING_PITCH 0.92F
#define OVERHEAD_PITCH 1.36F
#define OVERHEAD_DISTANCE 600.0F

// The whole map fits, with room for the panels at the edges.
static float farthest(const Camera *camera) {
    const Map *map = relief_map(camera->relief);
    float across = fabsf(cosf(camera->yaw)), along = fabsf(sinf(camera->yaw));
    float wide = (float)map->width * across + (float)map->height * along;
    float tall = (float)map->width * along + (float)map->height * across;
    float fitting = camera->focal_length * MAX(wide / camera->width, tall / camera->height);
    return MAX(1.25F * fitting, 1.5F * CAMERA_PLAYING_DISTANCE);
}

static float pitch_at(float distance) {
    float zoom = logf(distance / CAMERA_PLAYING_DISTANCE);
    if (zoom < 0) {
        return glm_lerpc(PLAYING_PITCH, LOW_PITCH, zoom / logf(NEAREST / CAMERA_PLAYING_DISTANCE));
    }
    return glm_lerpc(PLAYING_PITCH, OVERHEAD_PITCH,
                     zoom / logf(OVERHEAD_DISTANCE / CAMERA_PLAYING_DISTANCE));
}

mat4s camera_view_matrix(vec3s eye, vec3s forward) {
    // The world is left-handed, with y to the south, so this is a mirror as well as a turn.
    return glms_mat4_mul(glms_scale_make((vec3s){{-1, 1, 1}}),
                         glms_look(eye, forward, (vec3s){{0, 0, 1}}));
}

static void update(Camera *camera) {
    const Map *map = relief_map(camera->relief);
    vec3s *focus = &camera->focus;
    focus->x = CLAMP(focus->x, 0, (float)map->width);
    focus->y = CLAMP(focus->y, 0, (float)map->height);
    focus->z = relief_broad_height(camera->relief, focus->x, focus->y);

    float pitch = pitch_at(camera->distance);
    float east = sinf(camera->yaw), south = -cosf(camera->yaw);
    camera->right = (vec3s){{-south, east, 0}};
    camera->forward = (vec3s){{east * cosf(pitch), south * cosf(pitch), -sinf(pitch)}};
    camera->up = (vec3s){{east * sinf(pitch), south * sinf(pitch), cosf(pitch)}};
    camera->eye = glms_vec3_sub(*focus, glms_vec3_scale(camera->forward, camera->distance));

    mat4s projection = glms_perspective(FIELD_OF_VIEW, camera->width / camera->height,
                                        camera->distance / 8, camera->distance * 3 + 50);
    camera->view_projection =
        glms_mat4_mul(projection, camera_view_matrix(camera->eye, camera->forward));
}

Camera camera_create(const Relief *relief, int32_t width, int32_t height) {
    const Map *map = relief_map(relief);
    Camera camera = {
        .relief = relief,
        .focus = {{(float)map->width / 2, (float)map->height / 2, 0}},
        .distance = CAMERA_PLAYING_DISTANCE,
    };
    camera_resize(&camera, width, height);
    return camera;
}

void camera_resize(Camera *camera, int32_t width, int32_t height) {
    camera->width = (float)MAX(width, 1);
    camera->height = (float)MAX(height, 1);
    camera->focal_length = camera->height / 2 / tanf(FIELD_OF_VIEW / 2);
    update(camera);
}

void camera_look_at(Camera *camera, float x, float y) {
    camera->focus.x = x;
    camera->focus.y = y;
    update(camera);
}

void camera_pan(Camera *camera, float right, float down) {
    float metres = camera->distance / camera->focal_length;
    float across = right * metres, back = down * metres / -camera->forward.z;
    vec3s side = camera->right;
    camera_look_at(camera, camera->focus.x + side.x * across - side.y * back,
                   camera->focus.y + side.y * across + side.x * back);
}

// Where the ray through a pixel comes down to a height.
static vec2s meet_level(const Camera *camera, vec2s pixel, float height) {
    Ray ray = camera_ray(camera, pixel);
    float distance = (height - ray.origin.z) / MIN(ray.direction.z, -0.01F);
    return (vec2s){
        {ray.origin.x + ray.direction.x * distance, ray.origin.y + ray.direction.y * distance}};
}

void camera_hold(Camera *camera, vec3s point, vec2s pixel) {
    // The focus rises and falls with the land as it moves, so one step does not quite do it.
    for (int step = 0; step < 4; step++) {
        vec2s shown = meet_level(camera, pixel, point.z);
        camera_look_at(camera, camera->focus.x + point.x - shown.x,
                       camera->focus.y + point.y - shown.y);
    }
}

static void slide_to_middle(Camera *camera, float metres) {
    Camera whole = *camera;
    camera_show_whole_map(&whole);
    vec2s from = glms_vec2(camera->focus), to = glms_vec2(whole.focus);
    vec2s at = glms_vec2_lerp(from, to, metres / fmaxf(glms_vec2_distance(from, to), metres));
    camera_look_at(camera, at.x, at.y);
}

void camera_zoom(Camera *camera, float factor, vec2s pixel) {
    vec3s point;
    if (!camera_pick(camera, pixel, &point)) {
        vec2s beyond = meet_level(camera, pixel, point.z);
        point = (vec3s){{beyond.x, beyond.y, point.z}};
    }
    float wanted = camera->distance * factor;
    camera_set_distance(camera, wanted);
    camera_hold(camera, point, pixel);
    if (wanted > camera->distance) {
        slide_to_middle(camera, wanted - camera->distance);
    }
}

void camera_set_distance(Camera *camera, float distance) {
    // A turn or a resize may have left it too far off: that must not make a zoom jump.
    float limit = MAX(farthest(camera), camera->distance);
    camera->distance = CLAMP(distance, NEAREST, limit);
    update(camera);
}

void camera_show_whole_map(Camera *camera) {
    const Map *map = relief_map(camera->relief);
    camera->distance = farthest(camera);
    camera_look_at(camera, (float)map->width / 2, (float)map->height / 2);
    camera_pan(camera, 0, camera->height / 25); // what is near looks larger
}

void camera_turn(Camera *camera, float radians) {
    camera->yaw = remainderf(camera->yaw + radians, 2 * GLM_PIf);
    update(camera);
}

bool camera_project(const Camera *camera, vec3s point, vec2s *pixel) {
    vec3s seen = camera_as_seen(camera, point);
    float scale = camera->focal_length / MAX(seen.z, 0.01F);
    *pixel = (vec2s){{camera->width / 2 + seen.x * scale, camera->height / 2 - seen.y * scale}};
    return seen.z > 0.01F;
}

Ray camera_ray(const Camera *camera, vec2s pixel) {
    vec3s direction = glms_vec3_scale(camera->forward, camera->focal_length);
    direction = glms_vec3_muladds(camera->right, pixel.x - camera->width / 2, direction);
    direction = glms_vec3_muladds(camera->up, camera->height / 2 - pixel.y, direction);
    return (Ray){camera->eye, glms_vec3_normalize(direction)};
}

bool camera_pick(const Camera *camera, vec2s pixel, vec3s *point) {
    return relief_pick(camera->relief, camera_ray(camera, pixel), point);
}

void camera_footprint(const Camera *camera, vec2s corners[4]) {
    for (int i = 0; i < 4; i++) {
        vec2s pixel = {{i == 1 || i == 2 ? camera->width : 0, i >= 2 ? camera->height : 0}};
        corners[i] = meet_level(camera, pixel, camera->focus.z);
    }
}
