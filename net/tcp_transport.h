// A transport over TCP. The program must ignore SIGPIPE.
#pragma once

#include "net/transport.h"

// NULL if the connection is gone already.
Transport *tcp_transport_accept(uv_stream_t *listener);

// `status` is 0 or a libuv error. It is not called if the transport is closed first.
typedef void TcpConnected(void *user, int status);
// NULL, with `status`, if it fails at once. Otherwise the transport must be closed in any case.
Transport *tcp_transport_connect(uv_loop_t *loop, const struct sockaddr *address,
                                 TcpConnected *connected, void *user, int *status);
