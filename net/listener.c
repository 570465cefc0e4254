#include "net/listener.h"

#include "net/address.h"
#include "shared/base/memory.h"

enum {
    BACKLOG = 128
};

struct Listener {
    uv_tcp_t socket;
    struct sockaddr_storage address;
    Knocked *knocked;
    void *user;
};

static void on_connection(uv_stream_t *socket, int status) {
    Listener *listener = socket->data;
    if (status == 0) {
        listener->knocked(listener->user, socket);
    }
}

bool listener_explain(const struct sockaddr_storage *address, int status, Error *error) {
    char text[ADDRESS_TEXT_SIZE];
    address_format(address, text);
    return error_set(error, "cannot listen on %s: %s", text,
                     status == UV_EADDRINUSE ? "the port is already in use" : uv_strerror(status));
}

static Listener *open_host(uv_loop_t *loop, const char *host, uint16_t port, int *status,
                           Error *error) {
    uv_getaddrinfo_t lookup;
    *status = uv_getaddrinfo(loop, &lookup, NULL, host, NULL,
                             &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    if (*status != 0) {
        error_set(error, "cannot listen on \"%s\": %s", host, uv_strerror(*status));
        return NULL;
    }
    Listener *listener = NEW(Listener);
    listener->address = address_copy(lookup.addrinfo->ai_addr);
    uv_freeaddrinfo(lookup.addrinfo);
    address_set_port(&listener->address, port);
    uv_tcp_init(loop, &listener->socket);
    listener->socket.data = listener;
    struct sockaddr *address = (struct sockaddr *)&listener->address;
    *status = uv_tcp_bind(&listener->socket, address, 0);
    if (*status == 0) {
        *status = uv_listen((uv_stream_t *)&listener->socket, BACKLOG, on_connection);
    }
    if (*status == 0) {
        *status = uv_tcp_getsockname(&listener->socket, address, &(int){sizeof listener->address});
    }
    if (*status != 0) {
        listener_explain(&listener->address, *status, error);
        listener_close(listener);
        return NULL;
    }
    return listener;
}

Listener *listener_open(uv_loop_t *loop, const char *host, uint16_t port, Knocked *knocked,
                        void *user, Error *error) {
    int status;
    Listener *listener = open_host(loop, host ? host : "::", port, &status, error);
    if (!listener && !host && status != UV_EADDRINUSE) { // there may be no IPv6
        listener = open_host(loop, "0.0.0.0", port, &status, error);
    }
    if (listener) {
        listener->knocked = knocked;
        listener->user = user;
    }
    return listener;
}

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void listener_close(Listener *listener) {
    if (listener) {
        uv_close((uv_handle_t *)&listener->socket, on_closed);
    }
}

const struct sockaddr_storage *listener_address(const Listener *listener) {
    return &listener->address;
}
