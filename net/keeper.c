#include "net/keeper.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "net/billing.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/replay/recorder.h"
#include "shared/replay/replay.h"

struct Keeper {
    ReplayPlace place;
    ReplayOutcome outcome;
    Recorder *recorder;
    const Game *game;
    uint32_t wish; // until the server has answered it
    char *draft;   // of the full record; NULL if that cannot be written
    int descriptor;
};

Keeper *keeper_create(ReplayPlace place) {
    Keeper *keeper = NEW(Keeper);
    keeper->place = (ReplayPlace){place.file ? text_duplicate(place.file) : NULL,
                                  place.folder ? text_duplicate(place.folder) : NULL, place.quota};
    return keeper;
}

static void drop_draft(Keeper *keeper) {
    if (keeper->draft) {
        close(keeper->descriptor);
        unlink(keeper->draft);
        free(keeper->draft);
        keeper->draft = NULL;
    }
}

void keeper_give_up(Keeper *keeper) {
    drop_draft(keeper);
    keeper->outcome.fetched = keeper->outcome.size = 0;
}

void keeper_destroy(Keeper *keeper) {
    keeper_end(keeper, NULL, NULL);
    keeper_give_up(keeper);
    free((char *)keeper->place.file);
    free((char *)keeper->place.folder);
    free(keeper);
}

const ReplayOutcome *keeper_outcome(const Keeper *keeper) {
    return &keeper->outcome;
}

// What is not a plain file cannot be replaced. And a stranger's server must not be able to push out
// all the other replays.
static uint32_t size_wish(const Keeper *keeper) {
    struct stat status;
    if (!keeper->recorder || lstat(keeper->outcome.path, &status) != 0 ||
        !S_ISREG(status.st_mode)) {
        return 0;
    }
    return keeper->place.file ? MOST_RECORD : (uint32_t)MIN(keeper->place.quota / 4, MOST_RECORD);
}

void keeper_begin(Keeper *keeper, const Game *game, TeamId team) {
    keeper_give_up(keeper);
    keeper->outcome = (ReplayOutcome){0};
    keeper->game = game;
    if (replay_place_is_set(keeper->place)) {
        TapeDef def = {keeper->place, billing_header(&game->lobby, game->map, &game->story),
                       game->rules, game->map};
        def.header.full = false;
        def.header.viewpoint = team;
        keeper->recorder = recorder_start(&def, false, &keeper->outcome.fault);
    }
    if (keeper->recorder) {
        text_copy(keeper->outcome.path, PATH_MAX, recorder_path(keeper->recorder));
    }
    keeper->wish = size_wish(keeper);
}

static void take_frame(Keeper *keeper, const View *view, bool last) {
    Take *take = recorder_take(keeper->recorder, view_tick(view), last);
    if (take) {
        view_snapshot(view, &take->frame.observation);
        take->frame.bulletin = keeper->game->bulletin;
        recorder_submit(keeper->recorder);
    }
}

void keeper_watch(Keeper *keeper, const View *view, const News *news) {
    if (keeper->recorder) {
        recorder_hear(keeper->recorder, news);
        take_frame(keeper, view, false);
    }
}

void keeper_end(Keeper *keeper, const View *view, const MatchResult *result) {
    if (!keeper->recorder) {
        return;
    }
    if (view) {
        take_frame(keeper, view, true);
    }
    recorder_finish(keeper->recorder,
                    result ? billing_ending(result) : (ReplayEnding){.winner = TEAM_NONE},
                    result ? &result->history : NULL, &keeper->outcome.fault);
    keeper->recorder = NULL;
    if (!file_exists(keeper->outcome.path)) {
        *keeper->outcome.path = '\0';
    }
}

uint32_t keeper_wish(const Keeper *keeper) {
    return keeper->wish;
}

static void open_draft(Keeper *keeper) {
    ReplayOutcome *outcome = &keeper->outcome;
    if (replay_folder_make_room(keeper->place, outcome->path, outcome->size) < outcome->size) {
        return;
    }
    char *draft = file_draft_path(outcome->path);
    keeper->descriptor = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (keeper->descriptor >= 0) {
        keeper->draft = draft;
    } else {
        free(draft);
    }
}

// What was seen here stays, unless its replacement can be played.
static void adopt_draft(Keeper *keeper) {
    ReplayOutcome *outcome = &keeper->outcome;
    Replay *replay = keeper->draft ? replay_open(keeper->draft, NULL) : NULL;
    if (replay && replay_summary(replay)->ended && replay_summary(replay)->header.full &&
        fsync(keeper->descriptor) == 0 && rename(keeper->draft, outcome->path) == 0) {
        outcome->full = true;
        outcome->fault = (Error){0};
    }
    replay_close(replay);
    keeper_give_up(keeper);
}

bool keeper_take_part(Keeper *keeper, const RecordPart *part, Error *error) {
    ReplayOutcome *outcome = &keeper->outcome;
    if (part->size == 0) {
        keeper_give_up(keeper);
        return true;
    }
    if (keeper->recorder && part->size <= keeper->wish && part->bytes.size == 0) {
        keeper->wish = 0;
        outcome->size = part->size;
        open_draft(keeper);
        return true;
    }
    if (keeper->recorder || part->size != outcome->size ||
        part->bytes.size > outcome->size - outcome->fetched) {
        return error_set(error, "a replay that was not asked for");
    }
    if (keeper->draft && !replay_append(keeper->descriptor, keeper->draft, part->bytes.data,
                                        part->bytes.size, NULL)) {
        drop_draft(keeper);
    }
    outcome->fetched += (uint32_t)part->bytes.size;
    if (outcome->fetched == outcome->size) {
        adopt_draft(keeper);
    }
    return true;
}
