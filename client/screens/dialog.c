#include "client/screens/dialog.h"

#include <string.h>

#include "client/translate.h"
#include "gui/canvas.h"
#include "shared/base/text.h"

void dialog_heading(GuiWidget *parent, const char *title) {
    GuiWidget *row = gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = 12});
    gui_picture(row, (GuiLayout){.width = 4, .height = 24, .y = GUI_CENTRE},
                parent->gui->theme->tones[GUI_TONE_ACCENT]);
    GuiLabel *label = gui_paragraph(row, GUI_TYPE_HEADING, GUI_TONE_TEXT, title);
    label->widget.layout.grow = parent->layout.flow == GUI_COLUMN;
}

void dialog_fit_height(GuiWidget *panel, float height) {
    const GuiWidget *scrim = panel->parent;
    panel->layout.height = MIN(height, panel->gui->root.rect.height - 2 * scrim->layout.padding);
}

GuiWidget *dialog_open(Gui *gui, float width, const char *title) {
    GuiLayout layout = {.width = width, .x = GUI_CENTRE, .y = GUI_CENTRE, .padding = 26, .gap = 16};
    GuiWidget *panel = gui_panel(gui_scrim(&gui->root), layout);
    if (title) {
        dialog_heading(panel, title);
    }
    return panel;
}

GuiWidget *dialog_open_screen(App *app, float width, const char *title) {
    return dialog_open(app->gui, width, title);
}

GuiWidget *dialog_confirm(Gui *gui, const char *title, const char *warning, int signal) {
    GuiWidget *panel = dialog_open(gui, 460, title);
    gui_paragraph(panel, GUI_TYPE_BODY, GUI_TONE_TEXT, warning);
    GuiWidget *footer = dialog_footer(panel, tr("Cancel"));
    gui_spacer(footer);
    dialog_primary(footer, "confirm", title, signal);
    return panel;
}

void dialog_cause(GuiWidget *panel, const char *message) {
    gui_paragraph(gui_well(panel, (GuiLayout){.padding = 12}), GUI_TYPE_SMALL, GUI_TONE_BAD,
                  message);
}

GuiWidget *dialog_footer(GuiWidget *panel, const char *back) {
    gui_rule(panel);
    GuiWidget *footer = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 10});
    if (back) {
        gui_button(footer, &(GuiButtonDef){"back", back, SIGNAL_BACK, .index = 0});
    }
    return footer;
}

GuiLabel *dialog_problem(GuiWidget *footer) {
    GuiLabel *label = gui_paragraph(footer, GUI_TYPE_SMALL, GUI_TONE_BAD, "");
    label->widget.layout = (GuiLayout){.grow = 1, .y = GUI_CENTRE};
    label->style.align = GUI_END;
    return label;
}

GuiButton *dialog_primary(GuiWidget *footer, const char *name, const char *text, int signal) {
    const Gui *gui = footer->gui;
    float needed = gui_text_width(&gui->metrics, gui->theme->fonts[GUI_TYPE_STRONG], text) + 36;
    GuiButton *button =
        gui_button(footer, &(GuiButtonDef){name, text, signal, .look = GUI_BUTTON_PRIMARY,
                                           .layout.width = MAX(needed, 160)});
    gui_focus(footer->gui, &button->widget);
    return button;
}

GuiWidget *dialog_group(GuiWidget *parent, GuiLayout layout, const char *caption) {
    layout.gap = 6;
    GuiWidget *group = gui_box(parent, layout);
    gui_label(group, GUI_TYPE_CAPTION, GUI_TONE_MUTED, caption);
    return group;
}

GuiField *dialog_field(GuiWidget *group, const char *name, const char *text, size_t size,
                       int signal) {
    GuiField *field = gui_field(group, (GuiLayout){0}, size, signal);
    field->widget.name = name;
    gui_field_set(field, text);
    return field;
}

void dialog_focus_field(GuiField *field) {
    field->anchor = 0;
    gui_focus(field->widget.gui, &field->widget);
}

void dialog_take_text(const GuiField *field, char *out, size_t size) {
    text_copy(out, size, field->text + strspn(field->text, " "));
    for (size_t length = strlen(out); length > 0 && out[length - 1] == ' '; length--) {
        out[length - 1] = '\0';
    }
}

bool dialog_take_name(App *app, const GuiField *field, GuiLabel *problem) {
    char name[NAME_SIZE];
    dialog_take_text(field, name, sizeof name);
    if (!name_is_valid(name)) {
        gui_label_set(problem,
                      *name ? tr("All of a name must be visible.") : tr("Enter your name."));
        return false;
    }
    text_copy(app->settings.name, sizeof app->settings.name, name);
    return true;
}

bool dialog_take_directory(App *app, const GuiField *field, GuiLabel *problem) {
    char directory[PLACE_TEXT_SIZE];
    dialog_take_text(field, directory, sizeof directory);
    Place place;
    Error error;
    if (*directory && !place_parse_directory(directory, &place, &error)) {
        gui_label_set(problem, error.message);
        return false;
    }
    return text_copy(app->settings.directory, sizeof app->settings.directory, directory);
}
