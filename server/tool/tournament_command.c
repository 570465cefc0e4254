// salient-tool tournament: a league of duels between AIs.
#include <string.h>
#include <unistd.h>

#include "ai/personality.h"
#include "server/tool/commands.h"
#include "server/tournament/standings.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/map_load.h"

enum {
    MAX_ENTRANTS = 64,
    MAX_ROUNDS = 10000,
    MAX_DUELS = 100000,
    MAX_JOBS = 1024,
    USUAL_LIMIT = 30 * 60 * TICKS_PER_SECOND,
};

typedef struct Settings {
    MatchOptions match;
    const char *against;
    ARRAY(const char *) maps;
    int64_t rounds, jobs;
} Settings;

typedef struct Ticker {
    const LeagueDef *league;
    uint32_t total;
    uint64_t began;
    bool rewrites; // its one line, on a terminal
} Ticker;

static bool take_map(Settings *settings, Arguments *arguments) {
    const char *map;
    bool taken = arguments_text(arguments, "--map", &map);
    if (taken) {
        array_push(&settings->maps, map);
    }
    return taken;
}

static Settings read_settings(Arguments *arguments) {
    Settings settings = {.match = {.seed = 1, .limited = true, .until = USUAL_LIMIT},
                         .jobs = uv_available_parallelism()};
    while (arguments_remain(arguments)) {
        if (!take_map(&settings, arguments) &&
            !arguments_text(arguments, "--against", &settings.against) &&
            !arguments_integer(arguments, "--rounds", 1, MAX_ROUNDS, &settings.rounds) &&
            !arguments_integer(arguments, "--jobs", 1, MAX_JOBS, &settings.jobs) &&
            !match_options_take(&settings.match, arguments)) {
            arguments_reject(arguments);
        }
    }
    if (settings.match.scenario || settings.match.team_count) {
        arguments_fail(arguments, "a tournament is of duels, and takes no %s",
                       settings.match.scenario ? "--scenario" : "--teams");
    }
    return settings;
}

static void add_listed(NameArray *entrants, const char *list) {
    while (*list) {
        size_t length = strcspn(list, ",");
        array_push(entrants, text_format("%.*s", (int)length, list));
        list += length + (list[length] == ',');
    }
}

static void add_shipped(NameArray *entrants, const ScriptShelf *shelf) {
    const ScriptArray *scripts = script_shelf_personalities(shelf);
    for (uint32_t i = 0; i < scripts->count; i++) {
        array_push(entrants, text_format("%s:hard", scripts->items[i]->name));
    }
}

static bool list_entrants(const Settings *settings, const Content *content, LeagueDef *league,
                          Error *error) {
    ScriptShelf *shelf = script_shelf_create(content, error);
    if (!shelf) {
        return false;
    }
    NameArray *entrants = &league->entrants;
    settings->match.ai ? add_listed(entrants, settings->match.ai) : add_shipped(entrants, shelf);
    if (settings->against) {
        league->challengers = entrants->count;
        add_listed(entrants, settings->against);
    }
    bool ok = (entrants->count >= 2 && entrants->count <= MAX_ENTRANTS &&
               league->challengers < entrants->count) ||
              error_set(error, "a tournament needs from 2 to %d AIs that meet", MAX_ENTRANTS);
    for (uint32_t i = 0; ok && i < entrants->count; i++) {
        ok = personality_choose(shelf, entrants->items[i], &(PersonalityChoice){0}, error);
    }
    script_shelf_destroy(shelf);
    return ok;
}

// False if it is not a folder.
static bool add_folder(NameArray *maps, const char *folder) {
    uv_fs_t scan;
    bool listed = uv_fs_scandir(NULL, &scan, folder, 0, NULL) >= 0;
    for (uv_dirent_t entry; listed && uv_fs_scandir_next(&scan, &entry) == 0;) {
        if (text_ends_with_folded(entry.name, ".map") ||
            text_ends_with_folded(entry.name, ".tmx")) {
            array_push(maps, text_format("%s/%s", folder, entry.name));
        }
    }
    uv_fs_req_cleanup(&scan);
    return listed;
}

static void add_shipped_maps(NameArray *maps, const Content *content) {
    MapListingArray listings = map_list(content);
    for (uint32_t i = 0; i < listings.count; i++) {
        array_push(maps, text_duplicate(listings.items[i].name));
    }
    array_free(&listings);
}

