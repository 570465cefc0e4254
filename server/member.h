// A person in a match, as the server has them.
#pragma once

#include "net/peer.h"
#include "server/match/worker.h"
#include "server/replication/replicator.h"

typedef struct Member {
    Peer *peer;
    char name[NAME_SIZE];
    TeamId team; // TEAM_ALL for a spectator
    Replicator *replicator;
    News missed; // while their line was backlogged
} Member;

// The peer's `owner`, from now on.
Member *member_create(Peer *peer, const char *name, TeamId team, const Map *map);
void member_destroy(Member *member);

// Passes on their team's part of it, unless they are behind with their reading.
void member_update(Member *member, const Report *report, uint64_t now_ms);
