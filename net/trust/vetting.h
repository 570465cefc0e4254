// The layer between TLS and the messages, in which a guard and a visitor settle the version and the
// password by exchanging notes. Once it has opened, bytes pass straight through.
#pragma once

#include "net/trust/layer.h"
#include "net/trust/proof.h"

typedef enum NoteKind {
    NOTE_KNOCK, // the visitor's first
    NOTE_OTHER_VERSION,
    NOTE_CHALLENGE, // has a share
    NOTE_NO_PASSWORD,
    NOTE_ANSWER, // has a share and a proof
    NOTE_WAIT,
    NOTE_WRONG,
    NOTE_ENTER, // has a proof, if there was a challenge
} NoteKind;

// As it goes over the wire. Its size, and the first two kinds, are the same in every version.
typedef struct Note {
    uint8_t kind;
    uint8_t version; // the sender's
    uint8_t share[PROOF_SIZE];
    uint8_t proof[PROOF_SIZE];
} Note;

typedef struct Vetting Vetting;

typedef struct VettingOps {
    void (*begin)(Vetting *vetting); // optional; TLS has opened
    // False if the note is out of turn.
    bool (*hear)(Vetting *vetting, const Note *note);
    void (*release)(Vetting *vetting);
} VettingOps;

// The first field of each side's own struct, which is on the heap.
struct Vetting {
    Layer layer;
    const VettingOps *ops;
    Note incoming;
    size_t incoming_size;
};

// It takes the transport.
void vetting_init(Vetting *vetting, const VettingOps *ops, Transport *tls);

// The share and the proof may be NULL.
void vetting_tell(Vetting *vetting, NoteKind kind, const uint8_t *share, const uint8_t *proof);
// Each of these may be the end of it, as layer.h says.
void vetting_pass(Vetting *vetting);
void vetting_refuse_version(Vetting *vetting, int of_server, int of_client);
