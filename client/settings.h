// What the game remembers from one run to the next, in settings.xml in the user's config folder.
// A password is never among it.
#pragma once

#include "client/keys.h"
#include "net/finding/advert.h"
#include "net/finding/invite.h"
#include "net/lobby.h"

// A zeroed one is the defaults. Every text is printable UTF-8.
typedef struct Settings {
    char name[NAME_SIZE];
    char address[INVITE_SIZE]; // the last that was joined
    char directory[PLACE_TEXT_SIZE];
    char title[ADVERT_TEXT_SIZE]; // of the last match that was hosted
    Bindings keys;
    bool read_only; // the file is a later version's, or could not be set aside
} Settings;

// With no file, it gives the defaults. So it does when it fails: a damaged file is then renamed,
// and the error says what was wrong, and where it went.
bool settings_load(Settings *settings, Error *error);
bool settings_save(const Settings *settings, Error *error);
