#include "client/replays/shelf.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "client/story_words.h"
#include "client/translate.h"
#include "net/billing.h"
#include "shared/archive/stored.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/user_folder.h"

enum {
    MOST_LISTED = 2000,
    MOST_NAMED = 3 // of one team
};

static void add_folder(ReplayList *list, const char *name, bool automatic) {
    char *folder = user_folder_path(USER_DATA, name, NULL);
    if (!folder) {
        return;
    }
    uv_fs_t scan;
    uv_dirent_t entry;
    bool readable = uv_fs_scandir(NULL, &scan, folder, 0, NULL) >= 0;
    while (readable && uv_fs_scandir_next(&scan, &entry) == 0) {
        if (text_ends_with_folded(entry.name, REPLAY_ENDING)) {
            ReplayListing listing = {.path = text_format("%s%s", folder, entry.name),
                                     .automatic =
                                         automatic && replay_name_is_automatic(entry.name)};
            struct stat status = {0};
            stat(listing.path, &status);
            listing.size = (uint64_t)status.st_size;
            listing.summary.header.began = CLAMP(status.st_mtim.tv_sec, 0, UINT32_MAX) * 1000;
            array_push(list, listing);
        }
    }
    uv_fs_req_cleanup(&scan);
    free(folder);
}

static void describe(ReplayListing *listing) {
    ReplaySummary summary;
    Error error;
    if (replay_read_summary(listing->path, &summary, &error)) {
        listing->summary = summary;
        listing->growing = !summary.ended && replay_is_in_use(listing->path);
    } else {
        listing->fault = text_duplicate(error.message);
    }
}

static int newest_first(const void *a, const void *b) {
    return COMPARE(((const ReplayListing *)b)->summary.header.began,
                   ((const ReplayListing *)a)->summary.header.began);
}

static void forget(ReplayListing *listing) {
    free(listing->path);
    free(listing->fault);
}

// Those that were kept come before any limit.
ReplayList replays_list(void) {
    ReplayList list = {0}, automatic = {0};
    add_folder(&list, REPLAYS_FOLDER, false);
    add_folder(&automatic, AUTOMATIC_REPLAYS_FOLDER, true);
    array_sort(&list, newest_first);
    array_sort(&automatic, newest_first);
    array_append(&list, automatic.items, automatic.count);
    array_free(&automatic);
    while (list.count > MOST_LISTED) {
        forget(&array_pop(&list));
    }
    for (uint32_t i = 0; i < list.count; i++) {
        describe(&list.items[i]);
    }
    array_sort(&list, newest_first);
    return list;
}

void replays_list_free(ReplayList *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        forget(&list->items[i]);
    }
    array_free(list);
}

char *replays_keep(const char *path, const char *title, Error *error) {
    char name[STORED_NAME_SIZE];
    stored_file_name(title, REPLAY_ENDING, name);
    char *inner = text_format(REPLAYS_FOLDER "%s", name);
    char *kept = user_folder_path(USER_DATA, inner, error);
    free(inner);
    if (!kept || strcmp(kept, path) == 0) {
        return kept;
    }
    if (file_exists(kept) ? error_set(error, "%s", tr("Another replay has that name."))
                          : rename(path, kept) == 0 || file_fail(error, path, "rename", errno)) {
        return kept;
    }
    free(kept);
    return NULL;
}

void replays_watch(App *app, const char *path) {
    text_copy(app->replay, sizeof app->replay, path);
    app_start(app, &(SessionDef){.kind = SESSION_REPLAY,
                                 .name = app->settings.name,
                                 .replay = app->replay,
                                 .speed = 1});
}

Words replays_place(const char *map, const char *story) {
    Words words = wording_map(map);
    if (*story) {
        text_copy(words.text, sizeof words.text, story_translate(story));
    }
    return words;
}

// Takes the first.
static char *join(char *text, const char *between, const char *more) {
    char *joined = text_format("%s%s%s", text, *text && *more ? between : "", more);
    free(text);
    return joined;
}

// A team with many players, or whose seats nobody played, goes by its number.
char *replays_name_team(const Lobby *lobby, TeamId team) {
    char *names = text_duplicate("");
    bool there = false;
    int named = 0;
    for (const Seat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        there |= seat->team == team;
        if (seat->team == team && seat->kind != SEAT_STANDING) {
            names = join(names, ", ", wording_seat(seat).text);
            named++;
        }
    }
    if (named > MOST_NAMED) {
        *names = '\0';
    }
    return there && !*names ? join(names, "", wording_team(team).text) : names;
}

char *replays_verdict(const Lobby *lobby, bool ended, bool decided, TeamId winner) {
    if (winner == TEAM_NONE) {
        return text_duplicate(!ended    ? tr("The recording was cut off")
                              : decided ? tr("Draw")
                                        : tr("Match stopped"));
    }
    char *names = replays_name_team(lobby, winner);
    char *verdict = text_format(tr("Won by %s"), names);
    free(names);
    return verdict;
}

static char *name_sides(const Lobby *lobby) {
    char *title = text_duplicate("");
    for (int team = 0; team < MAX_TEAMS; team++) {
        char *names = replays_name_team(lobby, (TeamId)team);
        title = join(title, tr(" vs "), names);
        free(names);
    }
    return title;
}

char *replays_title(const ReplayListing *listing) {
    if (listing->automatic && !listing->fault) {
        Lobby lobby = billing_lobby(&listing->summary.header);
        return name_sides(&lobby);
    }
    const char *name = file_name(listing->path);
    char *title = text_format("%.*s", (int)(strlen(name) - strlen(REPLAY_ENDING)), name);
    text_make_printable(title);
    return title;
}
