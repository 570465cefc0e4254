// A <music> of an art pack: passages of notes, each of which names those that may follow it.
#pragma once

#include "client/sound/mood.h"
#include "client/sound/patch.h"
#include "shared/content/xml.h"

enum {
    SCORE_MAX_PASSAGES = 256,
    PASSAGE_MAX_LINES = 32,
    PASSAGE_MAX_STEPS = 4096,
    PASSAGE_MAX_NOTES = 8192,
    STEPS_PER_BEAT = 4,
    MIDDLE_C = 60,
};

// What one instrument plays.
typedef struct ScoreLine {
    PatchId patch;
    uint8_t moods; // a bit for each in which it is heard
    float volume;
    float pan, spread;
    // Each time that the passage begins, dice from 0 to 1 are thrown. The line plays if its own
    // falls in its range, so lines that share one take turns.
    uint8_t die;
    float low, high;
} ScoreLine;

typedef struct ScoreNote {
    uint16_t step, length;
    uint8_t line, key;
    float force;
} ScoreNote;

typedef struct Passage {
    uint32_t steps;
    ARRAY(ScoreLine) lines;
    ARRAY(ScoreNote) notes; // in order of step
    IndexArray next;        // with none, the music ends
} Passage;

// A zeroed one is silence. It begins with the first passage.
typedef struct Score {
    float tempo; // beats a minute
    ARRAY(Passage) passages;
} Score;

// What is wrong becomes the document's faults.
Score score_read(XmlElement *music, const PatchArray *patches);
void score_free(Score *score);

// Reads a note's name, such as "C4", "F#2" or "Bb5", and moves past it. -1 if there is none.
int32_t score_read_key(const char **text);
// The sound that an attribute names, or `fallback` if it is absent. An unknown one is a fault.
PatchId score_read_patch(XmlElement *element, const char *attribute, const PatchArray *patches,
                         PatchId fallback);
