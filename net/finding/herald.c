#include "net/finding/herald.h"

#include <string.h>

#include "net/finding/beacon.h"
#include "net/finding/mapper.h"
#include "net/finding/registration.h"
#include "net/finding/scope.h"
#include "net/message.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    BEAT_MS = 100,
    INTERFACES_BEATS = 5000 / BEAT_MS,
};

struct Herald {
    HeraldDef def; // but for its options
    uv_timer_t timer;
    uint32_t beats;
    Advert advert;
    InterfaceArray interfaces; // that the gate listens on, but for loopback
    Place directory;
    Beacon *beacon;
    Registration *registration;
    Mapper *mapper;
    MapperStatus mapped;
    ReachReport report;
};

static bool is_given(const char *text) {
    return text && *text;
}

static bool is_on_loopback(const Herald *herald) {
    return scope_of(gate_address(herald->def.gate)) == SCOPE_LOOPBACK;
}

static void list_interfaces(Herald *herald) {
    const struct sockaddr_storage *bound = gate_address(herald->def.gate);
    InterfaceArray *list = &herald->interfaces;
    list->count = 0;
    if (scope_of(bound) == SCOPE_ANY) {
        scope_list_interfaces(list);
        while (list->count > 0 && bound->ss_family == AF_INET &&
               array_last(list).address.ss_family != AF_INET) {
            list->count--;
        }
    } else if (!is_on_loopback(herald)) {
        array_push(list, (Interface){.address = *bound});
    }
}

// Only so many of each sort, so that a machine with many bridges does not crowd out its IPv6
// address.
static void invite_interfaces(const Herald *herald, int family, Scope scope, int most,
                              Invite *invite) {
    for (uint32_t i = 0; i < herald->interfaces.count; i++) {
        struct sockaddr_storage address = herald->interfaces.items[i].address;
        if (address.ss_family == family && scope_of(&address) == scope && most-- > 0) {
            address_set_port(&address, herald->report.port);
            invite_add(invite, &address);
        }
    }
}

static void write_invite(const Herald *herald, char text[INVITE_SIZE]) {
    Invite invite = {.key = *identity_fingerprint(gate_identity(herald->def.gate)),
                     .directory = herald->directory};
    if (herald->registration) {
        const RegistrationStatus *status = registration_status(herald->registration);
        invite.match = status->match;
        if (status->reachable && scope_of(&status->address) != SCOPE_LOOPBACK) {
            invite_add(&invite, &status->address);
        }
    }
    if (herald->mapped.mapping == MAPPING_DONE) {
        invite_add(&invite, &herald->mapped.outer);
    }
    invite_interfaces(herald, AF_INET, SCOPE_PUBLIC, 1, &invite);
    invite_interfaces(herald, AF_INET6, SCOPE_PUBLIC, 1, &invite);
    invite_interfaces(herald, AF_INET, SCOPE_PRIVATE, 3, &invite);
    invite_interfaces(herald, AF_INET6, SCOPE_PRIVATE, 1, &invite);
    if (herald->interfaces.count == 0) {
        struct sockaddr_storage own = is_on_loopback(herald)
                                          ? *gate_address(herald->def.gate)
                                          : scope_from_ipv4(INADDR_LOOPBACK, herald->report.port);
        invite_add(&invite, &own);
    }
    invite_format(&invite, text);
}

static Reach judge(const Herald *herald) {
    Mapping mapping = herald->mapped.mapping;
    const RegistrationStatus *status =
        herald->registration ? registration_status(herald->registration) : NULL;
    if (status && status->registered && status->reachable) {
        return REACH_DIRECT;
    }
    if (mapping == MAPPING_PENDING || (status && !status->registered && !*status->error.message)) {
        return REACH_CHECKING;
    }
    if (status && status->registered && status->relays) {
        return REACH_RELAYED;
    }
    if (status && status->registered) {
        return REACH_NONE;
    }
    if (mapping == MAPPING_DONE || mapping == MAPPING_NEEDLESS) {
        return REACH_LIKELY;
    }
    if (herald->interfaces.count == 0) {
        return REACH_MACHINE;
    }
    return status || mapping != MAPPING_NOT_ASKED ? REACH_NONE : REACH_LAN;
}

static void log_report(const Log *log, const ReachReport *old, const ReachReport *report) {
    char *before = reach_explain(old), *now = reach_explain(report);
    bool first = !*old->invite;
    if (first || strcmp(before, now) != 0) {
        log_print(log, LOG_INFO, "%s", now);
    }
    if (report->reach != REACH_CHECKING &&
        (old->reach == REACH_CHECKING || strcmp(old->invite, report->invite) != 0)) {
        log_print(log, LOG_INFO, "invite: %s", report->invite);
    }
    free(before);
    free(now);
}

static void update_report(Herald *herald) {
    const ReachReport *old = &herald->report;
    ReachReport report = {
        .reach = judge(herald), .mapping = herald->mapped.mapping, .port = old->port};
    if (herald->registration) {
        report.directory_error = registration_status(herald->registration)->error;
    }
    write_invite(herald, report.invite);
    if (report.reach == old->reach && report.mapping == old->mapping &&
        strcmp(report.directory_error.message, old->directory_error.message) == 0 &&
        strcmp(report.invite, old->invite) == 0) {
        return;
    }
    log_report(herald->def.log, old, &report);
    herald->report = report;
    if (herald->def.changed) {
        herald->def.changed(herald->def.user, &report);
    }
}

