#include "server/directory/probe.h"

#include "net/tcp_transport.h"
#include "net/trust/tls.h"
#include "shared/base/memory.h"

struct Probe {
    ProbeDef def;
    uv_timer_t timer;
    Transport *line;
};

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void probe_cancel(Probe *probe) {
    if (!probe) {
        return;
    }
    if (probe->line) {
        transport_close(probe->line, 0);
    }
    uv_close((uv_handle_t *)&probe->timer, on_closed);
}

static void finish(Probe *probe, bool reached) {
    probe_cancel(probe);
    probe->def.done(probe->def.user, reached);
}

static void on_patience_over(uv_timer_t *timer) {
    finish(timer->data, false);
}

static void on_ended(void *user, const char *cause) {
    (void)cause;
    finish(user, false);
}

static void on_opened(void *user) {
    Probe *probe = user;
    finish(probe, fingerprint_equal(&probe->line->key, &probe->def.key));
}

static void on_connected(void *user, int status) {
    Probe *probe = user;
    if (status != 0) {
        finish(probe, false);
        return;
    }
    probe->line = tls_connect(probe->line, probe->def.identity);
    transport_start(probe->line,
                    (TransportEvents){.opened = on_opened, .ended = on_ended, .user = probe});
}

Probe *probe_start(const ProbeDef *def) {
    Probe *probe = NEW(Probe);
    probe->def = *def;
    probe->line = tcp_transport_connect(def->loop, (const struct sockaddr *)&def->address,
                                        on_connected, probe, &(int){0});
    uv_timer_init(def->loop, &probe->timer);
    probe->timer.data = probe;
    uv_timer_start(&probe->timer, on_patience_over, probe->line ? def->patience_ms : 0, 0);
    return probe;
}
