#include "client/hud/chat_box.h"

#include "client/hud/signals.h"
#include "client/translate.h"
#include "gui/box.h"
#include "gui/gui.h"

void chat_box_build(ChatBox *box, GuiWidget *parent) {
    box->panel = gui_panel(parent, (GuiLayout){.flow = GUI_ROW, .padding = 6, .gap = 6});
    box->panel->hidden = true;
    box->audience =
        gui_button(box->panel, &(GuiButtonDef){"audience", "", HUD_AUDIENCE, .layout.width = 120});
    box->audience->widget.focusable = false;
    box->field = gui_field(box->panel, (GuiLayout){.grow = 1}, CHAT_SIZE, HUD_CHAT);
    box->field->widget.name = "chat";
    box->field->prompt = tr("Tab changes who hears it");
}

void chat_box_open(ChatBox *box, const Snapshot *known, bool to_team) {
    box->to_team = to_team;
    box->panel->hidden = false;
    const char *team = known->player == PLAYER_NONE ? tr("To spectators") : tr("To the team");
    gui_button_set(box->audience, to_team ? team : tr("To everybody"));
    box->audience->look = to_team ? GUI_BUTTON_PRIMARY : GUI_BUTTON_PLAIN;
    gui_focus(box->panel->gui, &box->field->widget);
}

bool chat_box_close(ChatBox *box) {
    bool open = !box->panel->hidden;
    box->panel->hidden = true;
    gui_field_set(box->field, "");
    return open;
}

void chat_box_send(ChatBox *box, Session *session) {
    if (*box->field->text) {
        session_chat(session, box->field->text, box->to_team);
    }
    chat_box_close(box);
}
