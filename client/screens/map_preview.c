#include "client/screens/map_preview.h"

#include <stdio.h>

#include "client/platform/painter.h"
#include "gui/canvas.h"

enum {
    RESOLUTION = 640,
    START_RADIUS = 10
};

static void paint(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    const MapPreview *preview = user;
    const GuiTheme *theme = canvas->gui->theme;
    gui_draw_fill(list, canvas->rect, theme->radius, theme->well);
    if (!preview->image.texture) {
        return;
    }
    GuiRect rect = gui_rect_fit(canvas->rect, (float)preview->extent.x, (float)preview->extent.y);
    float scale = rect.width / (float)preview->extent.x;
    gui_draw_image(list, rect, preview->image, GUI_WHITE);
    gui_draw_outline(list, rect, 0, 1, theme->edge);
    for (uint32_t i = 0; i < preview->starts.count; i++) {
        Vec2 start = preview->starts.items[i];
        GuiPoint at = {rect.x + (float)start.x * scale, rect.y + (float)start.y * scale};
        char number[16] = "";
        if (i < preview->seats) {
            snprintf(number, sizeof number, "%u", i + 1);
        }
        gui_draw_disc(list, at, START_RADIUS + 2,
                      *number ? colour_to_gui(colour_of_player(i)) : theme->tones[GUI_TONE_MUTED]);
        gui_draw_disc(list, at, START_RADIUS - 2, theme->panel);
        gui_draw_text(list, gui_rect_around(at, START_RADIUS),
                      (GuiTextStyle){theme->fonts[GUI_TYPE_CAPTION], GUI_WHITE, GUI_CENTRE, true},
                      number);
    }
}

void map_preview_build(MapPreview *preview, GuiWidget *parent, float side) {
    gui_canvas(parent, (GuiLayout){.width = side, .height = side}, paint, preview);
}

void map_preview_show(MapPreview *preview, const Renderer *renderer, const Map *map) {
    Picture picture = renderer_picture_map(renderer, map, RESOLUTION);
    image_set(&preview->image, &picture);
    picture_free(&picture);
    preview->extent = map_extent(map);
    array_assign(&preview->starts, &map->starts);
}

void map_preview_free(MapPreview *preview) {
    image_free(&preview->image);
    array_free(&preview->starts);
}
