// The game's command line.
#pragma once

#include "client/render/renderer.h"
#include "client/session/session_def.h"

typedef struct Options {
    bool direct;        // it names a match, so the menu is skipped
    SessionDef session; // that match; otherwise defaults for those that the menu starts
    int32_t width, height;
    Quality quality;
    bool quality_chosen; // if not, the settings say
    const char *password_file;
    const char *art;
    const char *screenshot;
    double camera[4]; // for that: x, y, distance and bearing, or all 0
    bool inspect;
    bool check; // the last mod's art and translations, in place of playing
} Options;

// Leaves any fault in the arguments. The result borrows their texts.
Options options_read(Arguments *arguments);
void options_print_help(void);
