#include "client/screens/match_dialogs.h"

#include "client/screens/dialog.h"
#include "client/screens/history_graph.h"
#include "client/screens/removal.h"
#include "client/story_words.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/canvas.h"
#include "shared/base/text.h"

enum {
    COLUMN_WIDTH = 84,
    ROOMY_SEATS = 4,   // more rows than these are set closer
    STACKED_SEATS = 8, // and more than these go beside the graph, where there is room
    ENDING_WIDTH = 780,
    WIDE_ENDING_WIDTH = 1160
};

static bool is_knocked_out(const Snapshot *known) {
    return known->player != PLAYER_NONE &&
           known->observation.standing.accounts[known->player].outcome == OUTCOME_LOST;
}

bool match_is_won_mission(const Snapshot *known) {
    return *known->story.title && known->phase == CLIENT_ENDED &&
           known->result.winner == known->team;
}

Sequel match_outcome(const Snapshot *known) {
    return known->phase == CLIENT_ENDED ? SEQUEL_ENDED
           : is_knocked_out(known)      ? SEQUEL_KNOCKED_OUT
                                        : SEQUEL_OPEN;
}

static bool only_ais_are_left(const Snapshot *known) {
    for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
        if (known->lobby.seats[player].kind == SEAT_PERSON &&
            !snapshot_is_defeated(known, player)) {
            return false;
        }
    }
    return true;
}

bool match_can_be_stopped(const Snapshot *known, SessionKind kind) {
    return kind != SESSION_ALONE && known->phase == CLIENT_PLAYING && known->runs_lobby &&
           snapshot_is_defeated(known, known->player) &&
           (kind == SESSION_HOST || only_ais_are_left(known));
}

// The server takes a defeated host's surrender as the word to stop.
static int stopping_signal(const Snapshot *known) {
    return only_ais_are_left(known) ? MATCH_RESIGN : MATCH_ASK_STOP;
}

static void add_pause(GuiWidget *buttons, const Snapshot *known) {
    uint8_t left = known->lobby.seats[known->player].pauses;
    char *text = text_format(tr_count("Pause (%d left)", "Pause (%d left)", left), left);
    gui_plain_button(buttons, "pause", known->pace.paused ? tr("End the pause") : text, MATCH_PAUSE)
        ->widget.disabled = !known->pace.paused && left == 0;
    free(text);
}

static void add_saves(GuiWidget *buttons, const Snapshot *known, SessionKind kind) {
    if (kind != SESSION_JOIN && known->phase == CLIENT_PLAYING) {
        gui_plain_button(buttons, "save", tr("Save"), MATCH_SAVE);
    }
    if (kind == SESSION_ALONE) {
        gui_plain_button(buttons, "load", tr("Load"), MATCH_LOAD);
    }
}

static int leaving_signal(const Snapshot *known, SessionKind kind) {
    bool spoils =
        kind == SESSION_HOST && known->phase != CLIENT_ENDED && removal_is_possible(&known->lobby);
    return spoils ? MATCH_ASK_LEAVE : MATCH_LEAVE;
}

GuiWidget *match_menu_open(Gui *gui, const Snapshot *known, SessionKind kind) {
    bool alone = kind == SESSION_ALONE;
    bool playing = known->player != PLAYER_NONE && !snapshot_is_defeated(known, known->player);
    GuiWidget *panel = dialog_open(gui, 340, alone ? tr("Paused") : tr("Menu"));
    if (!alone && !known->pace.paused) {
        gui_paragraph(panel, GUI_TYPE_SMALL, GUI_TONE_MUTED, tr("The match goes on."));
    }
    GuiWidget *buttons = gui_box(panel, (GuiLayout){.gap = 8});
    dialog_primary(buttons, "resume", alone ? tr("Resume") : tr("Back to the match"), SIGNAL_BACK)
        ->widget.layout.width = 0;
    if (!alone && playing) {
        add_pause(buttons, known);
    }
    add_saves(buttons, known, kind);
    gui_plain_button(buttons, "settings", tr("Settings"), MATCH_SETTINGS);
    gui_plain_button(buttons, "controls", tr("Controls"), MATCH_CONTROLS);
    if (alone && !known->lobby.resumed) {
        gui_plain_button(buttons, "again", tr("Restart"), MATCH_AGAIN);
    }
    if (kind == SESSION_HOST) {
        gui_plain_button(buttons, "copy", tr("Copy invite"), MATCH_COPY_INVITE);
    }
    if (kind == SESSION_HOST && removal_is_possible(&known->lobby)) {
        gui_plain_button(buttons, "remove", tr("Kick or ban"), MATCH_ASK_KICK);
    }
    if (playing) {
        gui_plain_button(buttons, "resign", tr("Surrender"), MATCH_ASK_RESIGN);
    }
    if (match_can_be_stopped(known, kind)) {
        gui_plain_button(buttons, "stop", tr("End the match"), stopping_signal(known));
    }
    gui_plain_button(buttons, "leave", tr("Leave the match"), leaving_signal(known, kind));
    return panel;
}

