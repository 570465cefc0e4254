// A folder of automatic recordings, which keeps within a quota. It takes as its own only the
// replays that still bear the name it gave them, such as 2031-05-17_20-41-09.replay, and touches no
// other.
#pragma once

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

// Where a match is recorded: in `file`; or else in `folder`, unless the quota is 0; or nowhere.
typedef struct ReplayPlace {
    const char *file, *folder;
    uint64_t quota; // in bytes
} ReplayPlace;

enum {
    MEGABYTE = 1000000
};

// What came of recording a match.
typedef struct ReplayOutcome {
    char path[PATH_MAX];    // empty unless there is something to watch
    bool full;              // and not one client's view
    uint32_t fetched, size; // in bytes, while a full record is on its way from a server
    Error fault;            // empty, unless the recording has stopped short
} ReplayOutcome;

static inline bool replay_place_is_set(ReplayPlace place) {
    return place.file || (place.folder && place.quota > 0);
}

// Opens a file there for writing, and marks it as in use until it is closed. Gives its descriptor,
// or -1. The caller frees the path in any case.
int replay_place_open(ReplayPlace place, char **path, Error *error);
// Writes all of the bytes to such a file, or to any other.
bool replay_append(int descriptor, const char *path, const void *bytes, size_t size, Error *error);
// Whether some program is still recording there.
bool replay_is_in_use(const char *path);
bool replay_name_is_automatic(const char *name);

// Deletes the oldest, until the one at `path` could grow to `wanted` bytes; but none, if that is
// more than the quota. Those in use stay. Gives how large it may grow.
uint64_t replay_folder_make_room(ReplayPlace place, const char *path, uint64_t wanted);
