// A person who is connected, as the server has them.
#pragma once

#include "net/peer.h"
#include "server/match/worker.h"
#include "server/replication/replicator.h"

typedef struct Member {
    Peer *peer;      // its sender has their seat
    uint64_t number; // no other has had it; their seat bears it
    char name[NAME_SIZE];
    bool came_late;    // during a match
    ChatKind farewell; // how they go: CHAT_DROPPED, unless they leave or are sent away

    uint32_t loaded;      // the serial of the offer that they have
    uint32_t fetched;     // bytes of the present one
    uint64_t progress_ms; // when they last got nearer to having it

    Volunteer volunteer; // their offer to run AIs
    uint64_t poll;       // the number of the last one that they were sent

    Replicator *replicator; // from their first update of a match
    News missed;            // while their line was backlogged
    uint32_t edition;       // of the bulletin that they have
    bool sees_all;          // their team is out, and they watch as a spectator does
    bool lingers;           // on the last match's result

    uint32_t wish; // for the full replay of this match, if it is no larger
    uint32_t owed; // bytes of the last one
} Member;

// The peer's `owner`, from now on.
Member *member_create(Peer *peer, const char *name, uint64_t now_ms);
void member_destroy(Member *member);

static inline PlayerId member_player(const Member *member) {
    return member->peer->sender.player;
}

// Whether this is who started an embedded server.
static inline bool member_is_owner(const Member *member) {
    return member->peer->transport->local;
}

void member_seat(Member *member, PlayerId player);

// Tells them that the match of this name has started. An update must follow.
void member_enter(Member *member, uint64_t match, const Map *map);
// Passes on that team's part of it, unless they are behind with their reading.
void member_update(Member *member, const Report *report, TeamId team, const Rules *rules,
                   uint64_t now_ms);
// Empties their view, whose ids are their team's, so that a spectator's can follow.
void member_lift_fog(Member *member, const Report *report, uint64_t now_ms);
void member_conclude(Member *member, const MatchResult *result);

// A line in their chat alone.
void member_notify(Member *member, const char *text);

// Sends a peer away, for a reason that it should not try to overcome by dialling again.
void peer_reject(Peer *peer, Rejection cause, const char *reason);
