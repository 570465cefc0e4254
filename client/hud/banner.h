// Says why the match stands still, or that the player is out of it.
#pragma once

#include "client/play/play.h"
#include "gui/label.h"

typedef struct Banner {
    GuiWidget *panel;
    GuiLabel *title, *detail, *advice;
} Banner;

void banner_build(Banner *banner, GuiWidget *parent);
// `covered` says that a dialog is over it.
void banner_update(Banner *banner, const Play *play, bool covered);
