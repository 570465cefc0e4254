// Everything that machines say to each other. docs/protocol.md describes the bytes.
#pragma once

#include "net/codec.h"
#include "net/lending.h"
#include "net/parcel.h"
#include "net/result.h"
#include "shared/content/map.h"
#include "shared/view/bulletin.h"
#include "shared/view/chalk.h"
#include "shared/view/observation.h"

enum {
    PROTOCOL_VERSION = 3,
    REASON_SIZE = sizeof(Error),
    MOST_RECORD = 256 << 20, // bytes of a replay that a server hands out
};

typedef enum Channel {
    BY_STREAM = 1,
    BY_DATAGRAM = 2,
    BY_EITHER = BY_STREAM | BY_DATAGRAM,
} Channel;

// What a sender is. The owner of an embedded server is a player or a spectator as well.
enum {
    FROM_SERVER = 1,
    FROM_STRANGER = 2, // a client that has not been welcomed
    FROM_PLAYER = 4,
    FROM_SPECTATOR = 8,
    FROM_OWNER = 16,
    FROM_MEMBER = FROM_PLAYER | FROM_SPECTATOR,
};

typedef struct Sender {
    uint8_t ranks;
    PlayerId player; // PLAYER_NONE unless it is a player
} Sender;

// Kind, name, channel, who may send it, and what it costs of a client's allowance (see peer.h).
// The numbers go over the wire, and the first two messages are the same in every version.
#define MESSAGES(X)                                                                      \
    X(MESSAGE_HELLO, hello, BY_STREAM, FROM_STRANGER, 1000)                              \
    X(MESSAGE_REJECTION, rejection, BY_STREAM, FROM_SERVER, 0)                           \
    X(MESSAGE_WELCOME, welcome, BY_STREAM, FROM_SERVER, 0)                               \
    X(MESSAGE_FETCH, fetch, BY_STREAM, FROM_MEMBER, 10)                                  \
    X(MESSAGE_PIECE, piece, BY_STREAM, FROM_SERVER, 0)                                   \
    X(MESSAGE_LOADED, loaded, BY_STREAM, FROM_MEMBER, 10)                                \
    X(MESSAGE_CATALOGUE, catalogue, BY_STREAM, FROM_SERVER, 0)                           \
    X(MESSAGE_EDIT, edit, BY_STREAM, FROM_MEMBER, 200)                                   \
    X(MESSAGE_KICK, kick, BY_STREAM, FROM_MEMBER, 500)                                   \
    X(MESSAGE_BACK, back, BY_STREAM, FROM_MEMBER, 10)                                    \
    X(MESSAGE_LEAVE, leave, BY_STREAM, FROM_MEMBER, 1)                                   \
    X(MESSAGE_CONFER, confer, BY_STREAM, FROM_MEMBER, 500)                               \
    X(MESSAGE_MARK, mark, BY_STREAM, FROM_MEMBER, 250)                                   \
    X(MESSAGE_PAUSE, pause, BY_STREAM, FROM_PLAYER, 200)                                 \
    X(MESSAGE_GIFT, gift, BY_STREAM, FROM_PLAYER, 50)                                    \
    X(MESSAGE_LOBBY, lobby, BY_STREAM, FROM_SERVER, 0)                                   \
    X(MESSAGE_READY, ready, BY_STREAM, FROM_MEMBER, 100)                                 \
    X(MESSAGE_START, start, BY_STREAM, FROM_SERVER, 0)                                   \
    X(MESSAGE_SAY, say, BY_STREAM, FROM_MEMBER, 500)                                     \
    X(MESSAGE_CHAT, chat, BY_STREAM, FROM_SERVER, 0)                                     \
    X(MESSAGE_PACE, pace, BY_STREAM, FROM_SERVER | FROM_OWNER, 1)                        \
    X(MESSAGE_COMMAND, command, BY_STREAM, FROM_PLAYER, 1)                               \
    X(MESSAGE_RESIGN, resign, BY_STREAM, FROM_PLAYER, 200)                               \
    X(MESSAGE_CAMERA, camera, BY_STREAM, FROM_MEMBER, 1)                                 \
    X(MESSAGE_CHANGES, changes, BY_STREAM, FROM_SERVER, 0)                               \
    X(MESSAGE_STANDING, standing, BY_STREAM, FROM_SERVER, 0)                             \
    X(MESSAGE_SNAPSHOT, snapshot, BY_EITHER, FROM_SERVER, 0)                             \
    X(MESSAGE_RECEIPT, receipt, BY_DATAGRAM, FROM_MEMBER, 1)                             \
    X(MESSAGE_STORY, story, BY_STREAM, FROM_SERVER, 0)                                   \
    X(MESSAGE_BULLETIN, bulletin, BY_STREAM, FROM_SERVER, 0)                             \
    X(MESSAGE_RESULT, result, BY_STREAM, FROM_SERVER, 0)                                 \
    X(MESSAGE_VOLUNTEER, volunteer, BY_STREAM, FROM_MEMBER, 200)                         \
    X(MESSAGE_POLL, poll, BY_STREAM, FROM_SERVER, 0)                                     \
    X(MESSAGE_CAPACITY, capacity, BY_STREAM, FROM_MEMBER, 10)                            \
    X(MESSAGE_QUESTION, question, BY_STREAM, FROM_SERVER, 0)                             \
    X(MESSAGE_ANSWER, answer, BY_STREAM, FROM_PLAYER, 1)                                 \
    X(MESSAGE_RELEASE, release, BY_STREAM, FROM_SERVER, 0)                               \
    X(MESSAGE_ASIDE, aside, BY_STREAM, FROM_SERVER | FROM_OWNER, 1)                      \
    X(MESSAGE_CHALK, chalk, BY_STREAM, FROM_SERVER, 0)                                   \
    X(MESSAGE_PING, ping, BY_STREAM, FROM_SERVER | FROM_MEMBER, 10)                      \
    X(MESSAGE_PONG, pong, BY_STREAM, FROM_SERVER | FROM_MEMBER, 10)                      \
    X(MESSAGE_GOODBYE, goodbye, BY_STREAM, FROM_SERVER | FROM_STRANGER | FROM_MEMBER, 1) \
    X(MESSAGE_WISH, wish, BY_STREAM, FROM_MEMBER, 10)                                    \
    X(MESSAGE_RECORD, record, BY_STREAM, FROM_SERVER, 0)

