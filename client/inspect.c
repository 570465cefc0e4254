#include "client/inspect.h"

#include <stdio.h>

static bool is_scrolled_away(const GuiWidget *widget, GuiPoint point) {
    while (widget && (!widget->kind->scrolls || gui_rect_contains(widget->rect, point))) {
        widget = widget->parent;
    }
    return widget != NULL;
}

static void print_widgets(const GuiWidget *widget, float scale) {
    if (widget->hidden || widget->disabled) {
        return;
    }
    GuiPoint middle = gui_rect_centre(widget->rect);
    if (widget->name && !is_scrolled_away(widget, middle)) {
        printf("widget %.0f %.0f %s\n", middle.x * scale, middle.y * scale, widget->name);
    }
    for (uint32_t i = 0; i < widget->children.count; i++) {
        print_widgets(widget->children.items[i], scale);
    }
}

void inspect_begin(void) {
    puts("open");
}

void inspect_print(const App *app, const GuiDrawList *list) {
    const Gui *gui = app_front_gui(app);
    Surface surface = app->surface;
    printf("screen %s\n", app->sheet ? "settings" : app->screen->name);
    printf("window %d %d %.2f\n", surface.width, surface.height, surface.scale);
    if (gui->focused && gui->focused->name) {
        printf("focus %s\n", gui->focused->name);
    }
    if (app->backdrop) {
        printf("backdrop %u\n", backdrop_tick(app->backdrop));
    }
    print_widgets(&gui->root, surface.scale);
    for (uint32_t i = 0; i < list->shapes.count; i++) {
        const GuiShape *shape = &list->shapes.items[i];
        if (shape->kind == GUI_SHAPE_TEXT) {
            int length = (int)shape->text.length;
            const char *text = list->characters.items + shape->text.first;
            float scale = app->surface.scale;
            printf("text %.*s\nat %.0f %.0f %.*s\n", length, text, shape->text.at.x * scale + 1,
                   shape->text.at.y * scale, length, text);
        }
    }
    if (app->screen->inspect) {
        app->screen->inspect(app->state);
    }
    puts("end");
}
