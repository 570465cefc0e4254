#include "client/session/worker.h"

#include <string.h>

#include "ai/remote/lender.h"
#include "client/replays/projector.h"
#include "client/session/hosting.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/user_folder.h"

enum {
    MAX_REQUESTS = 1024,
    MAX_SPARES = 2,
    // Of each kind of news, and of chat, for a main thread that has stopped taking snapshots.
    MAX_UNREAD = 1 << 15,
};

// Some things change with nothing arriving, such as a countdown, or whether we can be reached.
static const double LONGEST_SILENCE = 0.25;

struct ClientWorker {
    SessionDef def;
    NameArray texts; // the definition's
    WorkerMail mail;
    uv_thread_t thread;
    uv_async_t bell;

    // The thread's own, until it is joined
    uv_loop_t loop;
    uv_timer_t timer;
    Hosting *hosting;
    Client *client;
    Projector *projector; // in place of those two
    Lender *lender;       // if we have joined
    Outlook *outlook;
    const View *view; // the outlook's
    Watch watch;      // likewise
    uint32_t serial, round;
    double published; // when
    bool failed;
    Error error;
};

#define KEEP_NEWEST(array)                                                                       \
    ((array)->count > MAX_UNREAD ? array_remove_range(array, 0, (array)->count - MAX_UNREAD / 2) \
                                 : (void)0)

// Takes back a snapshot that was never read, so that the main thread always finds the newest.
static Snapshot *take_blank(ClientWorker *worker) {
    Snapshot *snapshot = NULL;
    if (mailbox_take(worker->mail.snapshots, &snapshot, 0)) {
        KEEP_NEWEST(&snapshot->news.shots);
        KEEP_NEWEST(&snapshot->news.impacts);
        KEEP_NEWEST(&snapshot->news.events);
        KEEP_NEWEST(&snapshot->chat);
        KEEP_NEWEST(&snapshot->asides);
    } else if (!mailbox_take(worker->mail.spares, &snapshot, 0)) {
        snapshot = NEW(Snapshot);
    }
    snapshot->serial = ++worker->serial;
    snapshot->taken = worker->published = session_clock();
    return snapshot;
}

// A match that goes on under new rules has a new view.
static void follow_view(ClientWorker *worker, View *view) {
    if (worker->outlook && worker->view != view) {
        outlook_destroy(worker->outlook);
        worker->outlook = outlook_create(view);
        outlook_watch(worker->outlook, &worker->watch);
        outlook_look(worker->outlook);
    }
    worker->view = view;
}

static void report_match(ClientWorker *worker, View *view, Snapshot *out) {
    follow_view(worker, view);
    if (!worker->outlook) {
        worker->outlook = outlook_create(view);
        worker->round++;
        if (worker->hosting && worker->def.speed != 1) {
            client_set_pace(worker->client,
                            (Pace){.speed = (uint32_t)lround(worker->def.speed * SPEED_NORMAL)});
        }
    }
    if (client_result(worker->client)) {
        out->result = *client_result(worker->client);
        outlook_look(worker->outlook);
    }
    out->round = worker->round;
    out->can_return = client_can_return_to_lobby(worker->client);
    out->team = view_def(view)->team;
    out->pace = client_pace(worker->client);
    out->bulletin = *client_bulletin(worker->client);
    view_snapshot(view, &out->observation);
    client_take_news(worker->client, &out->news);
    for (Aside aside; client_take_aside(worker->client, &aside);) {
        array_push(&out->asides, aside);
    }
    for (PlayerId seat = 0; seat < (PlayerId)MAX_PLAYERS; seat++) {
        array_assign(&out->chalk[seat], client_chalk(worker->client, seat));
    }
    outlook_report(worker->outlook, out);
}

