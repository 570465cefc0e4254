// What passes between a directory and those who use it. A connection's first memo says what it is
// for:
//
//     a host           REGISTER, again and again   <-  VERDICT for each; RING
//     a browser        LIST                        <-  ENTRY for each match, END
//     a guest          CALL                        <-  THROUGH, then the host's bytes
//     a host, rung     ANSWER                      <-  the guest's bytes
//
// Any may get a REFUSAL, and is then closed.
#pragma once

#include <uv.h>

#include "net/finding/advert.h"
#include "net/trust/identity.h"

enum {
    MEMO_VERSION = 1,
    MEMO_MAX_SIZE = 512,
    MEMO_REASON_SIZE = 160,
    MEMO_MAX_ENTRIES = 1024,
};

typedef enum MemoKind {
    MEMO_REFUSAL, // the same in every version
    MEMO_REGISTER,
    MEMO_VERDICT,
    MEMO_RING,
    MEMO_LIST,
    MEMO_ENTRY,
    MEMO_END,
    MEMO_CALL,
    MEMO_THROUGH,
    MEMO_ANSWER,
    MEMO_KIND_COUNT,
} MemoKind;

// Each field says which kinds have it.
typedef struct Memo {
    MemoKind kind;
    char reason[MEMO_REASON_SIZE]; // REFUSAL
    uint8_t secret[SECRET_SIZE];   // REGISTER
    uint16_t port;                 // REGISTER: where to try it, at the address that it came from
    bool listed;                   // REGISTER
    uint32_t check;  // REGISTER: a new number has it tried again. VERDICT: the last tried
    Fingerprint key; // REGISTER, ENTRY
    Advert advert;   // REGISTER, ENTRY
    bool relays;     // VERDICT: the directory does
    bool reachable;  // VERDICT, ENTRY
    // VERDICT and ENTRY, if it is reachable: the host's. RING: the guest's.
    struct sockaddr_storage address;
    uint64_t match;  // ENTRY, CALL
    uint64_t ticket; // RING, ANSWER
} Memo;

// Appends it, after its length in two bytes.
void memo_encode(const Memo *memo, ByteArray *out);

typedef enum MemoStatus {
    MEMO_WANTING, // more bytes
    MEMO_TAKEN,
    MEMO_FAULTY,
} MemoStatus;

// Takes bytes from `in` until it has a memo. `held` keeps the start of one between calls.
MemoStatus memo_take(ByteArray *held, Bytes *in, Memo *memo, Error *error);

// A match is known by a hash of its host's secret, so that only that host can register it, even
// with a directory that has forgotten everything.
uint64_t memo_match_of(const uint8_t secret[SECRET_SIZE]);
