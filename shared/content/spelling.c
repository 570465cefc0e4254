#include "shared/content/spelling.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/macros.h"

enum {
    LONGEST = 63
};

static bool same_letter(char a, char b) {
    bool letter = (a | 0x20) >= 'a' && (a | 0x20) <= 'z';
    return a == b || (letter && (a ^ b) == 0x20);
}

// Insertions, removals, replacements and swaps of neighbours. Case is free.
static uint32_t count_edits(const char *a, size_t a_length, const char *b, size_t b_length) {
    uint32_t edits[LONGEST + 1][LONGEST + 1];
    for (uint32_t i = 0; i <= a_length; i++) {
        for (uint32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            uint32_t best = MIN(edits[i - 1][j], edits[i][j - 1]) + 1;
            uint32_t replaced = edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            best = MIN(best, replaced);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = MIN(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return edits[a_length][b_length];
}

void spelling_offer(Spelling *spelling, const char *known) {
    size_t typed_length = strnlen(spelling->typed, LONGEST + 1);
    size_t known_length = strnlen(known, LONGEST + 1);
    if (typed_length > LONGEST || known_length > LONGEST) {
        return;
    }
    uint32_t edits = count_edits(spelling->typed, typed_length, known, known_length);
    bool close = edits <= MAX(typed_length, known_length) / 3;
    if (close && (!spelling->hint[0] || edits < spelling->edits)) {
        spelling->edits = edits;
        snprintf(spelling->hint, sizeof spelling->hint, "; did you mean \"%s\"?", known);
    }
}

void spelling_fold(char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] >= 'A' && text[i] <= 'Z') {
            text[i] += 'a' - 'A';
        }
    }
}
