// Takes orders. Nothing in one is trusted, and every check uses only what the player's team knows,
// so a refusal gives nothing away.
#include "shared/base/macros.h"
#include "shared/sim/construction.h"
#include "shared/sim/entity.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/muster.h"
#include "shared/sim/patrol.h"
#include "shared/sim/production.h"
#include "shared/sim/stance.h"
#include "shared/sim/tasks.h"
#include "shared/view/placement.h"

// An order that has passed the checks which do not depend on who is to carry it out.
typedef struct Checked {
    Order order; // with only the fields that its kind reads
    bool queue;
    Vec2 place; // its point, or where its target is
    bool aloft; // its target flies
} Checked;

static bool suits(const World *world, const Team *team, OrderKind kind, const Thing *target) {
    if (kind == ORDER_RECLAIM || target->flags & THING_WRECK) {
        return kind == ORDER_RECLAIM && target->flags & THING_WRECK;
    }
    bool friendly = world->players[target->player].team == team->id;
    bool has_work = !(target->flags & THING_FINISHED) ||
                    rules_type(world->def.rules, target->type)->builds.count > 0;
    return friendly != (kind == ORDER_ATTACK) && (kind != ORDER_ASSIST || has_work);
}

static Refusal check_target(const World *world, const Team *team, Checked *checked) {
    Thing target;
    if (!knowledge_thing(world, team, checked->order.target, &target) ||
        !suits(world, team, checked->order.kind, &target)) {
        return REFUSAL_NO_TARGET;
    }
    checked->place = target.position;
    checked->aloft = rules_type(world->def.rules, target.type)->flies;
    return REFUSAL_NONE;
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

// Of its count, radius or value.
static bool is_in_range(const Rules *rules, const Order *order) {
    unsigned needs = order_kind_needs(order->kind);
    if (needs & NEEDS_TYPE && order->type >= rules->types.count) {
        return false;
    }
    if (needs & NEEDS_VALUE) {
        return order->value <= (order->kind == ORDER_REFLEX
                                    ? rules_type(rules, order->type)->reflexes.count
                                : order->kind == ORDER_STANCE ? STANCE_COUNT - 1
                                                              : true);
    }
    return needs & NEEDS_RADIUS ? order->radius > 0 && order->radius <= MAX_ORDER_RADIUS
                                : !(needs & NEEDS_TYPE) || order->count <= MAX_ORDER_COUNT;
}

static Refusal check(World *world, PlayerId player, const Command *command, Checked *checked) {
    const Team *team = world->teams[world->players[player].team];
    const Order *given = &command->order;
    if ((unsigned)given->kind >= ORDER_KIND_COUNT || command->thing_count > 2 * MAX_THINGS ||
        !is_in_range(world->def.rules, given)) {
        return REFUSAL_MALFORMED;
    }
    *checked = (Checked){.order.kind = given->kind, .queue = command->queue};
    unsigned needs = order_kind_needs(given->kind);
    if (needs & NEEDS_POINT) {
        checked->place = checked->order.point = clamp_to_map(world, given->point);
    }
    if (needs & NEEDS_TYPE) {
        checked->order.type = given->type;
        checked->order.count = MAX(given->count, 1);
    }
    if (needs & (NEEDS_RADIUS | NEEDS_VALUE)) {
        checked->order.value = given->value;
    }
    bool makes = given->kind == ORDER_BUILD || given->kind == ORDER_PRODUCE;
    if (makes && type_set_has(&world->players[player].locked, given->type)) {
        return REFUSAL_FORBIDDEN;
    }
    if (makes && !entity_is_unlocked(world, player, given->type)) {
        return REFUSAL_LOCKED;
    }
    if (needs & NEEDS_TARGET) {
        checked->order.target = given->target;
        return check_target(world, team, checked);
    }
    return given->kind == ORDER_BUILD ? check_site(world, team, checked) : REFUSAL_NONE;
}

static bool is_able(const World *world, const Entity *entity, const Checked *checked) {
    const Order *order = &checked->order;
    bool fires = order->kind == ORDER_ATTACK || order->kind == ORDER_ATTACK_GROUND;
    return tasks_suit(world, entity, order) &&
           knowledge_id(team_of(world, entity), entity) != order->target &&
           (!fires || weapon_reaches(weapon_of(world, entity), checked->aloft));
}

// Leaves the slots of those that will obey in `scratch.chosen`, each once.
static Refusal choose(World *world, PlayerId player, const Command *command,
                      const Checked *checked) {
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
        if (is_able(world, entity, checked)) {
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

// False if its queue is full.
static bool add_task(World *world, Entity *entity, const Checked *checked) {
    if (!checked->queue) {
        entity->doomed_at = 0;
        entity_drop_tasks(world, entity, 0, entity->tasks.count);
    }
    bool fleeing = checked->order.kind == ORDER_MOVE && stance_is_badly_hurt(entity);
    return entity_add_task(
        world, entity,
        (Task){.order = checked->order, .place = checked->place, .fleeing = fleeing});
}

static bool obey(World *world, Entity *entity, const Checked *checked) {
    const Order *order = &checked->order;
    bool at_once = !checked->queue || entity->tasks.count == 0;
    if (order->kind == ORDER_RALLY) {
        return add_rally_point(entity, checked);
    }
    if (order->kind == ORDER_PRODUCE) {
        return production_order(world, entity, order->type, order->count);
    }
    if (order_kind_needs(order->kind) & NEEDS_VALUE) {
        stance_set(world, entity, order);
    } else if (order->kind == ORDER_CANCEL) {
        production_cancel(world, entity, order->type, order->count);
    } else if (order->kind == ORDER_SELF_DESTRUCT && at_once) {
        tasks_doom(world, entity);
    } else if (order->kind == ORDER_STOP && at_once) {
        entity_drop_tasks(world, entity, 0, entity->tasks.count);
        entity->doomed_at = 0;
        entity->combat.target = 0;
        wake(world, entity);
    } else {
        return add_task(world, entity, checked);
    }
    return true;
}

static Refusal carry_out(World *world, PlayerId player, const Command *command) {
    Checked checked;
    Refusal refusal = check(world, player, command, &checked);
    if (refusal == REFUSAL_NONE && checked.order.kind == ORDER_REFLEX) {
        world->players[player].holdings[checked.order.type].reflex = (uint8_t)checked.order.value;
        return REFUSAL_NONE;
    }
    if (refusal == REFUSAL_NONE) {
        refusal = choose(world, player, command, &checked);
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
    muster(world, checked.order.kind, checked.place, command->line);
    if (checked.order.kind == ORDER_PATROL) {
        patrol_close(world);
    }
    return obeying > 0 ? REFUSAL_NONE : REFUSAL_QUEUE_FULL;
}

Refusal world_command(World *world, PlayerId player, const Command *command) {
    if (player >= world->def.lineup.player_count || world->over) {
        return REFUSAL_NOT_YOURS;
    }
    return knowledge_answer(world, player, carry_out(world, player, command));
}
