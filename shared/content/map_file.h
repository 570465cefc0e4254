// A map's file, and the reader of each format. Only map_load.c calls these.
#pragma once

#include "shared/content/content.h"
#include "shared/content/faults.h"
#include "shared/content/map.h"

typedef struct MapFile {
    char name[MAP_NAME_SIZE];
    char *path;
    ByteArray bytes;
    const Content *content; // may be NULL
    char *inner;            // its name in that, or NULL
    bool in_content;        // and not a path that the user gave
} MapFile;

// NULL after a fault.
Map *movingai_read(const MapFile *file, Faults *faults);
Map *tiled_read(const MapFile *file, Faults *faults);
