// What the ground shows of the player's own doings: the selection and its ranges, its orders and
// their routes, and what the gesture in hand would come to.
#pragma once

#include "client/play/play.h"

// Adds to a scene that casting_fill has filled.
void plans_fill(const Play *play, const GuiTheme *theme, Scene *scene);
