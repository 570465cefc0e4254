// What an AI costs with 1,000 units, in a battle against as many. The dead are replaced at home.
#include <stdio.h>

#include "shared/sim/director.h"
#include "tests/ai/arena.h"

enum {
    UNITS = 1000,
    SECONDS = 300,
};

static void reinforce(Arena *arena, PlayerId player) {
    static const struct {
        const char *type;
        uint32_t percent;
    } mix[] = {{"tank", 35},     {"missile", 20}, {"raider", 20}, {"riot", 10},
               {"artillery", 5}, {"gunship", 5},  {"flak", 5}};
    Vec2 home = arena->map->starts.items[player];
    for (size_t i = 0; i < COUNT_OF(mix); i++) {
        uint32_t wanted = UNITS * mix[i].percent / 100;
        for (uint32_t count = arena_count(arena, player, mix[i].type); count < wanted; count++) {
            uint32_t row = count / 40;
            arena_spawn(arena, player, mix[i].type, fixed_to_metres(home.x) + count % 40 - 20,
                        fixed_to_metres(home.y) + row + 8);
        }
    }
}

int main(void) {
    Arena *arena = arena_create(
        &(ArenaDef){"random:1:2:large:desert", {"balanced:hard", "expander:hard"}, .seed = 1});
    uint32_t seconds = 0;
    while (seconds < SECONDS && !world_is_over(arena->world)) {
        reinforce(arena, 0);
        reinforce(arena, 1);
        arena_play(arena, ++seconds);
    }
    assert_no_script_failed(arena);
    const ArenaSeat *seats = arena->seats;
    ByteArray memory = {0};
    personality_pack(seats[0].personality, &memory, NULL);
    printf("core_percent=%.2f longest_ms=%.1f memory_kb=%.1f lost=%u\n",
           (double)MAX(seats[0].thinking_ns, seats[1].thinking_ns) / 1e7 / seconds,
           (double)MAX(seats[0].longest_think_ns, seats[1].longest_think_ns) / 1e6,
           memory.count / 1024.0, world_score(arena->world, 0).lost);
    array_free(&memory);
    arena_destroy(arena);
    return 0;
}
