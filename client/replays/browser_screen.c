// Lists the replays: to watch one, to keep it under a name, or to delete it.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "client/replays/card.h"
#include "client/saves/shelf.h"
#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "gui/canvas.h"
#include "gui/list.h"
#include "shared/base/file.h"
#include "shared/base/text.h"

enum {
    WIDTH = 940,
    HEADINGS_HEIGHT = 24,
    LIST_HEIGHT = 306,
    TITLE_SIZE = 128
};

typedef enum BrowserSignal {
    BROWSER_WATCH = 1,
    // Each of these pairs asks first, and then does it.
    BROWSER_ASK_KEEP,
    BROWSER_KEEP,
    BROWSER_ASK_DELETE,
    BROWSER_DELETE,
} BrowserSignal;

typedef enum ListColumn {
    LIST_TITLE,
    LIST_PLACE,
    LIST_LENGTH,
    LIST_DATE,
    LIST_COLUMN_COUNT
} ListColumn;

typedef struct BrowserScreen {
    const App *app;
    ReplayList replays;
    bool awaits_recording; // a match that was just left may still be writing its end
    uint32_t shown;        // the row that the card is of
    ReplayCard card;
    GuiList *rows;
    GuiLabel *note;
    GuiButton *watch, *keep, *remove;
    GuiWidget *dialog;
    GuiField *name; // these two are in that
    GuiLabel *problem;
} BrowserScreen;

static GuiRect cell(GuiRect row, ListColumn column) {
    static const float EDGES[LIST_COLUMN_COUNT + 1] = {0.025F, 0.48F, 0.66F, 0.76F, 1};
    float width = row.width * (EDGES[column + 1] - EDGES[column]);
    return (GuiRect){row.x + row.width * EDGES[column], row.y, width - 8, row.height};
}

static void paint_headings(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    (void)user;
    static const char *const HEADINGS[LIST_COLUMN_COUNT] = {TR_LATER("Match"), TR_LATER("Map"),
                                                            TR_LATER("Length"), TR_LATER("Played")};
    for (ListColumn column = 0; column < LIST_COLUMN_COUNT; column++) {
        gui_draw_text(list, cell(canvas->rect, column),
                      gui_theme_text(canvas->gui->theme, GUI_TYPE_CAPTION, GUI_TONE_MUTED),
                      tr(HEADINGS[column]));
    }
}

static void paint_row(void *user, uint32_t index, GuiRect row, GuiDrawList *list) {
    const BrowserScreen *screen = user;
    const GuiTheme *theme = screen->app->gui->theme;
    const ReplayListing *listing = &screen->replays.items[index];
    const ReplayHeader *header = &listing->summary.header;
    GuiTextStyle small =
        gui_theme_text(theme, GUI_TYPE_SMALL, listing->fault ? GUI_TONE_BAD : GUI_TONE_MUTED);
    char *title = replays_title(listing);
    gui_draw_text(
        list, cell(row, LIST_TITLE),
        gui_theme_text(theme, listing->automatic ? GUI_TYPE_BODY : GUI_TYPE_STRONG, GUI_TONE_TEXT),
        title);
    free(title);
    gui_draw_text(list, cell(row, LIST_PLACE), small,
                  listing->fault ? tr("Cannot be read")
                                 : replays_place(header->map, header->story).text);
    gui_draw_text(list, cell(row, LIST_LENGTH), small,
                  listing->fault ? "" : wording_clock(listing->summary.ending.tick).text);
    gui_draw_text(list, cell(row, LIST_DATE), small, saves_date(header->began).text);
}

static const ReplayListing *chosen(const BrowserScreen *screen) {
    uint32_t row = screen->rows->chosen;
    return row < screen->replays.count ? &screen->replays.items[row] : NULL;
}

static void show_choice(BrowserScreen *screen) {
    const ReplayListing *listing = chosen(screen);
    screen->shown = screen->rows->chosen;
    replay_card_show(&screen->card, screen->app, listing);
    screen->watch->widget.disabled = !listing || listing->fault;
    screen->keep->widget.disabled = screen->remove->widget.disabled = !listing || listing->growing;
    gui_button_set(screen->keep, !listing || listing->automatic ? tr("Keep") : tr("Rename"));
}

static void show_quota(BrowserScreen *screen) {
    int32_t quota = screen->app->settings.replay_quota;
    uint64_t used = 0;
    for (uint32_t i = 0; i < screen->replays.count; i++) {
        used += screen->replays.items[i].automatic ? screen->replays.items[i].size : 0;
    }
    gui_label_set_tone(screen->note, GUI_TONE_MUTED);
    if (quota == 0) {
        gui_label_set(screen->note, tr("Recording is switched off in the settings."));
    } else if (screen->replays.count == 0) {
        gui_label_set(screen->note, tr("Every match that you play will be here."));
    } else {
        gui_label_print(screen->note,
                        tr("%.0f of %d MB used. Past that the oldest go, unless kept."),
                        ceil((double)used / MEGABYTE), quota);
    }
}

