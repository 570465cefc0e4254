#include "gui/check.h"

#include "gui/button.h"
#include "gui/gui.h"

enum {
    HEIGHT = 22,
    SIDE = 16,
    INDENT = SIDE + 8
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

static void release(GuiWidget *widget) {
    free(((GuiCheck *)widget)->text);
}

static const GuiKind CHECK = {.size = sizeof(GuiCheck),
                              .measure = measure,
                              .draw = draw,
                              .input = take_input,
                              .release = release};

GuiCheck *gui_check(GuiWidget *parent, const char *text, int signal, int index) {
    GuiCheck *check = gui_widget_create(parent, &CHECK, (GuiLayout){0});
    check->widget.signal = signal;
    check->widget.index = index;
    check->widget.solid = true;
    check->widget.focusable = true;
    gui_replace_text(&check->text, text);
    return check;
}
