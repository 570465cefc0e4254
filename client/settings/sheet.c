#include "client/settings/sheet.h"

#include "client/screens/dialog.h"
#include "client/settings/form.h"
#include "client/settings/key_table.h"
#include "client/settings/signals.h"
#include "gui/timer.h"
#include "shared/base/memory.h"

enum {
    WIDTH = 940,
    HEIGHT = 570,
    TABS_WIDTH = 170
};

// So that dragging a slider does not write the file at every step.
static const double SAVING_DELAY = 0.5;

static const struct {
    const char *name, *title;
} PAGES[PAGE_COUNT] = {
    [PAGE_GENERAL] = {"general", TR_LATER("General")},
    [PAGE_DISPLAY] = {"display", TR_LATER("Display")},
    [PAGE_GRAPHICS] = {"graphics", TR_LATER("Graphics")},
    [PAGE_SOUND] = {"sound", TR_LATER("Sound")},
    [PAGE_CAMERA] = {"camera", TR_LATER("Camera")},
    [PAGE_KEYS] = {"keys", TR_LATER("Keys")},
};

struct SettingsSheet {
    App *app;
    Gui *gui;
    Page page;
    GuiWidget *panel, *pane, *question;
    GuiButton *tabs[PAGE_COUNT];
    GuiLabel *problem;
    GuiTimer *saver;
    Form form;
    KeyTable keys; // on that page
    bool done;
};

static void open_page(SettingsSheet *sheet, Page page) {
    sheet->page = page;
    for (Page other = 0; other < PAGE_COUNT; other++) {
        sheet->tabs[other]->chosen = other == page;
    }
    gui_widget_clear(sheet->pane);
    sheet->pane->scroll = 0;
    form_free(&sheet->form);
    sheet->keys = (KeyTable){0};
    if (page == PAGE_KEYS) {
        key_table_build(&sheet->keys, sheet->pane, &sheet->app->settings.keys);
    } else {
        form_build(&sheet->form, sheet->pane, sheet->app, page);
    }
}

static void build(SettingsSheet *sheet) {
    gui_widget_clear(&sheet->gui->root);
    sheet->question = NULL;
    sheet->panel = dialog_open(sheet->gui, WIDTH, tr("Settings"));
    sheet->panel->layout.gap = 10;
    GuiWidget *body = gui_box(sheet->panel, (GuiLayout){.grow = 1, .flow = GUI_ROW, .gap = 6});
    GuiWidget *tabs = gui_box(body, (GuiLayout){.width = TABS_WIDTH, .gap = 4});
    gui_box(tabs, (GuiLayout){.height = 6});
    for (Page page = 0; page < PAGE_COUNT; page++) {
        sheet->tabs[page] =
            gui_button(tabs, &(GuiButtonDef){PAGES[page].name, tr(PAGES[page].title), SHEET_PAGE,
                                             (int)page, GUI_BUTTON_TAB, .layout.height = 42});
    }
    sheet->pane = gui_pane(body, (GuiLayout){.grow = 1, .padding = 10, .gap = 6});
    GuiWidget *footer = dialog_footer(sheet->panel, NULL);
    footer->layout.height = 42;
    gui_button(footer, &(GuiButtonDef){"reset", tr("Reset this page"), SHEET_ASK_RESET,
                                       .layout.y = GUI_END});
    sheet->problem = gui_paragraph(
        footer, GUI_TYPE_SMALL, GUI_TONE_MUTED,
        sheet->app->settings.read_only
            ? tr("Changes last only until you quit: the settings file cannot be replaced.")
            : "");
    sheet->problem->widget.layout = (GuiLayout){.grow = 1, .y = GUI_CENTRE};
    dialog_primary(footer, "done", tr("Done"), SIGNAL_BACK)->widget.layout.y = GUI_END;
    sheet->saver = gui_timer(sheet->panel, SHEET_SAVE, 0);
    open_page(sheet, sheet->page);
}

static void lay_out(SettingsSheet *sheet) {
    const App *app = sheet->app;
    sheet->gui->root.rect = (GuiRect){0, 0, app->surface.size.x, app->surface.size.y};
    dialog_fit_height(sheet->panel, HEIGHT);
    gui_update(sheet->gui, app->surface.size, app->now);
}

