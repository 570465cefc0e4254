// Takes orders. Nothing in one is trusted, and every check uses only what the player's team knows,
// so a refusal gives nothing away.
#include "shared/base/macros.h"
#include "shared/sim/construction.h"
#include "shared/sim/entity.h"
#include "shared/sim/group.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/production.h"
#include "shared/sim/tasks.h"
#include "shared/view/placement.h"

// An order that has passed the checks which do not depend on who is to carry it out.
typedef struct Checked {
    Order order; // with only the fields that its kind reads
    bool queue;
    Vec2 place; // its point, or where its target is
} Checked;

static Refusal check_target(const World *world, const Team *team, Checked *checked) {
    Thing target;
    if (!knowledge_thing(world, team, checked->order.target, &target)) {
        return REFUSAL_NO_TARGET;
    }
    checked->place = target.position;
    bool friendly = world->players[target.player].team == team->id;
    if (friendly == (checked->order.kind == ORDER_ATTACK)) {
        return REFUSAL_NO_TARGET;
    }
    return checked->order.kind == ORDER_ASSIST && (target.flags & THING_FINISHED)
               ? REFUSAL_NO_TARGET
               : REFUSAL_NONE;
}

static Refusal check_site(World *world, const Team *team, Checked *checked) {
    Order *order = &checked->order;
    const ThingType *type = rules_type(world->def.rules, order->type);
    if (!type->structure) {
        return REFUSAL_UNABLE;
    }
    checked->place = order->point = placement_snap(world->def.map, type, order->point);
    return construction_find_site(world, team, order->type, order->point)
               ? REFUSAL_NONE
               : placement_check(world->def.map, team->ground, type, order->point);
}

static Refusal check(World *world, const Team *team, const Command *command, Checked *checked) {
    const Order *given = &command->order;
    if ((unsigned)given->kind >= ORDER_KIND_COUNT || command->thing_count > 2 * MAX_THINGS) {
        return REFUSAL_MALFORMED;
    }
    *checked = (Checked){.order.kind = given->kind, .queue = command->queue};
    unsigned needs = order_kind_needs(given->kind);
    if (needs & NEEDS_POINT) {
        Vec2 extent = map_extent(world->def.map);
        checked->place = checked->order.point =
            (Vec2){CLAMP(given->point.x, 0, extent.x - 1), CLAMP(given->point.y, 0, extent.y - 1)};
    }
    if (needs & NEEDS_TYPE) {
        if (given->type >= world->def.rules->types.count || given->count > MAX_ORDER_COUNT) {
            return REFUSAL_MALFORMED;
        }
        checked->order.type = given->type;
        checked->order.count = MAX(given->count, 1);
    }
    if (needs & NEEDS_TARGET) {
        checked->order.target = given->target;
        return check_target(world, team, checked);
    }
    return given->kind == ORDER_BUILD ? check_site(world, team, checked) : REFUSAL_NONE;
}

static bool is_able(const World *world, const Entity *entity, const Order *order) {
    const ThingType *type = entity->type;
    switch (order->kind) {
    case ORDER_MOVE:
    case ORDER_ATTACK_MOVE:
        return !type->structure;
    case ORDER_ATTACK:
        return weapon_of(world, entity);
    case ORDER_GUARD:
        return !type->structure && knowledge_id(team_of(world, entity), entity) != order->target;
    case ORDER_BUILD:
        return !type->structure && rules_can_build(type, order->type);
    case ORDER_ASSIST:
        return !type->structure && type->builds.count > 0;
    case ORDER_PRODUCE:
    case ORDER_CANCEL:
        return type->structure && rules_can_build(type, order->type);
    case ORDER_RALLY:
        return type->structure && type->builds.count > 0;
    default:
        return true;
    }
}

// Leaves the slots of those that will obey in `scratch.chosen`, each once.
static Refusal choose(World *world, PlayerId player, const Command *command, const Order *order) {
    const Team *team = world->teams[world->players[player].team];
    IndexArray *chosen = &world->scratch.chosen;
    chosen->count = 0;
    Refusal refusal = REFUSAL_NOT_YOURS;
    world->commands++;
    for (uint32_t i = 0; i < command->thing_count; i++) {
        Entity *entity = knowledge_entity(world, team, command->things[i]);
        if (!entity || entity->player != player || entity->last_command == world->commands) {
            continue;
        }
        entity->last_command = world->commands;
        refusal = REFUSAL_UNABLE;
        if (is_able(world, entity, order)) {
            array_push(chosen, slot_of(entity));
        }
    }
    return chosen->count > 0 ? REFUSAL_NONE : refusal;
}

