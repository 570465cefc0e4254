#include "client/render/cover.h"
#include "client/render/image.h"
#include "client/render/pack.h"
#include "client/render/renderer_private.h"
#include "shared/base/memory.h"

static Picture load_image(const Renderer *renderer, const char *name) {
    Picture picture;
    Error error;
    if (name && image_load(&picture, renderer->content, name, &error)) {
        return picture;
    }
    if (name) {
        log_print(renderer->log, LOG_WARNING, "%s; a placeholder is drawn", error.message);
    }
    return image_placeholder();
}

// One texture, with a layer for each ImageId.
static GLuint load_images(const Renderer *renderer, const NameArray *names) {
    GLuint texture =
        gl_texture_create(GL_TEXTURE_2D_ARRAY, GL_LINEAR_MIPMAP_NEAREST, GL_CLAMP_TO_EDGE);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, IMAGE_SIZE, IMAGE_SIZE, (GLsizei)names->count, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    for (ImageId id = 0; id < names->count; id++) {
        Picture picture = load_image(renderer, names->items[id]);
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, (GLint)id, IMAGE_SIZE, IMAGE_SIZE, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, picture.pixels);
        picture_free(&picture);
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return texture;
}

static GLuint make_grain(void) {
    Picture grain = cover_grain();
    GLuint texture = gl_texture_create(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT);
    gl_texture_fill(&grain);
    glGenerateMipmap(GL_TEXTURE_2D);
    picture_free(&grain);
    return texture;
}

static void drop_art(Renderer *renderer) {
    glDeleteTextures(1, &renderer->images);
    gallery_destroy(renderer->gallery);
    programs_free(&renderer->programs);
    art_destroy(renderer->art);
}

bool renderer_set_art(Renderer *renderer, const char *name, Error *error) {
    Programs programs = {0};
    Art *art = art_load(renderer->content, name ? name : PACK_DEFAULT, error);
    if (!art || !programs_load(&programs, renderer->content, art, error)) {
        programs_free(&programs);
        art_destroy(art);
        return false;
    }
    for (uint32_t i = 0; i < renderer->stages.count; i++) {
        stage_undress(renderer->stages.items[i]);
    }
    drop_art(renderer);
    renderer->art = art;
    renderer->programs = programs;
    renderer->gallery = gallery_create(renderer->content, art, renderer->log);
    renderer->images = load_images(renderer, &art->images);
    for (uint32_t i = 0; i < renderer->stages.count; i++) {
        stage_dress(renderer->stages.items[i]);
    }
    return true;
}

Renderer *renderer_create(const RendererDef *def, Error *error) {
    Renderer *renderer = NEW(Renderer);
    renderer->content = def->content;
    renderer->log = def->log;
    renderer_set_quality(renderer, def->quality);
    if (!renderer_set_art(renderer, def->art, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    renderer->grain = make_grain();
    renderer->quads = quad_buffer_create();
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    shadow_map_free(&renderer->shadow_map);
    finish_free(&renderer->finish);
    canvas_free(&renderer->coarse);
    quad_buffer_free(&renderer->quads);
    glDeleteTextures(1, &renderer->grain);
    drop_art(renderer);
    array_free(&renderer->stages);
    free(renderer);
}

void renderer_set_quality(Renderer *renderer, Quality quality) {
    renderer->budget = quality_budget(quality);
    if (renderer->budget.samples == 0) {
        finish_free(&renderer->finish);
        shadow_map_free(&renderer->shadow_map);
    }
}

Picture renderer_picture_map(const Renderer *renderer, const Map *map, int32_t size) {
    return cover_chart(renderer->art, map, size);
}
