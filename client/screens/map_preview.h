// A map from above, with each start numbered in its player's colour.
#pragma once

#include "client/render/renderer.h"
#include "gui/widget.h"
#include "shared/view/ids.h"

// A zeroed one shows nothing. It must stay where it is in memory.
typedef struct MapPreview {
    GuiImage image;
    Vec2 extent;
    Vec2Array starts;
    GuiColour colours[MAX_PLAYERS]; // of whoever has each start; 0 for nobody
    GuiWidget *canvas;
} MapPreview;

void map_preview_build(MapPreview *preview, GuiWidget *parent, float side);
void map_preview_show(MapPreview *preview, const Renderer *renderer, const Map *map);
void map_preview_clear_seats(MapPreview *preview);
// The start that is shown there, or -1.
int map_preview_start_at(const MapPreview *preview, GuiPoint point);
void map_preview_free(MapPreview *preview);
