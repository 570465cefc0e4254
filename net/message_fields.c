#include "net/message_fields.h"

#include <string.h>

#include "net/bulletin_codec.h"
#include "net/lending_fields.h"
#include "shared/content/rules_load.h"

static void code_point(Codec *codec, Vec2 *point) {
    codec_integer(codec, point->x, 0, MAP_MAX_SIZE * METRE);
    codec_integer(codec, point->y, 0, MAP_MAX_SIZE * METRE);
}

static void code_ids(Codec *codec, ThingIdArray *ids, uint32_t limit) {
    codec_length(codec, ids, limit);
    for (uint32_t i = 0; i < ids->count; i++) {
        codec_integer(codec, ids->items[i], 0, UINT32_MAX);
    }
}

static void code_player_or_none(Codec *codec, PlayerId *player) {
    codec_integer(codec, *player, 0, UINT8_MAX);
    codec_require(codec, *player < MAX_PLAYERS || *player == PLAYER_NONE);
}

static void code_team_or_none(Codec *codec, TeamId *team) {
    codec_integer(codec, *team, 0, UINT8_MAX);
    codec_require(codec, *team < MAX_TEAMS || *team == TEAM_NONE);
}

// A point that is off the map is for the simulation to refuse, as it would an AI's.
static void code_order(Codec *codec, Order *order) {
    codec_integer(codec, order->kind, 0, ORDER_KIND_COUNT - 1);
    codec_integer(codec, order->point.x, INT32_MIN, INT32_MAX);
    codec_integer(codec, order->point.y, INT32_MIN, INT32_MAX);
    codec_integer(codec, order->target, 0, UINT32_MAX);
    codec_integer(codec, order->type, 0, UINT16_MAX);
    codec_integer(codec, order->count, 0, UINT16_MAX);
}

static void code_objective(Codec *codec, Objective *objective) {
    codec_integer(codec, objective->kind, 0, OBJECTIVE_COUNT - 1);
    codec_integer(codec, objective->limit, 0, INT32_MAX);
}

static void code_nothing(Codec *codec, Message *message) {
    (void)codec;
    (void)message;
}

static void code_hello(Codec *codec, Message *message) {
    char game[] = "salient";
    codec_text(codec, game, sizeof game);
    codec_require(codec, strcmp(game, "salient") == 0);
    codec_integer(codec, message->hello.version, 0, UINT32_MAX);
    if (message->hello.version != PROTOCOL_VERSION) {
        codec->in.size = 0;
        return;
    }
    codec_text(codec, message->hello.name, NAME_SIZE);
    codec_flag(codec, &message->hello.observe);
    codec_word(codec, &message->hello.resume);
}

static void code_rejection(Codec *codec, Message *message) {
    codec_integer(codec, message->rejection.cause, 1, REJECTION_COUNT - 1);
    codec_printable(codec, message->rejection.reason, REASON_SIZE);
}

static void code_welcome(Codec *codec, Message *message) {
    codec_flag(codec, &message->welcome.owner);
}

static void code_fetch(Codec *codec, Message *message) {
    codec_integer(codec, message->piece.serial, 1, UINT32_MAX);
    codec_integer(codec, message->piece.kind, 0, PARCEL_KIND_COUNT - 1);
    codec_integer(codec, message->piece.offset, 0, UINT32_MAX);
}

static void code_piece(Codec *codec, Message *message) {
    code_fetch(codec, message);
    codec_bytes(codec, &message->piece.bytes);
}

static void code_loaded(Codec *codec, Message *message) {
    codec_integer(codec, message->loaded, 1, UINT32_MAX);
}

static void code_catalogue(Codec *codec, Message *message) {
    Catalogue *catalogue = &message->catalogue;
    codec_integer(codec, catalogue->map_count, 0, MAX_LISTED_MAPS);
    for (MapListing *map = catalogue->maps; map < catalogue->maps + catalogue->map_count; map++) {
        codec_printable(codec, map->name, MAP_NAME_SIZE);
        codec_integer(codec, map->width, 1, MAP_MAX_SIZE);
        codec_integer(codec, map->height, 1, MAP_MAX_SIZE);
        codec_integer(codec, map->players, 1, MAX_PLAYERS);
    }
    codec_integer(codec, catalogue->ai_count, 0, MAX_LISTED_AIS);
    for (uint8_t i = 0; i < catalogue->ai_count; i++) {
        codec_printable(codec, catalogue->ais[i], NAME_SIZE);
    }
}

