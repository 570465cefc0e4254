#include "shared/replay/lens.h"

enum {
    PUBLIC_FLAGS = THING_FINISHED | THING_WORKING | THING_WRECK,
    GENERATIONS = UINT32_MAX / HANDLE_CAPACITY,
    SHOT_STEPS = 16 // the places along a shot that are looked for
};

static Thing as_seen(Thing thing) {
    thing.flags &= PUBLIC_FLAGS;
    thing.progress = thing.flags & THING_FINISHED ? 0 : thing.progress;
    thing.order_count = 0;
    thing.first_order = 0;
    return thing;
}

static Thing as_blip(const Thing *thing) {
    return (Thing){.id = thing->id,
                   .type = TYPE_NONE,
                   .player = thing->player,
                   .flags = THING_BLIP,
                   .position = thing->position};
}

static int compare_slots(const void *a, const void *b) {
    return COMPARE(handle_index(((const Thing *)a)->id), handle_index(((const Thing *)b)->id));
}

static void drop_repeated_slots(ThingArray *things) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        if (kept == 0 || compare_slots(&things->items[kept - 1], &things->items[i]) != 0) {
            things->items[kept++] = things->items[i];
        }
    }
    things->count = kept;
}

// The slot of one that is gone may be another's by now, so it gets one beyond them all.
static void add_recollections(const ReplayFrame *frame, TeamId team, ThingArray *out) {
    uint32_t spare = frame->witness.exposures.count, seen = out->count;
    for (uint32_t i = 0; i < frame->witness.recollections.count; i++) {
        const Recollection *memory = &frame->witness.recollections.items[i];
        if (memory->team != team) {
            continue;
        }
        Thing thing = memory->thing;
        if (!observation_find(&frame->observation, thing.id)) {
            if (spare == HANDLE_CAPACITY) {
                continue;
            }
            thing.id = (thing.id % GENERATIONS + 1) * HANDLE_CAPACITY + spare++;
        }
        array_push(out, thing);
    }
    if (out->count > seen) {
        array_sort(out, compare_slots);
        drop_repeated_slots(out);
    }
}

static Standing as_known(Standing standing, const Lineup *lineup, TeamId team) {
    standing.sees_all = false;
    standing.thing_count = 0;
    for (PlayerId player = 0; player < lineup->player_count; player++) {
        Account *account = &standing.accounts[player];
        if (lineup->teams[player] != team) {
            *account = (Account){.defeated = account->defeated,
                                 .outcome = account->outcome,
                                 .subject = account->subject};
        }
    }
    return standing;
}

void lens_observe(const ReplayFrame *frame, const Lineup *lineup, TeamId team, Observation *out) {
    const Observation *all = &frame->observation;
    out->tick = all->tick;
    out->standing = as_known(all->standing, lineup, team);
    out->things.count = 0;
    array_assign(&out->orders, &all->orders);
    for (uint32_t i = 0; i < all->things.count; i++) {
        const Thing *thing = &all->things.items[i];
        Exposure exposure = frame->witness.exposures.items[handle_index(thing->id)];
        if (lineup->teams[thing->player] == team && !thing_is_trace(thing)) {
            array_push(&out->things, *thing);
            out->standing.thing_count++;
        } else if (exposure.seen >> team & 1) {
            array_push(&out->things, thing->flags & THING_BLIP ? *thing : as_seen(*thing));
        } else if (exposure.on_radar >> team & 1) {
            array_push(&out->things, as_blip(thing));
        }
    }
    add_recollections(frame, team, &out->things);
}

static Vec2 along(const Shot *shot, int32_t step) {
    return vec2_add(shot->from, vec2_scale(vec2_sub(shot->to, shot->from), step, SHOT_STEPS));
}

// To the first part of its flight that is seen. False if none is.
static bool clip(Shot *shot, const SightMask *fog) {
    int32_t first = 0;
    while (first < SHOT_STEPS && !sight_mask_sees(fog, along(shot, first))) {
        first++;
    }
    if (first == SHOT_STEPS) {
        return false;
    }
    int32_t last = first + 1;
    while (last < SHOT_STEPS && sight_mask_sees(fog, along(shot, last))) {
        last++;
    }
    *shot = (Shot){.tick = shot->tick + (Tick)(shot->duration * first / SHOT_STEPS),
                   .weapon = shot->weapon,
                   .duration = (uint16_t)MAX(shot->duration * (last - first) / SHOT_STEPS, 1),
                   .shooter = first == 0 ? shot->shooter : 0,
                   .target = last == SHOT_STEPS ? shot->target : 0,
                   .from = along(shot, first),
                   .to = along(shot, last)};
    return true;
}

static bool is_heard_of(const Event *event, const SightMask *fog, const Lineup *lineup,
                        TeamId team) {
    return event->kind == EVENT_DEFEATED || lineup->teams[event->player] == team ||
           (event->kind == EVENT_DESTROYED && sight_mask_sees(fog, event->position));
}

void lens_filter_news(News *news, const SightMask *fog, const Lineup *lineup, TeamId team) {
    News all = *news;
    news_clear(news);
    for (uint32_t i = 0; i < all.shots.count; i++) {
        if (clip(&all.shots.items[i], fog)) {
            news->shots.items[news->shots.count++] = all.shots.items[i];
        }
    }
    for (uint32_t i = 0; i < all.impacts.count; i++) {
        if (sight_mask_sees(fog, all.impacts.items[i].position)) {
            news->impacts.items[news->impacts.count++] = all.impacts.items[i];
        }
    }
    for (uint32_t i = 0; i < all.events.count; i++) {
        if (is_heard_of(&all.events.items[i], fog, lineup, team)) {
            news->events.items[news->events.count++] = all.events.items[i];
        }
    }
}

static Angle turn(Angle from, Angle to, int64_t part, int64_t whole) {
    return (Angle)(from + angle_between(from, to) * part / whole);
}

void lens_move(Observation *observation, const Observation *next, Tick tick) {
    int64_t part = tick - observation->tick, whole = next->tick - observation->tick;
    const ThingArray *later = &next->things;
    for (uint32_t i = 0, j = 0; i < observation->things.count; i++) {
        Thing *thing = &observation->things.items[i];
        while (j < later->count && handle_index(later->items[j].id) < handle_index(thing->id)) {
            j++;
        }
        if (j == later->count || later->items[j].id != thing->id ||
            thing->flags & THING_REMEMBERED) {
            continue;
        }
        const Thing *then = &later->items[j];
        Vec2 way = vec2_sub(then->position, thing->position);
        thing->velocity = vec2_scale(way, 1, whole);
        thing->position = vec2_add(thing->position, vec2_scale(way, part, whole));
        thing->heading = turn(thing->heading, then->heading, part, whole);
        thing->aim = turn(thing->aim, then->aim, part, whole);
    }
}
