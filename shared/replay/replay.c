// Opening walks the chunks once, and notes where each reel is. A seek then reads one reel, and at
// most the start of the next, wherever it lands.
#include "shared/replay/replay.h"

#include <string.h>

#include "shared/archive/blame.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/map_load.h"
#include "shared/replay/chunks.h"
#include "shared/replay/lens.h"
#include "shared/replay/reel.h"

enum {
    MOST_REELS = 1 << 17, // a week of play
    MOST_NEWS = 1 << 17,  // of each kind, in one advance
    NO_REEL = -1
};

struct Replay {
    char *path;
    StoredFile *file;
    ByteArray bytes; // of any chunk but a reel
    ReplaySummary summary;
    Glossary glossary;
    History history;

    uint64_t scanned;     // the offset of the next chunk
    StoredChunk unmarked; // the last reel, until its mark comes
    ReplayMarkArray marks;
    ARRAY(StoredChunk) reels; // one for each of those

    int32_t loaded; // a reel, or NO_REEL
    ByteArray reel_bytes;
    ReelReader reader;
    Tick tick;
    ReplayFrame before, after; // the frames on either side of that
    bool has_after;
};

static bool damaged(const Replay *replay, Error *error) {
    return stored_blame(replay->path, STORED_REPLAY, error);
}

static bool begin_chunk(Replay *replay, const StoredChunk *chunk, size_t limit, Archive *out,
                        Error *error) {
    bool read = stored_read(replay->file, chunk, limit, &replay->bytes, error);
    *out = archive_reader(replay->bytes.items, replay->bytes.count);
    return read;
}

static bool end_chunk(const Replay *replay, Archive *archive, Error *error) {
    return archive_finish(archive, error) || damaged(replay, error);
}

static bool read_header(Replay *replay, Error *error) {
    StoredChunk chunk;
    Archive archive;
    if (!stored_find_tagged(replay->file, REPLAY_HEAD, &chunk, error) ||
        !begin_chunk(replay, &chunk, REPLAY_MOST_SMALL, &archive, error)) {
        return false;
    }
    chunk_code_header(&archive, &replay->summary.header);
    replay->glossary.lineup = replay_lineup(&replay->summary.header);
    return end_chunk(replay, &archive, error);
}

static bool read_plan(Replay *replay, Error *error) {
    StoredChunk chunk;
    Archive archive;
    if (!stored_find_tagged(replay->file, REPLAY_PLAN, &chunk, error) ||
        !begin_chunk(replay, &chunk, REPLAY_MOST_PLAN, &archive, error)) {
        return false;
    }
    chunk_read_plan(&archive, &replay->glossary);
    return end_chunk(replay, &archive, error);
}

static bool read_mark(Replay *replay, const StoredChunk *chunk, Error *error) {
    Archive archive;
    if (!begin_chunk(replay, chunk, REPLAY_MOST_SMALL, &archive, error)) {
        return false;
    }
    ReplayMarkArray *marks = &replay->marks;
    ReplayMark mark = {0};
    chunk_code_mark(&archive, &mark, replay->summary.header.seat_count);
    archive_require(&archive,
                    replay->unmarked.offset > 0 &&
                        (marks->count == 0 || array_last(marks).last < mark.first),
                    "its reels are out of order");
    archive_require(&archive, marks->count < MOST_REELS, "it has more reels than the limit of %d",
                    MOST_REELS);
    if (!end_chunk(replay, &archive, error)) {
        return false;
    }
    array_push(marks, mark);
    array_push(&replay->reels, replay->unmarked);
    replay->unmarked = (StoredChunk){0};
    replay->summary.ending.tick = mark.last;
    return true;
}

static bool read_history(Replay *replay, const StoredChunk *chunk, Error *error) {
    Archive archive;
    if (!begin_chunk(replay, chunk, REPLAY_MOST_SMALL, &archive, error)) {
        return false;
    }
    chunk_code_history(&archive, &replay->history, replay->summary.header.seat_count);
    return end_chunk(replay, &archive, error);
}

