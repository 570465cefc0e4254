#include "client/platform/typefaces.h"

#include <string.h>

#include <fontconfig/fontconfig.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/cache.h"

struct Typefaces {
    FcConfig *config;
    char *patterns[GUI_FACE_COUNT];
    FcFontSet *candidates[GUI_FACE_COUNT]; // best first
    Cache *files;                          // by "INDEX PATH"
};

static const char *const PATTERNS[GUI_FACE_COUNT] = {
    [GUI_FACE_REGULAR] = "Roboto,sans-serif:regular",
    [GUI_FACE_CODE] = "monospace:regular",
    [GUI_FACE_STRONG] = "Roboto,sans-serif:medium",
    [GUI_FACE_DISPLAY] = "Roboto Condensed,sans-serif:bold:condensed",
};

static void *open_file(void *user, const char *name, Error *error) {
    (void)user;
    char *path = NULL;
    long index = strtol(name, &path, 10);
    TTF_Font *font = TTF_OpenFontIndex(path + 1, 16, index);
    if (!font) {
        error_set(error, "%s", TTF_GetError());
        return NULL;
    }
    TTF_SetFontHinting(font, TTF_HINTING_NONE);
    return font;
}

static void close_file(void *user, void *font) {
    (void)user;
    TTF_CloseFont(font);
}

static FcFontSet *sort_candidates(FcConfig *config, const char *name) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    pattern = pattern ? pattern : FcPatternCreate();
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *sorted = FcFontSort(config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    return sorted ? sorted : FcFontSetCreate();
}

static TTF_Font *open_candidate(Typefaces *typefaces, const FcPattern *pattern) {
    FcChar8 *path = NULL;
    FcBool outline = FcFalse;
    int index = 0;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    if (!outline || FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch) {
        return NULL;
    }
    char *name = text_format("%d %s", index, (const char *)path);
    Error ignored;
    TTF_Font *font = cache_get(typefaces->files, name, &ignored);
    free(name);
    return font;
}

static bool has_character(const FcPattern *pattern, uint32_t character) {
    FcCharSet *characters = NULL;
    return FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

static TTF_Font *first_with(Typefaces *typefaces, GuiFace face, uint32_t character) {
    const FcFontSet *candidates = typefaces->candidates[face];
    TTF_Font *font = NULL;
    for (int i = 0; !font && i < candidates->nfont; i++) {
        if (has_character(candidates->fonts[i], character)) {
            font = open_candidate(typefaces, candidates->fonts[i]);
        }
    }
    return font;
}

bool typefaces_choose(Typefaces *typefaces, GuiFace face, const char *pattern) {
    pattern = pattern ? pattern : PATTERNS[face];
    if (typefaces->patterns[face]) {
        if (strcmp(typefaces->patterns[face], pattern) == 0) {
            return false;
        }
        free(typefaces->patterns[face]);
        FcFontSetDestroy(typefaces->candidates[face]);
    }
    typefaces->patterns[face] = text_duplicate(pattern);
    typefaces->candidates[face] = sort_candidates(typefaces->config, pattern);
    if (pattern != PATTERNS[face] && !first_with(typefaces, face, 'a')) {
        typefaces_choose(typefaces, face, NULL);
    }
    return true;
}

Typefaces *typefaces_create(Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "fonts cannot be drawn: %s", TTF_GetError());
        return NULL;
    }
    Typefaces *typefaces = NEW(Typefaces);
    typefaces->files = cache_create((CacheLoader){open_file, close_file, NULL});
    typefaces->config = FcInitLoadConfigAndFonts();
    for (GuiFace face = 0; face < GUI_FACE_COUNT; face++) {
        typefaces_choose(typefaces, face, NULL);
        if (!first_with(typefaces, face, 'a')) {
            error_set(error, "no font is installed: install Roboto or DejaVu");
            typefaces_destroy(typefaces);
            return NULL;
        }
    }
    return typefaces;
}

void typefaces_destroy(Typefaces *typefaces) {
    cache_destroy(typefaces->files);
    for (int face = 0; face < GUI_FACE_COUNT && typefaces->candidates[face]; face++) {
        FcFontSetDestroy(typefaces->candidates[face]);
        free(typefaces->patterns[face]);
    }
    if (typefaces->config) {
        FcConfigDestroy(typefaces->config);
    }
    free(typefaces);
    TTF_Quit();
}

TTF_Font *typefaces_find(Typefaces *typefaces, GuiFace face, uint32_t character, int pixels) {
    TTF_Font *font = first_with(typefaces, face, character);
    font = font ? font : first_with(typefaces, face, 'a');
    TTF_SetFontSize(font, pixels);
    return font;
}
