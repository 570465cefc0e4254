#include "net/game.h"

#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"

Game game_make(void) {
    return (Game){.pace.speed = SPEED_NORMAL};
}

void game_free(Game *game) {
    if (game->rules) {
        rules_destroy(game->rules);
    }
    if (game->map) {
        map_destroy(game->map);
    }
    array_free(&game->chat);
    *game = game_make();
}

static bool take_content(Game *game, const Message *message, Error *error) {
    game->rules = rules_decode(message->content.rules.data, message->content.rules.size, error);
    if (!game->rules) {
        return error_wrap(error, "unusable rules");
    }
    game->map = map_decode(message->content.map.data, message->content.map.size, error);
    return game->map || error_wrap(error, "an unusable map");
}

static bool fits(const Game *game, const Message *message) {
    uint8_t seats = game->lobby.seat_count;
    switch (message->kind) {
    case MESSAGE_CONTENT:
        return !game->rules;
    case MESSAGE_LOBBY:
        return game->map && (seats == 0 || message->lobby.seat_count == seats);
    case MESSAGE_CHAT:
        return message->chat.player < seats || message->chat.player == PLAYER_NONE;
    case MESSAGE_RESULT:
        return game->started && message->result.player_count == seats;
    case MESSAGE_READY:
    case MESSAGE_PACE:
        return true;
    default:
        return false;
    }
}

bool game_handle(Game *game, Sender sender, const Message *message, Error *error) {
    if (!fits(game, message)) {
        return error_set(error, "a \"%s\" message out of turn", message_info(message->kind)->name);
    }
    switch (message->kind) {
    case MESSAGE_CONTENT:
        return take_content(game, message, error);
    case MESSAGE_LOBBY:
        game->lobby = message->lobby;
        break;
    case MESSAGE_READY:
        if (sender.player != PLAYER_NONE && !game->started) {
            game->lobby.seats[sender.player].ready = message->ready;
            game->lobby_changed = true;
        }
        break;
    case MESSAGE_CHAT:
        if (game->chat.count == GAME_MAX_CHAT) {
            array_remove_range(&game->chat, 0, 1);
        }
        array_push(&game->chat, message->chat);
        break;
    case MESSAGE_PACE:
        game->pace = message->pace;
        break;
    case MESSAGE_RESULT:
        game->result = message->result;
        game->ended = true;
        break;
    default:
        break;
    }
    return true;
}

TeamId game_team_of(const Game *game, PlayerId player) {
    return player == PLAYER_NONE ? TEAM_ALL : game->lobby.seats[player].team;
}

Message game_content_message(const Game *game, ByteArray *storage) {
    storage->count = 0;
    rules_encode(game->rules, storage);
    uint32_t rules_size = storage->count;
    map_encode(game->map, storage);
    return (Message){.kind = MESSAGE_CONTENT,
                     .content = {{storage->items, rules_size},
                                 {storage->items + rules_size, storage->count - rules_size}}};
}
