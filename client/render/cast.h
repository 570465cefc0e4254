// The units and structures of a match, as models and as icons.
#pragma once

#include "client/render/drawing.h"
#include "client/render/scene.h"

typedef struct Cast Cast;

// How a type is drawn.
typedef struct Costume {
    const ThingType *type;
    const TypeLook *look;
    ModelId model_id;
    const Model *model;
    float scale;
} Costume;

// Warns of each type that the pack does not know. All but the log must outlive it.
Cast *cast_create(const Art *art, const Gallery *gallery, const Rules *rules, const Log *log);
void cast_destroy(Cast *cast);

// NULL if the rules have no such type.
const Costume *cast_costume(const Cast *cast, TypeId type);

// Adds the scene's things and ghosts.
void cast_add(Cast *cast, Drawing *drawing, const Scene *scene);

// One of the things that were last added, or NULL.
const SceneThing *cast_find(const Cast *cast, const Scene *scene, ThingId id);
// Where a thing's muzzle is, from the point on which it stands, when it aims along `direction`.
vec3s cast_muzzle(const Cast *cast, const SceneThing *thing, vec2s direction);
// Brings its turret to bear, and makes its gun recoil from that time.
void cast_fire(Cast *cast, const SceneThing *thing, double seconds);
