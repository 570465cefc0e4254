// Turns the news into shots in flight, impacts and deaths.
#pragma once

#include "client/render/cast.h"

typedef struct Battle Battle;

// Warns of each weapon that the pack does not know. All but the log must outlive it.
Battle *battle_create(const Art *art, Cast *cast, Particles *particles, const Rules *rules,
                      const Log *log);
void battle_destroy(Battle *battle);
void battle_forget(Battle *battle);

// After cast_add, with the same scene.
void battle_add(Battle *battle, Drawing *drawing, const Scene *scene);
