// The server always has the script loaded, and the newest checkpoint from the AI's host. So when a
// host is lost, the very thought that it left unanswered is put to the next, with no wait.
#include "server/match/mind.h"

#include <string.h>

#include <uv.h>

#include "ai/remote/checkpoint.h"
#include "ai/remote/decision.h"
#include "server/match/workshop.h"
#include "server/offload/lease.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/base/thread_time.h"

enum {
    MOST_FAILURES_TOLD = 3 // for each reading of the script
};

struct Mind {
    const MatchPlan *plan;
    PlayerId player;
    const AiLines *lines;
    Thought *thought;
    Mailbox *done;
    uv_thread_t thread;
    bool has_thread;

    // The thread's own, while it runs.
    View *view; // out of date while the AI is away
    Personality *personality;
    Edition edition;    // that it runs
    Workshop *workshop; // or NULL
    bool thinking;
    uint32_t lease_number; // 0 while it is to run here
    Lease *lease;          // from its first question
    ByteArray checkpoint;  // from a peer, unchecked; empty if the personality is up to date
    Error first_failure, last_failure;
    uint32_t failures_told;
};

static void note_cause(const Mind *mind, AiNoteKind kind, const char *cause) {
    AiNote note = {.kind = kind, .seat = mind->player, .lease = mind->lease_number};
    array_append(&note.bytes, (const uint8_t *)cause, strlen(cause) + 1);
    ai_lines_note(mind->lines, note);
}

static void note_failure(Mind *mind, const char *failure) {
    if (!*mind->first_failure.message) {
        error_set(&mind->first_failure, "%s", failure);
    }
    if (mind->failures_told < MOST_FAILURES_TOLD &&
        strcmp(failure, mind->last_failure.message) != 0) {
        mind->failures_told++;
        error_set(&mind->last_failure, "%s", failure);
        ai_lines_tell(mind->lines, mind->player, ASIDE_FAILED, failure);
    }
}

// A checkpoint that is damaged leaves the memory as the server last had it.
static void catch_up(Mind *mind) {
    if (mind->checkpoint.count > 0) {
        checkpoint_restore(mind->personality,
                           (Bytes){mind->checkpoint.items, mind->checkpoint.count}, NULL);
        mind->checkpoint.count = 0;
    }
}

static void conclude(Mind *mind) {
    mind->thinking = false;
    mailbox_post(mind->done, &(bool){true}, 0);
}

static void think_here(Mind *mind) {
    Thought *thought = mind->thought;
    catch_up(mind);
    uint64_t start = thread_time_ns();
    view_apply(mind->view, &thought->observation);
    if (!(mind->workshop
              ? workshop_think(mind->workshop, &thought->news, &thought->commands)
              : personality_think(mind->personality, &thought->news, &thought->commands))) {
        note_failure(mind, personality_last_error(mind->personality));
    }
    thought->remarks = personality_remarks(mind->personality);
    ai_lines_note(mind->lines, (AiNote){.kind = AI_NOTE_THOUGHT,
                                        .seat = mind->player,
                                        .cost_ms = (double)(thread_time_ns() - start) / 1e6});
    conclude(mind);
}

// The memory goes by way of our own personality, so that no peer is handed another's bytes.
static void open_lease(Mind *mind) {
    const MatchPlan *plan = mind->plan;
    const Seat *seat = &plan->lobby.seats[mind->player];
    ByteArray checkpoint = {0};
    Error error;
    catch_up(mind);
    if ((!mind->edition.script || error_set(&error, "its script was reloaded")) &&
        checkpoint_take(mind->personality, &checkpoint, &error)) {
        mind->lease = lease_create(&(Question){.seat = mind->player,
                                               .lease = mind->lease_number,
                                               .script = plan->hashes[seat->ai],
                                               .level = seat->level,
                                               .seed = plan->seed},
                                   checkpoint, plan->map);
    } else {
        array_free(&checkpoint);
        error.message[strcspn(error.message, "\n")] = '\0';
        note_cause(mind, AI_NOTE_ROOTED, error.message);
        mind->lease_number = 0;
    }
}

static void think(Mind *mind) {
    mind->thinking = true;
    if (mind->lease_number && !mind->lease) {
        open_lease(mind);
    }
    if (!mind->lease) {
        think_here(mind);
        return;
    }
    AiNote note = {.kind = AI_NOTE_QUESTION, .seat = mind->player, .lease = mind->lease_number};
    lease_ask(mind->lease, &mind->thought->observation, &mind->thought->news, &note.bytes);
    ai_lines_note(mind->lines, note);
}

static void move(Mind *mind, uint32_t lease_number) {
    lease_destroy(mind->lease);
    mind->lease = NULL;
    mind->lease_number = lease_number;
    if (mind->thinking) {
        think(mind);
    }
}

static void take_answer(Mind *mind, const Answer *answer) {
    Thought *thought = mind->thought;
    if (!mind->thinking || answer->lease != mind->lease_number) {
        return;
    }
    if (!decision_read(answer->orders, mind->plan->map, &thought->commands, &thought->remarks)) {
        note_cause(mind, AI_NOTE_FAULT, "its orders were malformed");
        return;
    }
    if (answer->memory.size > 0) {
        mind->checkpoint.count = 0;
        array_append(&mind->checkpoint, answer->memory.data, answer->memory.size);
    }
    if (*answer->failure) {
        note_failure(mind, answer->failure);
    }
    conclude(mind);
}

// A thought that a peer has yet to answer is taken back, to be had again as soon as the match is
// resumed.
static void take_back(const Thought *thought, AiRecord *record) {
    EventArray events = {0};
    array_assign(&events, &thought->news.events);
    array_append(&events, record->events.items, record->events.count);
    array_free(&record->events);
    record->events = events;
    record->away = false;
    record->next_think = 0;
}

