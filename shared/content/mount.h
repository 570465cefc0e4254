// One folder or zip of a Content. A name matches in any letter case, as on the systems where many
// mods are made.
#pragma once

#include "shared/content/content.h"

typedef struct Mount {
    char *shown;   // its path, as the user knows it
    char *mounted; // as PhysFS knows it
    char *root;    // of its files, in PhysFS's tree
} Mount;

typedef enum EntryKind {
    ENTRY_ABSENT,
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_LINK, // or a name that leads through one
    ENTRY_OTHER
} EntryKind;

typedef struct MountEntry {
    EntryKind kind;
    uint64_t size;
    char *name; // as the layer spells it; NULL if it is absent, and else the caller frees it
} MountEntry;

// The layer is zeroed, and stays where it is until it is closed, which it must be after a failure
// too.
bool mount_open(Mount *layer, const char *path, Error *error);
void mount_close(Mount *layer);

MountEntry mount_find(const Mount *layer, const char *name);
// Puts a NUL after the bytes. The error does not name the file.
bool mount_read(const Mount *layer, const MountEntry *file, ByteArray *out, Error *error);
// What is in a folder, but for the hidden files that editors and archivers leave there.
NameArray mount_list(const Mount *layer, const char *folder);
