#include "client/sound/score.h"

#include <string.h>

#include "shared/base/macros.h"
#include "shared/content/spelling.h"

static const char SPACES[] = " \t\r\n";
static const float LOUD = 1.35F, SOFT = 0.55F;

int32_t score_read_key(const char **text) {
    static const int32_t SEMITONES[] = {9, 11, 0, 2, 4, 5, 7};
    const char *at = *text;
    if (*at < 'A' || *at > 'G') {
        return -1;
    }
    int32_t key = SEMITONES[*at++ - 'A'];
    if (*at == '#' || *at == 'b') {
        key += *at++ == '#' ? 1 : -1;
    }
    if (*at < '0' || *at > '8') {
        return -1;
    }
    *text = at + 1;
    return key + 12 * (*at - '0' + 1);
}

PatchId score_read_patch(XmlElement *element, const char *attribute, const PatchArray *patches,
                         PatchId fallback) {
    const char *name = xml_word_or(element, attribute, NULL);
    PatchId id = name ? patch_find(patches, name) : fallback;
    if (name && *name && !id) {
        Spelling spelling = {.typed = name};
        for (uint32_t i = 1; i < patches->count; i++) {
            spelling_offer(&spelling, patches->items[i].name);
        }
        xml_fault(element, attribute, "there is no sound \"%s\"%s", name, spelling.hint);
    }
    return id;
}

// Moves to the start of the next word, and gives its length: 0 at the end.
static size_t find_word(const char **text) {
    *text += strspn(*text, SPACES);
    return strcspn(*text, SPACES);
}

static bool is_word(const char *word, size_t length, const char *name) {
    return strlen(name) == length && memcmp(word, name, length) == 0;
}

// A word is keys with "+" between, or "x" or "-"; then perhaps "!" or "?"; then perhaps ":STEPS".
// `pen` holds the step and the last length, and moves on.
static bool read_chord(Passage *passage, ScoreNote *pen, const char *at, const char *end,
                       int32_t own_key) {
    uint32_t first = passage->notes.count;
    for (bool more = *at != '-'; more; at += more) {
        bool own = *at == 'x';
        at += own;
        int32_t key = own ? own_key : score_read_key(&at);
        if (key < 0 || passage->notes.count == PASSAGE_MAX_NOTES) {
            return false;
        }
        array_push(&passage->notes, (ScoreNote){.key = (uint8_t)key});
        more = *at == '+';
    }
    at += passage->notes.count == first;
    pen->force = *at == '!' ? LOUD : *at == '?' ? SOFT : 1;
    at += *at == '!' || *at == '?';
    if (*at == ':') {
        char *after;
        long length = strtol(at + 1, &after, 10);
        pen->length = length > 0 && length <= PASSAGE_MAX_STEPS ? (uint16_t)length : 0;
        at = after;
    }
    for (uint32_t i = first; i < passage->notes.count; i++) {
        pen->key = passage->notes.items[i].key;
        passage->notes.items[i] = *pen;
    }
    pen->step += pen->length;
    return at == end && pen->length > 0;
}

// They repeat until the passage is full.
static void read_notes(Passage *passage, XmlElement *element, int32_t own_key) {
    const char *notes = xml_text(element, "notes");
    ScoreNote pen = {.length = 1, .line = (uint8_t)passage->lines.count};
    if (find_word(&notes) == 0) {
        xml_fault(element, "notes", "a line needs notes");
        return;
    }
    for (const char *at = notes; pen.step < passage->steps;) {
        size_t length = find_word(&at);
        if (length > 0 && !read_chord(passage, &pen, at, at + length, own_key)) {
            if (passage->notes.count == PASSAGE_MAX_NOTES) {
                xml_fault(element, "notes", "a passage may have %d notes", PASSAGE_MAX_NOTES);
            } else {
                xml_fault(element, "notes", "\"%.*s\" is not a note such as C4+Eb4:8",
                          (int)MIN(length, 40), at);
            }
            return;
        }
        at = length > 0 ? at + length : notes;
    }
}

