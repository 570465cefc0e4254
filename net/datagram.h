// A UDP socket. What goes through it is sealed by a Lane. For the thread that runs its loop.
#pragma once

#include <uv.h>

#include "net/codec.h"
#include "net/meter.h"

enum {
    DATAGRAM_MAX_SIZE = 1200,

    DATAGRAM_OVERHEAD = 25, // what sealing adds to a message
};

typedef struct DatagramSocket DatagramSocket;

typedef struct Datagram {
    Bytes bytes; // not yet checked
    struct sockaddr_storage source;
    // Which of this machine's addresses it was sent to. Zeroed unless the socket has several.
    struct sockaddr_storage destination;
} Datagram;

typedef void DatagramReceiver(void *user, const Datagram *datagram);

// A server's, or a client's, which hears from that address only. NULL, with a libuv error in
// `status`, if it fails.
DatagramSocket *datagram_socket_bind(uv_loop_t *loop, const struct sockaddr_storage *address,
                                     int *status);
DatagramSocket *datagram_socket_connect(uv_loop_t *loop, const struct sockaddr_storage *address,
                                        int *status);
// The loop then releases it. NULL is allowed.
void datagram_socket_close(DatagramSocket *socket);

struct sockaddr_storage datagram_socket_address(const DatagramSocket *socket);

// From now on it adds to the meter, which must outlive it.
void datagram_socket_meter(DatagramSocket *socket, Meter *meter);
// With no receiver, datagrams are thrown away.
void datagram_socket_listen(DatagramSocket *socket, DatagramReceiver *receiver, void *user);
// What cannot go at once is lost. A client's socket ignores the address.
void datagram_socket_send(DatagramSocket *socket, const struct sockaddr_storage *address,
                          Bytes bytes);
// Likewise, from the `destination` of a datagram that came from there. A client, and any firewall
// before it, takes answers only from the address that it spoke to.
void datagram_socket_answer(DatagramSocket *socket, const struct sockaddr_storage *from,
                            const struct sockaddr_storage *to, Bytes bytes);
