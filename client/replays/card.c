#include "client/replays/card.h"

#include "client/translate.h"
#include "gui/box.h"
#include "gui/canvas.h"
#include "gui/label.h"
#include "net/billing.h"

enum {
    WIDTH = 260,
    MOST_ROWS = 4 // more players than this are set in two columns
};

void replay_card_build(ReplayCard *card, GuiWidget *parent, float height) {
    GuiWidget *column = gui_box(parent, (GuiLayout){.width = WIDTH, .height = height, .gap = 8});
    map_preview_build(&card->preview, column, WIDTH);
    card->preview.canvas->layout = (GuiLayout){.grow = 1};
    card->details = gui_box(column, (GuiLayout){.gap = 4});
}

static GuiColour colour_of(const App *app, const Seat *seat) {
    return colour_to_gui(palette_colour((Palette)app->settings.palette, seat->colour));
}

static void show_map(ReplayCard *card, const App *app, const char *path, const Lobby *lobby) {
    Map *map = replay_read_map(path, NULL);
    if (map) {
        map_preview_show(&card->preview, app->renderer, map);
        map_destroy(map);
    }
    map_preview_clear_seats(&card->preview);
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        card->preview.colours[player] = colour_of(app, &lobby->seats[player]);
    }
}

static void show_players(GuiWidget *parent, const App *app, const Lobby *lobby) {
    GuiWidget *row = NULL;
    bool roomy = lobby->seat_count <= MOST_ROWS;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        row = roomy || player % 2 == 0 ? gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = 8})
                                       : row;
        gui_picture(row, (GuiLayout){.width = 10, .height = 10, .y = GUI_CENTRE},
                    colour_of(app, seat));
        gui_label(row, GUI_TYPE_SMALL, GUI_TONE_TEXT, wording_seat(seat).text)->widget.layout =
            roomy ? (GuiLayout){.grow = 1} : (GuiLayout){.width = WIDTH / 2.0F - 22};
        if (roomy) {
            gui_label(row, GUI_TYPE_SMALL, GUI_TONE_MUTED, wording_team(seat->team).text);
        }
    }
}

static void show_facts(GuiWidget *parent, const ReplayListing *listing, const Lobby *lobby) {
    const ReplaySummary *summary = &listing->summary;
    char *verdict =
        replays_verdict(lobby, summary->ended, summary->ending.decided, summary->ending.winner);
    gui_label(parent, GUI_TYPE_SMALL, GUI_TONE_ACCENT,
              listing->growing ? tr("Still being recorded") : verdict);
    free(verdict);
    GuiLabel *kind = gui_paragraph(parent, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    gui_label_print(kind,
                    summary->header.full ? tr("The whole field, %.1f MB")
                                         : tr("One player's view, %.1f MB"),
                    MAX((double)listing->size / MEGABYTE, 0.1));
}

void replay_card_show(ReplayCard *card, const App *app, const ReplayListing *listing) {
    gui_widget_clear(card->details);
    image_free(&card->preview.image);
    if (listing && listing->fault) {
        gui_paragraph(card->details, GUI_TYPE_SMALL, GUI_TONE_BAD, listing->fault);
    } else if (listing) {
        Lobby lobby = billing_lobby(&listing->summary.header);
        show_map(card, app, listing->path, &lobby);
        show_players(card->details, app, &lobby);
        gui_rule(card->details);
        show_facts(card->details, listing, &lobby);
    }
}

void replay_card_free(ReplayCard *card) {
    map_preview_free(&card->preview);
}
