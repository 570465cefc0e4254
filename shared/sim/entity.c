#include "shared/sim/entity.h"

#include "shared/base/macros.h"
#include "shared/sim/economy.h"
#include "shared/sim/group.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/ranking.h"
#include "shared/sim/travel.h"
#include "shared/sim/walls.h"
#include "shared/sim/wrecks.h"
#include "shared/view/placement.h"

Spatial *entity_team_index(World *world, Team *team, Layer layer) {
    if (team->layers_current[layer] != world->motions) {
        team->layers_current[layer] = world->motions;
        spatial_move_all(team->layers[layer], world->positions);
    }
    return team->layers[layer];
}

void entity_tally(World *world, const Entity *entity, int32_t change) {
    Player *player = &world->players[entity->player];
    player->fighters += is_fighter(entity) ? change : 0;
    player->holdings[entity->type_id].finished += entity->finished ? change : 0;
}

bool entity_is_unlocked(const World *world, PlayerId player, TypeId type) {
    TypeId needed = rules_type(world->def.rules, type)->prerequisite;
    return needed == TYPE_NONE || world->players[player].holdings[needed].finished > 0;
}

void entity_find_units_in(World *world, CellRect cells, IndexArray *out) {
    Vec2 half = {(cells.right - cells.left) * METRE / 2, (cells.bottom - cells.top) * METRE / 2};
    SpatialQuery query = {
        .centre = {cells.left * METRE + half.x, cells.top * METRE + half.y},
        .radius = vec2_length(half) + 1,
    };
    spatial_within(world->spatial, &query, out);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < out->count; i++) {
        uint32_t slot = out->items[i];
        const Body *body = &world->bodies[slot];
        if (body->mode != BODY_NONE &&
            walls_distance(cells, world->positions[slot]) < body->radius - WALL_GIVE) {
            out->items[kept++] = slot;
        }
    }
    out->count = kept;
    ranking_sort_slots(world, out);
}

static void occupy_ground(World *world, CellRect cells) {
    ground_block(world->ground, cells);
    world->built_on = true;
    wrecks_clear_away(world, cells);
    IndexArray *buried = &world->scratch.found;
    entity_find_units_in(world, cells, buried);
    for (uint32_t i = 0; i < buried->count; i++) {
        uint32_t slot = buried->items[i];
        Vec2 *position = &world->positions[slot];
        if (ground_nearest_standing(world->ground, width_of(&world->entities[slot]), *position,
                                    position)) {
            spatial_move(world->spatial, slot, *position);
            world->motions++;
        }
    }
}

static Body body_for(const World *world, const Entity *entity, const EntityDef *def) {
    Vec2 facing = def->facing;
    if (entity->type->structure) {
        facing = (Vec2){0, 1};
    } else if (vec2_equal(facing, (Vec2){0, 0})) {
        facing = vec2_sub(vec2_scale(map_extent(world->def.map), 1, 2), def->position);
    }
    Direction ahead = angle_direction(angle_of((float)facing.x, (float)facing.y));
    return (Body){
        .mode = entity->type->structure ? BODY_NONE : BODY_RESTING,
        .waypoint = def->position,
        .facing = ahead,
        .wish = entity->type->flies ? ahead : (Direction){0},
    };
}

static uint8_t choose_phase(const Team *team, Vec2 position) {
    Random random = random_fork(team->random, (uint64_t)position.x << 32 | position.y);
    int32_t phase = SIGHT_PHASE;
    while (is_busy_tick((Tick)phase)) {
        phase = random_between(&random, 0, LOOK_PERIOD - 1);
    }
    return (uint8_t)phase;
}

