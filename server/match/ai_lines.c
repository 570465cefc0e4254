#include "server/match/ai_lines.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    MOST_LETTERS = 32,
    MOST_NOTES = 256,
};

static void discard_letter(void *letter) {
    array_free(&((AiLetter *)letter)->bytes);
}

static void discard_note(void *note) {
    array_free(&((AiNote *)note)->bytes);
}

AiLines *ai_lines_create(bool workshop, void (*wake)(void *user), void *user) {
    AiLines *lines = NEW(AiLines);
    lines->workshop = workshop;
    for (PlayerId seat = 0; seat < (PlayerId)MAX_PLAYERS; seat++) {
        lines->letters[seat] = mailbox_create(&(MailboxDef){
            .letter_size = sizeof(AiLetter), .capacity = MOST_LETTERS, .discard = discard_letter});
    }
    lines->notes =
        mailbox_create(&(MailboxDef){sizeof(AiNote), MOST_NOTES, discard_note, wake, user});
    if (!wake) {
        mailbox_close(lines->notes);
    }
    return lines;
}

void ai_lines_destroy(AiLines *lines) {
    if (lines) {
        for (PlayerId seat = 0; seat < (PlayerId)MAX_PLAYERS; seat++) {
            mailbox_destroy(lines->letters[seat]);
        }
        mailbox_destroy(lines->notes);
        free(lines);
    }
}

bool ai_lines_write(const AiLines *lines, PlayerId seat, AiLetter letter) {
    bool posted = mailbox_post(lines->letters[seat], &letter, 0);
    if (!posted) {
        discard_letter(&letter);
    }
    return posted;
}

void ai_lines_note(const AiLines *lines, AiNote note) {
    if (!mailbox_post(lines->notes, &note, MAILBOX_FOREVER)) {
        discard_note(&note);
    }
}

void ai_lines_tell(const AiLines *lines, PlayerId seat, AsideKind kind, const char *text) {
    do {
        Message message = {.kind = MESSAGE_ASIDE, .aside = {seat, kind, ""}};
        char *piece = message.aside.text;
        char *last_line = text_copy(piece, ASIDE_SIZE, text) ? NULL : strrchr(piece, '\n');
        if (last_line) {
            last_line[1] = '\0';
        }
        text += MAX(strlen(piece), *text != '\0');
        AiNote note = {.kind = AI_NOTE_MESSAGE, .seat = seat};
        message_encode(&message, &note.bytes);
        ai_lines_note(lines, note);
    } while (*text);
}

bool ai_lines_open(const ByteArray *bytes, Message *out) {
    return message_decode((Bytes){bytes->items, bytes->count}, FROM_SERVER | FROM_PLAYER, BY_STREAM,
                          out, NULL);
}
