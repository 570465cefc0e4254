// What an artist has in single player: the art pack and the shaders are read afresh whenever one of
// their files is saved.
#pragma once

#include "client/app.h"
#include "client/workshop/console.h"

typedef struct Easel Easel;

// NULL if no thread starts for it. The others allow NULL, and then do nothing.
Easel *easel_create(const Content *content);
void easel_destroy(Easel *easel);

// Call it once a frame. It tells the console what came of an edit. True if widgets must now be made
// again.
bool easel_update(Easel *easel, App *app, Console *console);
