#include "client/render/costume.h"

static Costume make_costume(const Art *art, const Gallery *gallery, const ThingType *type) {
    const ThingType *wearer = type; // the first in its line that has a look
    while (wearer->like && art_type(art, wearer->name) == &art->other_type) {
        wearer = wearer->like;
    }
    const TypeLook *look = art_type(art, wearer->name);
    Costume costume = {.type = type,
                       .look = look,
                       .model_id = gallery_usable(gallery, look->model),
                       .model = gallery_model(gallery, look->model),
                       .radius = (float)fixed_to_metres(type->radius)};
    bool stand_in = costume.model_id == 0 || look == &art->other_type;
    costume.scale =
        stand_in ? costume.radius : look->scale * ((float)type->radius / (float)wearer->radius);
    costume.height = costume.model->height * costume.scale;
    costume.reach = 1.5F * (costume.model->radius * costume.scale + (type->flies ? 10.0F : 0));
    return costume;
}

CostumeArray costumes_create(const Art *art, const Gallery *gallery, const Rules *rules,
                             const Log *log) {
    CostumeArray costumes = {0};
    for (uint32_t i = 0; i < rules->types.count; i++) {
        array_push(&costumes, make_costume(art, gallery, &rules->types.items[i]));
        if (array_last(&costumes).look == &art->other_type) {
            log_print(log, LOG_WARNING, "the art pack has no type \"%s\"; a placeholder is drawn",
                      rules->types.items[i].name);
        }
    }
    return costumes;
}
