// Pictures of the types in each player's colour, each drawn once, when it is first wanted.
#pragma once

#include "client/render/renderer.h"
#include "gui/draw_list.h"
#include "net/lobby.h"

// A zeroed one with a stage is ready.
typedef struct Portraits {
    Stage *stage;
    ARRAY(GuiImage) images; // by type, then by colour
} Portraits;

void portraits_free(Portraits *portraits);
// `colour` is a seat's.
GuiImage portraits_get(Portraits *portraits, TypeId type, uint8_t colour);
