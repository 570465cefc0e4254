// What a replay says of its match, apart from the frames.
#pragma once

#include "shared/content/map.h"
#include "shared/view/bulletin.h"

#define REPLAY_ENDING ".replay"

enum {
    REPLAY_VERSION = 1,
    REPLAY_NAME_SIZE = 48
};

typedef enum ReplaySeatKind {
    REPLAY_SEAT_IDLE,
    REPLAY_SEAT_PERSON,
    REPLAY_SEAT_AI,
    REPLAY_SEAT_KIND_COUNT
} ReplaySeatKind;

typedef struct ReplaySeat {
    ReplaySeatKind kind;
    char name[REPLAY_NAME_SIZE];
    TeamId team;
    uint8_t colour; // below MAX_PLAYERS
    uint8_t level;  // of an AI: easy, normal or hard
} ReplaySeat;

// Its texts are printable.
typedef struct ReplayHeader {
    int64_t began; // milliseconds since 1970
    char map[MAP_NAME_SIZE];
    char story[LABEL_SIZE];  // a scenario's title, or empty
    char summary[LINE_SIZE]; // of that
    // A full record has the whole world, and what each team could see. Any other has what one
    // client was sent, and `viewpoint` is its team, or TEAM_ALL for a spectator.
    bool full;
    TeamId viewpoint;
    uint8_t seat_count;
    ReplaySeat seats[MAX_PLAYERS];
} ReplayHeader;

typedef struct ReplayEnding {
    Tick tick;
    bool decided;  // and not stopped, or left
    TeamId winner; // or TEAM_NONE
    bool scored;   // the next two are known
    int32_t built[MAX_PLAYERS], lost[MAX_PLAYERS];
} ReplayEnding;

// What happened in one reel, for a timeline.
typedef struct ReplayMark {
    Tick first, last;            // of its frames
    int32_t losses[MAX_PLAYERS]; // the cost of what was destroyed
    Vec2 place;                  // amid those
    uint16_t defeated;           // a bit for each player who is out at its end
} ReplayMark;

typedef ARRAY(ReplayMark) ReplayMarkArray;

static inline Lineup replay_lineup(const ReplayHeader *header) {
    Lineup lineup = {.player_count = header->seat_count};
    for (PlayerId player = 0; player < header->seat_count; player++) {
        lineup.teams[player] = header->seats[player].team;
    }
    return lineup;
}

static inline int64_t replay_mark_losses(const ReplayMark *mark) {
    int64_t sum = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        sum += mark->losses[player];
    }
    return sum;
}
