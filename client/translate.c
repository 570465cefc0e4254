#include "client/translate.h"

#include "client/language/phrasebook.h"

// A book is current on a thread, as an OpenGL context is. The App's Languages owns it.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static _Thread_local const Phrasebook *current;

void translate_with(const Phrasebook *book) {
    current = book;
}

const char *tr(const char *text) {
    const char *found = current ? phrasebook_find(current, text) : NULL;
    return found ? found : text;
}

const char *tr_count(const char *one, const char *many, unsigned long count) {
    const char *found = current ? phrasebook_find_counted(current, one, many, count) : NULL;
    return found ? found : count == 1 ? one : many;
}
