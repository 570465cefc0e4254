// How hot the match is, for the music. It rises at once and falls slowly, so that a lull in a
// battle does not stop the drums.
#pragma once

typedef enum Mood {
    MOOD_CALM,
    MOOD_TENSION,
    MOOD_BATTLE,
    MOOD_COUNT
} Mood;

// A zeroed one is calm.
typedef struct Temper {
    float guns;                      // about how many have been firing of late
    float tension_left, battle_left; // in seconds
} Temper;

// `reload` is in the seconds that pass for the player, so a gun counts as one at any speed.
void temper_hear_shot(Temper *temper, float reload);
// An enemy has shown itself.
void temper_alarm(Temper *temper);
void temper_pass(Temper *temper, float seconds);
Mood temper_mood(const Temper *temper);
