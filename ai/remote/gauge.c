#include "ai/remote/gauge.h"

#include <uv.h>

#include "ai/sandbox/sandbox.h"
#include "shared/base/mailbox.h"
#include "shared/base/memory.h"

// Tables and arithmetic, as a personality has them.
#define TRIAL                                                             \
    "local sum = 0 for i = 1, 2000 do local at = { x = i, y = sum % 7 } " \
    "sum = sum + math.sqrt(at.x * at.x + at.y * at.y) end return {}"

enum {
    PERIOD_NS = 1000000000,
    CORE = 100,
};

// Of all processors together, since the machine started.
typedef struct Clocks {
    uint64_t idle, total;
} Clocks;

struct Gauge {
    Mailbox *stop, *readings;
    uv_thread_t thread;
    bool has_thread;
    Capacity first, latest;
};

static uint32_t run_trial(void) {
    char name[] = "trial", text[] = TRIAL;
    Script script = {name, name, name, text, &(ScriptArray){0}};
    SandboxLimits limits = {
        .steps = 10000000, .memory = 4 << 20, .string = 1 << 10, .milliseconds = 1000};
    uint64_t start = uv_hrtime();
    sandbox_destroy(sandbox_create(&(SandboxDef){.script = &script, .limits = limits}, NULL));
    return (uint32_t)MIN((uv_hrtime() - start) / 1000, UINT32_MAX / 4);
}

static Clocks read_clocks(void) {
    Clocks clocks = {0};
    uv_cpu_info_t *processors;
    int count;
    if (uv_cpu_info(&processors, &count) == 0) {
        for (int i = 0; i < count; i++) {
            const struct uv_cpu_times_s *times = &processors[i].cpu_times;
            clocks.idle += times->idle;
            clocks.total += times->idle + times->user + times->nice + times->sys + times->irq;
        }
        uv_free_cpu_info(processors, count);
    }
    return clocks;
}

static uint16_t in_hundredths(double cores) {
    return (uint16_t)CLAMP(cores * CORE, 0, UINT16_MAX);
}

static void run(void *user) {
    Gauge *gauge = user;
    Capacity capacity = gauge->first;
    Clocks before = read_clocks();
    while (!mailbox_take(gauge->stop, &(bool){false}, PERIOD_NS)) {
        Clocks now = read_clocks();
        if (now.total > before.total && now.idle >= before.idle) {
            double idle = (double)(now.idle - before.idle) / (double)(now.total - before.total);
            capacity.spare = in_hundredths(idle * uv_available_parallelism());
        }
        before = now;
        capacity.trial_us = (3 * capacity.trial_us + run_trial()) / 4;
        mailbox_take(gauge->readings, &(Capacity){0}, 0);
        mailbox_post(gauge->readings, &capacity, 0);
    }
}

Gauge *gauge_create(void) {
    Gauge *gauge = NEW(Gauge);
    double loads[3];
    uv_loadavg(loads);
    uint32_t cold = run_trial(), warm = run_trial();
    gauge->first = gauge->latest = (Capacity){
        .spare = in_hundredths(uv_available_parallelism() - loads[0]), .trial_us = MIN(cold, warm)};
    gauge->stop = mailbox_create(&(MailboxDef){.letter_size = sizeof(bool), .capacity = 1});
    gauge->readings = mailbox_create(&(MailboxDef){.letter_size = sizeof(Capacity), .capacity = 1});
    gauge->has_thread = uv_thread_create(&gauge->thread, run, gauge) == 0;
    return gauge;
}

void gauge_destroy(Gauge *gauge) {
    if (!gauge) {
        return;
    }
    if (gauge->has_thread) {
        mailbox_post(gauge->stop, &(bool){true}, 0);
        uv_thread_join(&gauge->thread);
    }
    mailbox_destroy(gauge->stop);
    mailbox_destroy(gauge->readings);
    free(gauge);
}

Capacity gauge_read(Gauge *gauge) {
    mailbox_take(gauge->readings, &gauge->latest, 0);
    return gauge->latest;
}