static void report_client(ClientWorker *worker, Snapshot *out) {
    Client *client = worker->client;
    out->phase = client_phase(client);
    out->rejection = client_rejection(client);
    error_set(&out->error, "%s", client_error(client));
    out->server_key = *client_server_key(client);
    out->progress = client_progress(client);
    out->reconnect_seconds = client_reconnect_seconds(client);
    out->stalled = client_is_stalled(client);
    out->runs_lobby = client_is_host(client);
    if (out->phase == CLIENT_LOBBY) {
        out->catalogue = *client_catalogue(client);
    }
    out->rules = client_rules(client);
    out->map = client_map(client);
    out->player = client_player(client);
    out->round_trip_ms = client_round_trip_ms(client);
    out->replay = *client_replay(client);
    if (client_lobby(client)) {
        out->lobby = *client_lobby(client);
        out->story = *client_story(client);
    }
    for (ChatLine line; client_take_chat(client, &line);) {
        array_push(&out->chat, line);
    }
    if (worker->hosting) {
        hosting_report(worker->hosting, out);
    }
    out->started = client_view(client) != NULL;
    if (out->started) {
        report_match(worker, client_view(client), out);
    }
}

static void publish(void *user) {
    ClientWorker *worker = user;
    Snapshot *snapshot = take_blank(worker);
    if (worker->client) {
        report_client(worker, snapshot);
    } else if (worker->projector) {
        projector_report(worker->projector, snapshot);
    } else {
        snapshot->phase = CLIENT_FAILED;
        snapshot->error = worker->error;
    }
    if (!mailbox_post(worker->mail.snapshots, &snapshot, 0)) {
        snapshot_destroy(snapshot);
    }
}

static void answer_probe(ClientWorker *worker, Probe probe) {
    Sounding sounding = worker->outlook     ? outlook_probe(worker->outlook, probe)
                        : worker->projector ? projector_probe(worker->projector, probe)
                                            : (Sounding){.probe = probe};
    mailbox_post(worker->mail.soundings, &sounding, 0);
}

static void leave(ClientWorker *worker) {
    mailbox_close(worker->mail.requests); // so that the bell is not rung again
    outlook_destroy(worker->outlook);
    lender_destroy(worker->lender);
    projector_close(worker->projector);
    worker->projector = NULL;
    if (worker->client) {
        client_destroy(worker->client);
    }
    uv_close((uv_handle_t *)&worker->timer, NULL);
    uv_close((uv_handle_t *)&worker->bell, NULL);
}

static void return_to_lobby(ClientWorker *worker) {
    if (client_can_return_to_lobby(worker->client)) {
        outlook_destroy(worker->outlook);
        worker->outlook = NULL;
        client_return_to_lobby(worker->client);
        publish(worker);
    }
}

static void obey(ClientWorker *worker, const Request *request) {
    switch (request->kind) {
    case REQUEST_READY:
        client_set_ready(worker->client, request->ready);
        break;
    case REQUEST_EDIT:
        client_edit_lobby(worker->client, request->edit);
        break;
    case REQUEST_KICK:
        client_kick(worker->client, request->owned, request->ban);
        break;
    case REQUEST_RETURN:
        return_to_lobby(worker);
        break;
    case REQUEST_GIFT:
        client_give(worker->client, &request->gift);
        break;
    case REQUEST_PING:
        client_ping(worker->client, request->point);
        break;
    case REQUEST_COMMAND:
        client_command(worker->client, &request->command);
        break;
    case REQUEST_CHAT:
        (request->to_team ? client_team_chat : client_chat)(worker->client, request->owned);
        break;
    case REQUEST_RESIGN:
        client_resign(worker->client);
        break;
    case REQUEST_PACE:
        client_set_pace(worker->client, request->pace);
        break;
    case REQUEST_CAMERA:
        client_set_camera(worker->client, request->camera);
        break;
    case REQUEST_WATCH:
        if (worker->outlook) {
            worker->watch = request->watch;
            outlook_watch(worker->outlook, &request->watch);
            publish(worker); // a paused match brings no other
        }
        break;
    case REQUEST_PROBE:
        answer_probe(worker, request->probe);
        break;
    case REQUEST_LEND:
        if (worker->lender) {
            lender_set_willing(worker->lender, request->loan.willing);
            lender_set_frame_rate(worker->lender, request->loan.frame_rate);
        }
        break;
    case REQUEST_EVALUATE:
        client_evaluate(worker->client, request->seat, request->owned);
        break;
    case REQUEST_SAVE:
        hosting_save(worker->hosting, request->save);
        break;
    case REQUEST_LEAVE:
        leave(worker);
        break;
    case REQUEST_SEEK:
    case REQUEST_TEAM:
        break;
    }
}

