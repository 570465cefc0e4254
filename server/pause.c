#include "server/pause.h"

static uint16_t whole_seconds(uint64_t ms) {
    return (uint16_t)((ms + 999) / 1000);
}

static uint64_t elapsed_ms(const Pause *pause) {
    return uv_now(pause->roster->loop) - pause->since_ms;
}

static bool keeps_nobody_waiting(const Roster *roster, const Member *member) {
    bool alone = member_is_owner(member);
    for (uint32_t i = 0; i < roster->members.count; i++) {
        const Member *other = roster->members.items[i];
        alone &= other == member || member_player(other) == PLAYER_NONE;
    }
    return alone;
}

static bool begin(Pause *pause, Member *member) {
    Game *game = pause->roster->game;
    PlayerId player = member_player(member);
    bool limited = !keeps_nobody_waiting(pause->roster, member);
    if (limited && player != PLAYER_NONE) {
        if (game->lobby.seats[player].pauses == 0) {
            member_notify(member, "you have no pauses left");
            return false;
        }
        game->lobby.seats[player].pauses--;
        game->lobby_changed = true;
    }
    pause->since_ms = uv_now(pause->roster->loop);
    game->pace =
        (Pace){true, game->pace.speed, player, limited ? whole_seconds(pause->limit_ms) : 0};
    return true;
}

bool pause_request(Pause *pause, Member *member, bool paused) {
    Roster *roster = pause->roster;
    const Pace *pace = &roster->game->pace;
    if (paused == pace->paused) {
        return false;
    }
    if (!paused && !member_is_owner(member) && member_player(member) != pace->pauser &&
        elapsed_ms(pause) < pause->limit_ms / 4) {
        member_notify(member, "it is too soon to end another player's pause");
        return false;
    }
    bool changed = paused ? begin(pause, member) : pause_end(pause);
    if (changed && roster->members.count > 1) {
        roster_announce(roster, paused ? CHAT_PAUSED : CHAT_RESUMED, member_player(member),
                        member->name);
    }
    return changed;
}

bool pause_count(Pause *pause) {
    Pace *pace = &pause->roster->game->pace;
    if (!pace->paused || pace->seconds_left == 0) {
        return false;
    }
    if (elapsed_ms(pause) >= pause->limit_ms) {
        return pause_end(pause);
    }
    uint16_t before = pace->seconds_left;
    pace->seconds_left = whole_seconds(pause->limit_ms - elapsed_ms(pause));
    return pace->seconds_left != before;
}

bool pause_end(Pause *pause) {
    Pace *pace = &pause->roster->game->pace;
    bool paused = pace->paused;
    *pace = (Pace){.speed = pace->speed, .pauser = PLAYER_NONE};
    return paused;
}
