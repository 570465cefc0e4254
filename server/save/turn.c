#include "server/save/turn.h"

#include "server/save/chunks.h"
#include "server/save/header.h"
#include "shared/base/file.h"

static int64_t code_turn(Archive *archive, int64_t turn) {
    turn = archive_code_integer(archive, "turn", turn, 0, INT64_MAX / 2);
    archive_finish(archive, NULL);
    return turn;
}

int64_t turn_read(const char *path) {
    if (!save_read_header(path, &(SaveHeader){0}, NULL)) {
        return file_exists(path) ? TURN_OF_UNREADABLE : TURN_OF_ABSENT;
    }
    StoredFile *file = stored_open(path, STORED_SAVE, SAVE_VERSION, NULL);
    ByteArray bytes = {0};
    int64_t turn = 0;
    if (file && stored_read_tagged(file, CHUNK_TURN, MOST_HEADER, &bytes, NULL)) {
        Archive archive = archive_reader(bytes.items, bytes.count);
        turn = code_turn(&archive, 0);
    }
    array_free(&bytes);
    stored_close(file);
    return turn;
}

void turn_put_next(ByteArray *out, int64_t last) {
    ByteArray bytes = {0};
    Archive archive = archive_writer(&bytes);
    code_turn(&archive, MAX(last, 0) + 1);
    stored_add(out, CHUNK_TURN, bytes.items, bytes.count);
    array_free(&bytes);
}
