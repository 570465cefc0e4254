#include "server/lobby/door.h"

#include <string.h>

#include "net/address.h"
#include "server/lobby/homecoming.h"
#include "shared/base/text.h"

enum {
    MAX_CLAIMS = 4096,
    MAX_BARRED = 4096,
};

#define BANNED "you are banned from this server"

typedef struct Visit {
    const Door *door;
    const Game *game;
    const Peer *peer;
    const Hello *hello;
    // What is decided.
    const char *name; // whoever returns keeps the one that they had
    PlayerId player;
    Member *replaced;
    Claim *claim; // that they return on
    Error reason;
} Visit;

void door_init(Door *door, Roster *roster, Bans *bans) {
    door->roster = roster;
    door->bans = bans;
    ledger_init(&door->ledger);
}

void door_free(Door *door) {
    array_free(&door->barred);
    array_free(&door->claims);
}

static bool same_key(const Fingerprint *a, const Fingerprint *b) {
    return fingerprint_is_set(a) && fingerprint_equal(a, b);
}

static bool is_banned(const Door *door, const Transport *transport, const char *name) {
    if (transport->local) {
        return false;
    }
    for (uint32_t i = 0; i < door->barred.count; i++) {
        if (same_key(&door->barred.items[i], &transport->key)) {
            return true;
        }
    }
    return door->bans &&
           bans_match(door->bans, &(Suspect){name, &transport->key, &transport->address});
}

static Rejection refuse(Visit *visit, Rejection cause, const char *reason) {
    error_set(&visit->reason, "%s", reason);
    return cause;
}

static Rejection judge_stranger(Visit *visit) {
    const Hello *hello = visit->hello;
    if (hello->version != PROTOCOL_VERSION) {
        error_set(&visit->reason,
                  "the server speaks protocol version %d, and the client version %u",
                  PROTOCOL_VERSION, hello->version);
        return REJECTION_VERSION;
    }
    if (!name_is_valid(hello->name)) {
        return refuse(visit, REJECTION_NAME_INVALID, NAME_RULE);
    }
    if (is_banned(visit->door, visit->peer->transport, hello->name)) {
        return refuse(visit, REJECTION_BANNED, BANNED);
    }
    if (hello->resume && hello->resume != visit->door->match) {
        return visit->door->roster->saved
                   ? refuse(visit, REJECTION_RESTARTED,
                            "the server has gone back to a save: join again")
                   : refuse(visit, REJECTION_MATCH_OVER, "the match ended while you were away");
    }
    return REJECTION_NONE;
}

// The claim to a seat that goes with this name, or NULL.
static Claim *find_claim(const Door *door, const char *name) {
    for (uint32_t i = 0; i < door->claims.count; i++) {
        Claim *claim = &door->claims.items[i];
        if (claim->player != PLAYER_NONE && !claim->revoked && name_is_like(claim->name, name)) {
            return claim;
        }
    }
    return NULL;
}

// The one by which they have their seat, or NULL.
static Claim *claim_of(const Door *door, const Member *member) {
    for (uint32_t i = 0; i < door->claims.count; i++) {
        Claim *claim = &door->claims.items[i];
        if (claim->player != PLAYER_NONE && claim->player == member_player(member) &&
            !claim->revoked && fingerprint_equal(&claim->key, &member->peer->transport->key) &&
            strcmp(claim->name, member->name) == 0) {
            return claim;
        }
    }
    return NULL;
}

static bool was_sent_away(const Door *door, const Fingerprint *key, const char *name) {
    for (uint32_t i = 0; i < door->claims.count; i++) {
        const Claim *claim = &door->claims.items[i];
        if (claim->kicked && same_key(&claim->key, key) && name_is_like(claim->name, name)) {
            return true;
        }
    }
    return false;
}

static bool is_on_a_seat(const Lobby *lobby, const char *name) {
    for (const Seat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        if (seat->kind == SEAT_PERSON && name_is_like(seat->name, name)) {
            return true;
        }
    }
    return false;
}

