// A look at every file takes too long for a frame, so a thread does the looking.
#include "client/workshop/easel.h"

#include <uv.h>

#include "client/outfit.h"
#include "client/translate.h"
#include "shared/base/mailbox.h"
#include "shared/base/memory.h"
#include "shared/content/watch.h"

enum {
    PERIOD_NS = 400000000,
    MOST_EDITS = 8 // that wait; with that many, one more would change nothing
};

typedef struct Edit {
    bool to_art; // and not just to a shader
} Edit;

struct Easel {
    ContentWatch art, shaders; // the thread's
    Mailbox *edits;
    Mailbox *bell; // only ever closed, to end the thread
    uv_thread_t thread;
};

static void keep_watch(void *user) {
    Easel *easel = user;
    for (bool ring;
         !mailbox_take(easel->bell, &ring, PERIOD_NS) && !mailbox_is_closed(easel->bell);) {
        Edit edit = {content_watch_look(&easel->art)};
        if (content_watch_look(&easel->shaders) || edit.to_art) {
            mailbox_post(easel->edits, &edit, 0);
        }
    }
}

static void release(Easel *easel) {
    mailbox_destroy(easel->edits);
    mailbox_destroy(easel->bell);
    free(easel);
}

Easel *easel_create(const Content *content) {
    Easel *easel = NEW(Easel);
    easel->art = content_watch_start(content, "art");
    easel->shaders = content_watch_start(content, "shaders");
    easel->edits = mailbox_create(&(MailboxDef){sizeof(Edit), .capacity = MOST_EDITS});
    easel->bell = mailbox_create(&(MailboxDef){sizeof(bool), .capacity = 1});
    if (uv_thread_create(&easel->thread, keep_watch, easel) != 0) {
        release(easel);
        return NULL;
    }
    return easel;
}

void easel_destroy(Easel *easel) {
    if (easel) {
        mailbox_close(easel->bell);
        uv_thread_join(&easel->thread);
        release(easel);
    }
}

bool easel_update(Easel *easel, App *app, Console *console) {
    bool edited = false;
    bool to_art = false;
    for (Edit edit; easel && mailbox_take(easel->edits, &edit, 0); edited = true) {
        to_art |= edit.to_art;
    }
    if (!edited) {
        return false;
    }
    Error error;
    bool redressed = outfit_reload(app, &error);
    if (redressed && (!to_art || sound_reload(app->sound, &app->settings, &error))) {
        console_report(console,
                       to_art ? tr("The art is reloaded.") : tr("The shaders are reloaded."), "");
    } else {
        console_report(console, tr("The edit is not taken."), error.message);
    }
    return redressed;
}
