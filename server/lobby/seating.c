#include "server/lobby/seating.h"

#include <stdio.h>
#include <string.h>

#include "ai/personality.h"
#include "shared/base/text.h"

_Static_assert((int)LEVEL_COUNT == AI_LEVELS, "a seat's level is a Level");

void seating_vacate(Seat *seat, SeatKind kind) {
    Seat vacant = {.kind = kind, .team = seat->team, .colour = seat->colour, .start = seat->start};
    memcpy(vacant.kept, seat->kept, NAME_SIZE);
    *seat = vacant;
}

static void fill(Seat *seat, SeatKind kind, const char *name) {
    seating_vacate(seat, kind);
    seat->ready = kind != SEAT_PERSON;
    text_copy(seat->name, NAME_SIZE, name);
}

static void swap_in(Lobby *lobby, LobbyEdit edit) {
    Seat *seat = &lobby->seats[edit.seat];
    PlayerId holder = lobby_holder(lobby, edit);
    Seat *other = holder == PLAYER_NONE ? seat : &lobby->seats[holder];
    if (edit.kind == EDIT_COLOUR) {
        other->colour = seat->colour;
        seat->colour = (uint8_t)edit.value;
    } else {
        other->start = seat->start;
        seat->start = (uint8_t)edit.value;
    }
}

// A scenario or a save numbers its players, so none of them can go.
static void close_seat(Lobby *lobby, PlayerId player) {
    if (lobby->scripted || lobby->resumed) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "player %d", player + 1);
        fill(&lobby->seats[player], SEAT_STANDING, name);
    } else {
        seating_vacate(&lobby->seats[player], SEAT_CLOSED);
    }
}

PlayerId seating_find(const Lobby *lobby, const Member *member) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        if (lobby->seats[player].member == member->number) {
            return player;
        }
    }
    return PLAYER_NONE;
}

static void move_person(Lobby *lobby, const Member *member, PlayerId to) {
    PlayerId from = seating_find(lobby, member);
    if (from != PLAYER_NONE) {
        seating_vacate(&lobby->seats[from], SEAT_OPEN);
    }
    if (to != PLAYER_NONE) {
        fill(&lobby->seats[to], SEAT_PERSON, member->name);
        lobby->seats[to].member = member->number;
    }
}

static void seat_ai(Seat *seat, const Catalogue *catalogue, uint8_t ai) {
    uint8_t level = seat->kind == SEAT_AI ? seat->level : LEVEL_NORMAL;
    fill(seat, SEAT_AI, catalogue->ais[ai]);
    seat->ai = ai;
    seat->level = level;
}

void seating_edit(Lobby *lobby, const Catalogue *catalogue, LobbyEdit edit, const Member *member) {
    switch (edit.kind) {
    case EDIT_SIT:
    case EDIT_WATCH:
        move_person(lobby, member, edit.kind == EDIT_SIT ? edit.seat : PLAYER_NONE);
        break;
    case EDIT_TEAM:
        lobby->seats[edit.seat].team = (uint8_t)edit.value;
        break;
    case EDIT_COLOUR:
    case EDIT_START:
        swap_in(lobby, edit);
        break;
    case EDIT_OPEN:
        seating_vacate(&lobby->seats[edit.seat], SEAT_OPEN);
        break;
    case EDIT_CLOSE:
        close_seat(lobby, edit.seat);
        break;
    case EDIT_AI:
        seat_ai(&lobby->seats[edit.seat], catalogue, (uint8_t)edit.value);
        break;
    case EDIT_LEVEL:
        lobby->seats[edit.seat].level = (uint8_t)edit.value;
        break;
    case EDIT_OBJECTIVE:
        lobby->objective = objective_make(edit.value, 0);
        break;
    case EDIT_TIME_LIMIT:
        lobby->objective = objective_make(lobby->objective.kind, edit.value * TICKS_PER_MINUTE);
        break;
    case EDIT_AI_HOSTING:
        lobby->ai_hosting = edit.value;
        break;
    case EDIT_PERMIT:
    case EDIT_FORBID:
        lobby->permits[edit.value] = edit.kind == EDIT_PERMIT;
        break;
    default:
        break;
    }
}

void seating_unready(Lobby *lobby) {
    lobby->host_ready = false;
    for (Seat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        seat->ready &= seat->kind != SEAT_PERSON;
    }
}

uint32_t seating_needed(const Lobby *lobby) {
    uint32_t needed = 0;
    for (const Seat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        needed += seat->kind == SEAT_PERSON || seat->kind == SEAT_STANDING;
    }
    return needed;
}

// The last ones first.
static void remove_seats(Lobby *lobby, SeatKind kind, uint32_t count_to_keep) {
    for (uint32_t i = lobby->seat_count; i-- > 0 && lobby->seat_count > count_to_keep;) {
        if (lobby->seats[i].kind == kind) {
            lobby->seat_count--;
            memmove(lobby->seats + i, lobby->seats + i + 1, (lobby->seat_count - i) * sizeof(Seat));
        }
    }
}

static void add_seat(Lobby *lobby, SeatKind kind) {
    uint32_t teams = 0, colours = 0;
    for (const Seat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        teams |= 1U << seat->team;
        colours |= 1U << seat->colour;
    }
    lobby->seats[lobby->seat_count++] = (Seat){.kind = kind,
                                               .team = (TeamId)__builtin_ctz(~teams),
                                               .colour = (uint8_t)__builtin_ctz(~colours)};
}

void seating_resize(Lobby *lobby, uint32_t count, SeatKind added) {
    if (count == lobby->seat_count) {
        return;
    }
    remove_seats(lobby, SEAT_CLOSED, count);
    remove_seats(lobby, SEAT_OPEN, count);
    remove_seats(lobby, SEAT_AI, count);
    while (lobby->seat_count < count) {
        add_seat(lobby, added);
    }
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        lobby->seats[player].start = player;
    }
}

Lobby seating_close_up(const Lobby *lobby) {
    Lobby match = *lobby;
    remove_seats(&match, SEAT_CLOSED, 1);
    return match;
}

void seating_reopen(Lobby *lobby, const Lobby *match) {
    const Seat *played = match->seats;
    for (Seat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        if (seat->kind == SEAT_CLOSED) {
            continue;
        }
        if (played->kind == SEAT_PERSON && played->presence == PRESENCE_HERE) {
            fill(seat, SEAT_PERSON, played->name);
            seat->member = played->member;
        } else if (seat->kind == SEAT_PERSON) {
            seating_vacate(seat, SEAT_OPEN);
        }
        played++;
    }
    lobby->host_ready = false;
}
