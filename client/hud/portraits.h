// Pictures of the types in each player's colour, each drawn once, when it is first wanted.
#pragma once

#include "client/render/renderer.h"
#include "gui/draw_list.h"

// A zeroed one with a stage is ready.
typedef struct Portraits {
    Stage *stage;
    ARRAY(GuiImage) images; // by type, then by player
} Portraits;

void portraits_free(Portraits *portraits);
GuiImage portraits_get(Portraits *portraits, TypeId type, PlayerId player);
