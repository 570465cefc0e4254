#include "shared/replay/tape.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

#include "shared/archive/stored.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/replay/chunks.h"
#include "shared/replay/reel.h"

enum {
    REEL_TICKS = 5 * TICKS_PER_SECOND,
    HISTORY_TICKS = 30 * TICKS_PER_SECOND, // between copies of it, for a file that is cut off
    LOOK_BYTES = MEGABYTE                  // between looks at the folder, which others may fill
};

struct Tape {
    TapeDef def;
    char *path, *folder;
    int descriptor;
    uint64_t size, allowance;
    bool begun, failed;
    Error error;

    ReelWriter writer;
    ReplayMark mark;
    Vec2Array fallen; // in this reel
    Tick history_tick;
    ByteArray plain, packed;
};

Tape *tape_open(const TapeDef *def, Error *error) {
    char *path;
    int descriptor = replay_place_open(def->place, &path, error);
    if (descriptor < 0) {
        free(path);
        return NULL;
    }
    Tape *tape = NEW(Tape);
    *tape = (Tape){.def = *def, .path = path, .descriptor = descriptor, .writer.reel = reel_make()};
    tape->folder = def->place.file ? NULL : text_duplicate(def->place.folder);
    tape->def.place = (ReplayPlace){tape->folder ? NULL : path, tape->folder, def->place.quota};
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    tape->def.header.began = MAX(now.tv_sec, 0) * 1000 + now.tv_nsec / 1000000;
    return tape;
}

const char *tape_path(const Tape *tape) {
    return tape->path;
}

static bool make_room(Tape *tape, uint64_t wanted) {
    if (wanted > tape->allowance) {
        uint64_t room = replay_folder_make_room(tape->def.place, tape->path, wanted);
        tape->allowance = MIN(room, wanted + LOOK_BYTES);
    }
    return wanted <= tape->allowance ||
           error_set(&tape->error, "%s: it stops short, at the quota of %g MB", tape->path,
                     (double)tape->def.place.quota / MEGABYTE);
}

static void write_packed(Tape *tape) {
    ByteArray *packed = &tape->packed;
    tape->failed =
        tape->failed || !make_room(tape, tape->size + packed->count) ||
        !replay_append(tape->descriptor, tape->path, packed->items, packed->count, &tape->error);
    tape->size += tape->failed ? 0 : packed->count;
    packed->count = 0;
}

static Archive begin_chunk(Tape *tape) {
    tape->plain.count = 0;
    return archive_writer(&tape->plain);
}

static void end_chunk(Tape *tape, Archive *archive, const char *tag) {
    archive_finish(archive, NULL);
    stored_add(&tape->packed, tag, tape->plain.items, tape->plain.count);
}

static void pack_front(Tape *tape) {
    stored_begin(&tape->packed, STORED_REPLAY, REPLAY_VERSION);
    Archive archive = begin_chunk(tape);
    chunk_code_header(&archive, &tape->def.header);
    end_chunk(tape, &archive, REPLAY_HEAD);
    archive = begin_chunk(tape);
    chunk_write_plan(&archive, tape->def.rules, tape->def.map);
    end_chunk(tape, &archive, REPLAY_PLAN);
}

static void pack_history(Tape *tape, const History *history) {
    History *copy = memory_copy(history, sizeof *history);
    Archive archive = begin_chunk(tape);
    chunk_code_history(&archive, copy, tape->def.header.seat_count);
    end_chunk(tape, &archive, REPLAY_HISTORY);
    free(copy);
}

// The middle itself might lie between two fights.
static Vec2 nearest_to_middle(const Vec2Array *points) {
    int64_t x = 0, y = 0;
    for (uint32_t i = 0; i < points->count; i++) {
        x += points->items[i].x;
        y += points->items[i].y;
    }
    Vec2 middle = {(Fixed)(x / points->count), (Fixed)(y / points->count)};
    Vec2 nearest = points->items[0];
    for (uint32_t i = 1; i < points->count; i++) {
        if (vec2_distance_squared(points->items[i], middle) <
            vec2_distance_squared(nearest, middle)) {
            nearest = points->items[i];
        }
    }
    return nearest;
}

