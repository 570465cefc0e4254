#include "net/client_private.h"
#include "shared/base/text.h"

enum {
    MAX_ASIDES = 256 // that wait to be read
};

// These may come before the first tick, or even before we have the lobby.
void client_take_from_script(Client *client, const Message *message) {
    if (message->kind == MESSAGE_CHALK) {
        array_assign(&client->chalk[message->chalk.seat], &message->chalk.marks);
        return;
    }
    if (client->asides.count == MAX_ASIDES) {
        array_remove_range(&client->asides, 0, 1);
    }
    if (message->aside.seat < client->game.lobby.seat_count) {
        array_push(&client->asides, message->aside);
    }
}

void client_forget_scripts(Client *client) {
    array_free(&client->asides);
    for (PlayerId seat = 0; seat < (PlayerId)MAX_PLAYERS; seat++) {
        array_free(&client->chalk[seat]);
    }
}

bool client_take_aside(Client *client, Aside *out) {
    if (client->asides.count == 0) {
        return false;
    }
    *out = client->asides.items[0];
    array_remove_range(&client->asides, 0, 1);
    return true;
}

const Chalk *client_chalk(const Client *client, PlayerId seat) {
    return &client->chalk[seat];
}

void client_evaluate(Client *client, PlayerId seat, const char *line) {
    if (client->welcome.owner && client->phase == CLIENT_PLAYING && seat < MAX_PLAYERS) {
        Message message = {.kind = MESSAGE_ASIDE, .aside = {seat, ASIDE_TYPED, ""}};
        text_copy(message.aside.text, ASIDE_SIZE, line);
        client_send(client, &message);
    }
}
