// A stand-in for a router. It answers NAT-PMP or UPnP on a thread of its own, and forwards nothing.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Gateway Gateway;

typedef struct GatewayDef {
    const char *host; // where it listens
    bool upnp;        // or else NAT-PMP
    bool searchable;  // for UPnP, by multicast: only in a network namespace
    const char *outer_host;
    uint16_t taken;      // an outer port whose UDP side is another's
    bool refuses;        // every request for a port
    bool only_permanent; // for UPnP
} GatewayDef;

// Each pair is for TCP, then UDP.
typedef struct GatewayState {
    uint16_t inner[2], outer[2]; // 0 while it is shut
    uint32_t seconds[2];
    uint32_t grants;
} GatewayState;

Gateway *gateway_start(const GatewayDef *def);
void gateway_stop(Gateway *gateway);

// As FindingOptions takes it.
const char *gateway_name(const Gateway *gateway);
GatewayState gateway_state(Gateway *gateway);
// As a restart might: its ports are lost, and it has these in place of its definition's.
void gateway_reset(Gateway *gateway, const char *outer_host, uint16_t taken);
