#include "server/member.h"

#include "net/backlog.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

static void send_message(void *user, const Message *message, Channel channel) {
    (channel == BY_DATAGRAM ? peer_send_datagram : peer_send)(user, message);
}

Member *member_create(Peer *peer, const char *name, TeamId team, const Map *map) {
    Member *member = NEW(Member);
    member->peer = peer;
    member->team = team;
    text_copy(member->name, sizeof member->name, name);
    member->replicator = replicator_create(
        &(ReplicatorDef){.extent = map_extent(map), .send = send_message, .user = peer});
    peer->owner = member;
    return member;
}

void member_destroy(Member *member) {
    member->peer->owner = NULL;
    replicator_destroy(member->replicator);
    news_free(&member->missed);
    free(member);
}

void member_update(Member *member, const Report *report, uint64_t now_ms) {
    Peer *peer = member->peer;
    backlog_add(&member->missed, &report->news[member->team]);
    if (peer_is_backlogged(peer) && !report->last) {
        return;
    }
    replicator_update(member->replicator,
                      &(Update){.observation = &report->observations[member->team],
                                .news = &member->missed,
                                .now_ms = now_ms,
                                .channel = peer_has_datagrams(peer) ? BY_DATAGRAM : BY_STREAM,
                                .exact = report->last || peer->transport->local});
    news_clear(&member->missed);
    peer_flush(peer);
}
