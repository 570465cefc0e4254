#include "shared/content/user_folder.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include <uv.h>

#include "shared/base/text.h"

static const struct {
    const char *variable, *below_home;
} FOLDERS[] = {
    [USER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
    [USER_DATA] = {"XDG_DATA_HOME", ".local/share"},
    [USER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
    [USER_STATE] = {"XDG_STATE_HOME", ".local/state"},
};

static char *path_in(UserFolder folder, const char *name, Error *error) {
    const char *chosen = getenv(FOLDERS[folder].variable);
    if (chosen && chosen[0] == '/') { // the standard says to ignore a relative path
        return text_format("%s/salient/%s", chosen, name);
    }
    char home[PATH_MAX];
    size_t size = sizeof home;
    if (uv_os_homedir(home, &size) != 0 || home[0] != '/') {
        error_set(error, "there is no home folder; set HOME or %s", FOLDERS[folder].variable);
        return NULL;
    }
    return text_format("%s/%s/salient/%s", home, FOLDERS[folder].below_home, name);
}

char *user_folder_path(UserFolder folder, const char *name, Error *error) {
    char *path = path_in(folder, name, error);
    for (char *slash = path; slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST) {
            error_set(error, "%s: cannot make the folder: %s", path,
                      uv_strerror(uv_translate_sys_error(errno)));
            free(path);
            return NULL;
        }
        *slash = '/';
    }
    return path;
}
