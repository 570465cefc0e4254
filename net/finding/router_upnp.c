#include <arpa/inet.h>
#include <stdio.h>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include "net/finding/router.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    SEARCH_MS = 2000,
    SEARCH_HOPS = 2,
    HOST_TEXT_SIZE = 64,
    NUMBER_SIZE = 12,

    // What UPNP_GetValidIGD finds. One that is not connected is only asked why.
    GATEWAY_CONNECTED = 1,
    GATEWAY_UNCONNECTED = 2,

    FAULT_CONFLICT = 718,
    FAULT_ONLY_PERMANENT = 725,
};

typedef struct UpnpRouter {
    Router base;
    struct UPNPUrls urls;
    struct IGDdatas data;
    char inner_host[HOST_TEXT_SIZE];
} UpnpRouter;

static const char *protocol_of(const Forward *forward) {
    return forward->udp ? "UDP" : "TCP";
}

static int add(UpnpRouter *router, const Forward *forward, uint32_t seconds) {
    char inner[NUMBER_SIZE], outer[NUMBER_SIZE], lease[NUMBER_SIZE];
    snprintf(inner, sizeof inner, "%d", forward->inner);
    snprintf(outer, sizeof outer, "%d", forward->outer);
    snprintf(lease, sizeof lease, "%u", seconds);
    return UPNP_AddPortMapping(router->urls.controlURL, router->data.first.servicetype, outer,
                               inner, router->inner_host, "Salient", protocol_of(forward), NULL,
                               lease);
}

static Grant upnp_open(Router *base, Forward *forward) {
    UpnpRouter *router = (UpnpRouter *)base;
    int fault = add(router, forward, forward->seconds);
    if (fault == FAULT_ONLY_PERMANENT) {
        fault = add(router, forward, 0);
    }
    return fault == 0 ? GRANT_GIVEN : fault == FAULT_CONFLICT ? GRANT_TAKEN : GRANT_REFUSED;
}

static void upnp_shut(Router *base, const Forward *forward) {
    UpnpRouter *router = (UpnpRouter *)base;
    char outer[NUMBER_SIZE];
    snprintf(outer, sizeof outer, "%d", forward->outer);
    UPNP_DeletePortMapping(router->urls.controlURL, router->data.first.servicetype, outer,
                           protocol_of(forward), NULL);
}

static uint32_t upnp_outer_host(Router *base) {
    UpnpRouter *router = (UpnpRouter *)base;
    char text[HOST_TEXT_SIZE] = "";
    struct in_addr address;
    UPNP_GetExternalIPAddress(router->urls.controlURL, router->data.first.servicetype, text);
    return inet_pton(AF_INET, text, &address) == 1 ? ntohl(address.s_addr) : 0;
}

static void upnp_destroy(Router *base) {
    FreeUPNPUrls(&((UpnpRouter *)base)->urls);
    free(base);
}

static int search(UpnpRouter *router, const char *inner_host) {
    struct UPNPDev *devices =
        upnpDiscover(SEARCH_MS, inner_host, NULL, UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, &(int){0});
#if MINIUPNPC_API_VERSION >= 18
    int found = UPNP_GetValidIGD(devices, &router->urls, &router->data, router->inner_host,
                                 HOST_TEXT_SIZE, NULL, 0);
#else
    int found =
        UPNP_GetValidIGD(devices, &router->urls, &router->data, router->inner_host, HOST_TEXT_SIZE);
#endif
    freeUPNPDevlist(devices);
    return found;
}

Router *router_find_upnp(const char *gateway, const char *inner_host) {
    UpnpRouter *router = NEW(UpnpRouter);
    router->base = (Router){upnp_open, upnp_shut, upnp_outer_host, upnp_destroy};
    int found = gateway ? UPNP_GetIGDFromUrl(gateway, &router->urls, &router->data,
                                             router->inner_host, HOST_TEXT_SIZE)
                        : search(router, inner_host);
    if ((found != GATEWAY_CONNECTED && found != GATEWAY_UNCONNECTED) || !router->urls.controlURL ||
        !*router->data.first.servicetype) {
        upnp_destroy(&router->base);
        return NULL;
    }
    if (inner_host) {
        text_copy(router->inner_host, sizeof router->inner_host, inner_host);
    }
    return &router->base;
}
