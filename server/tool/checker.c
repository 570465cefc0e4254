#include "server/tool/checker.h"

#include <string.h>

#include "server/match/match.h"
#include "server/scenario/check.h"
#include "shared/base/text.h"
#include "shared/content/map_check.h"
#include "shared/content/map_load.h"
#include "shared/content/mod.h"
#include "shared/content/rules_load.h"
#include "shared/content/survey.h"

typedef struct Checker {
    const MatchOptions *options;
    Faults *faults;
    Content *content;
    ScriptShelf *shelf;
    Rules *rules;  // NULL if they are at fault
    bool playable; // the rules, their reflexes and the library are sound
} Checker;

typedef void Check(Checker *checker, const char *source);

// Without a script's traceback.
static void report(Checker *checker, const Error *error) {
    faults_add(checker->faults, NULL, 0, "%.*s", (int)strcspn(error->message, "\n"),
               error->message);
}

static void check_sites(Checker *checker, const Map *map, const Survey *survey,
                        const uint32_t *distances, const Vec2Array *sites) {
    for (uint32_t i = 0; i < sites->count; i++) {
        Vec2 site = sites->items[i];
        if (distances[survey_node(survey, site)] == SURVEY_UNREACHED) {
            faults_add(checker->faults, map->path, 0,
                       "no way that a tank fits leads from the first start to the %s at (%d, %d) m",
                       sites == &map->starts ? "start" : "deposit", fixed_cell(site.x),
                       fixed_cell(site.y));
        }
    }
}

// A forgotten ramp does not stop a map from loading, but nobody could win on it.
static void check_ways(Checker *checker, const Map *map) {
    Survey survey = survey_create(map);
    uint32_t *distances = survey_distances(&survey);
    survey_walk(&survey, survey_node(&survey, map->starts.items[0]), ROOM_FOR_TANK, distances);
    check_sites(checker, map, &survey, distances, &map->starts);
    check_sites(checker, map, &survey, distances, &map->deposits);
    free(distances);
    survey_destroy(&survey);
}

// Whether all that is placed on it, and all that players start with, finds room.
static void check_opening(Checker *checker, const Map *map) {
    if (!checker->rules || !map_check_units(map, checker->rules, checker->faults) ||
        map->starts.count == 0) {
        return;
    }
    WorldDef def = {checker->rules, map, .lineup.player_count = (uint8_t)map->starts.count};
    for (PlayerId player = 0; player < def.lineup.player_count; player++) {
        def.lineup.teams[player] = player;
    }
    Error error;
    World *world = world_create(&def, &error);
    if (!world) {
        faults_add(checker->faults, map->units.count ? NULL : map->path, 0, "%s", error.message);
    }
    world_destroy(world);
}

static void check_map(Checker *checker, const char *source) {
    Map *map = map_read(checker->content, source, 0, checker->faults);
    if (map) {
        check_opening(checker, map);
    }
    if (map && map->starts.count > 0) {
        check_ways(checker, map);
    }
    map_destroy(map);
}

// The rest of such a map is checked when its scenario is started.
static void check_scenery(Checker *checker, const char *source) {
    Map *map = map_read(checker->content, source, 0, checker->faults);
    if (map && checker->rules) {
        map_check_units(map, checker->rules, checker->faults);
    }
    map_destroy(map);
}

// With its map and its AIs, up to the end of on_start.
static void start_scenario(Checker *checker, const char *source) {
    MatchOptions options = *checker->options;
    options.scenario = source;
    options.seeded = true;
    Error error;
    MatchPlan *plan = plan_create(&options, 0, &error);
    Match *match = plan ? match_create(&(MatchDef){.plan = plan}, &error) : NULL;
    if (!match) {
        report(checker, &error);
    }
    match_destroy(match);
    plan_destroy(plan);
}

static void check_as(Checker *checker, const char *source, ScriptKind kind) {
    Error error;
    if (!script_check(checker->shelf, source, &kind, &error)) {
        report(checker, &error);
    } else if (kind == SCRIPT_SCENARIO && checker->playable) {
        start_scenario(checker, source);
    }
}

static NameArray sources_in(const Content *content, const char *folder, const char *ending) {
    NameArray names = content_list(content, folder, ending);
    for (uint32_t i = 0; i < names.count; i++) {
        char *stem = names.items[i];
        names.items[i] = text_format(CONTENT_SCHEME "%s/%s%s", folder, stem, ending);
        free(stem);
    }
    return names;
}

static void check_scripts(Checker *checker, const Content *where, const char *folder,
                          ScriptKind kind) {
    NameArray sources = sources_in(where, folder, ".lua");
    for (uint32_t i = 0; i < sources.count; i++) {
        check_as(checker, sources.items[i], kind);
    }
    names_free(&sources);
}

static void check_maps(Checker *checker, const Content *where, const char *folder, Check *check) {
    static const char *const endings[] = {".tmx", ".map"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        NameArray sources = sources_in(where, folder, endings[i]);
        for (uint32_t j = 0; j < sources.count; j++) {
            check(checker, sources.items[j]);
        }
        names_free(&sources);
    }
}

// Other rules can break a map or a scenario that the mod leaves alone.
static void check_mod(Checker *checker) {
    const Content *all = checker->content;
    const Content *mod = content_layer(all, content_layer_count(all) - 1);
    const Content *touched = checker->rules && content_exists(mod, "rules") ? all : mod;
    uint32_t faults_before = checker->faults->count;
    check_scripts(checker, mod, "reflexes", SCRIPT_REFLEX);
    check_scripts(checker, mod, "ai/lib", SCRIPT_MODULE);
    check_scripts(checker, mod, "scenarios/lib", SCRIPT_MODULE);
    checker->playable &= checker->faults->count == faults_before;
    mod_read_label(mod, checker->faults);
    mod_check_layout(mod, checker->faults);
    check_maps(checker, touched, "maps", check_map);
    check_maps(checker, mod, "scenarios", check_scenery);
    check_maps(checker, mod, "scenarios/maps", check_scenery);
    check_scripts(checker, mod, "ai", SCRIPT_PERSONALITY);
    check_scripts(checker, touched, "scenarios", SCRIPT_SCENARIO);
    check_scripts(checker, mod, "menu", SCRIPT_SCENARIO);
}

bool checker_run(const MatchOptions *options, Subject subject, const char *path, Faults *faults) {
    Error error;
    Checker checker = {options, faults,
                       .content = content_create(options->mods, options->mod_count, &error)};
    if (!checker.content) {
        report(&checker, &error);
        return false;
    }
    checker.rules = rules_read(checker.content, faults);
    checker.shelf = script_shelf_read(checker.content, faults);
    checker.playable = faults->count == 0;
    if (subject == SUBJECT_MOD) {
        check_mod(&checker);
    } else if (subject == SUBJECT_MAP) {
        check_map(&checker, path);
    } else {
        check_as(&checker, path, SCRIPT_UNKNOWN);
    }
    script_shelf_destroy(checker.shelf);
    rules_destroy(checker.rules);
    content_destroy(checker.content);
    return true;
}
