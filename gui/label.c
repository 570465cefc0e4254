#include "gui/label.h"

#include <stdarg.h>
#include <stdio.h>

#include "gui/gui.h"

static GuiPoint measure(const GuiWidget *widget, float width) {
    const GuiLabel *label = (const GuiLabel *)widget;
    const GuiMetrics *metrics = &widget->gui->metrics;
    GuiFont font = label->style.font;
    return label->wraps
               ? gui_text_size(metrics, font, label->text, width)
               : (GuiPoint){gui_text_width(metrics, font, label->text), gui_line_height(font)};
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiLabel *label = (const GuiLabel *)widget;
    (label->wraps ? gui_draw_paragraph : gui_draw_text)(list, widget->rect, label->style,
                                                        label->text);
}

static void release(GuiWidget *widget) {
    free(((GuiLabel *)widget)->text);
}

static const GuiKind LABEL = {
    .size = sizeof(GuiLabel), .measure = measure, .draw = draw, .release = release};

GuiLabel *gui_label(GuiWidget *parent, GuiType type, GuiTone tone, const char *text) {
    GuiLabel *label = gui_widget_create(parent, &LABEL, (GuiLayout){0});
    label->style = gui_theme_text(parent->gui->theme, type, tone);
    gui_label_set(label, text);
    return label;
}

GuiLabel *gui_paragraph(GuiWidget *parent, GuiType type, GuiTone tone, const char *text) {
    GuiLabel *label = gui_label(parent, type, tone, text);
    label->wraps = true;
    return label;
}

void gui_label_set(GuiLabel *label, const char *text) {
    gui_replace_text(&label->text, text);
}

void gui_label_print(GuiLabel *label, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    gui_label_set(label, text);
}

void gui_label_set_tone(GuiLabel *label, GuiTone tone) {
    label->style.colour = label->widget.gui->theme->tones[tone];
}
