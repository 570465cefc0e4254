#include "net/depot.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/content/rules_load.h"
#include "shared/content/user_folder.h"

enum {
    PIECES_AT_ONCE = 8,
    CACHE_SLOTS = 64, // for each kind; a parcel's hash picks one, so the cache never needs tidying
    DEPOT_MAX_WEIGHT = 512 << 20,
    PROTOTYPE_WEIGHT = 2 << 10,
};

static const char *const KIND_NAMES[PARCEL_KIND_COUNT] = {"rules", "map"};

// A parcel, unpacked.
typedef struct Ware {
    Label label;
    Rules *rules;
    Map *map;
} Ware;

typedef struct Download {
    Ware ware; // holds nothing until it is done
    ByteArray bytes;
    uint32_t asked;
} Download;

struct Depot {
    const Content *content;
    bool caches;
    Offer offer;
    Download downloads[PARCEL_KIND_COUNT];
    ARRAY(Ware) wares;
    ARRAY(Map *) arranged;
    size_t weight; // roughly, the bytes of those two
};

Depot *depot_create(const Content *content, bool caches) {
    Depot *depot = NEW(Depot);
    depot->content = content;
    depot->caches = caches;
    return depot;
}

static void ware_free(Ware *ware) {
    if (ware->rules) {
        rules_destroy(ware->rules);
    }
    if (ware->map) {
        map_destroy(ware->map);
    }
}

void depot_destroy(Depot *depot) {
    for (ParcelKind kind = 0; kind < PARCEL_KIND_COUNT; kind++) {
        array_free(&depot->downloads[kind].bytes);
    }
    for (uint32_t i = 0; i < depot->arranged.count; i++) {
        arranged_map_destroy(depot->arranged.items[i]);
    }
    for (uint32_t i = 0; i < depot->wares.count; i++) {
        ware_free(&depot->wares.items[i]);
    }
    array_free(&depot->arranged);
    array_free(&depot->wares);
    free(depot);
}

static bool is_done(const Download *download) {
    return download->ware.rules || download->ware.map;
}

static bool make_room(Depot *depot, size_t weight, Error *error) {
    depot->weight += weight;
    return depot->weight <= DEPOT_MAX_WEIGHT || error_set(error, "too many maps for one visit");
}

static bool is_genuine(const Depot *depot, ParcelKind kind, const ByteArray *bytes) {
    Label label = label_of(bytes);
    return label_equal(&label, &depot->offer.labels[kind]);
}

static bool unpack(Depot *depot, ParcelKind kind, const ByteArray *bytes, Error *error) {
    Ware ware = {.label = depot->offer.labels[kind]};
    if (kind == PARCEL_RULES) {
        ware.rules = rules_decode(bytes->items, bytes->count, error);
    } else {
        ware.map = map_decode(bytes->items, bytes->count, error);
    }
    if (!ware.rules && !ware.map) {
        return error_wrap(error, kind == PARCEL_RULES ? "unusable rules" : "an unusable map");
    }
    array_push(&depot->wares, ware);
    depot->downloads[kind].ware = ware;
    return make_room(depot,
                     ware.map
                         ? (size_t)ware.map->width * (size_t)ware.map->height + bytes->count
                         : (ware.rules->types.count + ware.rules->weapons.count) * PROTOTYPE_WEIGHT,
                     error);
}

// The name comes from the server, and map_load would follow a path.
static Map *load_own_map(const Content *content, const char *name) {
    return strpbrk(name, "./") ? NULL : map_load(content, name, 0, NULL);
}

static bool read_own(const Depot *depot, ParcelKind kind, ByteArray *out) {
    Ware ware = {0};
    if (kind == PARCEL_RULES && (ware.rules = rules_load(depot->content, NULL))) {
        rules_encode(ware.rules, out);
    } else if (kind == PARCEL_MAP &&
               (ware.map = load_own_map(depot->content, depot->offer.map_name))) {
        map_encode(ware.map, out);
    }
    ware_free(&ware);
    return is_genuine(depot, kind, out);
}

// NULL if there is no cache. The caller frees it.
static char *cache_path(const Depot *depot, ParcelKind kind) {
    char name[32];
    snprintf(name, sizeof name, "downloads/%s-%02d", KIND_NAMES[kind],
             depot->offer.labels[kind].digest[0] % CACHE_SLOTS);
    return depot->caches ? user_folder_path(USER_CACHE, name, NULL) : NULL;
}

