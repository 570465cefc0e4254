// A loop for the targets that use the network, and the only address that they give out. No input
// chooses where anything is sent.
#pragma once

#include <uv.h>

typedef struct Rig {
    uv_loop_t loop;
    uv_timer_t pulse; // so that the loop never sleeps for long
    int sink;         // a UDP socket on loopback that nobody reads
    struct sockaddr_storage sink_address;
} Rig;

void rig_open(Rig *rig);
// Checks that nothing stays on the loop.
void rig_close(Rig *rig);

// Handles what is due, and releases what has been closed.
void rig_turn(Rig *rig);
// The same, but first waits a millisecond for something to happen.
void rig_wait(Rig *rig);

// A socket of that type, bound to loopback, that never blocks. Port 0 is any. -1 if it is taken.
int rig_socket(int type, uint16_t port, struct sockaddr_storage *address);
// Leaves no connection waiting to time out, of which a run would soon have too many.
void rig_reset(int socket);
