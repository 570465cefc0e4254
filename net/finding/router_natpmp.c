#include <arpa/inet.h>
#include <poll.h>

#include <natpmp.h>

#include "net/finding/router.h"
#include "shared/base/memory.h"

enum {
    POLL_MS = 50,
    // The library would go on sending for two minutes.
    SEARCH_POLLS = 700 / POLL_MS,
    REQUEST_POLLS = 2000 / POLL_MS,
};

typedef struct NatPmpRouter {
    Router base;
    natpmp_t session;
} NatPmpRouter;

// 0, or the library's error. A late answer to an earlier request is passed over.
static int await_answer(natpmp_t *session, int type, int polls, natpmpresp_t *answer) {
    for (int i = 0; i < polls; i++) {
        poll(&(struct pollfd){.fd = session->s, .events = POLLIN}, 1, POLL_MS);
        int status = readnatpmpresponseorretry(session, answer);
        if (status == 0 && answer->type != type) {
            session->has_pending_request = 1;
        } else if (status != NATPMP_TRYAGAIN) {
            return status;
        }
    }
    return NATPMP_TRYAGAIN;
}

static Grant natpmp_open(Router *router, Forward *forward) {
    natpmp_t *session = &((NatPmpRouter *)router)->session;
    int protocol = forward->udp ? NATPMP_PROTOCOL_UDP : NATPMP_PROTOCOL_TCP;
    int type = forward->udp ? NATPMP_RESPTYPE_UDPPORTMAPPING : NATPMP_RESPTYPE_TCPPORTMAPPING;
    natpmpresp_t answer;
    if (sendnewportmappingrequest(session, protocol, forward->inner, forward->outer,
                                  forward->seconds) < 0 ||
        await_answer(session, type, REQUEST_POLLS, &answer) != 0) {
        return GRANT_REFUSED;
    }
    forward->outer = answer.pnu.newportmapping.mappedpublicport;
    forward->seconds = answer.pnu.newportmapping.lifetime;
    return forward->outer && forward->seconds ? GRANT_GIVEN : GRANT_REFUSED;
}

static void natpmp_shut(Router *router, const Forward *forward) {
    natpmp_open(router, &(Forward){.udp = forward->udp, .inner = forward->inner});
}

static int ask_address(natpmp_t *session, int polls, natpmpresp_t *answer) {
    int status = sendpublicaddressrequest(session);
    return status < 0 ? status
                      : await_answer(session, NATPMP_RESPTYPE_PUBLICADDRESS, polls, answer);
}

static uint32_t natpmp_outer_host(Router *router) {
    natpmpresp_t answer;
    int status = ask_address(&((NatPmpRouter *)router)->session, REQUEST_POLLS, &answer);
    return status == 0 ? ntohl(answer.pnu.publicaddress.addr.s_addr) : 0;
}

static void natpmp_destroy(Router *router) {
    closenatpmp(&((NatPmpRouter *)router)->session);
    free(router);
}

Router *router_find_natpmp(const char *gateway) {
    struct in_addr address = {0};
    if (gateway && inet_pton(AF_INET, gateway, &address) != 1) {
        return NULL;
    }
    NatPmpRouter *router = NEW(NatPmpRouter);
    router->base = (Router){natpmp_open, natpmp_shut, natpmp_outer_host, natpmp_destroy};
    int status = initnatpmp(&router->session, gateway != NULL, address.s_addr);
    if (status == 0) {
        status = ask_address(&router->session, SEARCH_POLLS, &(natpmpresp_t){0});
    }
    if (status != 0 && status != NATPMP_ERR_NOTAUTHORIZED && status != NATPMP_ERR_NETWORKFAILURE) {
        natpmp_destroy(&router->base);
        return NULL;
    }
    return &router->base;
}
