// An AI's thread is told of each move by a lease's number, and every question and answer bears that
// number. So whatever a former host still sends is known for what it is, and is dropped.
#include "server/offload/broker.h"

#include <string.h>

#include "ai/remote/script_hash.h"
#include "server/offload/allotment.h"
#include "server/offload/asides.h"
#include "shared/base/memory.h"

// In milliseconds.
static const double POLL_PERIOD = 500, REVIEW_PERIOD = 50, FIRST_POLLS_PATIENCE = 1000;
static const double LONGEST_STEP = 300; // a loop that was held up for longer blames no peer for it

enum {
    FIRST_POLLS = 3 // which follow each other at once
};

// Where one seat's AI has been sent.
typedef struct Posting {
    MachineId host;
    uint32_t lease;     // 0 on the server
    bool told;          // its thread knows of that
    bool rooted;        // its memory cannot travel
    bool asked;         // and not yet answered
    ByteArray question; // that waits for its host to enter the match
} Posting;

struct Broker {
    Roster *roster;
    void (*wake)(void *user);
    void *user;
    Allotment allotment;
    uint64_t clock_ns;
    double now, reviewed_at;
    uint32_t leases;

    AiLines *lines; // from the first match on
    bool playing;
    Posting postings[MAX_PLAYERS];
    HostLog hosts;
};

static void read_clock(Broker *broker) {
    uint64_t before = broker->clock_ns;
    broker->clock_ns = uv_hrtime();
    broker->now += MIN((double)(broker->clock_ns - before) / 1e6, LONGEST_STEP);
}

static Member *member_of(const Broker *broker, MachineId id) {
    for (uint32_t i = 0; i < broker->roster->members.count; i++) {
        if (broker->roster->members.items[i]->number == id) {
            return broker->roster->members.items[i];
        }
    }
    return NULL;
}

// The owner's machine is the server's. A spectator, or a player whose fog has lifted, could steer
// an AI by what only they can see.
static bool lends(const Member *member) {
    return member && member->volunteer.willing && !member_is_owner(member) &&
           member_player(member) != PLAYER_NONE && !member->sees_all && !member->peer->dropped;
}

static bool is_playing_ai(const Seat *seat) {
    return seat->kind == SEAT_AI && seat->presence != PRESENCE_OUT;
}

static uint32_t seats_open_to(const Broker *broker, const MatchPlan *plan, const Member *member) {
    const Lobby *lobby = &broker->roster->game->lobby;
    uint32_t seats = 0;
    if (broker->playing && (member->lingers || roster_is_loading(broker->roster, member))) {
        return 0;
    }
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        if (is_playing_ai(seat) && !broker->postings[player].rooted &&
            lobby_may_host(lobby, member_player(member), player) &&
            script_hash_find(&member->volunteer, &plan->hashes[seat->ai]) >= 0) {
            seats |= 1U << player;
        }
    }
    return seats;
}

static void poll_if_due(Broker *broker, Member *member) {
    const Machine *machine = allotment_machine(&broker->allotment, member->number);
    if (machine && machine->may_host && !machine->polled &&
        !roster_is_loading(broker->roster, member) &&
        (machine->replies < FIRST_POLLS || broker->now - machine->polled_at >= POLL_PERIOD)) {
        allotment_note_poll(&broker->allotment, member->number, broker->now);
        member->poll = broker->clock_ns; // which cannot be foreseen, and so answered early
        peer_send(member->peer, &(Message){.kind = MESSAGE_POLL, .poll.number = member->poll});
    }
}

static void survey_machines(Broker *broker, const MatchPlan *plan) {
    Allotment *allotment = &broker->allotment;
    for (uint8_t i = allotment->machine_count; i-- > 0;) {
        const Member *member = member_of(broker, allotment->machines[i].id);
        if (!member || member_player(member) == PLAYER_NONE) {
            allotment_dismiss(allotment, allotment->machines[i].id);
        } else if (!lends(member)) {
            allotment_permit(allotment, member->number, 0);
        }
    }
    for (uint32_t i = 0; i < broker->roster->members.count; i++) {
        Member *member = broker->roster->members.items[i];
        if (lends(member)) {
            allotment_permit(allotment, member->number, seats_open_to(broker, plan, member));
            poll_if_due(broker, member);
        }
    }
}