static uint8_t read_moods(XmlElement *element) {
    static const char *const NAMES[MOOD_COUNT] = {"calm", "tension", "battle"};
    const char *at = xml_word_or(element, "moods", "calm tension battle");
    uint8_t moods = 0;
    for (size_t length; (length = find_word(&at)) > 0; at += length) {
        Mood mood = 0;
        while (mood < MOOD_COUNT && !is_word(at, length, NAMES[mood])) {
            mood++;
        }
        if (mood == MOOD_COUNT) {
            xml_fault(element, "moods", "the moods are calm, tension and battle");
        }
        moods |= (uint8_t)(1 << mood);
    }
    return moods;
}

static void read_lines(Passage *passage, XmlElement *parent, const PatchArray *patches) {
    const char *groups[PASSAGE_MAX_LINES] = {0};
    for (XmlElement *element = xml_child(parent, "line"); element; element = xml_next(element)) {
        uint32_t index = passage->lines.count;
        if (index == PASSAGE_MAX_LINES) {
            xml_fault(element, NULL, "a passage may have %d lines", PASSAGE_MAX_LINES);
            return;
        }
        xml_require(element, "sound");
        ScoreLine line = {.die = (uint8_t)index};
        line.patch = score_read_patch(element, "sound", patches, 0);
        line.moods = read_moods(element);
        line.volume = (float)xml_number_or(element, "volume", 0, 4, 1);
        line.pan = (float)xml_number_or(element, "pan", -1, 1, 0);
        line.spread = (float)xml_number_or(element, "spread", 0, 1, 0);
        const char *group = groups[index] = xml_word_or(element, "group", NULL);
        for (uint32_t i = 0; group && i < index; i++) {
            if (groups[i] && strcmp(groups[i], group) == 0) {
                line.die = passage->lines.items[i].die;
                line.low = passage->lines.items[i].high;
            }
        }
        line.high = line.low + (float)xml_number_or(element, "chance", 0, 1, 1);
        read_notes(passage, element, patches->items[line.patch].key);
        array_push(&passage->lines, line);
    }
}

static void read_next(Passage *passage, XmlElement *element, XmlElement *music) {
    const char *at = xml_word_or(element, "next", "");
    for (size_t length; (length = find_word(&at)) > 0; at += length) {
        uint32_t index = 0;
        XmlElement *other = xml_child(music, "passage");
        for (; other && !is_word(at, length, xml_word_or(other, "name", "")); index++) {
            other = index + 1 < SCORE_MAX_PASSAGES ? xml_next(other) : NULL;
        }
        if (!other || passage->next.count == SCORE_MAX_PASSAGES) {
            xml_fault(element, "next", "the passage \"%.*s\" is unknown, or one too many",
                      (int)MIN(length, 40), at);
            return;
        }
        array_push(&passage->next, index);
    }
}

static int compare_notes(const void *first, const void *second) {
    const ScoreNote *a = first, *b = second;
    return a->step != b->step   ? COMPARE(a->step, b->step)
           : a->line != b->line ? COMPARE(a->line, b->line)
                                : COMPARE(a->key, b->key);
}

Score score_read(XmlElement *music, const PatchArray *patches) {
    Score score = {.tempo = (float)xml_number_or(music, "tempo", 20, 300, 120)};
    for (XmlElement *element = xml_child(music, "passage"); element; element = xml_next(element)) {
        if (score.passages.count == SCORE_MAX_PASSAGES) {
            xml_fault(element, NULL, "music may have %d passages", SCORE_MAX_PASSAGES);
            break;
        }
        xml_require(element, "name");
        Passage passage = {.steps = xml_integer(element, "steps", 1, PASSAGE_MAX_STEPS)};
        read_lines(&passage, element, patches);
        read_next(&passage, element, music);
        array_sort(&passage.notes, compare_notes);
        array_push(&score.passages, passage);
    }
    return score;
}

void score_free(Score *score) {
    for (uint32_t i = 0; i < score->passages.count; i++) {
        array_free(&score->passages.items[i].lines);
        array_free(&score->passages.items[i].notes);
        array_free(&score->passages.items[i].next);
    }
    array_free(&score->passages);
}
