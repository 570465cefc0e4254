// What is drawn flat over the world: life bars, the selection box, and a word by the pointer.
#pragma once

#include "client/play/play.h"

void overlay_build(GuiWidget *parent, Play *play);
