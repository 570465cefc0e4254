// Who is connected, and what they are told. The game context's lobby says who has which seat; the
// roster keeps the rest of that lobby true of its members, and them of it.
#pragma once

#include "ai/remarks.h"
#include "net/network.h"
#include "server/member.h"
#include "shared/base/log.h"

// Fill in the first four.
typedef struct Roster {
    uv_loop_t *loop;
    Network *network;
    Game *game;
    const Log *log;
    ARRAY(Member *) members; // in the order that they came
    Member *host;            // or NULL
    const SaveHeader *saved; // of a match that is resumed, or NULL
    uint64_t arrivals;
    Stock stock;
    uint64_t pings_ms; // when they were last shared
} Roster;

// Before the network is destroyed.
void roster_free(Roster *roster);

// Welcomes a stranger to that seat, or to watch. They take the place of `replaced`, if any, who is
// dropped without a word to the others.
Member *roster_add(Roster *roster, Peer *peer, const char *name, PlayerId player, Member *replaced);
// Their seat opens again, unless the match has started.
void roster_remove(Roster *roster, Member *member);

// Each gives NULL for nobody.
Member *roster_find(const Roster *roster, const char *name);
Member *roster_in_seat(const Roster *roster, PlayerId player);
// Whether their key would both play and watch without leave, were they a spectator or else a
// player.
bool roster_would_see_twice(const Roster *roster, const Peer *peer, bool watching);
TeamId roster_team_of(const Roster *roster, const Member *member);

// Call it whenever the lobby has changed. Everybody is told by roster_share_lobby.
void roster_follow_lobby(Roster *roster);
void roster_share_lobby(Roster *roster);
// Now and then, puts each player's round trip in the lobby.
void roster_share_pings(Roster *roster);

// Offers the game context's rules and map, and tells the host of its catalogue.
void roster_offer(Roster *roster);
void roster_fetch(Roster *roster, Member *member, Piece piece);
void roster_note_loaded(Roster *roster, Member *member, uint32_t serial);
bool roster_is_loading(const Roster *roster, const Member *member);
// Drops those whose download has got no further for so long.
void roster_drop_stalled(Roster *roster, uint32_t patience_ms);

// Whether they watch a match that people play: they see everything, and could tell a player.
bool roster_is_hushed(const Roster *roster, const Member *member);
// Whether they are told nothing of those who are hushed.
bool roster_is_kept_in_the_dark(const Member *member);

// To everybody: what has become of somebody.
void roster_announce(Roster *roster, ChatKind kind, PlayerId player, const char *name);
// That they came or went. In a match, players are not told of spectators.
void roster_announce_passage(Roster *roster, ChatKind kind, const Member *member);
// Passes on a "say", a "confer" or a "mark" to those who may have it.
void roster_relay(Roster *roster, const Member *member, const Message *message);
// The same for what an AI has remarked.
void roster_relay_remarks(Roster *roster, PlayerId player, const Remarks *remarks);
// Tells the ally whom a gift is for, if they are here.
void roster_announce_gift(Roster *roster, const Member *giver, const Gift *gift);
