#include "shared/base/mailbox.h"

#include <string.h>

#include <uv.h>

#include "shared/base/memory.h"

struct Mailbox {
    MailboxDef def;
    uv_mutex_t lock;
    uv_cond_t changed;
    char *ring;
    uint32_t first, count;
    bool closed;
};

static void *letter_at(const Mailbox *mailbox, uint32_t place) {
    return mailbox->ring +
           (mailbox->first + place) % mailbox->def.capacity * mailbox->def.letter_size;
}

Mailbox *mailbox_create(const MailboxDef *def) {
    Mailbox *mailbox = NEW(Mailbox);
    mailbox->def = *def;
    mailbox->ring = memory_alloc(def->capacity, def->letter_size);
    if (uv_mutex_init(&mailbox->lock) != 0 || uv_cond_init(&mailbox->changed) != 0) {
        abort(); // they fail only for want of memory
    }
    return mailbox;
}

void mailbox_destroy(Mailbox *mailbox) {
    if (!mailbox) {
        return;
    }
    for (uint32_t i = 0; mailbox->def.discard && i < mailbox->count; i++) {
        mailbox->def.discard(letter_at(mailbox, i));
    }
    uv_cond_destroy(&mailbox->changed);
    uv_mutex_destroy(&mailbox->lock);
    free(mailbox->ring);
    free(mailbox);
}

// With the lock held, waits while the mailbox is open and holds exactly `count` letters.
static void wait_while_holding(Mailbox *mailbox, uint32_t count, uint64_t patience_ns) {
    uint64_t start = patience_ns ? uv_hrtime() : 0;
    uint64_t waited = 0;
    while (!mailbox->closed && mailbox->count == count && waited < patience_ns) {
        if (patience_ns == MAILBOX_FOREVER) {
            uv_cond_wait(&mailbox->changed, &mailbox->lock);
        } else {
            uv_cond_timedwait(&mailbox->changed, &mailbox->lock, patience_ns - waited);
            waited = uv_hrtime() - start;
        }
    }
}

bool mailbox_post(Mailbox *mailbox, const void *letter, uint64_t patience_ns) {
    uv_mutex_lock(&mailbox->lock);
    wait_while_holding(mailbox, mailbox->def.capacity, patience_ns);
    bool posted = !mailbox->closed && mailbox->count < mailbox->def.capacity;
    if (posted) {
        memcpy(letter_at(mailbox, mailbox->count++), letter, mailbox->def.letter_size);
        uv_cond_broadcast(&mailbox->changed);
        if (mailbox->def.wake) {
            mailbox->def.wake(mailbox->def.user);
        }
    }
    uv_mutex_unlock(&mailbox->lock);
    return posted;
}

bool mailbox_take(Mailbox *mailbox, void *letter, uint64_t patience_ns) {
    uv_mutex_lock(&mailbox->lock);
    wait_while_holding(mailbox, 0, patience_ns);
    bool taken = mailbox->count > 0;
    if (taken) {
        memcpy(letter, letter_at(mailbox, 0), mailbox->def.letter_size);
        mailbox->first = (mailbox->first + 1) % mailbox->def.capacity;
        mailbox->count--;
        uv_cond_broadcast(&mailbox->changed);
    }
    uv_mutex_unlock(&mailbox->lock);
    return taken;
}

void mailbox_close(Mailbox *mailbox) {
    uv_mutex_lock(&mailbox->lock);
    mailbox->closed = true;
    uv_cond_broadcast(&mailbox->changed);
    uv_mutex_unlock(&mailbox->lock);
}

bool mailbox_is_closed(Mailbox *mailbox) {
    uv_mutex_lock(&mailbox->lock);
    bool closed = mailbox->closed;
    uv_mutex_unlock(&mailbox->lock);
    return closed;
}
