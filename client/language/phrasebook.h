// One language's translations, from locale/CODE.po. A mod's file of that name adds to the game's.
//
// The files are gettext's, and so are the tools that make and check them. Its libraries cannot read
// them here: libintl needs the language's locale to be installed, takes only compiled files from
// the disk, and trusts their formats; libgettextpo ends the process on a bad file.
#pragma once

#include "shared/content/content.h"
#include "shared/content/faults.h"

typedef struct Phrasebook Phrasebook;

enum {
    PHRASEBOOK_MAX_BYTES = 4 << 20,
    PHRASEBOOK_MAX_FORMS = 6
};

// It refuses a file in which a translation would take other printf arguments than its original.
Phrasebook *phrasebook_load(const Content *content, const char *code, Error *error);
// The same, with a fault for each entry that is wrong.
Phrasebook *phrasebook_read(const Content *content, const char *code, Faults *faults);
void phrasebook_destroy(Phrasebook *book);

// What the language calls itself: the header's X-Name, or else its code.
const char *phrasebook_name(const Phrasebook *book);
// NULL if it has none. They last as long as the book.
const char *phrasebook_find(const Phrasebook *book, const char *text);
const char *phrasebook_find_counted(const Phrasebook *book, const char *one, const char *many,
                                    unsigned long count);
