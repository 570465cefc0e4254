// Checks a script without playing it.
#pragma once

#include "ai/shelf.h"

// One that returns a `map`, `players`, `on_start` or `on_second` is taken for a scenario, and any
// other for a personality. The error starts "FILE:LINE: ".
bool script_check(ScriptShelf *shelf, const char *path, Error *error);
