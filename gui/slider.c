#include "gui/slider.h"

#include <math.h>

#include "gui/gui.h"

enum {
    KNOB = 8, // its radius
    TRACK = 4,
    NATURAL_WIDTH = 200
};

static GuiRect track_of(const GuiWidget *widget) {
    return gui_rect_inset(widget->rect, KNOB, (widget->rect.height - TRACK) / 2);
}

static GuiPoint measure(const GuiWidget *widget, float width) {
    (void)width;
    return (GuiPoint){NATURAL_WIDTH, widget->gui->theme->control_height};
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiSlider *slider = (const GuiSlider *)widget;
    const Gui *gui = widget->gui;
    const GuiTheme *theme = gui->theme;
    GuiRange range = slider->range;
    GuiRect track = track_of(widget);
    GuiColour accent = theme->tones[widget->disabled ? GUI_TONE_MUTED : GUI_TONE_ACCENT];
    gui_draw_fill(list, track, TRACK / 2.0F, theme->control);
    track.width *= (float)(slider->value - range.low) / (float)MAX(range.high - range.low, 1);
    gui_draw_fill(list, track, TRACK / 2.0F, accent);

    GuiPoint knob = {track.x + track.width, gui_rect_centre(track).y};
    if (!widget->disabled && (gui->hovered == widget || gui->holder == widget)) {
        gui_draw_disc(list, knob, KNOB + 4, gui_fade(accent, 0.25F));
    }
    gui_draw_disc(list, knob, KNOB, accent);
    gui_draw_disc(list, knob, KNOB - 5, theme->on_accent);
    gui_draw_focus(widget, list, gui_rect_around(knob, KNOB), KNOB);
}

static void change(GuiSlider *slider, int32_t value, const GuiInput *cause) {
    value = CLAMP(value, slider->range.low, slider->range.high);
    if (value != slider->value) {
        slider->value = value;
        gui_send_signal(&slider->widget, cause);
    }
}

static bool take_key(GuiSlider *slider, const GuiInput *input) {
    GuiRange range = slider->range;
    if (input->key == GUI_KEY_LEFT || input->key == GUI_KEY_RIGHT) {
        change(slider, slider->value + (input->key == GUI_KEY_LEFT ? -1 : 1) * range.step, input);
    } else if (input->key == GUI_KEY_HOME || input->key == GUI_KEY_END) {
        change(slider, input->key == GUI_KEY_HOME ? range.low : range.high, input);
    } else {
        return false;
    }
    return true;
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    GuiSlider *slider = (GuiSlider *)widget;
    if (!gui_input_is_pointing(input)) {
        return input->kind == GUI_INPUT_KEY && take_key(slider, input);
    }
    gui_track_click(widget, input);
    if (widget->gui->holder != widget) {
        return false;
    }
    GuiRange range = slider->range;
    GuiRect track = track_of(widget);
    float part = CLAMP((input->pointer.x - track.x) / MAX(track.width, 1), 0, 1);
    int32_t steps = (int32_t)lroundf(part * (float)(range.high - range.low) / (float)range.step);
    change(slider, range.low + steps * range.step, input);
    return true;
}

static const GuiKind SLIDER = {
    .size = sizeof(GuiSlider), .measure = measure, .draw = draw, .input = take_input};

GuiSlider *gui_slider(GuiWidget *parent, GuiLayout layout, GuiRange range, int signal, int index) {
    GuiSlider *slider = gui_widget_create(parent, &SLIDER, layout);
    slider->widget.signal = signal;
    slider->widget.index = index;
    slider->widget.solid = true;
    slider->widget.focusable = true;
    slider->range = range;
    slider->value = range.low;
    return slider;
}
