// Just enough of Lua's spelling to tell its code from its strings and comments.
#pragma once

#include "shared/base/error.h"

// Past the string, comment, word or other character at `at`. There is a NUL at `end`. A word is a
// number, or a name with those that dots join to it.
const char *tokens_skip(const char *at, const char *end);
// Also for the unbreakable one, which a web page indents with.
bool tokens_is_space(const char *at);

// Refuses, as "LINE: message", the slips that Lua takes in silence or explains badly: `x = 1,5`,
// and a curly quote or the like outside a string.
bool tokens_check(const char *text, Error *error);
