// What whoever runs a server can see of it, and do to it.
#include <string.h>

#include "server/server_private.h"

const Game *server_game(const Server *server) {
    return &server->game;
}

Tick server_tick(const Server *server) {
    return server->sitting ? sitting_tick(server->sitting) : 0;
}

ServerWork server_work(const Server *server) {
    return (ServerWork){server->matches, server->ticks,
                        server->sitting ? uv_now(server->def.loop) - server->reported_ms : 0};
}

bool server_guest(const Server *server, uint32_t index, Guest *out) {
    if (index >= server->roster.members.count) {
        return false;
    }
    const Member *member = server->roster.members.items[index];
    *out = (Guest){member->name, member_player(member), member->peer->transport,
                   member->peer->round_trip_ms};
    return true;
}

bool server_kick(Server *server, const char *name, Error *error) {
    Member *member = roster_find(&server->roster, name);
    if (member) {
        door_kick(member);
    }
    return member || error_set(error, "nobody called \"%s\" is here", name);
}

// So that a slip in an address is not taken for a name.
static bool resembles_address(const char *text) {
    return !text[strspn(text, "0123456789abcdefABCDEF.:/[]")] && strpbrk(text, ".:") &&
           strpbrk(text, "0123456789");
}

// Names come last, since a guest may choose one that reads as a key or an address.
static bool add_ban(Server *server, const char *text, Error *error) {
    Bans *bans = server->def.bans;
    Fingerprint key;
    AddressRange range;
    if (fingerprint_parse(text, &key)) {
        return bans_add(bans, &(Suspect){.key = &key}, error);
    }
    if (address_range_parse(text, &range)) {
        return strchr(text, '/') ? bans_add_range(bans, &range, error)
                                 : bans_add(bans, &(Suspect){.address = &range.address}, error);
    }
    Member *member = roster_find(&server->roster, text);
    if (member) {
        return door_ban(&server->door, member, true, error);
    }
    return name_is_valid(text) && !resembles_address(text)
               ? bans_add(bans, &(Suspect){.name = text}, error)
               : error_set(error, "\"%s\" is no name, key or address", text);
}

bool server_ban(Server *server, const char *text, Error *error) {
    if (!server->def.bans) {
        return error_set(error, "this server keeps no list of bans");
    }
    bool kept = add_ban(server, text, error);
    door_enforce_bans(&server->door);
    return kept;
}

void server_say(Server *server, const char *text) {
    for (uint32_t i = 0; i < server->roster.members.count; i++) {
        member_notify(server->roster.members.items[i], text);
    }
}

bool server_set_map(Server *server, const char *name, Error *error) {
    return hall_set_map(&server->hall, name, error);
}
