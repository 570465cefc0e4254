// A fuzz target: one of our readers, with the code that trusts what it has read.
//
// An input is a run of parts, each a message, a file or a step, with a mark between them. So
// libFuzzer's own mutations change, repeat, drop and splice them. A target adds the lengths,
// checksums, compression and seals itself, which no mutation would get right.
#pragma once

#include "tests/net/samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// A small game, in which a match starts in a moment.
#define FUZZ_DATA TEST_SOURCE_DIR "/tests/fuzz/data"

typedef ARRAY(ByteArray) Seeds;

typedef struct FuzzTarget {
    const char *name;
    // Gives the fixture for the other three. SALIENT_DATA is FUZZ_DATA until it says otherwise, and
    // the user's folders are in the scratch folder.
    void *(*open)(Scratch *scratch);
    void (*close)(void *fixture);
    void (*sow)(void *fixture, Seeds *seeds);
    // It fails an assertion at what it sees amiss. True if the input got past the reader, to the
    // code behind, as every seed must.
    bool (*take)(void *fixture, Bytes input);
    bool msgpack; // most of its parts are
} FuzzTarget;

extern const FuzzTarget FUZZ_client, FUZZ_datagrams, FUZZ_directory, FUZZ_discovery, FUZZ_handshake,
    FUZZ_maps, FUZZ_memory, FUZZ_packs, FUZZ_replays, FUZZ_rules, FUZZ_saves, FUZZ_server,
    FUZZ_settings, FUZZ_zips;

void *target_open(const FuzzTarget *target, Scratch *scratch);

typedef struct Part {
    uint8_t kind;
    Bytes bytes;
} Part;

// Takes the first off the input, and gives it a kind below `kinds`. False at the end.
bool part_take(Bytes *input, uint8_t kinds, Part *out);
// Its first byte, or 0.
uint8_t part_number(Part part);
// Up to any NUL. The caller frees it.
char *part_text(Part part);
void part_write(Part part, const char *path);

// These add to the seed that was last begun.
void seeds_begin(Seeds *seeds);
void seeds_add(Seeds *seeds, uint8_t kind, const void *bytes, size_t size);
void seeds_add_number(Seeds *seeds, uint8_t kind, uint8_t number);
void seeds_add_text(Seeds *seeds, uint8_t kind, const char *text);
void seeds_add_file(Seeds *seeds, uint8_t kind, const char *path);
void seeds_free(Seeds *seeds);

// Gives `taken`. What was not must have been refused with a message.
bool explained(bool taken, const Error *error);
