#include "shared/content/rules.h"

#include <string.h>

const ThingType UNKNOWN_TYPE = {.title = "",
                                .description = "",
                                .hit_points = 1,
                                .radius = METRE,
                                .weapon = WEAPON_NONE,
                                .prerequisite = TYPE_NONE};

// Releases what one type owns.
static void thing_type_free(ThingType *type) {
    free((char *)type->title);
    free((char *)type->description);
    array_free(&type->builds);
    array_free(&type->reflexes);
    array_free(&type->beats);
}

void rules_destroy(Rules *rules) {
    if (!rules) {
        return;
    }
    for (uint32_t i = 0; i < rules->types.count; i++) {
        thing_type_free(&rules->types.items[i]);
    }
    array_free(&rules->types);
    array_free(&rules->weapons);
    array_free(&rules->start_types);
    free(rules);
}

TypeId rules_find_type(const Rules *rules, const char *name) {
    for (uint32_t i = 0; i < rules->types.count; i++) {
        if (strcmp(rules->types.items[i].name, name) == 0) {
            return (TypeId)i;
        }
    }
    return TYPE_NONE;
}

bool rules_can_build(const ThingType *maker, TypeId made) {
    for (uint32_t i = 0; i < maker->builds.count; i++) {
        if (maker->builds.items[i] == made) {
            return true;
        }
    }
    return false;
}