SettingsSheet *settings_sheet_open(App *app) {
    SettingsSheet *sheet = NEW(SettingsSheet);
    sheet->app = app;
    sheet->gui = gui_create(app->gui->theme, app->gui->metrics);
    sheet->gui->focus_shows = app->gui->focus_shows;
    build(sheet);
    gui_focus(sheet->gui, &sheet->tabs[0]->widget);
    lay_out(sheet);
    return sheet;
}

void settings_sheet_close(SettingsSheet *sheet) {
    if (sheet) {
        app_save_settings(sheet->app);
        form_free(&sheet->form);
        gui_destroy(sheet->gui);
        free(sheet);
    }
}

Gui *settings_sheet_gui(SettingsSheet *sheet) {
    return sheet->gui;
}

bool settings_sheet_is_listening(const SettingsSheet *sheet) {
    return sheet->keys.listening;
}

void settings_sheet_rebuild(SettingsSheet *sheet) {
    const char *focused = sheet->gui->focused ? sheet->gui->focused->name : NULL;
    float scroll = sheet->pane->scroll;
    build(sheet);
    sheet->pane->scroll = scroll;
    gui_focus(sheet->gui, gui_widget_find(&sheet->gui->root, focused));
    gui_timer_start(sheet->saver, SAVING_DELAY);
    lay_out(sheet);
}

void settings_sheet_complain(SettingsSheet *sheet, const Error *error) {
    sheet->question = dialog_open(sheet->gui, 600, tr("That cannot be loaded"));
    dialog_cause(sheet->question, error->message);
    GuiWidget *footer = dialog_footer(sheet->question, NULL);
    gui_spacer(footer);
    dialog_primary(footer, "back", tr("Close"), SIGNAL_BACK);
}

static void close_question(SettingsSheet *sheet) {
    gui_widget_destroy(sheet->question->parent);
    sheet->question = NULL;
    gui_focus(sheet->gui, &sheet->tabs[sheet->page]->widget);
}

static void reset_page(SettingsSheet *sheet) {
    Settings *settings = &sheet->app->settings;
    form_reset(&sheet->form, settings);
    if (sheet->page == PAGE_KEYS) {
        settings->keys = (Bindings){0};
    }
}

static void take_signal(SettingsSheet *sheet, const GuiSignal *signal) {
    if (signal->id == SHEET_SAVE) {
        if (!app_save_settings(sheet->app)) {
            gui_label_set(sheet->problem, tr("The settings file cannot be written."));
            gui_label_set_tone(sheet->problem, GUI_TONE_BAD);
        }
    } else if (signal->id >= SHEET_KEY || sheet->keys.dialog) {
        key_table_signal(&sheet->keys, sheet->gui, signal);
    } else if (signal->id == SHEET_PAGE) {
        open_page(sheet, (Page)signal->index);
    } else if (signal->id == SHEET_ROW) {
        form_take(&sheet->form, signal, &sheet->app->settings);
    } else if (signal->id == SHEET_ASK_RESET) {
        sheet->question =
            dialog_confirm(sheet->gui, tr("Reset"),
                           tr("Everything on this page goes back to its default."), SHEET_RESET);
    } else if (sheet->question) {
        close_question(sheet);
        if (signal->id == SHEET_RESET) {
            reset_page(sheet);
        }
    } else {
        sheet->done = true;
    }
}

static void take_signals(SettingsSheet *sheet) {
    for (GuiSignal signal; gui_take_signal(sheet->gui, &signal);) {
        take_signal(sheet, &signal);
        if (signal.id != SHEET_SAVE) {
            gui_timer_start(sheet->saver, SAVING_DELAY);
            lay_out(sheet);
        }
    }
}

void settings_sheet_input(SettingsSheet *sheet, const Input *input) {
    if (sheet->page == PAGE_KEYS && key_table_input(&sheet->keys, sheet->gui, input)) {
        gui_timer_start(sheet->saver, SAVING_DELAY);
    } else if (!gui_input(sheet->gui, &input->gui) && input->gui.key == GUI_KEY_ESCAPE) {
        take_signal(sheet, &(GuiSignal){.id = SIGNAL_BACK});
    }
    take_signals(sheet);
}

bool settings_sheet_update(SettingsSheet *sheet) {
    take_signals(sheet);
    form_show(&sheet->form, &sheet->app->settings);
    if (sheet->page == PAGE_KEYS) {
        key_table_show(&sheet->keys);
    }
    lay_out(sheet);
    return !sheet->done;
}
