// All that the directory knows is its list of callers, oldest first. Quotas are counted from that
// list when they are needed, so no tally can drift.
#include "server/directory/directory.h"

#include <inttypes.h>

#include <sodium.h>

#include "net/address.h"
#include "net/listener.h"
#include "server/directory/line.h"
#include "server/directory/probe.h"
#include "shared/base/memory.h"

enum {
    ENTRIES_A_REQUEST = 64
};

static const Rate MEMO_RATE = {4, 16}; // from a host

// Bits, so that callers can be counted by several.
typedef enum Role {
    ROLE_NEW = 1,
    ROLE_HOST = 2,
    ROLE_WAITING = 4, // a guest whose host has been rung
    ROLE_GUEST = 8,
    ROLE_OTHER = 16,
    ROLE_RELAYED = ROLE_WAITING | ROLE_GUEST,
    ROLE_ANY = 31,
} Role;

typedef struct Caller {
    Directory *directory;
    Line *line;
    uint64_t origin;
    Role role;
    uint64_t match;  // that it hosts, or calls on
    uint64_t ticket; // while it waits

    // A host's.
    Throttle memos;
    bool listed;
    Memo entry;
    Probe *probe;
    uint32_t check; // that was last begun
} Caller;

struct Directory {
    DirectoryDef def;
    Listener *listener;
    Identity *identity;
    Exchange exchange;
    ARRAY(Caller *) callers;
    Throttles requests;
};

Quotas directory_default_quotas(void) {
    return (Quotas){.connections = 4096,
                    .connections_each = 128,
                    .matches = MEMO_MAX_ENTRIES,
                    .matches_each = 16,
                    .relays = 256,
                    .relays_each = 16,
                    .relays_a_match = 40,
                    .requests_each = {10, 100},
                    .relay_bytes = {256 << 10, 4 << 20},
                    .patience_ms = 10000,
                    .silence_ms = 30000,
                    .probe_ms = 3000};
}

typedef struct Tally {
    uint32_t in_all, same_origin, same_match;
} Tally;

// Of the others in those roles. Only ROLE_ANY includes those who are on their way out.
static Tally count_others(const Caller *caller, Role roles) {
    const Directory *directory = caller->directory;
    Tally tally = {0};
    for (uint32_t i = 0; i < directory->callers.count; i++) {
        const Caller *other = directory->callers.items[i];
        if (other != caller && other->role & roles &&
            (roles == ROLE_ANY || line_is_open(other->line))) {
            tally.in_all++;
            tally.same_origin += other->origin == caller->origin;
            tally.same_match += other->match == caller->match;
        }
    }
    return tally;
}

// The oldest in that role with that number: a match for a host, a ticket for one who waits.
static Caller *find(const Directory *directory, Role role, uint64_t number) {
    for (uint32_t i = 0; i < directory->callers.count; i++) {
        Caller *caller = directory->callers.items[i];
        if (caller->role == role && line_is_open(caller->line) &&
            (role == ROLE_HOST ? caller->match : caller->ticket) == number) {
            return caller;
        }
    }
    return NULL;
}

static bool allow(const Caller *caller, uint32_t cost) {
    Directory *directory = caller->directory;
    return throttle_allow(throttles_find(&directory->requests, caller->origin),
                          directory->def.quotas.requests_each, cost, uv_now(directory->def.loop));
}

static void log_event(const Caller *caller, const char *event) {
    char address[ADDRESS_TEXT_SIZE];
    address_format(line_address(caller->line), address);
    log_print(caller->directory->def.log, LOG_INFO, "match %016" PRIx64 ": %s %s", caller->match,
              address, event);
}

static void send_verdict(const Caller *host) {
    line_send(host->line, &(Memo){.kind = MEMO_VERDICT,
                                  .check = host->check,
                                  .relays = host->directory->def.quotas.relays > 0,
                                  .reachable = host->entry.reachable,
                                  .address = host->entry.address});
}

static void on_probed(void *user, bool reached) {
    Caller *host = user;
    host->probe = NULL;
    host->entry.reachable = reached;
    send_verdict(host);
}

