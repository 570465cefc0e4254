#include "server/member.h"

#include "net/backlog.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

Member *member_create(Peer *peer, const char *name, uint64_t now_ms) {
    Member *member = NEW(Member);
    member->peer = peer;
    member->farewell = CHAT_DROPPED;
    member->progress_ms = now_ms;
    text_copy(member->name, sizeof member->name, name);
    peer->owner = member;
    return member;
}

void member_destroy(Member *member) {
    member->peer->owner = NULL;
    replicator_destroy(member->replicator);
    news_free(&member->missed);
    free(member);
}

void member_seat(Member *member, PlayerId player) {
    uint8_t ranks = player == PLAYER_NONE ? FROM_SPECTATOR : FROM_PLAYER;
    member->peer->sender = (Sender){member_is_owner(member) ? ranks | FROM_OWNER : ranks, player};
}

static void send_message(void *user, const Message *message, Channel channel) {
    (channel == BY_DATAGRAM ? peer_send_datagram : peer_send)(user, message);
}

void member_enter(Member *member, uint64_t match, const Map *map) {
    member->replicator = replicator_create(&(ReplicatorDef){.extent = map_extent(map),
                                                            .send = send_message,
                                                            .user = member->peer,
                                                            .player = member_player(member)});
    peer_send(member->peer, &(Message){.kind = MESSAGE_START, .start = match});
}

// A spectator looks over the shoulder of the first seat.
static void send_bulletin(Member *member, const Report *report) {
    PlayerId player = member_player(member);
    const Bulletin *bulletin = &report->bulletins[player == PLAYER_NONE ? 0 : player];
    if (member->edition != bulletin->edition) {
        member->edition = bulletin->edition;
        peer_send(member->peer, &(Message){.kind = MESSAGE_BULLETIN, .bulletin = *bulletin});
    }
}

void member_lift_fog(Member *member, const Report *report, uint64_t now_ms) {
    Observation nothing = {.tick = report->tick,
                           .standing = report->observations[TEAM_ALL].standing};
    Update update = {.observation = &nothing,
                     .news = &member->missed,
                     .now_ms = now_ms,
                     .channel = BY_STREAM,
                     .exact = true};
    replicator_update(member->replicator, &update);
    news_clear(&member->missed);
    if (report->last) {
        update.observation = &report->observations[TEAM_ALL];
        replicator_update(member->replicator, &update);
    }
    member->sees_all = true;
}

void member_update(Member *member, const Report *report, TeamId team, const Rules *rules,
                   uint64_t now_ms) {
    Peer *peer = member->peer;
    backlog_add(&member->missed, &report->news[team]);
    if (peer_is_backlogged(peer) && !report->last) {
        return;
    }
    send_bulletin(member, report);
    replicator_update(member->replicator,
                      &(Update){.observation = &report->observations[team],
                                .news = &member->missed,
                                .now_ms = now_ms,
                                .channel = peer_has_datagrams(peer) ? BY_DATAGRAM : BY_STREAM,
                                .exact = report->last || peer->transport->local,
                                .rules = rules});
    news_clear(&member->missed);
    peer_flush(peer);
}

void member_conclude(Member *member, const MatchResult *result) {
    peer_send(member->peer, &(Message){.kind = MESSAGE_RESULT, .result = *result});
    replicator_destroy(member->replicator);
    member->replicator = NULL;
    member->edition = 0;
    member->sees_all = false;
    member->lingers = true;
}

void member_notify(Member *member, const char *text) {
    Message message = {.kind = MESSAGE_CHAT, .chat = {.kind = CHAT_NOTICE, .player = PLAYER_NONE}};
    text_copy_printable(message.chat.text, CHAT_SIZE, text);
    peer_send(member->peer, &message);
}

void peer_reject(Peer *peer, Rejection cause, const char *reason) {
    Message message = {.kind = MESSAGE_REJECTION, .rejection.cause = cause};
    text_copy(message.rejection.reason, REASON_SIZE, reason);
    peer_dismiss(peer, &message, reason);
}
