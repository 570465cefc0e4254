#include "server/recording.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/server_private.h"

enum {
    PARTS_A_TURN = 32, // for each member, so that the loop gets back to its sockets
    PATIENCE_MS = 600000,
    CLOSING_PATIENCE_MS = 60000, // for a server that has nothing else left to do
};

ReplayPlace recording_place(const Server *server) {
    return (ReplayPlace){server->hall.options->record, server->def.replays,
                         server->def.replay_quota};
}

static void send_part(Member *member, uint32_t size, Bytes bytes) {
    peer_send(member->peer, &(Message){.kind = MESSAGE_RECORD, .record = {size, bytes}});
    peer_flush(member->peer);
}

static Handout open_handout(const char *path, uint64_t now_ms) {
    struct stat status;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return (Handout){0};
    }
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0 ||
        status.st_size > MOST_RECORD) {
        close(descriptor);
        return (Handout){0};
    }
    return (Handout){(uint32_t)status.st_size, descriptor, now_ms};
}

static void offer(Server *server) {
    uint32_t size = server->handout.size;
    for (uint32_t i = 0; i < server->roster.members.count; i++) {
        Member *member = server->roster.members.items[i];
        if (member->replicator && size > 0 && size <= member->wish) {
            member->owed = size;
            send_part(member, size, (Bytes){0});
        }
        member->wish = 0;
    }
}

bool recording_conclude(Server *server, const Report *report, Error *error) {
    const ReplayOutcome *outcome = &report->replay;
    bool whole = !*outcome->fault.message;
    if (!whole) {
        log_print(server->def.log, LOG_WARNING, "the replay: %s", outcome->fault.message);
    } else if (*outcome->path) {
        log_print(server->def.log, LOG_INFO, "recorded the match as %s", outcome->path);
    }
    if (server->def.recorded) {
        server->def.recorded(server->def.user, outcome);
    }
    if (whole && *outcome->path && report->result.decided && !server->stopping) {
        server->handout = open_handout(outcome->path, uv_now(server->def.loop));
    }
    offer(server);
    return whole || !server->hall.options->record || error_set(error, "%s", outcome->fault.message);
}

// It never fills a line so far that the lobby's messages would be held back.
static bool has_room(const Peer *peer) {
    return !peer->dropped && transport_queued(peer->transport) < QUEUE_BACKLOGGED - 2 * PIECE_SIZE;
}

static bool send_parts(const Handout *handout, Member *member) {
    uint8_t bytes[PIECE_SIZE];
    for (int i = 0; i < PARTS_A_TURN && member->owed > 0 && has_room(member->peer); i++) {
        ssize_t got = pread(handout->descriptor, bytes, MIN(member->owed, sizeof bytes),
                            handout->size - member->owed);
        if (got <= 0) {
            return false;
        }
        send_part(member, handout->size, (Bytes){bytes, (size_t)got});
        member->owed -= (uint32_t)got;
    }
    return true;
}

bool recording_hand_out(Server *server) {
    const Handout *handout = &server->handout;
    bool going = !server->stopping && uv_now(server->def.loop) - handout->began_ms <
                                          (server->over ? CLOSING_PATIENCE_MS : PATIENCE_MS);
    bool owing = false;
    for (uint32_t i = 0; going && i < server->roster.members.count; i++) {
        Member *member = server->roster.members.items[i];
        going = member->owed == 0 || send_parts(handout, member);
        owing |= member->owed > 0;
    }
    if (!going || !owing) {
        recording_stop_handing_out(server);
    }
    return going && owing;
}

void recording_stop_handing_out(Server *server) {
    if (server->handout.size == 0) {
        return;
    }
    for (uint32_t i = 0; i < server->roster.members.count; i++) {
        Member *member = server->roster.members.items[i];
        if (member->owed > 0) {
            member->owed = 0;
            send_part(member, 0, (Bytes){0});
        }
    }
    close(server->handout.descriptor);
    server->handout = (Handout){0};
}