static void show_in_lobby(Broker *broker, PlayerId player, const Member *host) {
    Game *game = broker->roster->game;
    Seat *seat = &game->lobby.seats[player];
    bool lent = lends(roster_in_seat(broker->roster, player));
    PlayerId host_seat = host ? member_player(host) : 0;
    game->lobby_changed |=
        seat->lends != lent || seat->hosted != (host != NULL) || seat->host != host_seat;
    seat->lends = lent;
    seat->hosted = host != NULL;
    seat->host = host_seat;
}

static void repost(Broker *broker, PlayerId seat, const Member *host) {
    Posting *posting = &broker->postings[seat];
    const Member *former = member_of(broker, posting->host);
    if (former) {
        peer_send(former->peer, &(Message){.kind = MESSAGE_RELEASE, .release = seat});
    }
    array_free(&posting->question);
    *posting = (Posting){.host = host ? host->number : MACHINE_SERVER,
                         .lease = host ? ++broker->leases : 0,
                         .rooted = posting->rooted};
    if (is_playing_ai(&broker->roster->game->lobby.seats[seat])) {
        log_print(broker->roster->log, LOG_INFO, "the AI in seat %d now runs on %s%s", seat + 1,
                  host ? "the machine of " : "the server", host ? host->name : "");
    }
}

static void review(Broker *broker, const MatchPlan *plan) {
    const Game *game = broker->roster->game;
    broker->reviewed_at = broker->now;
    survey_machines(broker, plan);
    allotment_decide(&broker->allotment, broker->now, (double)game->pace.speed / SPEED_NORMAL);
    for (PlayerId seat = 0; seat < game->lobby.seat_count; seat++) {
        Posting *posting = &broker->postings[seat];
        MachineId id = allotment_host(&broker->allotment, seat);
        show_in_lobby(broker, seat, member_of(broker, id));
        if (broker->playing && id != posting->host) {
            repost(broker, seat, member_of(broker, id));
        }
        if (broker->playing && !posting->told) {
            posting->told = ai_lines_write(
                broker->lines, seat, (AiLetter){.kind = AI_LETTER_LEASE, .lease = posting->lease});
        }
    }
}

static void send_question(Broker *broker, Posting *posting) {
    const Member *host = posting->question.count ? member_of(broker, posting->host) : NULL;
    Message message;
    if (host && host->replicator && ai_lines_open(&posting->question, &message)) {
        peer_send(host->peer, &message);
        posting->asked = true;
        array_free(&posting->question);
    }
}

static void blame_host(Broker *broker, PlayerId seat, const char *cause) {
    const Member *host = member_of(broker, broker->postings[seat].host);
    log_print(broker->roster->log, LOG_WARNING, "%s cannot run the AI in seat %d: %.*s",
              host ? host->name : "a peer", seat + 1, (int)strcspn(cause, "\n"), cause);
    allotment_note_fault(&broker->allotment, seat, broker->now);
    broker->reviewed_at = 0;
}

static void take_note(Broker *broker, AiNote *note) {
    Posting *posting = &broker->postings[note->seat];
    const char *text = (const char *)note->bytes.items;
    Message message;
    if (note->kind == AI_NOTE_QUESTION && note->lease == posting->lease) {
        array_assign(&posting->question, &note->bytes);
        allotment_note_question(&broker->allotment, note->seat, broker->now);
    } else if (note->kind == AI_NOTE_FAULT && note->lease == posting->lease) {
        blame_host(broker, note->seat, text);
    } else if (note->kind == AI_NOTE_THOUGHT) {
        allotment_note_own_think(&broker->allotment, note->seat, note->cost_ms);
        host_log_add(&broker->hosts, note->seat, SERVER_HOST_NAME);
    } else if (note->kind == AI_NOTE_ROOTED) {
        posting->rooted = true;
        log_print(broker->roster->log, LOG_WARNING, "the AI in seat %d cannot leave the server: %s",
                  note->seat + 1, text);
    } else if (note->kind == AI_NOTE_MESSAGE && ai_lines_open(&note->bytes, &message)) {
        asides_pass_on(broker->roster, &message);
        message_free(&message);
    }
}

