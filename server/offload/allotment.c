// A machine is judged by how long the AI's orders would take to come from it: its ping, the think
// itself, and what it adds to that. The last is first guessed from its claim, and then observed.
//
// Three things keep an AI from flapping. It moves by choice only when another machine has been much
// better for a while. Each move doubles the time before the next. And a machine that has failed is
// shunned, for twice as long each time.
#include "server/offload/allotment.h"

#include <string.h>

// Orders should be back before the next think is due, 500 ms later at normal speed.
static const double ALLOWED_DELAY = 400, LEAST_ALLOWED_DELAY = 60;
static const double HEADROOM = 0.6; // the share of that which a new host is expected to need
static const double OVERDUE = 1500, OVERDUE_AT_FIRST = 2500; // the first answer loads the script
static const double LAGGING_PATIENCE = 2000;

static const double BASE_COST = 50; // differences well under this matter less than spreading does
static const double MUCH_BETTER = 1.4, RIVAL_PATIENCE = 3000;
static const double LEAST_DWELL = 5000, MOST_DWELL = 160000;
static const double LEAST_SHUNNING = 15000;
static const double EXCESS_LIFE = 120000;
static const double SMOOTHING = 0.25, WEIGHT_GROWTH = 1.0 / 64;

enum {
    MOST_DOUBLINGS = 6,
    ANSWERS_TO_JUDGE = 3,
    SMOOTH_FRAME_RATE = 50,
    COST_OF_A_FRAME = 3, // for each one short of that: its player needs the machine
};

static Machine *find(Allotment *allotment, MachineId id) {
    return (Machine *)allotment_machine(allotment, id);
}

const Machine *allotment_machine(const Allotment *allotment, MachineId id) {
    for (uint8_t i = 0; i < allotment->machine_count; i++) {
        if (allotment->machines[i].id == id) {
            return &allotment->machines[i];
        }
    }
    return NULL;
}

void allotment_permit(Allotment *allotment, MachineId id, uint32_t may_host) {
    if (!find(allotment, id) && allotment->machine_count < MAX_PLAYERS) {
        allotment->machines[allotment->machine_count++] = (Machine){.id = id};
    }
    Machine *machine = find(allotment, id);
    if (machine) {
        machine->may_host = may_host;
    }
}

void allotment_dismiss(Allotment *allotment, MachineId id) {
    Machine *machine = find(allotment, id);
    if (machine) {
        *machine = allotment->machines[--allotment->machine_count];
    }
}

void allotment_reset(Allotment *allotment) {
    memset(allotment->tenants, 0, sizeof allotment->tenants);
    for (uint8_t i = 0; i < allotment->machine_count; i++) {
        Machine *machine = &allotment->machines[i];
        machine->observed = false;
        machine->faults = 0;
        machine->shunned_until = 0;
    }
}

// A plain mean of the first few samples, and then one that forgets.
static double smoothed(double mean, double sample, uint32_t before) {
    return mean + (sample - mean) * MAX(1.0 / (before + 1), SMOOTHING);
}

void allotment_note_poll(Allotment *allotment, MachineId id, double now) {
    Machine *machine = find(allotment, id);
    if (machine) {
        machine->polled = true;
        machine->first_polled_at = machine->replies ? machine->first_polled_at : now;
        machine->polled_at = now;
    }
}

void allotment_note_capacity(Allotment *allotment, MachineId id, Capacity claim, double now) {
    Machine *machine = find(allotment, id);
    if (machine && machine->polled) {
        machine->ping = smoothed(machine->ping, now - machine->polled_at, machine->replies++);
        machine->claim = claim;
        machine->polled = false;
    }
}

void allotment_note_question(Allotment *allotment, PlayerId seat, double now) {
    Tenant *tenant = &allotment->tenants[seat];
    tenant->playing = tenant->stay.asked = true;
    tenant->stay.asked_at = now;
}

// A think that gets slower at once is the host's doing; over a minute, it is the match's.
static void weigh(Tenant *tenant, double think) {
    tenant->weight +=
        (think - tenant->weight) * (think < tenant->weight ? SMOOTHING : WEIGHT_GROWTH);
}

void allotment_note_answer(Allotment *allotment, PlayerId seat, double now) {
    Tenant *tenant = &allotment->tenants[seat];
    Stay *stay = &tenant->stay;
    Machine *machine = find(allotment, stay->host);
    if (!machine || !stay->asked) {
        return;
    }
    stay->asked = false;
    stay->delay = smoothed(stay->delay, now - stay->asked_at, MAX(stay->answers, 1) - 1);
    if (++stay->answers >= ANSWERS_TO_JUDGE) {
        double think = MAX(stay->delay - machine->ping, 0);
        weigh(tenant, think);
        machine->excess = MAX(think - tenant->weight, 0);
        machine->observed = true;
    }
}

static void shun(Machine *machine, double now) {
    if (now >= machine->shunned_until) {
        machine->shunned_until = now + LEAST_SHUNNING * (1 << machine->faults);
        machine->faults = MIN(machine->faults + 1, MOST_DOUBLINGS);
    }
}

