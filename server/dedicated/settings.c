// A line of the file, `name = value`, is read as the option `--name=value` would be.
#include "server/dedicated/settings.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "net/finding/herald.h"
#include "server/dedicated/config_file.h"
#include "server/match/plan.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/places.h"

typedef enum OptionKind {
    OPTION_FLAG,    // a bool, which on the command line takes no value
    OPTION_SWITCH,  // a bool
    OPTION_TEXT,    // a const char *
    OPTION_PATH,    // likewise; in the file, it starts from the file's folder
    OPTION_INTEGER, // an int64_t
    OPTION_NUMBER,  // a double
} OptionKind;

typedef struct Option {
    const char *name, *value;
    OptionKind kind;
    size_t offset;
    double low, high;
    const char *help;
} Option;

#define AT(field) offsetof(ServerSettings, field)

static const Option OPTIONS[] = {
    {"--config", "FILE", OPTION_PATH, AT(config),
     .help = "read options from lines of NAME = VALUE"},
    {"--bind", "ADDRESS", OPTION_TEXT, AT(bind), .help = "listen only there (every address)"},
    {"--port", "N", OPTION_INTEGER, AT(port), 0, UINT16_MAX,
     "for both TCP and UDP; 0 picks a free one (7654)"},
    {"--title", "TEXT", OPTION_TEXT, AT(finding.title),
     .help = "what lists of matches call it (the machine's name)"},
    {"--no-lan", "", OPTION_FLAG, AT(finding.no_lan), .help = "stay out of the LAN's list"},
    {"--internet", "", OPTION_FLAG, AT(finding.internet),
     .help = "ask the router to open the port, by UPnP or NAT-PMP"},
    {"--gateway", "IPV4|URL", OPTION_TEXT, AT(finding.gateway),
     .help = "that router, for NAT-PMP or UPnP (it is searched for)"},
    {"--directory", "HOST", OPTION_TEXT, AT(finding.directory),
     .help = "be listed there, and take guests through its relay"},
    {"--unlisted", "", OPTION_FLAG, AT(finding.unlisted),
     .help = "use the directory, but stay out of its list"},
    {"--players", "N", OPTION_INTEGER, AT(people), 0, MAX_PLAYERS,
     "seats for people (2, or 1 with --ai or --scenario)"},
    {"--speed", "X", OPTION_NUMBER, AT(speed), (double)SPEED_MIN / SPEED_NORMAL,
     (double)SPEED_MAX / SPEED_NORMAL, "game seconds in a second, from 0.01 to 1000 (1)"},
    {"--once", "", OPTION_FLAG, AT(once), .help = "exit after one match"},
    {"--spectators", "yes|no", OPTION_SWITCH, AT(permits[PERMIT_SPECTATORS]),
     .help = "let people watch (yes)"},
    {"--second-view", "yes|no", OPTION_SWITCH, AT(permits[PERMIT_SECOND_VIEW]),
     .help = "let a player watch as a spectator too (no)"},
    {"--newcomers", "yes|no", OPTION_SWITCH, AT(permits[PERMIT_NEWCOMERS]),
     .help = "let them take an AI's seat, or an abandoned one (no)"},
    {"--grace", "SECONDS", OPTION_NUMBER, AT(grace), 0.05, 86400,
     "of game time, before an AI minds a dropped player's seat (20)"},
    {"--wait", "SECONDS", OPTION_NUMBER, AT(wait), 0.05, 86400,
     "before a match stops when all its people have dropped (120)"},
    {"--password-file", "FILE", OPTION_PATH, AT(password_file),
     .help = "let in only those who know the password that it holds"},
    {"--bans", "FILE", OPTION_PATH, AT(bans), .help = "the list of bans (the user's own)"},
    {"--saves", "DIR", OPTION_PATH, AT(saves),
     .help = "where it keeps its saves (the user's own, by port)"},
    {"--autosave", "SECONDS", OPTION_NUMBER, AT(autosave), 0, 86400,
     "between autosaves; with 0, only when it is stopped (60)"},
    {"--resume", "", OPTION_FLAG, AT(resume),
     .help = "first finish the match that a stop or a kill cut short"},
    {"--replays", "DIR", OPTION_PATH, AT(replays),
     .help = "where it records every match (the user's own, by port)"},
    {"--replay-quota", "MB", OPTION_NUMBER, AT(replay_quota), 0, 1e9,
     "past this the oldest of those go; 0 records none (1000)"},
    {"--json-log", "", OPTION_FLAG, AT(json_log), .help = "log each line as a JSON object"},
    {"--metrics-port", "N", OPTION_INTEGER, AT(metrics_port), 0, UINT16_MAX,
     "serve /health and /metrics there, over HTTP (not at all)"},
    {"--metrics-bind", "ADDRESS", OPTION_TEXT, AT(metrics_bind),
     .help = "where those are served (127.0.0.1)"},
};

