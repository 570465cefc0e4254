// All that the player does and is told passes here, as plain data: each selection, order and alert.
// The event log, the minimap and the sound read it.
#pragma once

#include <math.h>

#include "client/session/snapshot.h"

typedef enum AlertKind {
    ALERT_NOTE,
    ALERT_READY,   // something is finished, or has gone well
    ALERT_REFUSAL, // an order cannot be carried out
    ALERT_WARNING,
    ALERT_ATTACK,
    ALERT_LOSS,
    ALERT_PING,
    ALERT_MESSAGE,  // from a mission
    ALERT_SHORTAGE, // of money
    ALERT_INTRUSION,
    ALERT_CUT_OFF,
    ALERT_KIND_COUNT
} AlertKind;

// One with a place flashes on the minimap, and a key looks there.
typedef struct Alert {
    AlertKind kind;
    const char *text; // translated, or NULL for no line in the log
    bool placed;
    Vec2 at;
} Alert;

typedef enum CueKind {
    CUE_SELECTED, // things of `type`, among others
    CUE_TOOL,     // an order was taken up, and waits for a click
    CUE_ORDERED,  // `order` was given to things of `type`, among others
    CUE_ALERT,
} CueKind;

typedef struct Cue {
    CueKind kind;
    TypeId type;
    OrderKind order;
    Alert alert; // the Cues own its text
} Cue;

// A place that calls for the player's eye.
typedef struct Beacon {
    bool lit;
    Vec2 at;
    double time;
    AlertKind kind;
} Beacon;

enum {
    BEACON_COUNT = 8
};

// A zeroed one is ready.
typedef struct Cues {
    ARRAY(Cue) fresh;             // since they were last cleared, oldest first
    Beacon beacons[BEACON_COUNT]; // the newest first
    uint32_t visited;             // how many of those the player has stepped through
    double visited_at;
    Beacon attack;        // the last that was told of
    double next_shortage; // the earliest time for another word on money
} Cues;

void cues_free(Cues *cues);
// Once a frame, when all their readers have had them.
void cues_clear(Cues *cues);

// Copies the text.
void cues_alert(Cues *cues, Alert alert, double now);
// Raises an alert for whatever of this frame's news deserves one.
void cues_hear(Cues *cues, const Snapshot *known, double now);
// The place of the newest alert; asked again soon, of the one before. NULL if there is none.
const Beacon *cues_visit(Cues *cues, double now);

// False once it has faded. Until then, `pulse` runs from 0 to 1 again and again.
static inline bool beacon_pulse(const Beacon *beacon, double now, float *pulse) {
    enum {
        PULSES = 4
    };
    double age = now - beacon->time;
    *pulse = (float)fmod(age, 1);
    return beacon->lit && age < PULSES;
}
