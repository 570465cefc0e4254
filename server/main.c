// salient-server: plays one match after another through one port.
#include <stdio.h>

#include "net/address.h"
#include "net/finding/herald.h"
#include "net/trust/password.h"
#include "server/dedicated/console.h"
#include "server/dedicated/json_log.h"
#include "server/dedicated/saves.h"
#include "server/dedicated/settings.h"
#include "server/monitor/monitor.h"
#include "server/program.h"
#include "server/server.h"
#include "shared/base/file.h"
#include "shared/base/text.h"

#define NAME "salient-server"

typedef struct Dedicated {
    ServerSettings settings;
    Log log;
    uv_loop_t loop;
    StopSignals signals;
    Gate *gate;
    Herald *herald;
    Bans *bans;
    Server *server;
    Console *console;
    Monitor *monitor;
    Meters meters;
    char *saves, *unfinished; // a folder, and a save in it; each may be NULL
    char *replays;            // a folder, or NULL
    int code;
} Dedicated;

static void print_help(void) {
    printf("Usage: " NAME " [OPTIONS]\n"
           "Hosts matches of Salient. Each starts when its players have joined and are ready.\n"
           "It takes commands on standard input: type help for a list.\n\n");
    server_settings_print_help();
    puts("  --help, --version");
}

static void shut_down(Dedicated *dedicated) {
    herald_close(dedicated->herald);
    monitor_close(dedicated->monitor);
    console_close(dedicated->console);
    server_destroy(dedicated->server);
    bans_close(dedicated->bans);
    gate_close(dedicated->gate);
    stop_signals_close(&dedicated->signals);
}

static void on_concluded(void *user, const MatchResult *result) {
    (void)user;
    program_print_result(result);
}

static void fail(Dedicated *dedicated, const Error *error) {
    dedicated->code = EXIT_FAILURE;
    if (dedicated->settings.json_log) {
        log_print(&dedicated->log, LOG_ERROR, "%s", error->message);
    } else {
        program_fail(NAME, error);
    }
}

static void on_finished(void *user) {
    Dedicated *dedicated = user;
    Error error;
    if (!server_succeeded(dedicated->server, &error)) {
        fail(dedicated, &error);
    }
    shut_down(dedicated);
}

// A server that has nowhere to save can still be played on, unless it was told to.
static bool find_saves(Dedicated *dedicated, Error *error) {
    const ServerSettings *settings = &dedicated->settings;
    dedicated->saves = saves_folder(settings, error);
    if (!dedicated->saves) {
        log_print(&dedicated->log, LOG_WARNING, "there will be no autosaves: %s", error->message);
        return !settings->saves && !settings->resume;
    }
    if (settings->resume) {
        dedicated->unfinished = saves_find_unfinished(dedicated->saves, &dedicated->log);
    }
    if (dedicated->unfinished) {
        log_print(&dedicated->log, LOG_INFO, "resuming from %s", dedicated->unfinished);
    }
    return true;
}

// Likewise.
static bool find_replays(Dedicated *dedicated, Error *error) {
    const ServerSettings *settings = &dedicated->settings;
    bool wanted = settings->replay_quota > 0 && !settings->match.record;
    dedicated->replays = wanted ? replays_folder(settings, error) : NULL;
    if (wanted && !dedicated->replays) {
        log_print(&dedicated->log, LOG_WARNING, "there will be no replays: %s", error->message);
        return !settings->replays;
    }
    return true;
}

static bool open_lobby(Dedicated *dedicated, Error *error) {
    const ServerSettings *settings = &dedicated->settings;
    dedicated->bans = bans_open(settings->bans, &dedicated->log, error);
    if (!dedicated->bans) {
        server_settings_add_line(settings, "bans", settings->bans, error);
        return false;
    }
    dedicated->server = server_create(
        &(ServerDef){.loop = &dedicated->loop,
                     .options = &settings->match,
                     .people = (uint8_t)settings->people,
                     .resume = dedicated->unfinished,
                     .speed = (uint32_t)(settings->speed * SPEED_NORMAL + 0.5),
                     .repeats = !settings->once,
                     .permits = settings->permits,
                     .patience = {.grace = (Tick)(settings->grace * TICKS_PER_SECOND + 0.5),
                                  .deserted_ms = (uint32_t)(settings->wait * 1000)},
                     .gate = dedicated->gate,
                     .bans = dedicated->bans,
                     .log = &dedicated->log,
                     .autosaves = dedicated->saves,
                     .autosave_ms = (uint32_t)(settings->autosave * 1000),
                     .replays = dedicated->replays,
                     .replay_quota = (uint64_t)(settings->replay_quota * MEGABYTE),
                     .concluded = on_concluded,
                     .finished = on_finished,
                     .user = dedicated},
        error);
    if (!dedicated->server) {
        server_settings_blame(settings, error);
    }
    return dedicated->server != NULL;
}