static bool is_homecoming(const Visit *visit) {
    return visit->door->roster->saved && !visit->game->started;
}

static bool is_kept_name(const Visit *visit) {
    return is_homecoming(visit) &&
           homecoming_keeps_name(visit->door->roster, visit->peer->transport, visit->hello->name);
}

// Finds out whether they have been here before. Likeness is not transitive, so a new spelling of
// their own name might be like somebody else's.
static Rejection judge_name(Visit *visit) {
    const char *name = visit->hello->name;
    const Fingerprint *key = &visit->peer->transport->key;
    Member *namesake = roster_find(visit->door->roster, name);
    Claim *claim = find_claim(visit->door, name);
    if (was_sent_away(visit->door, key, name)) {
        return refuse(visit, REJECTION_KICKED, "you were kicked, and may join the next lobby");
    }
    if (claim && same_key(&claim->key, key)) {
        visit->claim = claim;
        visit->name = claim->name;
        visit->player = claim->player;
        visit->replaced = roster_in_seat(visit->door->roster, claim->player);
        const Claim *rival = visit->replaced ? claim_of(visit->door, visit->replaced) : claim;
        return rival && rival >= claim
                   ? REJECTION_NONE
                   : refuse(visit, REJECTION_STARTED, "the seat's first player has come back");
    }
    if (namesake && same_key(&namesake->peer->transport->key, key)) {
        visit->replaced = namesake;
        visit->name = namesake->name;
        visit->player = member_player(namesake);
    } else if (namesake || claim || is_on_a_seat(&visit->game->lobby, name) ||
               is_kept_name(visit)) {
        error_set(&visit->reason, "the name \"%s\" is taken", name);
        return REJECTION_NAME_TAKEN;
    }
    return REJECTION_NONE;
}

// Those who play side by side from the start are in the open. Whoever comes later must have seen
// nothing, but a spectator may have been one before.
static bool has_seen_from_elsewhere(const Visit *visit) {
    const Door *door = visit->door;
    const Fingerprint *key = &visit->peer->transport->key;
    bool seen = false;
    for (uint32_t i = 0; i < door->claims.count; i++) {
        const Claim *claim = &door->claims.items[i];
        seen |=
            same_key(&claim->key, key) && (claim->player != PLAYER_NONE || !visit->hello->observe);
    }
    return seen && !visit->game->lobby.permits[PERMIT_SECOND_VIEW];
}

static bool is_awaited(const Door *door, PlayerId player) {
    for (uint32_t i = 0; i < door->claims.count; i++) {
        const Claim *claim = &door->claims.items[i];
        if (claim->player == player && !claim->given_up && !claim->revoked) {
            return true;
        }
    }
    return false;
}

// One that was left is best, then an AI's. One whose player has dropped is only lent.
static PlayerId seat_for_newcomer(const Visit *visit) {
    const Lobby *lobby = &visit->game->lobby;
    PlayerId best = PLAYER_NONE;
    int best_merit = 0;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        int merit = seat->kind == SEAT_AI && seat->presence != PRESENCE_OUT ? 2 : 0;
        if (seat->presence == PRESENCE_MINDED) {
            merit = is_awaited(visit->door, player) ? 1 : 3;
        }
        if (merit > best_merit) {
            best = player;
            best_merit = merit;
        }
    }
    return lobby->permits[PERMIT_NEWCOMERS] ? best : PLAYER_NONE;
}

