#include "client/screens/match_list.h"

#include <stdio.h>

#include "client/translate.h"
#include "client/wording.h"
#include "gui/box.h"
#include "gui/canvas.h"

typedef enum Column {
    COLUMN_LOCK,
    COLUMN_TITLE,
    COLUMN_MAP,
    COLUMN_PLAYERS,
    COLUMN_STATE,
    COLUMN_PING,
    COLUMN_COUNT
} Column;

// Where each begins, as a part of the width.
static const float EDGES[COLUMN_COUNT + 1] = {0.015F, 0.045F, 0.41F, 0.6F, 0.7F, 0.87F, 1};

static GuiRect cell(GuiRect row, Column column) {
    float width = row.width * (EDGES[column + 1] - EDGES[column]);
    return (GuiRect){row.x + row.width * EDGES[column], row.y, width - 8, row.height};
}

static void paint_heads(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    (void)user;
    static const char *const HEADS[COLUMN_COUNT] = {
        "", TR_LATER("Match"), TR_LATER("Map"), TR_LATER("Players"), "", TR_LATER("Ping")};
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        gui_draw_text(list, cell(canvas->rect, column),
                      gui_theme_text(canvas->gui->theme, GUI_TYPE_CAPTION, GUI_TONE_MUTED),
                      tr(HEADS[column]));
    }
}

static void draw_padlock(GuiDrawList *list, GuiPoint middle, GuiColour colour) {
    gui_draw_outline(list, (GuiRect){middle.x - 4, middle.y - 8, 8, 12}, 4, 1.6F, colour);
    gui_draw_fill(list, (GuiRect){middle.x - 6, middle.y - 2, 12, 9}, 1.5F, colour);
}

static const char *state_words(const Advert *advert, GuiTone *tone) {
    *tone = GUI_TONE_MUTED;
    if (!advert_is_compatible(advert)) {
        *tone = GUI_TONE_BAD;
        return tr("Another version");
    }
    if (advert->started || advert->players >= advert->seats) {
        return advert->started ? tr("Being played") : tr("Full");
    }
    *tone = GUI_TONE_GOOD;
    return tr("Open");
}

static void paint_row(void *user, uint32_t index, GuiRect row, GuiDrawList *list) {
    const MatchList *matches = user;
    const GuiTheme *theme = matches->rows->widget.gui->theme;
    const Finding *finding = &matches->findings->matches.items[index];
    const Advert *advert = &finding->advert;
    GuiTextStyle body = gui_theme_text(theme, GUI_TYPE_BODY, GUI_TONE_TEXT);
    if (advert->locked) {
        draw_padlock(list, gui_rect_centre(cell(row, COLUMN_LOCK)), theme->tones[GUI_TONE_ACCENT]);
    }
    gui_draw_text(list, cell(row, COLUMN_TITLE),
                  gui_theme_text(theme, GUI_TYPE_STRONG, GUI_TONE_TEXT), advert->title);
    gui_draw_text(list, cell(row, COLUMN_MAP), body, wording_title(advert->map).text);
    char players[16];
    snprintf(players, sizeof players, "%d / %d", advert->players, advert->seats);
    gui_draw_text(list, cell(row, COLUMN_PLAYERS), body, players);
    GuiTone tone;
    const char *state = state_words(advert, &tone);
    gui_draw_text(list, cell(row, COLUMN_STATE), gui_theme_text(theme, GUI_TYPE_SMALL, tone),
                  state);
    gui_draw_text(list, cell(row, COLUMN_PING),
                  gui_theme_text(theme, GUI_TYPE_SMALL, GUI_TONE_MUTED),
                  finding->ping_ms >= 0 ? wording_ping((uint32_t)finding->ping_ms).text
                  : finding->relayed    ? tr("Relayed")
                                        : tr("Internet"));
}

void match_list_build(MatchList *list, GuiWidget *parent, int signal) {
    GuiWidget *group = gui_box(parent, (GuiLayout){.gap = 6});
    gui_canvas(group, (GuiLayout){.height = 18}, paint_heads, NULL);
    list->rows = gui_list(group, (GuiLayout){.height = 238}, paint_row, list, signal);
    list->rows->widget.name = "matches";
    list->status = gui_paragraph(group, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
}

static void close_browser(void *browser) {
    browser_close(browser);
}

void match_list_stop(MatchList *list, App *app) {
    if (list->browser) {
        chores_add(&app->chores, close_browser, list->browser);
    }
    list->browser = NULL;
    list->findings = NULL;
    list->rows->count = 0;
    list->rows->chosen = GUI_NO_ROW;
}

void match_list_search(MatchList *list, App *app) {
    match_list_stop(list, app);
    Error error;
    list->browser = browser_open(
        &(BrowserDef){.no_lan = app->finding.no_lan, .directory = app->settings.directory}, &error);
    if (!list->browser) {
        gui_label_set(list->status, error.message);
        gui_label_set_tone(list->status, GUI_TONE_BAD);
    }
}

static void show_status(MatchList *list) {
    const Findings *findings = list->findings;
    uint32_t count = findings->matches.count;
    const char *fault = findings->directory_error.message;
    gui_label_set_tone(list->status, *fault ? GUI_TONE_BAD : GUI_TONE_MUTED);
    if (*fault) {
        gui_label_print(list->status, tr("The directory does not answer: %s"), fault);
    } else if (count > 0) {
        gui_label_print(list->status, tr_count("%u match", "%u matches", count), count);
    } else {
        gui_label_set(list->status,
                      findings->settled
                          ? tr("No match yet. One shows here as soon as its lobby opens.")
                          : tr("Looking for matches…"));
    }
}

// The choice follows its match as others come and go.
void match_list_update(MatchList *list) {
    if (!list->browser) {
        return;
    }
    bool chosen = match_list_chosen(list) != NULL;
    uint64_t id = chosen ? match_list_chosen(list)->id : 0;
    list->findings = browser_findings(list->browser);
    list->rows->count = list->findings->matches.count;
    list->rows->chosen = GUI_NO_ROW;
    for (uint32_t i = 0; chosen && i < list->rows->count; i++) {
        if (list->findings->matches.items[i].id == id) {
            list->rows->chosen = i;
        }
    }
    show_status(list);
}

const Finding *match_list_chosen(const MatchList *list) {
    uint32_t row = list->rows->chosen;
    return row < list->rows->count ? &list->findings->matches.items[row] : NULL;
}
