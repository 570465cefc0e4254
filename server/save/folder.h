// A folder of saves. Whoever gets a path frees it.
#pragma once

#include "server/save/header.h"

enum {
    MOST_LISTED_SAVES = 1000,
    AUTOSAVE_COUNT = 3
};

typedef struct SaveListing {
    char *path;
    char *fault;       // why it cannot be loaded, or NULL
    SaveHeader header; // with a fault, only `written` is of use
} SaveListing;

typedef ARRAY(SaveListing) SaveList;

// Newest first. It also clears away what a kill has left half written.
SaveList save_list(const char *folder);
void save_list_free(SaveList *list);

// `title` is for a named one. Autosaves take turns: this gives the one to replace next.
char *save_path(const char *folder, SaveKind kind, const char *title);
// The newest autosave has the age 0, and any that cannot be read come last. NULL if there are not
// so many.
char *save_find_autosave(const char *folder, uint32_t age);
