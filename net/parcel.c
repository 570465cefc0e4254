#include "net/parcel.h"

#include <string.h>

#include <sodium/crypto_hash_sha256.h>

#include "shared/base/text.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"

Label label_of(const ByteArray *bytes) {
    Label label = {.size = bytes->count};
    crypto_hash_sha256(label.digest, bytes->items, bytes->count);
    return label;
}

bool label_equal(const Label *a, const Label *b) {
    return a->size == b->size && memcmp(a->digest, b->digest, DIGEST_SIZE) == 0;
}

void stock_fill(Stock *stock, const Rules *rules, const Map *map) {
    stock->parcels[PARCEL_RULES].count = stock->parcels[PARCEL_MAP].count = 0;
    rules_encode(rules, &stock->parcels[PARCEL_RULES]);
    map_encode(map, &stock->parcels[PARCEL_MAP]);
    Offer *offer = &stock->offer;
    bool changed = false;
    for (ParcelKind kind = 0; kind < PARCEL_KIND_COUNT; kind++) {
        Label label = label_of(&stock->parcels[kind]);
        changed |= !label_equal(&label, &offer->labels[kind]);
        offer->labels[kind] = label;
    }
    offer->serial += changed;
    text_copy_printable(offer->map_name, sizeof offer->map_name, map->name);
}

void stock_free(Stock *stock) {
    for (ParcelKind kind = 0; kind < PARCEL_KIND_COUNT; kind++) {
        array_free(&stock->parcels[kind]);
    }
}

bool stock_cut(const Stock *stock, Piece *piece) {
    const ByteArray *parcel = &stock->parcels[piece->kind];
    if (piece->serial != stock->offer.serial || piece->offset >= parcel->count) {
        return false;
    }
    piece->bytes =
        (Bytes){parcel->items + piece->offset, MIN(parcel->count - piece->offset, PIECE_SIZE)};
    return true;
}
