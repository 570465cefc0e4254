// Who is in a match, what they say, and how fast it runs. Everybody in it knows all of this.
#pragma once

#include "net/trust/name.h"
#include "shared/content/map_load.h"
#include "shared/view/objective.h"

enum {
    CHAT_SIZE = 400,
    MAX_SPECTATORS = 16,
    COLOUR_COUNT = MAX_PLAYERS,
    AI_LEVELS = 3, // easy, normal and hard
    MAX_LISTED_MAPS = 128,
    MAX_LISTED_AIS = 64,
    DEFAULT_PORT = 7654,
};

typedef enum SeatKind {
    SEAT_OPEN, // waits for a person
    SEAT_PERSON,
    SEAT_AI,
    SEAT_STANDING, // a scenario's player whom nobody plays
    SEAT_CLOSED,   // goes when the match starts, and the seats after it move up
    SEAT_KIND_COUNT,
} SeatKind;

// Where a seat's person is, during the match. Whoever is away may come back.
typedef enum Presence {
    PRESENCE_HERE,
    PRESENCE_DROPPED, // a moment ago
    PRESENCE_MINDED,  // for longer, or by choice: an AI plays for them
    PRESENCE_OUT,     // defeated, and with no person in it
    PRESENCE_COUNT,
} Presence;

typedef struct Seat {
    SeatKind kind;
    char name[NAME_SIZE]; // empty while it is open or closed
    char kept[NAME_SIZE]; // in a saved match, the person whose seat it was; or empty
    TeamId team;
    uint8_t colour, start; // no two seats share either; `start` is an index into the map's
    uint8_t ai, level;     // of an AI: an index into the catalogue's, and below AI_LEVELS
    bool ready;
    bool loading; // its person has yet to get the map or the rules
    Presence presence;
    uint8_t pauses;   // that it has left
    uint16_t ping_ms; // its person's round trip, roughly
    uint64_t member;  // its person's number, or 0; it never leaves the server
    bool lends;       // its person lets their machine run AIs
    bool hosted;      // its AI runs on the machine of the person in seat `host`, not on the server
    PlayerId host;
} Seat;

static inline bool seat_is_vacant(const Seat *seat) {
    return seat->kind == SEAT_OPEN || seat->kind == SEAT_CLOSED;
}

// What the host allows.
typedef enum Permit {
    PERMIT_SPECTATORS,
    PERMIT_SECOND_VIEW, // a player's installation may watch too, or take over another seat
    PERMIT_NEWCOMERS,   // may take an AI's seat or a minded one, during the match
    PERMIT_COUNT,
} Permit;

// Which machines may run an AI, and so see what it sees.
typedef enum AiHosting {
    AI_HOSTING_USUAL, // see lobby_ai_hosting
    AI_HOSTING_SERVER,
    AI_HOSTING_ALLY,
    AI_HOSTING_ANY,
    AI_HOSTING_COUNT,
} AiHosting;

#define SPECTATORS_RULE TR_LATER("the host allows no spectators")
#define SECOND_VIEW_RULE TR_LATER("the host allows one view of the match to each installation")

typedef struct Lobby {
    uint8_t seat_count;
    Seat seats[MAX_PLAYERS]; // by PlayerId
    uint8_t spectator_count;
    char spectators[MAX_SPECTATORS][NAME_SIZE];
    char host[NAME_SIZE]; // who runs the lobby, from a seat or not; empty for nobody
    bool host_ready;
    bool scripted; // a scenario has settled the map, the objective, the teams and the starts
    bool resumed;  // a save has settled the same
    Objective objective;
    bool permits[PERMIT_COUNT];
    AiHosting ai_hosting;
} Lobby;

// What the host may choose from.
typedef struct Catalogue {
    uint8_t map_count, ai_count;
    MapListing maps[MAX_LISTED_MAPS];
    char ais[MAX_LISTED_AIS][NAME_SIZE];
} Catalogue;