#define MESSAGE_ENUMERATOR(kind, name, channel, senders, cost) kind,
typedef enum MessageKind {
    MESSAGES(MESSAGE_ENUMERATOR) MESSAGE_KIND_COUNT
} MessageKind;
#undef MESSAGE_ENUMERATOR

typedef struct MessageInfo {
    const char *name;
    Channel channel;
    uint8_t senders;
    uint16_t cost;
} MessageInfo;

typedef struct Hello {
    uint32_t version; // the rest is read only if this is ours
    char name[NAME_SIZE];
    bool observe;
    uint64_t resume; // the match that the client was in when its line dropped, or 0
} Hello;

typedef struct Welcome {
    bool owner;
} Welcome;

// Where in the lobby a client is.
typedef struct Role {
    PlayerId player;
    bool host;
} Role;

// These come as one, so that they never disagree.
typedef struct Briefing {
    Lobby lobby;
    Role role;
    Offer offer;
} Briefing;

// What enters and leaves a view, its orders, and events.
typedef struct Changes {
    uint32_t serial;   // counts these messages, from 1
    uint32_t sequence; // of the last snapshot before it, which knows nothing of what it adds
    Tick tick;
    Bytes records; // see records.h
} Changes;

typedef struct Snapshot {
    uint32_t sequence; // counts these messages, from 1
    uint32_t serial;   // of the last Changes before it
    Tick tick;
    Bytes records; // see records.h
} Snapshot;

// What has reached a client.
typedef struct Receipt {
    uint32_t newest;   // a snapshot's sequence
    uint64_t received; // bit N stands for the snapshot N before that one
    uint32_t serial;   // of the last Changes
} Receipt;

// The next part of the full replay of a match that is decided. The first has no bytes, and comes
// before the result.
typedef struct RecordPart {
    uint32_t size; // of the whole; 0 says that the rest is not coming
    Bytes bytes;
} RecordPart;

typedef struct Message {
    MessageKind kind;
    union {
        Hello hello;
        struct {
            Rejection cause;
            char reason[REASON_SIZE];
        } rejection;
        Welcome welcome;
        Piece piece;     // or a fetch
        uint32_t loaded; // an offer's serial
        Catalogue catalogue;
        Briefing briefing;
        LobbyEdit edit;
        struct {
            char name[NAME_SIZE];
            bool ban;
        } kick;
        uint64_t start; // names the match
        Vec2 mark;
        bool pause;
        struct {
            PlayerId to;
            int32_t money;
            ThingIdArray things;
        } gift;
        bool ready;
        char say[CHAT_SIZE]; // or a confer, which is for the team
        ChatLine chat;
        Pace pace;
        struct {
            Order order;
            bool queue;
            ThingIdArray things;
            Vec2 line;
        } command;
        CellRect camera;
        Changes changes;
        Standing standing;
        Story story;
        Bulletin bulletin;
        Snapshot snapshot;
        Receipt receipt;
        MatchResult result;
        Volunteer volunteer;
        struct {
            uint64_t number; // which the reply brings back, so that it cannot come early
            Capacity capacity;
        } poll; // or a capacity
        Question question;
        Answer answer;
        PlayerId release; // the seat whose AI has moved away
        Aside aside;
        struct {
            PlayerId seat;
            Chalk marks; // all that its AI has on the map
        } chalk;
        uint64_t ping; // the sender's clock, which a pong brings back
        char goodbye[REASON_SIZE];
        uint32_t wish; // for the full replay, if it is no larger than this
        RecordPart record;
    };
} Message;

const MessageInfo *message_info(MessageKind kind);

// Both append to `out`. A frame is a message with its length before it, for a stream.
void message_encode(const Message *message, ByteArray *out);
void message_encode_frame(const Message *message, ByteArray *out);

// Anything at all may be in the bytes. Refuses a message that these ranks may not send by this
// channel. Types, players and places are left for the receiver to check against its match. The
// message points into the bytes; release it with message_free.
bool message_decode(Bytes bytes, uint8_t ranks, Channel channel, Message *out, Error *error);
void message_free(Message *message);

typedef enum FrameState {
    FRAME_WHOLE,
    FRAME_PARTIAL,
    FRAME_TOO_LONG,
} FrameState;

// Takes the first frame's message off the front of `stream`, if all of it is there.
FrameState frame_take(Bytes *stream, size_t limit, Bytes *message);
