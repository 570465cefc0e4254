// Where the user's own files go, by the XDG rules.
#pragma once

#include "shared/base/error.h"

typedef enum UserFolder {
    USER_CONFIG, // settings
    USER_DATA,   // saves, replays, screenshots, keys
    USER_CACHE,
    USER_STATE, // logs
} UserFolder;

// The path of `name`, such as "saves/quick.save", in the game's part of that folder. Makes the
// folders on the way, and gives NULL if it cannot. The caller frees it.
char *user_folder_path(UserFolder folder, const char *name, Error *error);