static void code_seat(Codec *codec, Seat *seat) {
    codec_integer(codec, seat->kind, 0, SEAT_KIND_COUNT - 1);
    codec_printable(codec, seat->name, NAME_SIZE);
    codec_printable(codec, seat->kept, NAME_SIZE);
    codec_integer(codec, seat->team, 0, MAX_TEAMS - 1);
    codec_integer(codec, seat->colour, 0, COLOUR_COUNT - 1);
    codec_integer(codec, seat->start, 0, MAP_MAX_STARTS - 1);
    codec_integer(codec, seat->ai, 0, MAX_LISTED_AIS - 1);
    codec_integer(codec, seat->level, 0, AI_LEVELS - 1);
    codec_flag(codec, &seat->ready);
    codec_flag(codec, &seat->loading);
    codec_integer(codec, seat->presence, 0, PRESENCE_COUNT - 1);
    codec_integer(codec, seat->pauses, 0, UINT8_MAX);
    codec_integer(codec, seat->ping_ms, 0, UINT16_MAX);
    codec_flag(codec, &seat->lends);
    codec_flag(codec, &seat->hosted);
    codec_integer(codec, seat->host, 0, MAX_PLAYERS - 1);
}

static void code_label(Codec *codec, Label *label, uint32_t limit) {
    codec_exactly(codec, label->digest, DIGEST_SIZE);
    codec_integer(codec, label->size, 1, limit);
}

static void code_offer(Codec *codec, Offer *offer) {
    codec_integer(codec, offer->serial, 1, UINT32_MAX);
    code_label(codec, &offer->labels[PARCEL_RULES], RULES_MAX_ENCODED);
    code_label(codec, &offer->labels[PARCEL_MAP], MAP_MAX_ENCODED);
    codec_printable(codec, offer->map_name, MAP_NAME_SIZE);
}

static void code_lobby(Codec *codec, Message *message) {
    Lobby *lobby = &message->briefing.lobby;
    codec_integer(codec, lobby->seat_count, 1, MAX_PLAYERS);
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        code_seat(codec, &lobby->seats[player]);
    }
    codec_integer(codec, lobby->spectator_count, 0, MAX_SPECTATORS);
    for (uint8_t i = 0; i < lobby->spectator_count; i++) {
        codec_printable(codec, lobby->spectators[i], NAME_SIZE);
    }
    codec_printable(codec, lobby->host, NAME_SIZE);
    codec_flag(codec, &lobby->host_ready);
    codec_flag(codec, &lobby->scripted);
    codec_flag(codec, &lobby->resumed);
    code_objective(codec, &lobby->objective);
    for (Permit permit = 0; permit < PERMIT_COUNT; permit++) {
        codec_flag(codec, &lobby->permits[permit]);
    }
    codec_integer(codec, lobby->ai_hosting, 0, AI_HOSTING_COUNT - 1);
    Role *role = &message->briefing.role;
    code_player_or_none(codec, &role->player);
    codec_require(codec, role->player < lobby->seat_count || role->player == PLAYER_NONE);
    codec_flag(codec, &role->host);
    code_offer(codec, &message->briefing.offer);
}

// The seat and the value are for lobby_allows to judge.
static void code_edit(Codec *codec, Message *message) {
    codec_integer(codec, message->edit.kind, 0, EDIT_KIND_COUNT - 1);
    codec_integer(codec, message->edit.seat, 0, UINT8_MAX);
    codec_integer(codec, message->edit.value, 0, UINT32_MAX);
}

static void code_kick(Codec *codec, Message *message) {
    codec_printable(codec, message->kick.name, NAME_SIZE);
    codec_flag(codec, &message->kick.ban);
}

