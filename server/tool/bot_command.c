// salient-tool bot: a client like any other, whose orders come from a personality.
#include <stdio.h>

#include "ai/personality.h"
#include "ai/remote/lender.h"
#include "net/client.h"
#include "net/finding/invite.h"
#include "net/trust/password.h"
#include "server/tool/commands.h"
#include "shared/base/file.h"
#include "shared/content/content.h"

enum {
    RECONNECT_MS = 20000
};

typedef struct Settings {
    const char *address, *name, *ai, *mod, *result, *record, *password_file;
    Fingerprint fingerprint;
    int64_t seed;
    bool declines; // to run the server's AIs
} Settings;

typedef struct Bot {
    Settings settings;
    char password[PASSWORD_SIZE];
    PersonalityChoice choice;
    const Content *content;
    Client *client;
    Lender *lender;
    Personality *personality;
    Tick next_think;
    News news;
    CommandList commands;
    bool reconnecting, failed;
    Error error;
} Bot;

static Settings read_settings(Arguments *arguments) {
    Settings settings = {.name = "bot", .ai = "balanced", .seed = 1};
    while (arguments_remain(arguments)) {
        if (!arguments_text(arguments, "--join", &settings.address) &&
            !arguments_text(arguments, "--name", &settings.name) &&
            !arguments_text(arguments, "--password-file", &settings.password_file) &&
            !arguments_fingerprint(arguments, "--fingerprint", &settings.fingerprint) &&
            !arguments_text(arguments, "--ai", &settings.ai) &&
            !arguments_text(arguments, "--mod", &settings.mod) &&
            !arguments_flag(arguments, "--no-ai-hosting", &settings.declines) &&
            !arguments_text(arguments, "--result", &settings.result) &&
            !arguments_text(arguments, "--record", &settings.record) &&
            !arguments_integer(arguments, "--seed", 0, INT64_MAX, &settings.seed)) {
            arguments_reject(arguments);
        }
    }
    Error error;
    if (!settings.address) {
        arguments_fail(arguments, "a bot needs --join HOST:PORT");
    } else if (!invite_parse(settings.address, &(Invite){0}, &error)) {
        arguments_fail(arguments, "--join: %s", error.message);
    } else if (!personality_level_of(settings.ai, &(Level){0}, &error)) {
        arguments_fail(arguments, "--ai: %s", error.message);
    } else if (!name_is_valid(settings.name)) {
        arguments_fail(arguments, "--name: " NAME_RULE);
    }
    return settings;
}

static bool think(Bot *bot) {
    View *view = client_view(bot->client);
    if (!bot->personality) {
        bot->personality = personality_create(
            &(PersonalityDef){
                .choice = bot->choice, .view = view, .seed = (uint64_t)bot->settings.seed},
            &bot->error);
        if (!bot->personality) {
            return false;
        }
    }
    bool defeated = view_standing(view)->accounts[client_player(bot->client)].defeated;
    if (defeated || view_tick(view) < bot->next_think) {
        return true;
    }
    bot->next_think = view_tick(view) + PERSONALITY_PERIOD;
    news_clear(&bot->news);
    client_take_news(bot->client, &bot->news);
    personality_think(bot->personality, &bot->news, &bot->commands);
    for (uint32_t i = 0; i < bot->commands.commands.count; i++) {
        Command command = command_list_at(&bot->commands, i);
        client_command(bot->client, &command);
    }
    Remarks remarks = personality_remarks(bot->personality);
    if (remarks.words[0]) {
        client_team_chat(bot->client, remarks.words);
    }
    if (remarks.pings) {
        client_ping(bot->client, remarks.point);
    }
    if (remarks.resigns) {
        client_resign(bot->client);
    }
    return true;
}

