// Each autosave has a higher turn than the others in its folder. A clock may be set back, and a
// copy gets a new date, so no time could say which is the newest.
#pragma once

#include "shared/base/array.h"

enum {
    TURN_OF_ABSENT = -2,
    TURN_OF_UNREADABLE = -1
};

// One of those, or 0 for a save that has none.
int64_t turn_read(const char *path);
// Appends the chunk for the turn after that.
void turn_put_next(ByteArray *out, int64_t last);
