#include "gui/tile.h"

#include <stdio.h>

#include "gui/button.h"
#include "gui/gui.h"

enum {
    STRIP = 15, // the height of each piece of text
    MARGIN = 3
};

static const float DIMMED = 0.28F;

static void draw_surface(const GuiTile *tile, GuiDrawList *list) {
    const GuiWidget *widget = &tile->widget;
    const GuiTheme *theme = widget->gui->theme;
    GuiColour light = theme->tones[tile->lit_tone];
    if (tile->dimmed) {
        gui_draw_fill(list, widget->rect, theme->radius, theme->well);
    } else {
        gui_draw_control(widget, list, gui_mix(theme->control, light, tile->lit ? 0.2F : 0));
    }
    if (tile->lit) {
        gui_draw_outline(list, widget->rect, theme->radius, 1, gui_fade(light, 0.7F));
    }
}

static void draw_pictures(const GuiTile *tile, GuiDrawList *list, GuiRect room) {
    const GuiTheme *theme = tile->widget.gui->theme;
    float opacity = tile->dimmed ? DIMMED : 1;
    GuiRect square = gui_rect_fit(room, 1, 1);
    GuiColour ink = theme->tones[tile->lit ? tile->lit_tone : GUI_TONE_TEXT];
    gui_draw_image(list, square, tile->image, gui_fade(GUI_WHITE, opacity));
    if (tile->image.texture) {
        gui_draw_image(list, gui_rect_around(gui_rect_centre(square), 10), tile->icon, ink);
        return;
    }
    GuiRect icon =
        gui_rect_around(gui_rect_centre(square), square.width * (*tile->key ? 0.37F : 0.42F));
    icon.x += *tile->key ? 2 : 0;
    icon.y += *tile->key ? 1 : 0;
    gui_draw_image(list, icon, tile->icon, gui_fade(ink, opacity));
}

static void draw_count(const GuiTile *tile, GuiDrawList *list, GuiRect room) {
    const GuiTheme *theme = tile->widget.gui->theme;
    GuiTextStyle style = {.font = theme->fonts[GUI_TYPE_TAG],
                          .colour = theme->tones[GUI_TONE_TEXT],
                          .align = GUI_CENTRE};
    char text[16];
    snprintf(text, sizeof text, "%u", tile->count);
    float width = MAX(gui_text_width(&list->metrics, style.font, text) + 6, STRIP);
    GuiRect badge = {room.x + room.width - width, room.y + room.height - STRIP, width, STRIP};
    // Beside a price, it is a number that is being paid for.
    style.colour = *tile->caption ? theme->on_accent : style.colour;
    gui_draw_fill(list, badge, theme->radius,
                  *tile->caption ? theme->tones[GUI_TONE_ACCENT] : gui_fade(theme->panel, 0.85F));
    gui_draw_text(list, badge, style, text);
}

static void draw_texts(const GuiTile *tile, GuiDrawList *list, GuiRect inner) {
    const GuiTheme *theme = tile->widget.gui->theme;
    GuiRect top = {inner.x + 1, inner.y - 1, inner.width - 2, STRIP};
    GuiRect bottom = {tile->widget.rect.x, inner.y + inner.height - STRIP - 1,
                      tile->widget.rect.width, STRIP};
    GuiTextStyle style = gui_theme_text(theme, GUI_TYPE_TAG, GUI_TONE_MUTED);
    style.colour = gui_fade(gui_mix(style.colour, GUI_WHITE, 0.3F), tile->dimmed ? 0.4F : 1);
    gui_draw_text(list, top, style, tile->key);
    style.colour = theme->tones[tile->caption_tone];
    style.align = GUI_END;
    gui_draw_text(list, top, style, tile->caption);
    style.colour = theme->tones[tile->dimmed ? GUI_TONE_MUTED : GUI_TONE_TEXT];
    style.align = GUI_CENTRE;
    // A long word is better a little smaller than cut short.
    if (gui_text_width(&list->metrics, style.font, tile->title) > bottom.width - 2) {
        style.font.size *= 0.88F;
    }
    gui_draw_text(list, bottom, style, tile->title);
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiTile *tile = (const GuiTile *)widget;
    const GuiTheme *theme = widget->gui->theme;
    GuiRect inner = gui_rect_inset(widget->rect, MARGIN, MARGIN);
    GuiRect room = inner;
    if (*tile->title) {
        room = (GuiRect){inner.x, inner.y + MARGIN, inner.width, inner.height - STRIP - MARGIN};
    } else if (tile->level > 0) {
        room.height -= MARGIN;
    }
    draw_surface(tile, list);
    draw_pictures(tile, list, room);
    draw_texts(tile, list, inner);
    if (tile->count) {
        draw_count(tile, list, room);
    }
    if (tile->level > 0) {
        gui_draw_bar(list, theme, (GuiRect){inner.x, inner.y + inner.height - 2, inner.width, 3},
                     tile->level, theme->tones[tile->level_tone]);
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
    tile->lit_tone = GUI_TONE_ACCENT;
    return tile;
}

GuiTile *gui_as_tile(GuiWidget *widget) {
    return widget->kind == &TILE ? (GuiTile *)widget : NULL;
}
