#include "client/render/target.h"

#include <cglm/struct.h>

static GLuint attach(CanvasDef def, GLenum attachment, GLenum format) {
    GLuint image = 0;
    if (def.samples > 0) {
        GLint most = 0;
        glGetIntegerv(GL_MAX_SAMPLES, &most);
        glGenRenderbuffers(1, &image);
        glBindRenderbuffer(GL_RENDERBUFFER, image);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, MIN(def.samples, most), format, def.width,
                                         def.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, image);
        return image;
    }
    image = gl_texture_create(GL_TEXTURE_2D, GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, def.width, def.height, 0,
                 attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, NULL);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, image, 0);
    return image;
}

static void make_canvas(Canvas *canvas, CanvasDef def) {
    canvas_free(canvas);
    canvas->def = def;
    glGenFramebuffers(1, &canvas->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    canvas->colour = attach(def, GL_COLOR_ATTACHMENT0, def.glaring ? GL_RGBA16F : GL_RGBA8);
    canvas->depth = def.deep ? attach(def, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24) : 0;
}

bool canvas_bind(Canvas *canvas, CanvasDef def) {
    CanvasDef old = canvas->def;
    if (old.width != def.width || old.height != def.height || old.samples != def.samples ||
        old.glaring != def.glaring || old.deep != def.deep) {
        make_canvas(canvas, def);
    }
    canvas_use(canvas);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        return false;
    }
    return true;
}

void canvas_use(const Canvas *canvas) {
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    glViewport(0, 0, canvas->def.width, canvas->def.height);
}

void canvas_copy(const Canvas *to, const Canvas *from, GLbitfield buffers) {
    int32_t width = from->def.width, height = from->def.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, buffers, GL_NEAREST);
}

void canvas_stretch(const Canvas *canvas, int32_t width, int32_t height) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, canvas->def.width, canvas->def.height, 0, 0, width, height,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
}

void canvas_free(Canvas *canvas) {
    GLuint images[] = {canvas->colour, canvas->depth};
    glDeleteFramebuffers(1, &canvas->framebuffer);
    (canvas->def.samples > 0 ? glDeleteRenderbuffers : glDeleteTextures)(2, images);
    *canvas = (Canvas){0};
}

static void make_shadow_map(ShadowMap *map, int32_t size) {
    shadow_map_free(map);
    map->size = size;
    map->texture = gl_texture_create(GL_TEXTURE_2D, GL_LINEAR, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, (const GLfloat[]){1, 1, 1, 1});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);
    glBindTexture(GL_TEXTURE_2D, 0);
    glGenFramebuffers(1, &map->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map->texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

// A ball round the ground in view. Its radius goes in steps, so that shadows keep still.
static vec4s ball_round_view(const Camera *camera) {
    vec2s corners[4];
    camera_footprint(camera, corners);
    vec2s far = glms_vec2_lerp(corners[0], corners[1], 0.5F),
          near = glms_vec2_lerp(corners[2], corners[3], 0.5F);
    vec2s centre = glms_vec2_lerp(near, far, 0.65F);
    float radius =
        fmaxf(glms_vec2_distance(centre, corners[0]), glms_vec2_distance(centre, corners[2])) + 8;
    return (vec4s){{centre.x, centre.y, camera->focus.z, exp2f(ceilf(6 * log2f(radius)) / 6)}};
}

mat4s shadow_map_begin(ShadowMap *map, int32_t size, const Camera *camera, vec3s sun,
                       Frame *frame) {
    if (map->size != size) {
        make_shadow_map(map, size);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glViewport(0, 0, size, size);
    glClear(GL_DEPTH_BUFFER_BIT);

    vec4s ball = ball_round_view(camera);
    float texel = 2 * ball.w / (float)size, depth = ball.w + RELIEF_HIGHEST;
    mat4s view = camera_view_matrix(glms_vec3_zero(), glms_vec3_negate(sun));
    // It moves by whole texels, or the edges of shadows would crawl as the camera pans.
    vec3s centre = glms_mat4_mulv3(view, glms_vec3(ball), 1);
    float x = roundf(centre.x / texel) * texel, y = roundf(centre.y / texel) * texel;
    mat4s sun_view = glms_mat4_mul(glms_ortho(x - ball.w, x + ball.w, y - ball.w, y + ball.w,
                                              -centre.z - depth, -centre.z + depth),
                                   view);
    vec3s half = glms_vec3_broadcast(0.5F);
    frame->to_shadow_map = glms_mat4_mul(glms_scale(glms_translate_make(half), half), sun_view);
    frame->shadow_texel = texel;
    return sun_view;
}

void shadow_map_free(ShadowMap *map) {
    glDeleteFramebuffers(1, &map->framebuffer);
    glDeleteTextures(1, &map->texture);
    *map = (ShadowMap){0};
}
