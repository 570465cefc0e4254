// What a server and a client say when the client lends its machine to run one of the server's AIs,
// and what an AI has to tell people.
#pragma once

#include "net/lobby.h"
#include "net/parcel.h"
#include "shared/base/error.h"

enum {
    // The limits on an answer, in bytes. An AI that needs more runs on the server.
    ANSWER_MOST_ORDERS = 128 << 10,
    ANSWER_MOST_MEMORY = 256 << 10, // compressed
    ASIDE_SIZE = sizeof(Error),
};

// Of a personality's text together with its whole library.
typedef struct ScriptHash {
    uint8_t bytes[DIGEST_SIZE];
} ScriptHash;

// A client sends it once it is welcomed, and when its player changes their mind.
typedef struct Volunteer {
    bool willing;
    uint8_t script_count;
    ScriptHash scripts[MAX_LISTED_AIS];
} Volunteer;

// What a machine claims of itself.
typedef struct Capacity {
    uint16_t frame_rate; // 0 with no window
    uint16_t spare;      // idle processor time, in hundredths of a core
    uint32_t trial_us;   // how long it took over a fixed piece of Lua
} Capacity;

// Asks for one think. The next comes only after the answer.
typedef struct Question {
    PlayerId seat;
    uint32_t lease; // another number each time that the AI moves
    bool opening;   // the first of its lease, which alone has the next four
    ScriptHash script;
    uint8_t level;
    uint64_t seed;
    Bytes memory; // compressed
    Bytes frames; // the messages that bring the AI's view up to date
} Question;

typedef struct Answer {
    PlayerId seat;
    uint32_t lease;
    bool gave_up;             // the machine cannot run this AI
    char failure[ASIDE_SIZE]; // why not; or else why the script failed in this think; or empty
    Bytes orders;             // its commands and remarks: see ai/remote/decision.h
    Bytes memory;             // compressed, as it is after this think; empty if none is due
} Answer;

typedef enum AsideKind {
    ASIDE_FAILED, // with file, line and traceback; empty for those whom that might tell too much
    // The rest are for single player only.
    ASIDE_PRINTED,
    ASIDE_TYPED,   // at the console, to be evaluated
    ASIDE_VALUE,   // what that gave
    ASIDE_MISTAKE, // or why it failed
    ASIDE_RELOADED,
    ASIDE_NOT_RELOADED,   // and why
    ASIDE_RULES_RELOADED, // these two are of no seat
    ASIDE_RULES_KEPT,     // and why
    ASIDE_KIND_COUNT,
} AsideKind;

// Of or to the AI in a seat. The text may have several lines, and any bytes.
typedef struct Aside {
    PlayerId seat;
    AsideKind kind;
    char text[ASIDE_SIZE];
} Aside;
