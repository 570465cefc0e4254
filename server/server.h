// The server context: a lobby and its match, once or again and again. For the thread that runs its
// loop.
#pragma once

#include "net/game.h"
#include "net/gate.h"
#include "net/trust/bans.h"
#include "server/match/tick_tally.h"
#include "server/match_options.h"
#include "server/save/header.h"
#include "shared/base/log.h"
#include "shared/base/mailbox.h"
#include "shared/replay/folder.h"

typedef struct Server Server;

// How long things may take. Each that is 0 has its default.
typedef struct Patience {
    Tick grace;           // before an AI minds a dropped player's seat
    uint32_t deserted_ms; // before a match stops, when all its people have dropped; and before a
                          // saved one starts without some, when it has no owner
    uint32_t loading_ms;  // for a client to get any further with the map
    uint32_t pause_ms;
} Patience;

typedef struct ServerDef {
    uv_loop_t *loop;
    const MatchOptions *options; // only for the call
    uint8_t people;              // seats for them
    const char *resume; // optional, and only for the call: a save to finish before those matches
    uint32_t speed;     // 0 means SPEED_NORMAL
    bool flat_out;
    bool repeats;        // goes back to the lobby after each match
    const bool *permits; // by Permit, and only for the call; NULL permits just spectators
    Patience patience;
    // Each of these is optional, and must outlive it.
    Gate *gate;
    Bans *bans;
    Mailbox *profiles; // is left holding the newest TickProfile
    const Log *log;
    const char *autosaves; // a folder for them; the match is saved there when it is stopped, too
    uint32_t autosave_ms;  // between them, or 0 for no others
    const char *replays;   // a folder for those that the options do not name
    uint64_t replay_quota; // its bytes
    // Optional. Called at the end of each match, before anybody hears of that.
    void (*recorded)(void *user, const ReplayOutcome *outcome);
    // Optional. Called after each save, with no error if it was written.
    void (*saved)(void *user, const SaveOrder *order, const Error *error);
    // Optional. Called when a match was played to an end or a stop.
    void (*concluded)(void *user, const MatchResult *result);
    // Called once, when there is nothing more to do, or it has failed. It may destroy the server.
    void (*finished)(void *user);
    void *user;
} ServerDef;

// Loads and checks all that the match needs, and opens the lobby.
Server *server_create(const ServerDef *def, Error *error);
// The loop must run on, to release the sockets.
void server_destroy(Server *server);

// Its owner comes by this transport, and runs the lobby. It stops when they leave.
void server_expect_owner(Server *server, Transport *transport);

// Ends the match as it stands, or closes the lobby. `finished` follows.
void server_stop(Server *server);

// Takes the order. If this gives true, the match goes on and `saved` follows.
bool server_save(Server *server, SaveOrder order, Error *error);

// False if a match failed, or its result or its last save could not be written.
bool server_succeeded(const Server *server, Error *error);

// The lobby, the map and the pace, as they are now.
const Game *server_game(const Server *server);
// Of the match; 0 in the lobby.
Tick server_tick(const Server *server);

// What it has done since it was created.
typedef struct ServerWork {
    uint32_t matches;
    TickTally ticks;
    uint64_t silent_ms; // since the match was last heard from; 0 in the lobby
} ServerWork;

ServerWork server_work(const Server *server);

// Somebody who is connected.
typedef struct Guest {
    const char *name;
    PlayerId player;
    const Transport *transport;
    uint32_t round_trip_ms;
} Guest;

// False past the last. What it points to lasts until the loop runs.
bool server_guest(const Server *server, uint32_t index, Guest *out);

// The operator's powers.
bool server_kick(Server *server, const char *name, Error *error);
// Somebody who is connected, by name and key; or else this key, address or name.
bool server_ban(Server *server, const char *text, Error *error);
void server_say(Server *server, const char *text);
// One of the catalogue's, for the lobby or else the next match, and for those after.
bool server_set_map(Server *server, const char *name, Error *error);