static bool add_rally_point(Entity *factory, const Checked *checked) {
    factory->rally.count = checked->queue ? factory->rally.count : 0;
    if (factory->rally.count == MAX_QUEUED_ORDERS) {
        return false;
    }
    array_push(&factory->rally, checked->order.point);
    return true;
}

static bool extend_batch(Entity *factory, const Order *order) {
    Order *last = factory->tasks.count ? &array_last(&factory->tasks).order : NULL;
    bool fits = last && last->kind == ORDER_PRODUCE && last->type == order->type &&
                last->count + order->count <= MAX_ORDER_COUNT;
    if (fits) {
        last->count = (uint16_t)(last->count + order->count);
    }
    return fits;
}

// False if its queue is full.
static bool add_task(World *world, Entity *entity, const Checked *checked) {
    bool queue = checked->queue || checked->order.kind == ORDER_PRODUCE;
    if (!queue) {
        entity->doomed_at = 0;
    }
    if (!queue || entity->tasks.count == 0) {
        entity_drop_tasks(world, entity, 0, entity->tasks.count);
        wake(world, entity);
    }
    if (entity->tasks.count == MAX_QUEUED_ORDERS) {
        return false;
    }
    array_push(&entity->tasks, (Task){.order = checked->order,
                                      .place = checked->place,
                                      .ground_version = team_of(world, entity)->changes.count});
    return true;
}

static bool obey(World *world, Entity *entity, const Checked *checked) {
    const Order *order = &checked->order;
    bool at_once = !checked->queue || entity->tasks.count == 0;
    if (order->kind == ORDER_RALLY) {
        return add_rally_point(entity, checked);
    }
    if (order->kind == ORDER_CANCEL) {
        production_cancel(world, entity, order->type, order->count);
    } else if (order->kind == ORDER_SELF_DESTRUCT && at_once) {
        tasks_doom(world, entity);
    } else if (order->kind == ORDER_STOP && at_once) {
        entity_drop_tasks(world, entity, 0, entity->tasks.count);
        entity->doomed_at = 0;
        entity->combat.target = 0;
        wake(world, entity);
    } else if (order->kind != ORDER_PRODUCE || !extend_batch(entity, order)) {
        return add_task(world, entity, checked);
    }
    return true;
}

// Units that can go the same ways: of one size, and in one region.
typedef struct Band {
    Width width;
    uint32_t region;
    Entity *first;
    GroupId group; // once it has two members
} Band;

static void enlist(World *world, GroupId group, Entity *entity) {
    group_join(world, group, entity);
    array_last(&entity->tasks).group = group;
}

// Makes a group of each band of those with the new task. Past so many bands, units go alone.
static void form_groups(World *world, const Checked *checked) {
    enum {
        MOST_BANDS = 32
    };
    OrderKind kind = checked->order.kind;
    bool to_point = kind == ORDER_MOVE || kind == ORDER_ATTACK_MOVE;
    const IndexArray *chosen = &world->scratch.chosen;
    if (chosen->count < 2 || (!to_point && kind != ORDER_ATTACK && kind != ORDER_GUARD)) {
        return;
    }
    Band bands[MOST_BANDS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < chosen->count; i++) {
        Entity *entity = &world->entities[chosen->items[i]];
        if (entity->type->structure) {
            continue;
        }
        Width width = width_of(entity);
        uint32_t region =
            ground_region(team_of(world, entity)->ground, width, position_of(world, entity));
        uint32_t at = 0;
        while (at < count && (bands[at].width != width || bands[at].region != region)) {
            at++;
        }
        if (at < count) {
            if (!bands[at].group) {
                bands[at].group = group_create(world, checked->place, to_point);
                enlist(world, bands[at].group, bands[at].first);
            }
            enlist(world, bands[at].group, entity);
        } else if (count < MOST_BANDS) {
            bands[count++] = (Band){width, region, entity, 0};
        }
    }
}

static Refusal carry_out(World *world, PlayerId player, const Command *command) {
    Checked checked;
    Refusal refusal = check(world, world->teams[world->players[player].team], command, &checked);
    if (refusal == REFUSAL_NONE) {
        refusal = choose(world, player, command, &checked.order);
    }
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    IndexArray *chosen = &world->scratch.chosen;
    uint32_t obeying = 0;
    for (uint32_t i = 0; i < chosen->count; i++) {
        if (obey(world, &world->entities[chosen->items[i]], &checked)) {
            chosen->items[obeying++] = chosen->items[i];
        }
    }
    chosen->count = obeying;
    form_groups(world, &checked);
    return obeying > 0 ? REFUSAL_NONE : REFUSAL_QUEUE_FULL;
}

Refusal world_command(World *world, PlayerId player, const Command *command) {
    if (player >= world->def.lineup.player_count || world->over) {
        return REFUSAL_NOT_YOURS;
    }
    return knowledge_answer(world, player, carry_out(world, player, command));
}
