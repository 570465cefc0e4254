// The main thread's frames, until the player quits or the command line's task is done.
#pragma once

#include "client/app.h"

bool loop_run(App *app, Error *error);
