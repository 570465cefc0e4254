// The client's worker thread. It runs the client context on a libuv loop, with the outlook of its
// view, and shares nothing with the main thread but these mailboxes.
#pragma once

#include "client/session/outlook.h"
#include "client/session/session_def.h"
#include "shared/base/mailbox.h"

typedef struct ClientWorker ClientWorker;

typedef enum RequestKind {
    REQUEST_READY,
    REQUEST_EDIT,
    REQUEST_KICK,
    REQUEST_RETURN,
    REQUEST_COMMAND,
    REQUEST_GIFT,
    REQUEST_PING,
    REQUEST_CHAT,
    REQUEST_RESIGN,
    REQUEST_PACE,
    REQUEST_CAMERA,
    REQUEST_WATCH,
    REQUEST_PROBE,
    REQUEST_LEND,
    REQUEST_EVALUATE,
    REQUEST_SAVE,
    REQUEST_SEEK,
    REQUEST_TEAM,
    REQUEST_LEAVE, // for client_worker_stop
} RequestKind;

typedef struct Request {
    RequestKind kind;
    void *owned; // the things of a command or a gift, a name, or a line of chat or of Lua
    union {
        bool ready, ban, to_team;
        LobbyEdit edit;
        Gift gift;
        Vec2 point;
        Command command;
        Pace pace;
        CellRect camera;
        Watch watch;
        Probe probe;
        struct {
            bool willing;
            uint16_t frame_rate;
        } loan;
        PlayerId seat;
        SaveOrder save;
        Tick tick;
        TeamId team;
    };
} Request;

typedef struct WorkerMail {
    Mailbox *requests;  // Request
    Mailbox *soundings; // Sounding, one for each probe
    // Snapshot *: only the newest, which carries the news of any that it replaced
    Mailbox *snapshots;
    Mailbox *spares; // Snapshot *, going back to be filled again
} WorkerMail;

enum {
    MAX_OPEN_PROBES = 8
};

// As session_start.
ClientWorker *client_worker_start(const SessionDef *def, Error *error);
// Waits for the thread. False if the embedded server failed.
bool client_worker_stop(ClientWorker *worker, Error *error);

const WorkerMail *client_worker_mail(const ClientWorker *worker);

// In seconds, the same on every thread.
static inline double session_clock(void) {
    return (double)uv_hrtime() / 1e9;
}
