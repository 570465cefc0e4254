// Closing a socket with unread input resets the connection, which can destroy the last words that
// we sent. So a closing transport shuts down its own half, and reads on until the other end has
// closed too, or time is up.
#include "net/tcp_transport.h"

#include <netinet/tcp.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    READ_SIZE = 64 << 10,
    UNSENT_LIMIT = 128 << 10,
};

typedef struct TcpTransport {
    Transport base;
    uv_tcp_t socket;
    uv_timer_t linger;
    uv_connect_t connect;
    uv_shutdown_t shutdown;
    TcpConnected *connected;
    void *user;
    bool reading, closing;
    char buffer[READ_SIZE];
} TcpTransport;

typedef struct Write {
    uv_write_t request;
    char bytes[];
} Write;

static void on_timer_closed(uv_handle_t *handle) {
    free(handle->data);
}

static void on_socket_closed(uv_handle_t *handle) {
    TcpTransport *tcp = handle->data;
    uv_close((uv_handle_t *)&tcp->linger, on_timer_closed);
}

static void release(TcpTransport *tcp) {
    tcp->closing = true;
    uv_timer_stop(&tcp->linger);
    uv_close((uv_handle_t *)&tcp->socket, on_socket_closed);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    TcpTransport *tcp = handle->data;
    *buffer = uv_buf_init(tcp->buffer, sizeof tcp->buffer);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer) {
    TcpTransport *tcp = stream->data;
    const TransportEvents *events = &tcp->base.events;
    if (size > 0 && !tcp->closing) {
        tcp->base.arrived += (uint64_t)size;
        meter_add(tcp->base.meter, (Meter){.received = (uint64_t)size});
        events->received(events->user, (Bytes){(const uint8_t *)buffer->base, (size_t)size});
    } else if (size < 0 && tcp->closing) {
        release(tcp);
    } else if (size < 0) {
        tcp->reading = false;
        uv_read_stop(stream);
        events->ended(events->user,
                      size == UV_EOF ? "the connection was closed" : uv_strerror((int)size));
    }
}

// Otherwise the kernel hides megabytes that the other end has not read from tcp_queued.
static void limit_unsent(TcpTransport *tcp) {
#ifdef TCP_NOTSENT_LOWAT
    uv_os_fd_t descriptor;
    if (uv_fileno((uv_handle_t *)&tcp->socket, &descriptor) == 0) {
        setsockopt(descriptor, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){UNSENT_LIMIT}, sizeof(int));
    }
#else
    (void)tcp;
#endif
}

static void tcp_start(Transport *transport) {
    TcpTransport *tcp = (TcpTransport *)transport;
    limit_unsent(tcp);
    uv_tcp_nodelay(&tcp->socket, 1);
    tcp->reading |= uv_read_start((uv_stream_t *)&tcp->socket, lend_buffer, on_read) == 0;
}

// A failed write is left for reading to report, after all that came before it.
static void on_written(uv_write_t *request, int status) {
    (void)status;
    free(request);
}

static void tcp_send(Transport *transport, Bytes bytes) {
    TcpTransport *tcp = (TcpTransport *)transport;
    Write *write = memory_alloc(1, sizeof *write + bytes.size);
    memcpy(write->bytes, bytes.data, bytes.size);
    uv_buf_t buffer = uv_buf_init(write->bytes, (unsigned)bytes.size);
    if (uv_write(&write->request, (uv_stream_t *)&tcp->socket, &buffer, 1, on_written) != 0) {
        free(write);
    } else {
        meter_add(transport->meter, (Meter){.sent = bytes.size});
    }
}

static size_t tcp_queued(const Transport *transport) {
    const TcpTransport *tcp = (const TcpTransport *)transport;
    return uv_stream_get_write_queue_size((const uv_stream_t *)&tcp->socket);
}

static void on_linger_over(uv_timer_t *timer) {
    release(timer->data);
}

static void tcp_close(Transport *transport, uint32_t linger_ms) {
    TcpTransport *tcp = (TcpTransport *)transport;
    tcp->closing = true;
    if (tcp->reading && linger_ms > 0 &&
        uv_shutdown(&tcp->shutdown, (uv_stream_t *)&tcp->socket, NULL) == 0) {
        uv_timer_start(&tcp->linger, on_linger_over, linger_ms, 0);
    } else {
        release(tcp);
    }
}

static const TransportOps TCP_OPS = {tcp_start, tcp_send, tcp_queued, tcp_close};

static TcpTransport *create(uv_loop_t *loop) {
    TcpTransport *tcp = NEW(TcpTransport);
    tcp->base.ops = &TCP_OPS;
    uv_tcp_init(loop, &tcp->socket);
    uv_timer_init(loop, &tcp->linger);
    tcp->socket.data = tcp->linger.data = tcp->connect.data = tcp;
    return tcp;
}

static int learn_address(TcpTransport *tcp) {
    int size = sizeof tcp->base.address;
    return uv_tcp_getpeername(&tcp->socket, (struct sockaddr *)&tcp->base.address, &size);
}

Transport *tcp_transport_accept(uv_stream_t *listener) {
    TcpTransport *tcp = create(listener->loop);
    if (uv_accept(listener, (uv_stream_t *)&tcp->socket) != 0 || learn_address(tcp) != 0) {
        release(tcp);
        return NULL;
    }
    return &tcp->base;
}

static void on_connected(uv_connect_t *request, int status) {
    TcpTransport *tcp = request->data;
    if (!tcp->closing) {
        tcp->connected(tcp->user, status ? status : learn_address(tcp));
    }
}

Transport *tcp_transport_connect(uv_loop_t *loop, const struct sockaddr *address,
                                 TcpConnected *connected, void *user, int *status) {
    TcpTransport *tcp = create(loop);
    tcp->connected = connected;
    tcp->user = user;
    *status = uv_tcp_connect(&tcp->connect, &tcp->socket, address, on_connected);
    if (*status != 0) {
        release(tcp);
        return NULL;
    }
    return &tcp->base;
}