// Nobody plays in a replay, so most requests mean nothing.
static void obey_in_replay(ClientWorker *worker, const Request *request) {
    if (request->kind == REQUEST_SEEK) {
        projector_seek(worker->projector, request->tick);
    } else if (request->kind == REQUEST_TEAM) {
        projector_set_team(worker->projector, request->team);
    } else if (request->kind == REQUEST_PACE) {
        projector_set_pace(worker->projector, request->pace);
    } else if (request->kind == REQUEST_WATCH) {
        projector_watch(worker->projector, &request->watch);
    } else if (request->kind == REQUEST_PROBE) {
        answer_probe(worker, request->probe);
    }
}

static void on_bell(uv_async_t *bell) {
    ClientWorker *worker = bell->data;
    for (Request request; mailbox_take(worker->mail.requests, &request, 0); free(request.owned)) {
        if (worker->client || request.kind == REQUEST_LEAVE) {
            obey(worker, &request);
        } else if (worker->projector) {
            obey_in_replay(worker, &request);
        }
    }
}

static void on_timer(uv_timer_t *timer) {
    ClientWorker *worker = timer->data;
    // While the match runs, the next tick's snapshot carries the routes.
    bool routed = worker->outlook && outlook_step(worker->outlook);
    if ((routed && client_pace(worker->client).paused) ||
        session_clock() > worker->published + LONGEST_SILENCE) {
        publish(worker);
    }
}

static void on_replay_timer(uv_timer_t *timer) {
    ClientWorker *worker = timer->data;
    if (projector_step(worker->projector, session_clock())) {
        publish(worker);
    }
}

static void start_replay(ClientWorker *worker) {
    worker->projector = projector_open(&worker->def, &worker->error);
    if (worker->projector) {
        uv_timer_start(&worker->timer, on_replay_timer, 0, 1000 / TICKS_PER_SECOND);
    }
}

// With nowhere to record, the match goes on without.
static ReplayPlace find_replay_place(ClientWorker *worker) {
    const SessionDef *def = &worker->def;
    char *folder =
        def->replay_quota ? user_folder_path(USER_DATA, AUTOMATIC_REPLAYS_FOLDER, NULL) : NULL;
    if (folder) {
        *strrchr(folder, '/') = '\0';
        array_push(&worker->texts, folder);
    }
    return (ReplayPlace){def->match.record, folder, def->replay_quota};
}

static void start_client(ClientWorker *worker) {
    const SessionDef *def = &worker->def;
    ClientDef client = {.loop = &worker->loop,
                        .name = def->name,
                        .observe = def->observe,
                        .address = def->address,
                        .password = def->password,
                        .fingerprint = def->fingerprint,
                        .content = def->content,
                        .caches = def->kind == SESSION_JOIN,
                        .always_ready = def->ready || def->kind == SESSION_ALONE,
                        .replays = find_replay_place(worker),
                        .changed = publish,
                        .user = worker};
    if (def->kind != SESSION_JOIN) {
        worker->hosting = hosting_start(def, &client, &worker->error);
    } else {
        worker->lender =
            lender_create(&(LenderDef){.content = def->content, .willing = def->lends}, &client);
    }
    if (def->kind == SESSION_JOIN || worker->hosting) {
        uv_update_time(&worker->loop);
        worker->client = client_create(&client);
        uv_timer_start(&worker->timer, on_timer, 0, 1000 / TICKS_PER_SECOND);
    }
}

