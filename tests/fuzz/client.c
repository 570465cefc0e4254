// What a server says to a real client, by stream and by datagram. After each message the client is
// read as the game reads it, and may run the server's AI.
#include "net/client.h"

#include "ai/remote/lender.h"
#include "net/game.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/compression.h"
#include "tests/fuzz/cable.h"
#include "tests/fuzz/glance.h"
#include "tests/fuzz/recording.h"
#include "tests/fuzz/rig.h"

enum {
    PART_MESSAGE,
    PART_MENDED,   // with the hashes that it should have, and its memory compressed
    PART_RAW,      // bytes of the stream
    PART_DATAGRAM, // before it is sealed
    PART_LOOK,     // the game works out its fog, routes and territory
    PART_LEND,     // as the first part: the client offers to run AIs
    PART_RECORD,   // likewise: it keeps a replay
    PART_KINDS
};

typedef struct Fixture {
    Rig rig;
    MatchPlan *plan;
    Stock stock;
    const char *replay;
} Fixture;

typedef struct Talk {
    Fixture *fixture;
    Cable cable;
    Client *client;
    bool played;
} Talk;

static void *open_fixture(Scratch *scratch) {
    Fixture *fixture = NEW(Fixture);
    fixture->replay = scratch_path(scratch, "fuzz.replay");
    rig_open(&fixture->rig);
    fixture->plan = recording_plan(false);
    stock_fill(&fixture->stock, fixture->plan->rules, fixture->plan->drawn);
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    stock_free(&fixture->stock);
    plan_destroy(fixture->plan);
    rig_close(&fixture->rig);
    free(fixture);
}

static void serve_downloads(Talk *talk) {
    rig_turn(&talk->fixture->rig);
    for (Message heard; cable_hear(&talk->cable, (uint8_t)~FROM_SERVER, &heard);) {
        if (heard.kind == MESSAGE_FETCH && stock_cut(&talk->fixture->stock, &heard.piece)) {
            cable_say(&talk->cable, &(Message){MESSAGE_PIECE, .piece = heard.piece});
        }
        message_free(&heard);
    }
}

static void check_text(const char *text) {
    assert_that(text_is_printable(text, strlen(text)), "a text is not printable");
}

static void check_player(const Lobby *lobby, PlayerId player) {
    assert_that(player == PLAYER_NONE || player < lobby->seat_count, "there is no seat %d", player);
}

// The game indexes its tables with these, and shows the texts as they are.
static void read_client(Client *client) {
    const Lobby *lobby = client_lobby(client);
    check_text(client_error(client));
    for (ChatLine line; client_take_chat(client, &line);) {
        check_text(line.name);
        check_text(line.text);
    }
    if (!lobby) {
        return;
    }
    check_player(lobby, client_player(client));
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        check_text(lobby->seats[player].name);
        assert_true(lobby->seats[player].colour < COLOUR_COUNT);
        lobby_allows(lobby, (LobbyEdit){EDIT_START, player, 0}, client_player(client), true, NULL);
    }
    if (client_result(client)) {
        free(result_to_json(client_result(client)));
    }
    client_return_to_lobby(client);
}

static void say_mended(Talk *talk, Bytes bytes) {
    Message message;
    ByteArray memory = {0};
    if (!message_decode(bytes, FROM_SERVER, BY_STREAM, &message, NULL)) {
        return;
    }
    if (message.kind == MESSAGE_LOBBY) {
        memcpy(message.briefing.offer.labels, talk->fixture->stock.offer.labels,
               sizeof message.briefing.offer.labels);
    } else if (message.kind == MESSAGE_QUESTION) {
        compression_pack(message.question.memory.data, message.question.memory.size, &memory);
        message.question.memory = bytes_of(&memory);
        message.question.script = talk->fixture->plan->hashes[0];
    }
    cable_say(&talk->cable, &message);
    message_free(&message);
    array_free(&memory);
}

static void take_part(Talk *talk, Part part) {
    if (part.kind == PART_MESSAGE) {
        cable_say_framed(&talk->cable, part.bytes);
    } else if (part.kind == PART_MENDED) {
        say_mended(talk, part.bytes);
    } else if (part.kind == PART_RAW) {
        cable_say_raw(&talk->cable, part.bytes);
    } else if (part.kind == PART_DATAGRAM) {
        cable_say_sealed(&talk->cable, part.bytes);
    } else if (part.kind == PART_LOOK && client_view(talk->client)) {
        glance_at(client_view(talk->client));
    }
    serve_downloads(talk);
    talk->played |= client_phase(talk->client) == CLIENT_PLAYING;
    read_client(talk->client);
}

