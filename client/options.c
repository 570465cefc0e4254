#include "client/options.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "client/platform/display.h"
#include "net/client.h"
#include "shared/base/text.h"

// What was given, before it is made sense of.
typedef struct Given {
    bool skirmish, host;
    const char *join, *bind;
    int64_t port, players; // -1 if not
} Given;

static bool take_size(Options *options, Arguments *arguments) {
    const char *text = NULL;
    if (!arguments_text(arguments, "--size", &text)) {
        return false;
    }
    char copy[32] = "";
    char *cross = text && text_copy(copy, sizeof copy, text) ? strchr(copy, 'x') : NULL;
    int64_t width = 0;
    int64_t height = 0;
    if (cross) {
        *cross = '\0';
    }
    if (!cross || !text_to_integer(copy, &width) || !text_to_integer(cross + 1, &height) ||
        MIN(width, height) < LEAST_WINDOW_SIDE || MAX(width, height) > MOST_WINDOW_SIDE) {
        arguments_fail(arguments, "--size needs WIDTHxHEIGHT, each from %d to %d, such as 1280x720",
                       LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE);
    }
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    return true;
}

static bool take_camera(Options *options, Arguments *arguments) {
    const char *text = NULL;
    if (!arguments_text(arguments, "--camera", &text)) {
        return false;
    }
    char copy[64] = "";
    char *rest = text && text_copy(copy, sizeof copy, text) ? copy : NULL;
    bool ok = true;
    for (size_t i = 0; ok && rest && i < COUNT_OF(options->camera); i++) {
        ok = text_to_number(strsep(&rest, ","), &options->camera[i]) &&
             fabs(options->camera[i]) < 1e6;
    }
    if (!ok || rest || options->camera[2] <= 0) {
        arguments_fail(arguments, "--camera needs X,Y,DISTANCE[,BEARING], such as 60,80,45");
    }
    return true;
}

static bool take_quality(Options *options, Arguments *arguments) {
    static const char *const NAMES[] = {
        [QUALITY_LOW] = "low", [QUALITY_MEDIUM] = "medium", [QUALITY_HIGH] = "high"};
    const char *text = NULL;
    if (!arguments_text(arguments, "--quality", &text)) {
        return false;
    }
    for (size_t i = 0; text && i < COUNT_OF(NAMES); i++) {
        if (strcmp(text, NAMES[i]) == 0) {
            options->quality = (Quality)i;
            options->quality_chosen = true;
            return true;
        }
    }
    arguments_fail(arguments, "--quality is low, medium or high");
    return true;
}

static bool take_option(Options *options, Given *given, Arguments *arguments) {
    SessionDef *session = &options->session;
    return arguments_flag(arguments, "--skirmish", &given->skirmish) ||
           arguments_flag(arguments, "--host", &given->host) ||
           arguments_text(arguments, "--join", &given->join) ||
           arguments_text(arguments, "--replay", &session->replay) ||
           arguments_text(arguments, "--bind", &given->bind) ||
           arguments_integer(arguments, "--port", 0, UINT16_MAX, &given->port) ||
           arguments_integer(arguments, "--players", 1, MAX_PLAYERS, &given->players) ||
           arguments_text(arguments, "--title", &session->finding.title) ||
           arguments_flag(arguments, "--internet", &session->finding.internet) ||
           arguments_text(arguments, "--directory", &session->finding.directory) ||
           arguments_flag(arguments, "--unlisted", &session->finding.unlisted) ||
           arguments_flag(arguments, "--no-lan", &session->finding.no_lan) ||
           arguments_text(arguments, "--gateway", &session->finding.gateway) ||
           arguments_flag(arguments, "--observe", &session->observe) ||
           arguments_text(arguments, "--name", &session->name) ||
           arguments_text(arguments, "--password-file", &options->password_file) ||
           arguments_fingerprint(arguments, "--fingerprint", &session->fingerprint) ||
           arguments_number(arguments, "--speed", 0.01, 1000, &session->speed) ||
           arguments_text(arguments, "--art", &options->art) ||
           arguments_text(arguments, "--screenshot", &options->screenshot) ||
           arguments_flag(arguments, "--inspect", &options->inspect) ||
           arguments_flag(arguments, "--check", &options->check) ||
           take_camera(options, arguments) || take_size(options, arguments) ||
           take_quality(options, arguments) || match_options_take(&session->match, arguments);
}

static bool names_match(const MatchOptions *match) {
    return match->map || match->scenario || match->load || match->ai || match->team_count;
}

static void check(const Options *options, const Given *given, Arguments *arguments) {
    const SessionDef *session = &options->session;
    const char *directory = session->finding.directory;
    Place place;
    Invite invite;
    Error error;
    if (directory && *directory && !place_parse_directory(directory, &place, &error)) {
        arguments_fail(arguments, "--directory: %s", error.message);
    } else if (given->join && !invite_parse(given->join, &invite, &error)) {
        arguments_fail(arguments, "--join: %s", error.message);
    } else if (given->skirmish + given->host + (given->join != NULL) + (session->replay != NULL) >
               1) {
        arguments_fail(arguments, "choose one of --skirmish, --host, --join and --replay");
    } else if (session->replay && (names_match(&session->match) || session->match.result ||
                                   session->match.save || session->match.record)) {
        arguments_fail(arguments,
                       "--replay only shows a match: it cannot change, save or record one");
    } else if (given->join && (given->bind || given->port >= 0)) {
        arguments_fail(arguments, "%s is for hosting: with --join, give only HOST or HOST:PORT",
                       given->bind ? "--bind" : "--port");
    } else if (given->join &&
               (names_match(&session->match) || session->match.seeded || session->speed != 1)) {
        arguments_fail(arguments, "with --join, the host chooses the match: give only where it is");
    } else if (given->join && session->match.save) {
        arguments_fail(arguments, "--save cannot go with --join: only the host can save");
    } else if (!given->host && given->players >= 0) {
        arguments_fail(arguments, "--players needs --host");
    } else if (!given->join && fingerprint_is_set(&session->fingerprint)) {
        arguments_fail(arguments, "--fingerprint needs --join");
    } else if (session->name && !name_is_valid(session->name)) {
        arguments_fail(arguments, "--name: " NAME_RULE);
    }
}

