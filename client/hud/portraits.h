// Pictures of the types in each player's colour, each drawn once, when it is first wanted.
#pragma once

#include "client/render/renderer.h"
#include "client/session/snapshot.h"
#include "gui/draw_list.h"

// A zeroed one with a stage is ready.
typedef struct Portraits {
    Stage *stage;
    ARRAY(GuiImage) images; // by type, then by colour
} Portraits;

void portraits_free(Portraits *portraits);
// Not for a blip, which has no type.
GuiImage portraits_get(Portraits *portraits, const Snapshot *known, TypeId type, PlayerId player);
