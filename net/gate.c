#include "net/gate.h"

#include "net/address.h"
#include "net/tcp_transport.h"
#include "net/trust/guard.h"
#include "shared/base/memory.h"

enum {
    LISTEN_BACKLOG = 128,
    FREE_PORT_TRIES = 16, // one that is free for TCP may be taken for UDP
};

struct Gate {
    uv_tcp_t listener;
    DatagramSocket *datagrams;
    struct sockaddr_storage address;
    Identity *identity;
    Guard *guard;
    GateReceiver *receiver;
    void *user;
};

void gate_adopt(Gate *gate, Transport *line) {
    if (gate->receiver) {
        gate->receiver(gate->user, guard_secure(gate->guard, line));
    } else {
        transport_close(line, 0);
    }
}

static void on_connection(uv_stream_t *listener, int status) {
    Transport *line = status == 0 ? tcp_transport_accept(listener) : NULL;
    if (line) {
        gate_adopt(listener->data, line);
    }
}

static Gate *try_open(uv_loop_t *loop, const struct sockaddr_storage *address, int *status) {
    Gate *gate = NEW(Gate);
    uv_tcp_init(loop, &gate->listener);
    gate->listener.data = gate;
    int size = sizeof gate->address;
    *status = uv_tcp_bind(&gate->listener, (const struct sockaddr *)address, 0);
    if (*status == 0) {
        *status = uv_listen((uv_stream_t *)&gate->listener, LISTEN_BACKLOG, on_connection);
    }
    if (*status == 0) {
        *status = uv_tcp_getsockname(&gate->listener, (struct sockaddr *)&gate->address, &size);
    }
    if (*status == 0) {
        gate->datagrams = datagram_socket_bind(loop, &gate->address, status);
    }
    if (*status != 0) {
        gate_close(gate);
        return NULL;
    }
    return gate;
}

static Gate *open_host(uv_loop_t *loop, const char *host, uint16_t port, int *status,
                       Error *error) {
    uv_getaddrinfo_t lookup;
    *status = uv_getaddrinfo(loop, &lookup, NULL, host, NULL,
                             &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    if (*status != 0) {
        error_set(error, "cannot listen on \"%s\": %s", host, uv_strerror(*status));
        return NULL;
    }
    struct sockaddr_storage address = address_copy(lookup.addrinfo->ai_addr);
    uv_freeaddrinfo(lookup.addrinfo);
    address_set_port(&address, port);
    Gate *gate = try_open(loop, &address, status);
    for (int i = 1; i < FREE_PORT_TRIES && port == 0 && *status == UV_EADDRINUSE; i++) {
        gate = try_open(loop, &address, status);
    }
    if (!gate) {
        char text[ADDRESS_TEXT_SIZE];
        address_format(&address, text);
        error_set(error, "cannot listen on %s: %s", text,
                  *status == UV_EADDRINUSE ? "the port is already in use" : uv_strerror(*status));
    }
    return gate;
}

Gate *gate_open(uv_loop_t *loop, const char *host, uint16_t port, Error *error) {
    Identity *identity = identity_load(NULL, error);
    if (!identity) {
        return NULL;
    }
    int status;
    Gate *gate = open_host(loop, host ? host : "::", port, &status, error);
    if (!gate && !host && status != UV_EADDRINUSE) { // there may be no IPv6
        gate = open_host(loop, "0.0.0.0", port, &status, error);
    }
    if (!gate) {
        identity_destroy(identity);
        return NULL;
    }
    gate->identity = identity;
    gate->guard = guard_create(&(GuardDef){.loop = loop, .identity = identity});
    return gate;
}

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void gate_close(Gate *gate) {
    if (gate) {
        guard_destroy(gate->guard);
        identity_destroy(gate->identity);
        datagram_socket_close(gate->datagrams);
        uv_close((uv_handle_t *)&gate->listener, on_closed);
    }
}

void gate_listen(Gate *gate, GateReceiver *receiver, void *user) {
    gate->receiver = receiver;
    gate->user = user;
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
    return &gate->address;
}

DatagramSocket *gate_datagrams(Gate *gate) {
    return gate->datagrams;
}
