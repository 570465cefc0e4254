// A server's matches, from joining to leaving, as the main thread has them: snapshots come from the
// worker, and requests go to it. Nothing here waits for the simulation or the network.
#pragma once

#include "client/session/worker.h"

typedef struct Session Session;

// It copies the texts that a menu sets; those that only the command line gives, and the content,
// must last until it stops. What goes wrong later shows in the phase.
Session *session_start(const SessionDef *def, Error *error);
// Leaves the match, on any thread, and may wait for the network. False if the embedded server
// failed.
bool session_stop(Session *session, Error *error);

SessionKind session_kind(const Session *session);

// Call it once a frame. It takes the newest snapshot; its news and chat show for this frame alone.
void session_poll(Session *session);
// For the colours that snapshots give.
void session_set_palette(Session *session, Palette palette);
// Call it once a frame, which gives the frame rate: whether this machine may run the server's AIs.
void session_lend(Session *session, bool willing);
// It lasts until the next poll.
const Snapshot *session_snapshot(const Session *session);

// These are as the client's calls of the same names.
void session_set_ready(Session *session, bool ready);
void session_edit_lobby(Session *session, LobbyEdit edit);
void session_kick(Session *session, const char *name, bool ban);
void session_return_to_lobby(Session *session);
void session_give(Session *session, const Gift *gift);
void session_ping(Session *session, Vec2 point);
void session_command(Session *session, const Command *command);
void session_chat(Session *session, const char *text, bool to_team);
void session_evaluate(Session *session, PlayerId seat, const char *line);
void session_resign(Session *session);
void session_set_paused(Session *session, bool paused);
// For a match that runs in this program and has started. It takes the order.
void session_save(Session *session, SaveOrder order);
// For one who plays alone. The second gives what was last asked for, so that quick steps add up.
void session_set_speed(Session *session, uint32_t speed);
uint32_t session_speed(const Session *session);
// For a replay. The second gives where it is, or was last asked to go.
void session_seek(Session *session, Tick tick);
Tick session_replay_tick(const Session *session);
// Whose fog it shows; TEAM_ALL for none.
void session_set_team(Session *session, TeamId team);
// As session_set_paused, but it costs nothing while it stays the same.
void session_hold(Session *session, bool paused);
// These two cost nothing while they stay the same.
void session_set_camera(Session *session, CellRect area);
void session_watch(Session *session, const Watch *watch);

// For the pointer: asks unless the last question is still open, and gives the latest answer, which
// is usually a frame old.
const Sounding *session_glance(Session *session, Probe probe);
// For a click: waits a moment for the answer to this very question. NULL if none came.
const Sounding *session_probe(Session *session, Probe probe);
