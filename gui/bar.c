#include "gui/bar.h"

#include <math.h>

#include "gui/gui.h"

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiBar *bar = (const GuiBar *)widget;
    const GuiTheme *theme = widget->gui->theme;
    GuiRect rect = widget->rect;
    gui_draw_bar(list, theme, rect, bar->sweeps ? 0 : bar->level, theme->tones[bar->tone]);
    if (bar->sweeps) {
        GuiRect runner = rect;
        runner.width /= 3;
        runner.x += (float)fmod(widget->gui->now, 1) * (rect.width + runner.width) - runner.width;
        gui_draw_fill(list, gui_rect_overlap(runner, rect), rect.height / 2,
                      theme->tones[bar->tone]);
    }
}

static const GuiKind BAR = {.size = sizeof(GuiBar), .draw = draw};

GuiBar *gui_bar(GuiWidget *parent, GuiLayout layout, GuiTone tone) {
    GuiBar *bar = gui_widget_create(parent, &BAR, layout);
    bar->tone = tone;
    return bar;
}
