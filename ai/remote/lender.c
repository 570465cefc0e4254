#include "ai/remote/lender.h"

#include "ai/remote/gauge.h"
#include "ai/remote/lodger.h"
#include "ai/remote/script_hash.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"

struct Lender {
    FILE *output;
    ScriptShelf *shelf;
    // Copies that bear only their files' names, since a failure goes to others with those in it.
    Script scripts[MAX_LISTED_AIS];
    ScriptArray library;
    Volunteer volunteer; // in the order of `scripts`

    Client *client; // once it has been welcomed
    Gauge *gauge;   // once it has been asked
    uint16_t frame_rate;
    Lodger *lodgers[MAX_PLAYERS]; // by seat, each once it has been needed
    Mailbox *answers;
    uv_async_t bell;
};

static Script without_folder(const Lender *lender, const Script *script) {
    char *file = (char *)file_name(script->path);
    return (Script){script->name, file, file, script->text, &lender->library};
}

static void offer(Lender *lender, const Script *script) {
    Volunteer *volunteer = &lender->volunteer;
    if (!script || volunteer->script_count == MAX_LISTED_AIS) {
        return;
    }
    for (uint32_t i = lender->library.count; i < script->library->count; i++) {
        Script module = without_folder(lender, script->library->items[i]);
        array_push(&lender->library, memory_copy(&module, sizeof module));
    }
    lender->scripts[volunteer->script_count] = without_folder(lender, script);
    volunteer->scripts[volunteer->script_count++] = script_hash(script);
}

static void read_scripts(Lender *lender, const LenderDef *def) {
    Error ignored;
    lender->shelf = def->content ? script_shelf_create(def->content, &ignored) : NULL;
    if (!lender->shelf) {
        return;
    }
    offer(lender, def->script ? script_shelf_load(lender->shelf, def->script, &ignored) : NULL);
    const ScriptArray *scripts = script_shelf_personalities(lender->shelf);
    for (uint32_t i = 0; i < scripts->count; i++) {
        offer(lender, scripts->items[i]);
    }
}

static void send_offer(Lender *lender) {
    if (lender->client) {
        client_send(lender->client,
                    &(Message){.kind = MESSAGE_VOLUNTEER, .volunteer = lender->volunteer});
    }
}

static void answer_poll(Lender *lender, uint64_t number) {
    if (!lender->gauge) {
        lender->gauge = gauge_create();
    }
    Message reply = {.kind = MESSAGE_CAPACITY, .poll = {number, gauge_read(lender->gauge)}};
    reply.poll.capacity.frame_rate = lender->frame_rate;
    client_send(lender->client, &reply);
}

static void take_question(Lender *lender, const Message *message) {
    const Question *question = &message->question;
    const View *own = client_view(lender->client);
    if (!own || !lender->volunteer.willing ||
        question->seat >= view_def(own)->lineup.player_count) {
        return;
    }
    ViewDef view = *view_def(own);
    view.player = question->seat;
    view.team = view.lineup.teams[question->seat];
    Lodger **lodger = &lender->lodgers[question->seat];
    *lodger = *lodger ? *lodger : lodger_create(lender->answers, lender->output);
    int index = script_hash_find(&lender->volunteer, &question->script);
    if (*lodger) {
        lodger_ask(*lodger, message, index < 0 ? NULL : &lender->scripts[index], &view);
    }
}

static void release_seat(Lender *lender, PlayerId seat) {
    if (lender->lodgers[seat]) {
        lodger_release(lender->lodgers[seat]);
    }
}

static void hear(void *user, Client *client, const Message *message) {
    Lender *lender = user;
    lender->client = client;
    if (message->kind == MESSAGE_POLL) {
        answer_poll(lender, message->poll.number);
    } else if (message->kind == MESSAGE_QUESTION) {
        take_question(lender, message);
    } else if (message->kind == MESSAGE_RELEASE) {
        release_seat(lender, message->release);
    } else {
        for (PlayerId seat = 0; seat < (PlayerId)MAX_PLAYERS; seat++) {
            release_seat(lender, seat);
        }
    }
    if (message->kind == MESSAGE_WELCOME) {
        send_offer(lender);
    }
}

static void discard_answer(void *letter) {
    array_free((ByteArray *)letter);
}

static void on_bell(uv_async_t *bell) {
    Lender *lender = bell->data;
    for (ByteArray bytes; mailbox_take(lender->answers, &bytes, 0); discard_answer(&bytes)) {
        Message message;
        if (client_phase(lender->client) == CLIENT_PLAYING &&
            message_decode((Bytes){bytes.items, bytes.count}, FROM_PLAYER, BY_STREAM, &message,
                           NULL)) {
            client_send(lender->client, &message);
        }
    }
}

static void ring(void *user) {
    uv_async_send(user);
}

Lender *lender_create(const LenderDef *def, ClientDef *client) {
    Lender *lender = NEW(Lender);
    lender->output = def->output;
    lender->volunteer.willing = def->willing;
    read_scripts(lender, def);
    lender->gauge = def->willing ? gauge_create() : NULL; // now, so as not to hold up a timed reply
    uv_async_init(client->loop, &lender->bell, on_bell);
    lender->bell.data = lender;
    lender->answers = mailbox_create(
        &(MailboxDef){sizeof(ByteArray), MAX_PLAYERS, discard_answer, ring, &lender->bell});
    client->hear = hear;
    client->lender = lender;
    return lender;
}

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void lender_destroy(Lender *lender) {
    if (!lender) {
        return;
    }
    mailbox_close(lender->answers);
    for (PlayerId seat = 0; seat < (PlayerId)MAX_PLAYERS; seat++) {
        lodger_destroy(lender->lodgers[seat]);
    }
    mailbox_destroy(lender->answers);
    gauge_destroy(lender->gauge);
    for (uint32_t i = 0; i < lender->library.count; i++) {
        free(lender->library.items[i]);
    }
    array_free(&lender->library);
    script_shelf_destroy(lender->shelf);
    uv_close((uv_handle_t *)&lender->bell, on_closed);
}

void lender_set_willing(Lender *lender, bool willing) {
    if (willing != lender->volunteer.willing) {
        lender->volunteer.willing = willing;
        send_offer(lender);
    }
}

void lender_set_frame_rate(Lender *lender, uint16_t frame_rate) {
    lender->frame_rate = frame_rate;
}
