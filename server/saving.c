#include "server/saving.h"

#include <stdio.h>

#include "server/save/folder.h"
#include "server/server_private.h"
#include "shared/base/text.h"

enum {
    MOST_WAITING = 4
};

static void ring(void *user) {
    uv_async_send(user);
}

// `error` is NULL if it was written.
static void conclude(Server *server, SaveOrder *order, const Error *error) {
    if (error) {
        log_print(server->def.log, LOG_ERROR, "the match is not saved: %s", error->message);
    } else {
        log_print(server->def.log,
                  order->kind == SAVE_AUTOMATIC && !server->stopping ? LOG_DEBUG : LOG_INFO,
                  "saved the match as %s", order->path);
    }
    if (server->def.saved) {
        server->def.saved(server->def.user, order, error);
    }
    save_order_free(order);
}

bool server_save(Server *server, SaveOrder order, Error *error) {
    Saving *saving = &server->saving;
    const char *obstacle =
        !server->sitting || server->game.ended || server->over ? "no match is under way"
        : saving->waiting.count == MOST_WAITING ? "other saves are still being written"
                                                : NULL;
    if (obstacle) {
        save_order_free(&order);
        return error_set(error, "%s", obstacle);
    }
    array_push(&saving->waiting, order);
    saving_beat(server);
    return true;
}

static SaveOrder next_autosave(const Server *server) {
    return (SaveOrder){.path = save_path(server->def.autosaves, SAVE_AUTOMATIC, NULL),
                       .kind = SAVE_AUTOMATIC};
}

// They are of a match that is not to be resumed unasked. The newest is kept under another name.
static void retire_autosaves(const Server *server) {
    const char *folder = server->def.autosaves;
    for (uint32_t age = AUTOSAVE_COUNT; folder && age-- > 0;) {
        char *path = save_find_autosave(folder, age);
        char *kept = save_path(folder, SAVE_NAMED, "last match");
        if (path && (age > 0 ? remove(path) : rename(path, kept)) != 0) {
            log_print(server->def.log, LOG_WARNING, "cannot clear away %s", path);
        }
        free(path);
        free(kept);
    }
}

bool saving_wants_last(const Server *server) {
    return server->hall.options->save || server->def.autosaves || server->def.saved;
}

// The first autosave comes at once, so that it is this match that a kill leaves behind. Not so for
// one that came from an autosave: a server that keeps failing must not push out the older ones.
void saving_begin_match(Server *server) {
    bool autosaved = server->def.resume && server->game.lobby.resumed;
    server->saving.autosaved_ms = autosaved ? uv_now(server->def.loop) : 0;
    server->saving.autosaved_at = 0;
    if (!server->game.lobby.resumed) {
        retire_autosaves(server);
    }
}

static void finish_writing(Server *server) {
    Saving *saving = &server->saving;
    if (saving->scribe) {
        Error error;
        bool written = scribe_finish(saving->scribe, &error);
        saving->scribe = NULL;
        conclude(server, &saving->current, written ? NULL : &error);
    }
}

void saving_interrupt(Server *server) {
    finish_writing(server);
    server->saving.asked = false;
}

static bool autosave_is_due(const Server *server) {
    const Saving *saving = &server->saving;
    return server->def.autosaves && server->def.autosave_ms > 0 && !server->stopping &&
           server_tick(server) != saving->autosaved_at &&
           (saving->autosaved_ms == 0 ||
            uv_now(server->def.loop) - saving->autosaved_ms >= server->def.autosave_ms);
}

void saving_beat(Server *server) {
    Saving *saving = &server->saving;
    if (saving->scribe && scribe_is_done(saving->scribe)) {
        finish_writing(server);
    }
    if (saving->scribe || saving->asked || !server->sitting || server->game.ended) {
        return;
    }
    if (saving->waiting.count == 0 && autosave_is_due(server)) {
        saving->autosaved_ms = uv_now(server->def.loop);
        saving->autosaved_at = server_tick(server);
        array_push(&saving->waiting, next_autosave(server));
    }
    if (saving->waiting.count > 0) {
        saving->asked = true;
        worker_draft(sitting_worker(server->sitting));
    }
}

static SaveHeader make_header(const Server *server, const Draft *draft) {
    SaveHeader header = draft_header(draft, server->hall.plan, &server->game.lobby);
    for (PlayerId player = 0; player < header.seat_count; player++) {
        header.seats[player].holder = door_holder(&server->door, player);
    }
    return header;
}

static SaveOrder take_order(Saving *saving) {
    SaveOrder order = saving->waiting.items[0];
    array_remove_range(&saving->waiting, 0, 1);
    return order;
}

static bool write_now(Server *server, Draft *draft, SaveOrder order, Error *error) {
    bool written =
        draft ? draft_write(draft, server->hall.plan, make_header(server, draft), &order, error)
              : error_set(error, "%s: the match ended first", order.path);
    conclude(server, &order, written ? NULL : error);
    return written;
}

static bool finish_match(Server *server, Draft *draft, Error *error) {
    Error cause;
    finish_writing(server);
    while (server->saving.waiting.count > 0) {
        write_now(server, draft, take_order(&server->saving), &cause);
    }
    if (!draft) {
        return true;
    }
    bool saved = true;
    if (server->def.autosaves && server->stopping && !draft->over) {
        saved = write_now(server, draft, next_autosave(server), error);
    } else {
        retire_autosaves(server);
    }
    const char *path = server->hall.options->save;
    return (!path || write_now(server, draft, (SaveOrder){.path = text_duplicate(path)}, error)) &&
           saved;
}

bool saving_take_report(Server *server, Report *report, Error *error) {
    Saving *saving = &server->saving;
    Draft *draft = report->draft;
    report->draft = NULL;
    saving->asked &= !draft && !report->last;
    if (report->last) {
        bool saved = finish_match(server, draft, error);
        draft_destroy(draft);
        return saved;
    }
    if (draft) {
        saving->current = take_order(saving);
        saving->scribe =
            scribe_start(&(ScribeDef){draft, server->hall.plan, &saving->current,
                                      make_header(server, draft), ring, &server->bell});
    }
    return true;
}

void saving_free(Server *server) {
    finish_match(server, NULL, NULL);
    array_free(&server->saving.waiting);
}