static void on_signal(uv_signal_t *handle, int number) {
    (void)number;
    Dedicated *dedicated = handle->data;

    server_stop(dedicated->server);
}

// systemd always passes the credential: it is one newline when the host has set none.
static bool read_credential(char password[PASSWORD_SIZE], Error *error) {
    const char *folder = getenv("CREDENTIALS_DIRECTORY");
    if (!folder) {
        return true;
    }
    char *path = text_format("%s/password", folder);
    ByteArray start = {0};
    bool unset = !file_exists(path) || (file_read(path, 1, &start, NULL) && *start.items == '\n');
    bool read = unset || password_read(path, password, error);
    array_free(&start);
    free(path);
    return read;
}

static bool read_password(const ServerSettings *settings, char password[PASSWORD_SIZE],
                          Error *error) {
    if (!settings->password_file) {
        return read_credential(password, error);
    }
    if (!password_read(settings->password_file, password, error)) {
        server_settings_add_line(settings, "password-file", settings->password_file, error);
        return false;
    }
    return true;
}

static bool open_gate(Dedicated *dedicated, Error *error) {
    const ServerSettings *settings = &dedicated->settings;
    char password[PASSWORD_SIZE] = "", key[FINGERPRINT_TEXT_SIZE];
    if (!read_password(settings, password, error)) {
        return false;
    }
    dedicated->gate = gate_open(&dedicated->loop, settings->bind, (uint16_t)settings->port, error);
    if (!dedicated->gate) {
        return false;
    }
    gate_meter(dedicated->gate, &dedicated->meters);
    gate_set_password(dedicated->gate, password);
    fingerprint_format(identity_fingerprint(gate_identity(dedicated->gate)), key);
    log_print(&dedicated->log, LOG_INFO, "the server's fingerprint is %s", key);
    return true;
}

static void describe(void *user, Advert *advert) {
    advert_describe(advert, server_game(((Dedicated *)user)->server));
}

static bool announce(Dedicated *dedicated, Error *error) {
    dedicated->herald = herald_open(&(HeraldDef){.loop = &dedicated->loop,
                                                 .gate = dedicated->gate,
                                                 .options = dedicated->settings.finding,
                                                 .log = &dedicated->log,
                                                 .describe = describe,
                                                 .user = dedicated},
                                    error);
    return dedicated->herald != NULL;
}

static bool open_monitor(Dedicated *dedicated, Error *error) {
    const ServerSettings *settings = &dedicated->settings;
    if (settings->metrics_port < 0) {
        return true;
    }
    dedicated->monitor = monitor_open(&(MonitorDef){.loop = &dedicated->loop,
                                                    .host = settings->metrics_bind,
                                                    .port = (uint16_t)settings->metrics_port,
                                                    .server = dedicated->server,
                                                    .meters = &dedicated->meters,
                                                    .log = &dedicated->log},
                                      error);
    return dedicated->monitor != NULL;
}

static int serve(ServerSettings settings) {
    Dedicated dedicated = {
        .settings = settings,
        .log = {.lowest = LOG_INFO, .write = settings.json_log ? json_log_write : NULL}};
    Error error;
    if (!program_open_loop(&dedicated.loop, &error)) {
        return program_fail(NAME, &error);
    }
    stop_signals_open(&dedicated.signals, &dedicated.loop, on_signal, &dedicated);
    if (open_gate(&dedicated, &error) && find_saves(&dedicated, &error) &&
        find_replays(&dedicated, &error) && open_lobby(&dedicated, &error) &&
        open_monitor(&dedicated, &error) && announce(&dedicated, &error)) {
        char address[ADDRESS_TEXT_SIZE];
        address_format(gate_address(dedicated.gate), address);
        printf("listening on %s\n", address);
        dedicated.console = console_open(&dedicated.loop, dedicated.server, dedicated.bans,
                                         dedicated.saves, &dedicated.log);
    } else {
        fail(&dedicated, &error);
        shut_down(&dedicated);
    }
    uv_run(&dedicated.loop, UV_RUN_DEFAULT);
    uv_loop_close(&dedicated.loop);
    free(dedicated.saves);
    free(dedicated.replays);
    free(dedicated.unfinished);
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
        ServerSettings settings;
        Error error;
        int code = server_settings_read(&settings, &arguments, &error) ? serve(settings)
                   : arguments.failed ? program_fail_usage(NAME, &arguments)
                                      : program_fail(NAME, &error);
        server_settings_free(&settings);
        return code;
    }
    return program_end(NAME, EXIT_SUCCESS);
}
