// Which machine runs which AI. It is told what happens and when, in milliseconds, and knows no
// socket and no clock. A zeroed one has no machines, and every AI on the server.
#pragma once

#include "net/lending.h"

// A peer, by any number but MACHINE_SERVER.
typedef uint64_t MachineId;

enum {
    MACHINE_SERVER = 0
};

typedef struct Machine {
    MachineId id;
    uint32_t may_host; // a bit for each seat
    uint32_t replies;  // to polls
    bool polled;       // and has yet to reply to the last
    double first_polled_at, polled_at, ping;
    Capacity claim;
    bool observed; // it has run an AI, and so `excess` stands in place of its claim
    double excess; // how much longer its answers took than they should have; it fades
    int faults;
    double shunned_until;
} Machine;

// An AI's stay on one machine.
typedef struct Stay {
    MachineId host;
    double since;
    bool asked; // and not yet answered
    double asked_at;
    uint32_t answers;
    double delay;            // from question to answer, smoothed
    double lagging, outdone; // for how long it has been too slow, and another has been much better
} Stay;

typedef struct Tenant {
    Stay stay;
    bool playing;  // it has begun to think
    double weight; // what a think should take on a good machine
    double dwell;  // before it moves again by choice
} Tenant;

typedef struct Allotment {
    uint8_t machine_count;
    Machine machines[MAX_PLAYERS];
    Tenant tenants[MAX_PLAYERS]; // by seat
    double decided_at;
} Allotment;

// Adds the machine if it is new and there is room, and sets the seats whose AIs it may run.
void allotment_permit(Allotment *allotment, MachineId id, uint32_t may_host);
void allotment_dismiss(Allotment *allotment, MachineId id);
// NULL if it is not there.
const Machine *allotment_machine(const Allotment *allotment, MachineId id);
// For another match: it keeps only what it knows of the machines' lines.
void allotment_reset(Allotment *allotment);

// The machine has been asked for its capacity, or has replied.
void allotment_note_poll(Allotment *allotment, MachineId id, double now);
void allotment_note_capacity(Allotment *allotment, MachineId id, Capacity claim, double now);
// The host of that seat's AI has been asked for a think, or has answered.
void allotment_note_question(Allotment *allotment, PlayerId seat, double now);
void allotment_note_answer(Allotment *allotment, PlayerId seat, double now);
// Its host cannot be relied on, and loses its AIs at the next decision.
void allotment_note_fault(Allotment *allotment, PlayerId seat, double now);
// The server spent so much processor time on a think.
void allotment_note_own_think(Allotment *allotment, PlayerId seat, double cost);

// Moves the AIs that should move. Call it a few times a second. `speed` is the match's, 1 being
// real time.
void allotment_decide(Allotment *allotment, double now, double speed);
MachineId allotment_host(const Allotment *allotment, PlayerId seat);
