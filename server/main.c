// salient-server: plays one match after another through one port.
#include <signal.h>
#include <stdio.h>

#include "net/address.h"
#include "net/finding/herald.h"
#include "net/trust/password.h"
#include "server/dedicated/settings.h"
#include "server/program.h"
#include "server/server.h"

#define NAME "salient-server"

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM};

typedef struct Dedicated {
    ServerSettings settings;
    Log log;
    uv_loop_t loop;
    uv_signal_t signals[COUNT_OF(STOP_SIGNALS)];
    Gate *gate;
    Herald *herald;
    Server *server;
    bool stopping;
    int code;
} Dedicated;

static void print_help(void) {
    printf("Usage: " NAME " [OPTIONS]\n"
           "Hosts matches of Salient. Each starts when its players have joined and are ready.\n\n");
    server_settings_print_help();
    puts("  --help, --version");
}

static void shut_down(Dedicated *dedicated) {
    herald_close(dedicated->herald);
    gate_close(dedicated->gate);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        uv_close((uv_handle_t *)&dedicated->signals[i], NULL);
    }
}

static void on_finished(void *user);

static bool open_lobby(Dedicated *dedicated, Error *error) {
    const ServerSettings *settings = &dedicated->settings;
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

static bool open_gate(Dedicated *dedicated, Error *error) {
    const ServerSettings *settings = &dedicated->settings;
    char password[PASSWORD_SIZE] = "", key[FINGERPRINT_TEXT_SIZE];
    if (settings->password_file && !password_read(settings->password_file, password, error)) {
        return false;
    }
    dedicated->gate = gate_open(&dedicated->loop, settings->bind, (uint16_t)settings->port, error);
    if (!dedicated->gate) {
        return false;
    }
    gate_set_password(dedicated->gate, password);
    fingerprint_format(identity_fingerprint(gate_identity(dedicated->gate)), key);
    log_print(&dedicated->log, LOG_INFO, "the server's fingerprint is %s", key);
    return true;
}

static void describe(void *user, Advert *advert) {
    server_describe(((Dedicated *)user)->server, advert);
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

static int serve(ServerSettings settings) {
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
    if (open_gate(&dedicated, &error) && open_lobby(&dedicated, &error) &&
        announce(&dedicated, &error)) {
        char address[ADDRESS_TEXT_SIZE];
        address_format(gate_address(dedicated.gate), address);
        printf("listening on %s\n", address);
    } else {
        dedicated.code = program_fail(NAME, &error);
        server_destroy(dedicated.server);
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