void entity_enrol(World *world, const Entity *entity) {
    const ThingType *type = entity->type;
    Body *body = body_of(world, entity);
    body->team = entity->team;
    body->flies = type->flies;
    body->type = entity->type_id;
    body->radius = (int16_t)type->radius;
    body->top_speed = (int16_t)type->speed;

    Team *team = team_of(world, entity);
    spatial_add(index_of(world, layer_of(entity)), slot_of(entity), position_of(world, entity),
                type->radius);
    spatial_add(team->layers[layer_of(entity)], slot_of(entity), position_of(world, entity),
                type->radius);
    world->entity_count++;
    world->flyer_count += type->flies;
    world->supply_current = false;
    team->thing_count++;
    entity_tally(world, entity, 1);
}

Entity *entity_create(World *world, const EntityDef *def) {
    const ThingType *type = rules_type(world->def.rules, def->type);
    Team *team = world->teams[world->players[def->player].team];
    EntityId id = handle_acquire(&world->entity_ids);
    uint32_t slot = handle_index(id);
    Entity *entity = &world->entities[slot];

    *entity = (Entity){
        .id = id,
        .serial = world->next_serial++,
        .type = type,
        .type_id = def->type,
        .player = def->player,
        .team = team->id,
        .phase = choose_phase(team, def->position),
        .finished = !def->unfinished,
        .hit_points = def->unfinished ? 1 : type->hit_points,
        .tasks = entity->tasks, // a slot keeps its memory
        .rally = entity->rally,
    };
    array_reserve(&entity->tasks, 1);
    world->positions[slot] = def->position;
    world->bodies[slot] = body_for(world, entity, def);
    if (type->structure) {
        occupy_ground(world, placement_cells(type, def->position));
    }
    entity_enrol(world, entity);
    knowledge_add_own(world, entity);
    if (entity->finished && weapon_of(world, entity)) {
        schedule(world, next_look(world, entity), ACTION_TASK, id, entity->task_epoch);
    }
    if (type->reflexes.count > 0) {
        schedule(world, next_look(world, entity), ACTION_SENSE, id, 0);
    }
    return entity;
}

bool entity_add_task(World *world, Entity *entity, Task task) {
    if (entity->tasks.count == MAX_QUEUED_ORDERS) {
        return false;
    }
    if (entity->tasks.count == 0) {
        entity_drop_tasks(world, entity, 0, 0);
        wake(world, entity);
    }
    task.ground_version = version_of_ground(team_of(world, entity));
    array_push(&entity->tasks, task);
    return true;
}

void entity_drop_tasks(World *world, Entity *entity, uint32_t first, uint32_t count) {
    if (first == 0) {
        if (!entity->type->structure) {
            travel_halt(world, entity, BODY_RESTING);
        } else if (entity->finished && entity->work > 0) {
            const ThingType *made = rules_type(world->def.rules, entity->tasks.items[0].order.type);
            economy_refund(&world->players[entity->player], made, entity->work);
            entity->work = 0;
        }
        entity->working = false;
        entity->aside_until = 0;
        entity->combat.sortie = SORTIE_NONE;
        entity->combat.shelling = false;
    }
    for (uint32_t i = first; i < first + count; i++) {
        group_release(world, entity->tasks.items[i].group);
    }
    array_remove_range(&entity->tasks, first, count);
}

void entity_destroy(World *world, Entity *entity) {
    uint32_t slot = slot_of(entity);
    Team *team = team_of(world, entity);
    Player *player = &world->players[entity->player];
    knowledge_report_death(world, entity);

    entity->work = 0; // what a factory had spent goes down with it
    entity_drop_tasks(world, entity, 0, entity->tasks.count);
    entity->rally.count = 0;
    if (entity->type->structure) {
        ground_unblock(world->ground, placement_cells(entity->type, world->positions[slot]));
    }
    spatial_remove(index_of(world, layer_of(entity)), slot);
    spatial_remove(team->layers[layer_of(entity)], slot);

    world->entity_count--;
    world->flyer_count -= entity->type->flies;
    world->supply_current = false;
    team->thing_count--;
    entity_tally(world, entity, -1);
    player->score.lost += entity->finished;
    handle_release(&world->entity_ids, entity->id);
    world->bodies[slot] = (Body){0};
    entity->id = 0;
}
