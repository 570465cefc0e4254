#include "client/saves/browser.h"

#include <errno.h>
#include <stdio.h>

#include "client/saves/card.h"
#include "client/saves/shelf.h"
#include "client/screens/dialog.h"
#include "client/translate.h"
#include "gui/canvas.h"
#include "gui/list.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    WIDTH = 940,
    ROWS = 5,
    LIST_HEIGHT = ROWS * SAVE_ROW_HEIGHT
};

typedef enum BrowserSignal {
    BROWSER_ACCEPT = 1,
    BROWSER_ALONE,
    BROWSER_DELETE,
    BROWSER_CONFIRM,
} BrowserSignal;

struct SaveBrowser {
    App *app;
    Saver *saver;
    SaveList saves;         // when it is for saving, the first is the new one
    Photo *photos;          // of each of those, while it is in sight
    uint32_t shown;         // the row that the buttons are for
    BrowserSignal question; // what it has asked about, or 0
    GuiWidget *panel, *footer, *asking;
    GuiList *rows;
    GuiField *name;
    GuiLabel *problem, *warning;
    GuiButton *accept, *alone, *remove, *confirm;
};

static const SaveListing *chosen(const SaveBrowser *browser) {
    uint32_t row = browser->rows->chosen;
    return row < browser->saves.count ? &browser->saves.items[row] : NULL;
}

static void paint_row(void *user, uint32_t index, GuiRect row, GuiDrawList *list) {
    const SaveBrowser *browser = user;
    save_paint_row(browser->app, &browser->saves.items[index], &browser->photos[index], row, list);
}

static void paint_card(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    const SaveBrowser *browser = user;
    if (chosen(browser)) {
        save_paint_card(browser->app, chosen(browser), &browser->photos[browser->rows->chosen],
                        canvas->rect, list);
    }
}

static void build_list(SaveBrowser *browser) {
    GuiWidget *columns = gui_box(browser->panel, (GuiLayout){.flow = GUI_ROW, .gap = 16});
    browser->rows = gui_list(columns, (GuiLayout){.grow = 1, .height = LIST_HEIGHT}, paint_row,
                             browser, BROWSER_ACCEPT);
    browser->rows->widget.name = "saves";
    browser->rows->row_height = SAVE_ROW_HEIGHT;
    gui_canvas(columns, (GuiLayout){.width = SAVE_PICTURE_WIDTH}, paint_card, browser);
}