static bool take(void *user, Bytes input) {
    Fixture *fixture = user;
    Talk talk = {.fixture = fixture};
    ClientDef def = {.loop = &fixture->rig.loop,
                     .name = "Zoë",
                     .transport = cable_open(&talk.cable, 1, &fixture->rig.sink_address),
                     .always_ready = true};
    int first = input.size > 0 ? input.data[0] % PART_KINDS : PART_KINDS;
    def.replays.file = first == PART_RECORD ? fixture->replay : NULL;
    LenderDef lending = {.content = fixture->plan->content, .willing = true};
    Lender *lender = first == PART_LEND ? lender_create(&lending, &def) : NULL;
    talk.client = client_create(&def);
    for (Part part; part_take(&input, PART_KINDS, &part);) {
        take_part(&talk, part);
    }
    bool taken = talk.played && (talk.cable.open || client_phase(talk.client) == CLIENT_REFUSED);
    lender_destroy(lender);
    client_destroy(talk.client);
    rig_turn(&fixture->rig);
    cable_free(&talk.cable);
    return taken;
}

static void add_update(void *seeds, const Message *message, Channel channel) {
    if (channel == BY_DATAGRAM) {
        seeds_add_cargo(seeds, PART_DATAGRAM, message);
    } else {
        seeds_add_message(seeds, PART_MESSAGE, message);
    }
}

static void add_frame(void *frames, const Message *message, Channel channel) {
    (void)channel;
    message_encode_frame(message, frames);
}

static void add_lobby(Seeds *seeds, const Fixture *fixture) {
    Briefing briefing = {fixture->plan->lobby, {0, true}, fixture->stock.offer};
    seeds_add_message(seeds, PART_MENDED, &(Message){MESSAGE_LOBBY, .briefing = briefing});
}

static void add_match(Seeds *seeds, const Fixture *fixture, Tick from) {
    seeds_add_message(seeds, PART_MESSAGE, sample_message(MESSAGE_WELCOME));
    add_lobby(seeds, fixture);
    seeds_add_message(seeds, PART_MESSAGE, sample_message(MESSAGE_START));
    seeds_add_probe(seeds, PART_DATAGRAM);
    recording_replicate(fixture->plan, from, add_update, seeds);
    seeds_add_number(seeds, PART_LOOK, 0);
}

static void sow_question(Seeds *seeds, const Fixture *fixture) {
    ByteArray memory = {0}, decision = {0}, frames = {0};
    recording_think(fixture->plan, &memory, &decision);
    recording_replicate(fixture->plan, 0, add_frame, &frames);
    Question question = {
        .lease = 1, .opening = true, .memory = bytes_of(&memory), bytes_of(&frames)};
    seeds_begin(seeds);
    seeds_add_number(seeds, PART_LEND, 0);
    add_match(seeds, fixture, 0);
    seeds_add_message(seeds, PART_MESSAGE, sample_message(MESSAGE_POLL));
    seeds_add_message(seeds, PART_MENDED, &(Message){MESSAGE_QUESTION, .question = question});
    seeds_add_message(seeds, PART_MESSAGE, &(Message){MESSAGE_RELEASE, .release = 0});
    array_free(&memory);
    array_free(&decision);
    array_free(&frames);
}

static void sow(void *user, Seeds *seeds) {
    static const MessageKind ASIDES[] = {MESSAGE_CATALOGUE, MESSAGE_STORY, MESSAGE_BULLETIN,
                                         MESSAGE_CHAT,      MESSAGE_PACE,  MESSAGE_ASIDE,
                                         MESSAGE_CHALK,     MESSAGE_PING,  MESSAGE_PONG};
    const Fixture *fixture = user;
    seeds_begin(seeds);
    add_match(seeds, fixture, 3 * TICKS_PER_SECOND);
    seeds_add_message(seeds, PART_MESSAGE, sample_message(MESSAGE_REJECTION));
    seeds_begin(seeds);
    seeds_add_number(seeds, PART_RECORD, 0);
    add_match(seeds, fixture, 0);
    for (size_t i = 0; i < COUNT_OF(ASIDES); i++) {
        seeds_add_message(seeds, PART_MESSAGE, sample_message(ASIDES[i]));
    }
    Message result = *sample_message(MESSAGE_RESULT);
    result.result.player_count = fixture->plan->lobby.seat_count;
    Bytes record = sample_message(MESSAGE_RECORD)->record.bytes;
    Message part = {MESSAGE_RECORD, .record.size = (uint32_t)record.size};
    seeds_add_message(seeds, PART_MESSAGE, &part);
    seeds_add_message(seeds, PART_MESSAGE, &result);
    part.record.bytes = record;
    seeds_add_message(seeds, PART_MESSAGE, &part);
    add_lobby(seeds, fixture);
    sow_question(seeds, fixture);
}

const FuzzTarget FUZZ_client = {"client", open_fixture, close_fixture, sow, take, .msgpack = true};
