// The rows of one page of the settings, as widgets that follow App.settings and change it.
#pragma once

#include "client/settings/rows.h"
#include "gui/label.h"

typedef struct FormLine {
    const SettingsRow *row;
    GuiWidget *control;
    GuiLabel *figure;       // beside a slider
    RowOptionArray options; // of a choice
} FormLine;

// A zeroed one is empty.
typedef struct Form {
    ARRAY(FormLine) lines;
} Form;

// Its controls send SHEET_ROW.
void form_build(Form *form, GuiWidget *parent, App *app, Page page);
// Leaves the widgets to their parent.
void form_free(Form *form);

void form_show(const Form *form, const Settings *settings);
void form_take(const Form *form, const GuiSignal *signal, Settings *settings);
void form_reset(const Form *form, Settings *settings);
