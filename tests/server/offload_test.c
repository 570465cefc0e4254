// A real server, and two real bots that are slowed and killed while they run its AI.
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

#include <uv.h>

#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// Its plan is a count. It sends a builder to a place that spells the count, and prints, on whatever
// machine it runs, which count's order the server last obeyed.
static const char PLAN[] =
    "return { think = function(game, memory)\n"
    "  if game.player ~= 3 then return end\n"
    "  memory.builder = memory.builder or game.units{ player = 3, type = 'builder' }[1]\n"
    "  local order = game.orders(memory.builder)[1]\n"
    "  local obeyed = order and math.floor((order.x - memory.home.x) * 64 + 0.5) or 0\n"
    "  local at = game.unit(memory.builder)\n"
    "  memory.home = memory.home or { x = at.x, y = at.y }\n"
    "  memory.step = (memory.step or 0) + 1\n"
    "  print(('step %d obeyed %d tick %d'):format(memory.step, obeyed, math.floor(game.time() * "
    "20)))\n"
    "  local side = at.y > memory.home.y and -12 or 12\n"
    "  game.order({ memory.builder }, 'move',\n"
    "             { x = memory.home.x + memory.step / 64, y = memory.home.y + side })\n"
    "end }";

static const char FIELD[] =
    "return { map = 'flat.map', players = { { team = 1 }, { team = 1 }, { team = 2 } },\n"
    "  on_start = function(game) for player = 1, 3 do\n"
    "    game.spawn{ player = player, type = 'builder', x = 16 * player, y = 32 } end end }";

enum {
    SERVER_PROCESS,
    QUICK,
    SLOW,
    PROCESS_COUNT,
    FIELD_SIZE = 64,
    AWAKE_MS = 30,
    ASLEEP_MS = 470,
    RECOVERY_TICKS = 3 * 20,
};

typedef struct Step {
    int number, obeyed, tick;
} Step;

// Stops and continues a process, so that it runs for one part in sixteen.
typedef struct Brake {
    uv_thread_t thread;
    pid_t victim;
    atomic_bool released;
} Brake;

static void run_brake(void *user) {
    Brake *brake = user;
    while (!brake->released) {
        kill(brake->victim, SIGSTOP);
        uv_sleep(ASLEEP_MS);
        kill(brake->victim, SIGCONT);
        uv_sleep(AWAKE_MS);
    }
}

static void apply_brake(Brake *brake, const Process *process) {
    brake->victim = process->id;
    brake->released = false;
    assert_int_equal(uv_thread_create(&brake->thread, run_brake, brake), 0);
}

static void release_brake(Brake *brake) {
    brake->released = true;
    uv_thread_join(&brake->thread);
}

// The first one that it printed with at least this number and this order obeyed, or else the last.
static Step find_step(const Process *process, int number, int obeyed) {
    Step step = {0};
    for (const char *at = process_output(process); (at = strstr(at, "step ")) && strchr(at, '\n');
         at++) {
        // NOLINTNEXTLINE(cert-err34-c): the script above wrote them
        sscanf(at, "step %d obeyed %d tick %d", &step.number, &step.obeyed, &step.tick);
        if (step.number >= number && step.obeyed >= obeyed) {
            break;
        }
    }
    return step;
}

static Step last_step(const Process *process) {
    return find_step(process, INT32_MAX, 0);
}

#define AWAIT_ALL(all, condition)                                                                  \
    for (uint64_t deadline = uv_hrtime() + PATIENCE * 1000000000ULL; !(condition);) {              \
        assert_that(uv_hrtime() < deadline, "gave up on %s: %s", #condition, process_errors(all)); \
        for (int i = 0; i < PROCESS_COUNT; i++) {                                                  \
            (all)[i].id ? process_poll(&(all)[i]) : (void)0;                                       \
        }                                                                                          \
    }

static const char *write_field(Scratch *scratch) {
    char map[FIELD_SIZE * (FIELD_SIZE + 2)];
    char *at =
        map + sprintf(map, "type octile\nheight %d\nwidth %d\nmap\n", FIELD_SIZE, FIELD_SIZE);
    for (int i = 1; i <= FIELD_SIZE * (FIELD_SIZE + 1); i++) {
        *at++ = i % (FIELD_SIZE + 1) ? '.' : '\n';
    }
    *at = '\0';
    scratch_write(scratch, "flat.map", map);
    return scratch_write(scratch, "field.lua", FIELD);
}

static Process start_bot(const char *address, const char *name, const char *plan) {
    return process_start(ARGUMENTS(TOOL, "bot", "--join", address, "--name", name, "--ai", plan));
}

// Whoever took over carries on from the count that was last obeyed, and is obeyed in turn.
static void assert_recovery(Process *all, Step lost) {
    int next = lost.number + 1;
    AWAIT_ALL(all, last_step(&all[QUICK]).obeyed >= next || last_step(all).obeyed >= next);
    const Process *heir = last_step(all).obeyed >= next ? all : &all[QUICK];
    Step first = find_step(heir, lost.number, 0), obeyed = find_step(heir, 0, next);
    assert_in_range(first.number, lost.number, next);
    assert_int_equal(first.obeyed, first.number - 1);
    print_message("obeyed again %d ticks after its host's last think\n", obeyed.tick - lost.tick);
    assert_in_range(obeyed.tick - lost.tick, 1, RECOVERY_TICKS);
}

TEST(an_ai_goes_to_the_faster_peer_and_outlives_its_hosts) {
    Scratch scratch = scratch_create();
    const char *plan = scratch_write(&scratch, "plan.lua", PLAN);
    char address[ADDRESS_TEXT_SIZE];
    Process all[PROCESS_COUNT] = {
        start_server(ARGUMENTS(LOCAL_SERVER, "--scenario", write_field(&scratch), "--players", "2",
                               "--ai", plan, "--once"),
                     address)};
    static Brake brake; // its thread outlives a test that fails
    all[SLOW] = start_bot(address, "slow", plan);
    AWAIT_ALL(all, strstr(process_errors(all), "slow joined"));
    apply_brake(&brake, &all[SLOW]);
    all[QUICK] = start_bot(address, "quick", plan);
    AWAIT_ALL(all, last_step(&all[QUICK]).obeyed >= 4);
    assert_true(last_step(all).number == 0 && last_step(&all[SLOW]).number == 0);

    release_brake(&brake);
    AWAIT_ALL(all, last_step(&all[QUICK]).obeyed >= 14); // while the other's ping recovers
    apply_brake(&brake, &all[QUICK]);
    AWAIT_ALL(all, last_step(&all[SLOW]).number > 0);
    release_brake(&brake);
    Step moved = find_step(&all[SLOW], 0, 0);
    assert_true(moved.number > 14 && moved.obeyed == moved.number - 1);

    AWAIT_ALL(all, last_step(&all[SLOW]).obeyed > moved.number);
    kill(all[SLOW].id, SIGKILL);
    process_finish(&all[SLOW], PATIENCE);
    assert_recovery(all, last_step(&all[SLOW]));

    kill(all[SERVER_PROCESS].id, SIGTERM);
    assert_exits(&all[SERVER_PROCESS], 0);
    assert_exits(&all[QUICK], 0);
    assert_contains(process_output(&all[QUICK]), "\"hosts\": [\"quick\", ");
    assert_contains(process_output(&all[QUICK]), ", \"slow\", ");
    for (int i = 0; i < PROCESS_COUNT; i++) {
        process_free(&all[i]);
    }
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ai_goes_to_the_faster_peer_and_outlives_its_hosts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
