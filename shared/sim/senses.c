#include "shared/sim/senses.h"

#include "shared/sim/describe.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/stance.h"
#include "shared/sim/targeting.h"

enum {
    NUMB_TICKS = TICKS_PER_SECOND / 2
};

// From 1; 0 for none.
static uint8_t reflex_of(const World *world, const Entity *entity) {
    return entity->type->reflexes.count > 0 && entity->finished
               ? world->players[entity->player].holdings[entity->type_id].reflex
               : 0;
}

static bool heeds(const World *world, const Entity *entity, StimulusKind kind) {
    uint8_t reflex = reflex_of(world, entity);
    return reflex && world->heeded[entity->type_id][reflex - 1] >> kind & 1;
}

static void stimulate(World *world, const Entity *entity, StimulusKind kind, ThingId other,
                      Vec2 source) {
    array_push(&world->stimuli,
               (Stimulus){kind, entity->player, (uint8_t)(reflex_of(world, entity) - 1),
                          entity->type_id, knowledge_id(team_of(world, entity), entity), other,
                          source});
}

// Whether something has just become true.
static bool begins(bool *was, bool is) {
    bool began = is && !*was;
    *was = is;
    return began;
}

void senses_look(World *world, Entity *entity) {
    Senses *senses = &entity->senses;
    senses->badly_hurt &= stance_is_badly_hurt(entity);
    if (heeds(world, entity, STIMULUS_IDLE) && begins(&senses->idle, describe_is_idle(entity))) {
        stimulate(world, entity, STIMULUS_IDLE, 0, position_of(world, entity));
    }
    if (heeds(world, entity, STIMULUS_ENEMY_SEEN)) {
        const Entity *enemy = targeting_find_any(world, entity, entity->type->sight, false);
        if (begins(&senses->enemy_near, enemy) && enemy) {
            stimulate(world, entity, STIMULUS_ENEMY_SEEN,
                      knowledge_id(team_of(world, entity), enemy), position_of(world, enemy));
        }
    }
    schedule(world, next_look(world, entity), ACTION_SENSE, entity->id, 0);
}

void senses_note_hit(World *world, Entity *entity, ThingId attacker) {
    Senses *senses = &entity->senses;
    if (heeds(world, entity, STIMULUS_ATTACKED) && world->tick >= senses->numb_until) {
        senses->numb_until = world->tick + NUMB_TICKS;
        stimulate(world, entity, STIMULUS_ATTACKED, attacker, entity->combat.threat);
    }
    if (heeds(world, entity, STIMULUS_BADLY_HURT) &&
        begins(&senses->badly_hurt, stance_is_badly_hurt(entity))) {
        stimulate(world, entity, STIMULUS_BADLY_HURT, attacker, entity->combat.threat);
    }
}

void senses_note_shot(World *world, const Entity *entity, const Entity *target) {
    if (heeds(world, entity, STIMULUS_FIRED)) {
        stimulate(world, entity, STIMULUS_FIRED, knowledge_id(team_of(world, entity), target),
                  target ? position_of(world, target) : entity->combat.mark);
    }
}
