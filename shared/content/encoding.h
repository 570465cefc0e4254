// Text files as editors really save them.
#pragma once

#include "shared/content/content.h"
#include "shared/content/faults.h"

// Gives UTF-8 with no byte-order mark, no NUL, and lines that end in LF. It takes UTF-8, UTF-16,
// UTF-32, and an 8-bit encoding that is named in the first two lines: by an XML declaration, or by
// a comment such as "# coding: latin-1". NULL after a fault. The caller frees it.
char *encoding_to_utf8(const char *file, const void *bytes, size_t size, Faults *faults);

// The same for a file on the disk or in the content, of at most `limit` bytes.
char *encoding_read_file(const char *path, size_t limit, Error *error);
char *encoding_read_content(const Content *content, const char *name, size_t limit, Error *error);
// As UTF-8, with a byte-order mark only if the text still names another encoding.
bool encoding_write_file(const char *path, const char *text, Error *error);

// Whether a file that starts so would be read as UTF-8.
bool encoding_is_utf8(const void *bytes, size_t size);