static void run(void *user) {
    ClientWorker *worker = user;
    (worker->def.kind == SESSION_REPLAY ? start_replay : start_client)(worker);
    publish(worker);
    uv_run(&worker->loop, UV_RUN_DEFAULT);
    worker->failed = worker->hosting && !hosting_stop(worker->hosting, &worker->error);
}

static void ring(void *user) {
    uv_async_send(&((ClientWorker *)user)->bell);
}

static void discard_request(void *letter) {
    Request *request = letter;
    if (request->kind == REQUEST_SAVE) {
        save_order_free(&request->save);
    }
    free(request->owned);
}

static void discard_snapshot(void *letter) {
    snapshot_destroy(*(Snapshot **)letter);
}

static WorkerMail create_mail(ClientWorker *worker) {
    MailboxDef requests = {sizeof(Request), MAX_REQUESTS, discard_request, ring, worker};
    MailboxDef soundings = {.letter_size = sizeof(Sounding), .capacity = MAX_OPEN_PROBES};
    MailboxDef snapshots = {sizeof(Snapshot *), 1, .discard = discard_snapshot};
    MailboxDef spares = {sizeof(Snapshot *), MAX_SPARES, .discard = discard_snapshot};
    return (WorkerMail){mailbox_create(&requests), mailbox_create(&soundings),
                        mailbox_create(&snapshots), mailbox_create(&spares)};
}

static void release(ClientWorker *worker) {
    uv_loop_close(&worker->loop);
    mailbox_destroy(worker->mail.requests);
    mailbox_destroy(worker->mail.soundings);
    mailbox_destroy(worker->mail.snapshots);
    mailbox_destroy(worker->mail.spares);
    names_free(&worker->texts);
    free(worker);
}

static void copy_definition(ClientWorker *worker, const SessionDef *original) {
    SessionDef *def = &worker->def;
    *def = *original;
    const char **texts[] = {&def->name,       &def->address,        &def->password,
                            &def->match.map,  &def->match.scenario, &def->match.ai,
                            &def->match.load, &def->finding.title,  &def->finding.directory,
                            &def->replay};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (*texts[i]) {
            array_push(&worker->texts, text_duplicate(*texts[i]));
            *texts[i] = array_last(&worker->texts);
        }
    }
}

ClientWorker *client_worker_start(const SessionDef *def, Error *error) {
    ClientWorker *worker = NEW(ClientWorker);
    int status = uv_loop_init(&worker->loop);
    if (status != 0) {
        free(worker);
        error_set(error, "cannot start the worker's loop: %s", uv_strerror(status));
        return NULL;
    }
    copy_definition(worker, def);
    worker->mail = create_mail(worker);
    uv_async_init(&worker->loop, &worker->bell, on_bell);
    uv_timer_init(&worker->loop, &worker->timer);
    worker->bell.data = worker->timer.data = worker;
    status = uv_thread_create(&worker->thread, run, worker);
    if (status != 0) {
        leave(worker);
        uv_run(&worker->loop, UV_RUN_DEFAULT);
        release(worker);
        error_set(error, "cannot start the worker thread: %s", uv_strerror(status));
        return NULL;
    }
    return worker;
}

bool client_worker_stop(ClientWorker *worker, Error *error) {
    mailbox_post(worker->mail.requests, &(Request){.kind = REQUEST_LEAVE}, MAILBOX_FOREVER);
    uv_thread_join(&worker->thread);
    bool succeeded = !worker->failed || error_set(error, "%s", worker->error.message);
    release(worker);
    return succeeded;
}

const WorkerMail *client_worker_mail(const ClientWorker *worker) {
    return &worker->mail;
}
