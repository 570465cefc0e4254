// What the widget tests share: a tree whose letters are all alike, and hands to work it with.
#pragma once

#include "gui/box.h"
#include "gui/button.h"
#include "gui/gui.h"
#include "shared/base/text.h"
#include "tests/support/test.h"

enum {
    LETTER = 10, // every character's width
    WIDTH = 1000,
    HEIGHT = 600
};

static inline float count_letters(void *user, GuiFont font, const char *text, size_t length) {
    (void)user;
    (void)font;
    assert_true(text_is_utf8(text, length));
    float width = 0;
    for (size_t i = 0; i < length; i++) {
        width += (text[i] & 0xC0) == 0x80 ? 0 : LETTER;
    }
    return width;
}

static inline Gui *create(void) {
    return gui_create(&GUI_DEFAULT_THEME, (GuiMetrics){count_letters, NULL});
}

static inline void update(Gui *gui, double now) {
    gui_update(gui, (GuiPoint){WIDTH, HEIGHT}, now);
}

static inline bool point(Gui *gui, GuiInputKind kind, GuiPoint at) {
    return gui_input(gui, &(GuiInput){.kind = kind, .pointer = at});
}

static inline void click(Gui *gui, GuiPoint at) {
    point(gui, GUI_INPUT_PRESS, at);
    point(gui, GUI_INPUT_RELEASE, at);
}

static inline bool press(Gui *gui, GuiKey key) {
    return gui_input(gui, &(GuiInput){.kind = GUI_INPUT_KEY, .key = key});
}

static inline void type(Gui *gui, const char *text) {
    gui_input(gui, &(GuiInput){.kind = GUI_INPUT_TEXT, .text = text});
}

static inline int next_signal(Gui *gui) {
    GuiSignal signal;
    return gui_take_signal(gui, &signal) ? signal.id : 0;
}

static inline GuiWidget *add_button(GuiWidget *parent, int signal) {
    return &gui_button(parent, &(GuiButtonDef){.text = "Go", .signal = signal})->widget;
}

static inline GuiWidget *add_column(Gui *gui) {
    return gui_box(&gui->root, (GuiLayout){.width = 200, .y = GUI_START});
}

// Every piece of text, in the order of drawing, each followed by a bar.
static inline void assert_draws(const Gui *gui, const char *expected) {
    GuiDrawList list = {0};
    gui_draw_begin(&list, gui->metrics, (GuiPoint){WIDTH, HEIGHT});
    gui_draw(gui, &list);
    ARRAY(char) drawn = {0};
    for (uint32_t i = 0; i < list.shapes.count; i++) {
        const GuiShape *shape = &list.shapes.items[i];
        if (shape->kind == GUI_SHAPE_TEXT) {
            assert_true(gui_rect_contains(gui->root.rect, shape->text.at));
            array_append(&drawn, list.characters.items + shape->text.first, shape->text.length);
            array_push(&drawn, '|');
        }
    }
    array_push(&drawn, '\0');
    assert_string_equal(drawn.items, expected);
    array_free(&drawn);
    gui_draw_free(&list);
}

static inline void assert_rect(GuiRect rect, float x, float y, float width, float height) {
    assert_that(rect.x == x && rect.y == y && rect.width == width && rect.height == height,
                "it is at %g, %g, and %g by %g", rect.x, rect.y, rect.width, rect.height);
}
