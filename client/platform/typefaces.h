// The system's fonts, found through fontconfig. Each file is opened once, when it is first needed.
#pragma once

#include <SDL_ttf.h>

#include "gui/font.h"
#include "shared/base/error.h"

typedef struct Typefaces Typefaces;

// Fails if the system has no font at all.
Typefaces *typefaces_create(Error *error);
void typefaces_destroy(Typefaces *typefaces);

// By a fontconfig pattern; NULL is the usual one. False if that is what the face has already.
bool typefaces_choose(Typefaces *typefaces, GuiFace face, const char *pattern);

// The best font for a face that has the character, or else the best of all, set to `pixels`.
TTF_Font *typefaces_find(Typefaces *typefaces, GuiFace face, uint32_t character, int pixels);
