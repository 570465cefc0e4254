// A small match made by hand, as player 0 knows it: players 0 and 1 are allies against player 2.
#pragma once

#include "client/session/snapshot.h"
#include "shared/base/memory.h"
#include "shared/content/rules_load.h"
#include "tests/support/test.h"

enum {
    ME,
    ALLY,
    ENEMY
};

typedef struct Sample {
    Rules *rules;
    Map *map;
    Snapshot *known;
} Sample;

static inline Vec2 at(int x, int y) {
    return (Vec2){x * METRE, y * METRE};
}

// It has a deposit at (60, 60).
static inline Sample sample_create(void) {
    Error error;
    Content *content = content_create(NULL, 0, &error);
    Rules *rules = content ? rules_load(content, &error) : NULL;
    assert_that(rules, "%s", error.message);
    content_destroy(content);
    Sample sample = {rules, map_create("sample", 256, 256), NEW(Snapshot)};
    array_push(&sample.map->deposits, at(60, 60));
    sample.known->rules = rules;
    sample.known->map = sample.map;
    sample.known->lobby.seat_count = 3;
    sample.known->lobby.seats[ENEMY].team = 1;
    return sample;
}

static inline void sample_destroy(Sample *sample) {
    snapshot_destroy(sample->known);
    map_destroy(sample->map);
    rules_destroy(sample->rules);
}

static inline ThingId sample_add(Sample *sample, PlayerId player, const char *name, Vec2 position) {
    ThingArray *things = &sample->known->observation.things;
    TypeId type = rules_find_type(sample->rules, name);
    ThingId id = things->count + 1;
    array_push(things, (Thing){id, type, player, THING_FINISHED, position,
                               .hit_points = rules_type(sample->rules, type)->hit_points});
    return id;
}
