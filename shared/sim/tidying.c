#include "shared/sim/tidying.h"

#include "shared/sim/entity.h"
#include "shared/sim/supply.h"

// One in this many entities may make news of one kind in a tick without an allocation.
enum {
    NEWS_SHARE = 8,
    CONTACTS_EACH = 4
};

static void reserve_news(News *news, uint32_t count) {
    array_reserve(&news->shots, count / NEWS_SHARE);
    array_reserve(&news->impacts, count / NEWS_SHARE);
    array_reserve(&news->events, count / NEWS_SHARE);
}

static void prepare_team(World *world, Team *team, uint32_t count) {
    handle_pool_reserve(&team->ids, count);
    array_reserve(&team->known, count);
    array_reserve(&team->router.line, 2 * team->thing_count);
    reserve_news(&team->news.fresh, count);
    reserve_news(&team->news.published, count);
    supply_prepare(team, count);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        spatial_repair(entity_team_index(world, team, layer));
    }
}

// Makes room in peace for what a battle will need, so that its ticks do not allocate.
static void prepare(World *world, uint32_t count) {
    array_reserve(&world->projectiles, count);
    array_reserve(&world->dying, count);
    array_reserve(&world->stimuli, count / NEWS_SHARE);
    array_reserve(&world->scratch.ranked, count);
    array_reserve(&world->scratch.found, count);
    array_reserve(&world->scratch.pairs, CONTACTS_EACH * count);
    reserve_news(&world->spectators.fresh, count);
    reserve_news(&world->spectators.published, count);
    for (uint32_t i = 0; i < world->playing.count; i++) {
        prepare_team(world, world->playing.items[i], count);
    }
    world->prepared_for = count;
}

void tidying_step(World *world) {
    if (world->entity_count > world->prepared_for) {
        prepare(world, world->entity_count + world->entity_count / 4);
    }
    spatial_repair(world->spatial);
    spatial_tidy(world->spatial);
}
