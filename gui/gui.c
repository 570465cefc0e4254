#include "gui/gui.h"

#include "gui/layout.h"
#include "gui/tooltip.h"
#include "shared/base/memory.h"

static const double TIP_DELAY = 0.3;
static const GuiKind ROOT = {.size = sizeof(GuiWidget)};

typedef ARRAY(GuiWidget *) WidgetArray;

Gui *gui_create(const GuiTheme *theme, GuiMetrics metrics) {
    Gui *gui = NEW(Gui);
    gui->root = (GuiWidget){.kind = &ROOT, .gui = gui, .layout.flow = GUI_STACK};
    gui->theme = theme;
    gui->metrics = metrics;
    gui->pointer = (GuiPoint){-1, -1};
    return gui;
}

void gui_destroy(Gui *gui) {
    if (gui) {
        gui_widget_clear(&gui->root);
        array_free(&gui->signals);
        free(gui);
    }
}

void gui_forget(Gui *gui, const GuiWidget *widget) {
    gui->hovered = gui->hovered == widget ? NULL : gui->hovered;
    gui->holder = gui->holder == widget ? NULL : gui->holder;
    gui->focused = gui->focused == widget ? NULL : gui->focused;
}

static GuiWidget *widget_at(GuiWidget *widget, GuiPoint point) {
    if (widget->hidden || !gui_rect_contains(widget->rect, point)) {
        return NULL;
    }
    for (uint32_t i = widget->children.count; i-- > 0;) {
        GuiWidget *found = widget_at(widget->children.items[i], point);
        if (found) {
            return found;
        }
    }
    return widget->solid || widget->tip ? widget : NULL;
}

static void update_hover(Gui *gui) {
    GuiWidget *hovered = widget_at(&gui->root, gui->pointer);
    if (gui->holder && hovered != gui->holder) {
        hovered = NULL;
    }
    if (hovered != gui->hovered) {
        gui->hovered = hovered;
        gui->hovered_since = gui->now;
    }
}

// Those that the keyboard can reach: the ones in the last modal widget, if there is one.
static void gather_stops(GuiWidget *widget, WidgetArray *stops) {
    if (widget->hidden || widget->disabled) {
        return;
    }
    if (widget->modal) {
        stops->count = 0;
    }
    if (widget->focusable) {
        array_push(stops, widget);
    }
    for (uint32_t i = 0; i < widget->children.count; i++) {
        gather_stops(widget->children.items[i], stops);
    }
}

// A step of 0 only drops a focus that can no longer be reached. False if there is nowhere to go.
static bool step_focus(Gui *gui, int step) {
    WidgetArray stops = {0};
    gather_stops(&gui->root, &stops);
    uint32_t count = stops.count;
    uint32_t place = 0;
    while (place < count && stops.items[place] != gui->focused) {
        place++;
    }
    if (place < count) {
        gui->focused = stops.items[(place + count + step) % count];
    } else {
        gui->focused = count == 0 || step == 0 ? NULL : stops.items[step > 0 ? 0 : count - 1];
    }
    array_free(&stops);
    return count > 0;
}

static void drop_what_is_gone(Gui *gui) {
    if (gui->holder && (gui->holder->disabled || !gui_widget_is_shown(gui->holder))) {
        gui->holder = NULL;
    }
    if (gui->focused) {
        step_focus(gui, 0);
    }
}

void gui_update(Gui *gui, GuiPoint size, double now) {
    gui->now = now;
    gui_lay_out(&gui->root, (GuiRect){0, 0, size.x, size.y});
    drop_what_is_gone(gui);
    update_hover(gui);
}

static void draw_tree(const GuiWidget *widget, GuiDrawList *list) {
    if (widget->hidden) {
        return;
    }
    if (widget->kind->draw) {
        widget->kind->draw(widget, list);
    }
    for (uint32_t i = 0; i < widget->children.count; i++) {
        draw_tree(widget->children.items[i], list);
    }
}

void gui_draw(const Gui *gui, GuiDrawList *list) {
    draw_tree(&gui->root, list);
    if (gui->holder && gui->holder->kind->draw_over) {
        gui->holder->kind->draw_over(gui->holder, list);
    } else if (gui->hovered && gui->hovered->tip && gui->now >= gui->hovered_since + TIP_DELAY) {
        gui_draw_tooltip(gui->hovered, list);
    }
}

static bool offer(GuiWidget *widget, const GuiInput *input) {
    return widget && !widget->disabled && widget->kind->input && widget->kind->input(widget, input);
}

static bool take_key(Gui *gui, const GuiInput *input) {
    if (offer(gui->holder ? gui->holder : gui->focused, input)) {
        return true;
    }
    bool back = input->key == GUI_KEY_UP || input->key == GUI_KEY_LEFT ||
                (input->key == GUI_KEY_TAB && input->shift);
    bool moves = back || input->key == GUI_KEY_DOWN || input->key == GUI_KEY_RIGHT ||
                 input->key == GUI_KEY_TAB;
    if (!moves || gui->holder || !step_focus(gui, back ? -1 : 1)) {
        return false;
    }
    gui->focus_shows = true;
    return true;
}

static bool take_pointer(Gui *gui, const GuiInput *input) {
    gui->pointer = input->pointer;
    update_hover(gui);
    GuiWidget *widget = gui->holder ? gui->holder : gui->hovered;
    if (input->kind == GUI_INPUT_PRESS && widget && widget->focusable && !widget->disabled) {
        gui->focused = widget;
        gui->focus_shows = false;
    }
    offer(widget, input);
    return widget != NULL;
}

bool gui_input(Gui *gui, const GuiInput *input) {
    drop_what_is_gone(gui);
    switch (input->kind) {
    case GUI_INPUT_KEY:
        return take_key(gui, input);
    case GUI_INPUT_TEXT:
        return offer(gui->focused, input);
    default:
        return take_pointer(gui, input);
    }
}

void gui_send_signal(GuiWidget *widget, const GuiInput *cause) {
    if (widget->signal) {
        GuiSignal signal = {widget->signal, widget->index, *cause};
        signal.cause.text = NULL;
        array_push(&widget->gui->signals, signal);
    }
}

bool gui_take_signal(Gui *gui, GuiSignal *out) {
    if (gui->signals.count == 0) {
        return false;
    }
    *out = gui->signals.items[0];
    array_remove_range(&gui->signals, 0, 1);
    return true;
}

bool gui_track_click(GuiWidget *widget, const GuiInput *input) {
    Gui *gui = widget->gui;
    if (input->kind == GUI_INPUT_PRESS) {
        gui->holder = widget;
    } else if (input->kind == GUI_INPUT_RELEASE && gui->holder == widget) {
        gui->holder = NULL;
        return gui_rect_contains(widget->rect, input->pointer);
    }
    return false;
}

void gui_focus(Gui *gui, GuiWidget *widget) {
    gui->focused = widget;
}

bool gui_is_typing(const Gui *gui) {
    return gui->focused && gui->focused->kind->takes_text && gui_widget_is_shown(gui->focused);
}
