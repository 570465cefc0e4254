// The rules and the map of a match as bytes, which are known by their hash and go in pieces.
#pragma once

#include "net/codec.h"
#include "shared/content/map.h"
#include "shared/content/rules.h"

enum {
    DIGEST_SIZE = 32,
    PIECE_SIZE = 16 << 10,
};

typedef enum ParcelKind {
    PARCEL_RULES,
    PARCEL_MAP,
    PARCEL_KIND_COUNT,
} ParcelKind;

typedef struct Label {
    uint8_t digest[DIGEST_SIZE]; // SHA-256
    uint32_t size;
} Label;

// What a client needs for a lobby.
typedef struct Offer {
    uint32_t serial; // another one for each change
    Label labels[PARCEL_KIND_COUNT];
    char map_name[MAP_NAME_SIZE];
} Offer;

// Without its bytes, a request for it.
typedef struct Piece {
    uint32_t serial; // the offer's
    ParcelKind kind;
    uint32_t offset;
    Bytes bytes;
} Piece;

Label label_of(const ByteArray *bytes);
bool label_equal(const Label *a, const Label *b);

// What a server has to give. A zeroed one is empty.
typedef struct Stock {
    Offer offer;
    ByteArray parcels[PARCEL_KIND_COUNT];
} Stock;

// Keeps its serial if the rules and the map are as they were.
void stock_fill(Stock *stock, const Rules *rules, const Map *map);
void stock_free(Stock *stock);
// Points the piece at its bytes. False if there is no such piece, or no longer.
bool stock_cut(const Stock *stock, Piece *piece);
