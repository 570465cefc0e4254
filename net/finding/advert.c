#include "net/finding/advert.h"

#include <string.h>

#include "net/game.h"
#include "shared/base/text.h"

void advert_code(Codec *codec, Advert *advert) {
    codec_integer(codec, advert->protocol, 0, UINT32_MAX);
    codec_printable(codec, advert->title, sizeof advert->title);
    codec_printable(codec, advert->map, sizeof advert->map);
    codec_integer(codec, advert->seats, 0, UINT8_MAX);
    codec_integer(codec, advert->players, 0, advert->seats);
    codec_flag(codec, &advert->locked);
    codec_flag(codec, &advert->started);
}

bool advert_is_compatible(const Advert *advert) {
    return advert->protocol == PROTOCOL_VERSION;
}

bool advert_equal(const Advert *a, const Advert *b) {
    return a->protocol == b->protocol && strcmp(a->title, b->title) == 0 &&
           strcmp(a->map, b->map) == 0 && a->players == b->players && a->seats == b->seats &&
           a->locked == b->locked && a->started == b->started;
}

void advert_describe(Advert *advert, const Game *game) {
    text_copy_printable(advert->map, sizeof advert->map, game->map->name);
    advert->started = game->started;
    advert->players = advert->seats = 0;
    for (PlayerId player = 0; player < game->lobby.seat_count; player++) {
        SeatKind kind = game->lobby.seats[player].kind;
        bool taken = kind == SEAT_PERSON || kind == SEAT_AI, playable = taken || kind == SEAT_OPEN;
        advert->players += taken;
        advert->seats += playable;
    }
}
