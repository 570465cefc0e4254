#include "net/billing.h"

#include "shared/base/text.h"

ReplayHeader billing_header(const Lobby *lobby, const Map *map, const Story *story) {
    ReplayHeader header = {.full = true, .viewpoint = TEAM_ALL, .seat_count = lobby->seat_count};
    text_copy_printable(header.map, sizeof header.map, map->name);
    text_copy_printable(header.story, sizeof header.story, story->title);
    text_copy_printable(header.summary, sizeof header.summary, story->summary);
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        header.seats[player] = (ReplaySeat){.kind = seat->kind == SEAT_PERSON ? REPLAY_SEAT_PERSON
                                                    : seat->kind == SEAT_AI   ? REPLAY_SEAT_AI
                                                                              : REPLAY_SEAT_IDLE,
                                            .team = seat->team,
                                            .colour = seat->colour,
                                            .level = seat->level};
        text_copy_printable(header.seats[player].name, REPLAY_NAME_SIZE, seat->name);
    }
    return header;
}

ReplayEnding billing_ending(const MatchResult *result) {
    ReplayEnding ending = {.decided = result->decided, .winner = result->winner, .scored = true};
    for (PlayerId player = 0; player < result->player_count; player++) {
        ending.built[player] = (int32_t)MIN(result->players[player].built, INT32_MAX);
        ending.lost[player] = (int32_t)MIN(result->players[player].lost, INT32_MAX);
    }
    return ending;
}

Lobby billing_lobby(const ReplayHeader *header) {
    Lobby lobby = {.seat_count = header->seat_count};
    for (PlayerId player = 0; player < header->seat_count; player++) {
        const ReplaySeat *seat = &header->seats[player];
        lobby.seats[player] = (Seat){.kind = seat->kind == REPLAY_SEAT_PERSON ? SEAT_PERSON
                                             : seat->kind == REPLAY_SEAT_AI   ? SEAT_AI
                                                                              : SEAT_STANDING,
                                     .team = seat->team,
                                     .colour = seat->colour,
                                     .start = player,
                                     .level = seat->level};
        text_copy(lobby.seats[player].name, NAME_SIZE, seat->name);
    }
    return lobby;
}
