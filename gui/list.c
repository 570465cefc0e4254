#include "gui/list.h"

#include "gui/gui.h"

enum {
    ROW_HEIGHT = 34
};

static const double DOUBLE_CLICK = 0.4;

static int64_t room_for_rows(const GuiList *rows) {
    return MAX((int64_t)(rows->widget.rect.height / rows->row_height), 1);
}

// The owner may have taken rows away since it was scrolled.
static uint32_t clamp_scroll(const GuiList *rows, int64_t first) {
    return (uint32_t)CLAMP(first, 0, MAX(rows->count - room_for_rows(rows), 0));
}

static uint32_t row_at(const GuiList *rows, GuiPoint point) {
    int64_t place = (int64_t)((point.y - rows->widget.rect.y) / rows->row_height);
    int64_t row = clamp_scroll(rows, rows->first_shown) + place;
    return place < room_for_rows(rows) && row < rows->count ? (uint32_t)row : GUI_NO_ROW;
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiList *rows = (const GuiList *)widget;
    const Gui *gui = widget->gui;
    const GuiTheme *theme = gui->theme;
    GuiColour accent = theme->tones[GUI_TONE_ACCENT];
    GuiRect rect = widget->rect;
    gui_draw_fill(list, rect, theme->radius, theme->well);
    uint32_t first = clamp_scroll(rows, rows->first_shown);
    uint32_t shown = (uint32_t)MIN(rows->count, room_for_rows(rows));
    for (uint32_t i = 0; i < shown; i++) {
        GuiRect line = {rect.x, rect.y + (float)i * rows->row_height, rect.width, rows->row_height};
        if (first + i == rows->chosen) {
            gui_draw_fill(list, line, theme->radius, gui_fade(accent, 0.16F));
            gui_draw_fill(list, (GuiRect){line.x, line.y, 3, line.height}, 1, accent);
        } else if (gui->hovered == widget && row_at(rows, gui->pointer) == first + i) {
            gui_draw_fill(list, line, theme->radius, theme->control);
        }
        rows->paint(rows->user, first + i, line, list);
    }
    if (shown < rows->count) {
        float step = rect.height / (float)rows->count;
        GuiRect thumb = {rect.x + rect.width - 4, rect.y + step * (float)first, 3,
                         step * (float)shown};
        gui_draw_fill(list, thumb, 1.5F, theme->tones[GUI_TONE_MUTED]);
    }
    if (gui_shows_focus(widget)) {
        gui_draw_outline(list, rect, theme->radius, 1, accent);
    }
}

// At either end the arrows go on to the next widget.
static bool take_key(GuiList *rows, const GuiInput *input) {
    bool chosen = rows->chosen < rows->count;
    if (input->key == GUI_KEY_ENTER && chosen) {
        gui_send_signal(&rows->widget, input);
        return true;
    }
    int64_t row = chosen ? (int64_t)rows->chosen + (input->key == GUI_KEY_UP ? -1 : 1) : 0;
    if ((input->key != GUI_KEY_UP && input->key != GUI_KEY_DOWN) || row < 0 || row >= rows->count) {
        return false;
    }
    rows->chosen = (uint32_t)row;
    rows->first_shown =
        clamp_scroll(rows, CLAMP((int64_t)rows->first_shown, row - room_for_rows(rows) + 1, row));
    return true;
}

static void take_press(GuiList *rows, const GuiInput *input) {
    uint32_t row = row_at(rows, input->pointer);
    double now = rows->widget.gui->now;
    if (row == GUI_NO_ROW || input->button != GUI_MOUSE_LEFT) {
        return;
    }
    if (row == rows->chosen && now < rows->chosen_at + DOUBLE_CLICK) {
        gui_send_signal(&rows->widget, input);
    }
    rows->chosen = row;
    rows->chosen_at = now;
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    GuiList *rows = (GuiList *)widget;
    if (input->kind == GUI_INPUT_WHEEL) {
        rows->first_shown =
            clamp_scroll(rows, (int64_t)rows->first_shown - COMPARE(input->wheel, 0));
    } else if (input->kind == GUI_INPUT_PRESS) {
        take_press(rows, input);
    }
    return input->kind == GUI_INPUT_KEY && take_key(rows, input);
}

static const GuiKind LIST = {.size = sizeof(GuiList), .draw = draw, .input = take_input};

GuiList *gui_list(GuiWidget *parent, GuiLayout layout, GuiPaintRow *paint, void *user, int signal) {
    GuiList *rows = gui_widget_create(parent, &LIST, layout);
    rows->widget.signal = signal;
    rows->widget.solid = true;
    rows->widget.focusable = true;
    rows->chosen = GUI_NO_ROW;
    rows->row_height = ROW_HEIGHT;
    rows->chosen_at = -DOUBLE_CLICK;
    rows->paint = paint;
    rows->user = user;
    return rows;
}
