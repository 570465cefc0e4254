// A widget tree with its pointer and keyboard: input goes in, signals and draw lists come out.
#pragma once

#include "gui/partition.h"

// Widgets and their owners may read all of it.
struct Gui {
    GuiWidget root; // a stack that fills the window
    const GuiTheme *theme;
    GuiMetrics metrics;
    double now; // in seconds
    GuiPoint pointer;
    GuiWidget *hovered;
    double hovered_since;
    GuiWidget *holder; // gets all input: it is being pressed, or has a list open
    GuiWidget *focused;
    double focused_since;
    bool focus_shows; // the keyboard was used after the pointer
    ARRAY(GuiSignal) signals;
    uint32_t uses; // counts the times that a widget was used, with a signal or without
    GuiPartition partition;
    bool partition_stale; // a widget in it has been destroyed
};

// The theme must outlive it.
Gui *gui_create(const GuiTheme *theme, GuiMetrics metrics);
void gui_destroy(Gui *gui);

// Lays the tree out, and lets time pass. Call it after changing the tree, and before drawing it.
void gui_update(Gui *gui, GuiPoint size, double now);
void gui_draw(const Gui *gui, GuiDrawList *list);

// False if the input was not for any widget.
bool gui_input(Gui *gui, const GuiInput *input);
bool gui_take_signal(Gui *gui, GuiSignal *out);

// NULL takes the focus away.
void gui_focus(Gui *gui, GuiWidget *widget);
// Whether what is typed would go into a field.
bool gui_is_typing(const Gui *gui);

// For kinds of widget.
void gui_send_signal(GuiWidget *widget, const GuiInput *cause);
// Follows a button going down and up again over the widget, and is true when it has.
bool gui_track_click(GuiWidget *widget, const GuiInput *input);
void gui_forget(Gui *gui, const GuiWidget *widget);
// A ring round a part of the widget, if the keyboard is there.
void gui_draw_focus(const GuiWidget *widget, GuiDrawList *list, GuiRect rect, float radius);

static inline bool gui_shows_focus(const GuiWidget *widget) {
    return widget->gui->focused == widget && widget->gui->focus_shows;
}
