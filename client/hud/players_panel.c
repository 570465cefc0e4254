#include "client/hud/players_panel.h"

#include "client/hud/signals.h"
#include "client/platform/painter.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/box.h"
#include "gui/canvas.h"
#include "shared/base/text.h"

enum {
    ROW_HEIGHT = 22,
    STATE_WIDTH = 104,
    LEVEL_WIDTH = 52,
    HOST_WIDTH = 108,
    SMALL_GIFT = 100,
    LARGE_GIFT = 1000,
    SLOW_MS = 250
};

static GuiButton *add_gift(GuiWidget *row, GuiButtonDef def, const char *tip) {
    def.layout = (GuiLayout){.width = 96, .height = ROW_HEIGHT};
    GuiButton *button = gui_button(row, &def);
    button->widget.focusable = false;
    gui_widget_set_tip(&button->widget, NULL, tip);
    return button;
}

static void build_row(PlayerRow *row, GuiWidget *parent, const Snapshot *known, PlayerId player) {
    GuiWidget *line = gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = 6, .height = ROW_HEIGHT});
    gui_picture(line, (GuiLayout){.width = 10, .height = 10, .y = GUI_CENTRE},
                colour_to_gui(snapshot_colour(known, player)));
    row->name = gui_label(line, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
    row->name->widget.layout.width = 104;
    gui_label(line, GUI_TYPE_SMALL, GUI_TONE_MUTED,
              wording_team(known->lobby.seats[player].team).text)
        ->widget.layout.width = 52;
    row->state = gui_label(line, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    row->host = gui_label(line, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    if (snapshot_is_ally(known, player)) {
        row->things = add_gift(
            line, (GuiButtonDef){"give things", tr("Give units"), HUD_GIVE_THINGS, .index = player},
            tr("Gives this ally what you have selected."));
        char *tip = text_format(tr("Gives this ally %d; with Shift, %d."), SMALL_GIFT, LARGE_GIFT);
        row->money = add_gift(
            line, (GuiButtonDef){"give money", tr("Give money"), HUD_GIVE_MONEY, .index = player},
            tip);
        free(tip);
    }
}

// A team's players are listed together.
void players_panel_build(PlayersPanel *panel, GuiWidget *parent, const Snapshot *known) {
    panel->panel = gui_panel(parent, (GuiLayout){.x = GUI_END, .padding = 10, .gap = 2});
    panel->panel->hidden = true;
    for (int team = 0; team < MAX_TEAMS; team++) {
        for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
            if (known->lobby.seats[player].team == team) {
                build_row(&panel->rows[player], panel->panel, known, player);
            }
        }
    }
    panel->spectators = gui_label(panel->panel, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
}

static void show_state(GuiLabel *label, const Play *play, PlayerId player) {
    const Snapshot *known = play->known;
    const Seat *seat = &known->lobby.seats[player];
    GuiTone tone = GUI_TONE_MUTED;
    if (snapshot_is_defeated(known, player)) {
        gui_label_set(label, tr("Defeated"));
    } else if (seat->kind != SEAT_PERSON || session_kind(play->session) == SESSION_REPLAY) {
        gui_label_set(label, seat->kind == SEAT_AI ? wording_level(seat->level) : "");
    } else if (seat->presence != PRESENCE_HERE) {
        bool minded = seat->presence == PRESENCE_MINDED;
        gui_label_set(label, minded ? tr("Away; an AI plays") : tr("Away"));
        tone = minded ? GUI_TONE_ACCENT : GUI_TONE_BAD;
    } else if (known->stalled || known->reconnect_seconds) {
        gui_label_set(label, player == known->player ? tr("No answer") : "");
        tone = GUI_TONE_BAD;
    } else {
        gui_label_set(label, wording_ping(seat->ping_ms).text);
        tone = seat->ping_ms < SLOW_MS ? GUI_TONE_GOOD : GUI_TONE_ACCENT;
    }
    gui_label_set_tone(label, tone);
}

static void show_host(GuiLabel *label, const Play *play, PlayerId player) {
    const Seat *seats = play->known->lobby.seats;
    label->widget.hidden =
        seats[player].kind != SEAT_AI || session_kind(play->session) == SESSION_ALONE ||
        session_kind(play->session) == SESSION_REPLAY || snapshot_is_defeated(play->known, player);
    label->widget.layout.width = HOST_WIDTH;
    gui_label_set(label, wording_host(&play->known->lobby, &seats[player]).text);
}

void players_panel_update(PlayersPanel *panel, const Play *play) {
    const Snapshot *known = play->known;
    const Lobby *lobby = &known->lobby;
    for (PlayerId player = 0; player < lobby->seat_count && !panel->panel->hidden; player++) {
        const PlayerRow *row = &panel->rows[player];
        gui_label_set(row->name, wording_seat(&lobby->seats[player]).text);
        gui_label_set_tone(row->name, player == known->player ? GUI_TONE_ACCENT : GUI_TONE_TEXT);
        show_state(row->state, play, player);
        show_host(row->host, play, player);
        row->state->widget.layout.width = row->host->widget.hidden ? STATE_WIDTH : LEVEL_WIDTH;
        if (row->things) {
            bool open = known->phase == CLIENT_PLAYING && !snapshot_is_defeated(known, player);
            row->things->widget.disabled = !open || !play->selection.commandable;
            row->money->widget.disabled =
                !open || known->observation.standing.accounts[known->player].money <= 0;
        }
    }
    panel->spectators->widget.hidden = lobby->spectator_count == 0;
    gui_label_print(panel->spectators,
                    tr_count("%d spectator", "%d spectators", lobby->spectator_count),
                    lobby->spectator_count);
}

char *players_panel_give(Play *play, const GuiSignal *signal) {
    const Snapshot *known = play->known;
    Gift gift = {.to = (PlayerId)signal->index};
    Words ally = wording_seat(&known->lobby.seats[gift.to]);
    if (signal->id == HUD_GIVE_MONEY) {
        gift.money = MIN(signal->cause.shift ? LARGE_GIFT : SMALL_GIFT,
                         known->observation.standing.accounts[known->player].money);
        session_give(play->session, &gift);
        return text_format(tr("You give %d to %s"), gift.money, ally.text);
    }
    gift.things = play->selection.things.items;
    gift.thing_count = play->selection.things.count;
    session_give(play->session, &gift);
    play_select(play, &(ThingIdArray){0}, SELECT_ONLY);
    return text_format(tr("You give your selection to %s"), ally.text);
}