static Rejection judge_room(Visit *visit) {
    const Lobby *lobby = &visit->game->lobby;
    if (visit->door->claims.count >= MAX_CLAIMS) {
        return refuse(visit, REJECTION_FULL, "the match has had too many visitors");
    }
    if (visit->hello->observe) {
        if (!lobby->permits[PERMIT_SPECTATORS] && !visit->peer->transport->local) {
            return refuse(visit, REJECTION_NO_SPECTATORS, SPECTATORS_RULE);
        }
        if (lobby->spectator_count == MAX_SPECTATORS) {
            return refuse(visit, REJECTION_FULL,
                          "the match is full: there is no room for another spectator");
        }
    } else {
        visit->player =
            visit->game->started ? seat_for_newcomer(visit)
            : is_homecoming(visit)
                ? homecoming_seat(visit->door->roster, visit->peer->transport, visit->name)
                : lobby_open_seat(lobby);
        if (visit->player == PLAYER_NONE) {
            return visit->game->started
                       ? refuse(visit, REJECTION_STARTED, "the match has already started")
                       : refuse(visit, REJECTION_FULL, "the match is full: there is no open seat");
        }
    }
    return roster_would_see_twice(visit->door->roster, visit->peer, visit->hello->observe) ||
                   has_seen_from_elsewhere(visit)
               ? refuse(visit, REJECTION_SECOND_VIEW, SECOND_VIEW_RULE)
               : REJECTION_NONE;
}

static Rejection judge(Visit *visit) {
    Rejection cause = judge_stranger(visit);
    if (cause == REJECTION_NONE) {
        cause = judge_name(visit);
    }
    if (cause == REJECTION_NONE && strcmp(visit->name, visit->hello->name) != 0 &&
        is_banned(visit->door, visit->peer->transport, visit->name)) {
        cause = refuse(visit, REJECTION_BANNED, BANNED);
    }
    return cause == REJECTION_NONE && !visit->claim && !visit->replaced ? judge_room(visit) : cause;
}

static uint64_t origin_of(const Member *member) {
    return address_origin(&member->peer->transport->address);
}

static void stake_claim(Door *door, const Member *member) {
    Claim staked = {.key = member->peer->transport->key,
                    .origin = origin_of(member),
                    .player = member_player(member)};
    text_copy(staked.name, NAME_SIZE, member->name);
    for (uint32_t i = 0; i < door->claims.count; i++) {
        Claim *claim = &door->claims.items[i];
        if (claim->player == staked.player) {
            claim->revoked |= claim->given_up;
            if (staked.player == PLAYER_NONE && same_key(&claim->key, &staked.key)) {
                return;
            }
        }
    }
    array_push(&door->claims, staked);
}

static void log_arrival(const Door *door, const Member *member, bool returns) {
    char address[ADDRESS_TEXT_SIZE] = "this program";
    if (!member_is_owner(member)) {
        address_format(&member->peer->transport->address, address);
    }
    const char *verb = returns ? "came back" : "joined";
    if (member_player(member) == PLAYER_NONE) {
        log_print(door->roster->log, LOG_INFO, "%s %s from %s, to watch", member->name, verb,
                  address);
    } else {
        log_print(door->roster->log, LOG_INFO, "%s %s from %s, in seat %d", member->name, verb,
                  address, member_player(member) + 1);
    }
}

Member *door_admit(Door *door, Peer *peer, const Hello *hello) {
    Visit visit = {door,  door->roster->game,  peer,
                   hello, .name = hello->name, .player = PLAYER_NONE};
    Rejection cause = judge(&visit);
    if (cause != REJECTION_NONE) {
        peer_reject(peer, cause, visit.reason.message);
        return NULL;
    }
    bool returns = visit.claim || visit.replaced;
    uint64_t now = uv_now(door->roster->loop);
    if (visit.replaced) {
        ledger_close_account(&door->ledger, visit.replaced->peer, now);
    }
    if (!ledger_open_account(&door->ledger, peer, returns, now)) {
        peer_drop(peer, true, "too much has come from there lately; try again in a few seconds");
        return NULL;
    }
    if (is_homecoming(&visit) && !returns && visit.player != PLAYER_NONE) {
        visit.replaced = homecoming_clear_seat(door->roster, visit.player);
    }
    Member *member = roster_add(door->roster, peer, visit.name, visit.player, visit.replaced);
    if (visit.claim) {
        visit.claim->given_up = false;
        visit.claim->origin = origin_of(member);
    } else if (door->match) {
        stake_claim(door, member);
    }
    roster_announce_passage(door->roster, returns ? CHAT_RETURNED : CHAT_JOINED, member);
    log_arrival(door, member, returns);
    return member;
}

