// Eight players watch network_battle.lua on salient-server: half of them from close by, and half
// with the whole map in view. Their views are sampled at moments that owe nothing to the ticks, as
// a screen would. The truth comes afterwards, from playing the same match again, so that it takes
// nothing from the processor while the server runs.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "server/match/match.h"
#include "shared/base/memory.h"
#include "tests/bench/network_rig.h"
#include "tests/support/process.h"

enum {
    GUESTS = 8,
    WARM_UP_SECONDS = 3,
    MEASURED_SECONDS = 30,
    SAMPLES_A_SECOND = 2,
    SCREEN_HEIGHT = 1080, // in pixels; the map fills it
    ERROR_STEPS = 4096,   // of a centimetre
    STILL_SECONDS = 2,    // for which views must stay the same, to count as settled
    SETTLE_SECONDS = 20,  // at most
};

typedef struct Sighting {
    ThingId id;
    Vec2 position;
} Sighting;

typedef struct Sample {
    int guest;
    Tick tick;
    ARRAY(Sighting) slots;
} Sample;

typedef struct Errors {
    uint64_t counts[ERROR_STEPS];
    uint64_t seen, missing, samples;
} Errors;

typedef struct Battle {
    Rig *rig;
    const char *scenario;
    Process server;
    Guest guests[GUESTS];
    ARRAY(Sample) samples;
    Observation settled[GUESTS];
    double settling_seconds;
    Errors close, whole;
} Battle;

static bool is_close(int guest) {
    return guest % 2 == 0;
}

// A close one has two fronts in it.
static CellRect camera_of(int guest) {
    int32_t x = 172 + guest * 70, y = 330 + guest * 45;
    return is_close(guest) ? (CellRect){x, y, x + 120, y + 70}
                           : (CellRect){0, 0, FLAT_MAP_SIZE, FLAT_MAP_SIZE};
}

static TeamId team_of(int guest) {
    return guest < GUESTS / 2 ? 0 : 1;
}

static void start(Battle *battle) {
    battle->server =
        process_start(ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", "0", "--players", "8",
                                "--seed", "1", "--scenario", battle->scenario));
    rig_require(process_await(&battle->server, "\n", 60), process_errors(&battle->server));
    const char *port = strrchr(process_output(&battle->server), ':');
    rig_require(port, process_output(&battle->server));
    for (int i = 0; i < GUESTS; i++) { // one by one, so that they sit in this order
        Guest *guest = &battle->guests[i];
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "guest %c", 'a' + i);
        *guest = guest_create(battle->rig, (uint16_t)strtol(port + 1, NULL, 10), name, false);
        client_set_camera(guest->client, camera_of(i));
        RIG_AWAIT(battle->rig, guest_is_playing(guest) || client_lobby(guest->client));
    }
}

static void measure_joining(Battle *battle) {
    uint64_t before[GUESTS], most = 0;
    for (int i = 0; i < GUESTS; i++) {
        before[i] = proxy_downstream(battle->guests[i].proxy).stream;
    }
    for (int waiting = GUESTS; waiting > 0;) {
        uv_run(&battle->rig->loop, UV_RUN_ONCE);
        for (int i = 0; i < GUESTS; i++) {
            if (before[i] && guest_is_playing(&battle->guests[i])) {
                most = MAX(most, proxy_downstream(battle->guests[i].proxy).stream - before[i]);
                before[i] = 0;
                waiting--;
            }
        }
    }
    report("Battle: sent by TCP until a client has its first view", NULL, true, "%.0f kB at most",
           (double)most / 1000);
}

static void take_samples(Battle *battle) {
    for (int i = 0; i < GUESTS; i++) {
        rig_run(battle->rig, 1.0 / SAMPLES_A_SECOND / GUESTS);
        rig_require(guest_is_playing(&battle->guests[i]), "the battle ended");
        const View *view = client_view(battle->guests[i].client);
        Sample sample = {.guest = i, .tick = view_tick(view)};
        for (uint32_t slot = 0; slot < view_slot_count(view); slot++) {
            const Thing *thing = view_slot(view, slot);
            array_push(&sample.slots,
                       thing ? (Sighting){thing->id, thing->position} : (Sighting){0});
        }
        array_push(&battle->samples, sample);
    }
}

