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
#ifdef SALIENT_SOURCE_DIR
    found = found ? found : data_folder_at(SALIENT_SOURCE_DIR, "data");
#endif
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

static uint32_t find_name(const NameArray *names, const char *name) {
    uint32_t i = 0;
    while (i < names->count && strcmp(names->items[i], name) != 0) {
        i++;
    }
    return i;
}

static void add_entry(InstalledMods *installed, const char *folder, const char *entry) {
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
InstalledMods places_installed_mods(void) {
    InstalledMods installed = {0};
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

void installed_mods_free(InstalledMods *installed) {
    names_free(&installed->names);
    names_free(&installed->paths);
}

char *places_installed_mod(const char *name, Error *error) {
    InstalledMods installed = places_installed_mods();
    uint32_t index = find_name(&installed.names, name);
    char *path =
        index < installed.names.count ? text_duplicate(installed.paths.items[index]) : NULL;
    if (!path) {
        Spelling spelling = {.typed = name};
        for (uint32_t i = 0; i < installed.names.count; i++) {
            spelling_offer(&spelling, installed.names.items[i]);
        }
        error_set(error, "%s: no such file, folder or installed mod%s", name, spelling.hint);
    }
    installed_mods_free(&installed);
    return path;
}

char *places_find_mod(const char *given, Error *error) {
    return strchr(given, '/') || file_exists(given) ? text_duplicate(given)
                                                    : places_installed_mod(given, error);
}