typedef enum EditKind {
    // Anybody may make these two.
    EDIT_SIT,   // in `seat`, which is open
    EDIT_WATCH, // give up one's seat
    // These set something of `seat` to `value`: one's own, or any for the host. A colour or start
    // is swapped with the seat that has it, which for a guest must be open or closed.
    EDIT_TEAM,
    EDIT_COLOUR,
    EDIT_START,
    // The rest are for the host. The first four take a `seat` that has no person in it.
    EDIT_OPEN,
    EDIT_CLOSE,
    EDIT_AI,    // `value` is an index into the catalogue's
    EDIT_LEVEL, // of an AI
    EDIT_MAP,   // likewise an index; there is then a seat for each of its starts
    // While the map is a random one, these four change a part of its Recipe.
    EDIT_MAP_SEED,
    EDIT_MAP_PLAYERS,
    EDIT_MAP_SIZE,
    EDIT_MAP_STYLE,
    EDIT_OBJECTIVE,  // `value` is an ObjectiveKind
    EDIT_TIME_LIMIT, // in minutes, or 0 for none
    EDIT_PERMIT,     // `value` is a Permit
    EDIT_FORBID,     // likewise
    EDIT_AI_HOSTING, // `value` is an AiHosting
    EDIT_KIND_COUNT,
} EditKind;

// A change to the lobby, before the match.
typedef struct LobbyEdit {
    EditKind kind;
    PlayerId seat;
    uint32_t value;
} LobbyEdit;

static inline bool edit_changes_map(LobbyEdit edit) {
    return edit.kind >= EDIT_MAP && edit.kind <= EDIT_MAP_STYLE;
}

typedef enum ChatKind {
    CHAT_SAID,
    CHAT_JOINED,
    CHAT_LEFT,
    CHAT_SAID_TO_TEAM, // or, by a spectator, to the spectators
    CHAT_PINGED,       // at `point`, for their team to see
    CHAT_DROPPED,
    CHAT_RETURNED,
    CHAT_MINDED, // an AI now plays for them
    CHAT_KICKED,
    CHAT_BANNED,
    CHAT_HOSTS, // they now run the lobby
    CHAT_PAUSED,
    CHAT_RESUMED,
    CHAT_RESIGNED,
    CHAT_NOTICE,      // from the server, with no name: its operator's words, or why it did not obey
    CHAT_GAVE_THINGS, // to whoever hears it
    CHAT_GAVE_MONEY,  // likewise; `text` is the amount
    CHAT_KIND_COUNT,
} ChatKind;

// Both texts are printable UTF-8.
typedef struct ChatLine {
    ChatKind kind;
    PlayerId player; // their seat at the time; PLAYER_NONE for a spectator or the server
    char name[NAME_SIZE];
    char text[CHAT_SIZE]; // of what was said, or of a notice
    Vec2 point;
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
    REJECTION_NO_SPECTATORS,
    REJECTION_SECOND_VIEW, // see PERMIT_SECOND_VIEW
    // These come to somebody who was in.
    REJECTION_KICKED,
    REJECTION_BANNED,     // or to somebody who tries again
    REJECTION_REPLACED,   // they have connected again
    REJECTION_MATCH_OVER, // it ended while they were away
    REJECTION_CLOSED,     // the server has stopped
    REJECTION_RESTARTED,  // from a save, while they were away; they may join afresh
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
    // The server fills these in, while it is paused.
    PlayerId pauser;
    uint16_t seconds_left; // 0 for no limit
} Pace;

// Of a download, in bytes.
typedef struct Progress {
    uint32_t done, total;
} Progress;

// The map with its starts in the order of the seats, and then those that nobody has. It shares the
// rest with the original, which must outlive it.
Map *lobby_arrange_map(const Lobby *lobby, const Map *map);
void arranged_map_destroy(Map *map);

Lineup lobby_lineup(const Lobby *lobby);
// The first open seat, or PLAYER_NONE.
PlayerId lobby_open_seat(const Lobby *lobby);
// The seat with the colour or the start that an edit asks for, or PLAYER_NONE.
PlayerId lobby_holder(const Lobby *lobby, LobbyEdit edit);
// Whether somebody with this seat, or PLAYER_NONE, may make the edit as things stand.
bool lobby_allows(const Lobby *lobby, LobbyEdit edit, PlayerId own, bool host, Error *why);
// Whether no seat is open, and the host and all in the seats are ready, and have the map.
bool lobby_is_ready(const Lobby *lobby);
// Whether the seats that are taken are on two teams or more.
bool lobby_has_enemies(const Lobby *lobby);
// The choice; or, if it is the usual, `any` while all the people are on one team and else `ally`.
AiHosting lobby_ai_hosting(const Lobby *lobby);
// Whether that lets the person in one seat run the AI in another.
bool lobby_may_host(const Lobby *lobby, PlayerId person, PlayerId ai);
