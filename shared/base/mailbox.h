// A bounded first-in, first-out queue between threads: the only thing that they share. Letters are
// structs of one size, copied in and out. What a letter points to belongs to whoever takes it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Mailbox Mailbox;

typedef struct MailboxDef {
    size_t letter_size;
    uint32_t capacity;
    // Optional. Frees what a letter owns, for those still inside when the mailbox is destroyed.
    void (*discard)(void *letter);
    // Optional. Called after each post, on the posting thread and under the lock: once
    // mailbox_close has returned, it is never called again.
    void (*wake)(void *user);
    void *user;
} MailboxDef;

#define MAILBOX_FOREVER UINT64_MAX

Mailbox *mailbox_create(const MailboxDef *def);
// No other thread may still use it.
void mailbox_destroy(Mailbox *mailbox);

// Waits up to `patience_ns` for room. False if there is none or the mailbox is closed: the letter
// is then still the caller's.
bool mailbox_post(Mailbox *mailbox, const void *letter, uint64_t patience_ns);
// Waits up to `patience_ns` for a letter. A closed mailbox gives what it holds, and never waits.
bool mailbox_take(Mailbox *mailbox, void *letter, uint64_t patience_ns);

// Refuses further letters, and releases every thread that waits.
void mailbox_close(Mailbox *mailbox);
bool mailbox_is_closed(Mailbox *mailbox);
