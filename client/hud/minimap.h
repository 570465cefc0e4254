// The whole map in small, with the fog, everything known, and what the camera sees.
#pragma once

#include "client/play/play.h"

enum {
    MINIMAP_SIDE = 184
};

// What the button that is held on it does.
typedef enum MinimapDrag {
    MINIMAP_IDLE,
    MINIMAP_LOOKING,
    MINIMAP_AIMING
} MinimapDrag;

typedef struct Minimap {
    Play *play;
    GuiWidget *canvas;
    Picture terrain, picture;
    GuiImage image;
    double painted; // when
    MinimapDrag drag;
    Click aim;
    bool with_tool; // that aim was taken
} Minimap;

// It must stay where it is in memory.
void minimap_build(Minimap *minimap, GuiWidget *parent, Play *play, const Renderer *renderer);
void minimap_free(Minimap *minimap);

void minimap_update(Minimap *minimap);
// The place on the map that shows there.
Vec2 minimap_point(const Minimap *minimap, GuiPoint pointer);
// The left button looks or uses the tool, and the right gives an order. As on the ground, an order
// is given when the button comes up, and may be dragged.
void minimap_use(Minimap *minimap, const GuiInput *input);
