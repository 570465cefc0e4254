#include "gui/tooltip.h"

#include "gui/gui.h"

enum {
    WIDEST = 290,
    PADDING = 11,
    DISTANCE = 8
};

void gui_draw_tooltip(const GuiWidget *widget, GuiDrawList *list) {
    const Gui *gui = widget->gui;
    GuiTextStyle heading = gui_theme_text(gui->theme, GUI_TYPE_STRONG, GUI_TONE_ACCENT);
    GuiTextStyle body = gui_theme_text(gui->theme, GUI_TYPE_SMALL, GUI_TONE_TEXT);
    const char *title = widget->tip_title ? widget->tip_title : "";

    float width = gui_text_size(&gui->metrics, heading.font, title, WIDEST).x;
    GuiPoint size = gui_text_size(&gui->metrics, body.font, widget->tip, WIDEST);
    width = MAX(width, size.x);
    float title_height = *title ? gui_line_height(heading.font) + 2 : 0;
    float height = title_height + size.y;

    GuiRect rect = {.width = width + 2 * PADDING, .height = height + 2 * PADDING};
    rect.x = CLAMP(gui_rect_centre(widget->rect).x - rect.width / 2, DISTANCE,
                   gui->root.rect.width - rect.width - DISTANCE);
    rect.y = widget->rect.y - DISTANCE - rect.height;
    if (rect.y < 0) {
        rect.y = widget->rect.y + widget->rect.height + DISTANCE;
    }
    gui_draw_panel(list, gui->theme, rect, gui->theme->panel | 0xFF);

    GuiRect inner = gui_rect_inset(rect, PADDING, PADDING);
    gui_draw_text(list, (GuiRect){inner.x, inner.y, width, title_height}, heading, title);
    inner.y += title_height;
    gui_draw_paragraph(list, inner, body, widget->tip);
}
