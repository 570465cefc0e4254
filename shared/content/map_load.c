#include "shared/content/map_load.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/generator.h"
#include "shared/content/map_file.h"
#include "shared/content/settle.h"
#include "shared/content/spelling.h"
#include "shared/content/xml.h"

static const char TILED[] = ".tmx";
static const char MOVING_AI[] = ".map";

static bool has_map_ending(const char *name) {
    return text_ends_with_folded(name, TILED) || text_ends_with_folded(name, MOVING_AI);
}

// The names of the content's maps, each once.
static NameArray list_names(const Content *content) {
    NameArray names = content_list(content, "maps", TILED);
    NameArray grids = content_list(content, "maps", MOVING_AI);
    for (uint32_t i = 0; i < grids.count; i++) {
        char *rival = text_format("maps/%s%s", grids.items[i], TILED);
        if (!content_exists(content, rival)) {
            array_push(&names, text_duplicate(grids.items[i]));
        }
        free(rival);
    }
    names_free(&grids);
    return names;
}

static bool fail_to_find(const Content *content, const char *name, Error *error) {
    if (file_exists(name) || strchr(name, '/') || !content) {
        return error_set(error, "%s: the name of a map's file must end in %s or %s", name, TILED,
                         MOVING_AI);
    }
    NameArray names = list_names(content);
    Spelling spelling = {.typed = name};
    char known[400] = "";
    for (uint32_t i = 0; i < names.count; i++) {
        spelling_offer(&spelling, names.items[i]);
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "; the maps are ",
                 names.items[i]);
    }
    names_free(&names);
    return error_set(error, "there is no map \"%.200s\"%s", name,
                     spelling.hint[0] ? spelling.hint : known);
}

// NULL if the content has no such map.
static char *find_in_content(const Content *content, const char *name) {
    if (content && content_name_in(name) && has_map_ending(name)) {
        return text_duplicate(content_name_in(name));
    }
    const char *const endings[] = {has_map_ending(name) ? "" : TILED, MOVING_AI};
    for (size_t i = 0; content && !strchr(name, '/') && i < COUNT_OF(endings); i++) {
        char *found = text_format("maps/%s%s", name, endings[i]);
        if (content_exists(content, found)) {
            return found;
        }
        free(found);
    }
    return NULL;
}

static bool open_file(MapFile *file, const char *name, Error *error) {
    bool on_disk = has_map_ending(name) && !content_name_in(name) && file_exists(name);
    const char *inner = file->inner = on_disk ? NULL : find_in_content(file->content, name);
    if (!inner && !has_map_ending(name)) {
        return fail_to_find(file->content, name, error);
    }
    file->in_content = inner != NULL;
    file->path = inner ? content_path(file->content, inner) : text_duplicate(name);
    bool read = inner ? content_read(file->content, inner, XML_MAX_BYTES, &file->bytes, error)
                      : file_read(name, XML_MAX_BYTES, &file->bytes, error);

    char *stem = text_duplicate(file_name(file->path));
    stem[strlen(stem) - strlen(TILED)] = '\0';
    text_copy(file->name, sizeof file->name, stem);
    free(stem);
    return read;
}

static bool seat_players(Map *map, bool painted, uint32_t players, Error *error) {
    if (players <= map->starts.count) {
        return true;
    }
    if (players > MAP_MAX_STARTS) {
        return error_set(error, "%u players are more than the limit of %d", players,
                         MAP_MAX_STARTS);
    }
    if (painted) {
        return error_set(error, "the map has starts for %u, and the match has %u player%s",
                         map->starts.count, players, players == 1 ? "" : "s");
    }
    return map_settle(map, players, error);
}

static Map *generate(const char *name, uint32_t players, Faults *faults) {
    Recipe recipe = recipe_usual(1, players);
    Error error;
    Map *map = recipe_from_name(name, &recipe, &error) ? map_generate(recipe, &error) : NULL;
    if (!map) {
        faults_add(faults, NULL, 0, "%s", error.message);
    } else if (!seat_players(map, true, players, &error)) {
        faults_add(faults, name, 0, "%s", error.message);
        map_destroy(map);
        return NULL;
    }
    return map;
}

Map *map_read(const Content *content, const char *name, uint32_t players, Faults *faults) {
    if (recipe_is_meant(name) && !has_map_ending(name)) {
        return generate(name, players, faults);
    }
    MapFile file = {.content = content};
    Error error;
    Map *map = NULL;
    if (open_file(&file, name, &error)) {
        bool painted = text_ends_with_folded(file.path, TILED);
        map = painted ? tiled_read(&file, faults) : movingai_read(&file, faults);
        if (map && !map->path) {
            map->path = text_duplicate(file.path);
        }
        if (map && !seat_players(map, painted, players, &error)) {
            faults_add(faults, file.in_content ? file.name : file.path, 0, "%s", error.message);
            map_destroy(map);
            map = NULL;
        }
    } else {
        faults_add(faults, NULL, 0, "%s", error.message);
    }
    free(file.path);
    free(file.inner);
    array_free(&file.bytes);
    return map;
}

Map *map_load(const Content *content, const char *name, uint32_t players, Error *error) {
    Faults faults = {0};
    Map *map = map_read(content, name, players, &faults);
    faults_finish(&faults, error);
    return map;
}

// A Moving AI map has no starts of its own, so it is tried with fewer and fewer players.
static MapListing describe(const Content *content, const char *name) {
    MapListing listing = {0};
    Map *map = text_copy(listing.name, sizeof listing.name, name) ? map_load(content, name, 0, NULL)
                                                                  : NULL;
    for (uint32_t players = MAP_MAX_STARTS; map && map->starts.count == 0 && players > 1;
         players /= 2) {
        Map *seated = map_load(content, name, players, NULL);
        if (seated) {
            map_destroy(map);
            map = seated;
        }
    }
    if (map) {
        listing.width = map->width;
        listing.height = map->height;
        listing.players = map->starts.count;
    }
    map_destroy(map);
    return listing;
}

static int compare_listings(const void *a, const void *b) {
    return strcmp(((const MapListing *)a)->name, ((const MapListing *)b)->name);
}

MapListingArray map_list(const Content *content) {
    MapListingArray listings = {0};
    NameArray names = list_names(content);
    for (uint32_t i = 0; i < names.count; i++) {
        MapListing listing = describe(content, names.items[i]);
        if (listing.players > 1) {
            array_push(&listings, listing);
        }
    }
    names_free(&names);
    array_sort(&listings, compare_listings);
    return listings;
}
