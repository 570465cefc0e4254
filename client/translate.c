#include "client/translate.h"

#include <stdatomic.h>

#include "client/language/phrasebook.h"

// Like the C library's locale, the language belongs to the process: a player reads only one.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static _Atomic(const Phrasebook *) spoken;

void translate_with(const Phrasebook *book) {
    atomic_store(&spoken, book);
}

const char *tr(const char *text) {
    const Phrasebook *book = atomic_load(&spoken);
    const char *found = book ? phrasebook_find(book, text) : NULL;
    return found ? found : text;
}

const char *tr_count(const char *one, const char *many, unsigned long count) {
    const Phrasebook *book = atomic_load(&spoken);
    const char *found = book ? phrasebook_find_counted(book, one, many, count) : NULL;
    return found ? found : count == 1 ? one : many;
}
