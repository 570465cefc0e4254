// A replay from end to end: who lost how much when, its battles and defeats, and how far it has
// got.
#pragma once

#include "client/play/play.h"
#include "gui/widget.h"

// It must stay where it is in memory.
typedef struct Timeline {
    Play *play;
    GuiWidget *canvas;
    bool scrubbing; // and not holding a battle's mark
} Timeline;

void timeline_build(Timeline *timeline, GuiWidget *parent, Play *play, int signal);
// Once a frame.
void timeline_update(Timeline *timeline);
// For what caused its signal.
void timeline_use(Timeline *timeline, const GuiInput *cause);

// Goes to just before it, and looks there.
void timeline_show_battle(Play *play, const Clash *clash);
