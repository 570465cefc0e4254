// One connection to a directory, from the side of those who use it. For the thread that runs its
// loop.
#pragma once

#include "net/finding/invite.h"
#include "net/finding/memo.h"
#include "net/transport.h"

typedef struct Enquiry Enquiry;

// The calls come from the loop, and may close the enquiry.
typedef struct EnquiryDef {
    uv_loop_t *loop;
    const Place *directory; // only for the call
    Memo first;
    uint32_t patience_ms; // for each memo from the directory; 0 for the default
    void (*heard)(void *user, const Memo *memo);
    // The enquiry is gone by the time of either of these. After a CALL or an ANSWER, `through`
    // takes the line to the other party.
    void (*through)(void *user, Transport *line);
    void (*failed)(void *user, const char *cause);
    void *user;
} EnquiryDef;

Enquiry *enquiry_start(const EnquiryDef *def);
// NULL is allowed.
void enquiry_close(Enquiry *enquiry);

// Until it has connected, this takes the place of the first memo.
void enquiry_send(Enquiry *enquiry, const Memo *memo);
// The directory's. Valid once a memo has been heard.
const struct sockaddr_storage *enquiry_address(const Enquiry *enquiry);
