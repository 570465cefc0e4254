// The state hash takes in values, never bytes, so padding, pointers and byte order have no part.
#include <string.h>

#include "shared/sim/state.h"

static void mix(Random *hash, int64_t value) {
    *hash = random_fork(*hash, (uint64_t)value);
}

static void mix_point(Random *hash, Vec2 point) {
    mix(hash, point.x);
    mix(hash, point.y);
}

static void mix_float(Random *hash, float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    mix(hash, bits);
}

static void mix_body(Random *hash, const Body *body) {
    mix(hash, body->mode);
    mix_point(hash, body->waypoint);
    mix_point(hash, body->velocity);
    mix_float(hash, body->speed);
    mix_float(hash, body->facing.x);
    mix_float(hash, body->facing.y);
}

static void mix_task(Random *hash, const Task *task) {
    mix(hash, task->order.kind);
    mix_point(hash, task->order.point);
    mix(hash, task->order.target);
    mix(hash, task->order.type);
    mix(hash, task->order.count);
    mix_point(hash, task->place);
}

static void mix_entity(Random *hash, const World *world, const Entity *entity) {
    mix(hash, entity->id);
    mix(hash, entity->type_id);
    mix(hash, entity->player);
    mix(hash, entity->hit_points);
    mix(hash, entity->finished);
    mix(hash, entity->cut_off);
    mix(hash, entity->work);
    mix(hash, entity->settings);
    mix(hash, entity->combat.target);
    mix(hash, entity->combat.loaded_at);
    mix(hash, entity->combat.hurt_until);
    mix(hash, entity->combat.sortie);
    mix(hash, entity->doomed_at);
    mix(hash, entity->travel.state);
    mix(hash, entity->travel.leg);
    mix(hash, entity->travel.gained_at);
    mix_point(hash, entity->travel.goal);
    mix_point(hash, position_of(world, entity));
    mix_body(hash, body_of(world, entity));
    for (uint32_t i = 0; i < entity->tasks.count; i++) {
        mix_task(hash, &entity->tasks.items[i]);
    }
    for (uint32_t i = 0; i < entity->rally.count; i++) {
        mix_point(hash, entity->rally.items[i]);
    }
}

static void mix_action(void *hash, Tick due, Action action) {
    mix(hash, due);
    mix(hash, action.kind);
    mix(hash, action.subject);
    mix(hash, action.data[0]);
}

uint64_t world_hash(const World *world) {
    Random hash = {world->def.seed};
    mix(&hash, world->tick);
    mix(&hash, world->winner);
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        mix(&hash, world->players[id].money);
        mix(&hash, world->players[id].pace);
        mix(&hash, world->players[id].score.built);
        mix(&hash, world->players[id].score.lost);
    }
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        if (world->entities[slot].id) {
            mix_entity(&hash, world, &world->entities[slot]);
        } else if (world->wrecks[slot].id) {
            mix_point(&hash, world->positions[slot]);
            mix(&hash, world->wrecks[slot].money);
        }
    }
    for (uint32_t i = 0; i < world->projectiles.count; i++) {
        mix_point(&hash, world->projectiles.items[i].position);
        mix_point(&hash, world->projectiles.items[i].aim);
    }
    action_queue_visit(world->actions, mix_action, &hash);
    return hash.state;
}
