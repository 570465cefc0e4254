// What up to four clients say to a real server, by stream and by datagram, in its lobby and in the
// match that they start. All that it says in return must be readable.
#include "ai/remote/script_hash.h"
#include "server/server_private.h"
#include "shared/base/memory.h"
#include "shared/content/compression.h"
#include "tests/fuzz/cable.h"
#include "tests/fuzz/recording.h"
#include "tests/fuzz/rig.h"

enum {
    PART_MESSAGE,
    PART_MENDED,   // with the hash, lease and match that it should name, and its memory compressed
    PART_RAW,      // bytes of the stream
    PART_DATAGRAM, // before it is sealed
    PART_SPEAKER,  // which client says what follows
    PART_HANG_UP,
    PART_WAIT, // for a few ticks
    PART_KINDS
};

// The bits of the first part's number.
enum {
    SETUP_OWNED = 1, // by the first client
    SETUP_SCRIPTED = 2,
    SETUP_OPEN_DOOR = 4,
    SETUP_RESUMED = 8,
};

enum {
    SPEAKERS = 4,
    MOST_WAITS = 500, // of a millisecond, in all
    WAITED_TICKS = 4,
    LAST_TICK = 60,
};

typedef struct Fixture {
    Rig rig;
    Gate *gate;
    const char *save;
    MatchPlan *plan; // for seeds and hashes
} Fixture;

typedef struct Speaker {
    Cable cable;
    Question question; // the last that it was asked, but for its bytes
} Speaker;

typedef struct Talk {
    Fixture *fixture;
    Server *server;
    bool awaits_owner, started;
    Speaker speakers[SPEAKERS], *speaker;
    uint64_t match;
    int waits;
} Talk;

static void *open_fixture(Scratch *scratch) {
    Fixture *fixture = NEW(Fixture);
    rig_open(&fixture->rig);
    Error error;
    fixture->gate = gate_open(&fixture->rig.loop, "127.0.0.1", 0, &error);
    assert_that(fixture->gate, "%s", error.message);
    fixture->plan = recording_plan(false);
    fixture->save = scratch_path(scratch, "fuzz" SAVE_ENDING);
    recording_save(fixture->save, false, 1);
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    plan_destroy(fixture->plan);
    gate_close(fixture->gate);
    rig_close(&fixture->rig);
    free(fixture);
}

static void on_finished(void *user) {
    (void)user;
}

static void on_log(void *user, LogLevel level, const char *line) {
    (void)user;
    (void)level;
    (void)line;
}

static Server *create_server(Fixture *fixture, uint8_t setup) {
    static const Log LOG = {LOG_INFO, on_log, NULL};
    bool open_door = setup & SETUP_OPEN_DOOR;
    MatchOptions options = {.scenario = setup & SETUP_SCRIPTED ? "story" : NULL,
                            .ai = "balanced",
                            .ai_hosting = AI_HOSTING_ANY,
                            .seeded = true,
                            .limited = true,
                            .until = LAST_TICK};
    if (setup & SETUP_RESUMED) {
        options = (MatchOptions){.load = fixture->save, .limited = true, .until = LAST_TICK};
    }
    Error error;
    Server *server =
        server_create(&(ServerDef){.loop = &fixture->rig.loop,
                                   .options = &options,
                                   .people = 2,
                                   .speed = 50 * SPEED_NORMAL,
                                   .repeats = true,
                                   .permits = (bool[PERMIT_COUNT]){true, open_door, open_door},
                                   .patience.grace = 1,
                                   .gate = fixture->gate,
                                   .log = &LOG,
                                   .finished = on_finished},
                      &error);
    assert_that(server, "%s", error.message);
    return server;
}

