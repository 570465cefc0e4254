// libuv neither tells nor sets the local address of a datagram, so that is done by hand.
#include "net/datagram.h"

#include <string.h>
#include <sys/socket.h>

#include "net/address.h"
#include "shared/base/memory.h"

enum {
    KERNEL_BUFFER_SIZE = 1 << 20
};

// RFC 3542's in6_pktinfo, which glibc shows only among its own extensions.
typedef struct PacketInfo6 {
    struct in6_addr address;
    unsigned interface;
} PacketInfo6;

typedef struct Control {
    _Alignas(struct cmsghdr) uint8_t bytes[CMSG_SPACE(sizeof(PacketInfo6))];
} Control;

struct DatagramSocket {
    uv_udp_t handle;
    uv_os_fd_t descriptor;
    bool connected;
    bool wildcard;                       // bound to every address
    struct sockaddr_storage destination; // of the datagram that is being read
    DatagramReceiver *receiver;
    void *user;
    Meter *meter;

    uint8_t incoming[DATAGRAM_MAX_SIZE];
};

static struct sockaddr_storage peek_at_destination(const DatagramSocket *socket) {
    struct sockaddr_storage address = {0};
    Control control;
    struct msghdr message = {.msg_control = &control, .msg_controllen = sizeof control};
    const struct cmsghdr *header =
        recvmsg(socket->descriptor, &message, MSG_PEEK) >= 0 ? CMSG_FIRSTHDR(&message) : NULL;
    if (header && header->cmsg_level == IPPROTO_IPV6 && header->cmsg_type == IPV6_PKTINFO) {
        address.ss_family = AF_INET6;
        memcpy(&((struct sockaddr_in6 *)&address)->sin6_addr, CMSG_DATA(header),
               sizeof(struct in6_addr));
    } else if (header && header->cmsg_level == IPPROTO_IP && header->cmsg_type == IP_PKTINFO) {
        struct in_pktinfo info;
        memcpy(&info, CMSG_DATA(header), sizeof info);
        address.ss_family = AF_INET;
        ((struct sockaddr_in *)&address)->sin_addr = info.ipi_addr;
    }
    return address;
}

// libuv calls it just before each read.
static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    DatagramSocket *socket = handle->data;
    if (socket->wildcard) {
        socket->destination = peek_at_destination(socket);
    }
    *buffer = uv_buf_init((char *)socket->incoming, sizeof socket->incoming);
}

static void on_received(uv_udp_t *handle, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *source, unsigned flags) {
    (void)buffer;
    DatagramSocket *socket = handle->data;
    meter_add(socket->meter, (Meter){.received = (uint64_t)MAX(size, 0)});
    if (size <= 0 || !source || flags & UV_UDP_PARTIAL || !socket->receiver) {
        return;
    }
    Datagram datagram = {
        {socket->incoming, (size_t)size}, address_copy(source), socket->destination};
    socket->receiver(socket->user, &datagram);
}

static void ask_for_destinations(DatagramSocket *socket, const struct sockaddr_storage *bound) {
    bool six = bound->ss_family == AF_INET6;
    struct sockaddr_storage any = {.ss_family = bound->ss_family};
    socket->wildcard = address_same_host(bound, &any) &&
                       uv_fileno((uv_handle_t *)&socket->handle, &socket->descriptor) == 0 &&
                       setsockopt(socket->descriptor, six ? IPPROTO_IPV6 : IPPROTO_IP,
                                  six ? IPV6_RECVPKTINFO : IP_PKTINFO, &(int){1}, sizeof(int)) == 0;
}

