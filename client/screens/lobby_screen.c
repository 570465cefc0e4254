#include <stdio.h>
#include <string.h>

#include "client/hud/journal.h"
#include "client/screens/dialog.h"
#include "client/screens/map_preview.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "client/wording.h"
#include "shared/base/text.h"

enum {
    PREVIEW_SIDE = 250,
    SHORT_LIST = 6 // more seats than these go in two columns
};

typedef enum LobbySignal {
    LOBBY_READY = 1,
    LOBBY_CHAT
} LobbySignal;

typedef struct SeatWidgets {
    GuiLabel *name, *state;
} SeatWidgets;

typedef struct LobbyScreen {
    MapPreview preview;
    SeatWidgets seats[MAX_PLAYERS];
    GuiLabel *spectators, *status;
    GuiFeed *feed;
    GuiField *chat;
    GuiButton *button;
    bool ready;
} LobbyScreen;

static void build_seats(LobbyScreen *screen, GuiWidget *parent, const Lobby *lobby) {
    GuiWidget *columns = gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = 6});
    int rows = lobby->seat_count > SHORT_LIST ? (lobby->seat_count + 1) / 2 : SHORT_LIST;
    GuiWidget *column = NULL;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        if (player % rows == 0) {
            column = gui_box(columns, (GuiLayout){.grow = 1, .gap = 4});
        }
        GuiWidget *row = gui_well(column, (GuiLayout){.flow = GUI_ROW, .padding = 6, .gap = 10});
        SeatWidgets *seat = &screen->seats[player];
        dialog_swatch(row, player);
        seat->name = gui_label(row, GUI_TYPE_BODY, GUI_TONE_TEXT, "");
        seat->name->widget.layout.grow = 1;
        gui_label(row, GUI_TYPE_SMALL, GUI_TONE_MUTED,
                  wording_team(lobby->seats[player].team).text);
        seat->state = gui_label(row, GUI_TYPE_SMALL, GUI_TONE_GOOD, "");
        seat->state->widget.layout.width = 70;
        seat->state->style.align = GUI_CENTRE;
    }
}

// The address that the host listens on, or else this machine's first on a network.
static Words own_address(const App *app) {
    Words words;
    text_copy(words.text, sizeof words.text, app->plan.address ? app->plan.address : "localhost");
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    if (app->plan.address || uv_interface_addresses(&interfaces, &count) != 0) {
        return words;
    }
    for (int i = count - 1; i >= 0; i--) {
        const struct sockaddr_in *address = &interfaces[i].address.address4;
        if (!interfaces[i].is_internal && address->sin_family == AF_INET) {
            uv_ip4_name(address, words.text, sizeof words.text);
        }
    }
    uv_free_interface_addresses(interfaces, count);
    return words;
}

