// What a mod says of itself in its mod.xml, and whether its files are where the game will look.
// Each call takes the mod alone, as content_layer gives it.
#pragma once

#include "shared/content/content.h"
#include "shared/content/faults.h"

// Printable, in English, and empty where it does not say.
typedef struct ModLabel {
    char title[64], description[256], version[32], author[64];
} ModLabel;

ModLabel mod_read_label(const Content *mod, Faults *faults);

// Finds symbolic links, and files that are plainly meant for the game but that it would not read.
void mod_check_layout(const Content *mod, Faults *faults);
