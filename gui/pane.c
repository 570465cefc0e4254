#include "gui/pane.h"

#include "gui/gui.h"

enum {
    BAR_WIDTH = 4,
    BAR_REACH = 12, // how near to the edge a press takes hold of it
    LEAST_THUMB = 28,
    NOTCH = 64,
    MARGIN = 12 // round what is revealed
};

typedef struct Pane {
    GuiWidget widget;
    float grip; // how far down the thumb it is held
} Pane;

static GuiRect thumb_of(const GuiWidget *pane) {
    GuiRect rect = pane->rect;
    float height = MAX(rect.height * rect.height / (rect.height + pane->overflow), LEAST_THUMB);
    return (GuiRect){rect.x + rect.width - BAR_WIDTH - 1,
                     rect.y + (rect.height - height) * pane->scroll / pane->overflow, BAR_WIDTH,
                     height};
}

static void scroll_to(GuiWidget *pane, float scroll) {
    pane->scroll = CLAMP(scroll, 0, pane->overflow);
}

static void draw(const GuiWidget *pane, GuiDrawList *list) {
    const GuiTheme *theme = pane->gui->theme;
    if (pane->overflow > 0) {
        GuiRect thumb = thumb_of(pane);
        GuiRect track = {thumb.x, pane->rect.y, thumb.width, pane->rect.height};
        GuiTone tone = pane->gui->holder == pane ? GUI_TONE_ACCENT : GUI_TONE_MUTED;
        gui_draw_fill(list, track, BAR_WIDTH / 2.0F, theme->well);
        gui_draw_fill(list, thumb, BAR_WIDTH / 2.0F, theme->tones[tone]);
    }
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    Pane *pane = (Pane *)widget;
    GuiRect rect = widget->rect;
    if (widget->overflow <= 0) {
        gui_track_click(widget, input);
        return false;
    }
    if (input->kind == GUI_INPUT_WHEEL) {
        scroll_to(widget, widget->scroll - input->wheel * NOTCH);
        return true;
    }
    GuiRect thumb = thumb_of(widget);
    if (input->kind == GUI_INPUT_PRESS) {
        if (input->pointer.x < rect.x + rect.width - BAR_REACH) {
            return false;
        }
        float grip = input->pointer.y - thumb.y;
        pane->grip = grip >= 0 && grip < thumb.height ? grip : thumb.height / 2;
    }
    gui_track_click(widget, input);
    if (widget->gui->holder != widget || !gui_input_is_pointing(input)) {
        return false;
    }
    float part = (input->pointer.y - pane->grip - rect.y) / MAX(rect.height - thumb.height, 1);
    scroll_to(widget, part * widget->overflow);
    return true;
}

static void draw_scrim(const GuiWidget *scrim, GuiDrawList *list) {
    gui_draw_fill(list, scrim->rect, 0, scrim->gui->theme->scrim);
    draw(scrim, list);
}

static const GuiKind SCRIM = {
    .size = sizeof(Pane), .draw = draw_scrim, .input = take_input, .scrolls = true};
static const GuiKind PANE = {
    .size = sizeof(Pane), .draw = draw, .input = take_input, .scrolls = true};

GuiWidget *gui_pane(GuiWidget *parent, GuiLayout layout) {
    layout.flow = GUI_COLUMN;
    GuiWidget *pane = gui_widget_create(parent, &PANE, layout);
    pane->solid = true;
    return pane;
}

GuiWidget *gui_scrim(GuiWidget *parent) {
    GuiWidget *scrim =
        gui_widget_create(parent, &SCRIM, (GuiLayout){.flow = GUI_STACK, .padding = 10});
    scrim->solid = true;
    scrim->modal = true;
    return scrim;
}

void gui_reveal(const GuiWidget *widget) {
    GuiRect rect = gui_rect_inset(widget->rect, 0, -MARGIN);
    for (GuiWidget *pane = widget->parent; pane; pane = pane->parent) {
        if (pane->kind->scrolls) {
            float above = pane->rect.y - rect.y;
            float below = rect.y + rect.height - pane->rect.y - pane->rect.height;
            float before = pane->scroll;
            scroll_to(pane, above > 0 ? before - above : before + MAX(below, 0));
            rect.y -= pane->scroll - before;
        }
    }
}