void tape_flush(Tape *tape) {
    if (tape->writer.reel.count == 0) {
        return;
    }
    ReplayMark *mark = &tape->mark;
    mark->first = tape->writer.reel.ticks[0];
    mark->place = tape->fallen.count > 0 ? nearest_to_middle(&tape->fallen) : (Vec2){0};
    reel_flush(&tape->writer, &tape->plain);
    stored_add(&tape->packed, REPLAY_REEL, tape->plain.items, tape->plain.count);
    Archive archive = begin_chunk(tape);
    chunk_code_mark(&archive, mark, tape->def.header.seat_count);
    end_chunk(tape, &archive, REPLAY_MARK);
    write_packed(tape);
    *mark = (ReplayMark){.last = mark->last};
    tape->fallen.count = 0;
}

// All that a player has is destroyed at their defeat, which is no battle.
static void note_losses(Tape *tape, const ReplayFrame *frame) {
    ReplayMark *mark = &tape->mark;
    mark->last = frame->observation.tick;
    for (PlayerId player = 0; player < tape->def.header.seat_count; player++) {
        mark->defeated |=
            (uint16_t)(frame->observation.standing.accounts[player].defeated << player);
    }
    for (uint32_t i = 0; i < frame->news.events.count; i++) {
        const Event *event = &frame->news.events.items[i];
        if (event->kind == EVENT_DESTROYED && !(mark->defeated >> event->player & 1)) {
            int64_t cost = MAX(rules_type(tape->def.rules, event->type)->cost, 1);
            mark->losses[event->player] =
                (int32_t)MIN(mark->losses[event->player] + cost, INT32_MAX);
            array_push(&tape->fallen, event->position);
        }
    }
}

void tape_add(Tape *tape, const ReplayFrame *frame, const History *history) {
    const Reel *reel = &tape->writer.reel;
    Tick tick = frame->observation.tick;
    if (reel_is_full(&tape->writer) ||
        (reel->count > 0 && tick / REEL_TICKS != reel->ticks[0] / REEL_TICKS)) {
        tape_flush(tape);
    }
    if (tape->failed) {
        return;
    }
    reel_add(&tape->writer, frame, tape->def.header.seat_count);
    note_losses(tape, frame);
    if (!tape->begun) {
        tape->begun = true;
        pack_front(tape);
        tape_flush(tape);
    } else if (history->count > 0 && tick >= tape->history_tick + HISTORY_TICKS) {
        tape->history_tick = tick;
        pack_history(tape, history);
    }
}

static void write_end(Tape *tape, ReplayEnding ending, const History *history) {
    tape_flush(tape);
    if (history) {
        pack_history(tape, history);
    }
    ending.tick = tape->mark.last;
    Archive archive = begin_chunk(tape);
    chunk_code_ending(&archive, &ending, tape->def.header.seat_count);
    end_chunk(tape, &archive, REPLAY_TAIL);
    write_packed(tape);
}

bool tape_close(Tape *tape, ReplayEnding ending, const History *history, Error *error) {
    if (tape->begun) {
        write_end(tape, ending, history);
    }
    if (tape->folder && tape->size == 0) {
        unlink(tape->path);
    }
    if (close(tape->descriptor) != 0 && !tape->failed) {
        tape->failed = !file_fail(&tape->error, tape->path, "write", errno);
    }
    bool written = !tape->failed || error_set(error, "%s", tape->error.message);
    reel_writer_free(&tape->writer);
    array_free(&tape->fallen);
    array_free(&tape->plain);
    array_free(&tape->packed);
    free(tape->path);
    free(tape->folder);
    free(tape);
    return written;
}
