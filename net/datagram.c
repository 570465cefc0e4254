#include "net/datagram.h"

#include "net/address.h"
#include "shared/base/memory.h"

enum {
    KERNEL_BUFFER_SIZE = 1 << 20
};

struct DatagramSocket {
    uv_udp_t handle;
    bool connected;
    DatagramReceiver *receiver;
    void *user;

    uint8_t incoming[DATAGRAM_MAX_SIZE];
};

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    DatagramSocket *socket = handle->data;
    *buffer = uv_buf_init((char *)socket->incoming, sizeof socket->incoming);
}

static void on_received(uv_udp_t *handle, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *source, unsigned flags) {
    (void)buffer;
    DatagramSocket *socket = handle->data;
    if (size <= 0 || !source || flags & UV_UDP_PARTIAL || !socket->receiver) {
        return;
    }
    Datagram datagram = {{socket->incoming, (size_t)size}, address_copy(source)};
    socket->receiver(socket->user, &datagram);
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

void datagram_socket_listen(DatagramSocket *socket, DatagramReceiver *receiver, void *user) {
    socket->receiver = receiver;
    socket->user = user;
}

void datagram_socket_send(DatagramSocket *socket, const struct sockaddr_storage *address,
                          Bytes bytes) {
    uv_buf_t buffer = uv_buf_init((char *)bytes.data, (unsigned)bytes.size); // only read
    uv_udp_try_send(&socket->handle, &buffer, 1,
                    socket->connected ? NULL : (const struct sockaddr *)address);
}