// Of all its threads together.
static double cpu_seconds(const Process *process) {
    clockid_t clock;
    struct timespec time = {0};
    rig_require(clock_getcpuclockid(process->id, &clock) == 0 && clock_gettime(clock, &time) == 0,
                "cannot read the server's CPU time");
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

typedef struct Reading {
    double seconds, game_seconds, cpu_seconds;
    double kilobits[GUESTS];
} Reading;

static Reading read_meters(Battle *battle) {
    Reading reading = {.seconds = rig_seconds(),
                       .game_seconds =
                           tick_to_seconds(view_tick(client_view(battle->guests[0].client))),
                       .cpu_seconds = cpu_seconds(&battle->server)};
    for (int i = 0; i < GUESTS; i++) {
        reading.kilobits[i] = guest_kilobits(&battle->guests[i]);
    }
    return reading;
}

static double highest_rate(const Reading *from, const Reading *to) {
    double most = 0;
    for (int i = 0; i < GUESTS; i++) {
        most = MAX(most, to->kilobits[i] - from->kilobits[i]);
    }
    return most / (to->seconds - from->seconds);
}

static void measure_fighting(Battle *battle) {
    Reading first = read_meters(battle), last = first;
    double peak = 0;
    for (int second = 0; second < MEASURED_SECONDS; second++) {
        for (int i = 0; i < SAMPLES_A_SECOND; i++) {
            take_samples(battle);
        }
        Reading reading = read_meters(battle);
        peak = MAX(peak, highest_rate(&last, &reading));
        last = reading;
    }
    double rate = highest_rate(&first, &last), played = last.game_seconds - first.game_seconds;
    double cpu = (last.cpu_seconds - first.cpu_seconds) / played;
    double pace = played / (last.seconds - first.seconds);
    report("Battle: sent to the busiest of 8 clients", "512 kbit/s", rate <= 512,
           "%.0f kbit/s; %.0f in its busiest second", rate, peak);
    // Under one core in all, it does not matter how the threads share the work.
    report("Battle: the server's CPU time, all threads", "real time on two cores",
           cpu < 1 && pace > 0.99, "%.2f s a game second; ran at %.2f of real time", cpu, pace);
}

// There is padding before the position.
static bool things_equal(const Thing *a, const Thing *b) {
    return a->id == b->id && a->type == b->type && a->player == b->player && a->flags == b->flags &&
           memcmp(&a->position, &b->position, sizeof *a - offsetof(Thing, position)) == 0;
}

static bool observations_equal(const Observation *a, const Observation *b) {
    bool equal = a->tick == b->tick && a->standing.thing_count == b->standing.thing_count &&
                 a->things.count == b->things.count && a->orders.count == b->orders.count &&
                 a->things.count > 0 && a->orders.count > 0;
    for (uint32_t i = 0; equal && i < a->things.count; i++) {
        equal = things_equal(&a->things.items[i], &b->things.items[i]);
    }
    return equal && memcmp(a->orders.items, b->orders.items, a->orders.count * sizeof(Order)) == 0;
}

// A pause holds the truth still, with thousands of units in mid stride.
static void settle(Battle *battle) {
    Line clean = BAD_LINE;
    clean.loss_percent = 0;
    for (int i = 0; i < GUESTS; i++) {
        proxy_set_line(battle->guests[i].proxy, clean);
    }
    client_set_pace(battle->guests[0].client, (Pace){.paused = true, .speed = SPEED_NORMAL});
    double start = rig_seconds(), changed = start;
    Observation now = {0};
    while (rig_seconds() < changed + STILL_SECONDS && changed < start + SETTLE_SECONDS) {
        rig_run(battle->rig, 0.1);
        for (int i = 0; i < GUESTS; i++) {
            view_snapshot(client_view(battle->guests[i].client), &now);
            if (!observations_equal(&now, &battle->settled[i])) {
                observation_copy(&battle->settled[i], &now);
                changed = rig_seconds();
            }
        }
    }
    observation_free(&now);
    battle->settling_seconds = changed - start;
}

static void judge(Battle *battle, const Sample *sample, const Observation *truth) {
    Errors *errors = is_close(sample->guest) ? &battle->close : &battle->whole;
    CellRect camera = camera_of(sample->guest);
    errors->samples++;
    for (uint32_t i = 0; i < truth->things.count; i++) {
        const Thing *real = &truth->things.items[i];
        int32_t x = fixed_cell(real->position.x), y = fixed_cell(real->position.y);
        uint32_t slot = handle_index(real->id);
        if (thing_is_trace(real) || x < camera.left || x >= camera.right || y < camera.top ||
            y >= camera.bottom) {
            continue;
        }
        if (slot >= sample->slots.count || sample->slots.items[slot].id != real->id) {
            errors->missing++;
            continue;
        }
        Fixed error = vec2_distance(sample->slots.items[slot].position, real->position);
        errors->counts[MIN((error * 100 + METRE - 1) / METRE, ERROR_STEPS - 1)]++;
        errors->seen++;
    }
}

// Gives how many of the settled views equal the truth.
static int replay(Battle *battle) {
    Error error;
    MatchPlan *plan = plan_create(
        &(MatchOptions){.scenario = battle->scenario, .seeded = true, .seed = 1}, 0, &error);
    Match *match = plan ? match_create(&(MatchDef){.plan = plan}, &error) : NULL;
    rig_require(match, error.message);
    const World *world = match_world(match);
    Observation truth = {0};
    while (world_tick(world) < battle->settled[0].tick) {
        rig_require(match_step(match, &error), error.message);
        for (uint32_t i = 0; i < battle->samples.count; i++) {
            const Sample *sample = &battle->samples.items[i];
            if (sample->tick == world_tick(world)) {
                world_observe(world, team_of(sample->guest), &truth);
                judge(battle, sample, &truth);
            }
        }
    }
    int equal = 0;
    for (int i = 0; i < GUESTS; i++) {
        world_observe(world, team_of(i), &truth);
        equal += observations_equal(&battle->settled[i], &truth);
    }
    observation_free(&truth);
    match_destroy(match);
    plan_destroy(plan);
    return equal;
}

static double percentile(const Errors *errors, uint64_t percent) {
    rig_require(errors->seen > 0, "nothing was in view");
    int step = 0;
    for (uint64_t sum = errors->counts[0]; sum * 100 < errors->seen * percent;) {
        sum += errors->counts[++step];
    }
    return step / 100.0;
}

static void report_errors(const Battle *battle) {
    const Errors *close = &battle->close, *whole = &battle->whole;
    double metres = percentile(close, 99);
    report("Battle: position error within 120 by 70 m, 99th percentile", "1 m", metres <= 1,
           "%.2f m (median %.2f), of %.0f units", metres, percentile(close, 50),
           (double)close->seen / (double)close->samples);
    metres = percentile(whole, 99);
    double pixels = metres * SCREEN_HEIGHT / FLAT_MAP_SIZE;
    report("Battle: the same with all 1,024 m in view, at 1920 by 1080", "under 2 pixels",
           pixels < 2, "%.2f pixels, or %.2f m (median %.2f), of %.0f units", pixels, metres,
           percentile(whole, 50), (double)whole->seen / (double)whole->samples);
    report("Battle: units whose arrival is still on its way", NULL, true, "%.1f%%",
           100.0 * (double)whole->missing / (double)(whole->seen + whole->missing));
}

void bench_battle(Rig *rig) {
    Battle *battle = NEW(Battle);
    battle->rig = rig;
    battle->scenario = rig_scenario(rig, "network_battle.lua");
    start(battle);
    measure_joining(battle);
    rig_run(rig, WARM_UP_SECONDS);
    measure_fighting(battle);
    settle(battle);
    process_free(&battle->server);
    int equal = replay(battle);
    report_errors(battle);
    report("Battle: views that equal the truth, once loss ends and play is paused", "all",
           equal == GUESTS, "%d of %d, after %.1f s", equal, GUESTS, battle->settling_seconds);

    for (int i = 0; i < GUESTS; i++) {
        guest_destroy(&battle->guests[i]);
        observation_free(&battle->settled[i]);
    }
    for (uint32_t i = 0; i < battle->samples.count; i++) {
        array_free(&battle->samples.items[i].slots);
    }
    array_free(&battle->samples);
    free(battle);
}
