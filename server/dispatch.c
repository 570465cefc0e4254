// The top of the cascade, on a server.
#include "server/server_private.h"

// Whoever came first to a dedicated server is a stranger to its operator. They cannot win a match
// by kicking, nor keep anybody out for good.
static void take_kick(Server *server, Member *member, const char *name, bool ban) {
    Member *victim = roster_find(&server->roster, name);
    Error error;
    if (member != server->roster.host || (server->sitting && !member_is_owner(member))) {
        member_notify(member, "you cannot send anybody away");
    } else if (!victim || victim == member) {
        member_notify(member, "nobody else here has that name");
    } else if (!ban) {
        door_kick(victim);
    } else if (!door_ban(&server->door, victim, member_is_owner(member), &error)) {
        member_notify(member, error.message);
    }
}

static bool take_ready(Server *server, const Envelope *envelope, Error *error) {
    Member *member = envelope->peer->owner;
    if (server->sitting || member->lingers) {
        return true;
    }
    if (member == server->roster.host) {
        server->game.lobby.host_ready = envelope->message->ready;
    }
    bool taken = network_handle(server->network, envelope, error);
    roster_follow_lobby(&server->roster);
    return taken;
}

static bool take_play(Server *server, Member *member, const Message *message, Error *error) {
    if (member->lingers) {
        return true; // it crossed the result on the way
    }
    if (server->sitting) {
        sitting_handle(server->sitting, member, message);
    } else if (message->kind == MESSAGE_PACE) {
        server->game.pace = (Pace){message->pace.paused, message->pace.speed, PLAYER_NONE, 0};
        network_broadcast(server->network,
                          &(Message){.kind = MESSAGE_PACE, .pace = server->game.pace});
    } else {
        return error_set(error, "an order before the start");
    }
    return true;
}

static void take_feedback(Replicator *replicator, const Message *message) {
    if (replicator && message->kind == MESSAGE_CAMERA) {
        replicator_set_camera(replicator, message->camera);
    } else if (replicator) {
        replicator_take_receipt(replicator, &message->receipt);
    }
}

static void take_mark(Server *server, const Member *member, const Message *message) {
    if (member->replicator && map_contains(server->game.map, message->mark)) {
        roster_relay(&server->roster, member, message);
        if (server->sitting) {
            worker_ping(sitting_worker(server->sitting), member_player(member), message->mark);
        }
    }
}

static void take_hello(Server *server, Peer *peer, const Hello *hello) {
    Member *member = door_admit(&server->door, peer, hello);
    server->awaits_owner &= !peer->transport->local;
    if (member && server->sitting) {
        sitting_note_arrival(server->sitting, member_player(member));
    }
}

static void take_edit(Server *server, Member *member, LobbyEdit edit) {
    Error why;
    if (!server->sitting && !member->lingers && !hall_edit(&server->hall, member, edit, &why)) {
        member_notify(member, why.message);
    }
}

bool server_handle(void *user, const Envelope *envelope, Error *error) {
    Server *server = user;
    const Message *message = envelope->message;
    Member *member = envelope->peer->owner;
    if (server->over) {
        return true;
    }
    switch (message->kind) {
    case MESSAGE_HELLO:
        take_hello(server, envelope->peer, &message->hello);
        return true;
    case MESSAGE_LEAVE:
        member->farewell = CHAT_LEFT;
        peer_drop(member->peer, false, "they quit");
        return true;
    case MESSAGE_FETCH:
        roster_fetch(&server->roster, member, message->piece);
        return true;
    case MESSAGE_LOADED:
        roster_note_loaded(&server->roster, member, message->loaded);
        return true;
    case MESSAGE_WISH:
        member->wish = message->wish;
        return true;
    case MESSAGE_BACK:
        member->lingers = false;
        return true;
    case MESSAGE_EDIT:
        take_edit(server, member, message->edit);
        return true;
    case MESSAGE_KICK:
        take_kick(server, member, message->kick.name, message->kick.ban);
        return true;
    case MESSAGE_READY:
        return take_ready(server, envelope, error);
    case MESSAGE_SAY:
    case MESSAGE_CONFER:
        roster_relay(&server->roster, member, message);
        return true;
    case MESSAGE_MARK:
        take_mark(server, member, message);
        return true;
    case MESSAGE_COMMAND:
    case MESSAGE_GIFT:
    case MESSAGE_RESIGN:
    case MESSAGE_PAUSE:
    case MESSAGE_PACE:
        return take_play(server, member, message, error);
    case MESSAGE_VOLUNTEER:
    case MESSAGE_CAPACITY:
    case MESSAGE_ANSWER:
    case MESSAGE_ASIDE:
        broker_handle(server->broker, member, message);
        return true;
    case MESSAGE_CAMERA:
    case MESSAGE_RECEIPT:
        take_feedback(member->replicator, message);
        return true;
    default:
        return network_handle(server->network, envelope, error);
    }
}