// It stays on the one with that path, or else on the same row.
static void read_folders(BrowserScreen *screen, const char *path) {
    ReplayList replays = replays_list();
    uint32_t row = screen->rows->chosen == GUI_NO_ROW ? 0 : screen->rows->chosen;
    for (uint32_t i = 0; i < replays.count; i++) {
        row = strcmp(replays.items[i].path, path) == 0 ? i : row;
    }
    replays_list_free(&screen->replays);
    screen->replays = replays;
    screen->rows->count = replays.count;
    screen->rows->chosen = replays.count == 0 ? GUI_NO_ROW : MIN(row, replays.count - 1);
    show_choice(screen);
    show_quota(screen);
}

static void open_browser(App *app, void *state) {
    BrowserScreen *screen = state;
    screen->app = app;
    GuiWidget *panel = dialog_open_screen(app, WIDTH, tr("Replays"));
    GuiWidget *columns = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 16});
    GuiWidget *left = gui_box(columns, (GuiLayout){.grow = 1});
    gui_canvas(left, (GuiLayout){.height = HEADINGS_HEIGHT}, paint_headings, NULL);
    screen->rows =
        gui_list(left, (GuiLayout){.height = LIST_HEIGHT}, paint_row, screen, BROWSER_WATCH);
    screen->rows->widget.name = "list";
    replay_card_build(&screen->card, columns, HEADINGS_HEIGHT + LIST_HEIGHT);
    GuiWidget *footer = dialog_footer(panel, tr("Back"));
    screen->remove = gui_plain_button(footer, "delete", tr("Delete"), BROWSER_ASK_DELETE);
    screen->keep = gui_plain_button(footer, "keep", "", BROWSER_ASK_KEEP);
    screen->note = dialog_problem(footer);
    screen->watch = dialog_primary(footer, "watch", tr("Play back"), BROWSER_WATCH);
    screen->awaits_recording = chores_pending(&app->chores, NULL);
    read_folders(screen, app->replay);
    gui_focus(app->gui, &screen->rows->widget);
}

static void close_browser(App *app, void *state) {
    (void)app;
    BrowserScreen *screen = state;
    replay_card_free(&screen->card);
    replays_list_free(&screen->replays);
}

static void update(App *app, void *state, double elapsed) {
    (void)elapsed;
    BrowserScreen *screen = state;
    if (screen->awaits_recording && !screen->dialog && !chores_pending(&app->chores, NULL)) {
        screen->awaits_recording = false;
        read_folders(screen, chosen(screen) ? chosen(screen)->path : "");
    }
    if (screen->shown != screen->rows->chosen) {
        show_choice(screen);
    }
}

static void close_dialog(App *app, BrowserScreen *screen) {
    gui_widget_destroy(screen->dialog->parent);
    screen->dialog = NULL;
    gui_focus(app->gui, &screen->rows->widget);
}

static void ask_name(App *app, BrowserScreen *screen, const char *title) {
    screen->dialog = dialog_open(app->gui, 520, screen->keep->text);
    screen->name = dialog_field(dialog_group(screen->dialog, (GuiLayout){0}, tr("Name")), "name",
                                title, TITLE_SIZE, BROWSER_KEEP);
    GuiWidget *footer = dialog_footer(screen->dialog, tr("Cancel"));
    screen->problem = dialog_problem(footer);
    dialog_primary(footer, "confirm", screen->keep->text, BROWSER_KEEP);
    dialog_focus_field(screen->name);
}

static void ask(App *app, BrowserScreen *screen, BrowserSignal question) {
    char *title = replays_title(chosen(screen));
    if (question == BROWSER_ASK_KEEP) {
        ask_name(app, screen, title);
    } else {
        char *warning = text_format(tr("Delete “%s” for good?"), title);
        screen->dialog = dialog_confirm(app->gui, tr("Delete"), warning, BROWSER_DELETE);
        free(warning);
    }
    free(title);
}

static void keep(App *app, BrowserScreen *screen) {
    char title[TITLE_SIZE];
    Error error;
    dialog_take_text(screen->name, title, sizeof title);
    char *kept = *title ? replays_keep(chosen(screen)->path, title, &error) : NULL;
    if (kept) {
        close_dialog(app, screen);
        read_folders(screen, kept);
    } else {
        gui_label_set(screen->problem, *title ? error.message : tr("Give the replay a name."));
    }
    free(kept);
}

static void delete_chosen(App *app, BrowserScreen *screen) {
    Error error;
    const char *path = chosen(screen)->path;
    bool deleted = remove(path) == 0 || file_fail(&error, path, "delete", errno);
    close_dialog(app, screen);
    read_folders(screen, "");
    if (!deleted) {
        gui_label_set_tone(screen->note, GUI_TONE_BAD);
        gui_label_set(screen->note, error.message);
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    BrowserScreen *screen = state;
    const ReplayListing *listing = chosen(screen);
    if (signal->id == SIGNAL_BACK) {
        screen->dialog ? close_dialog(app, screen) : app_show(app, &MENU_SCREEN);
    } else if (!listing) {
        return;
    } else if (signal->id == BROWSER_KEEP) {
        keep(app, screen);
    } else if (signal->id == BROWSER_DELETE) {
        delete_chosen(app, screen);
    } else if (signal->id != BROWSER_WATCH) {
        ask(app, screen, (BrowserSignal)signal->id);
    } else if (!listing->fault) {
        replays_watch(app, listing->path);
    }
}

const Screen REPLAYS_SCREEN = {
    "replays",        sizeof(BrowserScreen), .open = open_browser, .close = close_browser,
    .update = update, .signal = take_signal};
