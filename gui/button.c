#include "gui/button.h"

#include "gui/gui.h"

enum {
    SIDE_PADDING = 18,
    ENTRY_HEIGHT = 42
};

static bool is_lit(const GuiWidget *widget) {
    return !widget->disabled && (widget->gui->hovered == widget || gui_shows_focus(widget));
}

void gui_draw_control(const GuiWidget *widget, GuiDrawList *list, GuiColour colour) {
    const GuiTheme *theme = widget->gui->theme;
    if (widget->disabled) {
        colour = gui_fade(theme->control, 0.4F);
    } else if (widget->gui->holder == widget) {
        colour = gui_mix(colour, GUI_BLACK, 0.2F);
    } else if (is_lit(widget)) {
        colour = gui_mix(colour, GUI_WHITE, 0.12F);
    }
    gui_draw_box(list, &(GuiBoxShape){widget->rect, colour, gui_mix(colour, colour & 0xFF, 0.14F),
                                      .radius = theme->radius});
    gui_draw_outline(list, widget->rect, theme->radius, 1, theme->edge);
    gui_draw_focus(widget, list, widget->rect, theme->radius);
}

bool gui_is_activated(GuiWidget *widget, const GuiInput *input) {
    if (input->kind == GUI_INPUT_KEY) {
        return input->key == GUI_KEY_ENTER || input->key == GUI_KEY_SPACE;
    }
    return input->button == GUI_MOUSE_LEFT && gui_track_click(widget, input);
}

static GuiTextStyle style_of(const GuiButton *button) {
    GuiType type = button->look == GUI_BUTTON_ENTRY ? GUI_TYPE_FIGURE : GUI_TYPE_STRONG;
    return gui_theme_text(button->widget.gui->theme, type, GUI_TONE_TEXT);
}

static GuiPoint measure(const GuiWidget *widget, float width) {
    (void)width;
    const GuiButton *button = (const GuiButton *)widget;
    float text = gui_text_width(&widget->gui->metrics, style_of(button).font, button->text);
    return (GuiPoint){text + 2 * SIDE_PADDING, button->look == GUI_BUTTON_ENTRY
                                                   ? ENTRY_HEIGHT
                                                   : widget->gui->theme->control_height};
}

const GuiWidget *gui_lit_entry(const Gui *gui) {
    bool pointing = gui->hovered && gui->hovered->focusable &&
                    (!gui->focus_shows || gui->hovered_since > gui->focused_since);
    return pointing ? gui->hovered : gui->focused;
}

static void draw_entry(const GuiButton *button, GuiDrawList *list) {
    const GuiWidget *widget = &button->widget;
    const Gui *gui = widget->gui;
    GuiColour accent = gui->theme->tones[GUI_TONE_ACCENT];
    GuiTextStyle style = style_of(button);
    GuiRect rect = widget->rect;
    if (widget == gui_lit_entry(gui)) {
        GuiColour glow = gui_fade(accent, gui->holder == widget ? 0.35F : 0.2F);
        gui_draw_box(list, &(GuiBoxShape){rect, glow, gui_fade(accent, 0), .sideways = true});
        gui_draw_fill(list, (GuiRect){rect.x, rect.y, 3, rect.height}, 0, accent);
        style.colour = accent;
    }
    style.colour = widget->disabled ? gui->theme->tones[GUI_TONE_MUTED] : style.colour;
    gui_draw_text(list, gui_rect_inset(rect, SIDE_PADDING, 0), style, button->text);
}

static void draw_tab(const GuiButton *button, GuiDrawList *list) {
    const GuiWidget *widget = &button->widget;
    const GuiTheme *theme = widget->gui->theme;
    GuiColour accent = theme->tones[GUI_TONE_ACCENT];
    GuiTextStyle style = style_of(button);
    GuiRect rect = widget->rect;
    if (button->chosen) {
        gui_draw_fill(list, rect, theme->radius, gui_fade(accent, 0.14F));
        gui_draw_fill(list, (GuiRect){rect.x, rect.y, 3, rect.height}, 1, accent);
        style.colour = accent;
    } else if (is_lit(widget)) {
        gui_draw_fill(list, rect, theme->radius, theme->control);
    }
    gui_draw_focus(widget, list, rect, theme->radius);
    gui_draw_text(list, gui_rect_inset(rect, SIDE_PADDING - 2, 0), style, button->text);
}

static void draw_time_left(const GuiButton *button, GuiDrawList *list, GuiColour colour) {
    GuiRect rect = gui_rect_inset(button->widget.rect, 4, 3);
    float left = (float)((button->due - button->widget.gui->now) / button->wait);
    gui_draw_fill(list, (GuiRect){rect.x, rect.y + rect.height - 2, rect.width * left, 2}, 1,
                  colour);
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiButton *button = (const GuiButton *)widget;
    const GuiTheme *theme = widget->gui->theme;
    GuiTextStyle style = style_of(button);
    style.align = GUI_CENTRE;
    if (button->look == GUI_BUTTON_ENTRY || button->look == GUI_BUTTON_TAB) {
        (button->look == GUI_BUTTON_TAB ? draw_tab : draw_entry)(button, list);
        return;
    }
    if (button->look == GUI_BUTTON_PRIMARY) {
        gui_draw_control(widget, list, theme->tones[GUI_TONE_ACCENT]);
        style.colour = theme->on_accent;
    } else if (button->look == GUI_BUTTON_PLAIN || is_lit(widget)) {
        gui_draw_control(widget, list, theme->control);
    } else {
        style.colour = theme->tones[GUI_TONE_MUTED];
    }
    if (widget->disabled) {
        style.colour = gui_fade(theme->tones[GUI_TONE_MUTED], 0.6F);
    }
    gui_draw_text(list, gui_rect_inset(widget->rect, 4, 0), style, button->text);
    if (button->wait > 0) {
        draw_time_left(button, list, style.colour);
    }
}

static void tick(GuiWidget *widget) {
    GuiButton *button = (GuiButton *)widget;
    if (button->wait > 0 && widget->gui->now >= button->due) {
        button->wait = 0;
        gui_send_signal(widget, &(GuiInput){.kind = GUI_INPUT_TIME});
    }
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    bool activated = gui_is_activated(widget, input);
    if (activated) {
        ((GuiButton *)widget)->wait = 0;
        gui_send_signal(widget, input);
    }
    return activated;
}

static void release(GuiWidget *widget) {
    free(((GuiButton *)widget)->text);
}

static const GuiKind BUTTON = {.size = sizeof(GuiButton),
                               .measure = measure,
                               .draw = draw,
                               .input = take_input,
                               .tick = tick,
                               .release = release};

GuiButton *gui_button(GuiWidget *parent, const GuiButtonDef *def) {
    GuiButton *button = gui_widget_create(parent, &BUTTON, def->layout);
    button->widget.name = def->name;
    button->widget.signal = def->signal;
    button->widget.index = def->index;
    button->widget.solid = true;
    button->widget.focusable = true;
    button->look = def->look;
    gui_button_set(button, def->text);
    return button;
}

GuiButton *gui_plain_button(GuiWidget *parent, const char *name, const char *text, int signal) {
    return gui_button(parent, &(GuiButtonDef){.name = name, .text = text, .signal = signal});
}

void gui_button_set(GuiButton *button, const char *text) {
    gui_replace_text(&button->text, text);
}

void gui_button_time(GuiButton *button, double seconds) {
    button->wait = seconds;
    button->due = button->widget.gui->now + seconds;
}
