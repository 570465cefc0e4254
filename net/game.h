// The game context: what a match is, on any machine, apart from how it is reached. It is the foot
// of the cascade: a message that neither the server or client nor the network wants ends here.
#pragma once

#include "net/message.h"
#include "shared/content/map.h"

enum {
    GAME_MAX_CHAT = 256 // lines that wait to be read
};

typedef struct Game {
    const Rules *rules; // these two are borrowed
    const Map *map;
    Catalogue catalogue;
    Lobby lobby; // has no seats until it is known
    bool lobby_changed;
    Story story;
    bool started;
    Bulletin bulletin; // on a client
    Pace pace;
    ARRAY(ChatLine) chat;
    bool ended;
    MatchResult result;
} Game;

Game game_make(void);
void game_free(Game *game);

// False if the message makes no sense now, for which its sender should be dropped.
bool game_handle(Game *game, Sender sender, const Message *message, Error *error);

// What that player, or PLAYER_NONE, watches.
TeamId game_team_of(const Game *game, PlayerId player);