// It answers only what it must, to get into a match and be lent an AI.
static bool answer(Talk *talk, Speaker *speaker) {
    Message heard, reply = {.kind = MESSAGE_KIND_COUNT};
    if (!cable_hear(&speaker->cable, FROM_SERVER, &heard)) {
        return false;
    }
    if (heard.kind == MESSAGE_WELCOME) {
        reply = (Message){MESSAGE_LOADED, .loaded = talk->server->roster.stock.offer.serial};
    } else if (heard.kind == MESSAGE_POLL) {
        reply = (Message){MESSAGE_CAPACITY, .poll = {heard.poll.number, {60, 400, 100}}};
    } else if (heard.kind == MESSAGE_QUESTION) {
        speaker->question = heard.question;
    } else if (heard.kind == MESSAGE_START) {
        talk->match = heard.start;
    }
    message_free(&heard);
    if (reply.kind != MESSAGE_KIND_COUNT) {
        cable_say(&speaker->cable, &reply);
    }
    return true;
}

static void settle(Talk *talk) {
    for (bool heard = true; heard;) {
        rig_turn(&talk->fixture->rig);
        talk->started |= talk->server->sitting != NULL;
        heard = false;
        for (int i = 0; i < SPEAKERS; i++) {
            while (answer(talk, &talk->speakers[i])) {
                heard = true;
            }
        }
    }
}

// False when no more ticks will come.
static bool wait_a_moment(Talk *talk) {
    const Server *server = talk->server;
    if (!server->sitting || server->over || server->game.pace.paused ||
        ++talk->waits > MOST_WAITS) {
        return false;
    }
    rig_wait(&talk->fixture->rig);
    settle(talk);
    return true;
}

// A line that has gone is opened again, as a stranger's with the same key.
static Cable *line_of_speaker(Talk *talk) {
    Cable *cable = &talk->speaker->cable;
    uint8_t number = (uint8_t)(talk->speaker - talk->speakers);
    if (!cable->open && number == 0 && talk->awaits_owner) {
        talk->awaits_owner = false;
        cable_open(cable, 0, &(struct sockaddr_storage){0})->local = true;
        server_expect_owner(talk->server, &cable->base);
    } else if (!cable->open) {
        network_add(talk->server->network,
                    cable_open(cable, number + 1, &talk->fixture->rig.sink_address), FROM_STRANGER);
    }
    return cable;
}

static void say_mended(Talk *talk, Bytes bytes) {
    Message message;
    ByteArray memory = {0};
    if (!message_decode(bytes, FROM_STRANGER | FROM_MEMBER, BY_STREAM, &message, NULL)) {
        return;
    }
    if (message.kind == MESSAGE_HELLO) {
        message.hello.resume = talk->match;
    } else if (message.kind == MESSAGE_VOLUNTEER) {
        message.volunteer.scripts[0] = talk->fixture->plan->hashes[0];
    } else if (message.kind == MESSAGE_ANSWER) {
        Question *question = &talk->speaker->question;
        while (!question->lease && talk->server->game.lobby.seats[2].hosted &&
               wait_a_moment(talk)) {
        }
        compression_pack(message.answer.memory.data, message.answer.memory.size, &memory);
        message.answer.memory = bytes_of(&memory);
        message.answer.seat = question->seat;
        message.answer.lease = question->lease;
        question->lease = 0;
    }
    cable_say(line_of_speaker(talk), &message);
    message_free(&message);
    array_free(&memory);
}

static void take_part(Talk *talk, Part part) {
    Tick waited = server_tick(talk->server) + WAITED_TICKS;
    switch (part.kind) {
    case PART_MESSAGE:
        cable_say_framed(line_of_speaker(talk), part.bytes);
        break;
    case PART_MENDED:
        say_mended(talk, part.bytes);
        break;
    case PART_RAW:
        cable_say_raw(line_of_speaker(talk), part.bytes);
        break;
    case PART_DATAGRAM:
        cable_say_sealed(line_of_speaker(talk), part.bytes);
        break;
    case PART_SPEAKER:
        talk->speaker = &talk->speakers[part_number(part) % SPEAKERS];
        break;
    case PART_HANG_UP:
        cable_hang_up(&talk->speaker->cable);
        break;
    default:
        while (server_tick(talk->server) < waited && wait_a_moment(talk)) {
        }
    }
}