// This is the only connection that the directory ever makes. The registrant chooses its port, but
// not its address.
static void start_probe(Caller *host, const Memo *memo) {
    const Directory *directory = host->directory;
    host->check = memo->check;
    host->entry.reachable = false;
    host->entry.address = *line_address(host->line);
    address_set_port(&host->entry.address, memo->port);
    host->probe = probe_start(&(ProbeDef){.loop = directory->def.loop,
                                          .address = host->entry.address,
                                          .key = host->entry.key,
                                          .identity = directory->identity,
                                          .patience_ms = directory->def.quotas.probe_ms,
                                          .done = on_probed,
                                          .user = host});
}

// These give the reason to refuse the caller, or NULL.

static const char *update_host(Caller *host, const Memo *memo) {
    const DirectoryDef *def = &host->directory->def;
    if (!throttle_allow(&host->memos, MEMO_RATE, 1, uv_now(def->loop))) {
        return "too many updates";
    }
    line_expect(host->line, def->quotas.silence_ms, "the host was silent for too long");
    host->listed = memo->listed;
    host->entry.advert = memo->advert;
    if (!host->probe && memo->check != host->check && allow(host, 1)) {
        start_probe(host, memo);
    } else if (!host->probe) {
        send_verdict(host);
    }
    return NULL;
}

static const char *admit_host(Caller *caller, const Memo *memo) {
    const Quotas *quotas = &caller->directory->def.quotas;
    caller->match = memo_match_of(memo->secret);
    Caller *former = find(caller->directory, ROLE_HOST, caller->match);
    if (former) {
        line_refuse(former->line, "the same server has registered again");
    }
    Tally hosts = count_others(caller, ROLE_HOST);
    if (hosts.in_all >= quotas->matches) {
        return "it has no room for another match";
    }
    if (hosts.same_origin >= quotas->matches_each) {
        return "too many matches from your address";
    }
    caller->role = ROLE_HOST;
    caller->entry = (Memo){.kind = MEMO_ENTRY, .match = caller->match, .key = memo->key};
    log_event(caller, "has registered");
    return update_host(caller, memo);
}

static const char *send_list(Caller *caller) {
    const Directory *directory = caller->directory;
    if (!allow(caller, count_others(caller, ROLE_HOST).in_all / ENTRIES_A_REQUEST)) {
        return "too many requests from your address";
    }
    ByteArray list = {0};
    for (uint32_t i = 0; i < directory->callers.count; i++) {
        const Caller *host = directory->callers.items[i];
        bool can_be_joined = host->entry.reachable || directory->def.quotas.relays > 0;
        if (host->listed && can_be_joined && line_is_open(host->line)) {
            memo_encode(&host->entry, &list);
        }
    }
    memo_encode(&(Memo){.kind = MEMO_END}, &list);
    line_send_bytes(caller->line, (Bytes){list.items, list.count});
    array_free(&list);
    line_finish(caller->line);
    return NULL;
}

static const char *ring_host(Caller *guest, uint64_t match) {
    const Quotas *quotas = &guest->directory->def.quotas;
    const Caller *host = find(guest->directory, ROLE_HOST, match);
    guest->match = match;
    Tally guests = count_others(guest, ROLE_RELAYED);
    if (!host) {
        return "that match is not there; it may have ended";
    }
    if (guests.in_all >= quotas->relays || guests.same_match >= quotas->relays_a_match) {
        return quotas->relays ? "it has no room for another guest" : "it does not relay";
    }
    if (guests.same_origin >= quotas->relays_each) {
        return "too many guests from your address";
    }
    guest->role = ROLE_WAITING;
    randombytes_buf(&guest->ticket, sizeof guest->ticket);
    line_expect(guest->line, quotas->patience_ms, "the host does not answer");
    line_send(host->line,
              &(Memo){MEMO_RING, .ticket = guest->ticket, .address = *line_address(guest->line)});
    return NULL;
}

