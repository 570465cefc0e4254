#include "server/dedicated/saves.h"

#include <errno.h>
#include <sys/stat.h>

#include "server/match/match.h"
#include "server/save/folder.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/user_folder.h"

// Each port has its own, so that servers on one machine do not resume each other's matches.
static char *usual_folder(const ServerSettings *settings, const char *part, Error *error) {
    char *name = text_format("servers/%d/%s", (int)settings->port, part);
    char *path = user_folder_path(USER_DATA, name, error);
    free(name);
    if (path) {
        path[file_name(path) - path - 1] = '\0';
    }
    return path;
}

static char *make_folder(const ServerSettings *settings, const char *given, const char *part,
                         Error *error) {
    if (given && mkdir(given, 0777) != 0 && errno != EEXIST) {
        file_fail(error, given, "make the folder", errno);
        return NULL;
    }
    return given ? text_duplicate(given) : usual_folder(settings, part, error);
}

char *replays_folder(const ServerSettings *settings, Error *error) {
    return make_folder(settings, settings->replays, "replays/", error);
}

char *saves_folder(const ServerSettings *settings, Error *error) {
    char *folder = make_folder(settings, settings->saves, "", error);
    if (folder) {
        file_sweep_drafts(folder, SAVE_ENDING);
    }
    return folder;
}

// One that cannot be read may have been the newest, so it is told of even if another will do.
char *saves_find_unfinished(const char *folder, const Log *log) {
    char *found = NULL, *path;
    for (uint32_t age = 0; (path = save_find_autosave(folder, age)); age++) {
        Error error;
        bool sound = found ? save_read_header(path, &(SaveHeader){0}, &error)
                           : match_check_save(path, &error);
        if (!sound) {
            log_print(log, LOG_WARNING, "%s", error.message);
        }
        if (sound && !found) {
            found = path;
        } else {
            free(path);
        }
    }
    return found;
}
