// A map from above, with each start numbered in its player's colour.
#pragma once

#include "client/render/renderer.h"
#include "gui/widget.h"

// A zeroed one shows nothing. It must stay where it is in memory.
typedef struct MapPreview {
    GuiImage image;
    Vec2 extent;
    Vec2Array starts;
    uint32_t seats; // the starts after these are shown as unused
} MapPreview;

void map_preview_build(MapPreview *preview, GuiWidget *parent, float side);
void map_preview_show(MapPreview *preview, const Renderer *renderer, const Map *map);
void map_preview_free(MapPreview *preview);
