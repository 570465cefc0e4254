// The units, structures, wrecks and blips of a match, as models and as icons.
#pragma once

#include "client/render/costume.h"
#include "client/render/particles.h"
#include "client/render/scene.h"

typedef struct Cast Cast;

// Warns of each type that the pack does not know. All but the log must outlive it.
Cast *cast_create(const Art *art, const Gallery *gallery, const Rules *rules, const Log *log);
void cast_destroy(Cast *cast);
void cast_forget(Cast *cast);

// NULL if the rules have no such type.
const Costume *cast_costume(const Cast *cast, TypeId type);

// Adds the scene's things and ghosts, and what they give off.
void cast_add(Cast *cast, Drawing *drawing, Particles *particles, const Scene *scene);

// One of the things that were last added, or NULL. Never a blip.
const SceneThing *cast_find(const Cast *cast, const Scene *scene, ThingId id);
bool cast_is_aloft(const Cast *cast, const SceneThing *thing);
// The point on which it stands, or at which it flies.
vec3s cast_foot(const Cast *cast, const Relief *relief, const SceneThing *thing);
// Where its muzzle is, from its foot, when it aims along `direction`.
vec3s cast_muzzle(const Cast *cast, const SceneThing *thing, vec2s direction);
// Brings its turret to bear, and makes its gun recoil from that time.
void cast_fire(Cast *cast, const SceneThing *thing, double seconds);
// A flyer was shot down, so the wreck that appears there falls from the sky.
void cast_crash(Cast *cast, vec2s at, double seconds);
