// Checks a script without playing it.
#pragma once

#include "ai/shelf.h"

typedef enum ScriptKind {
    SCRIPT_UNKNOWN,
    SCRIPT_PERSONALITY,
    SCRIPT_SCENARIO,
    SCRIPT_REFLEX,
    SCRIPT_MODULE, // for others to `require`: only its syntax is checked
} ScriptKind;

// An unknown kind is settled by what the script returns. The error starts "FILE:LINE: ".
bool script_check(ScriptShelf *shelf, const char *source, ScriptKind *kind, Error *error);
