// The mods that the player can choose among, in the order that they would be laid over the game.
#pragma once

#include "client/settings.h"
#include "shared/content/mod.h"

typedef struct ModEntry {
    char *name; // NULL for one that is not installed, but was given by its path
    char *path;
    ModLabel label; // translated, and always with a title
    Error fault;    // why it cannot be opened, or empty
    bool chosen;
} ModEntry;

typedef ARRAY(ModEntry) ModList;

// Those in use come first, as they are, and then the others that are installed.
ModList mod_list_create(const char *const *in_use, uint32_t count, const char *language);
void mod_list_free(ModList *list);

// The paths of the chosen ones. Release them with names_free.
NameArray mod_list_choice(const ModList *list);
// Whether they can be opened together, and their rules are sound.
bool mod_list_check(const ModList *list, Error *error);

// Only installed mods are remembered, by their names.
void mod_list_remember(const ModList *list, Settings *settings);
// Adds the path of each. False if one is gone.
bool mods_recall(const Settings *settings, NameArray *paths, Error *error);
