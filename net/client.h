// The client context: one match as a player or spectator has it. All of it, callback included,
// belongs to the thread that runs the loop, and what it holds changes only while the loop runs.
#pragma once

#include <uv.h>

#include "net/result.h"
#include "shared/view/view.h"

typedef struct Client Client;
typedef struct Transport Transport;

typedef enum ClientPhase {
    CLIENT_JOINING,
    CLIENT_LOBBY,   // there are rules, a map and a lobby
    CLIENT_PLAYING, // there is a view too, with the first tick in it
    // The last three are final. Whatever there was can still be read.
    CLIENT_ENDED,   // there is a result, and the view is exact
    CLIENT_REFUSED, // see client_rejection and client_error
    CLIENT_FAILED,  // see client_error
} ClientPhase;

typedef struct ClientDef {
    uv_loop_t *loop;
    const char *name;
    bool observe;         // take no seat
    const char *address;  // "HOST", "HOST:PORT" or "[IPV6]:PORT"; or else
    Transport *transport; // from embedded_connect; the client takes it
    // Optional. Called once in each turn of the loop in which anything arrived. It may call any
    // function here, client_destroy included.
    void (*changed)(void *user);
    void *user;
} ClientDef;

// Never blocks and never fails: what goes wrong shows in the phase.
Client *client_create(const ClientDef *def);
// Leaves the match: a guest forfeits it, and the host stops it. The loop must run on, to release
// the sockets: they keep it alive for a second at most.
void client_destroy(Client *client);

ClientPhase client_phase(const Client *client);
Rejection client_rejection(const Client *client);
// In English; empty until it is refused or has failed.
const char *client_error(const Client *client);

// These are NULL until their phase, and then last as long as the client. Any thread may read the
// rules and the map.
const Rules *client_rules(const Client *client);
const Map *client_map(const Client *client);
const Lobby *client_lobby(const Client *client);
// At the newest tick heard of. Over a network, moving things are dead-reckoned to that tick, so
// they jump a little when corrected, and ticks may be skipped.
View *client_view(Client *client);
const MatchResult *client_result(const Client *client);

// PLAYER_NONE for a spectator.
PlayerId client_player(const Client *client);
Pace client_pace(const Client *client);
// The host is whoever came by embedded_connect.
bool client_is_host(const Client *client);
uint32_t client_round_trip_ms(const Client *client);
// Whether movement comes by UDP at present.
bool client_uses_datagrams(const Client *client);

// Appends what has happened since the last call. Only so much is kept: the oldest goes first.
void client_take_news(Client *client, News *out);
// The oldest line not yet taken, our own included; false when there is none.
bool client_take_chat(Client *client, ChatLine *out);

// Each of these does nothing in a phase where it makes no sense.
// May be called while joining. The match starts when its seats are full, and they and the host are
// ready.
void client_set_ready(Client *client, bool ready);
// A refusal comes back as an event.
void client_command(Client *client, const Command *command);
// Text that is too long is cut.
void client_chat(Client *client, const char *text);
void client_resign(Client *client);
// Only the host is obeyed.
void client_set_pace(Client *client, Pace pace);
// What is on screen is sent sooner and more exactly. Cheap to call in every frame.
void client_set_camera(Client *client, CellRect area);