void allotment_note_fault(Allotment *allotment, PlayerId seat, double now) {
    Machine *machine = find(allotment, allotment->tenants[seat].stay.host);
    if (machine) {
        shun(machine, now);
    }
}

void allotment_note_own_think(Allotment *allotment, PlayerId seat, double cost) {
    allotment->tenants[seat].playing = true;
    weigh(&allotment->tenants[seat], cost);
}

static double expected_delay(const Machine *machine, const Tenant *tenant, double now) {
    double ping = machine->polled ? MAX(machine->ping, now - machine->polled_at) : machine->ping;
    double cores = CLAMP(machine->claim.spare / 100.0, 0.25, 1);
    double added = machine->observed ? machine->excess : machine->claim.trial_us / 1000.0 / cores;
    return ping + tenant->weight + added;
}

// Of giving it that AI, or of leaving it there.
static double cost(const Allotment *allotment, const Machine *machine, PlayerId seat, double now) {
    int load = 1;
    for (PlayerId other = 0; other < (PlayerId)MAX_PLAYERS; other++) {
        load += other != seat && allotment_host(allotment, other) == machine->id;
    }
    const Tenant *tenant = &allotment->tenants[seat];
    bool judged = tenant->stay.host == machine->id && tenant->stay.answers >= ANSWERS_TO_JUDGE;
    double delay = judged ? tenant->stay.delay : expected_delay(machine, tenant, now);
    int frames = machine->claim.frame_rate;
    int frames_short = frames > 0 ? MAX(SMOOTH_FRAME_RATE - frames, 0) : 0;
    return load * (BASE_COST + delay + frames_short * COST_OF_A_FRAME);
}

static bool is_eligible(const Machine *machine, PlayerId seat, double now) {
    return machine && machine->may_host >> seat & 1 && machine->replies > 0 &&
           now >= machine->shunned_until;
}

// The best of those that could keep up, other than its host; or NULL.
static const Machine *best_rival(const Allotment *allotment, PlayerId seat, double now,
                                 double allowed) {
    const Tenant *tenant = &allotment->tenants[seat];
    const Machine *best = NULL;
    for (uint8_t i = 0; i < allotment->machine_count; i++) {
        const Machine *machine = &allotment->machines[i];
        if (machine->id != tenant->stay.host && is_eligible(machine, seat, now) &&
            expected_delay(machine, tenant, now) <= allowed * HEADROOM &&
            (!best || cost(allotment, machine, seat, now) < cost(allotment, best, seat, now))) {
            best = machine;
        }
    }
    return best;
}

static void move(Tenant *tenant, const Machine *to, double now) {
    if (tenant->playing) {
        bool was_settled = now - tenant->stay.since > 2 * MOST_DWELL;
        tenant->dwell = CLAMP(was_settled ? 0 : 2 * tenant->dwell, LEAST_DWELL, MOST_DWELL);
    }
    tenant->stay = (Stay){.host = to ? to->id : MACHINE_SERVER, .since = now};
}

static bool has_fallen_behind(Stay *stay, double now, double elapsed, double allowed) {
    bool lags = stay->answers >= ANSWERS_TO_JUDGE && stay->delay > allowed;
    stay->lagging = lags ? stay->lagging + elapsed : 0;
    return stay->lagging >= LAGGING_PATIENCE ||
           (stay->asked && now - stay->asked_at > (stay->answers ? OVERDUE : OVERDUE_AT_FIRST));
}

static void decide_seat(Allotment *allotment, PlayerId seat, double now, double allowed) {
    Tenant *tenant = &allotment->tenants[seat];
    Stay *stay = &tenant->stay;
    Machine *host = find(allotment, stay->host);
    double elapsed = now - allotment->decided_at;
    if (host && has_fallen_behind(stay, now, elapsed, allowed)) {
        shun(host, now);
    }
    const Machine *rival = best_rival(allotment, seat, now, allowed);
    if (stay->host != MACHINE_SERVER && !is_eligible(host, seat, now)) {
        move(tenant, rival, now);
        return;
    }
    bool outdone =
        host && rival &&
        cost(allotment, host, seat, now) > MUCH_BETTER * cost(allotment, rival, seat, now);
    stay->outdone = outdone ? stay->outdone + elapsed : 0;
    if (rival && (!host || stay->outdone >= RIVAL_PATIENCE) && now - stay->since >= tenant->dwell) {
        move(tenant, rival, now);
    }
}

void allotment_decide(Allotment *allotment, double now, double speed) {
    for (uint8_t i = 0; i < allotment->machine_count; i++) {
        allotment->machines[i].excess *= MAX(1 - (now - allotment->decided_at) / EXCESS_LIFE, 0);
    }
    double allowed = CLAMP(ALLOWED_DELAY / speed, LEAST_ALLOWED_DELAY, ALLOWED_DELAY);
    for (PlayerId seat = 0; seat < (PlayerId)MAX_PLAYERS; seat++) {
        decide_seat(allotment, seat, now, allowed);
    }
    allotment->decided_at = now;
}

MachineId allotment_host(const Allotment *allotment, PlayerId seat) {
    return allotment->tenants[seat].stay.host;
}
