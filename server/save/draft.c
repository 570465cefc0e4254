#include "server/save/draft.h"

#include <string.h>
#include <time.h>

#include "server/save/chunks.h"
#include "server/save/folder.h"
#include "server/save/resumption.h"
#include "server/save/turn.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/sim/store/store.h"

Draft *draft_create(void) {
    Draft *draft = NEW(Draft);
    draft->answers =
        mailbox_create(&(MailboxDef){.letter_size = sizeof(bool), .capacity = MAX_PLAYERS});
    return draft;
}

static void await_ais(Draft *draft) {
    for (; draft->awaited > 0; draft->awaited--) {
        mailbox_take(draft->answers, &(bool){false}, MAILBOX_FOREVER);
    }
}

void draft_destroy(Draft *draft) {
    if (!draft) {
        return;
    }
    await_ais(draft);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        ai_record_free(&draft->ais[player]);
    }
    mailbox_destroy(draft->answers);
    array_free(&draft->play);
    free(draft);
}

SaveHeader draft_header(const Draft *draft, const MatchPlan *plan, const Lobby *lobby) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    SaveHeader header = save_describe(
        lobby, plan->map, plan->scenario ? &scenario_setup(plan->scenario)->story : NULL);
    header.written = MAX(now.tv_sec, 0) * 1000 + now.tv_nsec / 1000000;
    header.tick = draft->tick;
    header.over = draft->over;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        header.seats[player].out = draft->defeated >> player & 1;
        if (plan->resumption) {
            header.seats[player].holder = plan->resumption->header.seats[player].holder;
        }
    }
    return header;
}

bool draft_complete(Draft *draft, Error *error) {
    await_ais(draft);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (*draft->ais[player].fault.message) {
            return error_set(error, "the AI in seat %d: %s", player + 1,
                             draft->ais[player].fault.message);
        }
    }
    return !*draft->fault.message || error_set(error, "%s", draft->fault.message);
}

// What could not be read again must not replace a good save. Scripts are not run for this.
static bool proofread(const Draft *draft, const ByteArray *minds, const MatchPlan *plan,
                      Error *error) {
    Archive play = archive_reader(draft->play.items, draft->play.count);
    archive_enter(&play, "world");
    world_destroy(world_restore(&draft->world, &play));
    archive_leave(&play);

    AiRecord *records = memory_alloc(MAX_PLAYERS, sizeof(AiRecord));
    Archive archive = archive_reader(minds->items, minds->count);
    ai_records_code(&archive, records, plan);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        ai_record_free(&records[player]);
    }
    free(records);
    return (archive_finish(&play, error) && archive_finish(&archive, error)) ||
           error_wrap(error, "it would not load");
}

static bool add(ByteArray *out, const char *tag, const ByteArray *bytes, size_t limit,
                Error *error) {
    if (bytes->count > limit) {
        return error_set(error, "a part of it would be over the limit of %zu MiB", limit >> 20);
    }
    stored_add(out, tag, bytes->items, bytes->count);
    return true;
}

static bool add_body(ByteArray *out, Draft *draft, const MatchPlan *plan, Error *error) {
    ByteArray kit = {0}, minds = {0};
    resumption_write_plan(plan, &kit);
    Archive archive = archive_writer(&minds);
    ai_records_code(&archive, draft->ais, plan);
    archive_finish(&archive, NULL);
    bool added = add(out, CHUNK_PLAN, &kit, MOST_PLAN, error) &&
                 add(out, CHUNK_PLAY, &draft->play, MOST_PLAY, error) &&
                 add(out, CHUNK_MINDS, &minds, MOST_MINDS, error) &&
                 proofread(draft, &minds, plan, error);
    array_free(&kit);
    array_free(&minds);
    return added;
}

static void entitle(SaveHeader *header, const SaveOrder *order) {
    header->kind = order->kind;
    text_copy_printable(header->title, SAVE_TITLE_SIZE,
                        *order->title ? order->title : file_name(order->path));
    if (!*order->title && text_ends_with_folded(header->title, SAVE_ENDING)) {
        *strrchr(header->title, '.') = '\0';
    }
}

static bool add_front(ByteArray *out, SaveHeader *header, const SaveOrder *order, Error *error) {
    bool legible = save_put_front(out, header, order, error);
    if (order->kind == SAVE_AUTOMATIC) {
        char *folder = file_beside(order->path, ".");
        char *newest = save_find_autosave(folder, 0);
        turn_put_next(out, newest ? turn_read(newest) : 0);
        free(newest);
        free(folder);
    }
    return legible;
}

// A link is followed first, or its target would be written in place.
static bool replace(const char *path, const ByteArray *bytes, Error *error) {
    char *target = realpath(path, NULL);
    const char *real = target ? target : path;
    char *folder = file_beside(real, ".");
    file_sweep_drafts(folder, file_name(real));
    bool written = file_write(real, bytes->items, bytes->count, error);
    free(folder);
    free(target);
    return written;
}

bool draft_write(Draft *draft, const MatchPlan *plan, SaveHeader header, const SaveOrder *order,
                 Error *error) {
    entitle(&header, order);
    ByteArray bytes = {0};
    bool written = (draft_complete(draft, error) && add_front(&bytes, &header, order, error) &&
                    add_body(&bytes, draft, plan, error))
                       ? replace(order->path, &bytes, error)
                       : error_wrap(error, "%s: cannot save", order->path);
    array_free(&bytes);
    return written;
}
