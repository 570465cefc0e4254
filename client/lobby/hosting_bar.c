#include "client/lobby/hosting_bar.h"

#include "client/lobby/signals.h"
#include "client/translate.h"
#include "gui/box.h"
#include "gui/label.h"
#include "shared/base/text.h"

static const struct {
    const char *title, *detail;
} CHOICES[AI_HOSTING_COUNT] = {
    [AI_HOSTING_USUAL] = {"", TR_LATER("Any player's computer while all the people are on one "
                                       "team, and otherwise only an ally's.")},
    [AI_HOSTING_SERVER] = {TR_LATER("The server only"),
                           TR_LATER("No player's computer learns what an AI sees.")},
    [AI_HOSTING_ALLY] = {TR_LATER("An ally's computer"),
                         TR_LATER("The fastest on the AI's own team, or else the server.")},
    [AI_HOSTING_ANY] = {TR_LATER("Any player's computer"),
                        TR_LATER(
                            "The fastest, even an enemy's. That computer is sent all that "
                            "the AI sees, and a changed game could show it or give its orders.")},
};

void hosting_bar_build(HostingBar *bar, GuiWidget *parent) {
    GuiWidget *row = bar->row = gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = 10});
    gui_label(row, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("AIs run on"));
    bar->choice = gui_choice(row, (GuiLayout){.width = 290, .height = 30}, LOBBY_AI_HOSTING, 0);
    bar->choice->widget.name = "ai hosting";
    for (int i = 0; i < AI_HOSTING_COUNT; i++) {
        gui_choice_add(bar->choice, i == AI_HOSTING_USUAL ? "" : tr(CHOICES[i].title));
        gui_choice_explain(bar->choice, tr(CHOICES[i].detail));
    }
    bar->lends = gui_check(row, tr("Offer my computer"), LOBBY_LEND, 0);
    bar->lends->widget.name = "lend";
    gui_widget_set_tip(&bar->lends->widget, NULL,
                       tr("It runs only scripts that it already has, away from the drawing."));
}

static bool has_ais(const Lobby *lobby) {
    bool found = false;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        found |= lobby->seats[player].kind == SEAT_AI;
    }
    return found;
}

void hosting_bar_update(HostingBar *bar, const Snapshot *known, bool lends) {
    Lobby usual = known->lobby;
    usual.ai_hosting = AI_HOSTING_USUAL;
    GuiOption *first = &bar->choice->options.items[AI_HOSTING_USUAL];
    free(first->text);
    first->text = text_format(tr("%s (automatic)"), tr(CHOICES[lobby_ai_hosting(&usual)].title));
    bar->choice->chosen = known->lobby.ai_hosting;
    bar->choice->widget.disabled = !known->runs_lobby;
    gui_widget_set_tip(&bar->choice->widget, NULL,
                       tr(CHOICES[lobby_ai_hosting(&known->lobby)].detail));
    bar->lends->ticked = lends;
    bar->lends->widget.hidden = known->port || known->player == PLAYER_NONE;
    bar->row->hidden = !has_ais(&known->lobby);
}

void hosting_bar_choose(const HostingBar *bar, Session *session) {
    session_edit_lobby(session, (LobbyEdit){EDIT_AI_HOSTING, 0, (uint8_t)bar->choice->chosen});
}
