// Small files of lines, which people write by hand.
#pragma once

#include <stddef.h>

#include "shared/base/error.h"

// Gives it as UTF-8 with lines that end in LF, however it was saved. The caller frees it.
char *text_file_read(const char *path, size_t limit, Error *error);

// Cuts the next line off `rest`, in place, and trims it. NULL at the end.
char *text_file_take_line(char **rest);
// Cuts the first word off a trimmed line, in place, and leaves the rest trimmed.
char *text_file_take_word(char **line);
// Drops the spaces and invisible characters at both ends, in place.
char *text_file_trim(char *text);