// Alone, there must be somebody to fight, or two to watch.
static void seat_alone(Options *options, const Given *given) {
    SessionDef *session = &options->session;
    MatchOptions *match = &session->match;
    // Nobody is there to play a picture, unless a seat was plainly left for them.
    if (options->screenshot && !given->skirmish) {
        session->observe |= match->scenario || match_options_ai_count(match) != 1;
    }
    if (!match->ai && !match->scenario && !match->load) {
        match->ai = session->observe ? "balanced,balanced" : "balanced";
    }
    session->people = !session->observe;
    session->flat_out = options->screenshot != NULL;
}

static void settle(Options *options, const Given *given) {
    SessionDef *session = &options->session;
    MatchOptions *match = &session->match;
    options->direct = given->skirmish || given->host || given->join || names_match(match) ||
                      match->limited || match->result || match->save || session->observe ||
                      match->record || session->replay;
    session->kind = given->join ? SESSION_JOIN : given->host ? SESSION_HOST : SESSION_ALONE;
    session->address = given->join ? given->join : given->bind;
    session->port = (uint16_t)(given->port >= 0 ? given->port : DEFAULT_PORT);
    session->people = (uint8_t)(given->players > 0 ? given->players
                                : match->load      ? PEOPLE_AS_SAVED
                                                   : 2);
    match->limited |= options->screenshot != NULL;
    session->ready = match->limited;
    session->repeats =
        given->host && !match->limited && !match->result && !match->save && !match->record;
    if (session->replay) {
        session->kind = SESSION_REPLAY;
        session->flat_out = options->screenshot != NULL;
    } else if (session->kind == SESSION_ALONE) {
        seat_alone(options, given);
    }
}

Options options_read(Arguments *arguments) {
    Options options = {.quality = QUALITY_HIGH, .session.speed = 1};
    Given given = {.port = -1, .players = -1};
    while (arguments_remain(arguments)) {
        if (!take_option(&options, &given, arguments)) {
            arguments_reject(arguments);
        }
    }
    check(&options, &given, arguments);
    settle(&options, &given);
    Error error;
    const SessionDef *session = &options.session;
    if (session->kind != SESSION_JOIN &&
        !match_options_check(&session->match, session->people, &error)) {
        arguments_fail(arguments, "%s", error.message);
    }
    return options;
}

void options_print_help(void) {
    printf(
        "Usage: salient [OPTIONS]\n"
        "A real-time strategy game. With no match named, it opens the menu.\n\n"
        "Ways in:\n"
        "  --skirmish          play against AIs; naming a map, scenario or AI implies it\n"
        "  --host              open a lobby for others to join\n"
        "  --players N         with --host, the seats for people, yours included (2)\n"
        "  --bind ADDRESS      when hosting, listen only there (every address)\n"
        "  --port N            when hosting, the TCP and UDP port; 0 picks a free one (%d)\n"
        "  --title TEXT        when hosting, what lists of matches call it\n"
        "  --internet          when hosting, ask the router to open the port\n"
        "  --gateway ADDRESS   with --internet, the router to ask, in place of a search\n"
        "  --directory HOST    where internet matches are listed, and relayed\n"
        "  --unlisted          the directory serves only those who have the invite\n"
        "  --no-lan            neither look for matches on the LAN, nor answer there\n"
        "  --join WHERE        join a match: HOST, HOST:PORT or an invite\n"
        "  --replay FILE       watch a replay; --speed, --until and --screenshot work there too\n"
        "  --password-file FILE\n"
        "                      holds the password to join with, or to ask of others\n"
        "  --fingerprint KEY   join only a server with this key, whatever it had before\n"
        "  --observe           take no seat, and see everything\n"
        "  --name NAME         what others call you (as last time, or your user name)\n\n"
        "The match:\n%s"
        "  --speed X           how many times faster than real time it runs (1)\n\n"
        "The window, in place of the settings for this run:\n"
        "  --size WxH          in pixels (most of the desktop)\n"
        "  --quality LEVEL     low, medium or high (high, or low with no graphics card)\n"
        "  --art NAME          the art pack\n"
        "  --screenshot FILE   run flat out to --until, write a PNG and quit; with no match\n"
        "                      named, picture the menu\n"
        "  --camera X,Y,DISTANCE[,BEARING]\n"
        "                      what the screenshot looks at, in metres and degrees (the action)\n"
        "  --inspect           let F12 print what the window shows, for scripts that drive it\n\n"
        "  --check             list the faults in the last mod's art and translations, and quit;\n"
        "                      salient-tool check does this and all the rest\n"
        "  --help, --version\n",
        DEFAULT_PORT, match_options_help());
}
