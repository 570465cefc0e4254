// Who is in a match, what they say, and how fast it runs. Everybody in it knows all of this.
#pragma once

#include "shared/view/ids.h"

enum {
    NAME_SIZE = 48,
    CHAT_SIZE = 400,
    MAX_SPECTATORS = 16,
    DEFAULT_PORT = 7654,
};

typedef enum SeatKind {
    SEAT_OPEN, // waits for a person
    SEAT_PERSON,
    SEAT_AI,
    SEAT_STANDING, // a scenario's player whom nobody plays
    SEAT_KIND_COUNT,
} SeatKind;

typedef struct Seat {
    SeatKind kind;
    char name[NAME_SIZE]; // empty while it is open
    TeamId team;
    bool ready;
    bool gone; // its person left during the match
} Seat;

typedef struct Lobby {
    uint8_t seat_count;
    Seat seats[MAX_PLAYERS]; // by PlayerId
    uint8_t spectator_count;
    char spectators[MAX_SPECTATORS][NAME_SIZE];
} Lobby;

typedef enum ChatKind {
    CHAT_SAID,
    CHAT_JOINED,
    CHAT_LEFT,
    CHAT_KIND_COUNT,
} ChatKind;

// Both texts are printable UTF-8.
typedef struct ChatLine {
    ChatKind kind;
    PlayerId player; // PLAYER_NONE for a spectator
    char name[NAME_SIZE];
    char text[CHAT_SIZE]; // empty unless it was said
} ChatLine;

// Why a server would not have us. The numbers go over the wire, and never change.
typedef enum Rejection {
    REJECTION_NONE,
    REJECTION_VERSION,
    REJECTION_FULL,
    REJECTION_STARTED,
    REJECTION_NAME_TAKEN,
    REJECTION_NAME_INVALID,
    REJECTION_PASSWORD_NEEDED,
    REJECTION_PASSWORD_WRONG,
    REJECTION_KEY_CHANGED, // it is not the key that we remember for that address
    REJECTION_KEY_WRONG,   // it is not the key that we were told to expect
    REJECTION_COUNT,
} Rejection;

enum {
    SPEED_NORMAL = 1000,
    SPEED_MIN = SPEED_NORMAL / 100,
    SPEED_MAX = SPEED_NORMAL * 1000,
};

// How fast the match runs.
typedef struct Pace {
    bool paused;
    uint32_t speed; // SPEED_NORMAL is real time
} Pace;

Lineup lobby_lineup(const Lobby *lobby);
// The first open seat, or PLAYER_NONE.
PlayerId lobby_open_seat(const Lobby *lobby);
// Whether a person has this name, in any case.
bool lobby_has_name(const Lobby *lobby, const char *name);
// Whether every seat for a person has one who is ready.
bool lobby_is_ready(const Lobby *lobby);

#define NAME_RULE "a name is 1 to 47 bytes of printable UTF-8, with no space at either end"
bool name_is_valid(const char *name);
