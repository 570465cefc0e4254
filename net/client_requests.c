#include "net/client_private.h"
#include "shared/base/text.h"

// At once, since the loop may not run again until the next frame.
static void request(Client *client, bool fitting, const Message *message) {
    if (fitting && client->server && !client->reconnecting) {
        peer_send(client->server, message);
        peer_flush(client->server);
    }
}

void client_send(Client *client, const Message *message) {
    if (client->server && client->welcomed) {
        peer_send(client->server, message);
        peer_flush(client->server);
    }
}

static bool can_talk(const Client *client) {
    return client->phase >= CLIENT_LOBBY && client->phase <= CLIENT_ENDED;
}

static bool is_playing(const Client *client) {
    return client->phase == CLIENT_PLAYING && client->role.player != PLAYER_NONE;
}

void client_set_ready(Client *client, bool ready) {
    client->ready = ready && client->phase == CLIENT_JOINING;
    request(client, client->phase == CLIENT_LOBBY,
            &(Message){.kind = MESSAGE_READY, .ready = ready});
}

void client_edit_lobby(Client *client, LobbyEdit edit) {
    request(client, client->phase == CLIENT_LOBBY && edit.kind < EDIT_KIND_COUNT,
            &(Message){.kind = MESSAGE_EDIT, .edit = edit});
}

void client_kick(Client *client, const char *name, bool ban) {
    Message message = {.kind = MESSAGE_KICK, .kick.ban = ban};
    text_copy(message.kick.name, sizeof message.kick.name, name);
    request(client, can_talk(client) && name_is_valid(name), &message);
}

static void say(Client *client, MessageKind kind, const char *text) {
    Message message = {.kind = kind};
    text_copy_printable(message.say, sizeof message.say, text);
    request(client, can_talk(client) && *text, &message);
}

void client_chat(Client *client, const char *text) {
    say(client, MESSAGE_SAY, text);
}

void client_team_chat(Client *client, const char *text) {
    say(client, MESSAGE_CONFER, text);
}

// Only to be read.
static ThingIdArray borrow_things(const ThingId *things, uint32_t count) {
    return (ThingIdArray){.items = (ThingId *)things, .count = MIN(count, MAX_THINGS)};
}

void client_command(Client *client, const Command *command) {
    request(client, is_playing(client),
            &(Message){.kind = MESSAGE_COMMAND,
                       .command = {command->order, command->queue,
                                   borrow_things(command->things, command->thing_count),
                                   command->line}});
}

void client_give(Client *client, const Gift *gift) {
    request(client, is_playing(client),
            &(Message){
                .kind = MESSAGE_GIFT,
                .gift = {gift->to, gift->money, borrow_things(gift->things, gift->thing_count)}});
}

void client_ping(Client *client, Vec2 point) {
    request(client, client->phase == CLIENT_PLAYING && map_contains(client->game.map, point),
            &(Message){.kind = MESSAGE_MARK, .mark = point});
}

void client_resign(Client *client) {
    request(client, is_playing(client), &(Message){.kind = MESSAGE_RESIGN});
}

void client_set_pace(Client *client, Pace pace) {
    if (client->welcome.owner) {
        Pace wanted = {.paused = pace.paused, .speed = CLAMP(pace.speed, SPEED_MIN, SPEED_MAX)};
        request(client, can_talk(client), &(Message){.kind = MESSAGE_PACE, .pace = wanted});
    } else {
        request(client, is_playing(client),
                &(Message){.kind = MESSAGE_PAUSE, .pause = pace.paused});
    }
}

void client_set_camera(Client *client, CellRect area) {
    client->camera =
        (CellRect){CLAMP(area.left, 0, MAP_MAX_SIZE), CLAMP(area.top, 0, MAP_MAX_SIZE),
                   CLAMP(area.right, 0, MAP_MAX_SIZE), CLAMP(area.bottom, 0, MAP_MAX_SIZE)};
}
