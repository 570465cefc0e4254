// Which match to be in, and as whom.
#pragma once

#include "net/finding/reach.h"
#include "net/trust/fingerprint.h"
#include "server/match_options.h"
#include "shared/content/content.h"

// In the user's data.
#define REPLAYS_FOLDER "replays/"
#define AUTOMATIC_REPLAYS_FOLDER REPLAYS_FOLDER "automatic/"

typedef enum SessionKind {
    SESSION_ALONE,
    SESSION_HOST,
    SESSION_JOIN,
    SESSION_REPLAY // has only `replay`, `speed`, `flat_out`, and when to stop
} SessionKind;

// It borrows its texts.
typedef struct SessionDef {
    SessionKind kind;
    const char *name;
    bool observe;
    bool ready;              // without being asked, as one who plays alone always is
    const char *address;     // to join, or to listen on; a host's NULL is every address
    const char *password;    // to prove, or to ask of others; optional
    Fingerprint fingerprint; // optional: the key that the server to join must have

    bool lends;             // offers to run the AIs of a server that it joins
    const Content *content; // optional: what is in there is not downloaded

    const char *replay;    // to watch
    uint64_t replay_quota; // bytes, for automatic recordings; with 0 it makes none

    // Unless joining
    FindingOptions finding; // for a host
    bool repeats;           // likewise: the lobby opens again after each match
    MatchOptions match;
    uint8_t people; // seats for them, ours included
    uint16_t port;
    double speed; // 1 is real time
    bool flat_out;
} SessionDef;
