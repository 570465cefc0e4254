#include "gui/tooltip.h"

#include "gui/gui.h"

enum {
    WIDEST = 300,
    PADDING = 11,
    DISTANCE = 8,
    COLUMN_GAP = 14,
    SECTION_GAP = 6
};

typedef struct Tip {
    const GuiWidget *widget;
    const GuiMetrics *metrics;
    GuiTextStyle heading, body;
    float indent; // of the facts' values
} Tip;

// These go on below what is `used`, and add to it. With no list they only measure.
static void set_text(const Tip *tip, GuiDrawList *list, GuiPoint origin, GuiTextStyle style,
                     const char *text, float indent, GuiPoint *used) {
    GuiPoint size = gui_text_size(tip->metrics, style.font, text, WIDEST - indent);
    if (list) {
        GuiRect rect = {origin.x + indent, origin.y + used->y, WIDEST - indent, size.y};
        gui_draw_paragraph(list, rect, style, text);
    }
    *used = (GuiPoint){MAX(used->x, indent + size.x), used->y + size.y};
}

static void set_fact(const Tip *tip, GuiDrawList *list, GuiPoint origin, const GuiTipFact *fact,
                     GuiPoint *used) {
    const GuiTheme *theme = tip->widget->gui->theme;
    GuiTextStyle style = gui_theme_text(theme, GUI_TYPE_SMALL, GUI_TONE_MUTED);
    if (fact->label && list) {
        GuiRect rect = {origin.x, origin.y + used->y, tip->indent, gui_line_height(style.font)};
        gui_draw_text(list, rect, style, fact->label);
    }
    style.colour = theme->tones[fact->tone];
    set_text(tip, list, origin, style, fact->value, fact->label ? tip->indent : 0, used);
}

static GuiPoint set_tip(const Tip *tip, GuiDrawList *list, GuiPoint origin) {
    const GuiWidget *widget = tip->widget;
    GuiPoint used = {0};
    if (widget->tip_title && *widget->tip_title) {
        set_text(tip, list, origin, tip->heading, widget->tip_title, 0, &used);
        used.y += 2;
    }
    if (*widget->tip) {
        set_text(tip, list, origin, tip->body, widget->tip, 0, &used);
    }
    for (uint32_t i = 0; i < widget->facts.count; i++) {
        const GuiTipFact *fact = &widget->facts.items[i];
        bool new_section = i == 0 || !fact->label != !fact[-1].label;
        used.y += new_section && used.y > 0 ? SECTION_GAP : 0;
        set_fact(tip, list, origin, fact, &used);
    }
    return used;
}

static GuiRect place(const GuiWidget *widget, GuiPoint size) {
    GuiRect window = widget->gui->root.rect;
    GuiRect rect = {.width = size.x + 2 * PADDING, .height = size.y + 2 * PADDING};
    rect.x = CLAMP(gui_rect_centre(widget->rect).x - rect.width / 2, DISTANCE,
                   window.width - rect.width - DISTANCE);
    rect.y = widget->rect.y - DISTANCE - rect.height;
    if (rect.y < 0) {
        rect.y = MIN(widget->rect.y + widget->rect.height + DISTANCE, window.height - rect.height);
    }
    return rect;
}

void gui_draw_tooltip(const GuiWidget *widget, GuiDrawList *list) {
    const Gui *gui = widget->gui;
    Tip tip = {widget, &gui->metrics, gui_theme_text(gui->theme, GUI_TYPE_STRONG, GUI_TONE_ACCENT),
               gui_theme_text(gui->theme, GUI_TYPE_SMALL, GUI_TONE_TEXT), 0};
    for (uint32_t i = 0; i < widget->facts.count; i++) {
        const char *label = widget->facts.items[i].label;
        float width = label ? gui_text_width(tip.metrics, tip.body.font, label) + COLUMN_GAP : 0;
        tip.indent = CLAMP(width, tip.indent, WIDEST / 2.0F);
    }
    GuiRect rect = place(widget, set_tip(&tip, NULL, (GuiPoint){0}));
    gui_draw_popup(list, gui->theme, rect);
    set_tip(&tip, list, (GuiPoint){rect.x + PADDING, rect.y + PADDING});
}
