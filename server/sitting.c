#include "server/sitting.h"

#include "shared/base/memory.h"

struct Sitting {
    Roster *roster;
    Lobby *lobby;
    Worker *worker;
    WorkerDef worker_def;
    uint64_t name;
    Tick grace, tick;
    Pause pause;
    uint32_t defeated;         // a bit for each seat
    uint32_t fallen;           // those of them that the world has reported
    bool lifts_fog;            // some team is out, so the whole world is watched too
    Tick dropped[MAX_PLAYERS]; // when
};

static uint32_t teams_watched(const Roster *roster) {
    uint32_t watched = 0;
    for (uint32_t i = 0; i < roster->members.count; i++) {
        watched |= 1U << roster_team_of(roster, roster->members.items[i]);
    }
    return watched;
}

Sitting *sitting_start(const SittingDef *def, Error *error) {
    Game *game = def->roster->game;
    WorkerDef worker_def = def->worker;
    worker_def.watched = teams_watched(def->roster);
    worker_def.pace = game->pace;
    Worker *worker = worker_start(&worker_def, error);
    if (!worker) {
        return NULL;
    }
    Sitting *sitting = NEW(Sitting);
    *sitting = (Sitting){.roster = def->roster,
                         .lobby = &game->lobby,
                         .worker = worker,
                         .worker_def = worker_def,
                         .name = uv_hrtime() | 1, // it need only differ from the others'
                         .grace = def->grace,
                         .pause = {def->roster, def->pause_ms, uv_now(def->roster->loop)}};
    for (PlayerId player = 0; player < game->lobby.seat_count; player++) {
        game->lobby.seats[player].pauses = PAUSES_A_SEAT;
    }
    game->started = game->lobby_changed = true;
    return sitting;
}

void sitting_destroy(Sitting *sitting) {
    if (sitting) {
        worker_destroy(sitting->worker);
        free(sitting);
    }
}

uint64_t sitting_name(const Sitting *sitting) {
    return sitting->name;
}

Worker *sitting_worker(Sitting *sitting) {
    return sitting->worker;
}

Tick sitting_tick(const Sitting *sitting) {
    return sitting->tick;
}

static void choose_watched(Sitting *sitting) {
    worker_watch(sitting->worker,
                 teams_watched(sitting->roster) | (uint32_t)sitting->lifts_fog << TEAM_ALL);
}

bool sitting_restart(Sitting *sitting, const AiLines *lines, Error *error) {
    WorkerDef *def = &sitting->worker_def;
    def->lines = lines;
    def->replays.file = NULL; // it has the match so far
    def->pace = sitting->roster->game->pace;
    def->watched = teams_watched(sitting->roster) | (uint32_t)sitting->lifts_fog << TEAM_ALL;
    Worker *worker = worker_start(def, error);
    if (worker) {
        worker_destroy(sitting->worker);
        sitting->worker = worker;
    }
    return worker != NULL;
}

static void share_pace(Sitting *sitting) {
    Pace pace = sitting->roster->game->pace;
    worker_set_pace(sitting->worker, pace);
    network_broadcast(sitting->roster->network, &(Message){.kind = MESSAGE_PACE, .pace = pace});
}

static bool is_defeated(const Sitting *sitting, PlayerId player) {
    return sitting->defeated >> player & 1;
}

// A bit for each team that has a player left, other than that one.
static uint32_t teams_standing(const Sitting *sitting, PlayerId but) {
    uint32_t teams = 0;
    for (PlayerId player = 0; player < sitting->lobby->seat_count; player++) {
        if (player != but && !is_defeated(sitting, player)) {
            teams |= 1U << sitting->lobby->seats[player].team;
        }
    }
    return teams;
}

static void resign(Sitting *sitting, PlayerId player) {
    worker_resign(sitting->worker, player);
    sitting->defeated |= 1U << player;
    // Only a running world can come to its end.
    bool decisive = __builtin_popcount(teams_standing(sitting, player)) <= 1;
    if ((decisive || sitting->roster->game->pace.pauser == player) && pause_end(&sitting->pause)) {
        share_pace(sitting);
    }
}

static void take_pace(Sitting *sitting, Member *member, const Message *message) {
    Pace *pace = &sitting->roster->game->pace;
    bool owned = message->kind == MESSAGE_PACE;
    if (!owned && is_defeated(sitting, member_player(member))) {
        member_notify(member, "you are out of the match");
        return;
    }
    pace->speed = owned ? message->pace.speed : pace->speed;
    if (pause_request(&sitting->pause, member, owned ? message->pace.paused : message->pause) ||
        owned) {
        share_pace(sitting);
    }
}

static bool people_stand(const Sitting *sitting) {
    bool standing = false;
    for (PlayerId player = 0; player < sitting->lobby->seat_count; player++) {
        standing |=
            sitting->lobby->seats[player].kind == SEAT_PERSON && !is_defeated(sitting, player);
    }
    return standing;
}

// An owner could end it by leaving anyway. One who has yet to see their defeat, as in a pause, has
// only surrendered twice.
static bool may_stop(const Sitting *sitting, const Member *member) {
    return member == sitting->roster->host &&
           (!people_stand(sitting) ||
            (member_is_owner(member) && sitting->fallen >> member_player(member) & 1));
}

static void take_gift(Sitting *sitting, const Member *member, const Message *message) {
    Gift gift = {.to = message->gift.to,
                 .money = message->gift.money,
                 .things = message->gift.things.items,
                 .thing_count = message->gift.things.count};
    worker_give(sitting->worker, member_player(member), &gift);
    roster_announce_gift(sitting->roster, member, &gift);
}

