// Where the player types to everybody, or to the team.
#pragma once

#include "client/session/session.h"
#include "gui/button.h"
#include "gui/field.h"

typedef struct ChatBox {
    GuiWidget *panel;
    GuiButton *audience;
    GuiField *field;
    bool to_team;
} ChatBox;

// It starts closed.
void chat_box_build(ChatBox *box, GuiWidget *parent);
// If it is open, it keeps what was typed.
void chat_box_open(ChatBox *box, const Snapshot *known, bool to_team);
// False if it was not open.
bool chat_box_close(ChatBox *box);
void chat_box_send(ChatBox *box, Session *session);
