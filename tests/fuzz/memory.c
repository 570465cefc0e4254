// What comes back from the machine that ran an AI: its memory, which a script then thinks with, and
// its decision, which the world then judges. And the text of a script, which we rewrite for Lua.
#include "shared/base/memory.h"

#include "ai/remote/checkpoint.h"
#include "ai/remote/decision.h"
#include "ai/sandbox/sandbox.h"
#include "shared/content/compression.h"
#include "tests/fuzz/recording.h"
#include "tests/fuzz/target.h"

enum {
    PART_MEMORY,
    PART_CHECKPOINT, // the same, compressed
    PART_DECISION,
    PART_SCRIPT,
    PART_KINDS
};

typedef struct Fixture {
    MatchPlan *plan;
    View *view;
} Fixture;

static void *open_fixture(Scratch *scratch) {
    (void)scratch;
    Fixture *fixture = NEW(Fixture);
    const MatchPlan *plan = fixture->plan = recording_plan(false);
    fixture->view =
        view_create(&(ViewDef){plan->rules, plan->map, lobby_lineup(&plan->lobby), 0, 0, NULL});
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    view_destroy(fixture->view);
    plan_destroy(fixture->plan);
    free(fixture);
}

static void check_round_trip(Personality *personality) {
    ByteArray packed = {0}, again = {0};
    Error error;
    if (personality_pack(personality, &packed, &error)) {
        assert_that(personality_unpack(personality, packed.items, packed.count, &error) &&
                        personality_pack(personality, &again, &error),
                    "%s", error.message);
        assert_that(packed.count == again.count &&
                        memcmp(packed.items, again.items, packed.count) == 0,
                    "the memory changes as it moves");
    }
    array_free(&packed);
    array_free(&again);
}

static bool take_memory(const Fixture *fixture, Part part) {
    Error error = {""};
    Personality *personality = personality_create(
        &(PersonalityDef){plan_personality(fixture->plan, 0), fixture->view, 1}, &error);
    bool taken = part.kind == PART_CHECKPOINT
                     ? checkpoint_restore(personality, part.bytes, &error)
                     : personality_unpack(personality, part.bytes.data, part.bytes.size, &error);
    if (explained(taken, &error)) {
        CommandList commands = {0};
        ByteArray shown = {0};
        check_round_trip(personality);
        personality_evaluate(personality, "memory", &commands, &shown, &error);
        personality_think(personality, &(News){0}, &commands);
        command_list_free(&commands);
        array_free(&shown);
    }
    personality_destroy(personality);
    return taken;
}

static bool take_decision(const MatchPlan *plan, Bytes bytes) {
    CommandList commands = {0};
    Remarks remarks = {0};
    Error error;
    bool taken = decision_read(bytes, plan->map, &commands, &remarks);
    World *world = !taken ? NULL
                          : world_create(&(WorldDef){plan->rules, plan->map,
                                                     lobby_lineup(&plan->lobby), .max_things = 256},
                                         &error);
    for (uint32_t i = 0; world && i < commands.commands.count; i++) {
        Command command = command_list_at(&commands, i);
        world_command(world, 0, &command);
        for (int tick = 0; tick < 4; tick++) {
            world_step(world);
        }
    }
    if (world) {
        assert_that(world_validate(world, &error), "%s", error.message);
        world_destroy(world);
    }
    command_list_free(&commands);
    return taken;
}

static bool take_script(Part part) {
    char name[] = "fuzz";
    Script script = {name, name, .text = part_text(part), .library = &(ScriptArray){0}};
    SandboxLimits limits = {.steps = 100000, .memory = 1 << 20, .string = 4 << 10};
    Error error = {""};
    Sandbox *sandbox = sandbox_create(&(SandboxDef){.script = &script, .limits = limits}, &error);
    bool taken = sandbox != NULL;
    sandbox_destroy(sandbox);
    free(script.text);
    return taken;
}

static bool take(void *user, Bytes input) {
    const Fixture *fixture = user;
    Part part;
    if (!part_take(&input, PART_KINDS, &part)) {
        return false;
    }
    return part.kind == PART_SCRIPT     ? take_script(part)
           : part.kind == PART_DECISION ? take_decision(fixture->plan, part.bytes)
                                        : take_memory(fixture, part);
}

static const char SCRIPT[] =
    "#!x\nlocal t = { 3, 2 ^ 0.5, k = [=[^]=], '\\'^' } --[[ ^ ]] table.insert(t, 1, -1)\n"
    "for k, v in pairs(t) do print(k, tostring(v), next(t, k)) end table.remove(t)\n"
    "table.sort(t, function(a, b) return a < b end) table.move(t, 1, 2, 2)\n"
    "local s = ('%5.2f %q %s'):format(math.sin(1) + math.random(9), 'a', t):rep(2, ',')\n"
    "print(s:gsub('(%d+)%.', '%1'), s:find('a+', 2), table.concat(t, ' '), table.unpack(t))\n"
    "print(pcall(load('return math.log(2) // math.exp(1)')), math.atan(1, 2))\n"
    "return setmetatable({}, { __index = t })";

static void sow(void *user, Seeds *seeds) {
    const Fixture *fixture = user;
    ByteArray memory = {0}, decision = {0}, checkpoint = {0};
    recording_think(fixture->plan, &memory, &decision);
    compression_pack(memory.items, memory.count, &checkpoint);
    ByteArray *parts[] = {
        [PART_MEMORY] = &memory, [PART_CHECKPOINT] = &checkpoint, [PART_DECISION] = &decision};
    for (size_t kind = 0; kind < COUNT_OF(parts); kind++) {
        seeds_begin(seeds);
        seeds_add(seeds, (uint8_t)kind, parts[kind]->items, parts[kind]->count);
        array_free(parts[kind]);
    }
    seeds_begin(seeds);
    seeds_add_text(seeds, PART_SCRIPT, SCRIPT);
}

const FuzzTarget FUZZ_memory = {"memory", open_fixture, close_fixture, sow, take, .msgpack = true};
