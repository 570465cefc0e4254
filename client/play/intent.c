#include "client/play/intent.h"

#include "shared/view/placement.h"

enum {
    CLICKED_RADIUS = 12 // in metres: of the work that a click on bare ground asks for
};

// A click, with what is under it.
typedef struct Aim {
    const Snapshot *known;
    const Selection *selection;
    Click click;
    // At most one of these is not NULL.
    const Thing *enemy, *friend, *wreck;
} Aim;

static Aim take_aim(const Snapshot *known, const Selection *selection, Click click) {
    Aim aim = {known, selection, .click = click};
    const Thing *target = observation_find(&known->observation, click.target);
    if (target && !click.dragged) {
        *(target->flags & THING_WRECK                ? &aim.wreck
          : snapshot_is_enemy(known, target->player) ? &aim.enemy
                                                     : &aim.friend) = target;
    }
    return aim;
}

uint16_t click_radius(Click click) {
    int32_t metres = (vec2_distance(click.point, click.end) + METRE / 2) / METRE;
    return (uint16_t)(click.dragged ? CLAMP(metres, 1, MAX_ORDER_RADIUS) : CLICKED_RADIUS);
}

static bool at_point(const Aim *aim, OrderKind kind, Order *out) {
    *out = (Order){.kind = kind, .point = aim->click.point};
    if (order_kind_needs(kind) & NEEDS_RADIUS) {
        out->radius = click_radius(aim->click);
    }
    return true;
}

static bool at_thing(const Thing *target, OrderKind kind, Order *out) {
    *out = (Order){.kind = kind, .target = target ? target->id : 0};
    return target != NULL;
}

static bool can_hit(const Snapshot *known, const ThingType *type, const Thing *enemy) {
    const Weapon *weapon = rules_weapon_of(known->rules, type);
    return weapon && enemy && weapon_reaches(weapon, snapshot_type(known, enemy)->flies);
}

static bool is_site(const Thing *thing) {
    return thing && !(thing->flags & THING_FINISHED);
}

static bool is_damaged(const Snapshot *known, const Thing *thing) {
    return thing && thing->hit_points < snapshot_type(known, thing)->hit_points;
}

static bool is_maker(const Snapshot *known, const Thing *thing) {
    return thing && snapshot_type(known, thing)->builds.count > 0;
}

static bool circle_has_enemy(const Aim *aim) {
    const ThingArray *things = &aim->known->observation.things;
    Fixed radius = click_radius(aim->click) * METRE;
    for (uint32_t i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        if (!(thing->flags & THING_WRECK) && snapshot_is_enemy(aim->known, thing->player) &&
            vec2_within(thing->position, aim->click.point, radius)) {
            return true;
        }
    }
    return false;
}

// A hasty click slips into a small drag, and an army must not stand still for that.
static bool attack(const Aim *aim, const ThingType *type, Order *out) {
    if (can_hit(aim->known, type, aim->enemy)) {
        return at_thing(aim->enemy, ORDER_ATTACK, out);
    }
    bool clearing = aim->click.dragged && type->weapon != WEAPON_NONE && circle_has_enemy(aim);
    return !type->structure && at_point(aim, clearing ? ORDER_ATTACK_AREA : ORDER_ATTACK_MOVE, out);
}

// Builders by themselves, sent to a deposit, are meant to build on it.
static bool build_on_deposit(const Aim *aim, const ThingType *builder, Order *out) {
    const Map *map = aim->known->map;
    if (aim->friend || aim->enemy ||
        (aim->selection->tallies.count > 1 && !aim->selection->narrowed)) {
        return false;
    }
    for (uint32_t i = 0; i < builder->builds.count; i++) {
        const ThingType *made = rules_type(aim->known->rules, builder->builds.items[i]);
        for (uint32_t d = 0; made->on_deposit && d < map->deposits.count; d++) {
            if (vec2_within(map->deposits.items[d], aim->click.point, made->radius)) {
                *out = (Order){.kind = ORDER_BUILD,
                               .point = placement_snap(map, made, aim->click.point),
                               .type = builder->builds.items[i]};
                return true;
            }
        }
    }
    return false;
}

static bool natural_work(const Aim *aim, const ThingType *builder, Order *out) {
    const Thing *friend = aim->friend;
    if (aim->wreck) {
        return at_thing(aim->wreck, ORDER_RECLAIM, out);
    }
    if (!friend || (selection_has(aim->selection, friend->id) && !is_site(friend))) {
        return build_on_deposit(aim, builder, out);
    }
    if (!is_site(friend) && is_damaged(aim->known, friend)) {
        return at_thing(friend, ORDER_REPAIR, out);
    }
    return (is_site(friend) || is_maker(aim->known, friend)) && at_thing(friend, ORDER_ASSIST, out);
}

// A factory that was caught up with an army keeps its rally point.
static bool rally(const Aim *aim, const ThingType *type, Order *out) {
    return type_is_factory(type) && !selection_count(aim->selection, aim->known, VERB_FIGHT) &&
           at_point(aim, ORDER_RALLY, out);
}