static bool read_ending(Replay *replay, const StoredChunk *chunk, Error *error) {
    Archive archive;
    if (!begin_chunk(replay, chunk, REPLAY_MOST_SMALL, &archive, error)) {
        return false;
    }
    ReplayEnding *ending = &replay->summary.ending;
    chunk_code_ending(&archive, ending, replay->summary.header.seat_count);
    archive_require(&archive,
                    replay->marks.count == 0 || array_last(&replay->marks).last == ending->tick,
                    "it does not end with its last reel");
    replay->summary.ended = true;
    return end_chunk(replay, &archive, error);
}

static bool take_chunk(Replay *replay, const StoredChunk *chunk, Error *error) {
    if (strcmp(chunk->tag, REPLAY_MARK) == 0) {
        return read_mark(replay, chunk, error);
    }
    if (strcmp(chunk->tag, REPLAY_TAIL) == 0) {
        return read_ending(replay, chunk, error);
    }
    if (strcmp(chunk->tag, REPLAY_REEL) == 0) {
        replay->unmarked = *chunk;
    }
    return true;
}

// A power cut may leave zeros where the last writes should be, which is no worse than their
// absence.
static bool scan(Replay *replay, bool thorough, Error *error) {
    StoredChunk chunk, history = {0};
    bool sound = true;
    while (sound && !replay->summary.ended) {
        StoredFind find = stored_find(replay->file, replay->scanned, &chunk, error);
        if (find == STORED_END || find == STORED_CUT_OFF) {
            break;
        }
        sound = find == STORED_FOUND &&
                (!thorough || stored_verify(replay->file, &chunk, REPLAY_MOST_REEL, error)) &&
                take_chunk(replay, &chunk, error);
        history = sound && thorough && strcmp(chunk.tag, REPLAY_HISTORY) == 0 ? chunk : history;
        replay->scanned = sound ? chunk.next : replay->scanned;
    }
    return (sound || (!replay->summary.ended && stored_ends_in_zeros(replay->file))) &&
           (history.offset == 0 || read_history(replay, &history, error)) &&
           (replay->marks.count > 0 ||
            error_set(error, "%s: it is cut off before its first frame", replay->path));
}

static Replay *open_header(const char *path, Error *error) {
    Replay *replay = NEW(Replay);
    replay->path = text_duplicate(path);
    replay->scanned = STORED_FIRST_CHUNK;
    replay->summary.ending.winner = TEAM_NONE;
    replay->loaded = NO_REEL;
    replay->reader.reel = reel_make();
    replay->file = stored_open(path, STORED_REPLAY, REPLAY_VERSION, error);
    if (!replay->file || !read_header(replay, error)) {
        replay_close(replay);
        return NULL;
    }
    return replay;
}

bool replay_read_summary(const char *path, ReplaySummary *out, Error *error) {
    Replay *replay = open_header(path, error);
    StoredChunk tail;
    bool read = replay && (stored_find_last(replay->file, REPLAY_TAIL, &tail)
                               ? read_ending(replay, &tail, error)
                               : scan(replay, false, error));
    *out = read ? replay->summary : (ReplaySummary){0};
    replay_close(replay);
    return read;
}

Map *replay_read_map(const char *path, Error *error) {
    Replay *replay = open_header(path, error);
    Map *map = NULL;
    if (replay && read_plan(replay, error)) {
        map = (Map *)replay->glossary.map;
        replay->glossary.map = NULL;
    }
    replay_close(replay);
    return map;
}

Replay *replay_open(const char *path, Error *error) {
    Replay *replay = open_header(path, error);
    if (!replay || !read_plan(replay, error) || !scan(replay, true, error)) {
        replay_close(replay);
        return NULL;
    }
    return replay;
}

void replay_close(Replay *replay) {
    if (!replay) {
        return;
    }
    stored_close(replay->file);
    rules_destroy((Rules *)replay->glossary.rules);
    map_destroy((Map *)replay->glossary.map);
    array_free(&replay->bytes);
    array_free(&replay->marks);
    array_free(&replay->reels);
    array_free(&replay->reel_bytes);
    reel_free(&replay->reader.reel);
    replay_frame_free(&replay->before);
    replay_frame_free(&replay->after);
    free(replay->path);
    free(replay);
}

