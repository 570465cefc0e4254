#include "client/play/intent.h"

#include "shared/view/placement.h"

static bool has_units(const Snapshot *known, const Selection *selection) {
    for (uint32_t i = 0; i < selection->tallies.count; i++) {
        if (!rules_type(known->rules, selection->tallies.items[i].type)->structure) {
            return true;
        }
    }
    return false;
}

// Builders by themselves, sent to a deposit, are meant to build on it.
static bool build_on_deposit(const Snapshot *known, const ThingType *builder, Vec2 point,
                             Order *out) {
    for (uint32_t i = 0; i < builder->builds.count; i++) {
        const ThingType *made = rules_type(known->rules, builder->builds.items[i]);
        for (uint32_t d = 0; made->on_deposit && d < known->map->deposits.count; d++) {
            if (vec2_within(known->map->deposits.items[d], point, made->radius)) {
                *out = (Order){.kind = ORDER_BUILD,
                               .point = placement_snap(known->map, made, point),
                               .type = builder->builds.items[i]};
                return true;
            }
        }
    }
    return false;
}

bool intent_order(const Snapshot *known, const Selection *selection, const Thing *thing,
                  Click click, Order *out) {
    const ThingType *type = snapshot_type(known, thing);
    const Thing *target = observation_find(&known->observation, click.target);
    bool hostile = target && snapshot_is_enemy(known, target->player);
    bool makes = type->builds.count > 0;
    if (hostile && type->weapon != WEAPON_NONE) {
        *out = (Order){.kind = ORDER_ATTACK, .target = target->id};
    } else if (type->structure) {
        // A factory that was caught up with an army keeps its rally point.
        *out = (Order){.kind = ORDER_RALLY, .point = click.point};
        return makes && !has_units(known, selection);
    } else if (target && !hostile && makes && !(target->flags & THING_FINISHED)) {
        *out = (Order){.kind = ORDER_ASSIST, .target = target->id};
    } else if (target && !hostile && !selection_has(selection, target->id)) {
        *out = (Order){.kind = ORDER_GUARD, .target = target->id};
    } else if (target || selection->tallies.count > 1 ||
               !build_on_deposit(known, type, click.point, out)) {
        *out = (Order){.kind = ORDER_MOVE, .point = click.point};
    }
    return true;
}

void intent_commands(const Snapshot *known, const Selection *selection, Click click,
                     CommandList *out) {
    Order orders[ORDER_KIND_COUNT];
    ThingIdArray takers[ORDER_KIND_COUNT] = {0};
    for (uint32_t i = 0; selection->commandable && i < selection->things.count; i++) {
        const Thing *thing = observation_find(&known->observation, selection->things.items[i]);
        Order order;
        if (intent_order(known, selection, thing, click, &order)) {
            orders[order.kind] = order;
            array_push(&takers[order.kind], thing->id);
        }
    }
    command_list_clear(out);
    for (int kind = 0; kind < ORDER_KIND_COUNT; kind++) {
        if (takers[kind].count > 0) {
            command_list_push(out, &(Command){.order = orders[kind],
                                              .queue = click.queue,
                                              .things = takers[kind].items,
                                              .thing_count = takers[kind].count});
        }
        array_free(&takers[kind]);
    }
}