static void add_verdict(GuiWidget *panel, const Snapshot *known) {
    const MatchResult *result = &known->result;
    GuiWidget *top = gui_box(panel, (GuiLayout){0});
    GuiLabel *verdict = gui_label(top, GUI_TYPE_TITLE, GUI_TONE_TEXT, "");
    verdict->style.font.size *= 0.75F;
    verdict->style.font.tracking *= 0.3F;
    verdict->style.align = GUI_CENTRE;
    bool ended = known->phase == CLIENT_ENDED;
    if (ended && result->winner == TEAM_NONE && !is_knocked_out(known)) {
        gui_label_set(verdict, result->decided ? tr("Draw") : tr("Match stopped"));
    } else if (known->player == PLAYER_NONE) {
        gui_label_print(verdict, tr("Team %d wins"), result->winner + 1);
    } else {
        bool won = ended && result->winner == known->team;
        gui_label_set(verdict, won ? tr("Victory") : tr("Defeat"));
        gui_label_set_tone(verdict, won ? GUI_TONE_ACCENT : GUI_TONE_BAD);
    }
    GuiLabel *facts = gui_label(top, GUI_TYPE_BODY, GUI_TONE_MUTED, "");
    gui_label_print(facts, "%s  ·  %s",
                    *known->story.title ? story_translate(known->story.title)
                                        : wording_map(known->map->name).text,
                    wording_clock(known->observation.tick).text);
    facts->style.align = GUI_CENTRE;
    if (ended && !result->decided && result->closing) {
        gui_label(top, GUI_TYPE_BODY, GUI_TONE_TEXT,
                  tr("The host has left, or has closed the server."))
            ->style.align = GUI_CENTRE;
    }
}

static GuiLabel *add_cell(GuiWidget *row, GuiType type, GuiTone tone, const char *text) {
    GuiLabel *cell = gui_label(row, type, tone, text);
    cell->widget.layout.width = COLUMN_WIDTH;
    cell->style.align = GUI_CENTRE;
    return cell;
}

