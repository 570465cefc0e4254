#include "net/lobby.h"

#include "shared/base/memory.h"
#include "shared/content/recipe.h"

Map *lobby_arrange_map(const Lobby *lobby, const Map *map) {
    Map *arranged = memory_copy(map, sizeof *map);
    arranged->starts = (Vec2Array){0};
    uint32_t used = 0;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        uint8_t start = lobby->seats[player].start;
        if (start < map->starts.count) { // a scenario's map may have too few
            array_push(&arranged->starts, map->starts.items[start]);
            used |= 1U << start;
        }
    }
    for (uint32_t start = 0; start < map->starts.count; start++) {
        if (!(used >> start & 1)) {
            array_push(&arranged->starts, map->starts.items[start]);
        }
    }
    return arranged;
}

void arranged_map_destroy(Map *map) {
    if (map) {
        array_free(&map->starts);
        free(map);
    }
}

Lineup lobby_lineup(const Lobby *lobby) {
    Lineup lineup = {.player_count = lobby->seat_count};
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        lineup.teams[player] = lobby->seats[player].team;
    }
    return lineup;
}

PlayerId lobby_open_seat(const Lobby *lobby) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        if (lobby->seats[player].kind == SEAT_OPEN) {
            return player;
        }
    }
    return PLAYER_NONE;
}

PlayerId lobby_holder(const Lobby *lobby, LobbyEdit edit) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        if ((edit.kind == EDIT_COLOUR ? seat->colour : seat->start) == edit.value) {
            return player;
        }
    }
    return PLAYER_NONE;
}

static bool has_other_seats(const Lobby *lobby, PlayerId but) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        if (player != but && lobby->seats[player].kind != SEAT_CLOSED) {
            return true;
        }
    }
    return false;
}

static bool is_in_range(const Lobby *lobby, LobbyEdit edit) {
    const uint32_t limits[EDIT_KIND_COUNT] = {
        [EDIT_TEAM] = MAX_TEAMS,
        [EDIT_COLOUR] = COLOUR_COUNT,
        [EDIT_START] = lobby->seat_count,
        [EDIT_AI] = MAX_LISTED_AIS,
        [EDIT_LEVEL] = AI_LEVELS,
        [EDIT_MAP] = MAX_LISTED_MAPS,
        [EDIT_PERMIT] = PERMIT_COUNT,
        [EDIT_OBJECTIVE] = OBJECTIVE_SCRIPT,
        [EDIT_TIME_LIMIT] = OBJECTIVE_MAX_MINUTES + 1,
        [EDIT_FORBID] = PERMIT_COUNT,
        [EDIT_AI_HOSTING] = AI_HOSTING_COUNT,
        [EDIT_MAP_PLAYERS] = MAX_PLAYERS + 1,
        [EDIT_MAP_SIZE] = MAP_SIZE_COUNT,
        [EDIT_MAP_STYLE] = MAP_STYLE_COUNT,
    };
    bool has_seat = edit.kind != EDIT_WATCH && edit.kind <= EDIT_LEVEL;
    return edit.kind < EDIT_KIND_COUNT && (!has_seat || edit.seat < lobby->seat_count) &&
           (limits[edit.kind] == 0 || edit.value < limits[edit.kind]);
}

// Why the seats do not allow it, or NULL.
static const char *obstacle(const Lobby *lobby, LobbyEdit edit, PlayerId own, bool host) {
    PlayerId holder = lobby_holder(lobby, edit);
    switch (edit.kind) {
    case EDIT_SIT:
        return lobby->seats[edit.seat].kind != SEAT_OPEN ? TR_LATER("that seat is not open") : NULL;
    case EDIT_WATCH:
        if (own == PLAYER_NONE || lobby->spectator_count == MAX_SPECTATORS) {
            return TR_LATER("there is no room for another spectator");
        }
        return host || lobby->permits[PERMIT_SPECTATORS] ? NULL : SPECTATORS_RULE;
    case EDIT_COLOUR:
    case EDIT_START:
        return host || holder == PLAYER_NONE || holder == own ||
                       seat_is_vacant(&lobby->seats[holder])
                   ? NULL
                   : TR_LATER("another player has that");
    case EDIT_OPEN:
    case EDIT_CLOSE:
    case EDIT_AI:
        if (edit.kind == EDIT_CLOSE && !has_other_seats(lobby, edit.seat)) {
            return TR_LATER("the last seat cannot be closed");
        }
        return lobby->seats[edit.seat].kind == SEAT_PERSON ? TR_LATER("somebody is in that seat")
                                                           : NULL;
    case EDIT_LEVEL:
        return lobby->seats[edit.seat].kind != SEAT_AI ? TR_LATER("there is no AI in that seat")
                                                       : NULL;
    default:
        return NULL;
    }
}

bool lobby_allows(const Lobby *lobby, LobbyEdit edit, PlayerId own, bool host, Error *why) {
    if (!is_in_range(lobby, edit)) {
        return error_set(why, TR_LATER("there is no such choice"));
    }
    if (!host && edit.kind >= EDIT_TEAM && (edit.kind > EDIT_START || edit.seat != own)) {
        return error_set(why, TR_LATER("only the host can change that"));
    }
    if ((lobby->scripted || lobby->resumed) &&
        (edit.kind == EDIT_TEAM || edit.kind == EDIT_START || edit_changes_map(edit) ||
         edit.kind == EDIT_OBJECTIVE || edit.kind == EDIT_TIME_LIMIT)) {
        return lobby->resumed ? error_set(why, TR_LATER("the save settles that"))
                              : error_set(why, TR_LATER("the scenario settles that"));
    }
    const char *cause = obstacle(lobby, edit, own, host);
    return !cause || error_set(why, "%s", cause);
}

bool lobby_has_enemies(const Lobby *lobby) {
    uint32_t teams = 0;
    for (const Seat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        teams |= seat_is_vacant(seat) ? 0 : 1U << seat->team;
    }
    return __builtin_popcount(teams) > 1;
}

bool lobby_is_ready(const Lobby *lobby) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        if (seat->kind == SEAT_OPEN ||
            (seat->kind == SEAT_PERSON && (!seat->ready || seat->loading))) {
            return false;
        }
    }
    return !*lobby->host || lobby->host_ready;
}

AiHosting lobby_ai_hosting(const Lobby *lobby) {
    if (lobby->ai_hosting != AI_HOSTING_USUAL) {
        return lobby->ai_hosting;
    }
    uint32_t teams = 0;
    for (const Seat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        teams |= seat->kind == SEAT_PERSON || seat->kind == SEAT_OPEN ? 1U << seat->team : 0;
    }
    return __builtin_popcount(teams) > 1 ? AI_HOSTING_ALLY : AI_HOSTING_ANY;
}

bool lobby_may_host(const Lobby *lobby, PlayerId person, PlayerId ai) {
    AiHosting hosting = lobby_ai_hosting(lobby);
    return hosting == AI_HOSTING_ANY ||
           (hosting == AI_HOSTING_ALLY && lobby->seats[person].team == lobby->seats[ai].team);
}
