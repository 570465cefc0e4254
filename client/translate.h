// Text for players, in their language. `data/locale/update` gathers what is marked with tr,
// tr_count or TR_LATER. Only the main thread translates: others hand it marked texts.
#pragma once

#include "shared/base/macros.h"

typedef struct Phrasebook Phrasebook;

// Sets the language of the calling thread; NULL is English. Texts that were given stay valid for as
// long as the book that they came from.
void translate_with(const Phrasebook *book);

// A text that has no translation is given back as it is.
__attribute__((format_arg(1))) const char *tr(const char *text);
__attribute__((format_arg(1), format_arg(2))) const char *
tr_count(const char *one, const char *many, unsigned long count);
