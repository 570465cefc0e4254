// Answers LAN queries for one server. It never speaks first. For the thread that runs its loop.
#pragma once

#include "net/finding/lan.h"
#include "shared/base/log.h"

enum {
    BEACON_ANSWERS_EACH = 20, // in a second, to one address
    BEACON_ANSWERS_IN_ALL = 200,
};

typedef struct Beacon Beacon;

typedef struct BeaconDef {
    uv_loop_t *loop;
    struct sockaddr_storage address; // that the server listens on
    const Advert *advert;            // is read for each answer, and must outlive it
    uint16_t lan_port;               // 0 means LAN_PORT
    const Log *log;                  // for the call; is warned if a port cannot be had
} BeaconDef;

Beacon *beacon_open(const BeaconDef *def);
// NULL is allowed.
void beacon_close(Beacon *beacon);
