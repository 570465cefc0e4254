// What the network benchmark's cases share: clients on one loop, each behind a bad line of its own.
#pragma once

#include "net/client.h"
#include "tests/support/proxy.h"
#include "tests/support/scratch.h"

enum {
    FLAT_MAP_SIZE = 1024
};

// A round trip of 150 ms.
#define BAD_LINE ((Line){.delay_ms = 75, .jitter_ms = 5, .loss_percent = 5})

typedef struct Rig {
    uv_loop_t loop;
    Scratch scratch;
    uint64_t seed; // of the last line
} Rig;

typedef struct Guest {
    char name[NAME_SIZE];
    bool observe;
    Identity *identity;
    Proxy *proxy;
    Client *client;
} Guest;

// The limit only keeps a broken run from hanging.
#define RIG_AWAIT(rig, condition)                                        \
    for (double deadline = rig_seconds() + 120; !(condition);) {         \
        rig_require(rig_seconds() < deadline, "gave up on " #condition); \
        uv_run(&(rig)->loop, UV_RUN_ONCE);                               \
    }

// Ends the program if it does not hold.
void rig_require(bool condition, const char *fault);
double rig_seconds(void);
void rig_run(Rig *rig, double seconds);
// Copies a scenario of this folder to where flat.map is, and gives its path.
const char *rig_scenario(Rig *rig, const char *name);

// It begins to join.
Guest guest_create(Rig *rig, uint16_t port, const char *name, bool observe);
void guest_destroy(Guest *guest);
// As if its game had crashed, and been started again.
void guest_restart(Guest *guest, Rig *rig);
bool guest_is_playing(const Guest *guest);
// All that it has been sent.
double guest_kilobits(const Guest *guest);

// A row of the table. `met` is ignored where the target is NULL.
PRINTF_LIKE(4, 5)
void report(const char *name, const char *target, bool met, const char *format, ...);

void bench_battle(Rig *rig);