static void code_start(Codec *codec, Message *message) {
    codec_word(codec, &message->start);
}

static void code_mark(Codec *codec, Message *message) {
    code_point(codec, &message->mark);
}

static void code_pause(Codec *codec, Message *message) {
    codec_flag(codec, &message->pause);
}

// The simulation judges it.
static void code_gift(Codec *codec, Message *message) {
    codec_integer(codec, message->gift.to, 0, UINT8_MAX);
    codec_integer(codec, message->gift.money, INT32_MIN, INT32_MAX);
    code_ids(codec, &message->gift.things, MAX_THINGS);
}

static void code_ready(Codec *codec, Message *message) {
    codec_flag(codec, &message->ready);
}

static void code_say(Codec *codec, Message *message) {
    codec_printable(codec, message->say, CHAT_SIZE);
}

static void code_chat(Codec *codec, Message *message) {
    codec_integer(codec, message->chat.kind, 0, CHAT_KIND_COUNT - 1);
    code_player_or_none(codec, &message->chat.player);
    codec_printable(codec, message->chat.name, NAME_SIZE);
    codec_printable(codec, message->chat.text, CHAT_SIZE);
    code_point(codec, &message->chat.point);
}

static void code_pace(Codec *codec, Message *message) {
    codec_flag(codec, &message->pace.paused);
    codec_integer(codec, message->pace.speed, SPEED_MIN, SPEED_MAX);
    code_player_or_none(codec, &message->pace.pauser);
    codec_integer(codec, message->pace.seconds_left, 0, UINT16_MAX);
}

static void code_command(Codec *codec, Message *message) {
    code_order(codec, &message->command.order);
    codec_flag(codec, &message->command.queue);
    code_ids(codec, &message->command.things, MAX_THINGS);
    codec_integer(codec, message->command.line.x, INT32_MIN, INT32_MAX);
    codec_integer(codec, message->command.line.y, INT32_MIN, INT32_MAX);
}

static void code_camera(Codec *codec, Message *message) {
    codec_integer(codec, message->camera.left, 0, MAP_MAX_SIZE);
    codec_integer(codec, message->camera.top, 0, MAP_MAX_SIZE);
    codec_integer(codec, message->camera.right, 0, MAP_MAX_SIZE);
    codec_integer(codec, message->camera.bottom, 0, MAP_MAX_SIZE);
}

static void code_changes(Codec *codec, Message *message) {
    Changes *changes = &message->changes;
    codec_integer(codec, changes->serial, 1, UINT32_MAX);
    codec_integer(codec, changes->sequence, 0, UINT32_MAX);
    codec_integer(codec, changes->tick, 0, INT32_MAX);
    codec_bytes(codec, &changes->records);
}

static uint8_t accounts_in_use(const Standing *standing) {
    uint8_t count = MAX_PLAYERS;
    for (; count > 0; count--) {
        const Account *last = &standing->accounts[count - 1];
        if (last->money || last->income || last->spending || last->cut_off || last->defeated ||
            last->outcome || last->subject) {
            break;
        }
    }
    return count;
}

static void code_standing(Codec *codec, Message *message) {
    Standing *standing = &message->standing;
    uint8_t count = accounts_in_use(standing);
    codec_integer(codec, count, 0, MAX_PLAYERS);
    for (Account *account = standing->accounts; account < standing->accounts + count; account++) {
        codec_integer(codec, account->money, INT32_MIN, INT32_MAX);
        codec_integer(codec, account->income, INT32_MIN, INT32_MAX);
        codec_integer(codec, account->spending, INT32_MIN, INT32_MAX);
        codec_integer(codec, account->lost_income, 0, INT32_MAX);
        codec_integer(codec, account->cut_off, 0, MAX_THINGS);
        codec_flag(codec, &account->defeated);
        codec_integer(codec, account->outcome, 0, OUTCOME_COUNT - 1);
        codec_integer(codec, account->subject, 0, UINT32_MAX);
    }
    codec_integer(codec, standing->thing_count, 0, UINT32_MAX);
    codec_integer(codec, standing->thing_limit, 0, UINT32_MAX);
    code_objective(codec, &standing->objective);
    codec_flag(codec, &standing->sees_all);
    codec_flag(codec, &standing->over);
    code_team_or_none(codec, &standing->winner);
}

