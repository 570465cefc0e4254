// TLS 1.3 round another transport. Each end proves a key, and nobody vouches for it: the owner
// judges the transport's `key` once it has opened.
#pragma once

#include "net/transport.h"
#include "net/trust/identity.h"

// Both take the line. What is sent before the transport has opened waits until then. It may be
// started again, to hand it on from within `opened`.
Transport *tls_accept(Transport *line, const Identity *identity);
Transport *tls_connect(Transport *line, const Identity *identity);

// Before it is started. `allow` is asked once, when the other end has sent a whole ClientHello, and
// may end the transport by refusing.
void tls_ration(Transport *transport, bool (*allow)(void *user), void *user);

// Of one that has opened: secret bytes that its two ends alone share, others for each label.
void tls_export(Transport *transport, const char *label, void *out, size_t size);
