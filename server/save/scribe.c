#include "server/save/scribe.h"

#include <stdatomic.h>

#include <malloc.h>
#include <uv.h>

#include "shared/base/memory.h"

struct Scribe {
    ScribeDef def;
    uv_thread_t thread;
    bool has_thread;
    atomic_bool done;
    bool written;
    Error error;
};

static void run(void *user) {
    Scribe *scribe = user;
    const ScribeDef *def = &scribe->def;
    scribe->written = draft_write(def->draft, def->plan, def->header, def->order, &scribe->error);
    draft_destroy(def->draft);
#ifdef __GLIBC__
    malloc_trim(0); // or each arena that a scribe is given keeps the room for a whole world
#endif
    atomic_store(&scribe->done, true);
    def->wake(def->user);
}

Scribe *scribe_start(const ScribeDef *def) {
    Scribe *scribe = NEW(Scribe);
    scribe->def = *def;
    scribe->has_thread = uv_thread_create(&scribe->thread, run, scribe) == 0;
    if (!scribe->has_thread) {
        run(scribe); // a hitch is better than no save
    }
    return scribe;
}

bool scribe_is_done(Scribe *scribe) {
    return atomic_load(&scribe->done);
}

bool scribe_finish(Scribe *scribe, Error *error) {
    if (scribe->has_thread) {
        uv_thread_join(&scribe->thread);
    }
    bool written = scribe->written || error_set(error, "%s", scribe->error.message);
    free(scribe);
    return written;
}
