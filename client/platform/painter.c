// Every shape becomes quads of one kind, which one shader rounds, outlines, blurs and clips. So a
// new draw call is needed only where the image changes.
#include "client/platform/painter.h"

#include <math.h>

#include "client/platform/glyphs.h"
#include "client/render/gl.h"
#include "shared/base/memory.h"

// As in painter.frag.
typedef enum Fill {
    FILL_DOWNWARD,
    FILL_SIDEWAYS,
    FILL_GLYPH,
    FILL_IMAGE
} Fill;

// In pixels. Each line is an attribute of painter.vert.
typedef struct Quad {
    GuiPoint centre, half;
    GuiRect part; // of its texture
    GuiRect clip;
    float radius, outline, softness, fill;
    GuiPoint axis; // the direction of its width
    Colour from;
    Colour to;
} Quad;

typedef struct Batch {
    uint32_t first;
    GLuint texture;
} Batch;

struct Painter {
    Glyphs *glyphs;
    GLuint program, layout, buffer, atlas;
    ARRAY(Quad) quads;
    ARRAY(Batch) batches;
    float scale;
};

static const float CAPITAL_HEIGHT = 0.72F;

bool painter_load_shaders(Painter *painter, const Content *content, Error *error) {
    GLuint program = gl_program_load(content, "painter", NULL, error);
    if (program) {
        glUseProgram(program);
        glUniform1i(glGetUniformLocation(program, "atlas"), 1);
        glDeleteProgram(painter->program);
        painter->program = program;
    }
    return program != 0;
}

