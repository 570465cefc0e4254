// What the widgets of the lobby can ask for.
#pragma once

typedef enum LobbySignal {
    // For the seat table. The index is a seat.
    LOBBY_OCCUPANT = 1,
    LOBBY_LEVEL,
    LOBBY_TEAM,
    LOBBY_COLOUR,
    LOBBY_START,
    LOBBY_SIT,
    LOBBY_WATCH,
    LOBBY_FILL,
    LOBBY_OPEN_ALL,
    LOBBY_CLOSE_ALL,
    // For the match panel
    LOBBY_MAP,
    LOBBY_RECIPE,
    LOBBY_PREVIEW,
    LOBBY_OBJECTIVE,
    LOBBY_PERMIT, // the index is a Permit
    // For their owner, which numbers its own from LOBBY_SIGNAL_END
    LOBBY_REMOVE, // the index is a seat, or PLAYER_NONE
    LOBBY_COPY,
    LOBBY_AI_HOSTING,
    LOBBY_LEND,
    LOBBY_SIGNAL_END
} LobbySignal;
