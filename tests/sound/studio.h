// The sample match, with a camera over its middle, and an ear that listens to it frame by frame.
#pragma once

#include "client/sound/ear.h"
#include "tests/client/sample.h"

enum {
    FRAME_RATE = 60
};

typedef struct Studio {
    Sample sample;
    Content *content;
    Bank *bank;
    Relief *relief;
    Camera camera;
    Cues cues;
    Ear ear;
    SceneBeam beam; // if it has a builder
    double now, clock;
} Studio;

static inline Studio *studio_create(const char *pack) {
    Studio *studio = NEW(Studio);
    Error error;
    studio->sample = sample_create();
    studio->content = content_create(NULL, 0, &error);
    studio->bank = bank_load(studio->content, pack, NULL, &error);
    assert_that(studio->bank, "%s", error.message);
    studio->relief = relief_create(studio->sample.map);
    studio->camera = camera_create(studio->relief, 1280, 720);
    studio->ear = ear_make(studio->bank, 1);
    for (Volume bus = 0; bus < VOLUME_COUNT; bus++) {
        studio->ear.programme.volumes[bus] = 100;
    }
    studio->sample.known->phase = CLIENT_PLAYING;
    studio->sample.known->pace.speed = SPEED_NORMAL;
    return studio;
}

static inline void studio_destroy(Studio *studio) {
    ear_free(&studio->ear);
    cues_free(&studio->cues);
    relief_destroy(studio->relief);
    bank_destroy(studio->bank);
    content_destroy(studio->content);
    sample_destroy(&studio->sample);
    free(studio);
}

static inline Hearing studio_hearing(const Studio *studio) {
    return (Hearing){studio->sample.known, &studio->camera, studio->clock, &studio->beam,
                     studio->beam.builder != 0};
}

// Leaves the frame's onsets in the programme, and gives how many there are.
static inline uint32_t studio_frame(Studio *studio) {
    Snapshot *known = studio->sample.known;
    studio->ear.programme.onsets.count = 0;
    Hearing hearing = studio_hearing(studio);
    ear_hear_match(&studio->ear, &hearing, &studio->cues, studio->now);
    news_clear(&known->news);
    cues_clear(&studio->cues);
    studio->now += 1.0 / FRAME_RATE;
    if (!known->pace.paused) {
        studio->clock += (double)TICKS_PER_SECOND * known->pace.speed / SPEED_NORMAL / FRAME_RATE;
    }
    return studio->ear.programme.onsets.count;
}

static inline uint32_t studio_wait(Studio *studio, double seconds) {
    uint32_t onsets = 0;
    for (int frame = 0; frame < seconds * FRAME_RATE; frame++) {
        onsets += studio_frame(studio);
    }
    return onsets;
}

static inline Shot *studio_fire(Studio *studio, const char *shooter, Vec2 from) {
    const Rules *rules = studio->sample.rules;
    ShotArray *shots = &studio->sample.known->news.shots;
    WeaponId weapon = rules_type(rules, rules_find_type(rules, shooter))->weapon;
    array_push(shots, (Shot){(Tick)studio->clock, weapon, 5, .shooter = 1, .from = from});
    return &array_last(shots);
}

// Shots, impacts and enemies' deaths of every kind, within 40 m of a place.
static inline void studio_fight(Studio *studio, Random *random, Vec2 middle, int shots) {
    const Rules *rules = studio->sample.rules;
    News *news = &studio->sample.known->news;
    Tick tick = (Tick)studio->clock;
    for (int i = 0; i < shots; i++) {
        Vec2 place = middle;
        place.x += random_between(random, -40 * METRE, 40 * METRE);
        place.y += random_between(random, -40 * METRE, 40 * METRE);
        WeaponId weapon = (WeaponId)(random_next(random) % rules->weapons.count);
        array_push(&news->shots, (Shot){tick, weapon, 5, .shooter = 1, .from = place});
        array_push(&news->impacts, (Impact){tick, weapon, i % 2, place});
        if (random_next(random) % 10 == 0) {
            TypeId type = (TypeId)(random_next(random) % rules->types.count);
            array_push(&news->events, (Event){tick, EVENT_DESTROYED, .type = type, .player = ENEMY,
                                              .position = place});
        }
    }
}

// Leaves only the west of the map in sight, as far as 64 m.
static inline void studio_fog(Studio *studio) {
    SightMask *fog = &studio->sample.known->fog;
    *fog = (SightMask){128, 128, 2, memory_alloc(256, sizeof(uint64_t))};
    for (size_t row = 0; row < 128; row++) {
        fog->words[2 * row] = UINT32_MAX;
    }
}
