#include "shared/replay/reel.h"

enum {
    FULL_SIZE = 8 << 20 // so that the largest frame still fits in the chunk
};

Reel reel_make(void) {
    Reel reel = {0};
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        reel.tables[0][table].shape = reel.tables[1][table].shape = &FRAME_SHAPES[table];
    }
    return reel;
}

void reel_free(Reel *reel) {
    array_free(&reel->notices);
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        table_free(&reel->tables[0][table]);
        table_free(&reel->tables[1][table]);
    }
}

// Nothing is there before the first frame.
static void rewind_tables(Reel *reel) {
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        table_clear(&reel->tables[1][table]);
    }
}

static void code_ticks(Archive *archive, Reel *reel) {
    reel->count = archive_enter_list(archive, "ticks", reel->count, REEL_MOST_FRAMES);
    archive_require(archive, reel->count > 0, "there is none");
    for (uint32_t i = 0; i < reel->count; i++) {
        archive_integer(archive, NULL, reel->ticks[i], i > 0 ? reel->ticks[i - 1] + 1 : 0,
                        INT32_MAX);
    }
    archive_leave(archive);
}

static void code_notices(Archive *archive, Reel *reel) {
    if (!archive_has(archive, "notices", reel->notices.count > 0)) {
        return;
    }
    uint32_t count = archive_enter_list(archive, "notices", reel->notices.count, REEL_MOST_FRAMES);
    for (uint32_t i = 0; i < count; i++) {
        if (archive_is_reading(archive)) {
            array_push(&reel->notices, (Notice){0});
        }
        notice_code(archive, &reel->notices.items[i]);
    }
    archive_leave(archive);
}

void reel_add(ReelWriter *writer, const ReplayFrame *frame, uint8_t player_count) {
    Reel *reel = &writer->reel;
    Table *now = reel->tables[reel->count % 2], *before = reel->tables[1 - reel->count % 2];
    replay_frame_to_tables(frame, player_count, now);
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        table_write(&writer->writers[table], &before[table], &now[table]);
    }
    uint32_t edition = reel->notices.count > 0 ? array_last(&reel->notices).bulletin.edition : 0;
    if (frame->bulletin.edition != edition) {
        array_push(&reel->notices, (Notice){frame->observation.tick, frame->bulletin});
    }
    reel->ticks[reel->count++] = frame->observation.tick;
}

bool reel_is_full(const ReelWriter *writer) {
    size_t size = 0;
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        size += table_writer_size(&writer->writers[table]);
    }
    return writer->reel.count == REEL_MOST_FRAMES || size >= FULL_SIZE;
}

void reel_flush(ReelWriter *writer, ByteArray *out) {
    out->count = 0;
    Archive archive = archive_writer(out);
    code_ticks(&archive, &writer->reel);
    code_notices(&archive, &writer->reel);
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        table_writer_flush(&writer->writers[table], &FRAME_SHAPES[table], &archive);
    }
    archive_finish(&archive, NULL);
    writer->reel.count = writer->reel.notices.count = 0;
    rewind_tables(&writer->reel);
}

void reel_writer_free(ReelWriter *writer) {
    reel_free(&writer->reel);
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        table_writer_free(&writer->writers[table]);
    }
}

bool reel_open(ReelReader *reader, const ByteArray *bytes, Error *error) {
    Archive archive = archive_reader(bytes->items, bytes->count);
    code_ticks(&archive, &reader->reel);
    reader->reel.notices.count = 0;
    code_notices(&archive, &reader->reel);
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        reader->readers[table] = table_reader(&FRAME_SHAPES[table], &archive);
    }
    reader->passed = 0;
    rewind_tables(&reader->reel);
    return archive_finish(&archive, error);
}

bool reel_step(ReelReader *reader, Error *error) {
    Reel *reel = &reader->reel;
    Table *now = reel->tables[reader->passed % 2], *before = reel->tables[1 - reader->passed % 2];
    for (FrameTable table = 0; table < FRAME_TABLE_COUNT; table++) {
        if (!table_read(&reader->readers[table], &before[table], &now[table])) {
            return error_set(error, "the %s at %.2f s are garbled, or more than %u",
                             FRAME_SHAPES[table].name, tick_to_seconds(reel->ticks[reader->passed]),
                             FRAME_SHAPES[table].most_rows);
        }
    }
    reader->passed++;
    return true;
}

bool reel_frame(const ReelReader *reader, const Glossary *glossary, ReplayFrame *out,
                Error *error) {
    const Reel *reel = &reader->reel;
    uint32_t last = reader->passed - 1, notices = reel->notices.count;
    while (notices > 0 && reel->notices.items[notices - 1].tick > reel->ticks[last]) {
        notices--;
    }
    out->bulletin = notices > 0 ? reel->notices.items[notices - 1].bulletin : (Bulletin){0};
    return replay_frame_from_tables(out, reel->ticks[last], reel->tables[last % 2], glossary,
                                    error);
}
