// The loop and all that is on it are set up by the caller's thread, so that faults can be given
// back at once, and then belong to the server's thread until that has ended.
#include "server/embedded.h"

#include "net/address.h"
#include "net/finding/herald.h"
#include "net/local_transport.h"
#include "server/server.h"
#include "shared/base/memory.h"

enum {
    MOST_ORDERS = 8
};

struct Embedded {
    uv_thread_t thread;
    uv_loop_t loop;
    Gate *gate;
    Herald *herald;
    Bans *bans;
    Server *server;
    bool succeeded;
    Error error;
    uint32_t saves_done;

    uv_async_t bell;
    Mailbox *stop, *orders; // a letter rings that bell; closed before the bell is
    Mailbox *outcomes, *replays;
    Mailbox *profiles, *reaches;

    // The caller's own.
    LocalPipe *pipe;
    uint16_t port;
    TickProfile profile;
    ReachReport reach;
    SaveOutcome outcome;
    ReplayOutcome replay;
};

static void ring(void *user) {
    uv_async_send(user);
}

static void on_saved(void *user, const SaveOrder *order, const Error *error) {
    Embedded *embedded = user;
    SaveOutcome outcome = {++embedded->saves_done, order->kind, !error,
                           error ? *error : (Error){""}};
    mailbox_take(embedded->outcomes, &(SaveOutcome){0}, 0);
    mailbox_post(embedded->outcomes, &outcome, 0);
}

static void on_recorded(void *user, const ReplayOutcome *outcome) {
    Embedded *embedded = user;
    mailbox_take(embedded->replays, &(ReplayOutcome){0}, 0);
    mailbox_post(embedded->replays, outcome, 0);
}

static void on_bell(uv_async_t *bell) {
    Embedded *embedded = bell->data;
    for (SaveOrder order; mailbox_take(embedded->orders, &order, 0);) {
        Error error;
        if (!server_save(embedded->server, order, &error)) {
            on_saved(embedded, &(SaveOrder){.kind = order.kind}, &error);
        }
    }
    if (mailbox_take(embedded->stop, &(bool){false}, 0)) {
        server_stop(embedded->server);
    }
}

static void discard_order(void *letter) {
    save_order_free(letter);
}

static void close_all(Embedded *embedded) {
    herald_close(embedded->herald);
    server_destroy(embedded->server);
    gate_close(embedded->gate);
    bans_close(embedded->bans);
    mailbox_close(embedded->stop);
    mailbox_close(embedded->orders);
    uv_close((uv_handle_t *)&embedded->bell, NULL);
}

static void on_finished(void *user) {
    Embedded *embedded = user;
    embedded->succeeded = server_succeeded(embedded->server, &embedded->error);
    close_all(embedded);
}

static void run(void *user) {
    Embedded *embedded = user;
    uv_run(&embedded->loop, UV_RUN_DEFAULT);
}

static void release(Embedded *embedded) {
    uv_loop_close(&embedded->loop);
    mailbox_destroy(embedded->stop);
    mailbox_destroy(embedded->orders);
    mailbox_destroy(embedded->outcomes);
    mailbox_destroy(embedded->replays);
    mailbox_destroy(embedded->profiles);
    mailbox_destroy(embedded->reaches);
    local_pipe_release(embedded->pipe);
    free(embedded);
}

static void describe(void *user, Advert *advert) {
    advert_describe(advert, server_game(((Embedded *)user)->server));
}

static void on_reach_changed(void *user, const ReachReport *report) {
    Embedded *embedded = user;
    mailbox_take(embedded->reaches, &(ReachReport){0}, 0);
    mailbox_post(embedded->reaches, report, 0);
}

static bool announce(Embedded *embedded, const EmbeddedDef *def, Error *error) {
    embedded->herald = herald_open(&(HeraldDef){.loop = &embedded->loop,
                                                .gate = embedded->gate,
                                                .options = def->finding,
                                                .log = def->log,
                                                .describe = describe,
                                                .changed = on_reach_changed,
                                                .user = embedded},
                                   error);
    return embedded->herald != NULL;
}

