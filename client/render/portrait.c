#include "client/render/portrait.h"

#include <cglm/struct.h>

enum {
    FINENESS = 3, // samples along a pixel's side
    // It faces to the right and toward the viewer, who looks north-east.
    HEADING = FULL_TURN * 95 / 360,
};

// A view that the model just fills.
static mat4s frame_model(const Model *model, vec3s forward) {
    mat4s view = camera_view_matrix(glms_vec3_zero(), forward);
    mat4s posed = glms_rotate_z(view, 2 * GLM_PIf * HEADING / FULL_TURN);
    vec3s low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
    for (uint32_t i = 0; i < model->vertices.count; i++) {
        vec3s point = model->vertices.items[i].point;
        point.z = fmaxf(point.z, 0);
        vec3s seen = glms_mat4_mulv3(posed, point, 1);
        low = glms_vec3_minv(low, seen);
        high = glms_vec3_maxv(high, seen);
    }
    vec3s middle = glms_vec3_center(low, high);
    float half = 0.52F * fmaxf(high.x - low.x, high.y - low.y);
    return glms_mat4_mul(glms_ortho(middle.x - half, middle.x + half, middle.y - half,
                                    middle.y + half, -high.z - 1, -low.z + 1),
                         view);
}

Picture portrait_take(Renderer *renderer, ModelId model, Colour colour, int32_t size) {
    int32_t side = size * FINENESS;
    Canvas canvas = {0};
    if (!canvas_bind(&canvas, (CanvasDef){side, side, .deep = true})) {
        canvas_free(&canvas);
        return picture_create(size, size);
    }
    vec3s forward = glms_vec3_normalize((vec3s){{0.6F, -0.6F, -0.5F}});
    Frame frame = {0};
    frame.view_projection = frame_model(gallery_model(renderer->gallery, model), forward);
    frame.eye = glms_vec3_scale(forward, -100);
    programs_set_frame(&renderer->programs, &frame);

    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    Crowd crowd = {0};
    crowd_add(&crowd, renderer->gallery, model,
              &(Instance){.scale = 1, .heading = HEADING, .colour = colour}, 0);
    crowd_upload(&crowd);
    crowd_draw(&crowd, renderer->gallery, renderer->programs.portrait, &(StageStats){0});
    Picture picture = gl_read_picture(side, side);
    picture_shrink(&picture, FINENESS);
    crowd_free(&crowd);
    canvas_free(&canvas);
    return picture;
}