static bool take(void *fixture, Bytes input) {
    Part part;
    if (!part_take(&input, PART_KINDS, &part)) {
        return false;
    }
    Talk talk = {fixture, create_server(fixture, part_number(part)),
                 .awaits_owner = part_number(part) & SETUP_OWNED};
    talk.speaker = talk.speakers;
    while (part_take(&input, PART_KINDS, &part)) {
        take_part(&talk, part);
        settle(&talk);
    }
    Error error;
    assert_that(server_succeeded(talk.server, &error), "a client broke it: %s", error.message);
    server_destroy(talk.server);
    rig_turn(&talk.fixture->rig);
    for (int i = 0; i < SPEAKERS; i++) {
        cable_free(&talk.speakers[i].cable);
    }
    return talk.started;
}

static void say(Seeds *seeds, Message message) {
    seeds_add_message(seeds, PART_MESSAGE, &message);
}

static void greet(Seeds *seeds, uint8_t speaker, bool observe) {
    Message hello = {MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, "Zoë 0", observe, 0}};
    hello.hello.name[strlen(hello.hello.name) - 1] = (char)('2' + speaker);
    seeds_add_number(seeds, PART_SPEAKER, speaker);
    seeds_add_message(seeds, PART_MENDED, &hello);
}

static void begin_lobby(Seeds *seeds, uint8_t setup) {
    seeds_begin(seeds);
    seeds_add_number(seeds, PART_WAIT, setup);
    greet(seeds, 0, false);
    greet(seeds, 1, false);
    seeds_add_number(seeds, PART_SPEAKER, 0);
}

static void begin_match(Seeds *seeds) {
    for (uint8_t speaker = 2; speaker-- > 0;) {
        seeds_add_number(seeds, PART_SPEAKER, speaker);
        say(seeds, (Message){MESSAGE_READY, .ready = true});
    }
    seeds_add_number(seeds, PART_WAIT, 0);
}

static void sow_lobby(Seeds *seeds) {
    begin_lobby(seeds, SETUP_OWNED);
    say(seeds, (Message){MESSAGE_FETCH, .piece = {.serial = 1, .kind = PARCEL_MAP}});
    say(seeds, (Message){MESSAGE_SAY, .say = "100%s sure"});
    say(seeds, (Message){MESSAGE_PING, .ping = 1});
    say(seeds, (Message){MESSAGE_PONG, .ping = 1});
    static const LobbyEdit EDITS[] = {
        {EDIT_COLOUR, 0, 5}, {EDIT_START, 1, 0},      {EDIT_CLOSE, 2, 0},  {EDIT_AI, 2, 0},
        {EDIT_LEVEL, 2, 2},  {EDIT_OBJECTIVE, 0, 1},  {EDIT_WATCH, 0, 0},  {EDIT_SIT, 0, 0},
        {EDIT_TEAM, 1, 0},   {EDIT_TIME_LIMIT, 0, 1}, {EDIT_PERMIT, 0, 1}, {EDIT_MAP, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        say(seeds, (Message){MESSAGE_EDIT, .edit = EDITS[i]});
    }
    greet(seeds, 2, true);
    say(seeds, *sample_message(MESSAGE_WISH));
    seeds_add_number(seeds, PART_SPEAKER, 0);
    say(seeds, (Message){MESSAGE_KICK, .kick = {"Zoë 4", true}});
    begin_match(seeds);
    say(seeds,
        (Message){MESSAGE_PACE, .pace = {.speed = 20 * SPEED_NORMAL, .pauser = PLAYER_NONE}});
    say(seeds, (Message){MESSAGE_ASIDE, .aside = {2, ASIDE_TYPED, "1"}});
}

static void sow_play(Seeds *seeds, const MatchPlan *plan, uint8_t setup) {
    Match *match = recording_play(plan, 0);
    Observation known = {0};
    world_observe(match_world(match), 0, &known);
    ThingIdArray things = {0};
    for (uint32_t i = 0; i < known.things.count; i++) {
        array_push(&things, known.things.items[i].id);
    }
    begin_lobby(seeds, setup);
    begin_match(seeds);
    static const OrderKind KINDS[] = {ORDER_PATROL, ORDER_BUILD, ORDER_GUARD, ORDER_ATTACK_AREA};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        Order order = {KINDS[i], {20 * METRE, 20 * METRE}, known.things.items[0].id, 5, {2}};
        say(seeds, (Message){MESSAGE_COMMAND, .command = {order, true, things, {0, METRE}}});
    }
    say(seeds, (Message){MESSAGE_GIFT, .gift = {1, 5, things}});
    say(seeds, (Message){MESSAGE_MARK, .mark = {METRE, METRE}});
    say(seeds, (Message){MESSAGE_CONFER, .say = "left"});
    say(seeds, (Message){MESSAGE_CAMERA, .camera = {0, 0, 20, 20}});
    seeds_add_probe(seeds, PART_DATAGRAM);
    seeds_add_cargo(seeds, PART_DATAGRAM, &(Message){MESSAGE_RECEIPT, .receipt = {1, 1, 1}});
    seeds_add_number(seeds, PART_WAIT, 0);
    say(seeds, (Message){MESSAGE_PAUSE, .pause = true});
    say(seeds, (Message){MESSAGE_PAUSE, .pause = false});
    array_free(&things);
    observation_free(&known);
    match_destroy(match);
}

