// The rate falls by a third when a line loses more than a poor radio link would, and otherwise
// climbs back in steps. What must arrive is sent whatever the allowance, and snapshots pay the
// debt.
#include "server/replication/flow.h"

enum {
    OVERTAKEN = 3, // a snapshot is lost once one this much later has arrived
    ANSWER_MS = 1000,
    SAVED_MS = 100,   // how much allowance can be saved up
    OWED_MS = 500,    // and how far it can be overdrawn
    LEAST_SHARE = 4,  // snapshots get one part in this many, whatever the debt
    HEADER_SIZE = 88, // of IP, UDP or TCP, the seal and the message
    FULL_SIZE = 1000, // of a body, at least, when another follows
    REVIEW_MS = 500,
    REVIEW_LEAST = 20, // snapshots, so that one loss is not taken for a trend
    CONGESTED_PERCENT = 20,
};

Flow flow_make(void) {
    return (Flow){.rate = FLOW_MOST, .allowance = FLOW_MOST * SAVED_MS / 1000};
}

static void give_up_before(Flow *flow, uint32_t newest_arrival) {
    for (; flow->settled < flow->sequence; flow->settled++) {
        uint32_t sequence = flow->settled + 1;
        if (flow_fate(flow, sequence) != FATE_PENDING) {
            continue;
        }
        if (sequence + OVERTAKEN > newest_arrival &&
            flow->sent[sequence % FLOW_SPAN].sent_ms + ANSWER_MS > flow->now_ms) {
            return;
        }
        flow->sent[sequence % FLOW_SPAN].fate = FATE_LOST;
        flow->lost++;
    }
}

static void review_rate(Flow *flow) {
    uint32_t total = flow->delivered + flow->lost;
    if (flow->now_ms - flow->review_ms < REVIEW_MS || total < REVIEW_LEAST) {
        return;
    }
    bool congested = flow->lost * 100 > total * CONGESTED_PERCENT;
    int32_t rate = congested ? flow->rate * 2 / 3 : flow->rate + FLOW_MOST / 10;
    flow->rate = CLAMP(rate, FLOW_LEAST, FLOW_MOST);
    flow->review_ms = flow->now_ms;
    flow->delivered = flow->lost = 0;
}

void flow_advance(Flow *flow, uint64_t now_ms) {
    flow->earned = flow->rate * (int32_t)MIN(now_ms - flow->now_ms, SAVED_MS) / 1000;
    flow->now_ms = now_ms;
    flow->allowance = MIN(flow->allowance + flow->earned, flow->rate * SAVED_MS / 1000);
    give_up_before(flow, 0);
    review_rate(flow);
}

uint32_t flow_number(Flow *flow, Channel channel) {
    uint32_t place = ++flow->sequence % FLOW_SPAN;
    flow->sent[place].sent_ms = flow->now_ms;
    flow->sent[place].fate = channel == BY_STREAM ? FATE_DELIVERED : FATE_PENDING;
    flow->delivered += channel == BY_STREAM;
    return flow->sequence;
}

void flow_spend(Flow *flow, size_t size) {
    flow->allowance =
        MAX(flow->allowance - (int32_t)size - HEADER_SIZE, -flow->rate * OWED_MS / 1000);
}

int32_t flow_room(const Flow *flow) {
    int32_t room = MAX(flow->allowance, flow->earned / LEAST_SHARE);
    return MAX(room - (room / (FULL_SIZE + HEADER_SIZE) + 1) * HEADER_SIZE, 0);
}

void flow_take_receipt(Flow *flow, const Receipt *receipt) {
    if (receipt->newest > flow->sequence) {
        return;
    }
    uint64_t bits = receipt->received;
    for (uint32_t sequence = receipt->newest; bits && sequence > 0; sequence--, bits >>= 1) {
        if (bits & 1 && flow->sequence - sequence < FLOW_SPAN) {
            Fate fate = flow_fate(flow, sequence);
            flow->lost -= fate == FATE_LOST && flow->lost > 0; // it was only late
            flow->delivered += fate != FATE_DELIVERED;
            flow->sent[sequence % FLOW_SPAN].fate = FATE_DELIVERED;
        }
    }
    give_up_before(flow, receipt->newest);
}
