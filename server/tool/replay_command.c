// salient-tool replay: one moment of a replay, as JSON.
#include <stdio.h>
#include <string.h>

#include "net/result.h"
#include "server/tool/commands.h"
#include "shared/base/json.h"
#include "shared/replay/replay.h"

typedef struct Settings {
    const char *path;
    double seconds; // below 0 for the end
    int64_t team;   // from 1, or 0 for no fog
} Settings;

static Settings read_settings(Arguments *arguments) {
    Settings settings = {.seconds = -1};
    while (arguments_remain(arguments)) {
        if (!arguments_number(arguments, "--at", 0, 1e12, &settings.seconds) &&
            !arguments_integer(arguments, "--team", 1, MAX_TEAMS, &settings.team) &&
            (settings.path || !arguments_operand(arguments, &settings.path))) {
            arguments_reject(arguments);
        }
    }
    if (!settings.path) {
        arguments_fail(arguments, "a replay's file is needed");
    }
    return settings;
}

static void print_unit(const Rules *rules, const Thing *thing) {
    ByteArray name = {0};
    json_put_string(&name, rules_type(rules, thing->type)->name);
    printf("{\"type\": %.*s, \"player\": %d, \"x\": %.3f, \"y\": %.3f, \"id\": %u, \"hp\": %d, "
           "\"finished\": %s}",
           (int)name.count, (const char *)name.items, thing->player + 1,
           fixed_to_metres(thing->position.x), fixed_to_metres(thing->position.y), thing->id,
           thing->hit_points, thing->flags & THING_FINISHED ? "true" : "false");
    array_free(&name);
}

static void print_moment(const Replay *replay, TeamId team) {
    const ReplaySummary *summary = replay_summary(replay);
    Observation moment = {0};
    replay_observe(replay, team, &moment);
    printf("{\"seconds\": %.2f, \"length\": %.2f, \"whole\": %s, \"units\": [",
           tick_to_seconds(moment.tick), tick_to_seconds(summary->ending.tick),
           summary->ended ? "true" : "false");
    for (uint32_t i = 0, printed = 0; i < moment.things.count; i++) {
        if (!thing_is_trace(&moment.things.items[i])) {
            fputs(printed++ > 0 ? ", " : "", stdout);
            print_unit(replay_rules(replay), &moment.things.items[i]);
        }
    }
    puts("]}");
    observation_free(&moment);
}

static bool check_team(const Settings *settings, const ReplayHeader *header, Error *error) {
    Lineup lineup = replay_lineup(header);
    int team = (int)settings->team - 1;
    if (team >= 0 && !memchr(lineup.teams, team, lineup.player_count)) {
        return error_set(error, "%s: it has no team %d", settings->path, team + 1);
    }
    return team < 0 || header->full || header->viewpoint == team ||
           error_set(error, "%s: it holds only what one client saw, and not what team %d did",
                     settings->path, team + 1);
}

int replay_command(Arguments *arguments) {
    Settings settings = read_settings(arguments);
    if (arguments->failed) {
        return EXIT_USAGE;
    }
    Error error;
    double ticks = settings.seconds < 0 ? INT32_MAX : settings.seconds * TICKS_PER_SECOND + 0.5;
    Replay *replay = replay_open(settings.path, &error);
    bool found = replay && check_team(&settings, &replay_summary(replay)->header, &error) &&
                 replay_seek(replay, (Tick)MIN(ticks, INT32_MAX), &error);
    if (found) {
        print_moment(replay, settings.team ? (TeamId)(settings.team - 1) : TEAM_ALL);
    }
    replay_close(replay);
    return found ? EXIT_SUCCESS : program_fail(TOOL_NAME, &error);
}
