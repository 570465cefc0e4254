// The widgets over a match.
#pragma once

#include "client/hud/signals.h"
#include "client/hud/signs.h"
#include "client/play/play.h"

typedef struct Hud Hud;

typedef struct HudDef {
    Play *play;
    const Renderer *renderer;
    const Content *content;
    const char *art; // the pack's name
} HudDef;

// Destroy it together with the widgets under `parent`, and before the play.
Hud *hud_create(GuiWidget *parent, const HudDef *def);
void hud_destroy(Hud *hud);
// For one that is made in another's place: takes over its log, what is open in it, and what it has
// told the player.
void hud_inherit(Hud *hud, Hud *old);

// Call it once a frame, since it reads that frame's chat and cues. `covered` says that a dialog is
// over it.
void hud_update(Hud *hud, double elapsed, bool covered);
// The name of the cursor that it shows.
const char *hud_cursor(const Hud *hud);
// They last as long as it does.
Signs *hud_signs(Hud *hud);
// For the signals before HUD_HOTKEY.
void hud_signal(Hud *hud, const GuiSignal *signal);

// Offer it input before the widgets, for pings and for chat's own keys. True if it was used.
bool hud_input(Hud *hud, const Input *input);
// False if the hotkey is not the HUD's.
bool hud_key(Hud *hud, Hotkey hotkey);

// False if it was not open.
bool hud_close_chat(Hud *hud);
void hud_close_hints(Hud *hud);
// Whether the player has followed the hints to their end, or closed them.
bool hud_has_coached(const Hud *hud);
