// What the worker tells the main thread about a match, as plain data.
#pragma once

#include "client/palette.h"
#include "client/render/chart.h"
#include "client/replays/playback.h"
#include "net/client.h"
#include "net/finding/reach.h"
#include "server/save/header.h"
#include "shared/path/search.h"
#include "shared/view/profile.h"
#include "shared/view/sight.h"

// The way that a thing is expected to take for one of its orders.
typedef struct Leg {
    ThingId thing;
    OrderKind kind;
    bool leading;          // it starts where the thing is, not where an earlier leg ends
    uint32_t first, count; // its corners, at least two
} Leg;

typedef struct Routes {
    ARRAY(Leg) legs;
    Vec2Array corners;
    PathTrace trace; // of the first leg, while debugging
} Routes;

typedef ARRAY(ChatLine) ChatArray;

// A zeroed one is of a session that has only just begun.
typedef struct Snapshot {
    uint32_t serial; // differs from the last one's
    double taken;    // by session_clock
    Palette palette; // the main thread's: see session_set_palette
    ClientPhase phase;
    Rejection rejection;
    Error error;
    Fingerprint server_key;
    Progress progress;
    uint32_t reconnect_seconds; // see client_reconnect_seconds
    bool stalled;               // see client_is_stalled

    // From CLIENT_LOBBY. The rules and the map last as long as the session. In single player, other
    // rules may follow in mid-match, which keep the indices of these.
    const Rules *rules;
    const Map *map;
    Lobby lobby;
    Story story;
    PlayerId player;
    bool runs_lobby;
    Catalogue catalogue; // if so, while in the lobby
    uint16_t port;       // that the embedded server listens on, or 0
    ReachReport reach;   // if it does
    uint32_t round_trip_ms;

    // From CLIENT_PLAYING
    bool started;
    uint32_t round; // counts the session's matches
    TeamId team;
    Pace pace;
    Observation observation;
    Bulletin bulletin;
    SightMask fog; // empty for a spectator
    Routes routes;
    Chart chart;
    Chalk chalk[MAX_PLAYERS]; // by seat
    MatchResult result;       // at CLIENT_ENDED
    bool can_return;          // to the lobby
    SaveOutcome saved;        // of the last that the embedded server was asked for
    ReplayOutcome replay;     // of this match, at CLIENT_ENDED
    Playback playback;        // when the session is a replay's

    // Since the last snapshot that the main thread took
    News news;
    ChatArray chat;
    ARRAY(Aside) asides;

    // While debugging
    SpatialPairArray edges; // between slots
    TickProfile profile;
} Snapshot;

// NULL is allowed.
void snapshot_destroy(Snapshot *snapshot);

void routes_copy(Routes *to, const Routes *from);
void routes_free(Routes *routes);

static inline bool snapshot_is_enemy(const Snapshot *snapshot, PlayerId player) {
    return snapshot->team != TEAM_ALL && snapshot->lobby.seats[player].team != snapshot->team;
}

// On the player's own team, but not the player.
static inline bool snapshot_is_ally(const Snapshot *snapshot, PlayerId player) {
    return snapshot->lobby.seats[player].team == snapshot->team && player != snapshot->player;
}

static inline bool snapshot_allows(const Snapshot *snapshot, LobbyEdit edit) {
    return lobby_allows(&snapshot->lobby, edit, snapshot->player, snapshot->runs_lobby, NULL);
}

static inline bool snapshot_is_defeated(const Snapshot *snapshot, PlayerId player) {
    return player != PLAYER_NONE && snapshot->observation.standing.accounts[player].defeated;
}

static inline Colour snapshot_colour(const Snapshot *snapshot, PlayerId player) {
    return palette_colour(snapshot->palette, snapshot->lobby.seats[player].colour);
}

// The player's own for their team, and otherwise that of its first player.
static inline Colour snapshot_team_colour(const Snapshot *snapshot, TeamId team) {
    PlayerId player = snapshot->player;
    if (player == PLAYER_NONE || snapshot->lobby.seats[player].team != team) {
        for (player = 0; player + 1 < snapshot->lobby.seat_count &&
                         snapshot->lobby.seats[player].team != team;) {
            player++;
        }
    }
    return snapshot_colour(snapshot, player);
}

static inline const ThingType *snapshot_type(const Snapshot *snapshot, const Thing *thing) {
    return rules_type(snapshot->rules, thing->type);
}

// NULL when everything is seen.
static inline const SightMask *snapshot_fog(const Snapshot *snapshot) {
    return snapshot->fog.words && !snapshot->observation.standing.sees_all ? &snapshot->fog : NULL;
}
