#include "tests/net/finding_gateway.h"

#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "net/address.h"
#include "net/finding/scope.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/support/test.h"

#define SERVICE "urn:schemas-upnp-org:service:WANIPConnection:1"
#define DEVICE "urn:schemas-upnp-org:device:InternetGatewayDevice:1"
#define SSDP_GROUP "239.255.255.250"

enum {
    NATPMP_PORT = 5351,
    SSDP_PORT = 1900,
    POLL_MS = 10,
    TEXT_SIZE = 4096,
};

static const char DESCRIPTION[] =
    "<root><device><deviceType>" DEVICE "</deviceType><serviceList><service><serviceType>"
    "urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType><controlURL>/c"
    "</controlURL></service><service><serviceType>" SERVICE "</serviceType><controlURL>/c"
    "</controlURL></service></serviceList></device></root>";

struct Gateway {
    GatewayDef def;
    char *name;
    int stream, datagrams; // -1 for one that it does without
    uv_thread_t thread;
    atomic_bool stopping;
    uv_mutex_t lock; // for the state and the definition
    GatewayState state;
};

static void record(Gateway *gateway, bool udp, uint16_t inner, uint16_t outer, uint32_t seconds) {
    GatewayState *state = &gateway->state;
    state->inner[udp] = inner;
    state->outer[udp] = outer;
    state->seconds[udp] = seconds;
    state->grants += outer != 0;
}

// Gives the size of the answer, which takes the place of the request.
static size_t answer_natpmp(Gateway *gateway, uint8_t *packet) {
    struct {
        uint16_t inner, outer;
        uint32_t seconds;
    } wish;
    memcpy(&wish, packet + 4, sizeof wish);
    uint8_t operation = packet[1];
    memcpy(packet, (uint8_t[8]){0, operation | 128}, 8);
    if (operation == 0) {
        uv_inet_pton(AF_INET, gateway->def.outer_host, packet + 8);
        return 12;
    }
    bool udp = operation == 1;
    if (udp && ntohs(wish.outer) == gateway->def.taken && wish.seconds) {
        wish.outer = htons((uint16_t)(gateway->def.taken + 100));
    }
    if (gateway->def.refuses) {
        packet[3] = 2;
    } else {
        record(gateway, udp, wish.seconds ? ntohs(wish.inner) : 0, ntohs(wish.outer),
               ntohl(wish.seconds));
    }
    memcpy(packet + 8, &wish, sizeof wish);
    return 16;
}

static void take_datagram(Gateway *gateway) {
    char packet[TEXT_SIZE] = "";
    struct sockaddr_storage source;
    socklen_t length = sizeof source;
    recvfrom(gateway->datagrams, packet, sizeof packet, 0, (struct sockaddr *)&source, &length);
    size_t size = gateway->def.upnp ? (size_t)snprintf(packet, sizeof packet,
                                                       "HTTP/1.1 200 OK\r\nST: " DEVICE
                                                       "\r\nLOCATION: %s\r\n\r\n",
                                                       gateway->name)
                                    : answer_natpmp(gateway, (uint8_t *)packet);
    sendto(gateway->datagrams, packet, size, 0, (struct sockaddr *)&source, length);
}

static uint32_t number_after(const char *request, const char *tag) {
    const char *found = strstr(request, tag);
    return found ? (uint32_t)strtoul(found + strlen(tag), NULL, 10) : 0;
}

// 0, or UPnP's code for the fault.
static int obey_upnp(Gateway *gateway, const char *request) {
    bool udp = strstr(request, ">UDP<");
    uint16_t outer = (uint16_t)number_after(request, "<NewExternalPort>");
    uint32_t seconds = number_after(request, "<NewLeaseDuration>");
    if (strstr(request, "#DeletePortMapping") && gateway->state.outer[udp] == outer) {
        record(gateway, udp, 0, 0, 0);
    }
    if (!strstr(request, "#AddPortMapping")) {
        return 0;
    }
    int fault = gateway->def.refuses                     ? 606
                : gateway->def.only_permanent && seconds ? 725
                : udp && outer == gateway->def.taken     ? 718
                                                         : 0;
    if (!fault) {
        record(gateway, udp, (uint16_t)number_after(request, "<NewInternalPort>"), outer, seconds);
    }
    return fault;
}