static DatagramSocket *open_socket(uv_loop_t *loop, const struct sockaddr_storage *address,
                                   bool connected, int *status) {
    DatagramSocket *socket = NEW(DatagramSocket);
    socket->connected = connected;
    uv_udp_init(loop, &socket->handle);
    socket->handle.data = socket;
    *status = connected ? uv_udp_connect(&socket->handle, (const struct sockaddr *)address)
                        : uv_udp_bind(&socket->handle, (const struct sockaddr *)address, 0);
    if (*status == 0) {
        *status = uv_udp_recv_start(&socket->handle, lend_buffer, on_received);
    }
    if (*status != 0) {
        datagram_socket_close(socket);
        return NULL;
    }
    ask_for_destinations(socket, address);
    uv_recv_buffer_size((uv_handle_t *)&socket->handle, &(int){KERNEL_BUFFER_SIZE});
    return socket;
}

DatagramSocket *datagram_socket_bind(uv_loop_t *loop, const struct sockaddr_storage *address,
                                     int *status) {
    return open_socket(loop, address, false, status);
}

DatagramSocket *datagram_socket_connect(uv_loop_t *loop, const struct sockaddr_storage *address,
                                        int *status) {
    return open_socket(loop, address, true, status);
}

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void datagram_socket_close(DatagramSocket *socket) {
    if (socket) {
        uv_close((uv_handle_t *)&socket->handle, on_closed);
    }
}

struct sockaddr_storage datagram_socket_address(const DatagramSocket *socket) {
    struct sockaddr_storage address = {0};
    uv_udp_getsockname(&socket->handle, (struct sockaddr *)&address, &(int){sizeof address});
    return address;
}

void datagram_socket_meter(DatagramSocket *socket, Meter *meter) {
    socket->meter = meter;
}

void datagram_socket_listen(DatagramSocket *socket, DatagramReceiver *receiver, void *user) {
    socket->receiver = receiver;
    socket->user = user;
}

void datagram_socket_send(DatagramSocket *socket, const struct sockaddr_storage *address,
                          Bytes bytes) {
    uv_buf_t buffer = uv_buf_init((char *)bytes.data, (unsigned)bytes.size); // only read
    int sent = uv_udp_try_send(&socket->handle, &buffer, 1,
                               socket->connected ? NULL : (const struct sockaddr *)address);
    meter_add(socket->meter, (Meter){.sent = (uint64_t)MAX(sent, 0)});
}

static void attach(struct msghdr *message, int level, int type, const void *value, size_t size) {
    struct cmsghdr *header = CMSG_FIRSTHDR(message);
    *header = (struct cmsghdr){.cmsg_len = CMSG_LEN(size), .cmsg_level = level, .cmsg_type = type};
    memcpy(CMSG_DATA(header), value, size);
    message->msg_controllen = CMSG_SPACE(size);
}

void datagram_socket_answer(DatagramSocket *socket, const struct sockaddr_storage *from,
                            const struct sockaddr_storage *to, Bytes bytes) {
    if (from->ss_family == AF_UNSPEC) {
        datagram_socket_send(socket, to, bytes);
        return;
    }
    Control control = {0};
    struct msghdr message = {.msg_name = (void *)to, // only read, like the bytes
                             .msg_iov = &(struct iovec){(void *)bytes.data, bytes.size},
                             .msg_iovlen = 1,
                             .msg_control = &control,
                             .msg_controllen = sizeof control};
    if (from->ss_family == AF_INET6) {
        PacketInfo6 info = {.address = ((const struct sockaddr_in6 *)from)->sin6_addr};
        message.msg_namelen = sizeof(struct sockaddr_in6);
        attach(&message, IPPROTO_IPV6, IPV6_PKTINFO, &info, sizeof info);
    } else {
        struct in_pktinfo info = {.ipi_spec_dst = ((const struct sockaddr_in *)from)->sin_addr};
        message.msg_namelen = sizeof(struct sockaddr_in);
        attach(&message, IPPROTO_IP, IP_PKTINFO, &info, sizeof info);
    }
    ssize_t sent = sendmsg(socket->descriptor, &message, 0);
    meter_add(socket->meter, (Meter){.sent = (uint64_t)MAX(sent, 0)});
}
