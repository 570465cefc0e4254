// What a match says of itself to those who look for one.
#pragma once

#include "net/codec.h"

typedef struct Game Game;

enum {
    ADVERT_TEXT_SIZE = 64
};

// Both texts are printable UTF-8.
typedef struct Advert {
    uint32_t protocol; // it can be joined only if this is PROTOCOL_VERSION
    char title[ADVERT_TEXT_SIZE];
    char map[ADVERT_TEXT_SIZE];
    uint8_t players; // people and AIs
    uint8_t seats;   // those, and the open ones
    bool locked;     // it needs a password
    bool started;
} Advert;

void advert_code(Codec *codec, Advert *advert);
// Whether it speaks our protocol.
bool advert_is_compatible(const Advert *advert);
bool advert_equal(const Advert *a, const Advert *b);
// Sets the map, the players, the seats and whether it has started.
void advert_describe(Advert *advert, const Game *game);