static void sow_comings_and_goings(Seeds *seeds) {
    begin_lobby(seeds, SETUP_OPEN_DOOR);
    begin_match(seeds);
    seeds_add_number(seeds, PART_HANG_UP, 0);
    seeds_add_number(seeds, PART_WAIT, 0);
    greet(seeds, 0, false);
    say(seeds, (Message){.kind = MESSAGE_RESIGN});
    greet(seeds, 2, false);
    say(seeds, (Message){.kind = MESSAGE_RESIGN});
    greet(seeds, 3, true);
    say(seeds, (Message){MESSAGE_GOODBYE, .goodbye = "so long"});
    seeds_add_number(seeds, PART_SPEAKER, 1);
    seeds_add_number(seeds, PART_WAIT, 0);
    seeds_add_number(seeds, PART_WAIT, 0);
    say(seeds, (Message){.kind = MESSAGE_BACK});
    say(seeds, (Message){.kind = MESSAGE_LEAVE});
}

static void sow_lending(Seeds *seeds, const MatchPlan *plan) {
    ByteArray memory = {0}, decision = {0};
    recording_think(plan, &memory, &decision);
    begin_lobby(seeds, 0);
    for (int poll = 0; poll < 4; poll++) { // each has the next poll sent at once
        seeds_add_message(seeds, PART_MENDED,
                          &(Message){MESSAGE_VOLUNTEER, .volunteer = {true, .script_count = 1}});
    }
    begin_match(seeds);
    seeds_add_message(seeds, PART_MENDED,
                      &(Message){MESSAGE_ANSWER, .answer = {.lease = 1,
                                                            .orders = bytes_of(&decision),
                                                            .memory = bytes_of(&memory)}});
    seeds_add_number(seeds, PART_WAIT, 0);
    say(seeds, (Message){MESSAGE_VOLUNTEER, .volunteer.willing = false});
    seeds_add_number(seeds, PART_WAIT, 0);
    array_free(&memory);
    array_free(&decision);
}

static void sow(void *user, Seeds *seeds) {
    const Fixture *fixture = user;
    sow_lobby(seeds);
    sow_play(seeds, fixture->plan, 0);
    sow_play(seeds, fixture->plan, SETUP_SCRIPTED);
    sow_play(seeds, fixture->plan, SETUP_RESUMED);
    sow_comings_and_goings(seeds);
    sow_lending(seeds, fixture->plan);
}

const FuzzTarget FUZZ_server = {"server", open_fixture, close_fixture, sow, take, .msgpack = true};
