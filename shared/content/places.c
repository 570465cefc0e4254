#include "shared/content/places.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include <uv.h>

#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/spelling.h"
#include "shared/content/user_folder.h"

static const char ZIP[] = ".zip";

static char *data_folder_at(const char *folder, const char *relative) {
    char *path = text_format("%s/%s", folder, relative);
    char *landmark = text_format("%s/rules/match.xml", path);
    char *found = file_exists(landmark) ? realpath(path, NULL) : NULL;
    free(landmark);
    free(path);
    return found;
}

char *places_data(Error *error) {
    const char *chosen = getenv("SALIENT_DATA");
    if (chosen && *chosen) {
        char *found = data_folder_at(chosen, ".");
        if (!found) {
            error_set(error, "SALIENT_DATA is %s, which holds no rules/match.xml", chosen);
        }
        return found;
    }
    char program[PATH_MAX] = "";
    size_t size = sizeof program;
    uv_exepath(program, &size);
    // A program that is packaged alone has data under its own name.
    char *own = text_format(SALIENT_SHARE_DIR "/%s", file_name(program));
    program[file_name(program) - program] = '\0';
    char *found = data_folder_at(program, own);
    free(own);

    static const char *const places[] = {(SALIENT_SHARE_DIR "/salient"), "data", "../../data"};
    for (size_t i = 0; !found && i < COUNT_OF(places); i++) {
        found = data_folder_at(program, places[i]);
    }
    found = found ? found : data_folder_at(SALIENT_SOURCE_DIR, "data");
    if (!found) {
        error_set(error, "the game's data is not in %s%s; set SALIENT_DATA to its folder", program,
                  places[0]);
    }
    return found;
}

char *places_mods(ModPlace place) {
    if (place == MODS_OF_USER) {
        return user_folder_path(USER_DATA, "mods/", NULL);
    }
    char *data = places_data(NULL);
    char *folder = data ? text_format("%s/mods/", data) : NULL;
    free(data);
    return folder;
}

typedef struct Installed {
    NameArray names, paths;
} Installed;

static uint32_t find_name(const NameArray *names, const char *name) {
    uint32_t i = 0;
    while (i < names->count && strcmp(names->items[i], name) != 0) {
        i++;
    }
    return i;
}

static void add_entry(Installed *installed, const char *folder, const char *entry) {
    char *path = text_format("%s%s", folder, entry);
    struct stat status;
    bool there = *entry != '.' && stat(path, &status) == 0;
    bool zipped = there && S_ISREG(status.st_mode) && text_ends_with_folded(entry, ZIP);
    char *name = text_format("%.*s", (int)(strlen(entry) - (zipped ? strlen(ZIP) : 0)), entry);
    if (there && (zipped || S_ISDIR(status.st_mode)) &&
        find_name(&installed->names, name) == installed->names.count) {
        array_push(&installed->names, name);
        array_push(&installed->paths, path);
    } else {
        free(name);
        free(path);
    }
}

// Entries come in order of name, so a folder hides the zip that it was unpacked from.
static Installed find_installed(void) {
    Installed installed = {0};
    for (ModPlace place = 0; place < MOD_PLACE_COUNT; place++) {
        char *folder = places_mods(place);
        if (!folder) {
            continue;
        }
        uv_fs_t listing;
        uv_fs_scandir(NULL, &listing, folder, 0, NULL);
        for (uv_dirent_t entry; uv_fs_scandir_next(&listing, &entry) == 0;) {
            add_entry(&installed, folder, entry.name);
        }
        uv_fs_req_cleanup(&listing);
        free(folder);
    }
    return installed;
}

char *places_find_mod(const char *given, Error *error) {
    if (strchr(given, '/') || file_exists(given)) {
        return text_duplicate(given);
    }
    Installed installed = find_installed();
    uint32_t index = find_name(&installed.names, given);
    char *path =
        index < installed.names.count ? text_duplicate(installed.paths.items[index]) : NULL;
    if (!path) {
        Spelling spelling = {.typed = given};
        for (uint32_t i = 0; i < installed.names.count; i++) {
            spelling_offer(&spelling, installed.names.items[i]);
        }
        error_set(error, "%s: no such file, folder or installed mod%s", given, spelling.hint);
    }
    names_free(&installed.names);
    names_free(&installed.paths);
    return path;
}

NameArray places_list_mods(void) {
    Installed installed = find_installed();
    names_free(&installed.paths);
    names_sort(&installed.names);
    return installed.names;
}
