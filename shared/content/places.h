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
// The folder or zip that a path or an installed mod's name stands for.
char *places_find_mod(const char *given, Error *error);

// Of the installed mods, each once and in order, without ".zip". Release with names_free.
NameArray places_list_mods(void);
