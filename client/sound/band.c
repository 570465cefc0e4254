#include "client/sound/band.h"

#include <math.h>

#include "shared/base/macros.h"

static const float HANDOVER = 1.2F;    // from one piece to the next, in seconds
static const float RISE = 2, FALL = 6; // from one mood to another
static const float UNEVENNESS = 0.16F; // of the notes' force, as a player's hand has

static float draw(Band *band) {
    return (float)random_fraction(&band->random);
}

static void begin_passage(Band *band, uint32_t index) {
    band->passage = &band->score->passages.items[index];
    band->begun_as[index] = ++band->passages_begun;
    band->next_note = 0;
    for (int i = 0; i < PASSAGE_MAX_LINES; i++) {
        band->dice[i] = draw(band);
    }
}

// Of two that are drawn, the one that has waited longer.
static void follow_passage(Band *band) {
    const IndexArray *next = &band->passage->next;
    band->step -= band->passage->steps;
    band->passage = NULL;
    if (next->count > 0) {
        uint32_t a = next->items[random_between(&band->random, 0, (int32_t)next->count - 1)];
        uint32_t b = next->items[random_between(&band->random, 0, (int32_t)next->count - 1)];
        begin_passage(band, band->begun_as[a] <= band->begun_as[b] ? a : b);
    }
}

void band_play(Band *band, Music music) {
    const Score *score = &band->bank->scores[music];
    if (score == band->score) {
        return;
    }
    for (int i = 0; i < BAND_VOICES; i++) {
        voice_fade(&band->voices[i], HANDOVER);
    }
    // The first note waits for most of that fade.
    band->step = band->score ? -HANDOVER / 2 * score->tempo / 60 * STEPS_PER_BEAT : 0;
    band->score = score;
    band->passage = NULL;
    if (score->passages.count > 0) {
        begin_passage(band, 0);
    }
}

static void strike(Band *band, const ScoreNote *note, float step_seconds) {
    const ScoreLine *line = &band->passage->lines.items[note->line];
    float die = band->dice[line->die];
    int slot = 0;
    while (slot < BAND_VOICES && band->voices[slot].patch) {
        slot++;
    }
    if (die < line->low || die >= line->high || slot == BAND_VOICES) {
        return;
    }
    const Patch *patch = &band->bank->patches.items[line->patch];
    Manner manner = {.pitch = exp2f((float)(note->key - patch->key) / 12)};
    manner.pitch *= 1 + patch->vary * (2 * draw(band) - 1);
    manner.gain = line->volume * note->force * (1 - UNEVENNESS * draw(band));
    manner.pan = line->pan + line->spread * (2 * draw(band) - 1);
    band->voices[slot] = voice_start(patch, manner, (float)note->length * step_seconds);
    band->voices[slot].position = patch->loops ? draw(band) * (float)patch->clip->frames : 0;
    band->moods[slot] = line->moods;
}

static void advance(Band *band) {
    float step_seconds = 60 / (band->score->tempo * STEPS_PER_BEAT);
    while (band->next_note < band->passage->notes.count &&
           band->passage->notes.items[band->next_note].step <= band->step) {
        strike(band, &band->passage->notes.items[band->next_note++], step_seconds);
    }
    band->step += BLOCK_SECONDS / step_seconds;
    if (band->step >= band->passage->steps) {
        follow_passage(band);
    }
}

// The weights always add up to 1, so a line that two moods share holds steady between them.
static void weigh_moods(Band *band) {
    float others = 0;
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        if (mood != band->mood) {
            band->weights[mood] =
                block_approach(band->weights[mood], 0, mood < band->mood ? RISE : FALL);
            others += band->weights[mood];
        }
    }
    band->weights[band->mood] = MAX(1 - others, 0);
}

void band_render(Band *band, float level, Block *block) {
    weigh_moods(band);
    if (band->passage) {
        advance(band);
    }
    for (int i = 0; i < BAND_VOICES; i++) {
        if (band->voices[i].patch) {
            float weight = 0;
            for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
                weight += band->moods[i] >> mood & 1 ? band->weights[mood] : 0;
            }
            voice_render(&band->voices[i], level * weight, block);
        }
    }
}
