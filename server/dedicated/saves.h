// Where a dedicated server keeps its saves and replays, and which save it takes up again. The
// caller frees each path.
#pragma once

#include "server/dedicated/settings.h"
#include "shared/base/log.h"

// Both make the folder, if need be. NULL if they cannot.
char *replays_folder(const ServerSettings *settings, Error *error);
char *saves_folder(const ServerSettings *settings, Error *error);
// The newest autosave that is whole, or NULL. It warns of those that it passes over.
char *saves_find_unfinished(const char *folder, const Log *log);