static void code_story(Codec *codec, Message *message) {
    codec_story(codec, &message->story);
}

static void code_bulletin(Codec *codec, Message *message) {
    codec_bulletin(codec, &message->bulletin);
}

static void code_snapshot(Codec *codec, Message *message) {
    codec_integer(codec, message->snapshot.sequence, 1, UINT32_MAX);
    codec_integer(codec, message->snapshot.serial, 0, UINT32_MAX);
    codec_integer(codec, message->snapshot.tick, 0, INT32_MAX);
    codec_bytes(codec, &message->snapshot.records);
}

static void code_receipt(Codec *codec, Message *message) {
    codec_integer(codec, message->receipt.newest, 0, UINT32_MAX);
    codec_word(codec, &message->receipt.received);
    codec_integer(codec, message->receipt.serial, 0, UINT32_MAX);
}

static void code_history(Codec *codec, History *history, uint8_t player_count) {
    codec_integer(codec, history->count, 0, HISTORY_SAMPLES);
    for (uint32_t i = 0; i < history->count; i++) {
        HistorySample *sample = &history->samples[i];
        codec_integer(codec, sample->tick, 0, INT32_MAX);
        codec_require(codec, i == 0 || sample[-1].tick < sample->tick);
        for (HistoryMeasure measure = 0; measure < MEASURE_COUNT; measure++) {
            for (uint8_t player = 0; player < player_count; player++) {
                codec_integer(codec, sample->values[measure][player], 0, INT32_MAX);
            }
        }
    }
}

static void code_result(Codec *codec, Message *message) {
    MatchResult *result = &message->result;
    codec_flag(codec, &result->decided);
    codec_flag(codec, &result->closing);
    code_team_or_none(codec, &result->winner);
    codec_integer(codec, result->ticks, 0, INT32_MAX);
    codec_word(codec, &result->seed);
    codec_word(codec, &result->hash);
    codec_word(codec, &result->times.mean);
    codec_word(codec, &result->times.p99);
    codec_word(codec, &result->times.max);
    codec_integer(codec, result->player_count, 1, MAX_PLAYERS);
    for (uint8_t i = 0; i < result->player_count; i++) {
        PlayerResult *player = &result->players[i];
        codec_printable(codec, player->name, NAME_SIZE);
        codec_integer(codec, player->team, 0, MAX_TEAMS - 1);
        codec_integer(codec, player->built, 0, UINT32_MAX);
        codec_integer(codec, player->lost, 0, UINT32_MAX);
        codec_flag(codec, &player->ai);
        codec_text(codec, player->error, SCRIPT_ERROR_SIZE);
    }
    code_host_log(codec, &result->hosts, result->player_count);
    code_history(codec, &result->history, result->player_count);
}

static void code_ping(Codec *codec, Message *message) {
    codec_word(codec, &message->ping);
}

static void code_goodbye(Codec *codec, Message *message) {
    codec_printable(codec, message->goodbye, REASON_SIZE);
}

static void code_wish(Codec *codec, Message *message) {
    codec_integer(codec, message->wish, 0, MOST_RECORD);
}

static void code_record(Codec *codec, Message *message) {
    codec_integer(codec, message->record.size, 0, MOST_RECORD);
    codec_bytes(codec, &message->record.bytes);
}

#define code_back code_nothing
#define code_leave code_nothing
#define code_confer code_say
#define code_resign code_nothing
#define code_pong code_ping

static void (*const CODERS[])(Codec *codec, Message *message) = {
#define MESSAGE_ROW(kind, name, channel, senders, cost) code_##name,
    MESSAGES(MESSAGE_ROW)
#undef MESSAGE_ROW
};

void message_code_fields(Codec *codec, Message *message) {
    CODERS[message->kind](codec, message);
}