static void stake_absentees(Door *door) {
    for (PlayerId player = 0; player < door->roster->saved->seat_count; player++) {
        const Holder *holder = homecoming_absentee(door->roster, player);
        if (holder) {
            array_push(&door->claims, (Claim){.key = holder->key, .player = player});
            text_copy(array_last(&door->claims).name, NAME_SIZE, holder->name);
        }
    }
}

void door_set_match(Door *door, uint64_t match) {
    door->match = match;
    door->claims.count = 0;
    if (match && door->roster->saved) {
        stake_absentees(door);
    }
    for (uint32_t i = 0; i < door->roster->members.count && match; i++) {
        stake_claim(door, door->roster->members.items[i]);
    }
}

void door_note_leaving(Door *door, const Member *member) {
    ledger_close_account(&door->ledger, member->peer, uv_now(door->roster->loop));
    Claim *claim = claim_of(door, member);
    if (claim) {
        claim->given_up = member->farewell != CHAT_DROPPED;
        claim->kicked = member->farewell == CHAT_KICKED;
        claim->revoked = claim->kicked || member->farewell == CHAT_BANNED;
    }
}

Holder door_holder(const Door *door, PlayerId player) {
    const Member *sitter = roster_in_seat(door->roster, player);
    const Claim *best = sitter ? claim_of(door, sitter) : NULL;
    for (uint32_t i = 0; !best && i < door->claims.count; i++) {
        const Claim *claim = &door->claims.items[i];
        best = claim->player == player && !claim->revoked ? claim : NULL;
    }
    Holder holder = {0};
    if (best) {
        holder = (Holder){.key = best->key, .owner = !fingerprint_is_set(&best->key)};
        text_copy(holder.name, NAME_SIZE, best->name);
    }
    return holder;
}

bool door_expects_somebody(const Door *door) {
    const Lobby *lobby = &door->roster->game->lobby;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        if (lobby->seats[player].presence != PRESENCE_OUT && is_awaited(door, player)) {
            return true;
        }
    }
    return false;
}

bool door_knows_origin(void *user, uint64_t origin) {
    const Door *door = user;
    bool known = false;
    for (uint32_t i = 0; i < door->roster->members.count; i++) {
        known |= origin_of(door->roster->members.items[i]) == origin;
    }
    for (uint32_t i = 0; i < door->claims.count; i++) {
        const Claim *claim = &door->claims.items[i];
        known |= claim->origin == origin && claim->player != PLAYER_NONE && !claim->revoked;
    }
    return known;
}

void door_kick(Member *member) {
    member->farewell = CHAT_KICKED;
    peer_reject(member->peer, REJECTION_KICKED, "you were kicked");
}

static void banish(Member *member) {
    member->farewell = CHAT_BANNED;
    peer_reject(member->peer, REJECTION_BANNED, BANNED);
}

// Not by address, which a whole household or LAN party may share.
bool door_ban(Door *door, Member *member, bool lasting, Error *error) {
    const Fingerprint *key = &member->peer->transport->key;
    banish(member);
    if (lasting && door->bans) {
        return bans_add(door->bans, &(Suspect){.name = member->name, .key = key}, error);
    }
    if (door->barred.count == MAX_BARRED) {
        array_remove_range(&door->barred, 0, 1);
    }
    array_push(&door->barred, *key);
    return true;
}

void door_unbar(Door *door) {
    door->barred.count = 0;
}

void door_enforce_bans(Door *door) {
    for (uint32_t i = 0; i < door->roster->members.count; i++) {
        Member *member = door->roster->members.items[i];
        if (is_banned(door, member->peer->transport, member->name)) {
            banish(member);
        }
    }
}
