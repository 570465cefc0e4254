#include "shared/content/rules_reader.h"

static const Definition *type_of(const RulesReader *reader, Mention mention) {
    return reader->types.in_force.items[mention.index];
}

// Whether the element is in an ancestor that is itself in force, and so answers for it.
static bool is_answered_for(const RulesReader *reader, const Definition *heir, Mention mention) {
    const Definition *parent = heir->parent;
    if (!parent || type_of(reader, (Mention){.index = parent->index}) != parent) {
        return false;
    }
    bool has = parent->prerequisite.element == mention.element;
    for (uint32_t i = 0; i < parent->builds.count; i++) {
        has |= parent->builds.items[i].element == mention.element;
    }
    return has;
}

static void review_builds(const RulesReader *reader, const Definition *maker) {
    const ThingType *type = &maker->type;
    for (uint32_t i = 0; i < maker->builds.count; i++) {
        Mention mention = maker->builds.items[i];
        const Definition *made = type_of(reader, mention);
        if (made->type.structure == type->structure && !is_answered_for(reader, maker, mention)) {
            xml_fault(mention.element, "type", "%s, and \"%s\" is not one",
                      type->structure ? "a structure produces only units"
                                      : "a unit builds only structures",
                      made->name);
        }
    }
    if (!type->structure && !maker->flawed && maker->builds.count > 0 &&
        type->build_range < type->radius + METRE) {
        xml_fault(maker->element, "build_range",
                  "a unit that builds needs a build_range of at least 1 m more than its radius");
    }
}

static Mention prerequisite_of(const Definition *definition) {
    return definition->prerequisite;
}

static Mention likeness_of(const Definition *definition) {
    return definition->like;
}

// True for only the last prototype of a circle, so that it is one fault.
static bool closes_circle(const Register *book, const Definition *start,
                          Mention (*next)(const Definition *)) {
    Mention step = next(start);
    for (uint32_t i = 0; step.element && step.index < start->index && i < start->index; i++) {
        step = next(book->in_force.items[step.index]);
    }
    return step.element && step.index == start->index;
}

static void review_requirement(const RulesReader *reader, const Definition *definition) {
    Mention mention = definition->prerequisite;
    if (!mention.element) {
        return;
    }
    const Definition *required = type_of(reader, mention);
    if (required == definition ||
        (!required->type.structure && !is_answered_for(reader, definition, mention))) {
        xml_fault(mention.element, "requires",
                  "requires must name another structure, and \"%s\" is not one", required->name);
    } else if (closes_circle(&reader->types, definition, prerequisite_of)) {
        xml_fault(mention.element, "requires",
                  "\"%s\" requires \"%s\", which cannot be built without it", definition->name,
                  required->name);
    }
}

static void review_likeness(const Register *book, const Definition *definition) {
    if (closes_circle(book, definition, likeness_of)) {
        xml_fault(definition->like.element, "like", "like leads round to \"%s\" again",
                  definition->name);
    }
}

static void review_starts(const RulesReader *reader, const Definition *match) {
    for (uint32_t i = 0; i < match->starts.count; i++) {
        Mention start = match->starts.items[i];
        if (type_of(reader, start)->type.on_deposit) {
            xml_fault(start.element, "type",
                      "a player cannot start with what stands only on a deposit");
        }
    }
}

// The ground, the indices and the routes of a match are all made to these.
static void review_shape(const Definition *definition, const ThingType *before) {
    const ThingType *now = &definition->type;
    const char *changed = now->structure != before->structure   ? "kind"
                          : now->footprint != before->footprint ? "footprint"
                          : now->radius != before->radius       ? "radius"
                          : now->flies != before->flies         ? "flies"
                                                                : NULL;
    if (changed && !definition->flawed) {
        xml_fault(definition->element, changed,
                  "a change of %s to \"%s\" takes effect only in a new match", changed, now->name);
    }
}

static void review_losses(const RulesReader *reader, const Register *book) {
    for (uint32_t i = 0; i < book->names.count && !book->incomplete; i++) {
        if (!book->in_force.items[i]) {
            faults_add(reader->faults, NULL, 0,
                       "the %s \"%s\" is gone, which takes effect only in a new match", book->noun,
                       book->names.items[i]);
        }
    }
}

void rules_review(const RulesReader *reader) {
    const Rules *before = reader->source->in_play;
    for (uint32_t i = 0; i < reader->weapons.in_force.count; i++) {
        if (reader->weapons.in_force.items[i]) {
            review_likeness(&reader->weapons, reader->weapons.in_force.items[i]);
        }
    }
    for (uint32_t i = 0; i < reader->types.in_force.count; i++) {
        const Definition *definition = reader->types.in_force.items[i];
        if (!definition) {
            continue;
        }
        review_builds(reader, definition);
        review_requirement(reader, definition);
        review_likeness(&reader->types, definition);
        if (before && i < before->types.count) {
            review_shape(definition, &before->types.items[i]);
        }
    }
    if (reader->match.in_force.count > 0) {
        review_starts(reader, reader->match.in_force.items[0]);
    }
    review_losses(reader, &reader->weapons);
    review_losses(reader, &reader->types);
}
