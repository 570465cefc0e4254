#include "net/errand.h"

#include <stdatomic.h>

#include <pthread.h>

#include "shared/base/mailbox.h"
#include "shared/base/memory.h"

struct Errand {
    pthread_t thread; // libuv cannot detach its own
    void (*run)(void *user);
    void (*release)(void *user);
    void *user;
    Mailbox *done;        // holds nothing, and is closed at the end
    atomic_bool one_left; // whoever finds it set is the last, and frees everything
};

static void destroy(Errand *errand) {
    mailbox_destroy(errand->done);
    free(errand);
}

static void *perform(void *user) {
    Errand *errand = user;
    errand->run(errand->user);
    if (atomic_exchange(&errand->one_left, true)) {
        errand->release(errand->user);
        destroy(errand);
    } else {
        mailbox_close(errand->done);
    }
    return NULL;
}

Errand *errand_start(void (*run)(void *user), void (*release)(void *user), void *user) {
    Errand *errand = NEW(Errand);
    errand->run = run;
    errand->release = release;
    errand->user = user;
    errand->done = mailbox_create(&(MailboxDef){.letter_size = sizeof(bool), .capacity = 1});
    if (pthread_create(&errand->thread, NULL, perform, errand) != 0) {
        destroy(errand);
        return NULL;
    }
    return errand;
}

bool errand_await(Errand *errand, uint32_t patience_ms) {
    mailbox_take(errand->done, &(bool){false}, (uint64_t)patience_ms * 1000000);
    return mailbox_is_closed(errand->done);
}

void errand_let_go(Errand *errand) {
    pthread_t thread = errand->thread;
    if (atomic_exchange(&errand->one_left, true)) {
        pthread_join(thread, NULL);
        errand->release(errand->user);
        destroy(errand);
    } else {
        pthread_detach(thread);
    }
}
