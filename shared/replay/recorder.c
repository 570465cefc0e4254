// A few takes go round between the threads. The caller gathers news in the one that it holds, and
// sends it off when there is a spare to take its place.
#include "shared/replay/recorder.h"

#include <uv.h>

#include "shared/base/mailbox.h"
#include "shared/base/memory.h"

enum {
    TAKE_COUNT = 8,
    MOST_WAITING_NEWS = 1 << 16
};

// A match that stands still for so long has its last frames written.
static const uint64_t LULL_NS = 2000000000;

struct Recorder {
    Tape *tape;
    uv_thread_t thread;
    Mailbox *takes, *spares;
    Take pool[TAKE_COUNT];

    // The caller's own
    bool patient, begun;
    Tick taken;
    Take *held, *spare;
};

static void run(void *user) {
    Recorder *recorder = user;
    for (bool closed = false;;) {
        Take *take;
        if (mailbox_take(recorder->takes, &take, LULL_NS)) {
            tape_add(recorder->tape, &take->frame, &take->history);
            news_clear(&take->frame.news);
            mailbox_post(recorder->spares, &take, 0);
        } else if (closed) {
            return;
        } else if (mailbox_is_closed(recorder->takes)) {
            closed = true; // after a last look, for what came just before
        } else {
            tape_flush(recorder->tape);
        }
    }
}

static bool release(Recorder *recorder, ReplayEnding ending, const History *history, Error *error) {
    bool written = tape_close(recorder->tape, ending, history, error);
    mailbox_destroy(recorder->takes);
    mailbox_destroy(recorder->spares);
    for (int i = 0; i < TAKE_COUNT; i++) {
        replay_frame_free(&recorder->pool[i].frame);
    }
    free(recorder);
    return written;
}

Recorder *recorder_start(const TapeDef *def, bool patient, Error *error) {
    Tape *tape = tape_open(def, error);
    if (!tape) {
        return NULL;
    }
    Recorder *recorder = NEW(Recorder);
    MailboxDef mail = {.letter_size = sizeof(Take *), .capacity = TAKE_COUNT};
    recorder->tape = tape;
    recorder->patient = patient;
    recorder->takes = mailbox_create(&mail);
    recorder->spares = mailbox_create(&mail);
    recorder->held = &recorder->pool[0];
    for (Take *take = recorder->pool + 1; take < recorder->pool + TAKE_COUNT; take++) {
        mailbox_post(recorder->spares, &take, 0);
    }
    if (uv_thread_create(&recorder->thread, run, recorder) != 0) {
        release(recorder, (ReplayEnding){0}, NULL, NULL);
        error_set(error, "cannot start a thread for the replay");
        return NULL;
    }
    return recorder;
}

const char *recorder_path(const Recorder *recorder) {
    return tape_path(recorder->tape);
}

void recorder_hear(Recorder *recorder, const News *news) {
    News *held = &recorder->held->frame.news;
    if (MAX(MAX(held->shots.count, held->impacts.count), held->events.count) < MOST_WAITING_NEWS) {
        news_append(held, news);
    }
}

Take *recorder_take(Recorder *recorder, Tick tick, bool last) {
    Tick period = last ? 1 : RECORDER_PERIOD;
    if ((recorder->begun && tick / period <= recorder->taken / period) ||
        !mailbox_take(recorder->spares, &recorder->spare,
                      recorder->patient || last ? MAILBOX_FOREVER : 0)) {
        return NULL;
    }
    recorder->begun = true;
    recorder->taken = tick;
    return recorder->held;
}

void recorder_submit(Recorder *recorder) {
    mailbox_post(recorder->takes, &recorder->held, 0);
    recorder->held = recorder->spare;
}

bool recorder_finish(Recorder *recorder, ReplayEnding ending, const History *history,
                     Error *error) {
    mailbox_close(recorder->takes);
    uv_thread_join(&recorder->thread);
    return release(recorder, ending, history, error);
}
