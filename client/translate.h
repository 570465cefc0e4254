// Text for players, in their language. `data/locale/update` gathers what is marked here.
#pragma once

#include <libintl.h>

#define TEXT_DOMAIN "salient"

// Marks a text in a table, for a later tr().
#define TR_LATER(text) text

// The empty text would give the catalogue's header.
__attribute__((format_arg(1))) static inline const char *tr(const char *text) {
    return *text ? dgettext(TEXT_DOMAIN, text) : text;
}

__attribute__((format_arg(1), format_arg(2))) static inline const char *
tr_count(const char *one, const char *many, unsigned long count) {
    return dngettext(TEXT_DOMAIN, one, many, count);
}
