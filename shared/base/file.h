// Whole files. Errors name the path and the cause.
#pragma once

#include "shared/base/array.h"
#include "shared/base/error.h"

// Replaces the contents of `out`, and puts a NUL after them. Refuses more than `limit` bytes.
bool file_read(const char *path, size_t limit, ByteArray *out, Error *error);

// A regular file is replaced in one step, so a failure leaves the old one whole. A device, pipe or
// link, such as /dev/stdout, is written in place.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
// Whether file_write could write there, for a file that only comes at the end of long work.
bool file_check_writable(const char *path, Error *error);
// Where this process writes a file that is then renamed to `path`. The caller frees it.
char *file_draft_path(const char *path);
// Removes what killed processes left in the folder while they wrote files whose names end so.
void file_sweep_drafts(const char *folder, const char *ending);

// Sets "PATH: cannot VERB: CAUSE" from an errno, and gives false.
bool file_fail(Error *error, const char *path, const char *verb, int code);

bool file_exists(const char *path);

// The path of `name` as seen from the folder of the file `path`. The caller frees it.
char *file_beside(const char *path, const char *name);
// What follows the last slash.
const char *file_name(const char *path);