static void build_name(SaveBrowser *browser) {
    GuiWidget *line = gui_box(browser->panel, (GuiLayout){.flow = GUI_ROW, .gap = 12});
    gui_label(line, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Name"))->widget.layout.y = GUI_CENTRE;
    browser->name = dialog_field(gui_box(line, (GuiLayout){.grow = 1}), "name", "", SAVE_TITLE_SIZE,
                                 BROWSER_ACCEPT);
}

// A question takes the footer's place, so that what it is about stays in view.
static void build_footers(SaveBrowser *browser) {
    GuiWidget *footer = browser->footer = dialog_footer(browser->panel, tr("Back"));
    browser->remove = gui_plain_button(footer, "delete", tr("Delete"), BROWSER_DELETE);
    browser->problem = dialog_problem(footer);
    browser->alone = gui_plain_button(footer, "alone", tr("Play alone"), BROWSER_ALONE);
    browser->accept =
        dialog_primary(footer, "accept", browser->saver ? tr("Save") : tr("Load"), BROWSER_ACCEPT);

    browser->asking = gui_box(browser->panel, footer->layout);
    gui_plain_button(browser->asking, "cancel", tr("Cancel"), SIGNAL_BACK);
    browser->warning = dialog_problem(browser->asking);
    browser->confirm = dialog_primary(browser->asking, "confirm", "", BROWSER_CONFIRM);
}

// A named save offers its own name, to be saved over.
static void suggest_name(SaveBrowser *browser, const SaveListing *save) {
    const SaveHeader *now = &browser->saves.items[0].header;
    char *usual = text_format("%s %s", saves_place(now).text, wording_clock(now->tick).text);
    bool named = save->path && !save->fault && save->header.kind == SAVE_NAMED;
    gui_field_set(browser->name, named ? save->header.title : usual);
    free(usual);
}

static void show_choice(SaveBrowser *browser) {
    const SaveListing *save = chosen(browser);
    bool sound = save && !save->fault;
    bool shared = !browser->saver && sound && save_count_people(&save->header) > 1;
    browser->shown = browser->rows->chosen;
    browser->remove->widget.disabled = !save || !save->path;
    browser->alone->widget.hidden = !shared;
    if (!browser->saver) {
        browser->accept->widget.disabled = !sound;
        gui_button_set(browser->accept, shared ? tr("Host it") : tr("Load"));
    } else if (save) {
        suggest_name(browser, save);
    }
}

static void ask(SaveBrowser *browser, BrowserSignal question) {
    browser->question = question;
    browser->footer->hidden = browser->rows->widget.disabled = question != 0;
    browser->asking->hidden = question == 0;
    if (browser->name) {
        browser->name->widget.disabled = question != 0;
    }
    if (question) {
        gui_focus(browser->app->gui, &browser->confirm->widget);
    } else if (browser->name) {
        dialog_focus_field(browser->name);
    } else {
        gui_focus(browser->app->gui, &browser->rows->widget);
    }
}

static void forget_folder(SaveBrowser *browser) {
    for (uint32_t i = 0; i < browser->saves.count; i++) {
        photo_free(&browser->photos[i]);
    }
    free(browser->photos);
    save_list_free(&browser->saves);
}

static void read_folder(SaveBrowser *browser, uint32_t row) {
    forget_folder(browser);
    SaveList found = saves_list();
    if (browser->saver) {
        array_push(&browser->saves, (SaveListing){.header = saver_describe(browser->saver)});
    }
    array_append(&browser->saves, found.items, found.count);
    array_free(&found);
    uint32_t count = browser->rows->count = browser->saves.count;
    browser->photos = memory_alloc(count + 1, sizeof(Photo));
    browser->rows->chosen = count == 0 ? GUI_NO_ROW : MIN(row, count - 1);
    gui_label_set(browser->problem, count == 0 ? tr("Nothing is saved yet.") : "");
    show_choice(browser);
    ask(browser, 0);
}

SaveBrowser *save_browser_open(App *app, Saver *saver) {
    SaveBrowser *browser = NEW(SaveBrowser);
    browser->app = app;
    browser->saver = saver;
    browser->panel =
        dialog_open(app->gui, WIDTH, saver ? tr("Save the match") : tr("Load a match"));
    build_list(browser);
    if (saver) {
        build_name(browser);
        saver_ask_for_preview(saver);
    }
    build_footers(browser);
    read_folder(browser, 0);
    return browser;
}

void save_browser_close(SaveBrowser *browser) {
    if (browser) {
        forget_folder(browser);
        free(browser);
    }
}

GuiWidget *save_browser_panel(const SaveBrowser *browser) {
    return browser->panel;
}

static void tend_photo(SaveBrowser *browser, uint32_t row) {
    const SaveListing *save = &browser->saves.items[row];
    Photo *photo = &browser->photos[row];
    bool in_sight =
        row == browser->rows->chosen || llabs((int64_t)row - browser->rows->first_shown) <= ROWS;
    if (photo->developed && !in_sight) {
        photo_free(photo);
    } else if (photo->developed || !in_sight || save->fault) {
        return;
    } else if (save->path) {
        photo_load(photo, browser->app, save->path);
    } else if (!browser->saver->previews) {
        photo_develop(photo, &browser->saver->preview);
    }
}

void save_browser_update(SaveBrowser *browser) {
    if (browser->shown != browser->rows->chosen) {
        show_choice(browser);
    }
    for (uint32_t row = 0; row < browser->saves.count; row++) {
        tend_photo(browser, row);
    }
}

static void delete_chosen(SaveBrowser *browser) {
    Error error = {""};
    const char *path = chosen(browser)->path;
    if (remove(path) != 0) {
        file_fail(&error, path, "delete", errno);
    }
    read_folder(browser, browser->rows->chosen);
    if (*error.message) {
        gui_label_set(browser->problem, error.message);
    }
}

// Two titles may give one file's name, so it is the file that is asked about.
static bool save(SaveBrowser *browser, bool confirmed) {
    char title[SAVE_TITLE_SIZE];
    Error error;
    dialog_take_text(browser->name, title, sizeof title);
    SaveListing old = {.path = *title ? saves_path(SAVE_NAMED, title, &error) : NULL};
    bool done = old.path && (confirmed || !file_exists(old.path));
    if (done) {
        saver_save(browser->saver, SAVE_NAMED, title);
    } else if (old.path) {
        bool named = save_read_header(old.path, &old.header, NULL);
        gui_label_print(browser->warning, tr("Save over “%s”?"), named ? old.header.title : title);
        gui_button_set(browser->confirm, tr("Overwrite"));
        ask(browser, BROWSER_ACCEPT);
    } else {
        gui_label_set(browser->problem, *title ? error.message : tr("Give the save a name."));
    }
    free(old.path);
    return done;
}

// Damage is found here, before a match that is under way is given up for it.
static bool load(SaveBrowser *browser, bool alone) {
    SaveListing *save = &browser->saves.items[browser->rows->chosen];
    Error error;
    if (!save_verify(save->path, &(SaveHeader){0}, &error)) {
        save->fault = text_duplicate(error.message);
        show_choice(browser);
        return false;
    }
    (alone ? saves_play : saves_resume)(browser->app, save);
    return true;
}

bool save_browser_signal(SaveBrowser *browser, const GuiSignal *signal) {
    save_browser_update(browser);
    const SaveListing *listing = chosen(browser);
    BrowserSignal question = browser->question;
    if (question && signal->id != BROWSER_CONFIRM) {
        ask(browser, 0);
    } else if (question == BROWSER_DELETE) {
        delete_chosen(browser);
    } else if (signal->id == SIGNAL_BACK) {
        return false;
    } else if (signal->id == BROWSER_DELETE && listing) {
        gui_label_print(browser->warning, tr("Delete “%s” for good?"), saves_title(listing).text);
        gui_button_set(browser->confirm, tr("Delete"));
        ask(browser, BROWSER_DELETE);
    } else if (browser->saver) {
        return !save(browser, question == BROWSER_ACCEPT);
    } else if (listing && !listing->fault) {
        return !load(browser, signal->id == BROWSER_ALONE);
    }
    return true;
}