static void take_connection(Gateway *gateway) {
    int line = accept(gateway->stream, NULL, NULL);
    char request[TEXT_SIZE] = "";
    for (size_t size = 0; !strstr(request, *request == 'G' ? "\r\n\r\n" : "</s:Envelope>");) {
        ssize_t more = read(line, request + size, sizeof request - 1 - size);
        if (more <= 0) {
            break;
        }
        size += (size_t)more;
    }
    int fault = obey_upnp(gateway, request);
    char *body = *request == 'G' ? text_duplicate(DESCRIPTION)
                 : fault         ? text_format("<r><errorCode>%d</errorCode></r>", fault)
                         : text_format("<r><NewConnectionStatus>Connected</NewConnectionStatus>"
                                       "<NewExternalIPAddress>%s</NewExternalIPAddress></r>",
                                       gateway->def.outer_host);
    dprintf(line, "HTTP/1.1 %s\r\nContent-Length: %zu\r\n\r\n%s", fault ? "500 Fault" : "200 OK",
            strlen(body), body);
    free(body);
    close(line);
}

static void run(void *user) {
    Gateway *gateway = user;
    while (!atomic_load(&gateway->stopping)) {
        struct pollfd waits[] = {{gateway->stream, POLLIN, 0}, {gateway->datagrams, POLLIN, 0}};
        poll(waits, COUNT_OF(waits), POLL_MS);
        uv_mutex_lock(&gateway->lock);
        if (waits[0].revents) {
            take_connection(gateway);
        }
        if (waits[1].revents) {
            take_datagram(gateway);
        }
        uv_mutex_unlock(&gateway->lock);
    }
}

static int open_socket(int type, const char *host, uint16_t port) {
    struct sockaddr_storage address;
    assert_true(scope_parse(host, port, &address));
    int opened = socket(AF_INET, type | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(opened, (struct sockaddr *)&address, sizeof address), 0);
    return opened;
}

static void open_upnp(Gateway *gateway) {
    const char *host = gateway->def.host;
    gateway->stream = open_socket(SOCK_STREAM, host, 0);
    assert_int_equal(listen(gateway->stream, 4), 0);
    struct sockaddr_storage address;
    getsockname(gateway->stream, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    gateway->name = text_format("http://%s:%d/root.xml", host, address_port(&address));
    if (gateway->def.searchable) {
        gateway->datagrams = open_socket(SOCK_DGRAM, SSDP_GROUP, SSDP_PORT);
        struct ip_mreq membership;
        uv_inet_pton(AF_INET, SSDP_GROUP, &membership.imr_multiaddr);
        uv_inet_pton(AF_INET, host, &membership.imr_interface);
        assert_int_equal(setsockopt(gateway->datagrams, IPPROTO_IP, IP_ADD_MEMBERSHIP, &membership,
                                    sizeof membership),
                         0);
    }
}

Gateway *gateway_start(const GatewayDef *def) {
    Gateway *gateway = NEW(Gateway);
    gateway->def = *def;
    gateway->stream = gateway->datagrams = -1;
    if (def->upnp) {
        open_upnp(gateway);
    } else {
        gateway->datagrams = open_socket(SOCK_DGRAM, def->host, NATPMP_PORT);
        gateway->name = text_duplicate(def->host);
    }
    uv_mutex_init(&gateway->lock);
    assert_int_equal(uv_thread_create(&gateway->thread, run, gateway), 0);
    return gateway;
}

void gateway_stop(Gateway *gateway) {
    atomic_store(&gateway->stopping, true);
    uv_thread_join(&gateway->thread);
    uv_mutex_destroy(&gateway->lock);
    close(gateway->stream);
    close(gateway->datagrams);
    free(gateway->name);
    free(gateway);
}

const char *gateway_name(const Gateway *gateway) {
    return gateway->name;
}

GatewayState gateway_state(Gateway *gateway) {
    uv_mutex_lock(&gateway->lock);
    GatewayState state = gateway->state;
    uv_mutex_unlock(&gateway->lock);
    return state;
}

void gateway_reset(Gateway *gateway, const char *outer_host, uint16_t taken) {
    uv_mutex_lock(&gateway->lock);
    gateway->state = (GatewayState){0};
    gateway->def.outer_host = outer_host;
    gateway->def.taken = taken;
    uv_mutex_unlock(&gateway->lock);
}
