#include "shared/content/rules_fields.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

typedef enum Measure {
    WHOLE,
    FLAG,
    FLIGHT,
    TARGETS,
    METRES,
    SECONDS,
    METRES_A_SECOND,
    METRES_A_SECOND_SQUARED,
    DEGREES_A_SECOND,
} Measure;

// What one of the XML's units is in the simulation's.
static const double SCALES[] = {
    [METRES] = METRE,
    [SECONDS] = TICKS_PER_SECOND,
    [METRES_A_SECOND] = (double)METRE / TICKS_PER_SECOND,
    [METRES_A_SECOND_SQUARED] = (double)METRE / (TICKS_PER_SECOND * TICKS_PER_SECOND),
    [DEGREES_A_SECOND] = (double)FULL_TURN / (360 * TICKS_PER_SECOND),
};

static const char *const FLIGHTS[] = {[FLIGHT_STRAIGHT] = "straight",
                                      [FLIGHT_BALLISTIC] = "ballistic",
                                      [FLIGHT_HOMING] = "homing",
                                      NULL};

static const char *const TARGET_NAMES[] = {
    [TARGETS_GROUND] = "ground", [TARGETS_AIR] = "air", [TARGETS_BOTH] = "both", NULL};

// Of a measure that is one of a few words; otherwise NULL.
static const char *const *words_of(Measure measure) {
    return measure == FLIGHT ? FLIGHTS : measure == TARGETS ? TARGET_NAMES : NULL;
}

typedef enum Need {
    REQUIRED,
    OPTIONAL // and 0 if absent
} Need;

typedef struct Field {
    const char *name;
    size_t offset, size;
    Measure measure;
    Need need;

    double low, high; // in the XML's units
} Field;

#define NAMED(name, Type, member) name, offsetof(Type, member), sizeof(((Type *)0)->member)
#define MEMBER(Type, member) NAMED(#member, Type, member)

enum {
    FARTHEST = RULES_MAX_SIGHT / METRE,
    WIDEST_RADIUS = RULES_MAX_UNIT_RADIUS / METRE,
    FASTEST_UNIT = RULES_MAX_UNIT_SPEED / METRE * TICKS_PER_SECOND,
    HOUR = 3600
};

static const Field WEAPON_FIELDS[] = {
    {MEMBER(Weapon, flight), FLIGHT, REQUIRED, 0, 0},
    {MEMBER(Weapon, targets), TARGETS, OPTIONAL, 0, 0},
    {MEMBER(Weapon, damage), WHOLE, REQUIRED, 1, 100000},
    {MEMBER(Weapon, reload), SECONDS, REQUIRED, 0.05, HOUR},
    {MEMBER(Weapon, range), METRES, REQUIRED, 1, FARTHEST},
    {MEMBER(Weapon, min_range), METRES, OPTIONAL, 0, FARTHEST},
    {MEMBER(Weapon, speed), METRES_A_SECOND, REQUIRED, 5, 640},
    {MEMBER(Weapon, splash), METRES, OPTIONAL, 0, 32},
    {MEMBER(Weapon, scatter), METRES, OPTIONAL, 0, 32},
    {0},
};

static const Field TYPE_FIELDS[] = {
    {MEMBER(ThingType, cost), WHOLE, REQUIRED, 0, 1000000},
    {MEMBER(ThingType, build_time), SECONDS, REQUIRED, 0.05, HOUR},
    {MEMBER(ThingType, hit_points), WHOLE, REQUIRED, 1, 1000000},
    {MEMBER(ThingType, sight), METRES, REQUIRED, 1, FARTHEST},
    {MEMBER(ThingType, radar), METRES, OPTIONAL, 0, FARTHEST},
    {0},
};

static const Field UNIT_FIELDS[] = {
    {MEMBER(ThingType, radius), METRES, REQUIRED, 0.25, WIDEST_RADIUS},
    {MEMBER(ThingType, speed), METRES_A_SECOND, REQUIRED, 0.25, FASTEST_UNIT},
    {MEMBER(ThingType, acceleration), METRES_A_SECOND_SQUARED, REQUIRED, 0.25, 400},
    {MEMBER(ThingType, turn_rate), DEGREES_A_SECOND, REQUIRED, 10, 1800},
    {MEMBER(ThingType, build_range), METRES, OPTIONAL, 0, 64},
    {MEMBER(ThingType, flies), FLAG, OPTIONAL, 0, 0},
    {0},
};

