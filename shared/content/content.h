// The game's files: the shipped data, with each mod laid over it in turn. A file's name starts at
// the data folder, as in "ai/balanced.lua", and cannot lead out of it.
//
// A Content never changes, so any thread may use it, and a process may have several.
#pragma once

#include "shared/base/array.h"
#include "shared/base/error.h"

typedef struct Content Content;

enum {
    CONTENT_MAX_MODS = 32
};

typedef ARRAY(char *) NameArray;

// The shipped data is in $SALIENT_DATA, or else is found from where the program lies. `mods` are
// paths of folders, and may be NULL when there is none.
Content *content_create(const char *const *mods, uint32_t mod_count, Error *error);
void content_destroy(Content *content);

bool content_exists(const Content *content, const char *name);

// Reads the last mod's file of that name, or else the shipped one. Replaces the contents of `out`,
// and puts a NUL after them. Refuses more than `limit` bytes.
bool content_read(const Content *content, const char *name, size_t limit, ByteArray *out,
                  Error *error);

// Where that file or folder is on the disk, or would be if it were shipped: what a message should
// call it. The caller frees it.
char *content_path(const Content *content, const char *name);

// The files in a folder whose names have the ending, such as ".lua". Each is given once, without
// the folder or the ending, in order of name.
NameArray content_list(const Content *content, const char *folder, const char *ending);
void names_free(NameArray *names);

// The shipped data alone is layer 0, and each mod alone is a further one. For files that add up,
// rather than replace each other. A layer lasts as long as its Content.
uint32_t content_layer_count(const Content *content);
const Content *content_layer(const Content *content, uint32_t layer);
