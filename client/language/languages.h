// The languages that the game and its mods have, each loaded when it is first needed. For the main
// thread.
#pragma once

#include "shared/content/content.h"

#define ENGLISH "en"

typedef struct Languages Languages;

// The content must outlive it.
Languages *languages_create(const Content *content);
// Goes back to English. No translated text may be used after it. NULL is allowed.
void languages_destroy(Languages *languages);

// Their codes, English first.
const NameArray *languages_list(const Languages *languages);
// What a language calls itself.
const char *languages_name(Languages *languages, const char *code);
// Of those in the list, the one that the desktop asks for; English if it asks for none of them.
const char *languages_of_desktop(const Languages *languages);

// Makes tr() speak it; an empty code is the desktop's. After a failure it speaks English.
bool languages_speak(Languages *languages, const char *code, Error *error);