static void on_beat(uv_timer_t *timer) {
    Herald *herald = timer->data;
    if (++herald->beats % INTERFACES_BEATS == 0) {
        list_interfaces(herald);
    }
    herald->advert.locked = gate_has_password(herald->def.gate);
    herald->def.describe(herald->def.user, &herald->advert);
    if (herald->mapper) {
        herald->mapped = mapper_status(herald->mapper);
    }
    if (herald->registration) {
        bool forwarded = herald->mapped.mapping == MAPPING_DONE;
        registration_beat(herald->registration,
                          forwarded ? address_port(&herald->mapped.outer) : 0);
    }
    update_report(herald);
}

bool herald_check_options(const FindingOptions *options, Error *error) {
    const char *title = options->title ? options->title : "";
    if (strlen(title) >= ADVERT_TEXT_SIZE || !text_is_printable(title, strlen(title))) {
        return error_set(error, "a title is at most %d bytes of printable UTF-8",
                         ADVERT_TEXT_SIZE - 1);
    }
    if (is_given(options->directory) &&
        !place_parse_directory(options->directory, &(Place){0}, error)) {
        return error_wrap(error, "the directory");
    }
    if (!is_given(options->gateway)) {
        return true;
    }
    return mapper_parse_gateway(options->gateway, &(struct sockaddr_storage){0}, error) &&
           (options->internet || error_set(error, "a gateway is only for an internet match"));
}

static bool check_loopback(const Herald *herald, const FindingOptions *options, Error *error) {
    struct sockaddr_storage gateway;
    bool directory_is_away =
        *herald->directory.host && !scope_names_loopback(herald->directory.host);
    bool gateway_is_away = is_given(options->gateway) &&
                           mapper_parse_gateway(options->gateway, &gateway, NULL) &&
                           scope_of(&gateway) != SCOPE_LOOPBACK;
    return !is_on_loopback(herald) || !(directory_is_away || gateway_is_away) ||
           error_set(error, "a server on a loopback address cannot use a %s elsewhere",
                     directory_is_away ? "directory" : "gateway");
}

// MAPPING_PENDING if there is a router to look for.
static Mapping foresee_mapping(const Herald *herald) {
    if (is_on_loopback(herald)) {
        return MAPPING_NOT_ASKED;
    }
    bool has_ipv4 = false, has_public[2] = {false, false};
    for (uint32_t i = 0; i < herald->interfaces.count; i++) {
        const struct sockaddr_storage *address = &herald->interfaces.items[i].address;
        has_ipv4 |= address->ss_family == AF_INET;
        has_public[address->ss_family == AF_INET] |= scope_of(address) == SCOPE_PUBLIC;
    }
    if (has_public[has_ipv4]) {
        return MAPPING_NEEDLESS;
    }
    return has_ipv4 && !scope_is_confined() ? MAPPING_PENDING : MAPPING_NO_ROUTER;
}

static bool start_mapping(Herald *herald, const FindingOptions *options, Error *error) {
    const char *gateway = is_given(options->gateway) ? options->gateway : NULL;
    herald->mapped.mapping = gateway ? MAPPING_PENDING : foresee_mapping(herald);
    if (herald->mapped.mapping != MAPPING_PENDING) {
        return true;
    }
    herald->mapper = mapper_open(&(MapperDef){.loop = herald->def.loop,
                                              .address = *gate_address(herald->def.gate),
                                              .gateway = gateway},
                                 error);
    return herald->mapper != NULL;
}

static Advert first_advert(const char *title) {
    char machine[UV_MAXHOSTNAMESIZE] = "";
    uv_os_gethostname(machine, &(size_t){sizeof machine});
    Advert advert = {.protocol = PROTOCOL_VERSION};
    text_copy_printable(advert.title, sizeof advert.title, is_given(title) ? title : machine);
    return advert;
}

static bool start(Herald *herald, const HeraldDef *def, Error *error) {
    const FindingOptions *options = &def->options;
    if (!herald_check_options(options, error) ||
        (is_given(options->directory) &&
         !place_parse_directory(options->directory, &herald->directory, error)) ||
        !check_loopback(herald, options, error) ||
        (options->internet && !start_mapping(herald, options, error))) {
        return false;
    }
    if (!options->no_lan) {
        herald->beacon = beacon_open(&(BeaconDef){.loop = def->loop,
                                                  .address = *gate_address(def->gate),
                                                  .advert = &herald->advert,
                                                  .log = def->log});
    }
    if (*herald->directory.host) {
        herald->registration = registration_open(&(RegistrationDef){.loop = def->loop,
                                                                    .directory = herald->directory,
                                                                    .listed = !options->unlisted,
                                                                    .gate = def->gate,
                                                                    .advert = &herald->advert});
    }
    return true;
}

Herald *herald_open(const HeraldDef *def, Error *error) {
    Herald *herald = NEW(Herald);
    herald->def = *def;
    herald->def.options = (FindingOptions){0};
    herald->advert = first_advert(def->options.title);
    herald->report.port = address_port(gate_address(def->gate));
    list_interfaces(herald);
    uv_timer_init(def->loop, &herald->timer);
    herald->timer.data = herald;
    if (!start(herald, def, error)) {
        herald_close(herald);
        return NULL;
    }
    uv_timer_start(&herald->timer, on_beat, BEAT_MS, BEAT_MS);
    on_beat(&herald->timer);
    return herald;
}

static void on_closed(uv_handle_t *handle) {
    Herald *herald = handle->data;
    array_free(&herald->interfaces);
    free(herald);
}

void herald_close(Herald *herald) {
    if (herald) {
        beacon_close(herald->beacon);
        registration_close(herald->registration);
        mapper_close(herald->mapper);
        uv_close((uv_handle_t *)&herald->timer, on_closed);
    }
}
