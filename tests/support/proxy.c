// Loopback loses nothing, so TCP's answer to loss is modelled. A stream goes in segments, under a
// congestion window that opens as Reno's does and closes by three tenths on a loss. A lost segment
// comes two round trips late, and holds up all that follow it. Connecting takes one round trip.
#include "tests/support/proxy.h"

#include <stdio.h>
#include <unistd.h>

#include "shared/base/array.h"
#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/base/random.h"

enum {
    PULSE_MS = 2,
    TCP_HEADERS = 52, // with time stamps
    UDP_HEADERS = 28,
    SEGMENT_SIZE = 1448,
    FIRST_WINDOW = 10, // segments
    HELD_MOST = 256 << 10,
    BIND_ATTEMPTS = 20,
};

typedef enum Side {
    CLIENT,
    SERVER,
} Side;

typedef struct Segment {
    uint64_t arrival_ms, answer_ms;
    uint32_t size;
    bool lost;
} Segment;

// One end of a connection, and the bytes that came from it.
typedef struct End {
    uv_tcp_t socket;
    ByteArray held;
    uint32_t sent; // of those held
    ARRAY(Segment) coming, unanswered;
    double window;
    uint64_t cut_ms; // when the window was last cut; 0 in slow start
    bool reading, ended;
} End;

typedef struct Link {
    Proxy *proxy;
    End ends[2];
    uv_connect_t connect;
    bool connected;
    uint64_t open_ms;
    int handles; // still to close
} Link;

// One client's way to the server, for datagrams.
typedef struct Lane {
    Proxy *proxy;
    uv_udp_t socket;
    struct sockaddr_in client;
} Lane;

typedef struct Parcel {
    uint64_t arrival_ms;
    Lane *lane;
    Side from;
    ByteArray bytes;
} Parcel;

struct Proxy {
    uv_loop_t *loop;
    Line line;
    Random random;
    struct sockaddr_in server;
    char address[32];
    Traffic sent[2]; // by the side that it came from

    uv_tcp_t listener;
    uv_udp_t socket;
    uv_timer_t pulse;
    int handles;
    ARRAY(Link *) links;
    ARRAY(Lane *) lanes;
    ARRAY(Parcel) parcels;
    char buffer[64 << 10];
};

static bool is_lost(Proxy *proxy) {
    return (uint32_t)random_between(&proxy->random, 0, 99) < proxy->line.loss_percent;
}

static uint64_t arrival(Proxy *proxy) {
    int32_t jitter = (int32_t)MIN(proxy->line.jitter_ms, proxy->line.delay_ms);
    return uv_now(proxy->loop) + proxy->line.delay_ms +
           random_between(&proxy->random, -jitter, jitter);
}

static uv_buf_t buffer_of(Proxy *proxy) {
    return uv_buf_init(proxy->buffer, sizeof proxy->buffer);
}

static void lend_to_link(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    *buffer = buffer_of(((Link *)handle->data)->proxy);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer) {
    End *end = (End *)stream;
    end->ended |= size < 0;
    if (size > 0) {
        array_append(&end->held, (const uint8_t *)buffer->base, (size_t)size);
    }
}

static void take_answers(End *end, uint64_t now, uint32_t round_trip_ms) {
    for (uint32_t i = end->unanswered.count; i-- > 0;) {
        Segment segment = end->unanswered.items[i];
        if (segment.answer_ms > now) {
            continue;
        }
        if (segment.lost && now >= end->cut_ms + round_trip_ms) {
            end->window = MAX(end->window * 0.7, 2);
            end->cut_ms = now;
        } else if (2 * end->unanswered.count >= end->window) { // one that is not used does not grow
            end->window += end->cut_ms ? 1 / end->window : 1;
        }
        array_remove_swap(&end->unanswered, i);
    }
}

static void send_segments(Proxy *proxy, End *end, Side from) {
    while (end->sent < end->held.count && end->unanswered.count + 1 <= end->window) {
        Segment segment = {.arrival_ms = arrival(proxy),
                           .size = MIN(end->held.count - end->sent, SEGMENT_SIZE)};
        proxy->sent[from].stream += segment.size + TCP_HEADERS;
        proxy->sent[!from].stream += TCP_HEADERS;
        while (proxy->line.loss_percent < 100 && is_lost(proxy)) {
            segment.lost = true;
            segment.arrival_ms += 4 * (uint64_t)proxy->line.delay_ms;
            proxy->sent[from].stream += segment.size + TCP_HEADERS;
        }
        segment.answer_ms = segment.arrival_ms + proxy->line.delay_ms;
        end->sent += segment.size;
        array_push(&end->coming, segment);
        array_push(&end->unanswered, segment);
    }
}