bool replay_refresh(Replay *replay, Error *error) {
    return scan(replay, true, error);
}

const Rules *replay_rules(const Replay *replay) {
    return replay->glossary.rules;
}

const Map *replay_map(const Replay *replay) {
    return replay->glossary.map;
}

const ReplaySummary *replay_summary(const Replay *replay) {
    return &replay->summary;
}

const ReplayMarkArray *replay_marks(const Replay *replay) {
    return &replay->marks;
}

const History *replay_history(const Replay *replay) {
    return &replay->history;
}

static bool load_reel(Replay *replay, int32_t index, Error *error) {
    const Reel *reel = &replay->reader.reel;
    const ReplayMark *mark = &replay->marks.items[index];
    replay->loaded = index;
    if (!stored_read(replay->file, &replay->reels.items[index], REPLAY_MOST_REEL,
                     &replay->reel_bytes, error)) {
        return false;
    }
    return (reel_open(&replay->reader, &replay->reel_bytes, error) &&
            ((reel->ticks[0] == mark->first && reel->ticks[reel->count - 1] == mark->last) ||
             error_set(error, "a reel does not agree with its mark"))) ||
           damaged(replay, error);
}

// Reads the frame after the one that the reader has passed, if there is one.
static bool read_after(Replay *replay, Error *error) {
    ReelReader *reader = &replay->reader;
    bool spent = reader->passed == reader->reel.count;
    replay->has_after = !spent || (uint32_t)replay->loaded + 1 < replay->reels.count;
    if (!replay->has_after) {
        return true;
    }
    if (spent && !load_reel(replay, replay->loaded + 1, error)) {
        return false;
    }
    return (reel_step(reader, error) &&
            reel_frame(reader, &replay->glossary, &replay->after, error)) ||
           damaged(replay, error);
}

static Tick within(const Replay *replay, Tick tick) {
    return CLAMP(tick, replay->marks.items[0].first, array_last(&replay->marks).last);
}

// The last that begins by then.
static int32_t find_reel(const Replay *replay, Tick tick) {
    uint32_t low = 0, high = replay->marks.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(replay->marks.items[middle].first <= tick ? &low : &high) = middle;
    }
    return (int32_t)low;
}

bool replay_seek(Replay *replay, Tick tick, Error *error) {
    ReelReader *reader = &replay->reader;
    replay->tick = within(replay, tick);
    if (!load_reel(replay, find_reel(replay, replay->tick), error)) {
        return false;
    }
    while (reader->passed < reader->reel.count &&
           reader->reel.ticks[reader->passed] <= replay->tick) {
        if (!reel_step(reader, error)) {
            return damaged(replay, error);
        }
    }
    return reel_frame(reader, &replay->glossary, &replay->before, error) ? read_after(replay, error)
                                                                         : damaged(replay, error);
}

bool replay_advance(Replay *replay, Tick tick, News *news, Error *error) {
    replay->tick = MAX(replay->tick, within(replay, tick));
    while (!replay->has_after || replay->after.observation.tick <= replay->tick) {
        if (replay->has_after) {
            ReplayFrame spare = replay->before;
            replay->before = replay->after;
            replay->after = spare;
        }
        if (!read_after(replay, error)) {
            return false;
        }
        if (!replay->has_after) {
            break;
        }
        if (MAX(MAX(news->shots.count, news->impacts.count), news->events.count) < MOST_NEWS) {
            news_append(news, &replay->after.news);
        }
    }
    return true;
}

Tick replay_tick(const Replay *replay) {
    return replay->tick;
}

const Bulletin *replay_bulletin(const Replay *replay) {
    return &replay->before.bulletin;
}

void replay_observe(const Replay *replay, TeamId team, Observation *out) {
    if (team == TEAM_ALL || !replay->summary.header.full) {
        observation_copy(out, &replay->before.observation);
    } else {
        lens_observe(&replay->before, &replay->glossary.lineup, team, out);
    }
    // When a client's fog lifts, all its ids change.
    const Observation *after = &replay->after.observation;
    if (replay->has_after &&
        after->standing.sees_all == replay->before.observation.standing.sees_all) {
        lens_move(out, after, replay->tick);
    }
    out->tick = replay->tick;
}