static const ServerSettings DEFAULTS = {.port = DEFAULT_PORT,
                                        .people = -1,
                                        .metrics_port = -1,
                                        .speed = 1,
                                        .autosave = 60,
                                        .replay_quota = 1000,
                                        .permits[PERMIT_SPECTATORS] = true};

static bool take_switch(Arguments *arguments, const char *name, bool *out) {
    static const char *const WORDS[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    const char *text;
    if (!arguments_text(arguments, name, &text)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (text_equal_folded(text, WORDS[i])) {
            *out = i % 2;
            return true;
        }
    }
    arguments_fail(arguments, "%s takes yes or no, not \"%s\"", name, text);
    return true;
}

static bool take_option(ServerSettings *settings, const Option *option, Arguments *arguments,
                        bool in_file) {
    void *field = (char *)settings + option->offset;
    switch (option->kind) {
    case OPTION_FLAG:
        return (in_file ? take_switch : arguments_flag)(arguments, option->name, field);
    case OPTION_SWITCH:
        return take_switch(arguments, option->name, field);
    case OPTION_INTEGER:
        return arguments_integer(arguments, option->name, (int64_t)option->low,
                                 (int64_t)option->high, field);
    case OPTION_NUMBER:
        return arguments_number(arguments, option->name, option->low, option->high, field);
    default:
        return arguments_text(arguments, option->name, field);
    }
}

static bool take(ServerSettings *settings, Arguments *arguments, bool in_file) {
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (take_option(settings, &OPTIONS[i], arguments, in_file)) {
            return true;
        }
    }
    return (in_file && take_switch(arguments, "--validate", &settings->match.validates)) ||
           match_options_take(&settings->match, arguments);
}

static void take_command_line(ServerSettings *settings, Arguments *arguments) {
    while (arguments_remain(arguments)) {
        if (!take(settings, arguments, false)) {
            arguments_reject(arguments);
        }
    }
}

static bool is_path(const char *name, const char *value) {
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (strcmp(OPTIONS[i].name + 2, name) == 0) {
            return OPTIONS[i].kind == OPTION_PATH;
        }
    }
    if (strcmp(name, "map") == 0 || strcmp(name, "ai") == 0 || strcmp(name, "scenario") == 0) {
        return strpbrk(value, "./") != NULL;
    }
    return strcmp(name, "mod") == 0 || strcmp(name, "result") == 0 || strcmp(name, "load") == 0 ||
           strcmp(name, "save") == 0 || strcmp(name, "record") == 0;
}

// A mod that does not lie beside the file may be an installed one. If it is neither, its name is
// left as it is, for a hint at its spelling.
static char *locate(const char *config, const char *name, const char *item) {
    char *path = file_beside(config, item);
    if (strcmp(name, "mod") == 0 && !strchr(item, '/') && !file_exists(path)) {
        free(path);
        return places_installed_mod(item, NULL);
    }
    return path;
}

// "--NAME=VALUE", with paths as seen from the working folder, and no blanks in a list.
static char *make_argument(const char *config, const char *name, const char *value) {
    bool is_list = strcmp(name, "ai") == 0 || strcmp(name, "teams") == 0;
    char *argument = text_format("--%s=", name);
    for (const char *rest = value;; rest += 1 + strspn(rest + 1, " \t")) {
        size_t length = strcspn(rest, is_list ? "," : ""), kept = length;
        while (is_list && kept > 0 && strchr(" \t", rest[kept - 1])) {
            kept--;
        }
        char *item = text_format("%.*s", (int)kept, rest);
        char *path =
            *item && *item != '/' && is_path(name, item) ? locate(config, name, item) : NULL;
        rest += length;
        char *longer = text_format("%s%s%s", argument, path ? path : item, *rest ? "," : "");
        free(argument);
        free(item);
        free(path);
        argument = longer;
        if (!*rest) {
            return argument;
        }
    }
}

