#include "server/tool/stream_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "net/game.h"
#include "server/replication/replicator.h"
#include "shared/base/memory.h"

struct StreamFile {
    const char *path;
    FILE *file;
    int failure;              // the first errno
    const Scenario *scenario; // or NULL
    PlayerId player;
    uint32_t edition; // of the last bulletin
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

// As to a client that has neither the rules nor the map.
static void write_opening(StreamFile *stream, const MatchPlan *plan, PlayerId player) {
    Stock stock = {0};
    stock_fill(&stock, plan->rules, plan->drawn);
    const Message greeting[] = {
        {.kind = MESSAGE_WELCOME},
        {.kind = MESSAGE_LOBBY, .briefing = {plan->lobby, {.player = player}, stock.offer}},
        {.kind = MESSAGE_PACE, .pace = game_make().pace},
    };
    for (size_t i = 0; i < COUNT_OF(greeting); i++) {
        write_message(stream, &greeting[i], BY_STREAM);
    }
    for (ParcelKind kind = 0; kind < PARCEL_KIND_COUNT; kind++) {
        Message message = {.kind = MESSAGE_PIECE,
                           .piece = {.serial = stock.offer.serial, .kind = kind}};
        for (; stock_cut(&stock, &message.piece); message.piece.offset += PIECE_SIZE) {
            write_message(stream, &message, BY_STREAM);
        }
    }
    write_message(stream, &(Message){.kind = MESSAGE_START}, BY_STREAM);
    stock_free(&stock);
}

StreamFile *stream_file_open(const char *path, const MatchPlan *plan, PlayerId player,
                             Error *error) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        cannot_write(path, errno, error);
        return NULL;
    }
    StreamFile *stream = NEW(StreamFile);
    *stream = (StreamFile){.path = path,
                           .file = file,
                           .scenario = plan->scenario,
                           .player = player,
                           .team = plan->lobby.seats[player].team};
    stream->replicator = replicator_create(&(ReplicatorDef){
        .extent = map_extent(plan->map), .send = write_message, .user = stream, .player = player});
    write_opening(stream, plan, player);
    return stream;
}

void stream_file_update(StreamFile *stream, const World *world, bool last) {
    const Bulletin *bulletin =
        stream->scenario ? scenario_bulletin(stream->scenario, stream->player) : NULL;
    if (bulletin && bulletin->edition != stream->edition) {
        stream->edition = bulletin->edition;
        write_message(stream, &(Message){.kind = MESSAGE_BULLETIN, .bulletin = *bulletin},
                      BY_STREAM);
    }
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
