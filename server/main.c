// salient-server: plays one match after another through one port.
#include <signal.h>
#include <stdio.h>

#include "net/address.h"
#include "server/program.h"
#include "server/server.h"

#define NAME "salient-server"

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM};

typedef struct Settings {
    MatchOptions match;
    const char *bind;
    int64_t port;
    int64_t people;
    double speed;
    bool once;
} Settings;

typedef struct Dedicated {
    Settings settings;
    Log log;
    uv_loop_t loop;
    uv_signal_t signals[COUNT_OF(STOP_SIGNALS)];
    Gate *gate;
    Server *server;
    bool stopping;
    int code;
} Dedicated;

static void print_help(void) {
    printf("Usage: " NAME " [OPTIONS]\n"
           "Hosts matches of Salient. Each starts when its players have joined and are ready.\n\n"
           "  --bind ADDRESS      listen only there (every address)\n"
           "  --port N            for both TCP and UDP; 0 picks a free one (%d)\n"
           "  --players N         seats for people (2, or 1 with --ai or --scenario)\n"
           "  --speed X           game seconds in a second, from 0.01 to 1000 (1)\n"
           "  --once              exit after one match\n"
           "%s"
           "  --help, --version\n",
           DEFAULT_PORT, match_options_help());
}

static Settings read_settings(Arguments *arguments) {
    Settings settings = {.port = DEFAULT_PORT, .people = -1, .speed = 1};
    while (arguments_remain(arguments)) {
        if (!arguments_text(arguments, "--bind", &settings.bind) &&
            !arguments_integer(arguments, "--port", 0, UINT16_MAX, &settings.port) &&
            !arguments_integer(arguments, "--players", 0, MAX_PLAYERS, &settings.people) &&
            !arguments_number(arguments, "--speed", (double)SPEED_MIN / SPEED_NORMAL,
                              (double)SPEED_MAX / SPEED_NORMAL, &settings.speed) &&
            !arguments_flag(arguments, "--once", &settings.once) &&
            !match_options_take(&settings.match, arguments)) {
            arguments_reject(arguments);
        }
    }
    if (settings.people < 0) {
        settings.people = settings.match.ai || settings.match.scenario ? 1 : 2;
    }
    Error error;
    if (!match_options_check(&settings.match, (uint32_t)settings.people, &error)) {
        arguments_fail(arguments, "%s", error.message);
    }
    return settings;
}

static void shut_down(Dedicated *dedicated) {
    gate_close(dedicated->gate);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        uv_close((uv_handle_t *)&dedicated->signals[i], NULL);
    }
}

static void on_finished(void *user);

static bool open_lobby(Dedicated *dedicated, Error *error) {
    const Settings *settings = &dedicated->settings;
    dedicated->server =
        server_create(&(ServerDef){.loop = &dedicated->loop,
                                   .options = &settings->match,
                                   .people = (uint8_t)settings->people,
                                   .speed = (uint32_t)(settings->speed * SPEED_NORMAL + 0.5),
                                   .gate = dedicated->gate,
                                   .log = &dedicated->log,
                                   .finished = on_finished,
                                   .user = dedicated},
                      error);
    return dedicated->server != NULL;
}

static void on_finished(void *user) {
    Dedicated *dedicated = user;
    if (server_result(dedicated->server)) {
        program_print_result(server_result(dedicated->server));
    }
    Error error;
    bool succeeded = server_succeeded(dedicated->server, &error);
    server_destroy(dedicated->server);
    if (succeeded && (dedicated->stopping || dedicated->settings.once)) {
        shut_down(dedicated);
    } else if (succeeded && open_lobby(dedicated, &error)) {
        log_print(&dedicated->log, LOG_INFO, "the lobby is open for the next match");
    } else {
        dedicated->code = program_fail(NAME, &error);
        shut_down(dedicated);
    }
}

// A second signal of the same kind is not caught, and so ends the program at once.
static void on_signal(uv_signal_t *handle, int number) {
    (void)number;
    Dedicated *dedicated = handle->data;
    dedicated->stopping = true;
    server_stop(dedicated->server);
}

static int serve(Settings settings) {
    Dedicated dedicated = {.settings = settings, .log.lowest = LOG_INFO};
    Error error;
    if (!program_open_loop(&dedicated.loop, &error)) {
        return program_fail(NAME, &error);
    }
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        uv_signal_init(&dedicated.loop, &dedicated.signals[i]);
        dedicated.signals[i].data = &dedicated;
        uv_signal_start_oneshot(&dedicated.signals[i], on_signal, STOP_SIGNALS[i]);
    }
    dedicated.gate = gate_open(&dedicated.loop, settings.bind, (uint16_t)settings.port, &error);
    if (dedicated.gate && open_lobby(&dedicated, &error)) {
        char address[ADDRESS_TEXT_SIZE];
        address_format(gate_address(dedicated.gate), address);
        printf("listening on %s\n", address);
    } else {
        dedicated.code = program_fail(NAME, &error);
        shut_down(&dedicated);
    }
    uv_run(&dedicated.loop, UV_RUN_DEFAULT);
    uv_loop_close(&dedicated.loop);
    return dedicated.code;
}

int main(int argc, char **argv) {
    program_begin();
    Arguments arguments = arguments_from(argc, argv);
    if (arguments_include(&arguments, "--help")) {
        print_help();
    } else if (arguments_include(&arguments, "--version")) {
        puts(NAME " " SALIENT_VERSION);
    } else {
        Settings settings = read_settings(&arguments);
        return arguments.failed ? program_fail_usage(NAME, &arguments) : serve(settings);
    }
    return program_end(NAME, EXIT_SUCCESS);
}
