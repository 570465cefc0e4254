#include "server/monitor/monitor.h"

#include <string.h>
#include <time.h>

#include "net/address.h"
#include "server/monitor/http.h"
#include "server/monitor/vitals.h"
#include "shared/base/memory.h"

struct Monitor {
    MonitorDef def;
    Http *http;
    time_t start_time;
};

static void count_people(const Server *server, Vitals *vitals) {
    Guest guest;
    for (uint32_t i = 0; server_guest(server, i, &guest); i++) {
        vitals->players += guest.player != PLAYER_NONE;
        vitals->spectators += guest.player == PLAYER_NONE;
        vitals->worst_round_trip_ms = MAX(vitals->worst_round_trip_ms, guest.round_trip_ms);
    }
    const Lobby *lobby = &server_game(server)->lobby;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        vitals->ais += lobby->seats[player].kind == SEAT_AI;
        vitals->open_seats += lobby->seats[player].kind == SEAT_OPEN;
    }
}

static Vitals take_vitals(const Monitor *monitor) {
    const Server *server = monitor->def.server;
    const Game *game = server_game(server);
    Vitals vitals = {.playing = game->started,
                     .paused = game->pace.paused,
                     .tick = server_tick(server),
                     .work = server_work(server),
                     .meters = *monitor->def.meters,
                     .start_time = (double)monitor->start_time,
                     .cpu_seconds = (double)clock() / CLOCKS_PER_SEC};
    uv_resident_set_memory(&vitals.resident_bytes);
    count_people(server, &vitals);
    return vitals;
}

static HttpStatus answer(void *user, const char *path, FILE *body) {
    Vitals vitals = take_vitals(user);
    if (strcmp(path, "/health") == 0) {
        return vitals_print_health(&vitals, body) ? HTTP_OK : HTTP_UNAVAILABLE;
    }
    if (strcmp(path, "/metrics") == 0) {
        vitals_print_metrics(&vitals, body);
        return HTTP_OK;
    }
    fputs("there are only /health and /metrics\n", body);
    return HTTP_NOT_FOUND;
}

Monitor *monitor_open(const MonitorDef *def, Error *error) {
    Monitor *monitor = NEW(Monitor);
    *monitor = (Monitor){.def = *def, .start_time = time(NULL)};
    monitor->http = http_open(&(HttpDef){.loop = def->loop,
                                         .host = def->host ? def->host : "127.0.0.1",
                                         .port = def->port,
                                         .content_type = "text/plain; version=0.0.4; charset=utf-8",
                                         .answer = answer,
                                         .user = monitor},
                              error);
    if (!monitor->http) {
        free(monitor);
        error_wrap(error, "cannot serve the metrics");
        return NULL;
    }
    char address[ADDRESS_TEXT_SIZE];
    address_format(http_address(monitor->http), address);
    log_print(def->log, LOG_INFO, "the metrics are at http://%s/metrics", address);
    return monitor;
}

void monitor_close(Monitor *monitor) {
    if (monitor) {
        http_close(monitor->http);
        free(monitor);
    }
}
