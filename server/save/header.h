// What a browser shows of a save, which can be read without the rest.
#pragma once

#include "net/lobby.h"
#include "net/trust/fingerprint.h"
#include "shared/archive/archive.h"
#include "shared/archive/stored.h"
#include "shared/view/bulletin.h"

#define SAVE_ENDING ".save"

enum {
    SAVE_VERSION = 1,
    SAVE_TITLE_SIZE = 128,
    SAVE_PICTURE_WIDTH = 320,
    SAVE_PICTURE_HEIGHT = 180,
    SAVE_PICTURE_SIZE = 3 * SAVE_PICTURE_WIDTH * SAVE_PICTURE_HEIGHT,
    SAVE_MOST_DESK = 1 << 20,
};

typedef enum SaveKind {
    SAVE_NAMED,
    SAVE_QUICK,
    SAVE_AUTOMATIC,
    SAVE_KIND_COUNT
} SaveKind;

// The person whose seat it is.
typedef struct Holder {
    char name[NAME_SIZE]; // empty for nobody
    Fingerprint key;      // public
    bool owner;           // the match ran inside their game, where they need no key
} Holder;

typedef struct SavedSeat {
    SeatKind kind; // a person's, an AI's or standing
    char name[NAME_SIZE];
    TeamId team;
    uint8_t colour;
    uint8_t ai, level; // as in a Seat
    bool out;
    Holder holder; // an AI's seat may have one, who is away
} SavedSeat;

typedef struct SaveHeader {
    SaveKind kind;
    char title[SAVE_TITLE_SIZE]; // of a named one
    int64_t written;             // milliseconds since 1970
    Tick tick;
    bool over;
    char map[MAP_NAME_SIZE];
    char story[LABEL_SIZE]; // a scenario's title, or empty
    uint8_t seat_count;
    SavedSeat seats[MAX_PLAYERS];
} SaveHeader;

// A save that is to be written. A zeroed one is empty, and it owns what it points to.
typedef struct SaveOrder {
    char *path;
    SaveKind kind;
    char title[SAVE_TITLE_SIZE]; // if empty, it is the file's name
    // Both are optional.
    ByteArray picture; // red, green and blue, from the top left
    ByteArray desk;    // whatever the game wants back, such as its camera
} SaveOrder;

// Of the last order.
typedef struct SaveOutcome {
    uint32_t serial; // counts them
    SaveKind kind;
    bool written;
    Error error;
} SaveOutcome;

void save_order_free(SaveOrder *order);

// Its map, its story, which may be NULL, and its seats.
SaveHeader save_describe(const Lobby *lobby, const Map *map, const Story *story);
// Appends the preamble and the chunks that a browser reads. False if they could not be read again.
bool save_put_front(ByteArray *out, SaveHeader *header, const SaveOrder *order, Error *error);

// Errors name the file. Anything at all may be in it.
StoredFile *save_open(const char *path, SaveHeader *header, Error *error);
bool save_read_header(const char *path, SaveHeader *out, Error *error);
// The same, and it checks every checksum in the file.
bool save_verify(const char *path, SaveHeader *out, Error *error);
bool save_verify_chunks(StoredFile *file, Error *error);
// False if it has none.
bool save_read_picture(const char *path, ByteArray *out);
bool save_read_desk(const char *path, ByteArray *out);
// NULL if it cannot be read.
Map *save_read_map(const char *path);

// Finishes reading a chunk of the save at `path`.
bool save_finish_chunk(Archive *archive, const char *path, Error *error);
uint32_t save_count_people(const SaveHeader *header);
