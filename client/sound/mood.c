#include "client/sound/mood.h"

#include <math.h>

#include "shared/base/macros.h"

static const float MEMORY = 4; // in seconds, as are the holds
static const float TENSION_HOLD = 20, BATTLE_HOLD = 10;
static const float GUNS_TO_BEGIN = 5, GUNS_TO_GO_ON = 2;
static const float MOST_GUNS = 12; // or the largest battles would echo on for a minute

void temper_hear_shot(Temper *temper, float reload) {
    temper->guns = MIN(temper->guns + MIN(reload / MEMORY, 1), MOST_GUNS);
    temper_alarm(temper);
}

void temper_alarm(Temper *temper) {
    temper->tension_left = TENSION_HOLD;
}

void temper_pass(Temper *temper, float seconds) {
    if (temper->guns >= (temper->battle_left > 0 ? GUNS_TO_GO_ON : GUNS_TO_BEGIN)) {
        temper->battle_left = BATTLE_HOLD;
    }
    temper->guns *= expf(-seconds / MEMORY);
    float *left = temper->battle_left > 0 ? &temper->battle_left : &temper->tension_left;
    *left = MAX(*left - seconds, 0);
}

Mood temper_mood(const Temper *temper) {
    return temper->battle_left > 0    ? MOOD_BATTLE
           : temper->tension_left > 0 ? MOOD_TENSION
                                      : MOOD_CALM;
}
