// What an art pack's XML says, as plain data; docs/art.md gives the format. Needs no OpenGL.
#pragma once

#include <cglm/types-struct.h>

#include "client/render/beam_kind.h"
#include "client/render/colour.h"
#include "shared/content/content.h"
#include "shared/content/faults.h"
#include "shared/content/map.h"
#include "shared/content/rules.h"

// The palette. Shaders know each colour by the same name as the XML does.
#define PAINTS(X)                 \
    X(PAINT_SUNLIGHT, "sunlight") \
    X(PAINT_SKYLIGHT, "skylight") \
    X(PAINT_FOG, "fog")           \
    X(PAINT_BACKDROP, "backdrop") \
    X(PAINT_GRASS, "grass")       \
    X(PAINT_MEADOW, "meadow")     \
    X(PAINT_DIRT, "dirt")         \
    X(PAINT_SAND, "sand")         \
    X(PAINT_SHALLOWS, "shallows") \
    X(PAINT_DEEPS, "deeps")       \
    X(PAINT_FOAM, "foam")         \
    X(PAINT_STONE, "stone")       \
    X(PAINT_CRAG, "crag")         \
    X(PAINT_MOSS, "moss")         \
    X(PAINT_PRIMER, "primer")     \
    X(PAINT_SOOT, "soot")         \
    X(PAINT_EARTH, "earth")       \
    X(PAINT_BOARD, "board")       \
    X(PAINT_TABLE, "table")       \
    X(PAINT_PAPER, "paper")       \
    X(PAINT_INK, "ink")

#define PAINT_ENUMERATOR(paint, name) paint,
typedef enum Paint {
    PAINTS(PAINT_ENUMERATOR) PAINT_COUNT
} Paint;
#undef PAINT_ENUMERATOR

// Likewise, how much there is of each of these, from 0 to 1.
#define STYLES(X)                 \
    X(STYLE_TEXTURE, "roughness") \
    X(STYLE_CLOUDS, "clouds")     \
    X(STYLE_GRID, "grid")         \
    X(STYLE_OUTLINES, "outlines") \
    X(STYLE_WASH, "wash")         \
    X(STYLE_BLOOM, "bloom")

#define STYLE_ENUMERATOR(style, name) style,
typedef enum Style {
    STYLES(STYLE_ENUMERATOR) STYLE_COUNT
} Style;
#undef STYLE_ENUMERATOR

// Indices into the pack's arrays. The first of each stands for none: the placeholder model, a plain
// disc, and an effect with no burst.
typedef uint32_t ModelId;
typedef uint32_t ImageId;
typedef uint32_t EffectId;

enum {
    ART_MAX_IMAGES = 256,
    ART_MAX_MODELS = 2048,
    ART_MAX_EFFECTS = 1024,
    ART_MAX_BURSTS = 32, // of one effect
    ART_MAX_SCATTERS = 32,
};

typedef enum Lie {
    LIE_FACING, // the camera
    LIE_STREAK, // stretched along its motion
    LIE_TRAIL,  // stretched along the path of the shot that left it
    LIE_JET,    // out of a muzzle
    LIE_GROUND,
    LIE_TRACK, // on the ground, along the way of the thing that left it
} Lie;

typedef struct Burst {
    ImageId image;
    Lie lie;
    int32_t count;
    float life, delay; // the last of them starts that much later
    float speed, rise, push, gravity, drag, wind;
    float spread;           // how far from the middle they start
    float size[2], glow[2]; // at birth and at death
    Colour colour[3];       // and a third of the way
} Burst;

typedef struct Effect {
    char name[RULES_NAME_SIZE];
    ARRAY(Burst) bursts;
} Effect;

// An image stretched from one point to another.
typedef struct Streak {
    ImageId image;
    float width, glow;
    Colour colour;
} Streak;

typedef struct BeamLook {
    Streak streak;
    EffectId tip;
} BeamLook;

typedef struct TypeLook {
    char name[RULES_NAME_SIZE];
    ModelId model;
    ImageId icon;
    EffectId death, dust, tracks, exhaust;
    float scale, icon_size, recoil;
    float spin, working_spin; // turns a second
} TypeLook;

typedef struct WeaponLook {
    char name[RULES_NAME_SIZE];
    Streak shot;
    float length;  // of the shot
    float arc;     // the height of its path, as a part of its reach
    float spacing; // of its trail
    EffectId muzzle, trail, hit, miss;
} WeaponLook;

typedef enum Climate {
    CLIMATE_ANY,
    CLIMATE_LUSH,
    CLIMATE_ARID,
} Climate;

typedef struct Scatter {
    ModelId model;
    CellKind on;
    Climate climate;
    int32_t margin; // how far it keeps from other kinds of cell
    bool edge;      // or only beside them
    int32_t beside; // a CellKind that must be near, or -1
    float density;  // in 100 square metres
    float clumping; // the part of the land that is left bare
    float scale[2];
    float sink[2];
    Colour colour[2];
} Scatter;

typedef struct Art {
    NameArray models, images; // names in the content
    ARRAY(Effect) effects;
    ARRAY(TypeLook) types;
    ARRAY(WeaponLook) weapons;
    ARRAY(Scatter) scatters;
    TypeLook other_type;
    WeaponLook other_weapon;

    Colour palette[PAINT_COUNT];
    float style[STYLE_COUNT];
    vec3s sun; // toward it, of length 1
    ModelId deposit_model;
    ImageId deposit_icon, shadow;
    Colour deposit_colour;
    ModelId scaffold;
    ImageId scorch; // under a wreck
    ImageId blip_icon;
    float blip_size;
    EffectId smoke, fire; // of what is hurt, and badly hurt
    BeamLook beams[BEAM_KINDS];
} Art;

// Reads the XML at the top of the default pack, and then of this one. The files that those name
// are not opened.
Art *art_load(const Content *content, const char *name, Error *error);
// The same, but gives every fault, and what it could make of the pack.
Art *art_read(const Content *content, const char *name, Faults *faults);
void art_destroy(Art *art);

const char *art_paint_name(Paint paint);
const char *art_style_name(Style style);

// Each gives the pack's `other_` look for a name that it does not know.
const TypeLook *art_type(const Art *art, const char *name);
const WeaponLook *art_weapon(const Art *art, const char *name);
