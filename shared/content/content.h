// The game's files: the shipped data, with each mod laid over it in turn. A file's name starts at
// the data folder, as in "ai/balanced.lua", matches in any letter case, and cannot lead out.
//
// A Content never changes, so any thread may use it, and a process may have several.
#pragma once

#include "shared/base/array.h"
#include "shared/base/error.h"

typedef struct Content Content;

enum {
    CONTENT_MAX_MODS = 16
};

typedef ARRAY(char *) NameArray;

// Those that the game reads, and then NULL.
extern const char *const CONTENT_FOLDERS[];

// Each of `mods` is the path of a folder or a zip, or an installed mod's name (places.h). They may
// be NULL when there is none.
Content *content_create(const char *const *mods, uint32_t mod_count, Error *error);
void content_destroy(Content *content);

bool content_exists(const Content *content, const char *name);
// Whether it is a symbolic link, or leads through one.
bool content_is_link(const Content *content, const char *name);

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
// The whole names of all that is under a folder, at any depth, but for the folders.
NameArray content_walk(const Content *content, const char *folder);
void names_free(NameArray *names);

// Whether it is neither absolute nor has a ".." in it.
bool content_name_is_inside(const char *name);
// The name that `link` stands for in the file `name`. It may not be inside. The caller frees it.
char *content_beside(const char *name, const char *link);

// Where a path on the disk is taken, this and a name stand for a file of the content.
#define CONTENT_SCHEME "data:"
// That name; NULL for a path.
const char *content_name_in(const char *source);

// The shipped data alone is layer 0, and each mod alone is a further one. For files that add up,
// rather than replace each other. A layer lasts as long as its Content.
uint32_t content_layer_count(const Content *content);
const Content *content_layer(const Content *content, uint32_t layer);
