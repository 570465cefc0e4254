// Maps from files, and as bytes for a client or a save. Release them with map_destroy.
#pragma once

#include "shared/content/content.h"
#include "shared/content/faults.h"
#include "shared/content/map.h"

enum {
    MAP_MAX_ENCODED = 5 << 20
};

// `name` is that of a map in the content, such as "duel"; the path of a Tiled .tmx or Moving AI
// .map file, which may start with CONTENT_SCHEME; or a recipe (recipe.h), whose seed is 1 unless it
// says. The result has at least `players` starts: a Moving AI map is given that many, with
// deposits, and another with fewer is refused. With 0 players any map will do, as it is. `content`
// may be NULL if only paths are wanted.
Map *map_load(const Content *content, const char *name, uint32_t players, Error *error);
// The same, but gives every fault.
Map *map_read(const Content *content, const char *name, uint32_t players, Faults *faults);

typedef struct MapListing {
    char name[MAP_NAME_SIZE]; // for map_load
    int32_t width, height;
    uint32_t players; // the most that it seats
} MapListing;

typedef ARRAY(MapListing) MapListingArray;

// The content's maps on which a match can be played, in order of name. Release with array_free.
MapListingArray map_list(const Content *content);

// Appends to `out` what players may know: no placed unit or region. Equal maps give equal bytes.
void map_encode(const Map *map, ByteArray *out);
// The bytes may be anything: they are checked as a file is.
Map *map_decode(const void *bytes, size_t size, Error *error);
