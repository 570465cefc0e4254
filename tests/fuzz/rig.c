#include "tests/fuzz/rig.h"

#include <unistd.h>

#include "net/finding/scope.h"
#include "tests/support/test.h"

static void on_pulse(uv_timer_t *timer) {
    (void)timer;
}

void rig_open(Rig *rig) {
    assert_int_equal(uv_loop_init(&rig->loop), 0);
    uv_timer_init(&rig->loop, &rig->pulse);
    uv_timer_start(&rig->pulse, on_pulse, 1, 1);
    rig->sink = rig_socket(SOCK_DGRAM, 0, &rig->sink_address);
    assert_true(rig->sink >= 0);
}

void rig_close(Rig *rig) {
    close(rig->sink);
    uv_close((uv_handle_t *)&rig->pulse, NULL);
    uv_run(&rig->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&rig->loop), 0);
}

void rig_turn(Rig *rig) {
    uv_run(&rig->loop, UV_RUN_NOWAIT);
}

void rig_wait(Rig *rig) {
    uv_run(&rig->loop, UV_RUN_ONCE);
}

int rig_socket(int type, uint16_t port, struct sockaddr_storage *address) {
    *address = scope_from_ipv4(INADDR_LOOPBACK, port);
    socklen_t size = sizeof(struct sockaddr_in);
    int bound = socket(AF_INET, type | SOCK_NONBLOCK, 0);
    if (bind(bound, (struct sockaddr *)address, size) != 0) {
        close(bound);
        return -1;
    }
    getsockname(bound, (struct sockaddr *)address, &size);
    return bound;
}

void rig_reset(int socket) {
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
               sizeof(struct linger));
    close(socket);
}
