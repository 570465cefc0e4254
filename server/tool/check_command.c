// salient-tool check: loads a mod, map or script as a match would, and lists all that is wrong.
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "server/reflex/reflexes.h"
#include "server/scenario/check.h"
#include "server/tool/commands.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/map_check.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"
#include "shared/content/survey.h"

typedef struct Checker {
    Content *content;
    ScriptShelf *shelf; // made for the first script
    Faults faults;
} Checker;

typedef void Check(Checker *checker, const char *path);

static void report(Checker *checker, const Error *error) {
    faults_add(&checker->faults, NULL, 0, "%s", error->message);
}

static void check_sites(Checker *checker, const char *path, const Survey *survey,
                        const uint32_t *distances, const char *kind, const Vec2Array *sites) {
    for (uint32_t i = 0; i < sites->count; i++) {
        Vec2 site = sites->items[i];
        if (distances[survey_node(survey, site)] == SURVEY_UNREACHED) {
            faults_add(&checker->faults, path, 0,
                       "no way that a tank fits leads from the first start to the %s at (%d, %d) m",
                       kind, fixed_cell(site.x), fixed_cell(site.y));
        }
    }
}

// Rules that are at fault are reported with their mod.
static void check_placed_units(Checker *checker, const Map *map) {
    Rules *rules = map->units.count > 0 ? rules_load(checker->content, NULL) : NULL;
    if (rules) {
        map_check_units(map, rules, &checker->faults);
        rules_destroy(rules);
    }
}

// A forgotten ramp does not stop a map from loading, but nobody could win on it.
static void check_map(Checker *checker, const char *path) {
    Map *map = map_read(checker->content, path, 0, &checker->faults);
    if (map) {
        check_placed_units(checker, map);
    }
    if (map && map->starts.count > 0) {
        Survey survey = survey_create(map);
        uint32_t *distances = survey_distances(&survey);
        survey_walk(&survey, survey_node(&survey, map->starts.items[0]), ROOM_FOR_TANK, distances);
        check_sites(checker, path, &survey, distances, "start", &map->starts);
        check_sites(checker, path, &survey, distances, "deposit", &map->deposits);
        free(distances);
        survey_destroy(&survey);
    }
    map_destroy(map);
}

static bool open_shelf(Checker *checker, Error *error) {
    checker->shelf = checker->shelf ? checker->shelf : script_shelf_create(checker->content, error);
    return checker->shelf;
}

static void check_script(Checker *checker, const char *path) {
    Error error;
    if (!open_shelf(checker, &error) || !script_check(checker->shelf, path, &error)) {
        report(checker, &error);
    }
}

// A reflex that the rules name is checked with them.
static void check_rules(Checker *checker) {
    Error error;
    Rules *rules = rules_read(checker->content, &checker->faults);
    if (rules && !(open_shelf(checker, &error) && reflexes_check(checker->shelf, rules, &error))) {
        report(checker, &error);
    }
    rules_destroy(rules);
}

static void check_each(Checker *checker, const Content *mod, const char *folder, const char *ending,
                       Check *check) {
    NameArray names = content_list(mod, folder, ending);
    for (uint32_t i = 0; i < names.count; i++) {
        char *name = text_format("%s/%s%s", folder, names.items[i], ending);
        char *path = content_path(mod, name);
        check(checker, path);
        free(path);
        free(name);
    }
    names_free(&names);
}

// The mod is the content's top layer.
static void check_mod(Checker *checker, const char *path) {
    const Content *mod = content_layer(checker->content, content_layer_count(checker->content) - 1);
    static const char *const folders[] = {"rules",     "maps", "ai",      "reflexes",
                                          "scenarios", "art",  "shaders", "locale"};
    bool holds_any = false;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        holds_any = holds_any || content_exists(mod, folders[i]);
    }
    if (!holds_any) {
        faults_add(
            &checker->faults, path, 0,
            "a mod keeps its files in folders such as rules, maps and ai, and this has none");
    }
    check_rules(checker);
    check_each(checker, mod, "maps", ".tmx", check_map);
    check_each(checker, mod, "maps", ".map", check_map);
    check_each(checker, mod, "ai", ".lua", check_script);
    check_each(checker, mod, "scenarios", ".lua", check_script);
}

static void check_other(Checker *checker, const char *path) {
    faults_add(&checker->faults, path, 0, "%s",
               !file_exists(path) ? "no such file or folder"
               : text_ends_with_folded(path, ".xml")
                   ? "rules are checked together: name the mod's folder, which holds rules/"
                   : "expected a mod's folder, or a .tmx, .map or .lua file");
}

static Check *choose_check(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return check_other; // and not a shipped map that has the same name
    }
    if (S_ISDIR(status.st_mode)) {
        return check_mod;
    }
    if (text_ends_with_folded(path, ".tmx") || text_ends_with_folded(path, ".map")) {
        return check_map;
    }
    return text_ends_with_folded(path, ".lua") ? check_script : check_other;
}

static void print_faults(const Faults *faults) {
    for (uint32_t i = 0; i < faults->lines.count; i++) {
        fprintf(stderr, "%s\n", faults->lines.items[i]);
    }
    if (faults->count > faults->lines.count) {
        fprintf(stderr, "and %u more\n", faults->count - faults->lines.count);
    }
}

typedef ARRAY(const char *) PathArray;

static bool check_path(PathArray *mods, const char *path) {
    Check *check = choose_check(path);
    uint32_t other_mods = mods->count;
    if (check == check_mod) {
        array_push(mods, path);
    }
    Error error;
    Checker checker = {.content = content_create(mods->items, mods->count, &error)};
    mods->count = other_mods;
    if (checker.content) {
        check(&checker, path);
    } else {
        report(&checker, &error);
    }
    bool sound = checker.faults.count == 0;
    print_faults(&checker.faults);
    faults_free(&checker.faults);
    script_shelf_destroy(checker.shelf);
    content_destroy(checker.content);
    return sound;
}

int check_command(Arguments *arguments) {
    PathArray mods = {0};
    PathArray paths = {0};
    for (const char *path = NULL; arguments_remain(arguments);) {
        if (arguments_text(arguments, "--mod", &path)) {
            array_push(&mods, path);
        } else if (arguments_operand(arguments, &path)) {
            array_push(&paths, path);
        } else {
            arguments_reject(arguments);
        }
    }
    if (paths.count == 0) {
        arguments_fail(arguments, "check needs a mod's folder, a map or a script");
    }
    uint32_t unsound = 0;
    for (uint32_t i = 0; !arguments->failed && i < paths.count; i++) {
        unsound += !check_path(&mods, paths.items[i]);
    }
    if (!arguments->failed && unsound == 0) {
        puts("No faults.");
    }
    array_free(&mods);
    array_free(&paths);
    return arguments->failed ? EXIT_USAGE : unsound > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
