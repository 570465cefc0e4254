#include "server/match_options.h"

#include <string.h>

#include "ai/personality.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    LONGEST_SECONDS = 10000000
};

static const char *copy_text(const char *text) {
    return text ? text_duplicate(text) : NULL;
}

MatchOptions *match_options_copy(const MatchOptions *options) {
    MatchOptions *copy = memory_copy(options, sizeof *options);
    copy->map = copy_text(options->map);
    copy->scenario = copy_text(options->scenario);
    copy->ai = copy_text(options->ai);
    copy->result = copy_text(options->result);
    copy->load = copy_text(options->load);
    copy->save = copy_text(options->save);
    copy->record = copy_text(options->record);
    for (uint8_t i = 0; i < options->mod_count; i++) {
        copy->mods[i] = copy_text(options->mods[i]);
    }
    return copy;
}

void match_options_destroy(MatchOptions *copy) {
    free((char *)copy->map);
    free((char *)copy->scenario);
    free((char *)copy->ai);
    free((char *)copy->result);
    free((char *)copy->load);
    free((char *)copy->save);
    free((char *)copy->record);
    for (uint8_t i = 0; i < copy->mod_count; i++) {
        free((char *)copy->mods[i]);
    }
    free(copy);
}

static bool read_teams(MatchOptions *options, const char *list) {
    options->team_count = 0;
    for (;; list++) {
        char item[8] = "";
        size_t length = strcspn(list, ",");
        if (length >= sizeof item || options->team_count == MAX_PLAYERS) {
            return false;
        }
        memcpy(item, list, length);
        int64_t team;
        if (!text_to_integer(item, &team) || team < 1 || team > MAX_TEAMS) {
            return false;
        }
        options->teams[options->team_count++] = (TeamId)(team - 1);
        list += length;
        if (!*list) {
            return true;
        }
    }
}

static void check_levels(const char *list, Arguments *arguments) {
    while (*list) {
        size_t length = strcspn(list, ",");
        char *item = text_format("%.*s", (int)length, list);
        Error error;
        if (!personality_level_of(item, &(Level){0}, &error)) {
            arguments_fail(arguments, "--ai: %s", error.message);
        }
        free(item);
        list += length + (list[length] == ',');
    }
}

static bool take_seats(MatchOptions *options, Arguments *arguments) {
    const char *text;
    if (arguments_text(arguments, "--ai", &text)) {
        if (*text && (*text == ',' || text[strlen(text) - 1] == ',' || strstr(text, ",,"))) {
            arguments_fail(arguments, "--ai has an empty name in \"%s\"", text);
        }
        check_levels(text, arguments);
        options->ai = text;
    } else if (arguments_text(arguments, "--teams", &text)) {
        if (!read_teams(options, text)) {
            arguments_fail(arguments,
                           "--teams takes a team from 1 to %d for each seat, as in 1,1,2,2, not "
                           "\"%s\"",
                           MAX_TEAMS, text);
        }
    } else {
        return false;
    }
    return true;
}

static bool take_simulation(MatchOptions *options, Arguments *arguments) {
    const char *text;
    int64_t seed;
    double seconds;
    if (arguments_integer(arguments, "--seed", 0, INT64_MAX, &seed)) {
        options->seeded = true;
        options->seed = (uint64_t)seed;
    } else if (arguments_number(arguments, "--until", 0, LONGEST_SECONDS, &seconds)) {
        options->limited = true;
        options->until = (Tick)(seconds * TICKS_PER_SECOND + 0.5);
    } else if (arguments_text(arguments, "--index", &text)) {
        options->index = text_equal_folded(text, "grid") ? SPATIAL_GRID : SPATIAL_DELAUNAY;
        if (options->index == SPATIAL_DELAUNAY && !text_equal_folded(text, "delaunay")) {
            arguments_fail(arguments, "--index takes delaunay or grid, not \"%s\"", text);
        }
    } else {
        return arguments_flag(arguments, "--validate", &options->validates);
    }
    return true;
}

static bool read_objective(const char *text, Objective *out) {
    size_t length = strcspn(text, ":");
    char *name = text_format("%.*s", (int)length, text);
    ObjectiveKind kind = OBJECTIVE_CONQUEST;
    int64_t minutes = 0;
    bool valid = objective_kind_from_name(name, &kind) &&
                 (!text[length] || (text_to_integer(text + length + 1, &minutes) && minutes >= 1 &&
                                    minutes <= OBJECTIVE_MAX_MINUTES));
    free(name);
    *out = objective_make(kind, valid ? (Tick)minutes * TICKS_PER_MINUTE : 0);
    return valid;
}

static bool take_objective(MatchOptions *options, Arguments *arguments) {
    const char *text;
    if (!arguments_text(arguments, "--objective", &text)) {
        return false;
    }
    if (!read_objective(text, &options->objective)) {
        arguments_fail(arguments,
                       "--objective takes conquest, assassination or hold_out, and may add from 1 "
                       "to %d minutes, as in hold_out:10, not \"%s\"",
                       OBJECTIVE_MAX_MINUTES, text);
    }
    return true;
}