static const char *put_through(Caller *caller, uint64_t ticket) {
    const Quotas *quotas = &caller->directory->def.quotas;
    Caller *guest = find(caller->directory, ROLE_WAITING, ticket);
    if (!guest) {
        return "nobody waits with that ticket";
    }
    guest->role = ROLE_GUEST;
    line_send(guest->line, &(Memo){.kind = MEMO_THROUGH});
    line_splice(guest->line, caller->line, quotas->relay_bytes, quotas->silence_ms);
    log_event(guest, "is relayed");
    return NULL;
}

// An answer is free, or else guests could use up their host's allowance.
static const char *greet(Caller *caller, const Memo *memo) {
    caller->role = ROLE_OTHER;
    if (memo->kind == MEMO_ANSWER) {
        return put_through(caller, memo->ticket);
    }
    if (!allow(caller, 1)) {
        return "too many requests from your address";
    }
    switch (memo->kind) {
    case MEMO_REGISTER:
        return admit_host(caller, memo);
    case MEMO_LIST:
        return send_list(caller);
    case MEMO_CALL:
        return ring_host(caller, memo->match);
    default:
        return "a memo out of turn";
    }
}

static void on_heard(void *owner, const Memo *memo) {
    Caller *caller = owner;
    bool is_update = caller->role == ROLE_HOST && memo->kind == MEMO_REGISTER;
    const char *reason = caller->role == ROLE_NEW ? greet(caller, memo)
                         : is_update              ? update_host(caller, memo)
                                                  : "a memo out of turn";
    if (reason) {
        line_refuse(caller->line, reason);
    }
}

static void release_when_empty(Directory *directory) {
    if (!directory->listener && directory->callers.count == 0) {
        identity_destroy(directory->identity);
        array_free(&directory->callers);
        free(directory);
    }
}

static void on_closed(void *owner) {
    Caller *caller = owner;
    Directory *directory = caller->directory;
    if (caller->role == ROLE_HOST) {
        log_event(caller, "has gone");
    }
    uint32_t index = 0;
    while (directory->callers.items[index] != caller) {
        index++;
    }
    array_remove_range(&directory->callers, index, 1);
    probe_cancel(caller->probe);
    free(caller);
    release_when_empty(directory);
}

// Whoever has waited longest without saying what they want makes way, so that idle connections
// cannot shut others out.
static bool make_room(Directory *directory) {
    Caller *idlest = find(directory, ROLE_NEW, 0);
    if (idlest) {
        line_close(idlest->line);
    }
    return idlest != NULL;
}

static void on_connection(void *user, uv_stream_t *socket) {
    Directory *directory = user;
    const Quotas *quotas = &directory->def.quotas;
    Caller *caller = NEW(Caller);
    *caller = (Caller){.directory = directory, .role = ROLE_NEW};
    caller->line = line_accept(socket, &directory->exchange, caller);
    caller->origin = address_origin(line_address(caller->line));
    line_expect(caller->line, quotas->patience_ms, "no request came");
    Tally others = count_others(caller, ROLE_ANY);
    if (others.same_origin >= quotas->connections_each ||
        (others.in_all >= quotas->connections && !make_room(directory))) {
        line_close(caller->line);
    }
    array_push(&directory->callers, caller);
}

Directory *directory_open(const DirectoryDef *def, Error *error) {
    Directory *directory = NEW(Directory);
    directory->def = *def;
    directory->exchange.heard = on_heard;
    directory->exchange.closed = on_closed;
    throttles_init(&directory->requests);
    directory->identity = identity_generate(error);
    if (directory->identity) {
        directory->listener =
            listener_open(def->loop, def->bind, def->port, on_connection, directory, error);
    }
    if (!directory->listener) {
        release_when_empty(directory);
        return NULL;
    }
    return directory;
}

void directory_close(Directory *directory) {
    listener_close(directory->listener);
    directory->listener = NULL;
    for (uint32_t i = 0; i < directory->callers.count; i++) {
        line_close(directory->callers.items[i]->line);
    }
    release_when_empty(directory);
}

const struct sockaddr_storage *directory_address(const Directory *directory) {
    return listener_address(directory->listener);
}
