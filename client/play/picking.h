// Between things and places on the screen. The worker's spatial index says what is near the ground
// under the pointer; the choice among those goes by where they are drawn.
#pragma once

#include "client/play/play.h"

// A thing on the screen, in the interface's units.
typedef struct Spot {
    GuiPoint centre;
    float radius;
    float top;
    bool icon; // it is too far off to be drawn as a model
} Spot;

// False if it is out of view.
bool picking_spot(const Play *play, const Thing *thing, Spot *out);
// Where a point of the ground shows. False if it is behind the camera.
bool picking_project(const Play *play, vec2s at, GuiPoint *out);

Probe picking_probe(const Play *play, GuiPoint pointer);
// 0 if none of those found is under the pointer.
ThingId picking_choose(const Play *play, const Sounding *sounding, GuiPoint pointer);
// What a click there is on. It waits for the worker.
Click picking_click(Play *play, GuiPoint pointer);

// Replaces the contents of `out` with the units and structures whose middles are inside.
void picking_box(const Play *play, GuiRect box, ThingIdArray *out);