static void deliver_segments(End *end, End *to, uint64_t now) {
    while (end->coming.count > 0 && end->coming.items[0].arrival_ms <= now) {
        Segment *segment = &end->coming.items[0];
        uv_buf_t buffer = uv_buf_init((char *)end->held.items, segment->size);
        int status = uv_try_write((uv_stream_t *)&to->socket, &buffer, 1);
        if (status == UV_EAGAIN) {
            return;
        }
        uint32_t gone = status < 0 ? segment->size : (uint32_t)status;
        array_remove_range(&end->held, 0, gone);
        end->sent -= gone;
        segment->size -= gone;
        if (segment->size == 0) {
            array_remove_range(&end->coming, 0, 1);
        }
    }
}

// False once that end has closed, and all that it sent has been passed on.
static bool pump_end(Link *link, Side from) {
    Proxy *proxy = link->proxy;
    End *end = &link->ends[from];
    uint64_t now = uv_now(proxy->loop);
    bool reading = !end->ended && end->held.count < HELD_MOST && !proxy->line.stalled;
    if (reading != end->reading) {
        end->reading = reading;
        uv_stream_t *stream = (uv_stream_t *)&end->socket;
        (void)(reading ? uv_read_start(stream, lend_to_link, on_read) : uv_read_stop(stream));
    }
    if (!proxy->line.stalled) {
        take_answers(end, now, 2 * proxy->line.delay_ms);
        send_segments(proxy, end, from);
        deliver_segments(end, &link->ends[!from], now);
    }
    return !end->ended || end->held.count > 0;
}

static void on_end_closed(uv_handle_t *handle) {
    End *end = (End *)handle;
    Link *link = handle->data;
    array_free(&end->held);
    array_free(&end->coming);
    array_free(&end->unanswered);
    if (--link->handles == 0) {
        free(link);
    }
}

static void close_link(Proxy *proxy, uint32_t index) {
    Link *link = proxy->links.items[index];
    uv_close((uv_handle_t *)&link->ends[CLIENT].socket, on_end_closed);
    uv_close((uv_handle_t *)&link->ends[SERVER].socket, on_end_closed);
    array_remove_swap(&proxy->links, index);
}

static void on_connected(uv_connect_t *request, int status) {
    Link *link = request->handle->data;
    link->connected = true;
    link->ends[SERVER].ended = status != 0;
}

static void on_connection(uv_stream_t *listener, int status) {
    Proxy *proxy = listener->data;
    Link *link = NEW(Link);
    link->proxy = proxy;
    link->open_ms = uv_now(proxy->loop) + 2 * (uint64_t)proxy->line.delay_ms;
    for (End *end = link->ends; end < link->ends + 2; end++, link->handles++) {
        uv_tcp_init(proxy->loop, &end->socket);
        uv_tcp_nodelay(&end->socket, 1);
        end->socket.data = link;
        end->window = FIRST_WINDOW;
    }
    array_push(&proxy->links, link);
    if (status != 0 || uv_accept(listener, (uv_stream_t *)&link->ends[CLIENT].socket) != 0 ||
        uv_tcp_connect(&link->connect, &link->ends[SERVER].socket,
                       (const struct sockaddr *)&proxy->server, on_connected) != 0) {
        close_link(proxy, proxy->links.count - 1);
    }
}

static void post(Lane *lane, Side from, const char *bytes, size_t size) {
    Proxy *proxy = lane->proxy;
    proxy->sent[from].datagrams += size + UDP_HEADERS;
    if (!proxy->line.blocks_datagrams && !proxy->line.stalled && !is_lost(proxy)) {
        Parcel parcel = {.arrival_ms = arrival(proxy), .lane = lane, .from = from};
        array_append(&parcel.bytes, (const uint8_t *)bytes, size);
        array_push(&proxy->parcels, parcel);
    }
}

static void lend_to_lane(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    *buffer = buffer_of(((Lane *)handle->data)->proxy);
}

static void on_server_datagram(uv_udp_t *socket, ssize_t size, const uv_buf_t *buffer,
                               const struct sockaddr *source, unsigned flags) {
    (void)source;
    (void)flags;
    if (size > 0) {
        post(socket->data, SERVER, buffer->base, (size_t)size);
    }
}

static struct sockaddr_in loopback(uint16_t port) {
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", port, &address);
    return address;
}

static Lane *lane_for(Proxy *proxy, const struct sockaddr_in *client) {
    for (uint32_t i = 0; i < proxy->lanes.count; i++) {
        if (proxy->lanes.items[i]->client.sin_port == client->sin_port) {
            return proxy->lanes.items[i];
        }
    }
    Lane *lane = NEW(Lane);
    *lane = (Lane){.proxy = proxy, .client = *client};
    struct sockaddr_in own = loopback(0);
    uv_udp_init(proxy->loop, &lane->socket);
    lane->socket.data = lane;
    uv_udp_bind(&lane->socket, (const struct sockaddr *)&own, 0);
    uv_udp_connect(&lane->socket, (const struct sockaddr *)&proxy->server);
    uv_udp_recv_start(&lane->socket, lend_to_lane, on_server_datagram);
    array_push(&proxy->lanes, lane);
    return lane;
}

static void lend_to_proxy(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    *buffer = buffer_of(handle->data);
}