static void add_scores(GuiWidget *panel, const Snapshot *known) {
    const MatchResult *result = &known->result;
    float padding = result->player_count > ROOMY_SEATS ? 0 : 6;
    GuiLayout layout = {.flow = GUI_ROW, .padding = padding, .gap = 10};
    GuiWidget *table = gui_box(panel, (GuiLayout){.gap = 3});
    GuiWidget *heads = gui_box(table, layout);
    gui_label(heads, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Player"))->widget.layout.grow = 1;
    add_cell(heads, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Team"));
    add_cell(heads, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Built"));
    add_cell(heads, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Lost"));
    for (PlayerId player = 0; player < result->player_count; player++) {
        const PlayerResult *score = &result->players[player];
        if (known->lobby.seats[player].kind == SEAT_STANDING && score->team == known->team &&
            score->built + score->lost == 0) {
            continue; // a mission's seat for a friend who did not come
        }
        GuiTone tone = score->team == result->winner ? GUI_TONE_ACCENT : GUI_TONE_TEXT;
        GuiWidget *row = gui_well(table, layout);
        gui_picture(row, (GuiLayout){.width = 6, .height = 22, .y = GUI_CENTRE},
                    colour_to_gui(snapshot_colour(known, player)));
        gui_label(row, GUI_TYPE_BODY, tone, wording_seat(&known->lobby.seats[player]).text)
            ->widget.layout.grow = 1;
        if (*score->error) {
            gui_label(row, GUI_TYPE_SMALL, GUI_TONE_BAD, tr("Its script failed"));
            gui_widget_set_tip(row, NULL, score->error);
        }
        gui_label_print(add_cell(row, GUI_TYPE_BODY, tone, ""), "%d", score->team + 1);
        gui_label_print(add_cell(row, GUI_TYPE_BODY, tone, ""), "%u", score->built);
        gui_label_print(add_cell(row, GUI_TYPE_BODY, tone, ""), "%u", score->lost);
    }
}

// A host who left to watch it would take the lobby from everybody.
static void offer_replay(GuiWidget *footer, const Snapshot *known, SessionKind kind) {
    if (known->phase == CLIENT_ENDED && *known->replay.path && kind != SESSION_HOST) {
        gui_plain_button(footer, "replay", tr("Replay"), MATCH_REPLAY);
    }
}

void match_ending_update(GuiWidget *panel, const Snapshot *known) {
    GuiButton *button = (GuiButton *)gui_widget_find(panel, "replay");
    if (!button) {
        return;
    }
    const ReplayOutcome *replay = &known->replay;
    char *progress =
        text_format(tr("Replay: %d%%"), (int)(100.0 * replay->fetched / MAX(replay->size, 1)));
    gui_button_set(button, replay->size > 0 ? progress : tr("Replay"));
    gui_widget_set_tip(&button->widget, NULL,
                       replay->size > 0 ? tr("The server is sending its full record. If you leave "
                                             "now, you keep only what you saw.")
                       : replay->full   ? tr("Watch the match again, with any team's fog or none.")
                                        : tr("Watch the match again, as you saw it."));
    free(progress);
}

GuiWidget *match_ending_open(Gui *gui, const Snapshot *known, SessionKind kind) {
    bool wide = known->phase == CLIENT_ENDED && known->result.player_count > STACKED_SEATS &&
                gui->root.rect.width > WIDE_ENDING_WIDTH;
    GuiWidget *panel = dialog_open(gui, wide ? WIDE_ENDING_WIDTH : ENDING_WIDTH, NULL);
    add_verdict(panel, known);
    if (known->phase == CLIENT_ENDED) {
        GuiWidget *body =
            gui_box(panel, (GuiLayout){.flow = wide ? GUI_ROW : GUI_COLUMN, .gap = 16});
        add_scores(gui_box(body, (GuiLayout){.width = wide ? 500 : 0}), known);
        history_graph(body, &known->result.history, known)->widget.layout.grow = wide;
        if (*known->replay.fault.message) {
            GuiLabel *fault = gui_paragraph(panel, GUI_TYPE_SMALL, GUI_TONE_BAD, "");
            gui_label_print(fault, tr("The replay is not whole. %s"), known->replay.fault.message);
        }
    } else {
        gui_paragraph(
            panel, GUI_TYPE_BODY, GUI_TONE_TEXT,
            known->observation.standing.sees_all
                ? tr("The others fight on, and you may watch. The scores come at the end.")
                : tr("The others fight on, out of your sight. The scores come at the end."))
            ->style.align = GUI_CENTRE;
    }
    GuiWidget *footer = dialog_footer(panel, known->phase == CLIENT_ENDED ? tr("Look round")
                                             : known->observation.standing.sees_all ? tr("Watch")
                                                                                    : tr("Wait"));
    offer_replay(footer, known, kind);
    gui_spacer(footer);
    gui_plain_button(footer, "leave", tr("Main menu"), leaving_signal(known, kind));
    if (kind == SESSION_ALONE && match_is_won_mission(known)) {
        gui_plain_button(footer, "again", tr("Play again"), MATCH_AGAIN)->widget.hidden =
            known->lobby.resumed;
        dialog_primary(footer, "next", tr("Next mission"), MATCH_NEXT_MISSION);
    } else if (kind == SESSION_ALONE && known->lobby.resumed) {
        dialog_primary(footer, "load", tr("Load"), MATCH_LOAD);
    } else if (kind == SESSION_ALONE || known->can_return) {
        dialog_primary(footer, "again",
                       known->can_return ? tr("Back to the lobby") : tr("Play again"), MATCH_AGAIN);
    } else if (match_can_be_stopped(known, kind)) {
        dialog_primary(footer, "stop", tr("End the match"), stopping_signal(known));
    }
    // The end comes unannounced, and a key that was meant for the match must not start another.
    gui_focus(gui, NULL);
    return panel;
}
