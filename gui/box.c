#include "gui/box.h"

#include "gui/gui.h"

static void draw_panel(const GuiWidget *widget, GuiDrawList *list) {
    gui_draw_panel(list, widget->gui->theme, widget->rect, widget->gui->theme->panel);
}

static void draw_well(const GuiWidget *widget, GuiDrawList *list) {
    gui_draw_fill(list, widget->rect, widget->gui->theme->radius, widget->gui->theme->well);
}

static void draw_rule(const GuiWidget *widget, GuiDrawList *list) {
    gui_draw_fill(list, widget->rect, 0, widget->gui->theme->edge);
}

static const GuiKind BOX = {.size = sizeof(GuiWidget)};
static const GuiKind PANEL = {.size = sizeof(GuiWidget), .draw = draw_panel};
static const GuiKind WELL = {.size = sizeof(GuiWidget), .draw = draw_well};
static const GuiKind RULE = {.size = sizeof(GuiWidget), .draw = draw_rule};

GuiWidget *gui_box(GuiWidget *parent, GuiLayout layout) {
    return gui_widget_create(parent, &BOX, layout);
}

GuiWidget *gui_spacer(GuiWidget *parent) {
    return gui_box(parent, (GuiLayout){.grow = 1});
}

GuiWidget *gui_panel(GuiWidget *parent, GuiLayout layout) {
    GuiWidget *panel = gui_widget_create(parent, &PANEL, layout);
    panel->solid = true;
    return panel;
}

GuiWidget *gui_well(GuiWidget *parent, GuiLayout layout) {
    return gui_widget_create(parent, &WELL, layout);
}

GuiWidget *gui_rule(GuiWidget *parent) {
    bool upright = parent->layout.flow == GUI_ROW;
    return gui_widget_create(parent, &RULE,
                             upright ? (GuiLayout){.width = 1} : (GuiLayout){.height = 1});
}
