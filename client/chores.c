#include "client/chores.h"

#include <stdatomic.h>

#include <uv.h>

#include "shared/base/memory.h"

typedef struct Chore {
    ChoreWork *work;
    void *user;
    uv_thread_t thread;
    atomic_bool done;
} Chore;

static void run(void *user) {
    Chore *chore = user;
    chore->work(chore->user);
    atomic_store(&chore->done, true);
}

static void reap(Chores *chores, bool all) {
    for (uint32_t i = chores->running.count; i-- > 0;) {
        Chore *chore = chores->running.items[i];
        if (all || atomic_load(&chore->done)) {
            uv_thread_join(&chore->thread);
            free(chore);
            array_remove_range(&chores->running, i, 1);
        }
    }
}

void chores_add(Chores *chores, ChoreWork *work, void *user) {
    reap(chores, false);
    Chore *chore = NEW(Chore);
    chore->work = work;
    chore->user = user;
    if (uv_thread_create(&chore->thread, run, chore) == 0) {
        array_push(&chores->running, chore);
    } else {
        work(user);
        free(chore);
    }
}

bool chores_pending(Chores *chores, ChoreWork *work) {
    reap(chores, false);
    for (uint32_t i = 0; i < chores->running.count; i++) {
        if (!work || chores->running.items[i]->work == work) {
            return true;
        }
    }
    return false;
}

void chores_finish(Chores *chores) {
    reap(chores, true);
    array_free(&chores->running);
}
