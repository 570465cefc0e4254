// salient-tool match: plays flat out, with no people and no sockets.
#include <stdio.h>

#include "server/match/filming.h"
#include "server/match/match.h"
#include "server/tool/commands.h"
#include "server/tool/stream_file.h"

typedef struct Settings {
    MatchOptions match;
    int64_t stream_seat;
    const char *stream_path;
} Settings;

static bool take_stream(Settings *settings, Arguments *arguments) {
    if (!arguments_integer(arguments, "--stream", 1, MAX_PLAYERS, &settings->stream_seat)) {
        return false;
    }
    if (settings->stream_path) {
        arguments_fail(arguments, "--stream can be given only once");
    } else if (!arguments_operand(arguments, &settings->stream_path)) {
        arguments_fail(arguments, "--stream needs a seat and a file");
    }
    return true;
}

static Settings read_settings(Arguments *arguments) {
    Settings settings = {.match = {.seeded = true, .seed = 1}};
    while (arguments_remain(arguments)) {
        if (!take_stream(&settings, arguments) && !match_options_take(&settings.match, arguments)) {
            arguments_reject(arguments);
        }
    }
    if (!settings.match.ai && !settings.match.scenario && !settings.match.load) {
        settings.match.ai = "balanced,balanced";
    }
    Error error;
    if (!match_options_check(&settings.match, 0, &error)) {
        arguments_fail(arguments, "%s", error.message);
    }
    return settings;
}

static bool save(Match *match, const MatchPlan *plan, const char *path, Error *error) {
    Draft *draft = match_draft(match);
    bool saved = draft_write(draft, plan, draft_header(draft, plan, &plan->lobby),
                             &(SaveOrder){.path = (char *)path}, error);
    draft_destroy(draft);
    return saved;
}

static bool play(const MatchPlan *plan, const MatchOptions *options, StreamFile *stream,
                 Filming *filming, MatchResult *result, Error *error) {
    Match *match = match_create(&(MatchDef){.plan = plan, .patient = true}, error);
    if (!match) {
        return false;
    }
    filming_start(filming, plan, match_world(match), (ReplayPlace){.file = options->record}, true);
    bool running = true;
    while (running) {
        bool over = match_is_over(match);
        if (stream) {
            stream_file_update(stream, match_world(match), over);
        }
        if (over) {
            running = !options->save || save(match, plan, options->save, error);
            *result = match_finish(match);
            break;
        }
        running = match_step(match, error);
        filming_step(filming, match_world(match));
    }
    filming_finish(filming, match_world(match), running ? result : NULL);
    match_destroy(match);
    return running;
}

static bool report(const MatchPlan *plan, const MatchResult *result, Error *error) {
    for (PlayerId player = 0; player < result->player_count; player++) {
        if (*result->players[player].error) {
            fprintf(stderr, TOOL_NAME ": the AI in seat %d failed: %s\n", player + 1,
                    result->players[player].error);
        }
    }
    program_print_result(result);
    return !plan->result_path || result_write(result, plan->result_path, error);
}

static bool run(const Settings *settings, const MatchPlan *plan, Error *error) {
    StreamFile *stream = NULL;
    if (settings->stream_path) {
        stream = stream_file_open(settings->stream_path, plan,
                                  (PlayerId)(settings->stream_seat - 1), error);
        if (!stream) {
            return false;
        }
    }
    MatchResult result;
    Filming filming = {0};
    bool played = play(plan, &settings->match, stream, &filming, &result, error);
    bool streamed = stream_file_close(stream, played ? error : NULL);
    const char *fault = filming.outcome.fault.message;
    return played && report(plan, &result, error) && streamed &&
           (!*fault || error_set(error, "%s", fault));
}

static bool is_endless(const MatchPlan *plan, const MatchOptions *options) {
    for (PlayerId player = 1; player < plan->lobby.seat_count; player++) {
        if (plan->lobby.seats[player].team != plan->lobby.seats[0].team) {
            return false;
        }
    }
    return !plan->scenario && !options->limited && !plan->lobby.objective.limit;
}

int match_command(Arguments *arguments) {
    Settings settings = read_settings(arguments);
    if (arguments->failed) {
        return EXIT_USAGE;
    }
    Error error;

    MatchPlan *plan = plan_create(&settings.match, 0, &error);
    int code = EXIT_SUCCESS;
    if (plan && settings.stream_seat > plan->lobby.seat_count) {
        arguments_fail(arguments, "--stream names seat %d, but the last is %d",
                       (int)settings.stream_seat, plan->lobby.seat_count);
        code = EXIT_USAGE;
    } else if (plan && is_endless(plan, &settings.match)) {
        arguments_fail(arguments,
                       "nobody has an enemy, so the match would never end: add a team, or --until");
        code = EXIT_USAGE;
    } else if (!plan || !run(&settings, plan, &error)) {
        code = program_fail(TOOL_NAME, &error);
    }
    plan_destroy(plan);

    return code;
}
