// The client's worker thread. It runs the client context on a libuv loop, with the outlook of its
// view, and shares nothing with the main thread but these mailboxes.
#pragma once

#include "client/session/outlook.h"
#include "client/session/session_def.h"
#include "shared/base/mailbox.h"

typedef struct ClientWorker ClientWorker;

typedef enum RequestKind {
    REQUEST_READY,
    REQUEST_COMMAND,
    REQUEST_CHAT,
    REQUEST_RESIGN,
    REQUEST_PACE,
    REQUEST_CAMERA,
    REQUEST_WATCH,
    REQUEST_PROBE,
    REQUEST_LEAVE, // for client_worker_stop
} RequestKind;

typedef struct Request {
    RequestKind kind;
    void *owned; // a command's things, or a line of chat
    union {
        bool ready;
        Command command;
        Pace pace;
        CellRect camera;
        Watch watch;
        Probe probe;
    };
} Request;

typedef struct WorkerMail {
    Mailbox *requests; // Request
    Mailbox *findings; // Findings, one for each probe
    Mailbox
        *snapshots;  // Snapshot *: only the newest, which carries the news of any that it replaced
    Mailbox *spares; // Snapshot *, going back to be filled again
} WorkerMail;

enum {
    MAX_OPEN_PROBES = 8
};

// The definition's texts must last until it stops.
ClientWorker *client_worker_start(const SessionDef *def, Error *error);
// Waits for the thread. False if the embedded server failed.
bool client_worker_stop(ClientWorker *worker, Error *error);

const WorkerMail *client_worker_mail(const ClientWorker *worker);

// In seconds, the same on every thread.
static inline double session_clock(void) {
    return (double)uv_hrtime() / 1e9;
}
