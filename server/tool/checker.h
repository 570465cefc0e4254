// Loads a mod, map or script as a match would, and collects all that is wrong with it.
#pragma once

#include "server/match_options.h"
#include "shared/content/faults.h"

typedef enum Subject {
    SUBJECT_MOD, // the last of the options' mods
    SUBJECT_MAP,
    SUBJECT_SCRIPT
} Subject;

// Only the options' mods count. Art and translations are left to the game. False if the mods could
// not even be opened.
bool checker_run(const MatchOptions *options, Subject subject, const char *path, Faults *faults);
