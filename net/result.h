// How a match ended.
#pragma once

#include "net/lobby.h"
#include "shared/base/error.h"
#include "shared/view/history.h"

enum {
    SCRIPT_ERROR_SIZE = sizeof(Error),
    MAX_HOST_NAMES = 2 * MAX_PLAYERS,
    MAX_HOSTS_LISTED = 64, // for one seat
};

typedef struct PlayerResult {
    char name[NAME_SIZE];
    TeamId team;
    uint32_t built, lost;
    bool ai;                       // one of the server's AIs played this seat
    char error[SCRIPT_ERROR_SIZE]; // why its script failed, or empty
} PlayerResult;

typedef struct TickTimes {
    uint64_t mean, p99, max; // nanoseconds
} TickTimes;

// The machines that ran each seat's AI, in order. A seat that has none had only the server.
typedef struct HostLog {
    uint8_t name_count;
    char names[MAX_HOST_NAMES][NAME_SIZE];
    uint8_t counts[MAX_PLAYERS];
    uint8_t hosts[MAX_PLAYERS][MAX_HOSTS_LISTED]; // indexes into the names
} HostLog;

#define SERVER_HOST_NAME "server"

// Adds it unless it is the seat's last already. Past the limit, the oldest goes.
void host_log_add(HostLog *log, PlayerId seat, const char *name);

typedef struct MatchResult {
    bool decided;  // false when it was stopped: by --until, by the host, or as everybody had left
    bool closing;  // the server stops with it: its owner has left, or it was told to
    TeamId winner; // TEAM_NONE unless a team won
    Tick ticks;
    uint64_t seed, hash;
    TickTimes times;
    uint8_t player_count;
    PlayerResult players[MAX_PLAYERS];
    HostLog hosts;
    History history;
} MatchResult;

// One line, with its newline. The caller frees it.
char *result_to_json(const MatchResult *result);

bool result_write(const MatchResult *result, const char *path, Error *error);
