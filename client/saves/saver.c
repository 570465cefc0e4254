#include "client/saves/saver.h"

#include <uv.h>

#include "client/saves/desk.h"
#include "client/saves/photo.h"
#include "client/saves/shelf.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "shared/base/file.h"
#include "shared/base/text.h"

enum {
    WORTH_SAVING = 30 * TICKS_PER_SECOND,
    POLL_MS = 5
};

static const double PATIENCE = 5; // after which the window goes on, and the save with it

Saver saver_make(App *app, Play *play) {
    const Snapshot *known = play->known;
    ByteArray desk = {0};
    if (known->lobby.resumed && app->plan.match.load &&
        save_read_desk(app->plan.match.load, &desk)) {
        desk_unpack(play, &desk);
    }
    array_free(&desk);
    return (Saver){app, play, .sent = known->saved.serial, .heard = known->saved.serial,
                   .saved_at = known->lobby.resumed ? known->observation.tick : 0};
}

void saver_free(Saver *saver) {
    array_free(&saver->preview);
}

static bool can_save(const Saver *saver) {
    return saver->app->plan.kind != SESSION_JOIN && saver->play->known->phase == CLIENT_PLAYING;
}

static void complain(const Saver *saver, const char *cause) {
    char *text = text_format(tr("The match is not saved. %s"), cause);
    play_alert(saver->play, (Alert){ALERT_WARNING, text, .placed = false});
    free(text);
}

void saver_save(Saver *saver, SaveKind kind, const char *title) {
    if (!can_save(saver)) {
        complain(saver, tr("Only the host can save, while the match is under way."));
        return;
    }
    saver->wanted = true;
    saver->order.kind = kind;
    text_copy(saver->order.title, sizeof saver->order.title, title);
    saver->saved_at = saver->play->known->observation.tick;
}

void saver_quick_load(Saver *saver) {
    saver->loads_next = saver->app->plan.kind == SESSION_ALONE;
    if (!saver->loads_next) {
        play_alert(saver->play,
                   (Alert){ALERT_REFUSAL, tr("Quick load is for playing alone"), .placed = false});
    }
}

static bool autosave_after(Saver *saver, Tick ticks) {
    const Snapshot *known = saver->play->known;
    bool due = saver->app->settings.autosave > 0 && !saver->app->plan.match.limited &&
               can_save(saver) && !saver->wanted && !snapshot_is_defeated(known, known->player) &&
               known->observation.tick - saver->saved_at >= ticks;
    if (due) {
        saver_save(saver, SAVE_AUTOMATIC, "");
    }
    return due;
}

// Whoever loads another save may be loading the very autosave that is next to go.
bool saver_save_on_leaving(Saver *saver) {
    const App *app = saver->app;
    return !app->starting && app->next != &HOST_SCREEN &&
           session_snapshot(app->session) == saver->play->known &&
           (saver->wanted || autosave_after(saver, WORTH_SAVING));
}

static bool is_leaving(const App *app) {
    return app->starting || (app->next && !app->next->in_session);
}

void saver_finish(Saver *saver) {
    App *app = saver->app;
    for (double end = session_clock() + PATIENCE;
         is_leaving(app) && saver->heard < saver->sent && session_clock() < end;
         uv_sleep(POLL_MS)) {
        session_poll(app->session);
        const SaveOutcome *outcome = &session_snapshot(app->session)->saved;
        if (outcome->serial > saver->heard && !outcome->written) {
            app->save_fault = outcome->error;
        }
        saver->heard = outcome->serial;
    }
}

static void load_quick_save(Saver *saver) {
    Error error;
    SaveListing save = {.path = saves_path(SAVE_QUICK, NULL, &error)};
    if (save.path && save_verify(save.path, &save.header, &error)) {
        saves_resume(saver->app, &save);
    } else {
        char *text = text_format(tr("There is no quick save to load. %s"),
                                 save.path && !file_exists(save.path) ? "" : error.message);
        play_alert(saver->play, (Alert){ALERT_REFUSAL, text, .placed = false});
        free(text);
    }
    free(save.path);
}

static void tell_outcome(Saver *saver, const SaveOutcome *outcome) {
    saver->heard = outcome->serial;
    if (!outcome->written) {
        complain(saver, outcome->error.message);
        saver->loads_next = false;
    } else if (outcome->kind == SAVE_AUTOMATIC) {
        play_alert(saver->play, (Alert){ALERT_NOTE, tr("Autosaved"), .placed = false});
    } else {
        play_alert(saver->play, (Alert){ALERT_READY, tr("The match is saved"), .placed = false});
    }
}

void saver_update(Saver *saver) {
    if (saver->play->known->saved.serial != saver->heard) {
        tell_outcome(saver, &saver->play->known->saved);
    }
    if (saver->wanted || saver->heard < saver->sent) {
        return;
    }
    if (saver->loads_next) {
        saver->loads_next = false;
        load_quick_save(saver);
    } else {
        autosave_after(saver, saver->app->settings.autosave * TICKS_PER_MINUTE);
    }
}

SaveHeader saver_describe(const Saver *saver) {
    const Snapshot *known = saver->play->known;
    SaveHeader header = save_describe(&known->lobby, known->map, &known->story);
    header.tick = known->observation.tick;
    for (PlayerId player = 0; player < header.seat_count; player++) {
        header.seats[player].out = snapshot_is_defeated(known, player);
    }
    return header;
}

void saver_ask_for_preview(Saver *saver) {
    saver->previews = true;
}

void saver_take_picture(Saver *saver) {
    if (saver->previews) {
        saver->previews = false;
        saver->preview.count = 0;
        photo_take(saver->app->surface, &saver->preview);
    }
    if (!saver->wanted) {
        return;
    }
    saver->wanted = false;
    SaveOrder order = saver->order;
    Error error;
    order.path = saves_path(order.kind, order.title, &error);
    if (!order.path) {
        complain(saver, error.message);
        if (is_leaving(saver->app)) {
            saver->app->save_fault = error;
        }
        return;
    }
    photo_take(saver->app->surface, &order.picture);
    desk_pack(saver->play, &order.desk);
    saver->sent++;
    session_save(saver->app->session, order);
}
