// What the widgets of a match can ask for.
#pragma once

typedef enum HudSignal {
    HUD_MINIMAP = 1,
    HUD_PRODUCT, // the index is among the maker's products
    HUD_TALLY,   // the index is a TypeId
    HUD_QUEUED,  // likewise
    HUD_CHAT,
    HUD_AUDIENCE,
    HUD_GIVE_THINGS, // the index is a PlayerId
    HUD_GIVE_MONEY,  // likewise
    HUD_CLOSE_HINTS,
    // For the HUD's owner, which numbers its own from HUD_SIGNAL_END
    HUD_HOTKEY, // as if the Hotkey that is the index had been pressed
    HUD_SIGNAL_END
} HudSignal;