static bool is_set(const ServerSettings *settings, const char *argument) {
    size_t length = strcspn(argument, "=") + 1;
    for (uint32_t i = 0; i < settings->texts.count; i++) {
        if (strncmp(settings->texts.items[i], argument, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool take_line(void *user, const char *name, const char *value, Error *error) {
    ServerSettings *settings = user;
    char *argument = make_argument(settings->config, name, value);
    bool repeated = strcmp(name, "mod") != 0 && is_set(settings, argument);
    array_push(&settings->texts, argument);
    Arguments arguments = {.items = &argument, .count = 1};
    if (strcmp(name, "config") == 0 || !take(settings, &arguments, true)) {
        arguments_fail(&arguments, "there is no setting \"%s\"", name);
    } else if (repeated) {
        arguments_fail(&arguments, "%s is set twice", name);
    }
    const char *cause = arguments.error.message;
    return !arguments.failed || error_set(error, "%s", cause + strspn(cause, "-"));
}

static bool check_metrics(const ServerSettings *settings, Error *error) {
    return !settings->metrics_bind || settings->metrics_port >= 0 ||
           error_set(error, "--metrics-bind needs --metrics-port");
}

// A save, a scenario and a map exclude each other, so the one that was typed displaces the file's.
static void yield_to(MatchOptions *filed, const MatchOptions *typed) {
    if (typed->load || typed->scenario) {
        filed->map = NULL;
        filed->objective = (Objective){0};
        filed->team_count = 0;
    }
    if (typed->load || typed->scenario || typed->map) {
        filed->load = filed->scenario = NULL;
    }
}

bool server_settings_read(ServerSettings *out, Arguments *arguments, Error *error) {
    Arguments again = *arguments;
    *out = DEFAULTS;
    take_command_line(out, arguments);
    if (out->config && !arguments->failed) {
        const char *config = out->config;
        MatchOptions typed = out->match;
        *out = DEFAULTS;
        out->config = config;
        if (!config_file_read(config, take_line, out, error)) {
            return false;
        }
        yield_to(&out->match, &typed);
        *arguments = again;
        take_command_line(out, arguments);
    }
    if (out->people < 0) {
        out->people = out->match.load                        ? PEOPLE_AS_SAVED
                      : out->match.ai || out->match.scenario ? 1
                                                             : 2;
    }
    if (!arguments->failed &&
        (!match_options_check(&out->match, (uint32_t)out->people, error) ||
         !herald_check_options(&out->finding, error) || !check_metrics(out, error))) {
        if (out->config) {
            return error_wrap(error, "with %s", out->config);
        }
        arguments_fail(arguments, "%s", error->message);
    }
    return !arguments->failed;
}

static bool is_from_file(const ServerSettings *settings, const char *value) {
    for (uint32_t i = 0; i < settings->texts.count; i++) {
        if (strchr(settings->texts.items[i], '=') + 1 == value) {
            return true;
        }
    }
    return false;
}

typedef struct Blame {
    const char *name; // of the setting
    Error cause;
} Blame;

static bool can_plan(const MatchOptions *options, uint8_t people, Error *error) {
    MatchPlan *plan = plan_create(options, people, error);
    bool planned = plan != NULL;
    plan_destroy(plan);
    return planned;
}

static bool blame_line(void *user, const char *name, const char *value, Error *error) {
    (void)value;
    const Blame *blame = user;
    return strcmp(name, blame->name) != 0 || error_set(error, "%s", blame->cause.message);
}

void server_settings_add_line(const ServerSettings *settings, const char *name, const char *value,
                              Error *error) {
    if (is_from_file(settings, value)) {
        config_file_read(settings->config, blame_line, &(Blame){name, *error}, error);
    }
}

static void blame_players(const ServerSettings *settings, Error *error) {
    char *argument = text_format("--players=%d", (int)settings->people);
    MatchOptions fewer = settings->match;
    fewer.team_count = 0;
    for (uint32_t i = 0; i < settings->texts.count; i++) {
        const char *text = settings->texts.items[i];
        if (strcmp(text, argument) == 0 && can_plan(&fewer, 1, &(Error){0})) {
            server_settings_add_line(settings, "players", strchr(text, '=') + 1, error);
        }
    }
    free(argument);
}

// It plans with one setting more each time, until that fails.
void server_settings_blame(const ServerSettings *settings, Error *error) {
    const MatchOptions *all = &settings->match;
    MatchOptions some = *all;
    some.map = some.scenario = some.ai = some.result = some.load = some.save = some.record = NULL;
    some.team_count = 0;
    const struct {
        const char *name, *value, **field;
    } steps[] = {{"load", all->load, &some.load},
                 {"save", all->save, &some.save},
                 {"map", all->map, &some.map},
                 {"scenario", all->scenario, &some.scenario},
                 {"ai", all->ai, &some.ai},
                 {"result", all->result, &some.result},
                 {"record", all->record, &some.record}};
    Error cause;
    bool sound = settings->config && can_plan(&some, 1, &cause);
    for (size_t i = 0; i < COUNT_OF(steps) && sound; i++) {
        *steps[i].field = steps[i].value;
        sound =
            !steps[i].value || can_plan(&some, (uint8_t)MAX(settings->people, !some.ai), &cause);
        if (!sound && is_from_file(settings, steps[i].value)) {
            *error = cause;
            server_settings_add_line(settings, steps[i].name, steps[i].value, error);
            return;
        }
    }
    blame_players(settings, error);
}

void server_settings_free(ServerSettings *settings) {
    names_free(&settings->texts);
}

void server_settings_print_help(void) {
    enum {
        COLUMN = 22
    };
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        int width = printf("  %s %s", OPTIONS[i].name, OPTIONS[i].value);
        bool fits = width + 2 <= COLUMN; // help2man needs two spaces
        printf("%s%*s%s\n", fits ? "" : "\n", fits ? COLUMN - width : COLUMN, "", OPTIONS[i].help);
    }
    fputs(match_options_help(), stdout);
}
