// Who may come in, and to which seat. A person is known by their key and name together, since
// several may share one installation.
#pragma once

#include "net/trust/bans.h"
#include "server/lobby/ledger.h"
#include "server/roster.h"

// A place that somebody has had in the match. Of two on one seat, the earlier is the stronger.
typedef struct Claim {
    Fingerprint key;
    uint64_t origin; // of their last address
    char name[NAME_SIZE];
    PlayerId player; // PLAYER_NONE for a spectator
    bool given_up;   // it holds only until somebody else takes the seat
    bool revoked;    // it gives no right, but they have seen what they have seen
    bool kicked;
} Claim;

typedef struct Door {
    Roster *roster;
    Bans *bans;                // optional
    ARRAY(Fingerprint) barred; // by the lobby's host
    uint64_t match;            // its name, or 0 in the lobby
    ARRAY(Claim) claims;
    Ledger ledger;
} Door;

// Of one that is zeroed. `bans` may be NULL.
void door_init(Door *door, Roster *roster, Bans *bans);
void door_free(Door *door);

// Lets a stranger in and announces them, or else sends them away and gives NULL.
Member *door_admit(Door *door, Peer *peer, const Hello *hello);

// Those who are in have a claim to their places in this match, after any whose saved seats they
// are. 0 ends it.
void door_set_match(Door *door, uint64_t match);
// Before they are removed: their farewell decides what becomes of their claim.
void door_note_leaving(Door *door, const Member *member);
// For a save: whoever is in that seat, or else has the best claim to it.
Holder door_holder(const Door *door, PlayerId player);
// Whether somebody who has dropped might yet come back.
bool door_expects_somebody(const Door *door);
// An OriginTest: whether a member is there, or somebody who has a claim to a seat was.
bool door_knows_origin(void *user, uint64_t origin);

void door_kick(Member *member);
// A lasting one goes on the list, and false means that it could not be written. Any other holds
// until door_unbar.
bool door_ban(Door *door, Member *member, bool lasting, Error *error);
void door_unbar(Door *door);
// Turns out whoever is in, and on the list.
void door_enforce_bans(Door *door);
