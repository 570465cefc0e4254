#include "client/language/languages.h"

#include <string.h>

#include "client/language/phrasebook.h"
#include "client/translate.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/cache.h"

struct Languages {
    const Content *content;
    NameArray codes;
    Cache *books; // none is let go, since widgets may still point into it
};

static void *load(void *user, const char *code, Error *error) {
    return phrasebook_load(((const Languages *)user)->content, code, error);
}

static void release(void *user, void *book) {
    (void)user;
    phrasebook_destroy(book);
}

Languages *languages_create(const Content *content) {
    Languages *languages = NEW(Languages);
    languages->content = content;
    languages->books = cache_create((CacheLoader){load, release, languages});
    NameArray found = content_list(content, "locale", ".po");
    array_push(&languages->codes, text_duplicate(ENGLISH));
    for (uint32_t i = 0; i < found.count; i++) {
        if (strcmp(found.items[i], ENGLISH) != 0) {
            array_push(&languages->codes, text_duplicate(found.items[i]));
        }
    }
    names_free(&found);
    return languages;
}

void languages_destroy(Languages *languages) {
    if (languages) {
        translate_with(NULL);
        cache_destroy(languages->books);
        names_free(&languages->codes);
        free(languages);
    }
}

const NameArray *languages_list(const Languages *languages) {
    return &languages->codes;
}

const char *languages_name(Languages *languages, const char *code) {
    if (strcmp(code, ENGLISH) == 0) {
        return "English";
    }
    Error ignored;
    const Phrasebook *book = cache_get(languages->books, code, &ignored);
    return book ? phrasebook_name(book) : code;
}

// "fr_CA.UTF-8" is served by fr_CA, or else by fr.
static const char *code_for(const Languages *languages, const char *locale) {
    size_t lengths[] = {strcspn(locale, ":.@"), strcspn(locale, ":.@_")};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        for (uint32_t j = 0; j < languages->codes.count; j++) {
            const char *code = languages->codes.items[j];
            if (strlen(code) == lengths[i] && strncmp(code, locale, lengths[i]) == 0) {
                return code;
            }
        }
    }
    return NULL;
}

// As gettext has it, but that the locale need not be installed.
const char *languages_of_desktop(const Languages *languages) {
    const char *all = getenv("LC_ALL");
    if (all && (strcmp(all, "C") == 0 || strcmp(all, "POSIX") == 0)) {
        return ENGLISH;
    }
    const char *wishes[] = {getenv("LANGUAGE"), all, getenv("LC_MESSAGES"), getenv("LANG")};
    const char *list = "";
    for (size_t i = 0; i < COUNT_OF(wishes) && !*list; i++) {
        list = wishes[i] ? wishes[i] : "";
    }
    for (; *list; list += strcspn(list, ":"), list += *list == ':') {
        if (code_for(languages, list)) {
            return code_for(languages, list);
        }
    }
    return ENGLISH;
}

bool languages_speak(Languages *languages, const char *code, Error *error) {
    code = *code ? code : languages_of_desktop(languages);
    bool english = strcmp(code, ENGLISH) == 0;
    const Phrasebook *book = english ? NULL : cache_get(languages->books, code, error);
    translate_with(book);
    return english || book;
}
