#include "gui/tile.h"

#include <stdio.h>

#include "gui/button.h"
#include "gui/gui.h"

enum {
    STRIP = 16, // the height of each piece of text
    MARGIN = 3
};

static void draw_count(const GuiTile *tile, GuiDrawList *list, GuiRect inner) {
    const GuiTheme *theme = tile->widget.gui->theme;
    GuiTextStyle style = {theme->fonts[GUI_TYPE_CAPTION], theme->on_accent, GUI_CENTRE, false};
    char text[16];
    snprintf(text, sizeof text, "%u", tile->count);
    float width = MAX(gui_text_width(&list->metrics, style.font, text) + 7, STRIP);
    GuiRect badge = {inner.x + inner.width - width, inner.y, width, STRIP};
    gui_draw_fill(list, badge, theme->radius, theme->tones[GUI_TONE_ACCENT]);
    gui_draw_text(list, badge, style, text);
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiTile *tile = (const GuiTile *)widget;
    const GuiTheme *theme = widget->gui->theme;
    GuiRect inner = gui_rect_inset(widget->rect, MARGIN, MARGIN);
    float bottom = inner.y + inner.height;
    gui_draw_control(widget, list, theme->control);

    GuiRect room = inner;
    room.height -= (float)((*tile->caption ? STRIP - 2 : 0) + (*tile->title ? STRIP - 2 : 0));
    gui_draw_image(list, gui_rect_fit(room, 1, 1), tile->image, GUI_WHITE);

    GuiTextStyle style = gui_theme_text(theme, GUI_TYPE_CAPTION, GUI_TONE_TEXT);
    style.shadow = true;
    // With no picture, the key and the caption share one line.
    float strip = tile->image.texture ? STRIP : inner.height;
    gui_draw_text(list, (GuiRect){inner.x + 3, inner.y, inner.width, strip}, style, tile->key);
    style.colour = theme->tones[tile->caption_tone];
    style.align = GUI_CENTRE;
    gui_draw_text(list, (GuiRect){inner.x, bottom - strip, inner.width, strip}, style,
                  tile->caption);
    style = gui_theme_text(theme, GUI_TYPE_TAG, GUI_TONE_TEXT);
    style.align = GUI_CENTRE;
    gui_draw_text(list,
                  (GuiRect){widget->rect.x, bottom - 2 * STRIP + 2, widget->rect.width, STRIP},
                  style, tile->title);
    if (tile->count) {
        draw_count(tile, list, inner);
    }
    if (tile->level > 0) {
        gui_draw_bar(list, theme, (GuiRect){inner.x, bottom - 2, inner.width, 3}, tile->level,
                     theme->tones[tile->level_tone]);
    }
    if (tile->chosen) {
        gui_draw_outline(list, widget->rect, theme->radius, 2, theme->tones[GUI_TONE_ACCENT]);
    }
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    bool clicked = gui_track_click(widget, input);
    if (clicked) {
        gui_send_signal(widget, input);
    }
    return clicked;
}

static const GuiKind TILE = {.size = sizeof(GuiTile), .draw = draw, .input = take_input};

GuiTile *gui_tile(GuiWidget *parent, GuiLayout layout, int signal, int index) {
    GuiTile *tile = gui_widget_create(parent, &TILE, layout);
    tile->widget.signal = signal;
    tile->widget.index = index;
    tile->widget.solid = true;
    return tile;
}
