// Keeps a port open on the router, for TCP and UDP under one number. The asking is done on a thread
// of its own; these calls are for the thread that runs the loop.
#pragma once

#include "net/finding/reach.h"

typedef struct Mapper Mapper;

typedef struct MapperDef {
    uv_loop_t *loop;
    struct sockaddr_storage address; // that the server listens on
    const char *gateway;             // see FindingOptions; NULL searches. It is copied
    uint32_t lease_seconds;          // 0 for the default
} MapperDef;

typedef struct MapperStatus {
    Mapping mapping;
    struct sockaddr_storage outer; // when it is MAPPING_DONE
} MapperStatus;

// False unless it is an IPv4 address, or an http:// URL with one. Gives that address.
bool mapper_parse_gateway(const char *gateway, struct sockaddr_storage *address, Error *error);

Mapper *mapper_open(const MapperDef *def, Error *error);
// Shuts the port, for which the loop runs on a few seconds at most. NULL is allowed.
void mapper_close(Mapper *mapper);

MapperStatus mapper_status(Mapper *mapper);