static void recollect(Mind *mind, AiRecord *record) {
    catch_up(mind);
    personality_pack(mind->personality, &record->memory, &record->fault);
    edition_store(mind->edition, &record->edition);
    record->failures_in_a_row = personality_failures(mind->personality);
    record->first_failure = mind->first_failure;
    if (mind->thinking) {
        take_back(mind->thought, record);
    } else if (record->away) {
        command_list_copy(&record->commands, &mind->thought->commands);
        record->remarks = mind->thought->remarks;
    }
}

static bool recall(Mind *mind, const AiRecord *record, Error *error) {
    mind->first_failure = record->first_failure;
    personality_set_failures(mind->personality, record->failures_in_a_row);
    command_list_copy(&mind->thought->commands, &record->commands);
    mind->thought->remarks = record->remarks;
    remarks_tidy(&mind->thought->remarks, mind->plan->map);
    return personality_unpack(mind->personality, record->memory.items, record->memory.count, error);
}

static void obey(Mind *mind, const AiLetter *letter) {
    Message message;
    if (letter->kind == AI_LETTER_THINK) {
        think(mind);
    } else if (letter->kind == AI_LETTER_REMEMBER) {
        recollect(mind, letter->record);
        mailbox_post(letter->answers, &(bool){true}, 0);
    } else if (letter->kind == AI_LETTER_LEASE) {
        move(mind, letter->lease);
    } else if (letter->kind == AI_LETTER_ANSWER && ai_lines_open(&letter->bytes, &message)) {
        take_answer(mind, &message.answer);
    } else if (letter->kind == AI_LETTER_EVALUATE && mind->workshop) {
        workshop_evaluate(mind->workshop, (const char *)letter->bytes.items);
    }
}

static void run(void *user) {
    Mind *mind = user;
    Mailbox *letters = mind->lines->letters[mind->player];
    for (bool open = true;;) {
        AiLetter letter;
        if (mailbox_take(letters, &letter, mind->workshop ? WORKSHOP_PERIOD_NS : MAILBOX_FOREVER)) {
            obey(mind, &letter);
            array_free(&letter.bytes);
        } else if (!open) {
            return;
        } else {
            open = !mailbox_is_closed(letters); // and then a last look, for what came just before
        }
        if (mind->workshop && workshop_watch(mind->workshop)) {
            mind->failures_told = 0;
            *mind->last_failure.message = '\0';
        }
    }
}

static Personality *create_personality(Mind *mind, PersonalityDef def, const AiRecord *record,
                                       Error *error) {
    if (record && !edition_restore(&record->edition, &mind->edition, error)) {
        return NULL;
    }
    def.choice.script = mind->edition.script ? mind->edition.script : def.choice.script;
    return personality_create(&def, error);
}

Mind *mind_create(const MatchPlan *plan, const Terrain *terrain, PlayerId player,
                  const AiLines *lines, Thought *thought, const AiRecord *record, Error *error) {
    Mind *mind = NEW(Mind);
    *mind = (Mind){.plan = plan, .player = player, .lines = lines, .thought = thought};
    mind->done = mailbox_create(&(MailboxDef){.letter_size = sizeof(bool), .capacity = 1});
    mind->view = view_create(&(ViewDef){.rules = plan->rules,
                                        .map = plan->map,
                                        .lineup = lobby_lineup(&plan->lobby),
                                        .team = plan->lobby.seats[player].team,
                                        .player = player,
                                        .terrain = terrain});
    PersonalityDef def = {
        .choice = plan_personality(plan, player), .view = mind->view, .seed = plan->seed};
    mind->personality = create_personality(mind, def, record, error);
    if (mind->personality && lines->workshop) {
        mind->workshop =
            workshop_create(lines, plan->content, &def, &mind->personality, &mind->edition);
    }
    bool ready = mind->personality && (!record || recall(mind, record, error));
    mind->has_thread = ready && (uv_thread_create(&mind->thread, run, mind) == 0 ||
                                 error_set(error, "cannot start a thread for an AI"));
    if (!mind->has_thread) {
        mind_destroy(mind);
        return NULL;
    }
    return mind;
}

const char *mind_finish(Mind *mind) {
    if (mind->has_thread) {
        mailbox_close(mind->lines->letters[mind->player]);
        uv_thread_join(&mind->thread);
        mind->has_thread = false;
    }
    return *mind->first_failure.message ? mind->first_failure.message : NULL;
}

void mind_destroy(Mind *mind) {
    if (!mind) {
        return;
    }
    mind_finish(mind);
    personality_destroy(mind->personality);
    workshop_destroy(mind->workshop);
    edition_free(&mind->edition);
    lease_destroy(mind->lease);
    view_destroy(mind->view);
    array_free(&mind->checkpoint);
    mailbox_destroy(mind->done);
    free(mind);
}

bool mind_think(Mind *mind) {
    return ai_lines_write(mind->lines, mind->player, (AiLetter){.kind = AI_LETTER_THINK});
}

bool mind_collect(Mind *mind, bool patient) {
    return mailbox_take(mind->done, &(bool){false}, patient ? MAILBOX_FOREVER : 0);
}

bool mind_remember(Mind *mind, AiRecord *record, Mailbox *answers) {
    AiLetter letter = {.kind = AI_LETTER_REMEMBER, .record = record, .answers = answers};
    return mailbox_post(mind->lines->letters[mind->player], &letter, MAILBOX_FOREVER) ||
           error_set(&record->fault, "it has finished");
}
