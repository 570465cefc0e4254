#include "client/saves/card.h"

#include "client/saves/shelf.h"
#include "client/translate.h"

enum {
    THUMB_WIDTH = 80,
    THUMB_HEIGHT = 45,
    DATE_WIDTH = 140,
    GAP = 12,
    LINE_HEIGHT = 22,
    MOST_LINES = 4, // of players, before they are set closer
};

void save_paint_row(const App *app, const SaveListing *save, const Photo *photo, GuiRect row,
                    GuiDrawList *list) {
    const GuiTheme *theme = app->gui->theme;
    float middle = row.y + row.height / 2, left = row.x + THUMB_WIDTH + 2 * GAP;
    photo_draw(photo, theme,
               (GuiRect){row.x + GAP, middle - THUMB_HEIGHT / 2.0F, THUMB_WIDTH, THUMB_HEIGHT},
               list);
    GuiRect above = {left, middle - LINE_HEIGHT + 1, row.x + row.width - GAP - left, LINE_HEIGHT};
    GuiRect below = {left, middle - 1, above.width, LINE_HEIGHT};
    GuiTextStyle small = gui_theme_text(theme, GUI_TYPE_SMALL, GUI_TONE_MUTED);
    if (save->fault) {
        gui_draw_text(list, below, gui_theme_text(theme, GUI_TYPE_SMALL, GUI_TONE_BAD),
                      tr("Cannot be read"));
    } else {
        gui_draw_text(list, below, small, saves_summary(&save->header).text);
    }
    if (save->path) {
        small.align = GUI_END;
        gui_draw_text(list, above, small, saves_date(save->header.written).text);
        above.width -= DATE_WIDTH;
    }
    gui_draw_text(
        list, above,
        gui_theme_text(theme, GUI_TYPE_STRONG, save->path ? GUI_TONE_TEXT : GUI_TONE_ACCENT),
        save->path ? saves_title(save).text : tr("New save"));
}

static void paint_player(const App *app, const SavedSeat *seat, GuiRect cell, GuiDrawList *list) {
    Colour colour = palette_colour((Palette)app->settings.palette, seat->colour);
    gui_draw_disc(list, (GuiPoint){cell.x + 5, cell.y + cell.height / 2}, 5,
                  gui_fade(colour_to_gui(colour), seat->out ? 0.3F : 1));
    GuiTone tone = seat->kind == SEAT_PERSON && !seat->out ? GUI_TONE_TEXT : GUI_TONE_MUTED;
    gui_draw_text(list, (GuiRect){cell.x + 16, cell.y, cell.width - 20, cell.height},
                  gui_theme_text(app->gui->theme, GUI_TYPE_SMALL, tone),
                  seat->kind == SEAT_AI ? wording_ai(seat->name).text : seat->name);
}

// Down the columns, a team at a time, so that two equal teams face each other.
static void paint_players(const App *app, const SaveHeader *header, GuiRect rect,
                          GuiDrawList *list) {
    const SavedSeat *seats[MAX_PLAYERS];
    int count = 0;
    for (int team = 0; team < MAX_TEAMS; team++) {
        for (const SavedSeat *seat = header->seats; seat < header->seats + header->seat_count;
             seat++) {
            if (seat->team == team && seat->kind != SEAT_STANDING) {
                seats[count++] = seat;
            }
        }
    }
    int columns = count > 2 * MOST_LINES ? 3 : 2, lines = (count + columns - 1) / columns;
    for (int i = 0; i < count; i++) {
        int column = i / lines;
        float width = rect.width / (float)columns,
              height = MIN(LINE_HEIGHT, rect.height / (float)lines);
        paint_player(app, seats[i],
                     (GuiRect){rect.x + width * (float)column, rect.y + height * (float)(i % lines),
                               width, height},
                     list);
    }
}

void save_paint_card(const App *app, const SaveListing *save, const Photo *photo, GuiRect card,
                     GuiDrawList *list) {
    const GuiTheme *theme = app->gui->theme;
    if (save->fault) {
        gui_draw_paragraph(list, card, gui_theme_text(theme, GUI_TYPE_SMALL, GUI_TONE_BAD),
                           save->fault);
        return;
    }
    float top = SAVE_PICTURE_HEIGHT + 8;
    photo_draw(photo, theme, (GuiRect){card.x, card.y, card.width, SAVE_PICTURE_HEIGHT}, list);
    paint_players(app, &save->header,
                  (GuiRect){card.x, card.y + top, card.width, card.height - top}, list);
}
