// How each type of a match is drawn: what the rules, the art pack and the models say together.
#pragma once

#include "client/render/gallery.h"

// South, toward the camera as it starts.
#define STRUCTURE_HEADING QUARTER_TURN

typedef struct Costume {
    const ThingType *type;
    const TypeLook *look;
    ModelId model_id;
    const Model *model;
    float scale;
    float radius; // the type's, in metres
    float height;
    float reach; // from its foot, of anything that it draws; its shadow too
} Costume;

typedef ARRAY(Costume) CostumeArray; // by TypeId

// Warns of each type that the pack does not know. All but the log must outlive them.
CostumeArray costumes_create(const Art *art, const Gallery *gallery, const Rules *rules,
                             const Log *log);

// NULL if the rules have no such type.
static inline const Costume *costumes_find(const CostumeArray *costumes, TypeId type) {
    return type < costumes->count ? &costumes->items[type] : NULL;
}