static void take_notes(Broker *broker) {
    for (AiNote note; mailbox_take(broker->lines->notes, &note, 0); array_free(&note.bytes)) {
        take_note(broker, &note);
    }
}

void broker_beat(Broker *broker, const MatchPlan *plan) {
    read_clock(broker);
    if (broker->playing) {
        take_notes(broker);
    }
    if (broker->now - broker->reviewed_at >= REVIEW_PERIOD) {
        review(broker, plan);
    }
    for (PlayerId seat = 0; broker->playing && seat < (PlayerId)MAX_PLAYERS; seat++) {
        send_question(broker, &broker->postings[seat]);
    }
}

static void take_answer(Broker *broker, const Member *member, const Message *message) {
    const Answer *answer = &message->answer;
    Posting *posting = &broker->postings[answer->seat];
    if (!posting->asked || member->number != posting->host || answer->lease != posting->lease) {
        return;
    }
    posting->asked = false;
    if (answer->gave_up) {
        blame_host(broker, answer->seat, answer->failure);
        return;
    }
    AiLetter letter = {.kind = AI_LETTER_ANSWER, .lease = answer->lease};
    message_encode(message, &letter.bytes);
    if (ai_lines_write(broker->lines, answer->seat, letter)) {
        allotment_note_answer(&broker->allotment, answer->seat, broker->now);
        host_log_add(&broker->hosts, answer->seat, member->name);
    }
}

static void take_typed_line(Broker *broker, const Aside *line) {
    if (broker->playing && broker->lines->workshop && line->kind == ASIDE_TYPED &&
        broker->roster->game->lobby.seats[line->seat].kind == SEAT_AI) {
        AiLetter letter = {.kind = AI_LETTER_EVALUATE};
        array_append(&letter.bytes, (const uint8_t *)line->text, strlen(line->text) + 1);
        ai_lines_write(broker->lines, line->seat, letter);
    }
}

void broker_handle(Broker *broker, Member *member, const Message *message) {
    read_clock(broker);
    if (message->kind == MESSAGE_VOLUNTEER) {
        member->volunteer = message->volunteer;
        broker->reviewed_at = 0;
    } else if (message->kind == MESSAGE_CAPACITY && message->poll.number == member->poll) {
        allotment_note_capacity(&broker->allotment, member->number, message->poll.capacity,
                                broker->now);
    } else if (message->kind == MESSAGE_ANSWER) {
        take_answer(broker, member, message);
    } else if (message->kind == MESSAGE_ASIDE) {
        take_typed_line(broker, &message->aside);
    }
}

bool broker_is_measuring(const Broker *broker) {
    for (uint8_t i = 0; i < broker->allotment.machine_count; i++) {
        const Machine *machine = &broker->allotment.machines[i];
        bool begun = machine->polled || machine->replies > 0;
        if (machine->may_host && machine->replies < FIRST_POLLS &&
            (!begun || broker->now - machine->first_polled_at < FIRST_POLLS_PATIENCE)) {
            return true;
        }
    }
    return false;
}

const AiLines *broker_open(Broker *broker, const MatchPlan *plan, bool workshop) {
    ai_lines_destroy(broker->lines);
    broker->lines = ai_lines_create(workshop, broker->wake, broker->user);
    broker->hosts = (HostLog){0};
    broker->playing = true;
    allotment_reset(&broker->allotment);
    review(broker, plan);
    return broker->lines;
}

HostLog broker_conclude(Broker *broker) {
    take_notes(broker);
    broker_hang_up(broker);
    return broker->hosts;
}

void broker_hang_up(Broker *broker) {
    if (broker->lines) {
        mailbox_close(broker->lines->notes);
    }
    for (PlayerId seat = 0; seat < (PlayerId)MAX_PLAYERS; seat++) {
        array_free(&broker->postings[seat].question);
        broker->postings[seat] = (Posting){.told = true};
    }
    broker->playing = false;
    allotment_reset(&broker->allotment);
}

Broker *broker_create(Roster *roster, void (*wake)(void *user), void *user) {
    Broker *broker = NEW(Broker);
    *broker = (Broker){.roster = roster, .wake = wake, .user = user};
    broker_hang_up(broker);
    return broker;
}

void broker_destroy(Broker *broker) {
    ai_lines_destroy(broker->lines);
    free(broker);
}
