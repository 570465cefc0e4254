#include "server/save/header.h"

#include "server/save/chunks.h"
#include "shared/archive/blame.h"
#include "shared/base/text.h"

_Static_assert(SEAT_PERSON == 1 && SEAT_STANDING == 3 && SAVE_AUTOMATIC == 2,
               "saves hold these numbers, so a new one must come last");

void save_order_free(SaveOrder *order) {
    free(order->path);
    array_free(&order->picture);
    array_free(&order->desk);
    *order = (SaveOrder){0};
}

SaveHeader save_describe(const Lobby *lobby, const Map *map, const Story *story) {
    SaveHeader header = {.seat_count = lobby->seat_count};
    text_copy_printable(header.map, sizeof header.map, map->name);
    text_copy_printable(header.story, sizeof header.story, story ? story->title : "");
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        SavedSeat *saved = &header.seats[player];
        *saved = (SavedSeat){.kind = seat_is_vacant(seat) ? SEAT_STANDING : seat->kind,
                             .team = seat->team,
                             .colour = seat->colour,
                             .ai = seat->ai,
                             .level = seat->level};
        text_copy_printable(saved->name, NAME_SIZE, *seat->name ? seat->name : "?");
    }
    return header;
}

static void code_name(Archive *archive, const char *field, char name[NAME_SIZE]) {
    archive_printable(archive, field, name, NAME_SIZE);
    archive_require(archive, *name, "%s is empty", field);
}

static void code_holder(Archive *archive, Holder *holder) {
    archive_enter(archive, "holder");
    code_name(archive, "name", holder->name);
    if (archive_has(archive, "key", fingerprint_is_set(&holder->key))) {
        char key[FINGERPRINT_TEXT_SIZE];
        fingerprint_format(&holder->key, key);
        archive_text(archive, "key", key, sizeof key);
        archive_require(archive, fingerprint_parse(key, &holder->key), FINGERPRINT_RULE);
    }
    archive_integer(archive, "owner", holder->owner, 0, 1);
    archive_leave(archive);
}

static void code_seat(Archive *archive, SavedSeat *seat) {
    archive_enter(archive, NULL);
    archive_integer(archive, "kind", seat->kind, SEAT_PERSON, SEAT_STANDING);
    code_name(archive, "name", seat->name);
    archive_integer(archive, "team", seat->team, 0, MAX_TEAMS - 1);
    archive_integer(archive, "colour", seat->colour, 0, COLOUR_COUNT - 1);
    archive_integer(archive, "ai", seat->ai, 0, MAX_LISTED_AIS - 1);
    archive_integer(archive, "level", seat->level, 0, AI_LEVELS - 1);
    archive_integer(archive, "out", seat->out, 0, 1);
    if (archive_has(archive, "holder", *seat->holder.name)) {
        code_holder(archive, &seat->holder);
    }
    archive_leave(archive);
}

static void code_header(Archive *archive, SaveHeader *header) {
    const int64_t year_10000 = 253402300800000;
    archive_integer(archive, "kind", header->kind, 0, SAVE_KIND_COUNT - 1);
    archive_printable(archive, "title", header->title, sizeof header->title);
    archive_integer(archive, "written", header->written, 0, year_10000);
    archive_integer(archive, "tick", header->tick, 0, INT32_MAX);
    archive_integer(archive, "over", header->over, 0, 1);
    archive_printable(archive, "map", header->map, sizeof header->map);
    archive_printable(archive, "story", header->story, sizeof header->story);
    header->seat_count =
        (uint8_t)archive_enter_list(archive, "seats", header->seat_count, MAX_PLAYERS);
    archive_require(archive, header->seat_count > 0, "there is none");
    for (PlayerId player = 0; player < header->seat_count; player++) {
        code_seat(archive, &header->seats[player]);
    }
    archive_leave(archive);
}

static bool read_header(const ByteArray *bytes, SaveHeader *out, Error *error) {
    Archive archive = archive_reader(bytes->items, bytes->count);
    code_header(&archive, out);
    return archive_finish(&archive, error);
}

