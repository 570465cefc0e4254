#include "tests/ai/arena.h"

#include <time.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"
#include "shared/sim/director.h"
#include "tests/support/test.h"

enum {
    ORDER_DELAY = 4 // ticks
};

static void seat_personality(ArenaSeat *seat) {
    Error error;
    seat->personality = personality_create(&seat->def, &error);
    assert_that(seat->personality, "%s", error.message);
}

static void take_seat(Arena *arena, PlayerId player, const char *ai, uint64_t seed) {
    ArenaSeat *seat = &arena->seats[player];
    ViewDef view = {arena->rules, arena->map, arena->lineup, arena->lineup.teams[player],
                    player,       NULL};
    seat->def = (PersonalityDef){.view = view_create(&view), .seed = seed};
    if (ai[0]) {
        Error error;
        assert_that(personality_choose(arena->shelf, ai, &seat->def.choice, &error), "%s",
                    error.message);
        seat_personality(seat);
    }
}

static Map *make_plain(int players) {
    Map *map = map_create("plain", PLAIN_SIDE, PLAIN_SIDE);
    for (int player = 0; player < players - 1; player++) {
        array_push(&map->starts,
                   (Vec2){PLAIN_MARGIN * METRE, (PLAIN_SIDE / 2 + 20 * player) * METRE});
    }
    array_push(&map->starts, (Vec2){(PLAIN_SIDE - PLAIN_MARGIN) * METRE, PLAIN_SIDE / 2 * METRE});
    return map;
}

Arena *arena_create(const ArenaDef *def) {
    Arena *arena = NEW(Arena);
    for (PlayerId player = 0; player < MAX_PLAYERS && def->seats[player]; player++) {
        arena->lineup.teams[player] = def->teams[player] ? def->teams[player] - 1 : player;
        arena->lineup.player_count++;
    }
    Error error;
    arena->content = content_create(&def->mod, def->mod != NULL, &error);
    assert_that(arena->content, "%s", error.message);
    arena->shelf = script_shelf_create(arena->content, &error);
    arena->rules = rules_load(arena->content, &error);
    arena->map = def->map ? map_load(arena->content, def->map, arena->lineup.player_count, &error)
                          : make_plain(arena->lineup.player_count);
    assert_that(arena->shelf && arena->rules && arena->map, "%s", error.message);
    arena->world_def = (WorldDef){.rules = arena->rules,
                                  .map = arena->map,
                                  .lineup = arena->lineup,
                                  .objective = def->objective,
                                  .seed = def->seed,
                                  .empty = def->empty};
    arena->world = world_create(&arena->world_def, &error);
    assert_that(arena->world, "%s", error.message);
    arena->reflexes = reflexes_create(arena->shelf, arena->world, &arena->world_def, &error);
    assert_that(arena->reflexes, "%s", error.message);
    for (PlayerId player = 0; player < MAX_PLAYERS && def->seats[player]; player++) {
        take_seat(arena, player, def->seats[player], def->seed);
    }
    return arena;
}

void arena_destroy(Arena *arena) {
    for (PlayerId player = 0; player < arena->lineup.player_count; player++) {
        ArenaSeat *seat = &arena->seats[player];
        personality_destroy(seat->personality);
        view_destroy(seat->def.view);
        news_free(&seat->news);
        command_list_free(&seat->commands);
    }
    observation_free(&arena->observation);
    reflexes_destroy(arena->reflexes);
    world_destroy(arena->world);
    map_destroy(arena->map);
    rules_destroy(arena->rules);
    script_shelf_destroy(arena->shelf);
    content_destroy(arena->content);
    free(arena);
}

static void rebuild(ArenaSeat *seat) {
    Error error;
    ByteArray bytes = {0};
    assert_that(personality_pack(seat->personality, &bytes, &error), "%s", error.message);
    personality_destroy(seat->personality);
    seat_personality(seat);
    assert_that(personality_unpack(seat->personality, bytes.items, bytes.count, &error), "%s",
                error.message);
    array_free(&bytes);
}

