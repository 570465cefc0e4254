#include "client/screens/map_preview.h"

#include <stdio.h>
#include <string.h>

#include "client/platform/painter.h"
#include "gui/canvas.h"

enum {
    RESOLUTION = 640,
    START_RADIUS = 10
};

static GuiRect map_rect(const MapPreview *preview) {
    return gui_rect_fit(preview->canvas->rect, (float)preview->extent.x, (float)preview->extent.y);
}

static GuiPoint place_of_start(const MapPreview *preview, uint32_t index) {
    GuiRect rect = map_rect(preview);
    float scale = rect.width / (float)preview->extent.x;
    Vec2 start = preview->starts.items[index];
    return (GuiPoint){rect.x + (float)start.x * scale, rect.y + (float)start.y * scale};
}

static void paint(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    const MapPreview *preview = user;
    const GuiTheme *theme = canvas->gui->theme;
    gui_draw_fill(list, canvas->rect, theme->radius, theme->well);
    if (!preview->image.texture) {
        return;
    }
    gui_draw_image(list, map_rect(preview), preview->image, GUI_WHITE);
    gui_draw_outline(list, map_rect(preview), 0, 1, theme->edge);
    for (uint32_t i = 0; i < MIN(preview->starts.count, MAX_PLAYERS); i++) {
        GuiPoint at = place_of_start(preview, i);
        GuiColour colour = preview->colours[i];
        char number[16];
        snprintf(number, sizeof number, "%u", i + 1);
        gui_draw_disc(list, at, START_RADIUS + (colour ? 2 : -1),
                      colour ? colour : theme->tones[GUI_TONE_MUTED]);
        gui_draw_disc(list, at, START_RADIUS - 2, theme->panel);
        GuiTextStyle style =
            gui_theme_text(theme, GUI_TYPE_CAPTION, colour ? GUI_TONE_TEXT : GUI_TONE_MUTED);
        style.align = GUI_CENTRE;
        gui_draw_text(list, gui_rect_around(at, START_RADIUS), style, number);
    }
}

void map_preview_build(MapPreview *preview, GuiWidget *parent, float side) {
    preview->canvas =
        gui_canvas(parent, (GuiLayout){.width = side, .height = side}, paint, preview);
}

void map_preview_show(MapPreview *preview, const Renderer *renderer, const Map *map) {
    Picture picture = renderer_picture_map(renderer, map, RESOLUTION);
    image_set(&preview->image, &picture);
    picture_free(&picture);
    preview->extent = map_extent(map);
    array_assign(&preview->starts, &map->starts);
}

void map_preview_clear_seats(MapPreview *preview) {
    memset(preview->colours, 0, sizeof preview->colours);
}

int map_preview_start_at(const MapPreview *preview, GuiPoint point) {
    for (uint32_t i = 0; i < preview->starts.count; i++) {
        if (gui_rect_contains(gui_rect_around(place_of_start(preview, i), START_RADIUS + 2),
                              point)) {
            return (int)i;
        }
    }
    return -1;
}

void map_preview_free(MapPreview *preview) {
    image_free(&preview->image);
    array_free(&preview->starts);
}
