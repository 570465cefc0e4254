#include "client/settings/form.h"

#include <string.h>

#include "client/settings/signals.h"
#include "client/translate.h"
#include "gui/box.h"
#include "gui/canvas.h"
#include "gui/check.h"
#include "gui/choice.h"
#include "gui/slider.h"

enum {
    CONTROL_WIDTH = 264,
    FIGURE_WIDTH = 48,
    SLIDER_STEP = 5,
    SWATCHES = 8
};

static GuiWidget *add_choice(FormLine *line, GuiWidget *cell, App *app, int index) {
    GuiChoice *choice = gui_choice(cell, (GuiLayout){.grow = 1}, SHEET_ROW, index);
    choice->prompt = tr("As in the settings file");
    line->row->offer(app, &line->options);
    for (uint32_t i = 0; i < line->options.count; i++) {
        gui_choice_add(choice, line->options.items[i].text);
        gui_choice_explain(choice, line->options.items[i].detail);
    }
    return &choice->widget;
}

static GuiWidget *add_control(FormLine *line, GuiWidget *cell, App *app, int index) {
    const SettingsRow *row = line->row;
    if (row->kind == ROW_CHOICE) {
        return add_choice(line, cell, app, index);
    }
    if (row->kind == ROW_FLAG) {
        return &gui_switch(cell, "", SHEET_ROW, index)->widget;
    }
    GuiSlider *slider = gui_slider(cell, (GuiLayout){.grow = 1},
                                   (GuiRange){row->low, row->high, SLIDER_STEP}, SHEET_ROW, index);
    line->figure = gui_label(cell, GUI_TYPE_STRONG, GUI_TONE_TEXT, "");
    line->figure->widget.layout.width = FIGURE_WIDTH;
    line->figure->style.align = GUI_END;
    return &slider->widget;
}

static void add_swatches(GuiWidget *parent, Palette palette) {
    gui_box(parent, (GuiLayout){.height = 4});
    GuiWidget *strip = gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = 4});
    for (uint32_t i = 0; i < SWATCHES; i++) {
        gui_picture(strip, (GuiLayout){.width = 26, .height = 10},
                    colour_to_gui(palette_colour(palette, i)));
    }
}

static void add_line(Form *form, GuiWidget *parent, App *app, const SettingsRow *row) {
    GuiWidget *well = gui_well(parent, (GuiLayout){.flow = GUI_ROW, .padding = 13, .gap = 20});
    GuiWidget *words = gui_box(well, (GuiLayout){.grow = 1, .y = GUI_CENTRE});
    gui_label(words, GUI_TYPE_STRONG, GUI_TONE_TEXT, tr(row->title));
    if (row->help) {
        gui_paragraph(words, GUI_TYPE_SMALL, GUI_TONE_MUTED, tr(row->help));
    }
    if (row->offset == offsetof(Settings, palette)) {
        add_swatches(words, (Palette)app->settings.palette);
    }
    GuiWidget *cell = gui_box(
        well, (GuiLayout){.width = CONTROL_WIDTH, .y = GUI_CENTRE, .flow = GUI_ROW, .gap = 8});
    FormLine line = {.row = row};
    line.control = add_control(&line, cell, app, (int)form->lines.count);
    line.control->name = row->name;
    array_push(&form->lines, line);
}

void form_build(Form *form, GuiWidget *parent, App *app, Page page) {
    for (const SettingsRow *row = SETTINGS_ROWS; row->name; row++) {
        if (row->page == page) {
            add_line(form, parent, app, row);
        }
    }
    form_show(form, &app->settings);
}

void form_free(Form *form) {
    for (uint32_t i = 0; i < form->lines.count; i++) {
        RowOptionArray *options = &form->lines.items[i].options;
        for (uint32_t j = 0; j < options->count; j++) {
            free(options->items[j].text);
        }
        array_free(options);
    }
    array_free(&form->lines);
}

static uint32_t option_of(const FormLine *line, const char *field) {
    for (uint32_t i = 0; i < line->options.count; i++) {
        const RowValue *value = &line->options.items[i].value;
        if ((line->row->holds_text ? strcmp(field, value->text)
                                   : memcmp(field, value, line->row->size)) == 0) {
            return i;
        }
    }
    return UINT32_MAX;
}

void form_show(const Form *form, const Settings *settings) {
    for (uint32_t i = 0; i < form->lines.count; i++) {
        const FormLine *line = &form->lines.items[i];
        const void *field = (const char *)settings + line->row->offset;
        if (line->row->kind == ROW_CHOICE) {
            ((GuiChoice *)line->control)->chosen = option_of(line, field);
        } else if (line->row->kind == ROW_FLAG) {
            GuiCheck *check = (GuiCheck *)line->control;
            check->ticked = *(const bool *)field;
            gui_replace_text(&check->text, check->ticked ? tr("On") : tr("Off"));
        } else {
            ((GuiSlider *)line->control)->value = *(const int32_t *)field;
            gui_label_print(line->figure, tr("%d%%"), *(const int32_t *)field);
        }
    }
}

void form_take(const Form *form, const GuiSignal *signal, Settings *settings) {
    const FormLine *line = &form->lines.items[signal->index];
    void *field = (char *)settings + line->row->offset;
    if (line->row->kind == ROW_CHOICE) {
        uint32_t chosen = ((const GuiChoice *)line->control)->chosen;
        memcpy(field, &line->options.items[chosen].value, line->row->size);
    } else if (line->row->kind == ROW_FLAG) {
        *(bool *)field = ((const GuiCheck *)line->control)->ticked;
    } else {
        *(int32_t *)field = ((const GuiSlider *)line->control)->value;
    }
}

void form_reset(const Form *form, Settings *settings) {
    Settings defaults = settings_defaults();
    for (uint32_t i = 0; i < form->lines.count; i++) {
        const SettingsRow *row = form->lines.items[i].row;
        memcpy((char *)settings + row->offset, (const char *)&defaults + row->offset, row->size);
    }
}