bool save_put_front(ByteArray *out, SaveHeader *header, const SaveOrder *order, Error *error) {
    char release[] = SALIENT_VERSION;
    ByteArray bytes = {0};
    Archive archive = archive_writer(&bytes);
    archive_text(&archive, "release", release, sizeof release);
    code_header(&archive, header);
    archive_finish(&archive, NULL);
    stored_begin(out, STORED_SAVE, SAVE_VERSION);
    stored_add(out, CHUNK_HEADER, bytes.items, bytes.count);
    if (order->picture.count == SAVE_PICTURE_SIZE) {
        stored_add(out, CHUNK_PICTURE, order->picture.items, order->picture.count);
    }
    if (order->desk.count > 0 && order->desk.count <= SAVE_MOST_DESK) {
        stored_add(out, CHUNK_DESK, order->desk.items, order->desk.count);
    }
    bool legible = read_header(&bytes, &(SaveHeader){0}, error);
    array_free(&bytes);
    return legible;
}

bool save_finish_chunk(Archive *archive, const char *path, Error *error) {
    return archive_finish(archive, error) || stored_blame(path, STORED_SAVE, error);
}

StoredFile *save_open(const char *path, SaveHeader *header, Error *error) {
    StoredFile *file = stored_open(path, STORED_SAVE, SAVE_VERSION, error);
    ByteArray bytes = {0};
    bool ok = file && stored_read_tagged(file, CHUNK_HEADER, MOST_HEADER, &bytes, error);
    *header = (SaveHeader){0};
    ok = ok && (read_header(&bytes, header, error) || stored_blame(path, STORED_SAVE, error));
    array_free(&bytes);
    if (!ok) {
        stored_close(file);
        return NULL;
    }
    return file;
}

// The last chunk is looked for too, so that a browser knows of a file that is cut off.
bool save_read_header(const char *path, SaveHeader *out, Error *error) {
    StoredFile *file = save_open(path, out, error);
    bool whole = file && stored_find_tagged(file, CHUNK_MINDS, &(StoredChunk){0}, error);
    stored_close(file);
    return whole;
}

bool save_verify_chunks(StoredFile *file, Error *error) {
    StoredChunk chunk = {.next = STORED_FIRST_CHUNK};
    StoredFind found;
    while ((found = stored_find(file, chunk.next, &chunk, error)) == STORED_FOUND) {
        if (!stored_verify(file, &chunk, MOST_PLAY, error)) {
            return false;
        }
    }
    return found == STORED_END;
}

bool save_verify(const char *path, SaveHeader *out, Error *error) {
    StoredFile *file = save_read_header(path, out, error) ? save_open(path, out, error) : NULL;
    bool whole = file && save_verify_chunks(file, error);
    stored_close(file);
    return whole;
}

static bool read_chunk(const char *path, const char *tag, size_t limit, ByteArray *out) {
    StoredFile *file = stored_open(path, STORED_SAVE, SAVE_VERSION, NULL);
    bool read = file && stored_read_tagged(file, tag, limit, out, NULL);
    stored_close(file);
    return read;
}

bool save_read_picture(const char *path, ByteArray *out) {
    return read_chunk(path, CHUNK_PICTURE, SAVE_PICTURE_SIZE, out) &&
           out->count == SAVE_PICTURE_SIZE;
}

bool save_read_desk(const char *path, ByteArray *out) {
    return read_chunk(path, CHUNK_DESK, SAVE_MOST_DESK, out);
}

Map *save_read_map(const char *path) {
    ByteArray plan = {0};
    Map *map = NULL;
    if (read_chunk(path, CHUNK_PLAN, MOST_PLAN, &plan)) {
        Archive archive = archive_reader(plan.items, plan.count);
        Token token = archive_take(&archive, "map", TOKEN_BYTES);
        map = archive.failed ? NULL : map_decode(token.bytes, (size_t)token.integer, NULL);
    }
    array_free(&plan);
    return map;
}

uint32_t save_count_people(const SaveHeader *header) {
    uint32_t count = 0;
    for (PlayerId player = 0; player < header->seat_count; player++) {
        count += header->seats[player].kind == SEAT_PERSON;
    }
    return count;
}
