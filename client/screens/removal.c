#include "client/screens/removal.h"

#include <string.h>

#include "client/screens/dialog.h"
#include "client/translate.h"

enum {
    KICK,
    BAN,
    MOST_GUESTS = MAX_PLAYERS + MAX_SPECTATORS
};

static uint32_t list_guests(const Lobby *lobby, const char *names[MOST_GUESTS]) {
    uint32_t count = 0;
    for (int i = 0; i < lobby->seat_count + lobby->spectator_count; i++) {
        bool seated = i < lobby->seat_count;
        const char *name = seated ? lobby->seats[i].name : lobby->spectators[i - lobby->seat_count];
        if ((!seated || lobby->seats[i].kind == SEAT_PERSON) && strcmp(name, lobby->host) != 0) {
            names[count++] = name;
        }
    }
    return count;
}

bool removal_is_possible(const Lobby *lobby) {
    const char *names[MOST_GUESTS];
    return list_guests(lobby, names) > 0;
}

Removal removal_open(Gui *gui, const Lobby *lobby, PlayerId seat, int signal) {
    GuiWidget *panel = dialog_open(gui, 460, tr("Kick or ban"));
    GuiChoice *who = gui_choice(panel, (GuiLayout){0}, 0, 0);
    const char *names[MOST_GUESTS];
    for (uint32_t i = 0, count = list_guests(lobby, names); i < count; i++) {
        gui_choice_add(who, names[i]);
        if (seat != PLAYER_NONE && names[i] == lobby->seats[seat].name) {
            who->chosen = i;
        }
    }
    gui_paragraph(panel, GUI_TYPE_SMALL, GUI_TONE_MUTED,
                  tr("Whoever is kicked may join again. A ban keeps them out."));
    GuiWidget *footer = dialog_footer(panel, tr("Cancel"));
    gui_spacer(footer);
    gui_button(footer, &(GuiButtonDef){"ban", tr("Ban"), signal, .index = BAN});
    dialog_primary(footer, "kick", tr("Kick"), signal)->widget.index = KICK;
    return (Removal){panel, who};
}

void removal_carry_out(const Removal *removal, const GuiSignal *signal, Session *session) {
    const GuiChoice *who = removal->who;
    if (who->chosen < who->options.count) {
        session_kick(session, who->options.items[who->chosen].text, signal->index == BAN);
    }
}