void sitting_handle(Sitting *sitting, Member *member, const Message *message) {
    PlayerId player = member_player(member);
    switch (message->kind) {
    case MESSAGE_COMMAND:
        worker_command(sitting->worker, player,
                       &(Command){.order = message->command.order,
                                  .queue = message->command.queue,
                                  .line = message->command.line,
                                  .things = message->command.things.items,
                                  .thing_count = message->command.things.count});
        break;
    case MESSAGE_GIFT:
        take_gift(sitting, member, message);
        break;
    case MESSAGE_RESIGN:
        if (!is_defeated(sitting, player)) {
            roster_announce(sitting->roster, CHAT_RESIGNED, player, member->name);
            resign(sitting, player);
        } else if (may_stop(sitting, member)) {
            worker_stop(sitting->worker);
        }
        break;
    default:
        take_pace(sitting, member, message);
    }
}

static void set_presence(Sitting *sitting, PlayerId player, Presence presence) {
    Seat *seat = &sitting->lobby->seats[player];
    seat->presence = presence;
    sitting->roster->game->lobby_changed = true;
    if (presence == PRESENCE_MINDED) {
        worker_mind(sitting->worker, player, true);
        roster_announce(sitting->roster, CHAT_MINDED, player, seat->name);
        log_print(sitting->roster->log, LOG_INFO, "an AI minds the seat of %s", seat->name);
    }
}

static void check_seats(Sitting *sitting) {
    for (PlayerId player = 0; player < sitting->lobby->seat_count; player++) {
        const Seat *seat = &sitting->lobby->seats[player];
        bool attended = seat->kind == SEAT_PERSON && seat->presence == PRESENCE_HERE;
        if (attended || seat->presence == PRESENCE_OUT) {
            continue;
        }
        if (is_defeated(sitting, player)) {
            set_presence(sitting, player, PRESENCE_OUT);
        } else if (seat->presence == PRESENCE_DROPPED &&
                   sitting->tick - sitting->dropped[player] >= sitting->grace) {
            set_presence(sitting, player, PRESENCE_MINDED);
        }
    }
}

static void note_standing(Sitting *sitting, const Report *report) {
    sitting->tick = report->tick;
    if (report->watched) {
        const Standing *standing = &report->observations[__builtin_ctz(report->watched)].standing;
        for (PlayerId player = 0; player < sitting->lobby->seat_count; player++) {
            sitting->fallen |= (uint32_t)standing->accounts[player].defeated << player;
        }
        sitting->defeated |= sitting->fallen;
    }
}

// Whoever's whole team is out sees everything, if the host lets anybody; and so do all, once the
// match is decided.
static void consider_lifting_fog(Sitting *sitting, Member *member, const Report *report) {
    PlayerId player = member_player(member);
    const Standing *standing =
        &report->observations[roster_team_of(sitting->roster, member)].standing;
    bool done =
        player != PLAYER_NONE &&
        (standing->over ? report->last : standing->accounts[player].outcome == OUTCOME_LOST);
    if (!done || member->sees_all ||
        !(sitting->lobby->permits[PERMIT_SPECTATORS] || member_is_owner(member))) {
        return;
    }
    if (!sitting->lifts_fog && !report->last) {
        sitting->lifts_fog = true;
        choose_watched(sitting);
    } else if (report->watched >> TEAM_ALL & 1) {
        member_lift_fog(member, report, uv_now(sitting->roster->loop));
    }
}

void sitting_take_report(Sitting *sitting, const Report *report) {
    Roster *roster = sitting->roster;
    note_standing(sitting, report);
    check_seats(sitting);
    roster_share_lobby(roster);
    for (uint32_t i = 0; i < report->utterances.count; i++) {
        const Utterance *utterance = &report->utterances.items[i];
        roster_relay_remarks(roster, utterance->player, &utterance->remarks);
    }
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *member = roster->members.items[i];
        TeamId team = roster_team_of(roster, member);
        if (!(report->watched >> team & 1) || member->lingers ||
            roster_is_loading(roster, member)) {
            continue;
        }
        if (!member->replicator) {
            member_enter(member, sitting->name, roster->game->map);
        }
        member_update(member, report, member->sees_all ? TEAM_ALL : team, roster->game->rules,
                      uv_now(roster->loop));
        consider_lifting_fog(sitting, member, report);
    }
}

void sitting_beat(Sitting *sitting) {
    if (pause_count(&sitting->pause)) {
        share_pace(sitting);
    }
}

void sitting_note_arrival(Sitting *sitting, PlayerId player) {
    choose_watched(sitting);
    if (player != PLAYER_NONE) {
        worker_mind(sitting->worker, player, false);
    }
}

void sitting_note_absence(Sitting *sitting, PlayerId player, bool for_good) {
    choose_watched(sitting);
    if (player == PLAYER_NONE) {
        return;
    }
    bool of_use = teams_standing(sitting, player) >> sitting->lobby->seats[player].team & 1 ||
                  sitting->lobby->permits[PERMIT_NEWCOMERS];
    if (for_good && !of_use) {
        resign(sitting, player);
    }
    sitting->dropped[player] = sitting->tick;
    set_presence(sitting, player,
                 is_defeated(sitting, player) ? PRESENCE_OUT
                 : for_good                   ? PRESENCE_MINDED
                                              : PRESENCE_DROPPED);
}
