#include "shared/sim/damage.h"

#include "shared/sim/entity.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/ranking.h"
#include "shared/sim/senses.h"
#include "shared/sim/stance.h"
#include "shared/sim/wrecks.h"

enum {
    HURT_TICKS = 2 * TICKS_PER_SECOND,
    ALERT_QUIET = 3 * TICKS_PER_SECOND,
    GUESS_DISTANCE = 24 * METRE, // back along an unseen attacker's shot
};

void damage_kill(World *world, Entity *victim) {
    if (victim->hit_points > 0) {
        victim->hit_points = 0;
        array_push(&world->dying, rank_by_position(world, slot_of(victim)));
    }
}

void damage_deal(World *world, Entity *victim, int32_t amount, const Projectile *by) {
    const Entity *attacker = entity_by_id(world, by->shooter);
    ThingId seen = knowledge_id(team_of(world, victim), attacker);
    Combat *combat = &victim->combat;
    combat->hurt_until = world->tick + HURT_TICKS;
    knowledge_note_own(world, victim);
    combat->threat =
        seen ? position_of(world, attacker)
             : vec2_sub(position_of(world, victim), vec2_with_length(by->velocity, GUESS_DISTANCE));
    combat->threat_flies = seen && attacker->type->flies;
    if (world->tick >= combat->quiet_until) {
        combat->quiet_until = world->tick + ALERT_QUIET;
        knowledge_report(world, victim, (Event){.kind = EVENT_ATTACKED, .other = seen});
    }
    if (amount < victim->hit_points) {
        victim->hit_points -= amount;
        stance_answer_hit(world, victim);
        senses_note_hit(world, victim, seen);
    } else {
        damage_kill(world, victim);
    }
}

void damage_bury(World *world, Remains remains) {
    ranking_sort(world->dying.items, world->dying.count);
    for (uint32_t i = 0; i < world->dying.count; i++) {
        Entity *entity = &world->entities[world->dying.items[i].slot];
        Vec2 position = position_of(world, entity);
        Wreck wreck = wrecks_left_by(world, entity);
        entity_destroy(world, entity);
        if (remains == REMAINS_WRECK) {
            wrecks_add(world, wreck, position);
        }
    }
    world->dying.count = 0;
}
