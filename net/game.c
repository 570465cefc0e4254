#include "net/game.h"

Game game_make(void) {
    return (Game){.pace = {.speed = SPEED_NORMAL, .pauser = PLAYER_NONE}};
}

void game_free(Game *game) {
    array_free(&game->chat);
    *game = game_make();
}

static bool fits(const Game *game, const Message *message) {
    switch (message->kind) {
    case MESSAGE_RESULT:
        return game->started && message->result.player_count == game->lobby.seat_count;
    case MESSAGE_BULLETIN:
        return game->started;
    case MESSAGE_STORY:
    case MESSAGE_CHAT:
    case MESSAGE_READY:
    case MESSAGE_PACE:
    case MESSAGE_CATALOGUE:
        return true;
    default:
        return false;
    }
}

// The lobby that we have may be older than the line, as when a map is on its way.
static PlayerId known_player(const Game *game, PlayerId player) {
    return player < game->lobby.seat_count ? player : PLAYER_NONE;
}

bool game_handle(Game *game, Sender sender, const Message *message, Error *error) {
    if (!fits(game, message)) {
        return error_set(error, "a \"%s\" message out of turn", message_info(message->kind)->name);
    }
    switch (message->kind) {
    case MESSAGE_CATALOGUE:
        game->catalogue = message->catalogue;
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
        array_last(&game->chat).player = known_player(game, message->chat.player);
        break;
    case MESSAGE_PACE:
        game->pace = message->pace;
        game->pace.pauser = known_player(game, message->pace.pauser);
        break;
    case MESSAGE_STORY:
        game->story = message->story;
        break;
    case MESSAGE_BULLETIN:
        game->bulletin = message->bulletin;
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
