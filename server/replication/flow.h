// What became of each snapshot that one client was sent, and how many bytes it may be sent now.
#pragma once

#include "net/message.h"

enum {
    FLOW_SPAN = 1024, // snapshots whose fate is remembered
    // Bytes a second, by both channels, with all their headers.
    FLOW_MOST = 55000,
    FLOW_LEAST = 6000,
};

typedef enum Fate {
    FATE_PENDING,
    FATE_DELIVERED,
    FATE_LOST,
} Fate;

typedef struct Flow {
    uint32_t sequence; // of the last snapshot
    uint32_t settled;  // none up to this one is pending
    struct {
        uint64_t sent_ms;
        Fate fate;
    } sent[FLOW_SPAN];

    uint64_t now_ms;
    int32_t rate;
    int32_t allowance; // may be overdrawn
    int32_t earned;    // of it, since the update before
    uint64_t review_ms;
    uint32_t delivered, lost; // since the last review of the rate
} Flow;

Flow flow_make(void);

// Tops up the allowance, and gives up on what has gone unanswered. Time never goes back.
void flow_advance(Flow *flow, uint64_t now_ms);
// Gives the sequence of a new snapshot.
uint32_t flow_number(Flow *flow, Channel channel);
// For a message of either channel, by the size of its body.
void flow_spend(Flow *flow, size_t size);
// How many bytes of records the snapshots of this update may hold.
int32_t flow_room(const Flow *flow);
// Anything at all may be in it.
void flow_take_receipt(Flow *flow, const Receipt *receipt);

static inline Fate flow_fate(const Flow *flow, uint32_t sequence) {
    return flow->sequence - sequence < FLOW_SPAN ? flow->sent[sequence % FLOW_SPAN].fate
                                                 : FATE_LOST;
}
