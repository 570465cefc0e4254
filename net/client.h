// The client context: a server's matches as a player or spectator has them. All of it, callback
// included, belongs to the thread that runs the loop, and what it holds changes only while the loop
// runs.
#pragma once

#include <uv.h>

#include "net/lending.h"
#include "net/result.h"
#include "net/trust/identity.h"
#include "shared/replay/folder.h"
#include "shared/view/bulletin.h"
#include "shared/view/chalk.h"
#include "shared/view/view.h"

typedef struct Client Client;
typedef struct Message Message;
typedef struct Transport Transport;

typedef enum ClientPhase {
    CLIENT_JOINING,
    CLIENT_LOBBY,   // there are rules, a map and a lobby
    CLIENT_PLAYING, // there is a view too, with the first tick in it
    // The last three are final, but for client_return_to_lobby. Whatever there was can still be
    // read.
    CLIENT_ENDED,   // there is a result, and the view is exact
    CLIENT_REFUSED, // see client_rejection and client_error
    CLIENT_FAILED,  // see client_error
} ClientPhase;

typedef struct ClientDef {
    uv_loop_t *loop;
    const char *name;
    bool observe;         // take no seat
    const char *address;  // whatever invite_parse reads; or else
    Transport *transport; // from embedded_connect; the client takes it
    const char *password; // optional
    // Optional: the key that the server must have, whatever key it had before.
    Fingerprint fingerprint;
    const Identity *identity; // NULL for the user's own; otherwise it must outlive the client
    // Optional, and must outlive it. A map or rules that are in there are not downloaded.
    const Content *content;
    bool caches;           // keeps downloads in the user's cache, and looks there first
    bool always_ready;     // gets ready, and does so again whenever the host changes something
    uint32_t reconnect_ms; // how long it tries to get back in after a drop; 0 is two minutes
    ReplayPlace replays;   // optional, and only for the call: where to record each match
    // Optional. Called once in each turn of the loop in which anything arrived. It may call any
    // function here, client_destroy included.
    void (*changed)(void *user);
    void *user;
    // Optional: for whoever runs the server's AIs here. It is shown each welcome, poll, question,
    // release and result as it arrives, and must not destroy the client.
    void (*hear)(void *lender, Client *client, const Message *message);
    void *lender;
} ClientDef;

// Never blocks and never fails: what goes wrong shows in the phase.
Client *client_create(const ClientDef *def);
// Leaves the match. An AI minds the seat if it has allies or newcomers may take it; otherwise it is
// forfeited. An embedded server stops when its owner leaves. The loop must run on, to release the
// sockets: they keep it alive for a second at most.
void client_destroy(Client *client);

ClientPhase client_phase(const Client *client);
Rejection client_rejection(const Client *client);
// In English; empty until it is refused or has failed.
const char *client_error(const Client *client);
// Unset until a server has shown one. To accept a key that has changed, join again with it.
const Fingerprint *client_server_key(const Client *client);

// Of the rules and map that are on their way: while joining, and in the lobby, which stays as it
// was until the host's new map is here. Both are 0 when there is no download.
Progress client_progress(const Client *client);
// The line has dropped, and it is trying to get back in: for so many seconds more, or 0 if all is
// well. Meanwhile the phase stays, the view stands still, and nothing is sent.
uint32_t client_reconnect_seconds(const Client *client);
// A server across a network has been silent for longer than a sound one ever is.
bool client_is_stalled(const Client *client);

// These are NULL until their phase. The rules and the map may be others after a change in the
// lobby, and the map is another in the match: its starts are then in the order of the seats. Each
// lasts as long as the client, for any thread to read, and always fits the lobby.
const Rules *client_rules(const Client *client);
const Map *client_map(const Client *client);
const Lobby *client_lobby(const Client *client);
// Both are empty unless a scenario fills them.
const Story *client_story(const Client *client);
const Bulletin *client_bulletin(const Client *client);
// Empty until we are the host.
const Catalogue *client_catalogue(const Client *client);
// At the newest tick heard of. Over a network, moving things are dead-reckoned to that tick, so
// they jump a little when corrected, and ticks may be skipped. It lasts, through any drop, until
// client_return_to_lobby.
View *client_view(Client *client);
const MatchResult *client_result(const Client *client);
// Of the last match. After its result, the server's full record may still be on its way.
const ReplayOutcome *client_replay(const Client *client);

// PLAYER_NONE for a spectator. It may change until the match starts.
PlayerId client_player(const Client *client);
Pace client_pace(const Client *client);
// Whether we run the lobby: whoever came by embedded_connect, or else the first player in.
bool client_is_host(const Client *client);
uint32_t client_round_trip_ms(const Client *client);
// Whether movement comes by UDP at present.
bool client_uses_datagrams(const Client *client);

// Appends what has happened since the last call. Only so much is kept: the oldest goes first.
void client_take_news(Client *client, News *out);
// The oldest line not yet taken, our own included; false when there is none.
bool client_take_chat(Client *client, ChatLine *out);
// Likewise, of what the server's AIs have to tell.
bool client_take_aside(Client *client, Aside *out);
// What the AI in that seat has drawn on the map. Empty but in single player.
const Chalk *client_chalk(const Client *client, PlayerId seat);

// Each of these does nothing in a phase where it makes no sense. What the server will not do, it
// answers with a notice in the chat.

// May be called while joining. The match starts when no seat is open, and all in them and the host
// are ready. A change to the match makes everybody unready: the lobby has the truth.
void client_set_ready(Client *client, bool ready);
// See lobby_allows.
void client_edit_lobby(Client *client, LobbyEdit edit);
// For the host: during the match, only of an embedded server. Its bans last; those made on a
// dedicated server hold until its lobby has emptied.
void client_kick(Client *client, const char *name, bool ban);
// Text that is too long is cut. While people play, spectators are heard only by each other.
void client_chat(Client *client, const char *text);
void client_team_chat(Client *client, const char *text);

// Whether the match has ended, and the server has opened its lobby again.
bool client_can_return_to_lobby(const Client *client);
// The view and the result go.
void client_return_to_lobby(Client *client);

// For the lender. It is lost if the line is down.
void client_send(Client *client, const Message *message);

// A refusal comes back as an event.
void client_command(Client *client, const Command *command);
void client_give(Client *client, const Gift *gift);
// In single player, has an AI evaluate a line of Lua. Asides follow.
void client_evaluate(Client *client, PlayerId seat, const char *line);
// Marks a place on the map for the team. It comes back as a line of chat.
void client_ping(Client *client, Vec2 point);
// From a defeated host it stops the match: on a dedicated server, only if no person is left in it.
void client_resign(Client *client);
// Any player may pause, so many times and for so long; an embedded server's owner who plays alone
// has no limit. Anybody may end a pause once it has lasted a while. Only that owner sets the speed.
void client_set_pace(Client *client, Pace pace);
// What is on screen is sent sooner and more exactly. Cheap to call in every frame.
void client_set_camera(Client *client, CellRect area);
