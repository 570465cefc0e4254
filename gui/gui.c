#include "gui/gui.h"

#include "gui/focus.h"
#include "gui/layout.h"
#include "gui/tooltip.h"
#include "shared/base/memory.h"

static const double TIP_DELAY = 0.3;
static const GuiKind ROOT = {.size = sizeof(GuiWidget)};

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
        gui_partition_free(&gui->partition);
        free(gui);
    }
}

void gui_forget(Gui *gui, const GuiWidget *widget) {
    gui->hovered = gui->hovered == widget ? NULL : gui->hovered;
    gui->holder = gui->holder == widget ? NULL : gui->holder;
    gui->focused = gui->focused == widget ? NULL : gui->focused;
    gui->partition_stale = true;
}

static GuiWidget *widget_at(Gui *gui, GuiPoint point) {
    GuiWidget *found = gui->partition_stale ? NULL : gui_partition_find(&gui->partition, point);
    // An owner may have hidden it since the last update.
    if (gui->partition_stale || (found && !gui_widget_is_shown(found))) {
        gui_partition_update(&gui->partition, &gui->root);
        gui->partition_stale = false;
        found = gui_partition_find(&gui->partition, point);
    }
    return found;
}

static void update_hover(Gui *gui) {
    GuiWidget *hovered = widget_at(gui, gui->pointer);
    if (gui->holder && hovered != gui->holder) {
        hovered = NULL;
    }
    if (hovered != gui->hovered) {
        gui->hovered = hovered;
        gui->hovered_since = gui->now;
    }
}

static void drop_what_is_gone(Gui *gui) {
    if (gui->holder && (gui->holder->disabled || !gui_widget_is_shown(gui->holder))) {
        gui->holder = NULL;
    }
    gui_check_focus(gui);
}

static void tick_tree(GuiWidget *widget) {
    if (widget->kind->tick) {
        widget->kind->tick(widget);
    }
    for (uint32_t i = 0; i < widget->children.count; i++) {
        tick_tree(widget->children.items[i]);
    }
}

void gui_update(Gui *gui, GuiPoint size, double now) {
    gui->now = now;
    tick_tree(&gui->root);
    gui_lay_out(&gui->root, (GuiRect){0, 0, size.x, size.y});
    gui->partition_stale = true;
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
    bool scrolls = widget->kind->scrolls;
    GuiRect clip = scrolls ? gui_draw_clip(list, widget->rect) : list->clip;
    for (uint32_t i = 0; i < widget->children.count; i++) {
        const GuiWidget *child = widget->children.items[i];
        if (!scrolls || gui_rect_overlap(child->rect, widget->rect).height > 0) {
            draw_tree(child, list);
        }
    }
    list->clip = clip;
}

// The keyboard gets tips too, once it has been used.
static const GuiWidget *widget_to_explain(const Gui *gui) {
    bool keyboard = gui->focus_shows && gui->focused && gui->focused_since > gui->hovered_since;
    const GuiWidget *widget = keyboard ? gui->focused : gui->hovered;
    double since = keyboard ? gui->focused_since : gui->hovered_since;
    return widget && widget->tip && gui->now >= since + TIP_DELAY ? widget : NULL;
}

void gui_draw(const Gui *gui, GuiDrawList *list) {
    draw_tree(&gui->root, list);
    const GuiWidget *explained = widget_to_explain(gui);
    if (gui->holder && gui->holder->kind->draw_over) {
        gui->holder->kind->draw_over(gui->holder, list);
    } else if (explained) {
        gui_draw_tooltip(explained, list);
    }
}

void gui_draw_focus(const GuiWidget *widget, GuiDrawList *list, GuiRect rect, float radius) {
    if (gui_shows_focus(widget)) {
        gui_draw_outline(list, gui_rect_inset(rect, -3, -3), radius + 3, 1.5F,
                         widget->gui->theme->tones[GUI_TONE_TEXT]);
    }
}

static bool offer(GuiWidget *widget, const GuiInput *input) {
    return widget && !widget->disabled && widget->kind->input && widget->kind->input(widget, input);
}

static bool take_key(Gui *gui, const GuiInput *input) {
    if (gui->holder) {
        return offer(gui->holder, input);
    }
    return offer(gui->focused, input) || gui_move_focus(gui, input);
}

// What has no use for the wheel leaves it to the pane that it is in.
static void turn_wheel(GuiWidget *widget, const GuiInput *input) {
    while (widget && !offer(widget, input)) {
        widget = widget->parent;
    }
}

static bool take_pointer(Gui *gui, const GuiInput *input) {
    gui->pointer = input->pointer;
    update_hover(gui);
    GuiWidget *widget = gui->holder ? gui->holder : gui->hovered;
    if (input->kind == GUI_INPUT_PRESS && widget && widget->focusable && !widget->disabled) {
        gui_focus(gui, widget);
        gui->focus_shows = false;
    }
    if (input->kind == GUI_INPUT_WHEEL) {
        turn_wheel(widget, input);
    } else {
        offer(widget, input);
    }
    return widget != NULL;
}

bool gui_input(Gui *gui, const GuiInput *input) {
    drop_what_is_gone(gui);
    switch (input->kind) {
    case GUI_INPUT_KEY:
        return take_key(gui, input);
    case GUI_INPUT_TEXT:
    case GUI_INPUT_COMPOSITION:
        return gui_is_typing(gui) && offer(gui->focused, input);
    default:
        return take_pointer(gui, input);
    }
}

void gui_send_signal(GuiWidget *widget, const GuiInput *cause) {
    widget->gui->uses++;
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
    gui->focused_since = gui->now;
}

bool gui_is_typing(const Gui *gui) {
    return gui->focused && gui->focused->kind->takes_text && gui_widget_is_shown(gui->focused);
}
