// Keeps the window, the art, the theme and the language as the settings say.
#pragma once

#include "client/app.h"

// Opens the window. An art pack that the command line names must load; one that the settings name
// gives way to the default, with a warning.
bool outfit_open(App *app, Error *error);
void outfit_close(App *app);

// Applies whatever has changed in the settings since the last call. What cannot be applied is put
// back, and `error` says why. `restyled` tells whether widgets must now be made again.
bool outfit_update(App *app, bool *restyled, Error *error);

// Reads the shaders, the art and the theme again; widgets must then be made again. While any of
// their files is damaged, the old art stays.
bool outfit_reload(App *app, Error *error);

// For a new content, with no stage left. If it fails, nothing uses that content.
bool outfit_refit(App *app, Error *error);

// What AUTOMATIC comes to on this computer.
Quality outfit_automatic_quality(const App *app);
