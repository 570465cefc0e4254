#include "client/sound/din.h"

#include <math.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    MOST_WAITING = 16384,
    FARTHEST_FUTURE = 5 * TICKS_PER_SECOND, // beyond it, time must have been wound back
};

static const float STALE = 0.6F; // in seconds: older news is history, as after a stall
// If the very loudest always won, all of a large battle would come from the middle of the view.
static const float CLEARLY_LOUDER = 1.7F;
static const float RUMBLE_MEMORY = 0.7F;
static const float RUMBLE_HALF = 0.35F; // the power that brings it to half of its most

Din din_make(const Bank *bank, const Rules *rules) {
    static const char *const WORKS[BEAM_KINDS] = {
        [BEAM_BUILD] = "build", [BEAM_REPAIR] = "repair", [BEAM_RECLAIM] = "reclaim"};
    Din din = {.bank = bank, .loudest = memory_alloc(bank->patches.count, sizeof(Manner))};
    for (uint32_t i = 0; i < rules->weapons.count; i++) {
        array_push(&din.weapons, bank_weapon(bank, &rules->weapons.items[i]));
    }
    for (uint32_t i = 0; i < rules->types.count; i++) {
        array_push(&din.types, bank_type(bank, &rules->types.items[i]));
    }
    for (BeamKind kind = 0; kind < BEAM_KINDS; kind++) {
        din.works[kind] = patch_find(&bank->patches, WORKS[kind]);
    }
    return din;
}

void din_free(Din *din) {
    array_free(&din->weapons);
    array_free(&din->types);
    array_free(&din->waiting);
    free(din->loudest);
    *din = (Din){0};
}

static float ticks_a_second(const Snapshot *known) {
    return (float)TICKS_PER_SECOND * (float)MAX(known->pace.speed, 1) / SPEED_NORMAL;
}

static bool is_timely(const Hearing *hearing, Tick tick) {
    double late = hearing->clock - tick;
    return late < STALE * MAX(ticks_a_second(hearing->known), TICKS_PER_SECOND) &&
           late > -FARTHEST_FUTURE;
}

static bool is_seen(const Snapshot *known, Vec2 position) {
    const SightMask *fog = snapshot_fog(known);
    return !fog || sight_mask_sees(fog, position);
}

static void expect(Din *din, Noise noise) {
    if (noise.patch && din->waiting.count < MOST_WAITING) {
        array_push(&din->waiting, noise);
    }
}

static void take_event(Din *din, const Snapshot *known, const Event *event) {
    if (event->type >= din->types.count || event->player == PLAYER_NONE) {
        return;
    }
    bool enemy = snapshot_is_enemy(known, event->player);
    if (event->kind == EVENT_DESTROYED) {
        // The fog closes over the last of the team's own as it dies.
        if (!enemy || is_seen(known, event->position)) {
            expect(din, (Noise){event->tick, din->types.items[event->type].death, event->position});
        }
    } else if (event->kind == EVENT_ATTACKED || event->kind == EVENT_INTRUSION ||
               (event->kind == EVENT_SPOTTED && enemy &&
                rules_type(known->rules, event->type)->weapon != WEAPON_NONE)) {
        temper_alarm(&din->temper);
    }
}

static void take_news(Din *din, const Hearing *hearing) {
    const Snapshot *known = hearing->known;
    const News *news = &known->news;
    // Deaths come first, in case the queue fills.
    for (uint32_t i = 0; i < news->events.count; i++) {
        if (is_timely(hearing, news->events.items[i].tick)) {
            take_event(din, known, &news->events.items[i]);
        }
    }
    for (uint32_t i = 0; i < news->shots.count; i++) {
        // One with no shooter has flown in from the fog, and was not fired where it starts.
        const Shot *shot = &news->shots.items[i];
        if (shot->shooter && shot->weapon < din->weapons.count && is_timely(hearing, shot->tick) &&
            is_seen(known, shot->from)) {
            expect(din, (Noise){shot->tick, din->weapons.items[shot->weapon].fire, shot->from});
            Tick reload = known->rules->weapons.items[shot->weapon].reload;
            temper_hear_shot(&din->temper, (float)reload / ticks_a_second(known));
        }
    }
    for (uint32_t i = 0; i < news->impacts.count; i++) {
        const Impact *impact = &news->impacts.items[i];
        if (impact->weapon < din->weapons.count && is_seen(known, impact->position)) {
            const WeaponSounds *sounds = &din->weapons.items[impact->weapon];
            expect(din, (Noise){impact->tick, impact->hit ? sounds->hit : sounds->miss,
                                impact->position});
        }
    }
}

static Manner offer(Din *din, const Camera *camera, PatchId patch, Vec2 position) {
    Manner manner = placing_of(camera, position, din->bank->patches.items[patch].reach);
    if (manner.gain > CLEARLY_LOUDER * din->loudest[patch].gain) {
        din->loudest[patch] = manner;
    }
    return manner;
}

static void sound_due(Din *din, const Hearing *hearing) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < din->waiting.count; i++) {
        Noise noise = din->waiting.items[i];
        if (!is_timely(hearing, noise.tick)) {
            continue;
        }
        if (noise.tick > hearing->clock) {
            din->waiting.items[kept++] = noise;
            continue;
        }
        Manner manner = offer(din, hearing->camera, noise.patch, noise.position);
        float power = manner.gain * manner.haze * din->bank->patches.items[noise.patch].volume;
        din->far_power += power;
        din->far_side += power * manner.pan;
    }
    din->waiting.count = kept;
}

static void sound_works(Din *din, const Hearing *hearing) {
    for (uint32_t i = 0; i < hearing->beam_count; i++) {
        const SceneBeam *beam = &hearing->beams[i];
        const Thing *builder = observation_find(&hearing->known->observation, beam->builder);
        if (builder && is_seen(hearing->known, builder->position)) {
            offer(din, hearing->camera, din->works[beam->kind], builder->position);
        }
    }
}

void din_hear(Din *din, const Hearing *hearing, float elapsed) {
    const Snapshot *known = hearing->known;
    memset(din->loudest, 0, din->bank->patches.count * sizeof(Manner));
    float kept = expf(-elapsed / RUMBLE_MEMORY);
    din->far_power *= kept;
    din->far_side *= kept;
    take_news(din, hearing);
    if (!known->pace.paused) {
        sound_due(din, hearing);
        temper_pass(&din->temper, elapsed);
    }
    if (!known->pace.paused && known->phase == CLIENT_PLAYING && !known->reconnect_seconds) {
        sound_works(din, hearing);
    }
    bool rumbles = !known->pace.paused && din->far_power > RUMBLE_HALF / 100;
    din->rumble = rumbles ? din->far_power / (din->far_power + RUMBLE_HALF) : 0;
    din->rumble_pan = rumbles ? din->far_side / din->far_power : 0;
}