static bool list_maps(const Settings *settings, const Content *content, NameArray *maps,
                      Error *error) {
    if (settings->maps.count == 0) {
        add_shipped_maps(maps, content);
        array_push(maps, text_duplicate("random"));
    }
    for (uint32_t i = 0; i < settings->maps.count; i++) {
        const char *name = settings->maps.items[i];
        uint32_t before = maps->count;
        if (strcmp(name, "shipped") == 0) {
            add_shipped_maps(maps, content);
        } else if (!add_folder(maps, name)) {
            array_push(maps, text_duplicate(name));
        } else if (maps->count == before) {
            return error_set(error, "%s: the folder has no .map or .tmx file", name);
        }
    }
    // A fault is better found now than after an hour of duels.
    for (uint32_t i = 0; i < maps->count; i++) {
        Map *map = map_load(content, maps->items[i], 2, error);
        if (!map) {
            return false;
        }
        map_destroy(map);
    }
    return true;
}

static bool lay_out(const Settings *settings, LeagueDef *league, Error *error) {
    Content *content = content_create(settings->match.mods, settings->match.mod_count, error);
    if (!content) {
        return false;
    }
    league->options = settings->match;
    league->options.result = NULL;
    bool ok = list_entrants(settings, content, league, error) &&
              list_maps(settings, content, &league->maps, error);
    content_destroy(content);
    league->rounds = settings->rounds ? (uint32_t)settings->rounds : league->maps.count;
    uint64_t count = league->entrants.count;
    uint64_t pairs = league->challengers ? league->challengers * (count - league->challengers)
                                         : count * (count - 1) / 2;
    return ok && (2 * pairs * league->rounds <= MAX_DUELS ||
                  error_set(error, "a tournament has at most %d duels", MAX_DUELS));
}

static void show_progress(void *user, const Duel *duel, uint32_t played) {
    const Ticker *ticker = user;
    char *const *entrants = ticker->league->entrants.items;
    const char *clear = ticker->rewrites ? "\r\033[K" : "";
    for (int seat = 0; seat < 2; seat++) {
        if (duel->errors[seat][0]) {
            fprintf(stderr, "%s%s failed: %s\n", clear, entrants[duel->entrants[seat]],
                    duel->errors[seat]);
        }
    }
    int first = duel->winner == 1;
    double seconds = (double)(uv_hrtime() - ticker->began) / 1e9;
    fprintf(stderr, "%s[%u/%u, %.0f s left] %s %s %s on %s in %.0f min%s", clear, played,
            ticker->total, seconds * (ticker->total - played) / played,
            file_name(entrants[duel->entrants[first]]),
            duel->winner == TEAM_NONE ? "drew with" : "beat",
            file_name(entrants[duel->entrants[!first]]),
            file_name(ticker->league->maps.items[duel->map]), tick_to_seconds(duel->ticks) / 60,
            !ticker->rewrites         ? "\n"
            : played == ticker->total ? clear
                                      : "");
}

static bool write_result(const LeagueDef *league, const DuelArray *duels, const char *path,
                         Error *error) {
    char *json = standings_to_json(league, duels);
    bool written = file_write(path, json, strlen(json), error);
    free(json);
    return written;
}

static bool run(const Settings *settings, const LeagueDef *league, Error *error) {
    DuelArray duels = league_draw(league);
    Ticker ticker = {league, duels.count, uv_hrtime(), isatty(STDERR_FILENO)};
    bool ok = league_play(league, &duels, (uint32_t)settings->jobs,
                          (LeagueWatcher){show_progress, &ticker}, error);
    if (ok) {
        standings_print(league, &duels, stdout);
        ok = !settings->match.result || write_result(league, &duels, settings->match.result, error);
    }
    array_free(&duels);
    return ok;
}

int tournament_command(Arguments *arguments) {
    Settings settings = read_settings(arguments);
    LeagueDef league = {0};
    Error error;
    int code = EXIT_SUCCESS;
    if (arguments->failed) {
        code = EXIT_USAGE;
    } else if ((settings.match.result && !file_check_writable(settings.match.result, &error)) ||
               !lay_out(&settings, &league, &error) || !run(&settings, &league, &error)) {
        code = program_fail(TOOL_NAME, &error);
    }
    names_free(&league.entrants);
    names_free(&league.maps);
    array_free(&settings.maps);
    return code;
}
