#include "client/saves/shelf.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "client/screens/screens.h"
#include "client/story_words.h"
#include "client/translate.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/user_folder.h"

static char *find_folder(Error *error) {
    char *folder = user_folder_path(USER_DATA, "saves/", error);
    if (folder) {
        *strrchr(folder, '/') = '\0';
    }
    return folder;
}

char *saves_path(SaveKind kind, const char *title, Error *error) {
    char *folder = find_folder(error);
    char *path = folder ? save_path(folder, kind, title) : NULL;
    free(folder);
    return path;
}

SaveList saves_list(void) {
    char *folder = find_folder(NULL);
    SaveList list = folder ? save_list(folder) : (SaveList){0};
    free(folder);
    return list;
}

const SaveListing *saves_latest(const SaveList *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        if (!list->items[i].fault && !list->items[i].header.over) {
            return &list->items[i];
        }
    }
    return NULL;
}

Words saves_title(const SaveListing *save) {
    const SaveHeader *header = &save->header;
    Words words;
    text_copy_printable(words.text, sizeof words.text,
                        save->fault                      ? file_name(save->path)
                        : header->kind == SAVE_QUICK     ? tr("Quick save")
                        : header->kind == SAVE_AUTOMATIC ? tr("Autosave")
                                                         : header->title);
    return words;
}

Words saves_place(const SaveHeader *header) {
    Words words = wording_map(header->map);
    if (*header->story) {
        text_copy(words.text, sizeof words.text, story_translate(header->story));
    }
    return words;
}

Words saves_summary(const SaveHeader *header) {
    char *text =
        text_format("%s  ·  %s", saves_place(header).text, wording_clock(header->tick).text);
    Words words;
    text_copy(words.text, sizeof words.text, text);
    free(text);
    return words;
}

Words saves_date(int64_t written) {
    time_t then = (time_t)(written / 1000), now = time(NULL);
    struct tm date = {0}, today = {0};
    localtime_r(&then, &date);
    localtime_r(&now, &today);
    Words words;
    if (date.tm_year == today.tm_year && date.tm_yday == today.tm_yday) {
        snprintf(words.text, sizeof words.text, tr("Today, %02d:%02d"), date.tm_hour, date.tm_min);
    } else {
        strftime(words.text, sizeof words.text, "%Y-%m-%d %H:%M", &date);
    }
    return words;
}

void saves_play(App *app, const SaveListing *save) {
    SessionDef plan = app_default_plan(app, SESSION_ALONE);
    text_copy(app->save, sizeof app->save, save->path);
    plan.match.load = app->save;
    plan.match.ai = NULL;
    plan.observe = save_count_people(&save->header) == 0;
    plan.people = !plan.observe;
    app_start(app, &plan);
}

// By way of the host's screen.
static void saves_host(App *app, const SaveListing *save) {
    text_copy(app->save, sizeof app->save, save->path);
    app->hosting_save = true;
    app_show(app, &HOST_SCREEN);
}

void saves_resume(App *app, const SaveListing *save) {
    (save_count_people(&save->header) > 1 ? saves_host : saves_play)(app, save);
}
