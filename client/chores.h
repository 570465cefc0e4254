// Clearing up that may have to wait for the network, such as for a name server that does not
// answer. Each chore gets a thread, so that the window does not wait too. For the main thread.
#pragma once

#include <stdbool.h>

#include "shared/base/array.h"

typedef void ChoreWork(void *user);

// A zeroed one has none.
typedef struct Chores {
    ARRAY(struct Chore *) running;
} Chores;

void chores_add(Chores *chores, ChoreWork *work, void *user);
// Whether any chore with that work, or with NULL any at all, has yet to finish.
bool chores_pending(Chores *chores, ChoreWork *work);
// Waits for them all.
void chores_finish(Chores *chores);
