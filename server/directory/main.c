// salient-directory: lists internet matches, and relays for hosts that cannot be reached.
#include <stdio.h>
#include <sys/resource.h>

#include "net/finding/invite.h"
#include "net/finding/memo.h"
#include "server/directory/directory.h"
#include "server/program.h"

#define NAME "salient-directory"

enum {
    MOST_RELAYS = 1024,
    MOST_RELAY_RATE = 1 << 20, // KiB/s
    SPARE_FILES = 32,
};

typedef struct Service {
    StopSignals signals;
    Directory *directory;
} Service;

static void print_help(void) {
    Quotas quotas = directory_default_quotas();
    printf("Usage: " NAME " [OPTIONS]\n"
           "Lists matches of Salient, and relays for hosts that cannot be reached.\n\n"
           "  --bind ADDRESS      listen only there (every address)\n"
           "  --port N            for TCP; 0 picks a free one (%d)\n"
           "  --matches N         the most that it lists (%u)\n"
           "  --relays N          the most guests that it relays for; 0 for none (%u)\n"
           "  --relay-rate N      KiB a second for each of them, each way (%u)\n"
           "  --help, --version\n",
           DIRECTORY_PORT, quotas.matches, quotas.relays, quotas.relay_bytes.a_second >> 10);
}

static DirectoryDef read_settings(Arguments *arguments) {
    DirectoryDef def = {.quotas = directory_default_quotas()};
    int64_t port = DIRECTORY_PORT, matches = def.quotas.matches, relays = def.quotas.relays,
            rate = def.quotas.relay_bytes.a_second >> 10;
    while (arguments_remain(arguments)) {
        if (!arguments_text(arguments, "--bind", &def.bind) &&
            !arguments_integer(arguments, "--port", 0, UINT16_MAX, &port) &&
            !arguments_integer(arguments, "--matches", 1, MEMO_MAX_ENTRIES, &matches) &&
            !arguments_integer(arguments, "--relays", 0, MOST_RELAYS, &relays) &&
            !arguments_integer(arguments, "--relay-rate", 1, MOST_RELAY_RATE, &rate)) {
            arguments_reject(arguments);
        }
    }
    def.port = (uint16_t)port;
    def.quotas.matches = (uint32_t)matches;
    def.quotas.relays = (uint32_t)relays;
    def.quotas.relay_bytes.a_second = (uint32_t)rate << 10;
    return def;
}

// Each connection is an open file, and so is the probe of each match.
static void claim_files(const DirectoryDef *def) {
    rlim_t wanted = (rlim_t)def->quotas.connections + def->quotas.matches + SPARE_FILES;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted) {
        return;
    }
    limit.rlim_cur = MIN(wanted, limit.rlim_max);
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur < wanted) {
        log_print(def->log, LOG_WARNING,
                  "the limit on open files is below the %lu that it may need",
                  (unsigned long)wanted);
    }
}

static void on_signal(uv_signal_t *handle, int number) {
    (void)number;
    Service *service = handle->data;
    directory_close(service->directory);
    stop_signals_close(&service->signals);
}

static int serve(DirectoryDef def) {
    uv_loop_t loop;
    Error error;
    if (!program_open_loop(&loop, &error)) {
        return program_fail(NAME, &error);
    }
    def.loop = &loop;
    def.log = &(Log){.lowest = LOG_INFO};
    claim_files(&def);
    Service service = {.directory = directory_open(&def, &error)};
    if (service.directory) {
        stop_signals_open(&service.signals, &loop, on_signal, &service);
        char address[ADDRESS_TEXT_SIZE];
        address_format(directory_address(service.directory), address);
        printf("listening on %s\n", address);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return service.directory ? EXIT_SUCCESS : program_fail(NAME, &error);
}

int main(int argc, char **argv) {
    program_begin();
    Arguments arguments = arguments_from(argc, argv);
    if (arguments_include(&arguments, "--help")) {
        print_help();
    } else if (arguments_include(&arguments, "--version")) {
        puts(NAME " " SALIENT_VERSION);
    } else {
        DirectoryDef def = read_settings(&arguments);
        return arguments.failed ? program_fail_usage(NAME, &arguments) : serve(def);
    }
    return program_end(NAME, EXIT_SUCCESS);
}
