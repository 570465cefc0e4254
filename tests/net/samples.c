#include "tests/net/samples.h"

#define ONE(Type, item) \
    { (Type *)&(item), 1, 0 }

static const uint8_t BYTES[] = {0, 0xdd, 0xff};
static const ThingId ID = UINT32_MAX;
static const ChalkMark MARK = {CHALK_TEXT, {-1, 2}, {3, 4}, 5, "here", CHALK_OWN_COLOUR, 0};

// In order of kind.
static const Message SAMPLES[MESSAGE_KIND_COUNT] = {
    {MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, "Zoë", true, 77}},
    {MESSAGE_REJECTION, .rejection = {REJECTION_FULL, "no room"}},
    {MESSAGE_WELCOME, .welcome = {true}},
    {MESSAGE_FETCH, .piece = {.serial = 2, .kind = PARCEL_MAP, .offset = PIECE_SIZE}},
    {MESSAGE_PIECE, .piece = {2, PARCEL_MAP, PIECE_SIZE, {BYTES, sizeof BYTES}}},
    {MESSAGE_LOADED, .loaded = 2},
    {MESSAGE_CATALOGUE, .catalogue = {1, 2, {{"duel", 100, 200, 2}}, {"a", "b"}}},
    {MESSAGE_EDIT, .edit = {EDIT_COLOUR, 3, 9}},
    {MESSAGE_KICK, .kick = {"李", true}},
    {.kind = MESSAGE_BACK},
    {.kind = MESSAGE_LEAVE},
    {MESSAGE_CONFER, .say = "left flank"},
    {MESSAGE_MARK, .mark = {5, 70 * METRE}},
    {MESSAGE_PAUSE, .pause = true},
    {MESSAGE_GIFT, .gift = {2, 500, ONE(ThingId, ID)}},
    {MESSAGE_LOBBY,
     .briefing = {.lobby = {.seat_count = 2,
                            .seats = {{SEAT_PERSON, "李", "Zoë", 3, 4, 5, 6, 2, true, true,
                                       PRESENCE_MINDED, 7, 80, 0, true, true, 1},
                                      {.kind = SEAT_AI}},
                            .spectator_count = 1,
                            .spectators = {"eye"},
                            .host = "eye",
                            .host_ready = true,
                            .scripted = true,
                            .ai_hosting = AI_HOSTING_ALLY,
                            .permits = {false, true, true}},
                  .role = {1, true},
                  .offer = {2, {{{1, 2}, 3}, {{4}, 5}}, "duel"}}},
    {MESSAGE_READY, .ready = true},
    {MESSAGE_START, .start = 77},
    {MESSAGE_SAY, .say = "100%s sure"},
    {MESSAGE_CHAT, .chat = {CHAT_LEFT, PLAYER_NONE, "eye", "bye", {3, 4}}},
    {MESSAGE_PACE, .pace = {true, SPEED_MAX, 3, 59}},
    {MESSAGE_COMMAND,
     .command = {{ORDER_PRODUCE, {-1, 2}, 3, 4, {5}}, true, ONE(ThingId, ID), {-6, 7}}},
    {.kind = MESSAGE_RESIGN},
    {MESSAGE_CAMERA, .camera = {1, 2, 300, MAP_MAX_SIZE}},
    {MESSAGE_CHANGES, .changes = {9, 70000, 1234, {BYTES, sizeof BYTES}}},
    {MESSAGE_STANDING, .standing = {.accounts[2] = {.money = 1000,
                                                    .income = -7,
                                                    .spending = 9,
                                                    .lost_income = 4,
                                                    .cut_off = 1,
                                                    .defeated = true,
                                                    .outcome = OUTCOME_LOST,
                                                    .subject = 8},
                                    .thing_count = 12,
                                    .thing_limit = 50000,
                                    .objective = {OBJECTIVE_HOLD_OUT, 600},
                                    .sees_all = true,
                                    .over = true,
                                    .winner = 3}},
    {MESSAGE_SNAPSHOT, .snapshot = {3, 9, 400, {BYTES, sizeof BYTES}}},
    {MESSAGE_RECEIPT, .receipt = {77, UINT64_MAX - 2, 5}},
    {MESSAGE_STORY, .story = {"Title", "In short", "At length.\n\nAnd more."}},
    {MESSAGE_BULLETIN, .bulletin =
                           {9,
                            1,
                            1,
                            {{"Hold", "Dig in", OUTCOME_WON, true, 2, 3, 600}},
                            {{"Here", {1, 2}, 3, true, true}},
                            5,
                            {[0] = {"Zoë", "{n} left", -4, 70, true, {5, 6}}},
                            {2, 40, {7, 8}, 9},
                            {{UINT64_MAX}}}},
    {MESSAGE_RESULT, .result = {true,
                                true,
                                1,
                                14690,
                                5,
                                UINT64_MAX,
                                {1, 2, 3},
                                1,
                                {{"Zoë", 1, 212, 140, true, "a\n\xff"}},
                                {2, {"server", "ann"}, {3}, {{1, 0, 1}}},
                                {2, {{40, {{16}, {300}, {900}}}, {77, {{22}, {0}, {450}}}}}}},
    {MESSAGE_VOLUNTEER, .volunteer = {true, 2, {{{1, 2}}, {{3}}}}},
    {MESSAGE_POLL, .poll.number = UINT64_MAX},
    {MESSAGE_CAPACITY, .poll = {UINT64_MAX, {60, 350, 1200}}},
    {MESSAGE_QUESTION, .question = {3, 9, true, {{1, 2}}, 2, 77, {BYTES, 2}, {BYTES, 3}}},
    {MESSAGE_ANSWER, .answer = {3, 9, true, "a\n\xff", {BYTES, 2}, {BYTES, 3}}},
    {MESSAGE_RELEASE, .release = 3},
    {MESSAGE_ASIDE, .aside = {3, ASIDE_VALUE, "{\n}"}},
    {MESSAGE_CHALK, .chalk = {3, ONE(ChalkMark, MARK)}},
    {MESSAGE_PING, .ping = 1ULL << 40},
    {MESSAGE_PONG, .ping = 1ULL << 41},
    {MESSAGE_GOODBYE, .goodbye = "so long"},
    {MESSAGE_WISH, .wish = MOST_RECORD},
    {MESSAGE_RECORD, .record = {70000, {BYTES, sizeof BYTES}}},
};

const Message *sample_message(MessageKind kind) {
    return &SAMPLES[kind];
}

void mangle(ByteArray *bytes, Random *random) {
    for (int edits = random_between(random, 1, 3); edits > 0; edits--) {
        uint32_t at = (uint32_t)random_between(random, 0, (int32_t)bytes->count - 1);
        int32_t way = random_between(random, 0, 9);
        if (way == 0 && bytes->count > 1) {
            array_remove_range(bytes, at, 1);
        } else if (way == 1) {
            array_push(bytes, (uint8_t)random_next(random));
        } else if (way < 6) {
            bytes->items[at] ^= (uint8_t)(1 << random_between(random, 0, 7));
        } else {
            bytes->items[at] = (uint8_t)random_next(random);
        }
    }
}