static void on_client_datagram(uv_udp_t *socket, ssize_t size, const uv_buf_t *buffer,
                               const struct sockaddr *source, unsigned flags) {
    (void)flags;
    if (size > 0) {
        post(lane_for(socket->data, (const struct sockaddr_in *)source), CLIENT, buffer->base,
             (size_t)size);
    }
}

static void deliver_parcels(Proxy *proxy) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < proxy->parcels.count; i++) {
        Parcel parcel = proxy->parcels.items[i];
        if (parcel.arrival_ms > uv_now(proxy->loop)) {
            proxy->parcels.items[kept++] = parcel;
            continue;
        }
        uv_buf_t buffer = uv_buf_init((char *)parcel.bytes.items, parcel.bytes.count);
        if (parcel.from == CLIENT) {
            uv_udp_try_send(&parcel.lane->socket, &buffer, 1, NULL);
        } else {
            uv_udp_try_send(&proxy->socket, &buffer, 1,
                            (const struct sockaddr *)&parcel.lane->client);
        }
        array_free(&parcel.bytes);
    }
    proxy->parcels.count = kept;
}

static void on_pulse(uv_timer_t *timer) {
    Proxy *proxy = timer->data;
    deliver_parcels(proxy);
    for (uint32_t i = proxy->links.count; i-- > 0;) {
        Link *link = proxy->links.items[i];
        if (link->connected && uv_now(proxy->loop) >= link->open_ms &&
            !(pump_end(link, CLIENT) && pump_end(link, SERVER))) {
            close_link(proxy, i);
        }
    }
}

// A port that is free for UDP may be taken for TCP. Gives 0 if so.
static uint16_t bind_pair(int sockets[2]) {
    struct sockaddr_in address = loopback(0);
    struct sockaddr *any = (struct sockaddr *)&address;
    socklen_t size = sizeof address;
    sockets[0] = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    sockets[1] = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (bind(sockets[0], any, size) == 0 && getsockname(sockets[0], any, &size) == 0 &&
        bind(sockets[1], any, size) == 0) {
        return ntohs(address.sin_port);
    }
    close(sockets[0]);
    close(sockets[1]);
    return 0;
}

Proxy *proxy_create(uv_loop_t *loop, uint16_t server_port, Line line, uint64_t seed) {
    Proxy *proxy = NEW(Proxy);
    proxy->loop = loop;
    proxy->line = line;
    proxy->random = (Random){seed};
    proxy->server = loopback(server_port);
    uv_tcp_init(loop, &proxy->listener);
    uv_udp_init(loop, &proxy->socket);
    uv_timer_init(loop, &proxy->pulse);
    proxy->listener.data = proxy->socket.data = proxy->pulse.data = proxy;
    proxy->handles = 3;

    int sockets[2];
    uint16_t port = 0;
    for (int i = 0; i < BIND_ATTEMPTS && port == 0; i++) {
        port = bind_pair(sockets);
    }
    if (port == 0 || uv_udp_open(&proxy->socket, sockets[0]) != 0 ||
        uv_tcp_open(&proxy->listener, sockets[1]) != 0 ||
        uv_listen((uv_stream_t *)&proxy->listener, SOMAXCONN, on_connection) != 0) {
        fputs("the proxy cannot open a port on 127.0.0.1\n", stderr);
        abort();
    }
    uv_udp_recv_start(&proxy->socket, lend_to_proxy, on_client_datagram);
    uv_timer_start(&proxy->pulse, on_pulse, PULSE_MS, PULSE_MS);
    snprintf(proxy->address, sizeof proxy->address, "127.0.0.1:%d", port);
    return proxy;
}

static void on_lane_closed(uv_handle_t *handle) {
    free(handle->data);
}

void proxy_cut(Proxy *proxy) {
    while (proxy->links.count > 0) {
        close_link(proxy, 0);
    }
    while (proxy->parcels.count > 0) {
        Parcel parcel = array_pop(&proxy->parcels);
        array_free(&parcel.bytes);
    }
    while (proxy->lanes.count > 0) {
        uv_close((uv_handle_t *)&array_pop(&proxy->lanes)->socket, on_lane_closed);
    }
}

static void on_closed(uv_handle_t *handle) {
    Proxy *proxy = handle->data;
    if (--proxy->handles == 0) {
        free(proxy);
    }
}

void proxy_destroy(Proxy *proxy) {
    proxy_cut(proxy);
    array_free(&proxy->links);
    array_free(&proxy->lanes);
    array_free(&proxy->parcels);
    uv_close((uv_handle_t *)&proxy->listener, on_closed);
    uv_close((uv_handle_t *)&proxy->socket, on_closed);
    uv_close((uv_handle_t *)&proxy->pulse, on_closed);
}

const char *proxy_address(const Proxy *proxy) {
    return proxy->address;
}

void proxy_set_line(Proxy *proxy, Line line) {
    proxy->line = line;
}

Traffic proxy_downstream(const Proxy *proxy) {
    return proxy->sent[SERVER];
}