static uint64_t cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static bool think(ArenaSeat *seat, const Observation *observation) {
    uint64_t start = cpu_ns();
    view_apply(seat->def.view, observation);
    bool thought = personality_think(seat->personality, &seat->news, &seat->commands);
    uint64_t taken = cpu_ns() - start;
    seat->thinking_ns += taken;
    seat->longest_think_ns = MAX(seat->longest_think_ns, taken);
    return thought;
}

static void serve_seat(Arena *arena, PlayerId player) {
    ArenaSeat *seat = &arena->seats[player];
    Tick phase = world_tick(arena->world) % PERSONALITY_PERIOD;
    if (phase == 0) {
        world_observe(arena->world, arena->lineup.teams[player], &arena->observation);
        bool thought = think(seat, &arena->observation);
        seat->remarks = personality_remarks(seat->personality);
        if (seat->remarks.words[0]) {
            text_copy(seat->last_words, REMARK_SIZE, seat->remarks.words);
        }
        if (thought && arena->forgetful) {
            rebuild(seat);
        }
        news_clear(&seat->news);
    }
    for (uint32_t i = 0; phase == ORDER_DELAY && i < seat->commands.commands.count; i++) {
        Command command = command_list_at(&seat->commands, i);
        world_command(arena->world, player, &command);
    }
    if (phase == ORDER_DELAY && seat->remarks.pings) {
        world_ping(arena->world, player, seat->remarks.point);
    }
    if (phase == ORDER_DELAY && seat->remarks.resigns) {
        world_resign(arena->world, player);
    }
}

void arena_play(Arena *arena, uint32_t seconds) {
    arena_play_ticks(arena, seconds * TICKS_PER_SECOND);
}

void arena_play_ticks(Arena *arena, Tick until) {
    while (!world_is_over(arena->world) && world_tick(arena->world) < until) {
        for (PlayerId player = 0; player < arena->lineup.player_count; player++) {
            ArenaSeat *seat = &arena->seats[player];
            if (seat->personality) {
                news_append(&seat->news, world_news(arena->world, arena->lineup.teams[player]));
                serve_seat(arena, player);
            }
        }
        world_step(arena->world);
        reflexes_step(arena->reflexes);
    }
}

ThingId arena_spawn(Arena *arena, PlayerId player, const char *type, double x, double y) {
    Error error;
    ThingId id = director_spawn(arena->world, player, rules_find_type(arena->rules, type),
                                (Vec2){fixed_from_metres(x), fixed_from_metres(y)}, &error);
    assert_that(id, "%s", error.message);
    return id;
}

uint32_t arena_count(const Arena *arena, PlayerId player, const char *type) {
    ThingIdArray ids = {0};
    director_things(arena->world, player, type ? rules_find_type(arena->rules, type) : TYPE_NONE,
                    &ids);
    uint32_t count = ids.count;
    array_free(&ids);
    return count;
}

ThingId arena_first(const Arena *arena, PlayerId player, const char *type) {
    ThingIdArray ids = {0};
    director_things(arena->world, player, rules_find_type(arena->rules, type), &ids);
    ThingId first = ids.count > 0 ? ids.items[0] : 0;
    assert_that(first, "player %d has no %s", player + 1, type);
    array_free(&ids);
    return first;
}

void arena_keep_only_structures(Arena *arena, PlayerId player) {
    ThingIdArray ids = {0};
    for (uint32_t index = 0; index < arena->rules->types.count; index++) {
        TypeId type = (TypeId)index;
        if (!rules_type(arena->rules, type)->structure) {
            director_things(arena->world, player, type, &ids);
            director_destroy(arena->world, ids.items, ids.count);
        }
    }
    array_free(&ids);
}

void assert_no_script_failed(const Arena *arena) {
    for (PlayerId player = 0; player < arena->lineup.player_count; player++) {
        const Personality *personality = arena->seats[player].personality;
        const char *failure = personality ? personality_error(personality) : NULL;
        assert_that(!failure, "%s", failure);
    }
}
