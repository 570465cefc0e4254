#include "client/inspect.h"

#include <stdio.h>

static void print_widgets(const GuiWidget *widget, float scale) {
    if (widget->hidden || widget->disabled) {
        return;
    }
    if (widget->name) {
        GuiPoint middle = gui_rect_centre(widget->rect);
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
    printf("screen %s\n", app->screen->name);
    print_widgets(&app->gui->root, app->surface.scale);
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
