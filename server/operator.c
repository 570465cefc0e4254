// What whoever runs a server can see of it, and do to it.
#include "server/server_private.h"

const Game *server_game(const Server *server) {
    return &server->game;
}

Tick server_tick(const Server *server) {
    return server->sitting ? sitting_tick(server->sitting) : 0;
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

static bool read_address(const char *text, struct sockaddr_storage *out) {
    return uv_ip4_addr(text, 0, (struct sockaddr_in *)out) == 0 ||
           uv_ip6_addr(text, 0, (struct sockaddr_in6 *)out) == 0;
}

static bool ban_absent(Bans *bans, const char *text, Error *error) {
    Fingerprint key;
    struct sockaddr_storage address = {0};
    if (fingerprint_parse(text, &key)) {
        return bans_add(bans, &(Suspect){.key = &key}, error);
    }
    if (read_address(text, &address)) {
        return bans_add(bans, &(Suspect){.address = &address}, error);
    }
    return name_is_valid(text) ? bans_add(bans, &(Suspect){.name = text}, error)
                               : error_set(error, "\"%s\" is no name, key or address", text);
}

bool server_ban(Server *server, const char *text, Error *error) {
    if (!server->def.bans) {
        return error_set(error, "this server keeps no list of bans");
    }
    Member *member = roster_find(&server->roster, text);
    bool kept = member ? door_ban(&server->door, member, true, error)
                       : ban_absent(server->def.bans, text, error);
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
