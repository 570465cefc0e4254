// One of a server's AIs, run on a client: a thread with a view of its own, which nothing else on
// this machine can reach. For the thread that makes it.
#pragma once

#include <stdio.h>

#include "ai/shelf.h"
#include "net/message.h"
#include "shared/base/mailbox.h"
#include "shared/view/view.h"

typedef struct Lodger Lodger;

// Each "answer" message goes to `answers` as a ByteArray, encoded. Scripts print to `output`, which
// may be NULL. NULL if there is no thread to be had.
Lodger *lodger_create(Mailbox *answers, FILE *output);
// Waits for a think that is under way: close `answers` first. NULL is allowed.
void lodger_destroy(Lodger *lodger);

// An opening question needs the script, or NULL if we lack it, and what the AI's view is of. Those
// must outlive the lodger.
void lodger_ask(Lodger *lodger, const Message *question, const Script *script, const ViewDef *view);
// It forgets the AI and its view.
void lodger_release(Lodger *lodger);
