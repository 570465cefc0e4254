#include "net/gate.h"

#include "net/listener.h"
#include "net/tcp_transport.h"
#include "net/trust/guard.h"
#include "shared/base/memory.h"

enum {
    FREE_PORT_TRIES = 16, // one that is free for TCP may be taken for UDP
};

struct Gate {
    Listener *listener;
    DatagramSocket *datagrams;
    Identity *identity;
    Guard *guard;
    GateReceiver *receiver;
    void *user;
    Meter *tcp_meter;
};

void gate_adopt(Gate *gate, Transport *line) {
    line->meter = gate->tcp_meter;
    if (gate->receiver) {
        gate->receiver(gate->user, guard_secure(gate->guard, line));
    } else {
        transport_close(line, 0);
    }
}

static void on_connection(void *user, uv_stream_t *socket) {
    Transport *line = tcp_transport_accept(socket);
    if (line) {
        gate_adopt(user, line);
    }
}

static bool open_port(Gate *gate, uv_loop_t *loop, const char *host, uint16_t port, Error *error) {
    for (int tries = port ? 1 : FREE_PORT_TRIES; !gate->datagrams && tries > 0; tries--) {
        listener_close(gate->listener);
        gate->listener = listener_open(loop, host, port, on_connection, gate, error);
        if (!gate->listener) {
            return false;
        }
        int status;
        gate->datagrams = datagram_socket_bind(loop, gate_address(gate), &status);
        if (!gate->datagrams) {
            listener_explain(gate_address(gate), status, error);
        }
    }
    return gate->datagrams != NULL;
}

Gate *gate_open(uv_loop_t *loop, const char *host, uint16_t port, Error *error) {
    Gate *gate = NEW(Gate);
    gate->identity = identity_load(NULL, error);
    if (!gate->identity || !open_port(gate, loop, host, port, error)) {
        gate_close(gate);
        return NULL;
    }
    gate->guard = guard_create(&(GuardDef){.loop = loop, .identity = gate->identity});
    return gate;
}

void gate_close(Gate *gate) {
    if (gate) {
        guard_destroy(gate->guard);
        identity_destroy(gate->identity);
        datagram_socket_close(gate->datagrams);
        listener_close(gate->listener);
        free(gate);
    }
}

void gate_listen(Gate *gate, GateReceiver *receiver, void *user) {
    gate->receiver = receiver;
    gate->user = user;
}

void gate_meter(Gate *gate, Meters *meters) {
    gate->tcp_meter = &meters->tcp;
    datagram_socket_meter(gate->datagrams, &meters->udp);
}

void gate_favour(Gate *gate, OriginTest *test, void *user) {
    guard_favour(gate->guard, test, user);
}

void gate_set_password(Gate *gate, const char *password) {
    guard_set_password(gate->guard, password);
}

bool gate_has_password(const Gate *gate) {
    return guard_has_password(gate->guard);
}

const Identity *gate_identity(const Gate *gate) {
    return gate->identity;
}

const struct sockaddr_storage *gate_address(const Gate *gate) {
    return listener_address(gate->listener);
}

DatagramSocket *gate_datagrams(Gate *gate) {
    return gate->datagrams;
}