static bool take_hosting(MatchOptions *options, Arguments *arguments) {
    static const char *const NAMES[AI_HOSTING_COUNT] = {"", "server", "ally", "any"};
    const char *text;
    if (!arguments_text(arguments, "--ai-host", &text)) {
        return false;
    }
    for (AiHosting hosting = AI_HOSTING_SERVER; hosting < AI_HOSTING_COUNT; hosting++) {
        if (text_equal_folded(text, NAMES[hosting])) {
            options->ai_hosting = hosting;
            return true;
        }
    }
    arguments_fail(arguments, "--ai-host takes server, ally or any, not \"%s\"", text);
    return true;
}

static bool take_mod(MatchOptions *options, Arguments *arguments) {
    const char *folder;
    if (!arguments_text(arguments, "--mod", &folder)) {
        return false;
    }
    if (options->mod_count == MAX_MODS) {
        arguments_fail(arguments, "--mod can be given at most %d times", MAX_MODS);
    } else {
        options->mods[options->mod_count++] = folder;
    }
    return true;
}

bool match_options_take(MatchOptions *options, Arguments *arguments) {
    bool taken = arguments_text(arguments, "--map", &options->map) ||
                 arguments_text(arguments, "--scenario", &options->scenario) ||
                 arguments_text(arguments, "--result", &options->result) ||
                 arguments_text(arguments, "--load", &options->load) ||
                 arguments_text(arguments, "--save", &options->save) ||
                 arguments_text(arguments, "--record", &options->record) ||
                 take_seats(options, arguments) || take_simulation(options, arguments) ||
                 take_objective(options, arguments) || take_hosting(options, arguments) ||
                 take_mod(options, arguments);
    bool has_objective = options->objective.kind || options->objective.limit;
    const char *chosen = options->map          ? "--map"
                         : has_objective       ? "--objective"
                         : options->team_count ? "--teams"
                                               : NULL;
    if (options->load && (chosen || options->scenario)) {
        arguments_fail(arguments, "%s cannot go with --load: the save has its own",
                       chosen ? chosen : "--scenario");
    } else if (options->scenario && chosen) {
        arguments_fail(arguments, "%s cannot go with --scenario, which chooses its own", chosen);
    }
    return taken;
}

uint32_t match_options_ai_count(const MatchOptions *options) {
    if (!options->ai || !*options->ai) {
        return 0;
    }
    uint32_t count = 1;
    for (const char *at = options->ai; *at; at++) {
        count += *at == ',';
    }
    return count;
}

bool match_options_check(const MatchOptions *options, uint32_t people, Error *error) {
    if (options->load) {
        return true;
    }
    uint32_t seats = people + match_options_ai_count(options);
    if (seats > MAX_PLAYERS) {
        return error_set(error, "a match has at most %d seats, not %u", MAX_PLAYERS, seats);
    }
    if (seats == 0 && !options->scenario) {
        return error_set(error, "nobody plays: name some AIs with --ai");
    }
    if (options->team_count && options->team_count != seats) {
        return error_set(error, "--teams must name a team for each of the %u seats, but names %u",
                         seats, options->team_count);
    }
    return true;
}

const char *match_options_help(void) {
    return "  --map NAME|FILE     a shipped map, a Tiled .tmx or a Moving AI .map (duel)\n"
           "  --map random[:SEED[:PLAYERS]][:SIZE][:STYLE]\n"
           "                      small, medium or large; lakes, highlands, islands or desert\n"
           "  --scenario NAME     a shipped scenario or a FILE.lua, in place of a map\n"
           "  --load FILE         a save to carry on from, in place of either\n"
           "  --ai A,B,...        AI seats, after the people's: NAME, NAME:easy|normal|hard\n"
           "                      or FILE.lua\n"
           "  --ai-host WHERE     whose machines may run the AIs: server, ally or any\n"
           "                      (any if the people are all on one team, else ally)\n"
           "  --teams 1,1,2,2     the team of each seat (everybody alone)\n"
           "  --objective KIND    conquest, assassination or hold_out (conquest); add\n"
           "                      :MINUTES for a time limit, as in hold_out:10\n"
           "  --seed N            the same seed and orders give the same match\n"
           "  --index KIND        the spatial index: delaunay or grid (delaunay)\n"
           "  --validate          check the simulation's invariants, and fail if one breaks\n"
           "  --mod MOD           a folder, a zip or an installed mod's name; may be repeated\n"
           "  --until SECONDS     stop at this game time\n"
           "  --save FILE         save the match there when it stops\n"
           "  --record FILE       write its replay there\n"
           "  --result FILE       write the result there, as one line of JSON\n";
}
