// What a scenario had told its player, as a reel stores it: objectives, markers and messages.
// Camera moves and locked types are of no use to a viewer, and are left out.
#pragma once

#include "shared/archive/archive.h"
#include "shared/view/bulletin.h"

typedef struct Notice {
    Tick tick; // of the frame from which it holds
    Bulletin bulletin;
} Notice;

// As the next item of a list. One that is read must begin zeroed.
void notice_code(Archive *archive, Notice *notice);