static bool natural(const Aim *aim, const ThingType *type, Order *out) {
    if (aim->enemy && type->weapon != WEAPON_NONE) {
        return attack(aim, type, out);
    }
    if (type->structure) {
        return rally(aim, type, out);
    }
    if (type_is_builder(type) && natural_work(aim, type, out)) {
        return true;
    }
    return aim->friend && !selection_has(aim->selection, aim->friend->id)
               ? at_thing(aim->friend, ORDER_GUARD, out)
               : at_point(aim, ORDER_MOVE, out);
}

// False if things of that type get none.
static bool order_for(const Aim *aim, const ThingType *type, Order *out) {
    const Thing *friend = aim->friend;
    Verb verb = aim->click.verb;
    if (!verb_suits(verb, aim->known->rules, type)) {
        return false;
    }
    switch (verb) {
    case VERB_NATURAL:
        return natural(aim, type, out);
    case VERB_ATTACK:
        return attack(aim, type, out);
    case VERB_MOVE:
        return type->structure ? rally(aim, type, out) : at_point(aim, ORDER_MOVE, out);
    case VERB_GUARD:
        return at_thing(friend, ORDER_GUARD, out);
    case VERB_ASSIST:
        return (is_site(friend) || is_maker(aim->known, friend)) &&
               at_thing(friend, ORDER_ASSIST, out);
    case VERB_RECLAIM:
        return at_thing(aim->wreck, ORDER_RECLAIM, out) || at_point(aim, ORDER_RECLAIM_AREA, out);
    case VERB_REPAIR:
        return is_site(friend)                  ? at_thing(friend, ORDER_ASSIST, out)
               : is_damaged(aim->known, friend) ? at_thing(friend, ORDER_REPAIR, out)
                                                : at_point(aim, ORDER_REPAIR_AREA, out);
    default:
        return at_point(aim, VERBS[verb].order, out);
    }
}

// Going somewhere is what things do when they have no better part in it.
static int weight_of(const Order *order) {
    return order->kind == ORDER_MOVE                                        ? 1
           : order->kind == ORDER_GUARD || order->kind == ORDER_ATTACK_MOVE ? 2
                                                                            : 3;
}

static bool preview(const Aim *aim, Order *out) {
    int best = 0;
    for (uint32_t i = 0; i < aim->selection->tallies.count; i++) {
        TypeId type = aim->selection->tallies.items[i].type;
        Order order;
        if (selection_commands(aim->selection, type) &&
            order_for(aim, rules_type(aim->known->rules, type), &order) &&
            weight_of(&order) > best) {
            best = weight_of(&order);
            *out = order;
        }
    }
    return best > 0;
}

Click intent_resolve(const Snapshot *known, const Selection *selection, Click click) {
    if (click.dragged && click.verb == VERB_NATURAL) {
        Aim aim = take_aim(known, selection, (Click){click.point, .target = click.target});
        Order order = {.kind = ORDER_MOVE};
        preview(&aim, &order);
        click.verb = order.kind == ORDER_ATTACK    ? VERB_ATTACK
                     : order.kind == ORDER_RECLAIM ? VERB_RECLAIM
                     : order.kind == ORDER_REPAIR  ? VERB_REPAIR
                                                   : VERB_MOVE;
    }
    // One unit makes no line: it goes to where the button is let go.
    if (click.dragged && click.verb != VERB_BUILD && VERBS[click.verb].sweep == SWEEP_LINE &&
        selection_count(selection, known, VERB_FIGHT) < 2) {
        click = (Click){click.end, .queue = click.queue, .verb = click.verb};
    }
    click.dragged &= VERBS[click.verb].sweep != SWEEP_NONE;
    return click;
}

bool intent_preview(const Snapshot *known, const Selection *selection, Click click, Order *out) {
    Aim aim = take_aim(known, selection, intent_resolve(known, selection, click));
    return preview(&aim, out);
}

void intent_commands(const Snapshot *known, const Selection *selection, Click click,
                     CommandList *out) {
    click = intent_resolve(known, selection, click);
    Aim aim = take_aim(known, selection, click);
    Order orders[ORDER_KIND_COUNT];
    ThingIdArray takers[ORDER_KIND_COUNT] = {0};
    for (uint32_t i = 0; i < selection->tallies.count; i++) {
        TypeId type = selection->tallies.items[i].type;
        Order order;
        if (selection_commands(selection, type) &&
            order_for(&aim, rules_type(known->rules, type), &order)) {
            orders[order.kind] = order;
            selection_gather(selection, known, type, &takers[order.kind]);
        }
    }
    bool lined = click.dragged && VERBS[click.verb].sweep == SWEEP_LINE;
    command_list_clear(out);
    for (int kind = 0; kind < ORDER_KIND_COUNT; kind++) {
        if (takers[kind].count > 0) {
            command_list_push(
                out, &(Command){orders[kind], click.queue, takers[kind].items, takers[kind].count,
                                lined ? vec2_sub(click.end, click.point) : (Vec2){0}});
        }
        array_free(&takers[kind]);
    }
}
