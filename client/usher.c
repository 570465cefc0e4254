#include "client/usher.h"

#include "client/screens/screens.h"
#include "shared/base/memory.h"

void usher_fail(Usher *usher, const Error *cause) {
    if (!usher->failed) {
        error_set(usher->error, "%s", cause->message);
    }
    usher->failed = usher->app->quitting = true;
}

static void report_failure(Usher *usher, const Error *cause, const Snapshot *known) {
    App *app = usher->app;
    app->failure = *cause;
    app->rejection = known ? known->rejection : REJECTION_NONE;
    app->server_key = known ? known->server_key : (Fingerprint){0};
    app->interrupted = known && known->map;
    if (usher->direct && (!app->interrupted || app->plan.match.limited)) {
        usher_fail(usher, cause);
    } else {
        app_show(app, &FAILURE_SCREEN);
    }
}

static void close_screen(App *app) {
    if (app->screen && app->screen->close) {
        app->screen->close(app, app->state);
    }
    gui_widget_clear(&app->gui->root);
    app->gui->signals.count = 0;
    free(app->state);
    app->state = NULL;
    app->screen = NULL;
}

static void open_screen(App *app, const Screen *screen) {
    app->screen = screen;
    app->state = memory_alloc(1, screen->size);
    screen->open(app, app->state);
    gui_update(app->gui, app->surface.size, app->now);
}

static void dismiss(void *session) {
    session_stop(session, NULL);
}

// Only a result, a save or a replay that the command line asked for is worth waiting for.
static void stop_session(Usher *usher) {
    App *app = usher->app;
    Error cause;
    const MatchOptions *given = &app->options.session.match;
    if (app->session && !(usher->direct && (given->result || given->save || given->record))) {
        chores_add(&app->chores, dismiss, app->session);
    } else if (app->session && !session_stop(app->session, &cause)) {
        usher_fail(usher, &cause);
    }
    usher->queued = false;
    usher->direct &= !app->session;
    usher->concluded = usher->raising = false;
    app->session = NULL;
}

static void queue_session(Usher *usher) {
    App *app = usher->app;
    close_screen(app);
    stop_session(usher);
    app->starting = false;
    usher->queued = true;
    app_show(app, &LOADING_SCREEN);
}

// A new server waits for the last one to let go of the port.
static void start_session(Usher *usher) {
    App *app = usher->app;
    if (app->plan.kind == SESSION_HOST && chores_pending(&app->chores, dismiss)) {
        return;
    }
    usher->queued = false;
    Error cause;
    app->plan.lends = app->settings.hosts_ais;
    app->plan.replay_quota =
        app->plan.flat_out ? 0 : (uint64_t)app->settings.replay_quota * MEGABYTE;
    app->session = session_start(&app->plan, &cause);
    if (!app->session) {
        report_failure(usher, &cause, NULL);
    }
}

static void change_screen(Usher *usher) {
    App *app = usher->app;
    if (app->starting) {
        queue_session(usher);
    }
    if (!app->next || app->quitting) {
        return;
    }
    close_screen(app);
    const Screen *next = app->next;
    app->next = NULL;
    if (!next->in_session) {
        stop_session(usher);
    }
    open_screen(app, next);
}

// The embedded server stops at --until by itself, and writes the result. A guest must do both.
static void conclude(Usher *usher, const Snapshot *known) {
    App *app = usher->app;
    const MatchOptions *match = &app->plan.match;
    bool guest = app->plan.kind == SESSION_JOIN;
    bool ended = known->phase == CLIENT_ENDED;
    Tick grace = match->result ? TICKS_PER_SECOND : 0; // for a server that stops then too
    if (usher->concluded ||
        !(ended || (guest && match->limited && known->observation.tick >= match->until + grace))) {
        return;
    }
    usher->concluded = true;
    usher->picturing = app->options.screenshot != NULL;
    Error cause;
    if (guest && match->result &&
        !(ended ? result_write(&known->result, match->result, &cause)
                : error_set(&cause, "the match goes on past --until, so it has no result"))) {
        usher_fail(usher, &cause);
    }
    if (guest && match->record && *known->replay.fault.message) {
        usher_fail(usher, &known->replay.fault);
    }
    app->quitting |= match->limited && !usher->picturing;
}

static void follow_session(Usher *usher) {
    App *app = usher->app;
    session_set_palette(app->session, (Palette)app->settings.palette);
    session_poll(app->session);
    session_lend(app->session, app->settings.hosts_ais);
    const Snapshot *known = session_snapshot(app->session);
    if (known->phase == CLIENT_FAILED || known->phase == CLIENT_REFUSED) {
        report_failure(usher, &known->error, known);
        return;
    }
    const Screen *wanted = &LOADING_SCREEN;
    if (known->started && (!app->plan.flat_out || known->phase == CLIENT_ENDED)) {
        // Opening a match takes a moment, which the loading screen has one frame to explain.
        if (app->screen == &LOADING_SCREEN && !app->plan.flat_out && !usher->raising) {
            usher->raising = true;
            return;
        }
        wanted = app->plan.kind == SESSION_REPLAY ? &VIEWER_SCREEN : &MATCH_SCREEN;
        conclude(usher, known);
    } else if (known->phase == CLIENT_LOBBY && app->plan.kind != SESSION_ALONE) {
        wanted = &LOBBY_SCREEN;
    } else if (known->phase == CLIENT_ENDED) {
        report_failure(usher, &(Error){"the server closed before the match began"}, known);
        return;
    }
    if (wanted != app->screen || (wanted == &MATCH_SCREEN && known->round != usher->round)) {
        usher->round = known->round;
        app_show(app, wanted);
    }
}

void usher_restyle_screen(App *app) {
    const Screen *screen = app->screen;
    if (screen->restyle) {
        screen->restyle(app, app->state);
    } else {
        close_screen(app);
        open_screen(app, screen);
    }
}

Usher usher_begin(App *app, Error *error) {
    Usher usher = {.app = app, .direct = app->options.direct, .error = error};
    if (usher.direct) {
        app_start(app, &app->options.session);
    } else {
        app_show(app, &MENU_SCREEN);
        usher.picturing = app->options.screenshot != NULL;
    }
    return usher;
}

void usher_update(Usher *usher) {
    change_screen(usher);
    if (usher->queued) {
        start_session(usher);
    }
    if (usher->app->session) {
        follow_session(usher);
    }
    change_screen(usher);
}

bool usher_end(Usher *usher) {
    if (usher->app->options.screenshot && !usher->picturing) {
        usher_fail(usher, &(Error){"stopped before the screenshot was taken"});
    }
    close_screen(usher->app);
    stop_session(usher);
    return !usher->failed;
}