static bool set_up(Embedded *embedded, const EmbeddedDef *def, Error *error) {
    if (def->listen) {
        embedded->bans = bans_open(NULL, def->log, error);
        embedded->gate =
            embedded->bans ? gate_open(&embedded->loop, def->bind, def->port, error) : NULL;
        if (!embedded->gate) {
            return false;
        }
        gate_set_password(embedded->gate, def->password);
        embedded->port = address_port(gate_address(embedded->gate));
    }
    embedded->server = server_create(&(ServerDef){.loop = &embedded->loop,
                                                  .options = &def->options,
                                                  .people = def->people,
                                                  .flat_out = def->flat_out,
                                                  .repeats = def->repeats,
                                                  .gate = embedded->gate,
                                                  .bans = embedded->bans,
                                                  .profiles = embedded->profiles,
                                                  .log = def->log,
                                                  .saved = on_saved,
                                                  .replays = def->replays,
                                                  .replay_quota = def->replay_quota,
                                                  .recorded = on_recorded,
                                                  .finished = on_finished,
                                                  .user = embedded},
                                     error);
    if (!embedded->server || (def->listen && !announce(embedded, def, error))) {
        return false;
    }
    server_expect_owner(embedded->server,
                        local_pipe_open(embedded->pipe, PIPE_SERVER, &embedded->loop));
    return uv_thread_create(&embedded->thread, run, embedded) == 0 ||
           error_set(error, "cannot start a thread for the server");
}

Embedded *embedded_start(const EmbeddedDef *def, Error *error) {
    Embedded *embedded = NEW(Embedded);
    int status = uv_loop_init(&embedded->loop);
    if (status != 0) {
        free(embedded);
        error_set(error, "cannot start the server: %s", uv_strerror(status));
        return NULL;
    }
    uv_async_init(&embedded->loop, &embedded->bell, on_bell);
    embedded->bell.data = embedded;
    embedded->stop = mailbox_create(&(MailboxDef){
        .letter_size = sizeof(bool), .capacity = 1, .wake = ring, .user = &embedded->bell});
    embedded->orders = mailbox_create(&(MailboxDef){.letter_size = sizeof(SaveOrder),
                                                    .capacity = MOST_ORDERS,
                                                    .discard = discard_order,
                                                    .wake = ring,
                                                    .user = &embedded->bell});
    embedded->outcomes =
        mailbox_create(&(MailboxDef){.letter_size = sizeof(SaveOutcome), .capacity = 1});
    embedded->replays =
        mailbox_create(&(MailboxDef){.letter_size = sizeof(ReplayOutcome), .capacity = 1});
    embedded->profiles =
        mailbox_create(&(MailboxDef){.letter_size = sizeof(TickProfile), .capacity = 1});
    embedded->reaches =
        mailbox_create(&(MailboxDef){.letter_size = sizeof(ReachReport), .capacity = 1});
    embedded->pipe = local_pipe_create();
    if (!set_up(embedded, def, error)) {
        close_all(embedded);
        run(embedded);
        release(embedded);
        return NULL;
    }
    return embedded;
}

bool embedded_stop(Embedded *embedded, Error *error) {
    if (!embedded) {
        return true;
    }
    mailbox_post(embedded->stop, &(bool){true}, 0);
    uv_thread_join(&embedded->thread);
    bool succeeded = embedded->succeeded || error_set(error, "%s", embedded->error.message);
    release(embedded);
    return succeeded;
}

Transport *embedded_connect(Embedded *embedded, uv_loop_t *loop) {
    return local_pipe_open(embedded->pipe, PIPE_CLIENT, loop);
}

void embedded_save(Embedded *embedded, SaveOrder order) {
    if (!mailbox_post(embedded->orders, &order, MAILBOX_FOREVER)) {
        save_order_free(&order);
    }
}

SaveOutcome embedded_saved(Embedded *embedded) {
    mailbox_take(embedded->outcomes, &embedded->outcome, 0);
    return embedded->outcome;
}

const ReplayOutcome *embedded_replay(Embedded *embedded) {
    mailbox_take(embedded->replays, &embedded->replay, 0);
    return &embedded->replay;
}

uint16_t embedded_port(const Embedded *embedded) {
    return embedded->port;
}

ReachReport embedded_reach(Embedded *embedded) {
    mailbox_take(embedded->reaches, &embedded->reach, 0);
    return embedded->reach;
}

TickProfile embedded_profile(Embedded *embedded) {
    mailbox_take(embedded->profiles, &embedded->profile, 0);
    return embedded->profile;
}
