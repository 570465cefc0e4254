#include "gui/check.h"

#include "gui/button.h"
#include "gui/gui.h"

enum {
    HEIGHT = 22,
    SIDE = 16,
    INDENT = SIDE + 8,
    SWITCH_WIDTH = 44
};

static GuiPoint measure(const GuiWidget *widget, float width) {
    (void)width;
    const Gui *gui = widget->gui;
    const char *text = ((const GuiCheck *)widget)->text;
    return (GuiPoint){
        INDENT + gui_text_width(&gui->metrics, gui->theme->fonts[GUI_TYPE_SMALL], text), HEIGHT};
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiCheck *check = (const GuiCheck *)widget;
    const GuiTheme *theme = widget->gui->theme;
    GuiRect rect = widget->rect;
    GuiPoint middle = {rect.x + SIDE / 2.0F, gui_rect_centre(rect).y};
    GuiRect box = gui_rect_around(middle, SIDE / 2.0F);
    GuiColour accent = theme->tones[widget->disabled ? GUI_TONE_MUTED : GUI_TONE_ACCENT];
    bool lit = !widget->disabled && (widget->gui->hovered == widget || gui_shows_focus(widget));
    gui_draw_fill(list, box, theme->radius, check->ticked ? accent : theme->control);
    gui_draw_outline(list, box, theme->radius, 1, lit ? theme->tones[GUI_TONE_TEXT] : theme->edge);
    gui_draw_focus(widget, list, box, theme->radius);
    if (check->ticked) {
        GuiPoint foot = {middle.x - 1, middle.y + 3};
        gui_draw_line(list, foot, (GuiPoint){foot.x - 3, foot.y - 3}, 2, theme->on_accent);
        gui_draw_line(list, foot, (GuiPoint){foot.x + 5, foot.y - 6}, 2, theme->on_accent);
    }
    GuiTone tone = widget->disabled ? GUI_TONE_MUTED : GUI_TONE_TEXT;
    gui_draw_text(list, (GuiRect){rect.x + INDENT, rect.y, rect.width - INDENT, rect.height},
                  gui_theme_text(theme, GUI_TYPE_SMALL, tone), check->text);
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    GuiCheck *check = (GuiCheck *)widget;
    bool activated = gui_is_activated(widget, input);
    if (activated) {
        check->ticked = !check->ticked;
        gui_send_signal(widget, input);
    }
    return activated;
}

static void draw_switch(const GuiWidget *widget, GuiDrawList *list) {
    const GuiCheck *check = (const GuiCheck *)widget;
    const GuiTheme *theme = widget->gui->theme;
    GuiRect rect = widget->rect;
    GuiRect track = {rect.x + rect.width - SWITCH_WIDTH, gui_rect_centre(rect).y - HEIGHT / 2.0F,
                     SWITCH_WIDTH, HEIGHT};
    float radius = HEIGHT / 2.0F;
    GuiColour colour = check->ticked ? theme->tones[GUI_TONE_ACCENT] : theme->control;
    gui_draw_fill(list, track, radius,
                  gui_mix(colour, GUI_WHITE, widget->gui->hovered == widget ? 0.12F : 0));
    gui_draw_outline(list, track, radius, 1, theme->edge);
    gui_draw_focus(widget, list, track, radius);
    GuiPoint knob = {track.x + (check->ticked ? SWITCH_WIDTH - radius : radius), track.y + radius};
    gui_draw_disc(list, knob, radius - 4,
                  check->ticked ? theme->on_accent : theme->tones[GUI_TONE_MUTED]);
    GuiTextStyle style =
        gui_theme_text(theme, GUI_TYPE_BODY, check->ticked ? GUI_TONE_TEXT : GUI_TONE_MUTED);
    style.align = GUI_END;
    rect.width -= SWITCH_WIDTH + 12;
    gui_draw_text(list, rect, style, check->text);
}

static bool work_switch(GuiWidget *widget, const GuiInput *input) {
    if (input->kind != GUI_INPUT_KEY ||
        (input->key != GUI_KEY_LEFT && input->key != GUI_KEY_RIGHT)) {
        return take_input(widget, input);
    }
    GuiCheck *check = (GuiCheck *)widget;
    if (check->ticked != (input->key == GUI_KEY_RIGHT)) {
        check->ticked = !check->ticked;
        gui_send_signal(widget, input);
    }
    return true;
}

static void release(GuiWidget *widget) {
    free(((GuiCheck *)widget)->text);
}

static const GuiKind CHECK = {.size = sizeof(GuiCheck),
                              .measure = measure,
                              .draw = draw,
                              .input = take_input,
                              .release = release};

static const GuiKind SWITCH = {
    .size = sizeof(GuiCheck), .draw = draw_switch, .input = work_switch, .release = release};

static GuiCheck *set_up(GuiCheck *check, const char *text, int signal, int index) {
    check->widget.signal = signal;
    check->widget.index = index;
    check->widget.solid = true;
    check->widget.focusable = true;
    gui_replace_text(&check->text, text);
    return check;
}

GuiCheck *gui_check(GuiWidget *parent, const char *text, int signal, int index) {
    return set_up(gui_widget_create(parent, &CHECK, (GuiLayout){0}), text, signal, index);
}

GuiCheck *gui_switch(GuiWidget *parent, const char *text, int signal, int index) {
    GuiLayout layout = {.height = parent->gui->theme->control_height,
                        .grow = parent->layout.flow == GUI_ROW};
    return set_up(gui_widget_create(parent, &SWITCH, layout), text, signal, index);
}
