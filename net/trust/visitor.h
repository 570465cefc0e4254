// A client's side of trust in one server: which key to expect of it, and the password to prove.
// For the thread that runs its loop.
#pragma once

#include "net/lobby.h"
#include "net/transport.h"
#include "net/trust/identity.h"

typedef struct Visitor Visitor;

typedef struct VisitorDef {
    uv_loop_t *loop;
    // What the server's key is remembered under: "HOST:PORT", as typed. NULL remembers nothing.
    const char *address;
    const char *password; // NULL or empty for none
    // From an invite, or a changed key that the user accepts. If it is set, the server must have
    // it, whatever was remembered.
    Fingerprint expected;
    const Identity *identity; // NULL for the user's own; otherwise it must outlive the visitor
} VisitorDef;

// Copies the texts. It fails if the user's key or list of known servers is damaged.
Visitor *visitor_create(const VisitorDef *def, Error *error);
// After its transports are closed. NULL is allowed.
void visitor_destroy(Visitor *visitor);

// Takes a line to the server, direct or relayed, and gives a secure one. The line is bare, or is
// from tls_connect and has just opened. What is sent waits until both ends are satisfied. Call it
// again to rejoin: the server must then have the same key.
Transport *visitor_secure(Visitor *visitor, Transport *line);

const Identity *visitor_identity(const Visitor *visitor);

// Why the last transport ended, if it was for want of trust; its cause says so in words.
Rejection visitor_rejection(const Visitor *visitor);
// The key that the server last showed, welcome or not; unset before that.
const Fingerprint *visitor_server_key(const Visitor *visitor);
