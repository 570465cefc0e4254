// The mailboxes between the server's loop and the threads of a match's AIs.
#pragma once

#include "net/message.h"
#include "shared/base/mailbox.h"

typedef enum AiLetterKind {
    // From the thread that has the world.
    AI_LETTER_THINK,
    AI_LETTER_REMEMBER, // it is to finish `record`, and then post a bool to `answers`
    // From the loop.
    AI_LETTER_LEASE,    // its thinks now go out under this lease; or, with 0, no longer
    AI_LETTER_ANSWER,   // `bytes` are that message
    AI_LETTER_EVALUATE, // `bytes` are a line of Lua, with its NUL
} AiLetterKind;

// To an AI's thread.
typedef struct AiLetter {
    AiLetterKind kind;
    uint32_t lease;
    ByteArray bytes;
    struct AiRecord *record;
    Mailbox *answers;
} AiLetter;

typedef enum AiNoteKind {
    AI_NOTE_THOUGHT,  // on the server
    AI_NOTE_QUESTION, // `bytes` are that message, for its host
    AI_NOTE_MESSAGE,  // `bytes` are an aside or its chalk, for people
    // With these two, `bytes` are the cause, with its NUL.
    AI_NOTE_FAULT,  // its host's answer will not do
    AI_NOTE_ROOTED, // it cannot move
} AiNoteKind;

// From an AI's thread.
typedef struct AiNote {
    AiNoteKind kind;
    PlayerId seat;
    uint32_t lease;
    double cost_ms; // of a thought, in processor time
    ByteArray bytes;
} AiNote;

typedef struct AiLines {
    Mailbox *letters[MAX_PLAYERS]; // by seat
    Mailbox *notes;                // close it before the match is destroyed
    bool workshop; // single player: scripts are reloaded, and their prints and chalk are passed on
} AiLines;

// `wake` is called after each note, on the AI's thread. With none, notes are dropped.
AiLines *ai_lines_create(bool workshop, void (*wake)(void *user), void *user);
// NULL is allowed.
void ai_lines_destroy(AiLines *lines);

// Both take the bytes. A letter never waits, and gives false if there is no room.
bool ai_lines_write(const AiLines *lines, PlayerId seat, AiLetter letter);
void ai_lines_note(const AiLines *lines, AiNote note);
// As many asides as the text needs.
void ai_lines_tell(const AiLines *lines, PlayerId seat, AsideKind kind, const char *text);

// Reads the message in a letter or a note, which it then points into.
bool ai_lines_open(const ByteArray *bytes, Message *out);
