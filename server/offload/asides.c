#include "server/offload/asides.h"

#include <string.h>

static void log_failure(const Log *log, const Aside *failure) {
    const char *line = failure->text;
    int length = (int)strcspn(line, "\n");
    log_print(log, LOG_WARNING, "the AI in seat %d failed: %.*s", failure->seat + 1, length, line);
    while (line[length]) {
        line += length + 1 + (line[length + 1] == '\t');
        length = (int)strcspn(line, "\n");
        log_print(log, LOG_WARNING, "    %.*s", length, line);
    }
}

// A failure's text may hold anything that the AI knows.
static bool may_read(const Roster *roster, const Member *member, PlayerId seat) {
    TeamId team = roster_team_of(roster, member);
    return member_is_owner(member) || team == TEAM_ALL ||
           team == roster->game->lobby.seats[seat].team;
}

void asides_pass_on(const Roster *roster, const Message *message) {
    const Aside *aside = &message->aside;
    bool failure = message->kind == MESSAGE_ASIDE && aside->kind == ASIDE_FAILED;
    if (failure) {
        log_failure(roster->log, aside);
    }
    for (uint32_t i = 0; i < roster->members.count; i++) {
        const Member *member = roster->members.items[i];
        if (member->lingers) {
            continue;
        }
        if (failure ? may_read(roster, member, aside->seat) : member_is_owner(member)) {
            peer_send(member->peer, message);
        } else if (failure) {
            peer_send(member->peer,
                      &(Message){.kind = MESSAGE_ASIDE, .aside = {aside->seat, ASIDE_FAILED, ""}});
        }
    }
}
