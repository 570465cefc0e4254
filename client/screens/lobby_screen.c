// The widgets only ask for changes: what they show is always the server's last word.
#include <stdio.h>

#include "client/hud/journal.h"
#include "client/lobby/hosting_bar.h"
#include "client/lobby/invite_bar.h"
#include "client/lobby/match_panel.h"
#include "client/lobby/seat_table.h"
#include "client/lobby/signals.h"
#include "client/screens/dialog.h"
#include "client/screens/removal.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/bar.h"

enum {
    HEIGHT = 720,
    LEAST_TALK = 130,
    SEATS_IN_COLUMN = 8,
    NARROW = 1100,
    WIDE = 1256 // for two columns of seats
};

enum {
    LOBBY_READY = LOBBY_SIGNAL_END,
    LOBBY_CHAT,
    LOBBY_KICK,
    LOBBY_LEAVE
};

typedef struct LobbyScreen {
    GuiWidget *panel, *seat_pane, *dialog;
    InviteBar invite; // if we listen
    GuiLabel *host;   // if not
    MatchPanel match;
    SeatTable seats;
    HostingBar hosting;
    Removal removal;
    GuiFeed *feed;
    GuiField *chat;
    GuiLabel *status;
    GuiBar *download;
    GuiButton *ready;
    uint32_t serial; // of the snapshot that is shown
} LobbyScreen;

static void build_heading(LobbyScreen *screen, const Snapshot *known) {
    GuiWidget *row = gui_box(screen->panel, (GuiLayout){.flow = GUI_ROW, .gap = 10});
    dialog_heading(row, tr("Lobby"));
    if (known->port) {
        invite_bar_build(&screen->invite, row);
    } else {
        gui_spacer(row);
        screen->host = gui_label(row, GUI_TYPE_BODY, GUI_TONE_MUTED, "");
    }
}

static void build_footer(LobbyScreen *screen) {
    GuiWidget *footer = dialog_footer(screen->panel, tr("Leave"));
    screen->status = dialog_problem(footer);
    screen->download =
        gui_bar(footer, (GuiLayout){.width = 160, .height = 6, .y = GUI_CENTRE}, GUI_TONE_ACCENT);
    screen->ready = dialog_primary(footer, "ready", "", LOBBY_READY);
}

static bool is_ready(const Snapshot *known) {
    return known->player == PLAYER_NONE ? known->lobby.host_ready
                                        : known->lobby.seats[known->player].ready;
}

static bool has_two_teams(const Lobby *lobby) {
    uint32_t teams = 0;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        teams |= lobby->seats[player].kind == SEAT_CLOSED ? 0 : 1U << lobby->seats[player].team;
    }
    return teams & (teams - 1);
}

static void show_status(LobbyScreen *screen, const Snapshot *known) {
    const Lobby *lobby = &known->lobby;
    Progress progress = known->progress;
    GuiLabel *status = screen->status;
    bool one_team = !lobby->scripted && !has_two_teams(lobby);
    gui_label_set_tone(status,
                       known->reconnect_seconds || one_team ? GUI_TONE_BAD : GUI_TONE_MUTED);
    screen->download->widget.hidden = progress.total == 0;
    if (known->reconnect_seconds) {
        gui_label_set(status, tr("Reconnecting…"));
    } else if (progress.total) {
        gui_label_set(status, wording_progress(progress).text);
        screen->download->level = (float)progress.done / (float)progress.total;
    } else if (one_team) {
        gui_label_set(status, tr("A match needs at least two teams."));
    } else if (lobby_open_seat(lobby) != PLAYER_NONE && lobby->resumed) {
        gui_label_set(status,
                      tr("Waiting for players to come back, or for AIs to take their seats"));
    } else if (lobby_open_seat(lobby) != PLAYER_NONE) {
        gui_label_set(status, tr("Waiting for the open seats to be filled or closed"));
    } else {
        gui_label_set(status, tr("The match starts when everybody is ready"));
    }
}

// In a narrow window, a second column would leave no room for names.
static uint8_t count_columns(const App *app, const Snapshot *known) {
    return known->lobby.seat_count > SEATS_IN_COLUMN && app->surface.size.x >= WIDE ? 2 : 1;
}

static void show(const App *app, LobbyScreen *screen, const Snapshot *known) {
    uint8_t columns = count_columns(app, known);
    screen->serial = known->serial;
    screen->panel->layout.width = columns > 1 ? WIDE : NARROW;
    if (!screen->host) {
        invite_bar_update(&screen->invite, &known->reach);
    } else if (known->runs_lobby || !*known->lobby.host) {
        gui_label_set(screen->host, known->runs_lobby ? tr("You run this lobby") : "");
    } else {
        gui_label_print(screen->host, tr("%s runs this lobby"), known->lobby.host);
    }
    match_panel_update(&screen->match, known);
    seat_table_update(&screen->seats, known, columns);
    show_status(screen, known);
    // A spectator holds nobody up, unless it is the host.
    screen->ready->widget.hidden = known->player == PLAYER_NONE && !known->runs_lobby;
    gui_button_set(screen->ready, is_ready(known) ? tr("Not ready") : tr("Ready"));
    screen->ready->look = is_ready(known) ? GUI_BUTTON_PLAIN : GUI_BUTTON_PRIMARY;
}

