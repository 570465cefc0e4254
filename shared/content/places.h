// Where the shipped data and the installed mods are on the disk. The caller frees each path.
#pragma once

#include "shared/content/content.h"

// $SALIENT_DATA, or else found from where the program lies.
char *places_data(Error *error);

typedef enum ModPlace {
    MODS_OF_USER, // hide shipped ones of the same name
    MODS_SHIPPED,
    MOD_PLACE_COUNT
} ModPlace;

// The folder that holds them, or NULL.
char *places_mods(ModPlace place);

typedef struct InstalledMods {
    NameArray names, paths; // a name has no ".zip"
} InstalledMods;

// The user's and then the shipped ones, each in order of name.
InstalledMods places_installed_mods(void);
void installed_mods_free(InstalledMods *installed);

// The folder or zip of the installed mod with that name.
char *places_installed_mod(const char *name, Error *error);
// The same, unless it is a path.
char *places_find_mod(const char *given, Error *error);
