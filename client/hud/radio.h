// A scenario's voice: its messages, and the moves of the camera that go with them.
#pragma once

#include "client/play/play.h"
#include "gui/label.h"

enum {
    RADIO_LINES = 2
};

typedef struct RadioLine {
    GuiWidget *panel;
    GuiLabel *speaker, *text;
} RadioLine;

typedef struct Glide {
    double left; // seconds
    vec3s goal;  // x, y and distance
    vec2s last;  // where it left the camera: the player may take that over at any time
} Glide;

typedef struct Radio {
    GuiWidget *column;
    GuiWidget *headroom; // its owner sets the height, to keep it under what is at the top
    RadioLine lines[RADIO_LINES];
    uint32_t heard, moves; // how many dispatches and camera moves it has taken
    Glide glide;
} Radio;

void radio_build(Radio *radio, GuiWidget *parent);
void radio_update(Radio *radio, Play *play, double elapsed);