Painter *painter_create(const Content *content, Error *error) {
    Painter *painter = NEW(Painter);
    painter->glyphs = glyphs_create(error);
    if (!painter->glyphs || !painter_load_shaders(painter, content, error)) {
        painter_destroy(painter);
        return NULL;
    }
    glGenVertexArrays(1, &painter->layout);
    glGenBuffers(1, &painter->buffer);
    glGenTextures(1, &painter->atlas);
    glBindTexture(GL_TEXTURE_2D, painter->atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIZE, ATLAS_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return painter;
}

void painter_destroy(Painter *painter) {
    if (!painter) {
        return;
    }
    glDeleteProgram(painter->program);
    glDeleteVertexArrays(1, &painter->layout);
    glDeleteBuffers(1, &painter->buffer);
    glDeleteTextures(1, &painter->atlas);
    glyphs_destroy(painter->glyphs);
    array_free(&painter->quads);
    array_free(&painter->batches);
    free(painter);
}

void painter_choose_font(Painter *painter, GuiFace face, const char *pattern) {
    glyphs_choose_font(painter->glyphs, face, pattern);
}

GuiMetrics painter_metrics(Painter *painter) {
    return glyphs_metrics(painter->glyphs);
}

// On whole pixels, so that edges are sharp at any scale, and never thinner than one.
static GuiRect to_pixels(const Painter *painter, GuiRect rect) {
    float x = roundf(rect.x * painter->scale);
    float y = roundf(rect.y * painter->scale);
    return (GuiRect){x, y, fmaxf(roundf((rect.x + rect.width) * painter->scale) - x, 1),
                     fmaxf(roundf((rect.y + rect.height) * painter->scale) - y, 1)};
}

static Quad quad_of(const Painter *painter, const GuiShape *shape, GuiRect pixels, Fill fill) {
    return (Quad){.centre = gui_rect_centre(pixels),
                  .half = {pixels.width / 2, pixels.height / 2},
                  .clip = to_pixels(painter, shape->clip),
                  .fill = (float)fill,
                  .axis = {1, 0},
                  .from = colour_from_gui(shape->colour),
                  .to = colour_from_gui(shape->colour)};
}

static void add_box(Painter *painter, const GuiShape *shape) {
    const GuiBoxShape *box = &shape->box;
    Quad quad = quad_of(painter, shape, to_pixels(painter, box->rect),
                        box->sideways ? FILL_SIDEWAYS : FILL_DOWNWARD);
    quad.radius = fminf(box->radius * painter->scale, fminf(quad.half.x, quad.half.y));
    quad.outline = box->outline > 0 ? fmaxf(roundf(box->outline * painter->scale), 1) : 0;
    quad.softness = box->softness * painter->scale;
    quad.from = colour_from_gui(box->from);
    quad.to = colour_from_gui(box->to);
    array_push(&painter->quads, quad);
}

static void add_line(Painter *painter, const GuiShape *shape) {
    GuiPoint from = shape->line.from;
    GuiPoint step = {shape->line.to.x - from.x, shape->line.to.y - from.y};
    float length = hypotf(step.x, step.y);
    if (length > 0) {
        float scale = painter->scale;
        Quad quad = quad_of(painter, shape, (GuiRect){0}, FILL_DOWNWARD);
        quad.radius = shape->line.thickness * scale / 2;
        quad.centre = (GuiPoint){(from.x + step.x / 2) * scale, (from.y + step.y / 2) * scale};
        quad.half = (GuiPoint){length * scale / 2 + quad.radius, quad.radius};
        quad.axis = (GuiPoint){step.x / length, step.y / length};
        array_push(&painter->quads, quad);
    }
}

static void add_text(Painter *painter, const GuiShape *shape, const char *text) {
    GuiFont font = shape->text.font;
    float size = font.size * painter->scale;
    float pen = roundf(shape->text.at.x * painter->scale);
    float baseline = roundf(shape->text.at.y * painter->scale + size * CAPITAL_HEIGHT / 2);
    for (const char *end = text + shape->text.length; text < end;) {
        uint32_t character;
        float advance = glyphs_advance(painter->glyphs, font, &text, end, &character);
        Glyph glyph = glyphs_get(painter->glyphs, font.face, character, size, pen);
        if (glyph.width > 0) {
            GuiRect place = {floorf(pen) + glyph.left, baseline + glyph.top, glyph.width,
                             glyph.height};
            Quad quad = quad_of(painter, shape, place, FILL_GLYPH);
            quad.part = (GuiRect){glyph.atlas_x, glyph.atlas_y, glyph.width, glyph.height};
            array_push(&painter->quads, quad);
        }
        pen += advance * painter->scale;
    }
}

static void add_image(Painter *painter, const GuiShape *shape) {
    GuiImage image = shape->picture.image;
    if (array_last(&painter->batches).texture != image.texture) {
        array_push(&painter->batches, (Batch){painter->quads.count, image.texture});
    }
    Quad quad = quad_of(painter, shape, to_pixels(painter, shape->picture.rect), FILL_IMAGE);
    quad.part = image.part;
    array_push(&painter->quads, quad);
}

static void gather_quads(Painter *painter, const GuiDrawList *list) {
    painter->quads.count = painter->batches.count = 0;
    array_push(&painter->batches, (Batch){0, painter->atlas});
    glyphs_begin_frame(painter->glyphs);
    for (uint32_t i = 0; i < list->shapes.count; i++) {
        const GuiShape *shape = &list->shapes.items[i];
        switch (shape->kind) {
        case GUI_SHAPE_BOX:
            add_box(painter, shape);
            break;
        case GUI_SHAPE_LINE:
            add_line(painter, shape);
            break;
        case GUI_SHAPE_TEXT:
            add_text(painter, shape, list->characters.items + shape->text.first);
            break;
        case GUI_SHAPE_IMAGE:
            add_image(painter, shape);
            break;
        }
    }
}

// OpenGL 3.3 cannot start a draw at an instance, so the attributes start there instead.
static void point_attributes_at(uint32_t first) {
    static const struct {
        size_t offset;
        GLint size;
        GLenum type;
    } ATTRIBUTES[] = {
        {offsetof(Quad, centre), 4, GL_FLOAT},     {offsetof(Quad, part), 4, GL_FLOAT},
        {offsetof(Quad, clip), 4, GL_FLOAT},       {offsetof(Quad, radius), 4, GL_FLOAT},
        {offsetof(Quad, axis), 2, GL_FLOAT},       {offsetof(Quad, from), 4, GL_UNSIGNED_BYTE},
        {offsetof(Quad, to), 4, GL_UNSIGNED_BYTE},
    };
    for (GLuint i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        size_t offset = first * sizeof(Quad) + ATTRIBUTES[i].offset;
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
        glVertexAttribPointer(i, ATTRIBUTES[i].size, ATTRIBUTES[i].type, GL_TRUE, sizeof(Quad),
                              (const void *)offset); // NOLINT(performance-no-int-to-ptr)
    }
}

static void upload(Painter *painter) {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, painter->atlas);
    AtlasRows rows = glyphs_take_changes(painter->glyphs);
    if (rows.count > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.first, ATLAS_SIZE, rows.count, GL_RED,
                        GL_UNSIGNED_BYTE, rows.pixels);
    }
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(painter->layout);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(painter->quads.count * sizeof(Quad)),
                 painter->quads.items, GL_STREAM_DRAW);
}

static void switch_features(void (*set)(GLenum)) {
    set(GL_BLEND);
    for (GLenum side = 0; side < 4; side++) {
        set(GL_CLIP_DISTANCE0 + side);
    }
}

void painter_paint(Painter *painter, const GuiDrawList *list, Surface surface) {
    painter->scale = surface.scale;
    gather_quads(painter, list);
    upload(painter);
    glViewport(0, 0, surface.width, surface.height);
    glUseProgram(painter->program);
    glUniform2f(glGetUniformLocation(painter->program, "surface"), (float)surface.width,
                (float)surface.height);
    switch_features(glEnable);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    array_push(&painter->batches, (Batch){.first = painter->quads.count});
    for (uint32_t i = 0; i + 1 < painter->batches.count; i++) {
        const Batch *batch = &painter->batches.items[i];
        glBindTexture(GL_TEXTURE_2D, batch->texture);
        point_attributes_at(batch->first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)(batch[1].first - batch->first));
    }
    switch_features(glDisable);
    glBindVertexArray(0);
}

void image_set(GuiImage *image, const Picture *picture) {
    image_free(image);
    *image = (GuiImage){gl_texture_from_picture(picture), {0, 0, 1, 1}};
}

void image_free(GuiImage *image) {
    glDeleteTextures(1, &image->texture);
    image->texture = 0;
}
