#include "server/offload/lease.h"

#include "server/replication/replicator.h"
#include "shared/base/memory.h"

struct Lease {
    Question question;
    ByteArray checkpoint, frames;
    Replicator *replicator;
};

static void add_frame(void *user, const Message *message, Channel channel) {
    (void)channel;
    message_encode_frame(message, &((Lease *)user)->frames);
}

Lease *lease_create(const Question *opening, ByteArray checkpoint, const Map *map) {
    Lease *lease = NEW(Lease);
    lease->question = *opening;
    lease->question.opening = true;
    lease->question.memory = (Bytes){checkpoint.items, checkpoint.count};
    lease->checkpoint = checkpoint;
    lease->replicator = replicator_create(&(ReplicatorDef){
        .extent = map_extent(map), .send = add_frame, .user = lease, .player = opening->seat});
    return lease;
}

void lease_destroy(Lease *lease) {
    if (lease) {
        replicator_destroy(lease->replicator);
        array_free(&lease->checkpoint);
        array_free(&lease->frames);
        free(lease);
    }
}

void lease_ask(Lease *lease, const Observation *observation, const News *news, ByteArray *out) {
    lease->frames.count = 0;
    replicator_update(lease->replicator,
                      &(Update){.observation = observation,
                                .news = &(News){.events = news->events}, // no script hears of fire
                                .channel = BY_STREAM,
                                .exact = true});
    lease->question.frames = (Bytes){lease->frames.items, lease->frames.count};
    message_encode(&(Message){.kind = MESSAGE_QUESTION, .question = lease->question}, out);
    lease->question.opening = false;
}
