#include "gui/timer.h"

#include "gui/gui.h"

static void tick(GuiWidget *widget) {
    GuiTimer *timer = (GuiTimer *)widget;
    if (timer->running && widget->gui->now >= timer->due) {
        timer->running = false;
        gui_send_signal(widget, &(GuiInput){.kind = GUI_INPUT_TIME});
    }
}

static const GuiKind TIMER = {.size = sizeof(GuiTimer), .tick = tick};

GuiTimer *gui_timer(GuiWidget *parent, int signal, int index) {
    GuiTimer *timer = gui_widget_create(parent, &TIMER, (GuiLayout){0});
    timer->widget.signal = signal;
    timer->widget.index = index;
    timer->widget.hidden = true;
    return timer;
}

void gui_timer_start(GuiTimer *timer, double seconds) {
    timer->running = true;
    timer->due = timer->widget.gui->now + seconds;
}
