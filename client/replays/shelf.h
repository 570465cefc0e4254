// The player's own replays: where they are, what they are called, and watching one. Automatic ones
// have a folder to themselves, and those that the player keeps, or has been sent, lie beside it.
#pragma once

#include "client/app.h"
#include "client/wording.h"
#include "shared/replay/replay.h"

typedef struct ReplayListing {
    char *path;
    char *fault;           // why it cannot be played, or NULL
    ReplaySummary summary; // with a fault, only `header.began` is of use
    uint64_t size;
    bool automatic, growing;
} ReplayListing;

typedef ARRAY(ReplayListing) ReplayList;

// Newest first.
ReplayList replays_list(void);
void replays_list_free(ReplayList *list);
// Gives it that name, which puts it out of the quota's reach. It replaces no other. The caller
// frees the new path, which is NULL after a failure.
char *replays_keep(const char *path, const char *title, Error *error);
void replays_watch(App *app, const char *path);

// The mission, or else the map.
Words replays_place(const char *map, const char *story);
// The caller frees these. A team with no player has an empty name.
char *replays_name_team(const Lobby *lobby, TeamId team);
char *replays_verdict(const Lobby *lobby, bool ended, bool decided, TeamId winner);
// Its file's name, or, for an automatic one, who plays whom.
char *replays_title(const ReplayListing *listing);
