// Who may join a match, and who has. It keeps the game context's lobby true of its members.
#pragma once

#include "net/network.h"
#include "server/member.h"
#include "shared/base/log.h"

// Fill in the first three.
typedef struct Roster {
    Network *network;
    Game *game;
    const Log *log;
    ARRAY(Member *) members;
    // The rules and map, encoded for the first who joins.
    Message content;
    ByteArray content_bytes;
} Roster;

// Before the network is destroyed.
void roster_free(Roster *roster);

// Welcomes a stranger and tells them about the match, or else rejects them and gives NULL.
Member *roster_admit(Roster *roster, Peer *peer, const Hello *hello);
// Their seat opens again, unless the match has started.
void roster_remove(Roster *roster, Member *member);

// To everybody. The text is printable.
void roster_announce(Roster *roster, ChatKind kind, const Member *member, const char *text);
// Tells everybody, if it has changed.
void roster_share_lobby(Roster *roster);

// With no people in the seats, there is nobody for a spectator to spy for, so one may come late.
bool roster_takes_late_spectators(const Roster *roster);