static void build_map(LobbyScreen *screen, GuiWidget *parent, const App *app) {
    const Snapshot *known = session_snapshot(app->session);
    GuiWidget *group = dialog_group(parent, (GuiLayout){.width = PREVIEW_SIDE}, tr("Map"));
    map_preview_build(&screen->preview, group, PREVIEW_SIDE);
    map_preview_show(&screen->preview, app->renderer, known->map);
    screen->preview.seats = known->lobby.seat_count;
    gui_label(group, GUI_TYPE_STRONG, GUI_TONE_TEXT, wording_title(known->map->name).text);
    if (known->port) {
        gui_label(group, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Friends on your network join"));
        Words address = own_address(app);
        gui_label_print(gui_label(group, GUI_TYPE_FIGURE, GUI_TONE_ACCENT, ""),
                        strchr(address.text, ':') ? "[%s]:%d" : "%s:%d", address.text, known->port);
        gui_paragraph(group, GUI_TYPE_SMALL, GUI_TONE_MUTED,
                      tr("For the internet, forward that port on your router, for TCP and UDP."));
        printf("listening on %s:%d\n", app->plan.address ? app->plan.address : "*", known->port);
    }
}

static void open_lobby(App *app, void *state) {
    LobbyScreen *screen = state;
    const Snapshot *known = session_snapshot(app->session);
    GuiWidget *panel = dialog_open_screen(app, 900, tr("Lobby"));
    GuiWidget *columns = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 26});
    build_map(screen, columns, app);

    GuiWidget *right = dialog_group(columns, (GuiLayout){.grow = 1}, tr("Players"));
    build_seats(screen, right, &known->lobby);
    screen->spectators = gui_label(right, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    GuiWidget *well = gui_well(right, (GuiLayout){.grow = 1, .padding = 6});
    screen->feed = gui_feed(well, (GuiLayout){.grow = 1});
    screen->chat = dialog_field(right, "chat", "", CHAT_SIZE, LOBBY_CHAT);
    screen->chat->prompt = tr("Say something to everybody");

    GuiWidget *footer = dialog_footer(panel, tr("Leave"));
    screen->status = dialog_problem(footer);
    gui_label_set_tone(screen->status, GUI_TONE_MUTED);
    screen->button = dialog_primary(footer, "ready", "", LOBBY_READY);
    // A spectator holds nobody up, unless it is the host.
    screen->button->widget.hidden = known->player == PLAYER_NONE && !known->port;
    screen->ready = app->plan.ready;
}

static void close_lobby(void *state) {
    map_preview_free(&((LobbyScreen *)state)->preview);
}

static void show_seat(const SeatWidgets *widgets, const Seat *seat, bool own) {
    bool ready = seat->ready || seat->kind != SEAT_PERSON;
    gui_label_set(widgets->name, wording_seat(seat).text);
    gui_label_set_tone(widgets->name, own                       ? GUI_TONE_ACCENT
                                      : seat->kind == SEAT_OPEN ? GUI_TONE_MUTED
                                                                : GUI_TONE_TEXT);
    gui_label_set(widgets->state, seat->kind == SEAT_OPEN ? ""
                                  : ready                 ? tr("Ready")
                                                          : tr("Not ready"));
    gui_label_set_tone(widgets->state, ready ? GUI_TONE_GOOD : GUI_TONE_MUTED);
}

static void update(App *app, void *state, double elapsed) {
    (void)elapsed;
    LobbyScreen *screen = state;
    const Snapshot *known = session_snapshot(app->session);
    const Lobby *lobby = &known->lobby;
    for (PlayerId player = 0; player < lobby->seat_count && screen->seats[player].name; player++) {
        show_seat(&screen->seats[player], &lobby->seats[player], player == known->player);
    }
    screen->spectators->widget.hidden = lobby->spectator_count == 0;
    gui_label_print(screen->spectators,
                    tr_count("%d spectator", "%d spectators", lobby->spectator_count),
                    lobby->spectator_count);
    journal_add_chat(screen->feed, known);
    gui_label_set(screen->status, lobby_open_seat(lobby) != PLAYER_NONE
                                      ? tr("Waiting for the open seats to fill")
                                      : tr("The match starts when everybody is ready"));
    gui_button_set(screen->button, screen->ready ? tr("Not ready") : tr("Ready"));
    screen->button->look = screen->ready ? GUI_BUTTON_PLAIN : GUI_BUTTON_PRIMARY;
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    LobbyScreen *screen = state;
    if (signal->id == LOBBY_READY) {
        screen->ready = !screen->ready;
        session_set_ready(app->session, screen->ready);
    } else if (signal->id == SIGNAL_BACK) {
        app_show(app, screen_before(app->plan.kind));
    } else if (*screen->chat->text) {
        session_chat(app->session, screen->chat->text);
        gui_field_set(screen->chat, "");
    }
}

const Screen LOBBY_SCREEN = {"lobby",
                             sizeof(LobbyScreen),
                             .in_session = true,
                             .open = open_lobby,
                             .close = close_lobby,
                             .update = update,
                             .signal = take_signal};
