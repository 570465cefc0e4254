#include "client/session/session.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

// The worker is seldom busy for more than a millisecond, but a click is worth waiting for.
static const uint64_t PATIENCE_NS = 2000000000;

struct Session {
    SessionKind kind;
    ClientWorker *worker;
    const WorkerMail *mail;
    Snapshot *snapshot;
    CellRect camera;
    Watch watch;
    Sounding sounding;
    uint32_t open_probes;
    bool lends;
    uint32_t frames; // since `counted`
    double counted;
    Pace asked; // its speed is 0 until one is asked for
    Palette palette;
    uint32_t seeks;
    Tick sought;
};

Session *session_start(const SessionDef *def, Error *error) {
    ClientWorker *worker = client_worker_start(def, error);
    if (!worker) {
        return NULL;
    }
    Session *session = NEW(Session);
    session->kind = def->kind;
    session->lends = def->lends;
    session->counted = session_clock();
    session->worker = worker;
    session->mail = client_worker_mail(worker);
    session->snapshot = NEW(Snapshot);
    session->sounding.probe.placing = TYPE_NONE;
    return session;
}

bool session_stop(Session *session, Error *error) {
    bool succeeded = client_worker_stop(session->worker, error);
    snapshot_destroy(session->snapshot);
    free(session);
    return succeeded;
}

SessionKind session_kind(const Session *session) {
    return session->kind;
}

void session_poll(Session *session) {
    Snapshot *old = session->snapshot;
    news_clear(&old->news);
    old->chat.count = old->asides.count = 0;
    if (mailbox_take(session->mail->snapshots, &session->snapshot, 0) &&
        !mailbox_post(session->mail->spares, &old, 0)) {
        snapshot_destroy(old);
    }
    session->snapshot->palette = session->palette;
}

void session_set_palette(Session *session, Palette palette) {
    session->snapshot->palette = session->palette = palette;
}

const Snapshot *session_snapshot(const Session *session) {
    return session->snapshot;
}

static bool post(Session *session, Request request) {
    bool posted = mailbox_post(session->mail->requests, &request, PATIENCE_NS);
    if (!posted) {
        free(request.owned);
    }
    return posted;
}

void session_set_ready(Session *session, bool ready) {
    post(session, (Request){.kind = REQUEST_READY, .ready = ready});
}

void session_edit_lobby(Session *session, LobbyEdit edit) {
    post(session, (Request){.kind = REQUEST_EDIT, .edit = edit});
}

void session_kick(Session *session, const char *name, bool ban) {
    post(session, (Request){.kind = REQUEST_KICK, .owned = text_duplicate(name), .ban = ban});
}

void session_return_to_lobby(Session *session) {
    session->camera = (CellRect){0};
    session->watch = (Watch){0};
    post(session, (Request){.kind = REQUEST_RETURN});
}

void session_give(Session *session, const Gift *gift) {
    Request request = {.kind = REQUEST_GIFT, .gift = *gift};
    request.owned = memory_copy(gift->things, gift->thing_count * sizeof(ThingId));
    request.gift.things = request.owned;
    post(session, request);
}

void session_ping(Session *session, Vec2 point) {
    post(session, (Request){.kind = REQUEST_PING, .point = point});
}

void session_command(Session *session, const Command *command) {
    Request request = {.kind = REQUEST_COMMAND, .command = *command};
    request.owned = memory_copy(command->things, command->thing_count * sizeof(ThingId));
    request.command.things = request.owned;
    post(session, request);
}

void session_chat(Session *session, const char *text, bool to_team) {
    post(session,
         (Request){.kind = REQUEST_CHAT, .owned = text_duplicate(text), .to_team = to_team});
}

void session_evaluate(Session *session, PlayerId seat, const char *line) {
    post(session, (Request){.kind = REQUEST_EVALUATE, .owned = text_duplicate(line), .seat = seat});
}

void session_lend(Session *session, bool willing) {
    double seconds = session_clock() - session->counted;
    session->frames++;
    if (session->kind == SESSION_JOIN && (seconds >= 1 || willing != session->lends)) {
        double rate = CLAMP(session->frames / seconds, 1, UINT16_MAX);
        post(session, (Request){.kind = REQUEST_LEND, .loan = {willing, (uint16_t)rate}});
        session->lends = willing;
        session->counted += seconds;
        session->frames = 0;
    }
}

void session_save(Session *session, SaveOrder order) {
    if (!post(session, (Request){.kind = REQUEST_SAVE, .save = order})) {
        save_order_free(&order);
    }
}

void session_resign(Session *session) {
    post(session, (Request){.kind = REQUEST_RESIGN});
}

static void ask_pace(Session *session) {
    Pace pace = {.paused = session->asked.paused, .speed = session_speed(session)};
    post(session, (Request){.kind = REQUEST_PACE, .pace = pace});
}

void session_set_paused(Session *session, bool paused) {
    session->asked.paused = paused;
    ask_pace(session);
}

void session_set_speed(Session *session, uint32_t speed) {
    session->asked.speed = speed;
    ask_pace(session);
}

uint32_t session_speed(const Session *session) {
    return session->asked.speed ? session->asked.speed : session->snapshot->pace.speed;
}

void session_seek(Session *session, Tick tick) {
    const Chronicle *chronicle = &session->snapshot->playback.chronicle;
    session->sought = CLAMP(tick, chronicle->first, chronicle->last);
    session->seeks += post(session, (Request){.kind = REQUEST_SEEK, .tick = tick});
}

Tick session_replay_tick(const Session *session) {
    const Snapshot *known = session->snapshot;
    return known->playback.seeks == session->seeks ? known->observation.tick : session->sought;
}

void session_set_team(Session *session, TeamId team) {
    post(session, (Request){.kind = REQUEST_TEAM, .team = team});
}

void session_hold(Session *session, bool paused) {
    if (paused != session->asked.paused) {
        session_set_paused(session, paused);
    }
}

void session_set_camera(Session *session, CellRect area) {
    if (memcmp(&area, &session->camera, sizeof area) != 0) {
        session->camera = area;
        post(session, (Request){.kind = REQUEST_CAMERA, .camera = area});
    }
}

void session_watch(Session *session, const Watch *watch) {
    const Watch *old = &session->watch;
    if (watch->count != old->count || watch->debugging != old->debugging ||
        memcmp(watch->things, old->things, watch->count * sizeof(ThingId)) != 0) {
        session->watch = *watch;
        post(session, (Request){.kind = REQUEST_WATCH, .watch = *watch});
    }
}

// Answers come in order, so the last is to the newest question. True when none is open.
static bool collect(Session *session, uint64_t patience_ns) {
    while (session->open_probes > 0 &&
           mailbox_take(session->mail->soundings, &session->sounding, patience_ns)) {
        session->open_probes--;
    }
    return session->open_probes == 0;
}

static bool ask(Session *session, Probe probe) {
    bool asked = session->open_probes < MAX_OPEN_PROBES &&
                 post(session, (Request){.kind = REQUEST_PROBE, .probe = probe});
    session->open_probes += asked;
    return asked;
}

const Sounding *session_glance(Session *session, Probe probe) {
    if (collect(session, 0)) {
        ask(session, probe);
    }
    return &session->sounding;
}

const Sounding *session_probe(Session *session, Probe probe) {
    return ask(session, probe) && collect(session, PATIENCE_NS) ? &session->sounding : NULL;
}