static void open_lobby(App *app, void *state) {
    LobbyScreen *screen = state;
    const Snapshot *known = session_snapshot(app->session);
    screen->panel = dialog_open_screen(app, NARROW, NULL);
    screen->panel->layout.padding = 22;
    screen->panel->layout.gap = 8;
    dialog_fit_height(screen->panel, HEIGHT);
    build_heading(screen, known);
    GuiWidget *columns = gui_box(screen->panel, (GuiLayout){.flow = GUI_ROW, .grow = 1});
    match_panel_build(&screen->match, columns, app->renderer);

    GuiWidget *right = gui_box(columns, (GuiLayout){.grow = 1});
    GuiWidget *seats = screen->seat_pane = gui_pane(right, (GuiLayout){.padding = 10, .gap = 6});
    GuiWidget *talk = gui_box(right, (GuiLayout){.grow = 1, .padding = 10, .gap = 6});
    match_panel_build_bar(&screen->match, seats);
    seat_table_build(&screen->seats, seats, app->content);
    hosting_bar_build(&screen->hosting, seats);
    hosting_bar_update(&screen->hosting, known, app->settings.hosts_ais);
    screen->feed =
        gui_feed(gui_well(talk, (GuiLayout){.grow = 1, .padding = 6}), (GuiLayout){.grow = 1});
    screen->chat = dialog_field(talk, "chat", "", CHAT_SIZE, LOBBY_CHAT);
    screen->chat->prompt = tr("Say something to everybody");
    build_footer(screen);
    show(app, screen, known);
    if (known->port) {
        printf("listening on %s:%d\n", app->plan.address ? app->plan.address : "*", known->port);
    }
}

static void close_lobby(App *app, void *state) {
    (void)app;
    match_panel_free(&((LobbyScreen *)state)->match);
}

static void begin(App *app, void *state, double elapsed) {
    (void)elapsed;
    LobbyScreen *screen = state;
    const Snapshot *known = session_snapshot(app->session);
    match_panel_send_recipe(&screen->match, app->session);
    if (known->serial != screen->serial ||
        count_columns(app, known) != screen->seats.column_count) {
        hosting_bar_update(&screen->hosting, known, app->settings.hosts_ais);
        show(app, screen, known);
        gui_update(app->gui, app->surface.size, app->now);
    }
    dialog_fit_height(screen->panel, HEIGHT);
    // In a low window, the seats scroll before they crowd out the chat.
    screen->seat_pane->layout.tallest = screen->seat_pane->parent->rect.height - LEAST_TALK;
    journal_add_chat(screen->feed, known);
}

static void set_dialog(LobbyScreen *screen, GuiWidget *dialog) {
    if (screen->dialog) {
        gui_widget_destroy(screen->dialog->parent);
    }
    screen->dialog = dialog;
}

static void go_back(App *app, LobbyScreen *screen) {
    const Snapshot *known = session_snapshot(app->session);
    if (screen->dialog) {
        set_dialog(screen, NULL);
    } else if (known->port && removal_is_possible(&known->lobby)) {
        set_dialog(screen,
                   dialog_confirm(app->gui, tr("Close the lobby"),
                                  tr("If you leave, it closes for everybody."), LOBBY_LEAVE));
    } else {
        app_show(app, screen_before(&app->plan));
    }
}

static void take_own_signal(App *app, LobbyScreen *screen, const GuiSignal *signal) {
    const Snapshot *known = session_snapshot(app->session);
    switch (signal->id) {
    case LOBBY_REMOVE:
        screen->removal =
            removal_open(app->gui, &known->lobby, (PlayerId)signal->index, LOBBY_KICK);
        set_dialog(screen, screen->removal.panel);
        break;
    case LOBBY_KICK:
        removal_carry_out(&screen->removal, signal, app->session);
        set_dialog(screen, NULL);
        break;
    case LOBBY_COPY:
        invite_bar_copy(&screen->invite);
        break;
    case LOBBY_AI_HOSTING:
        hosting_bar_choose(&screen->hosting, app->session);
        break;
    case LOBBY_LEND:
        app->settings.hosts_ais = screen->hosting.lends->ticked;
        app_save_settings(app);
        break;
    case LOBBY_READY:
        session_set_ready(app->session, !is_ready(known));
        break;
    case LOBBY_CHAT:
        if (*screen->chat->text) {
            session_chat(app->session, screen->chat->text, false);
        }
        gui_field_set(screen->chat, "");
        screen->feed->scrolled = 0;
        break;
    default:
        app_show(app, screen_before(&app->plan));
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    LobbyScreen *screen = state;
    if (signal->id == SIGNAL_BACK) {
        go_back(app, screen);
    } else if (signal->id < LOBBY_MAP) {
        seat_table_signal(&screen->seats, signal, app->session);
    } else if (signal->id < LOBBY_REMOVE) {
        match_panel_signal(&screen->match, signal, app->session);
    } else {
        take_own_signal(app, screen, signal);
    }
}

const Screen LOBBY_SCREEN = {"lobby",
                             sizeof(LobbyScreen),
                             .in_session = true,
                             .open = open_lobby,
                             .close = close_lobby,
                             .begin = begin,
                             .signal = take_signal};
