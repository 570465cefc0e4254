// The ways are raced: each starts when the one before has failed or has had its head start. An
// invite's private address may be somebody else's on the guest's network, so a way has won only
// when the right key has been shown at its end.
#include "net/finding/route.h"

#include "net/dialler.h"
#include "net/finding/enquiry.h"
#include "net/trust/tls.h"
#include "shared/base/memory.h"

enum {
    HEAD_START_MS = 250,
    HEAD_START_ON_RELAY_MS = 1500,
    PATIENCE_MS = 20000, // once the last has started
};

// It has one of the three while it is under way.
typedef struct Way {
    Route *route;
    Dialler *dialler;
    Enquiry *call;
    Transport *line;
} Way;

struct Route {
    RouteDef def;
    Invite invite;
    uv_timer_t timer;
    Way ways[INVITE_MAX_PLACES + 1]; // the relay follows the places
    uint8_t count, started, failed;
    Error causes;
};

static void abandon(Way *way) {
    if (way->dialler) {
        dialler_cancel(way->dialler);
    }
    enquiry_close(way->call);
    if (way->line) {
        transport_close(way->line, 0);
    }
    *way = (Way){.route = way->route};
}

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void route_cancel(Route *route) {
    for (uint8_t i = 0; i < route->started; i++) {
        abandon(&route->ways[i]);
    }
    uv_close((uv_handle_t *)&route->timer, on_closed);
}

static void finish(Route *route, Transport *line) {
    route_cancel(route);
    route->def.found(route->def.user, line, line ? NULL : route->causes.message);
}

static void record_cause(Way *way, const char *cause) {
    Route *route = way->route;
    ptrdiff_t index = way - route->ways;
    char name[PLACE_TEXT_SIZE] = "the relay";
    if (index < route->invite.place_count) {
        place_format(&route->invite.places[index], name);
    }
    Error before = route->causes;
    if (route->count == 1 && route->invite.place_count == 1) {
        error_set(&route->causes, "%s", cause);
    } else {
        error_set(&route->causes, "%s%s%s: %s", before.message, route->failed ? "; " : "", name,
                  cause);
    }
}

static void start_next(uv_timer_t *timer);

static void fail(void *user, const char *cause) {
    Way *way = user;
    Route *route = way->route;
    record_cause(way, cause);
    abandon(way);
    if (++route->failed == route->count) {
        finish(route, NULL);
    } else if (route->failed == route->started) {
        start_next(&route->timer);
    }
}

// The last way is handed over whatever its key, for the visitor to refuse in its own terms.
static void on_opened(void *user) {
    Way *way = user;
    Route *route = way->route;
    Transport *line = way->line;
    if (fingerprint_equal(&line->key, &route->invite.key) || route->failed + 1 == route->count) {
        way->line = NULL;
        finish(route, line);
    } else {
        fail(way, "a server with another key is there");
    }
}

static void take_line(Way *way, Transport *line) {
    Route *route = way->route;
    if (fingerprint_is_set(&route->invite.key)) {
        way->line = tls_connect(line, route->def.identity);
        transport_start(way->line,
                        (TransportEvents){.opened = on_opened, .ended = fail, .user = way});
    } else {
        finish(route, line);
    }
}

static void on_dialled(void *user, Transport *line, const char *cause) {
    Way *way = user;
    way->dialler = NULL;
    line ? take_line(way, line) : fail(way, cause);
}

static void on_through(void *user, Transport *line) {
    Way *way = user;
    way->call = NULL;
    take_line(way, line);
}

static void on_call_failed(void *user, const char *cause) {
    Way *way = user;
    way->call = NULL;
    fail(way, cause);
}

static void on_patience_over(uv_timer_t *timer) {
    Route *route = timer->data;
    for (Way *way = route->ways; way < route->ways + route->count; way++) {
        if (way->dialler || way->call || way->line) {
            fail(way, "it does not answer");
        }
    }
}

static void start_next(uv_timer_t *timer) {
    Route *route = timer->data;
    const Invite *invite = &route->invite;
    uint8_t index = route->started++;
    Way *way = &route->ways[index];
    way->route = route;
    if (index < invite->place_count) {
        const Place *place = &invite->places[index];
        way->dialler = dialler_start(timer->loop, place->host, place->port, on_dialled, way);
    } else {
        way->call = enquiry_start(&(EnquiryDef){.loop = timer->loop,
                                                .directory = &invite->directory,
                                                .first = {MEMO_CALL, .match = invite->match},
                                                .through = on_through,
                                                .failed = on_call_failed,
                                                .user = way});
    }
    if (route->started == route->count) {
        uv_timer_start(timer, on_patience_over, PATIENCE_MS, 0);
    } else {
        bool relay_is_next = route->started == invite->place_count;
        uv_timer_start(timer, start_next, relay_is_next ? HEAD_START_ON_RELAY_MS : HEAD_START_MS,
                       0);
    }
}

Route *route_start(const RouteDef *def) {
    Route *route = NEW(Route);
    route->def = *def;
    route->invite = *def->invite;
    route->count = (uint8_t)(route->invite.place_count + (*route->invite.directory.host != '\0'));
    uv_timer_init(def->loop, &route->timer);
    route->timer.data = route;
    start_next(&route->timer);
    return route;
}