static const Field STRUCTURE_FIELDS[] = {
    {MEMBER(ThingType, footprint), WHOLE, REQUIRED, 1, RULES_MAX_FOOTPRINT},
    {MEMBER(ThingType, income), WHOLE, OPTIONAL, 0, 10000},
    {MEMBER(ThingType, on_deposit), FLAG, OPTIONAL, 0, 0},
    {MEMBER(ThingType, headquarters), FLAG, OPTIONAL, 0, 0},
    {MEMBER(ThingType, barrier), FLAG, OPTIONAL, 0, 0},
    {0},
};

static const Field MATCH_FIELDS[] = {
    {NAMED("money", Rules, start_money), WHOLE, REQUIRED, 0, 100000000},
    {MEMBER(Rules, link_range), METRES, REQUIRED, 1, FARTHEST},
    {MEMBER(Rules, cut_off_percent), WHOLE, OPTIONAL, 0, 100},
    {MEMBER(Rules, mending_time), SECONDS, OPTIONAL, 0, HOUR},
    {MEMBER(Rules, mending_delay), SECONDS, OPTIONAL, 0, HOUR},
    {MEMBER(Rules, intrusion_quiet), SECONDS, OPTIONAL, 0, HOUR},
    {MEMBER(Rules, wreck_percent), WHOLE, OPTIONAL, 0, 100},
    {MEMBER(Rules, wreck_time), SECONDS, OPTIONAL, 0, HOUR},
    {MEMBER(Rules, repair_percent), WHOLE, OPTIONAL, 0, 1000},
    {0},
};

static const Field *const SETS[] = {
    [FIELDS_WEAPON] = WEAPON_FIELDS, [FIELDS_TYPE] = TYPE_FIELDS,
    [FIELDS_UNIT] = UNIT_FIELDS,     [FIELDS_STRUCTURE] = STRUCTURE_FIELDS,
    [FIELDS_MATCH] = MATCH_FIELDS,
};

static void store(const Field *field, void *object, int32_t value) {
    void *member = (char *)object + field->offset;
    if (field->measure == FLAG) {
        *(bool *)member = value;
    } else if (field->size == sizeof(uint16_t)) {
        *(uint16_t *)member = (uint16_t)value;
    } else {
        *(int32_t *)member = value;
    }
}

static int32_t fetch(const Field *field, const void *object) {
    const void *member = (const char *)object + field->offset;
    return field->measure == FLAG            ? *(const bool *)member
           : field->size == sizeof(uint16_t) ? *(const uint16_t *)member
                                             : *(const int32_t *)member;
}

static int32_t read_value(const Field *field, XmlElement *element) {
    switch (field->measure) {
    case WHOLE:
        return xml_integer_or(element, field->name, (int32_t)field->low, (int32_t)field->high,
                              (int32_t)field->low);
    case FLAG:
        return xml_flag_or(element, field->name, false);
    case FLIGHT:
    case TARGETS:
        return xml_choice_or(element, field->name, words_of(field->measure), 0);
    default: {
        double value = xml_number_or(element, field->name, field->low, field->high, field->low);
        return (int32_t)floor(value * SCALES[field->measure] + 0.5);
    }
    }
}

const char *rules_fields_lacking(FieldSet set, XmlElement *element) {
    for (const Field *field = SETS[set]; field->name; field++) {
        if (field->need == REQUIRED && !xml_text_or(element, field->name, NULL)) {
            return field->name;
        }
    }
    return NULL;
}

void rules_fields_read(FieldSet set, XmlElement *element, bool inherits, void *object) {
    for (const Field *field = SETS[set]; field->name; field++) {
        if (inherits && !xml_text_or(element, field->name, NULL)) {
            continue;
        }
        if (field->need == REQUIRED) {
            xml_require(element, field->name);
        }
        store(field, object, read_value(field, element));
    }
}

static void write_value(const Field *field, int32_t value, char *out, size_t size) {
    enum {
        PARTS = 10000 // finer than any unit of the simulation
    };
    if (field->measure == WHOLE || field->measure == FLAG) {
        snprintf(out, size, "%" PRId32, value);
    } else if (words_of(field->measure)) {
        snprintf(out, size, "%s", words_of(field->measure)[value]);
    } else {
        // Rounding may have taken a figure at the end of its range just past it.
        double figure = CLAMP(value / SCALES[field->measure], field->low, field->high);
        int64_t parts = (int64_t)floor(figure * PARTS + 0.5);
        snprintf(out, size, "%" PRId64 ".%04" PRId64, parts / PARTS, parts % PARTS);
    }
}

void rules_fields_write(FieldSet set, const void *object, ByteArray *out) {
    for (const Field *field = SETS[set]; field->name; field++) {
        char value[48];
        char text[96];
        write_value(field, fetch(field, object), value, sizeof value);
        snprintf(text, sizeof text, " %s=\"%s\"", field->name, value);
        array_append(out, (const uint8_t *)text, strlen(text));
    }
}
