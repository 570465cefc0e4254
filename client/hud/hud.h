// The widgets over a match.
#pragma once

#include "client/hud/signals.h"
#include "client/play/play.h"

typedef struct Hud Hud;

// Destroy it together with the widgets under `parent`, and before the play.
Hud *hud_create(GuiWidget *parent, Play *play, const Renderer *renderer);
void hud_destroy(Hud *hud);

// Call it once a frame, since it reads that frame's news. `covered` says that a dialog is over it.
void hud_update(Hud *hud, double elapsed, bool covered);
// For the signals before HUD_IDLE_BUILDER.
void hud_signal(Hud *hud, const GuiSignal *signal);

// Chat, pings and the players panel. Offer it input before the widgets; true if it was used.
bool hud_input(Hud *hud, const Input *input);

// False if it was not open.
bool hud_close_chat(Hud *hud);
void hud_close_hints(Hud *hud);
// Whether the player has followed the hints to their end, or closed them.
bool hud_has_coached(const Hud *hud);
