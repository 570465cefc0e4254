#include "server/tool/stream_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "server/replication/replicator.h"
#include "shared/base/memory.h"

struct StreamFile {
    const char *path;
    FILE *file;
    int failure; // the first errno
    TeamId team;
    Replicator *replicator;
    Observation observation;
    ByteArray frame;
};

static void write_message(void *user, const Message *message, Channel channel) {
    (void)channel;
    StreamFile *stream = user;
    stream->frame.count = 0;
    message_encode_frame(message, &stream->frame);
    if (!stream->failure &&
        fwrite(stream->frame.items, stream->frame.count, 1, stream->file) != 1) {
        stream->failure = errno;
    }
}

static bool cannot_write(const char *path, int cause, Error *error) {
    return error_set(error, "cannot write the stream to %s: %s", path, strerror(cause));
}

StreamFile *stream_file_open(const char *path, const Game *game, PlayerId player, Error *error) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        cannot_write(path, errno, error);
        return NULL;
    }
    StreamFile *stream = NEW(StreamFile);
    *stream = (StreamFile){.path = path, .file = file, .team = game_team_of(game, player)};
    stream->replicator = replicator_create(
        &(ReplicatorDef){.extent = map_extent(game->map), .send = write_message, .user = stream});
    ByteArray content = {0};
    const Message opening[] = {
        {.kind = MESSAGE_WELCOME, .welcome.player = player},
        game_content_message(game, &content),
        {.kind = MESSAGE_PACE, .pace = game->pace},
        {.kind = MESSAGE_LOBBY, .lobby = game->lobby},
        {.kind = MESSAGE_START},
    };
    for (size_t i = 0; i < COUNT_OF(opening); i++) {
        write_message(stream, &opening[i], BY_STREAM);
    }
    array_free(&content);
    return stream;
}

void stream_file_update(StreamFile *stream, const World *world, bool last) {
    world_observe(world, stream->team, &stream->observation);
    replicator_update(stream->replicator,
                      &(Update){.observation = &stream->observation,
                                .news = world_news(world, stream->team),
                                .now_ms = (uint64_t)world_tick(world) * 1000 / TICKS_PER_SECOND,
                                .channel = BY_STREAM,
                                .exact = last});
}

bool stream_file_close(StreamFile *stream, Error *error) {
    if (!stream) {
        return true;
    }
    if (fclose(stream->file) != 0 && !stream->failure) {
        stream->failure = errno;
    }
    bool written = !stream->failure || cannot_write(stream->path, stream->failure, error);
    replicator_destroy(stream->replicator);
    observation_free(&stream->observation);
    array_free(&stream->frame);
    free(stream);
    return written;
}