static bool read_cached(const Depot *depot, ParcelKind kind, ByteArray *out) {
    char *path = cache_path(depot, kind);
    bool read = path && file_read(path, depot->offer.labels[kind].size, out, NULL);
    free(path);
    return read && is_genuine(depot, kind, out);
}

static bool look_for(Depot *depot, ParcelKind kind, Error *error) {
    for (uint32_t i = 0; i < depot->wares.count; i++) {
        const Ware *ware = &depot->wares.items[i];
        if (label_equal(&ware->label, &depot->offer.labels[kind]) &&
            (kind == PARCEL_MAP) == (ware->map != NULL)) {
            depot->downloads[kind].ware = *ware;
            return true;
        }
    }
    ByteArray bytes = {0};
    bool found =
        (depot->content && read_own(depot, kind, &bytes)) || read_cached(depot, kind, &bytes);
    bool sound = !found || unpack(depot, kind, &bytes, error);
    array_free(&bytes);
    return sound;
}

bool depot_want(Depot *depot, const Offer *offer, Error *error) {
    depot->offer = *offer;
    for (ParcelKind kind = 0; kind < PARCEL_KIND_COUNT; kind++) {
        array_free(&depot->downloads[kind].bytes);
        depot->downloads[kind] = (Download){0};
    }
    return look_for(depot, PARCEL_RULES, error) && look_for(depot, PARCEL_MAP, error);
}

bool depot_next_request(Depot *depot, Piece *out) {
    for (ParcelKind kind = 0; kind < PARCEL_KIND_COUNT; kind++) {
        Download *download = &depot->downloads[kind];
        if (!is_done(download) && download->asked < depot->offer.labels[kind].size &&
            download->asked < download->bytes.count + PIECES_AT_ONCE * PIECE_SIZE) {
            *out = (Piece){.serial = depot->offer.serial, .kind = kind, .offset = download->asked};
            download->asked += PIECE_SIZE;
            return true;
        }
    }
    return false;
}

static bool finish(Depot *depot, ParcelKind kind, Error *error) {
    const ByteArray *bytes = &depot->downloads[kind].bytes;
    if (!is_genuine(depot, kind, bytes)) {
        return error_set(error, "a download of the %s that does not match its hash",
                         KIND_NAMES[kind]);
    }
    if (!unpack(depot, kind, bytes, error)) {
        return false;
    }
    char *path = cache_path(depot, kind);
    if (path) {
        file_write(path, bytes->items, bytes->count, NULL); // or else it is downloaded again
    }
    free(path);
    return true;
}

bool depot_take_piece(Depot *depot, const Piece *piece, Error *error) {
    Download *download = &depot->downloads[piece->kind];
    if (piece->serial != depot->offer.serial || is_done(download)) {
        return true;
    }
    uint32_t left = depot->offer.labels[piece->kind].size - download->bytes.count;
    if (piece->offset != download->bytes.count || piece->bytes.size != MIN(left, PIECE_SIZE)) {
        return error_set(error, "a piece of the %s out of turn", KIND_NAMES[piece->kind]);
    }
    array_append(&download->bytes, piece->bytes.data, piece->bytes.size);
    return piece->bytes.size < left || finish(depot, piece->kind, error);
}

Progress depot_progress(const Depot *depot) {
    Progress progress = {0};
    for (ParcelKind kind = 0; kind < PARCEL_KIND_COUNT; kind++) {
        const Download *download = &depot->downloads[kind];
        progress.done += download->bytes.count;
        progress.total +=
            is_done(download) ? download->bytes.count : depot->offer.labels[kind].size;
    }
    return progress.done < progress.total ? progress : (Progress){0};
}

const Rules *depot_rules(const Depot *depot) {
    return depot->downloads[PARCEL_RULES].ware.rules;
}

const Map *depot_map(const Depot *depot) {
    return depot->downloads[PARCEL_MAP].ware.map;
}

const Map *depot_arrange_map(Depot *depot, const Lobby *lobby, Error *error) {
    if (!make_room(depot, sizeof(Map) + MAP_MAX_STARTS * sizeof(Vec2), error)) {
        return NULL;
    }
    Map *map = lobby_arrange_map(lobby, depot_map(depot));
    array_push(&depot->arranged, map);
    return map;
}
