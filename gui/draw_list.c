#include "gui/draw_list.h"

#include <string.h>

void gui_draw_begin(GuiDrawList *list, GuiMetrics metrics, GuiPoint size) {
    list->shapes.count = 0;
    list->characters.count = 0;
    list->metrics = metrics;
    list->clip = (GuiRect){0, 0, size.x, size.y};
}

void gui_draw_free(GuiDrawList *list) {
    array_free(&list->shapes);
    array_free(&list->characters);
}

static bool has_same_bytes(const void *a, const void *b, size_t size) {
    return size == 0 || memcmp(a, b, size) == 0;
}

bool gui_draw_is_same(const GuiDrawList *a, const GuiDrawList *b) {
    return a->shapes.count == b->shapes.count && a->characters.count == b->characters.count &&
           has_same_bytes(a->shapes.items, b->shapes.items, a->shapes.count * sizeof(GuiShape)) &&
           has_same_bytes(a->characters.items, b->characters.items, a->characters.count);
}

GuiRect gui_draw_clip(GuiDrawList *list, GuiRect rect) {
    GuiRect old = list->clip;
    list->clip = gui_rect_overlap(old, rect);
    return old;
}

static void add(GuiDrawList *list, GuiShape shape) {
    if (shape.colour & 0xFF) {
        shape.clip = list->clip;
        array_push(&list->shapes, shape);
    }
}

void gui_draw_box(GuiDrawList *list, const GuiBoxShape *box) {
    if (box->rect.width > 0 && box->rect.height > 0) {
        add(list, (GuiShape){.kind = GUI_SHAPE_BOX, .colour = box->from | box->to, .box = *box});
    }
}

void gui_draw_fill(GuiDrawList *list, GuiRect rect, float radius, GuiColour colour) {
    gui_draw_outline(list, rect, radius, 0, colour);
}

void gui_draw_outline(GuiDrawList *list, GuiRect rect, float radius, float thickness,
                      GuiColour colour) {
    gui_draw_box(
        list,
        &(GuiBoxShape){
            .rect = rect, .from = colour, .to = colour, .radius = radius, .outline = thickness});
}

void gui_draw_disc(GuiDrawList *list, GuiPoint centre, float radius, GuiColour colour) {
    gui_draw_fill(list, gui_rect_around(centre, radius), radius, colour);
}

void gui_draw_line(GuiDrawList *list, GuiPoint from, GuiPoint to, float thickness,
                   GuiColour colour) {
    add(list, (GuiShape){.kind = GUI_SHAPE_LINE, .colour = colour, .line = {from, to, thickness}});
}

void gui_draw_image(GuiDrawList *list, GuiRect rect, GuiImage image, GuiColour tint) {
    if (image.texture) {
        add(list, (GuiShape){.kind = GUI_SHAPE_IMAGE, .colour = tint, .picture = {rect, image}});
    }
}

static void draw_run(GuiDrawList *list, GuiRect rect, GuiTextStyle style, const char *text,
                     size_t length, const char *ending) {
    uint32_t first = list->characters.count;
    array_append(&list->characters, text, length);
    array_append(&list->characters, ending, strlen(ending));
    uint32_t total = list->characters.count - first;
    if (total == 0) {
        return;
    }
    float width =
        list->metrics.width(list->metrics.user, style.font, list->characters.items + first, total);
    GuiPoint at = {rect.x + gui_align_offset(style.align, rect.width, width - style.font.tracking),
                   rect.y + rect.height / 2};
    GuiShape shape = {
        .kind = GUI_SHAPE_TEXT, .colour = style.colour, .text = {at, style.font, first, total}};
    if (style.shadow) {
        GuiShape shadow = shape;
        shadow.colour = gui_fade(style.colour & 0xFF, 0.8F);
        shadow.text.at = (GuiPoint){at.x + 1, at.y + 1};
        add(list, shadow);
    }
    add(list, shape);
}

void gui_draw_text(GuiDrawList *list, GuiRect rect, GuiTextStyle style, const char *text) {
    size_t length = strlen(text);
    const char *ending = "";
    if (gui_text_fit(&list->metrics, style.font, text, length, rect.width) < length) {
        ending = "…";
        float room = rect.width - gui_text_width(&list->metrics, style.font, ending);
        length = gui_text_fit(&list->metrics, style.font, text, length, room);
    }
    draw_run(list, rect, style, text, length, ending);
}

void gui_draw_paragraph(GuiDrawList *list, GuiRect rect, GuiTextStyle style, const char *text) {
    rect.height = gui_line_height(style.font);
    for (const char *next; *text; text = next, rect.y += rect.height) {
        size_t length = gui_text_wrap(&list->metrics, style.font, text, rect.width, &next);
        draw_run(list, rect, style, text, length, "");
    }
}