static bool explain_failure(Bot *bot) {
    const char *cause = client_error(bot->client);
    char key[FINGERPRINT_TEXT_SIZE];
    fingerprint_format(client_server_key(bot->client), key);
    switch (client_rejection(bot->client)) {
    case REJECTION_PASSWORD_NEEDED:
        return error_set(&bot->error, "%s; give it with --password-file FILE", cause);
    case REJECTION_KEY_CHANGED:
        return error_set(&bot->error, "%s. If its host confirms the new one, add --fingerprint %s",
                         cause, key);
    default:
        return error_set(&bot->error, "%s", cause);
    }
}

static bool report(Bot *bot) {
    const MatchResult *result = client_result(bot->client);
    if (!result) {
        return explain_failure(bot);
    }
    if (bot->personality && personality_error(bot->personality)) {
        fprintf(stderr, TOOL_NAME ": the AI failed: %s\n", personality_error(bot->personality));
    }
    program_print_result(result);
    const char *fault = client_replay(bot->client)->fault.message;
    return (!bot->settings.result || result_write(result, bot->settings.result, &bot->error)) &&
           (!*fault || error_set(&bot->error, "%s", fault));
}

static void leave(Bot *bot) {
    if (bot->personality) {
        personality_destroy(bot->personality);
    }
    lender_destroy(bot->lender);
    client_destroy(bot->client);
    news_free(&bot->news);
    command_list_free(&bot->commands);
}

static void on_changed(void *user) {
    Bot *bot = user;
    ClientPhase phase = client_phase(bot->client);
    bool reconnecting = client_reconnect_seconds(bot->client) > 0;
    if (reconnecting && !bot->reconnecting) {
        fputs(TOOL_NAME ": the line has dropped; reconnecting\n", stderr);
    }
    bot->reconnecting = reconnecting;
    if (phase == CLIENT_ENDED && client_replay(bot->client)->size > 0) {
        return; // the full record is on its way
    }
    if (phase == CLIENT_PLAYING && !reconnecting) {
        bot->failed = !think(bot);
    } else if (phase >= CLIENT_ENDED) {
        bot->failed = !report(bot);
    }
    if (bot->failed || phase >= CLIENT_ENDED) {
        leave(bot);
    }
}

static bool play(Bot *bot) {
    uv_loop_t loop;
    if (!program_open_loop(&loop, &bot->error)) {
        return false;
    }
    ClientDef client = {.loop = &loop,
                        .name = bot->settings.name,
                        .address = bot->settings.address,
                        .password = bot->password,
                        .fingerprint = bot->settings.fingerprint,
                        .content = bot->content,
                        .always_ready = true,
                        .reconnect_ms = RECONNECT_MS,
                        .replays.file = bot->settings.record,
                        .changed = on_changed,
                        .user = bot};
    bot->lender = lender_create(&(LenderDef){.content = bot->content,
                                             .script = bot->choice.script->path,
                                             .willing = !bot->settings.declines,
                                             .output = stdout},
                                &client);
    bot->client = client_create(&client);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return !bot->failed;
}

int bot_command(Arguments *arguments) {
    Bot bot = {.settings = read_settings(arguments)};
    if (arguments->failed) {
        return EXIT_USAGE;
    }
    const Settings *settings = &bot.settings;
    Content *content = content_create(&settings->mod, settings->mod != NULL, &bot.error);
    bot.content = content;
    ScriptShelf *shelf = content ? script_shelf_create(content, &bot.error) : NULL;
    bool played = shelf && personality_choose(shelf, settings->ai, &bot.choice, &bot.error) &&
                  (!settings->result || file_check_writable(settings->result, &bot.error)) &&
                  (!settings->record || file_check_writable(settings->record, &bot.error)) &&
                  (!settings->password_file ||
                   password_read(settings->password_file, bot.password, &bot.error)) &&
                  play(&bot);
    if (shelf) {
        script_shelf_destroy(shelf);
    }
    if (content) {
        content_destroy(content);
    }
    return played ? EXIT_SUCCESS : program_fail(TOOL_NAME, &bot.error);
}
