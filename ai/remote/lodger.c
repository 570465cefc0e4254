#include "ai/remote/lodger.h"

#include <uv.h>

#include "ai/remote/checkpoint.h"
#include "ai/remote/decision.h"
#include "net/replica.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    INBOX_SIZE = 8,
    // Bytes of checkpoint that each think earns. A memory that is no bigger goes with every answer,
    // and so is never behind the orders that the server has obeyed.
    CHECKPOINT_BUDGET = 16 << 10,
};

typedef struct Errand {
    ByteArray question; // encoded; empty for a release
    const Script *script;
    ViewDef view;
} Errand;

struct Lodger {
    Mailbox *inbox, *answers;
    FILE *output;
    uv_thread_t thread;

    // The thread's own.
    uint32_t lease;
    Replica *replica;
    Personality *personality;
    uint32_t checkpoint_debt;
    CommandList commands;
    ByteArray orders, checkpoint;
};

static void move_out(Lodger *lodger) {
    personality_destroy(lodger->personality);
    replica_destroy(lodger->replica);
    lodger->personality = NULL;
    lodger->replica = NULL;
    lodger->lease = lodger->checkpoint_debt = 0;
}

static bool move_in(Lodger *lodger, const Errand *errand, const Question *question, Error *error) {
    move_out(lodger);
    if (!errand->script) {
        return error_set(error, "it does not have the script");
    }
    lodger->lease = question->lease;
    lodger->replica = replica_create(&errand->view);
    lodger->personality =
        personality_create(&(PersonalityDef){.choice = {errand->script, question->level},
                                             .view = replica_view(lodger->replica),
                                             .seed = question->seed},
                           error);
    if (!lodger->personality) {
        return false;
    }
    personality_set_output(lodger->personality, lodger->output, NULL);
    return checkpoint_restore(lodger->personality, question->memory, error);
}

static bool update_view(Lodger *lodger, Bytes frames, Error *error) {
    news_clear(replica_news(lodger->replica));
    while (frames.size > 0) {
        Bytes frame;
        Message message;
        if (frame_take(&frames, frames.size, &frame) != FRAME_WHOLE ||
            !message_decode(frame, FROM_SERVER, BY_STREAM, &message, NULL)) {
            return error_set(error, "the question was malformed");
        }
        bool fits = replica_handle(lodger->replica, &message, error);
        message_free(&message);
        if (!fits) {
            return false;
        }
    }
    replica_advance(lodger->replica);
    return true;
}

static bool add_checkpoint(Lodger *lodger, Answer *answer, Error *error) {
    lodger->checkpoint_debt -= MIN(lodger->checkpoint_debt, CHECKPOINT_BUDGET);
    if (lodger->checkpoint_debt > 0) {
        return true;
    }
    if (!checkpoint_take(lodger->personality, &lodger->checkpoint, error)) {
        return false;
    }
    lodger->checkpoint_debt = lodger->checkpoint.count;
    answer->memory = (Bytes){lodger->checkpoint.items, lodger->checkpoint.count};
    return true;
}

static bool think(Lodger *lodger, const Question *question, Answer *answer, Error *error) {
    if (question->lease != lodger->lease) {
        return error_set(error, "it missed the first question");
    }
    if (!update_view(lodger, question->frames, error)) {
        return false;
    }
    Personality *personality = lodger->personality;
    if (!personality_think(personality, replica_news(lodger->replica), &lodger->commands)) {
        text_copy(answer->failure, sizeof answer->failure, personality_last_error(personality));
    }
    decision_write(&lodger->commands, personality_remarks(personality), &lodger->orders);
    if (lodger->orders.count > ANSWER_MOST_ORDERS) {
        return error_set(error, "the orders of one think are over %d KiB",
                         ANSWER_MOST_ORDERS >> 10);
    }
    answer->orders = (Bytes){lodger->orders.items, lodger->orders.count};
    return add_checkpoint(lodger, answer, error);
}

static void reply(Lodger *lodger, const Errand *errand, const Question *question) {
    Message message = {.kind = MESSAGE_ANSWER,
                       .answer = {.seat = question->seat, .lease = question->lease}};
    Error error;
    if ((question->opening && !move_in(lodger, errand, question, &error)) ||
        !think(lodger, question, &message.answer, &error)) {
        message.answer.gave_up = true;
        text_copy(message.answer.failure, sizeof message.answer.failure, error.message);
        move_out(lodger);
    }
    ByteArray bytes = {0};
    message_encode(&message, &bytes);
    if (!mailbox_post(lodger->answers, &bytes, MAILBOX_FOREVER)) {
        array_free(&bytes);
    }
}

static void discard_errand(void *letter) {
    array_free(&((Errand *)letter)->question);
}

static void run(void *user) {
    Lodger *lodger = user;
    for (Errand errand; mailbox_take(lodger->inbox, &errand, MAILBOX_FOREVER);) {
        Message message;
        Bytes bytes = {errand.question.items, errand.question.count};
        if (bytes.size > 0 && message_decode(bytes, FROM_SERVER, BY_STREAM, &message, NULL)) {
            reply(lodger, &errand, &message.question);
        } else {
            move_out(lodger);
        }
        discard_errand(&errand);
    }
    move_out(lodger);
}

static void release(Lodger *lodger) {
    mailbox_destroy(lodger->inbox);
    command_list_free(&lodger->commands);
    array_free(&lodger->orders);
    array_free(&lodger->checkpoint);
    free(lodger);
}

Lodger *lodger_create(Mailbox *answers, FILE *output) {
    Lodger *lodger = NEW(Lodger);
    lodger->answers = answers;
    lodger->output = output;
    lodger->inbox = mailbox_create(&(MailboxDef){
        .letter_size = sizeof(Errand), .capacity = INBOX_SIZE, .discard = discard_errand});
    if (uv_thread_create(&lodger->thread, run, lodger) != 0) {
        release(lodger);
        return NULL;
    }
    return lodger;
}

void lodger_destroy(Lodger *lodger) {
    if (lodger) {
        mailbox_close(lodger->inbox);
        uv_thread_join(&lodger->thread);
        release(lodger);
    }
}

// A question that finds no room goes unanswered, and the server takes the AI away.
void lodger_ask(Lodger *lodger, const Message *question, const Script *script,
                const ViewDef *view) {
    Errand errand = {.script = script, .view = *view};
    message_encode(question, &errand.question);
    if (!mailbox_post(lodger->inbox, &errand, 0)) {
        discard_errand(&errand);
    }
}

void lodger_release(Lodger *lodger) {
    mailbox_post(lodger->inbox, &(Errand){0}, 0);
}
