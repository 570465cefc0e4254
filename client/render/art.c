#include "client/render/art.h"

#include <string.h>

#include <cglm/util.h>

#include "client/render/pack.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/spelling.h"
#include "shared/content/xml.h"

#define WHITE 0xFFFFFFFFU
#define OTHER "*" // the name of the look for whatever has none

typedef struct Reader {
    Art *art;
    const Content *content;
    const char *pack;
} Reader;

static float read_number(XmlElement *element, const char *name, double low, double high,
                         double fallback) {
    return (float)xml_number_or(element, name, low, high, fallback);
}

static void read_name(XmlElement *element, char name[RULES_NAME_SIZE]) {
    if (!text_copy(name, RULES_NAME_SIZE, xml_text(element, "name"))) {
        xml_fault(element, "name", "a name may have at most %d bytes", RULES_NAME_SIZE - 1);
    }
}

// Gives the file's place in `files`, adding it if it is new; 0 if the attribute is absent.
static uint32_t read_file(const Reader *reader, XmlElement *element, const char *attribute,
                          NameArray *files, uint32_t limit) {
    const char *file = xml_text_or(element, attribute, NULL);
    if (!file) {
        return 0;
    }
    char *name = pack_find(reader->content, reader->pack, file);
    for (uint32_t i = 1; i < files->count; i++) {
        if (strcmp(files->items[i], name) == 0) {
            free(name);
            return i;
        }
    }
    if (files->count == limit) {
        free(name);
        xml_fault(element, attribute, "a pack may have at most %u files of this kind", limit - 1);
        return 0;
    }
    array_push(files, name);
    return files->count - 1;
}

static ModelId read_model(const Reader *reader, XmlElement *element) {
    return read_file(reader, element, "model", &reader->art->models, ART_MAX_MODELS);
}

static ImageId read_image(const Reader *reader, XmlElement *element, const char *attribute) {
    return read_file(reader, element, attribute, &reader->art->images, ART_MAX_IMAGES);
}

static EffectId read_effect_name(const Reader *reader, XmlElement *element, const char *attribute) {
    Spelling spelling = {.typed = xml_text_or(element, attribute, NULL)};
    if (!spelling.typed) {
        return 0;
    }
    for (EffectId id = reader->art->effects.count - 1; id > 0; id--) {
        const char *name = reader->art->effects.items[id].name;
        if (strcmp(name, spelling.typed) == 0) {
            return id;
        }
        spelling_offer(&spelling, name);
    }
    xml_fault(element, attribute, "no effect is called \"%s\"%s", spelling.typed, spelling.hint);
    return 0;
}

// The second is the first, unless it is given.
static void read_colours(XmlElement *element, const char *second, Colour out[2]) {
    uint32_t first = xml_colour_or(element, "colour", WHITE);
    out[0] = colour_from_bits(first);
    out[1] = colour_from_bits(xml_colour_or(element, second, first));
}

static Burst read_burst(const Reader *reader, XmlElement *element) {
    static const char *const poses[] = {"facing", "streak", "trail", "jet",
                                        "ground", "track",  NULL};
    Burst burst = {.size = {1, 1}};
    burst.image = read_image(reader, element, "image");
    burst.lie = (Lie)xml_choice_or(element, "pose", poses, LIE_FACING);
    burst.count = xml_integer_or(element, "count", 1, 64, 1);
    burst.life = read_number(element, "life", 0.01, 120, 1);
    burst.delay = read_number(element, "delay", 0, 30, 0);
    burst.speed = read_number(element, "speed", 0, 100, 0);
    burst.rise = read_number(element, "rise", -100, 100, 0);
    burst.push = read_number(element, "push", -100, 100, 0);
    burst.gravity = read_number(element, "gravity", -100, 100, 0);
    burst.drag = read_number(element, "drag", 0, 100, 0);
    burst.wind = read_number(element, "wind", -100, 100, 0);
    burst.spread = read_number(element, "spread", 0, 100, 0);
    burst.glow[0] = read_number(element, "glow", 0, 1, 0);
    burst.glow[1] = read_number(element, "end_glow", 0, 1, burst.glow[0]);
    xml_numbers(element, "size", 0, 100, burst.size, 2);
    read_colours(element, "end_colour", burst.colour);
    burst.colour[2] = xml_text_or(element, "early_colour", NULL)
                          ? colour_from_bits(xml_colour_or(element, "early_colour", WHITE))
                          : colour_mix(burst.colour[0], burst.colour[1], 1.0F / 3);
    return burst;
}

// One of the same name gives way, so a pack can change an effect wherever it is used.
static void put_effect(Art *art, Effect effect) {
    for (EffectId id = 1; id < art->effects.count; id++) {
        if (strcmp(art->effects.items[id].name, effect.name) == 0) {
            array_free(&art->effects.items[id].bursts);
            art->effects.items[id] = effect;
            return;
        }
    }
    array_push(&art->effects, effect);
}

static void read_effects(const Reader *reader, XmlElement *root) {
    for (XmlElement *element = xml_child(root, "effect"); element; element = xml_next(element)) {
        Effect effect = {0};
        read_name(element, effect.name);
        for (XmlElement *burst = xml_child(element, "burst"); burst; burst = xml_next(burst)) {
            array_push(&effect.bursts, read_burst(reader, burst));
        }
        put_effect(reader->art, effect);
    }
}

static Streak read_streak(const Reader *reader, XmlElement *element) {
    Streak streak = {.image = read_image(reader, element, "image")};
    streak.width = read_number(element, "width", 0, 20, 0.3);
    streak.glow = read_number(element, "glow", 0, 1, 0);
    streak.colour = colour_from_bits(xml_colour_or(element, "colour", WHITE));
    return streak;
}

// A NULL element gives the defaults, here and below.
static TypeLook read_type(const Reader *reader, XmlElement *element) {
    TypeLook look = {.model = read_model(reader, element)};
    read_name(element, look.name);
    look.icon = read_image(reader, element, "icon");
    look.death = read_effect_name(reader, element, "death");
    look.dust = read_effect_name(reader, element, "dust");
    look.tracks = read_effect_name(reader, element, "tracks");
    look.exhaust = read_effect_name(reader, element, "exhaust");
    look.scale = read_number(element, "scale", 0.001, 1000, 1);
    look.icon_size = read_number(element, "icon_size", 0, 64, 11);
    look.recoil = read_number(element, "recoil", 0, 10, 0);
    look.spin = read_number(element, "spin", -20, 20, 0.5);
    look.working_spin = read_number(element, "working_spin", -20, 20, look.spin);
    return look;
}

static WeaponLook read_weapon(const Reader *reader, XmlElement *element) {
    XmlElement *shot = xml_only_child(element, "shot");
    WeaponLook look = {.shot = read_streak(reader, shot)};
    read_name(element, look.name);
    look.length = read_number(shot, "length", 0.01, 100, 2);
    look.arc = read_number(element, "arc", 0, 2, 0);
    look.spacing = read_number(element, "spacing", 0.2, 100, 1);
    look.muzzle = read_effect_name(reader, element, "muzzle");
    look.trail = read_effect_name(reader, element, "trail");
    look.hit = read_effect_name(reader, element, "hit");
    look.miss = read_effect_name(reader, element, "miss");
    return look;
}

static void read_looks(const Reader *reader, XmlElement *root) {
    Art *art = reader->art;
    for (XmlElement *element = xml_child(root, "type"); element; element = xml_next(element)) {
        TypeLook look = read_type(reader, element);
        if (strcmp(look.name, OTHER) == 0) {
            art->other_type = look;
        } else {
            array_push(&art->types, look);
        }
    }
    for (XmlElement *element = xml_child(root, "weapon"); element; element = xml_next(element)) {
        WeaponLook look = read_weapon(reader, element);
        if (strcmp(look.name, OTHER) == 0) {
            art->other_weapon = look;
        } else {
            array_push(&art->weapons, look);
        }
    }
}

// What is the same for every type.
static void read_common(const Reader *reader, XmlElement *root) {
    static const char *const kinds[] = {"build", "repair", "reclaim", NULL};
    Art *art = reader->art;
    for (XmlElement *element = xml_child(root, "beam"); element; element = xml_next(element)) {
        BeamLook *look = &art->beams[xml_choice(element, "name", kinds)];
        look->streak = read_streak(reader, element);
        look->tip = read_effect_name(reader, element, "tip");
    }
    XmlElement *damage = xml_only_child(root, "damage");
    if (damage) {
        art->smoke = read_effect_name(reader, damage, "smoke");
        art->fire = read_effect_name(reader, damage, "fire");
    }
    XmlElement *blip = xml_only_child(root, "blip");
    if (blip) {
        art->blip_icon = read_image(reader, blip, "icon");
        art->blip_size = read_number(blip, "icon_size", 0, 64, 11);
    }
    XmlElement *scaffold = xml_only_child(root, "scaffold");
    if (scaffold) {
        art->scaffold = read_model(reader, scaffold);
    }
    XmlElement *shadow = xml_only_child(root, "shadow");
    if (shadow) {
        art->shadow = read_image(reader, shadow, "image");
    }
}

static Scatter read_scatter(const Reader *reader, XmlElement *element) {
    // In the order of CellKind.
    static const char *const kinds[] = {"grass", "dirt",  "sand", "ramp",
                                        "water", "cliff", "rock", NULL};
    Scatter scatter = {.model = read_model(reader, element), .scale = {1, 1}};
    scatter.on = (CellKind)xml_choice(element, "on", kinds);
    static const char *const climates[] = {"any", "lush", "arid", NULL};
    scatter.climate = (Climate)xml_choice_or(element, "climate", climates, CLIMATE_ANY);
    scatter.margin = xml_integer_or(element, "margin", 0, 16, 0);
    scatter.edge = xml_flag_or(element, "edge", false);
    scatter.density = (float)xml_number(element, "density", 0, 100);
    scatter.clumping = read_number(element, "clumping", 0, 1, 0);
    xml_numbers(element, "scale", 0.01, 100, scatter.scale, 2);
    xml_numbers(element, "sink", -10, 10, scatter.sink, 2);
    scatter.beside = xml_choice_or(element, "beside", kinds, -1);
    read_colours(element, "other_colour", scatter.colour);
    return scatter;
}

static vec3s read_sun(XmlElement *element) {
    float bearing = glm_rad(read_number(element, "bearing", 0, 360, 225));
    float height = glm_rad(read_number(element, "height", 20, 85, 45));
    return (vec3s){{sinf(bearing) * cosf(height), -cosf(bearing) * cosf(height), sinf(height)}};
}

const char *art_paint_name(Paint paint) {
#define PAINT_NAME(paint, name) name,
    static const char *const names[] = {PAINTS(PAINT_NAME)};
#undef PAINT_NAME
    return names[paint];
}

const char *art_style_name(Style style) {
#define STYLE_NAME(style, name) name,
    static const char *const names[] = {STYLES(STYLE_NAME)};
#undef STYLE_NAME
    return names[style];
}

static void read_style(Art *art, XmlElement *element) {
    for (int i = 0; i < STYLE_COUNT; i++) {
        art->style[i] = read_number(element, art_style_name((Style)i), 0, 1, art->style[i]);
    }
}

static void read_palette(Art *art, XmlElement *element) {
    for (int i = 0; i < PAINT_COUNT; i++) {
        const char *name = art_paint_name((Paint)i);
        if (xml_text_or(element, name, NULL)) {
            art->palette[i] = colour_from_bits(xml_colour_or(element, name, WHITE));
        }
    }
}

static void read_land(const Reader *reader, XmlElement *root) {
    Art *art = reader->art;
    read_palette(art, xml_only_child(root, "palette"));
    read_style(art, xml_only_child(root, "style"));
    XmlElement *sun = xml_only_child(root, "sun");
    if (sun) {
        art->sun = read_sun(sun);
    }
    XmlElement *deposit = xml_only_child(root, "deposit");
    if (deposit) {
        art->deposit_model = read_model(reader, deposit);
        art->deposit_icon = read_image(reader, deposit, "icon");
        art->deposit_colour = colour_from_bits(xml_colour_or(deposit, "colour", WHITE));
    }
    if (xml_flag_or(root, "bare", false)) {
        art->scatters.count = 0;
    }
    for (XmlElement *element = xml_child(root, "scatter"); element; element = xml_next(element)) {
        array_push(&art->scatters, read_scatter(reader, element));
        if (art->scatters.count == ART_MAX_SCATTERS + 1) {
            xml_fault(element, NULL, "a pack may have at most %d of these", ART_MAX_SCATTERS);
        }
    }
}

static void set_defaults(const Reader *reader) {
    Art *art = reader->art;
    array_push(&art->models, NULL);
    array_push(&art->images, NULL);
    array_push(&art->effects, (Effect){0});
    art->other_type = read_type(reader, NULL);
    art->other_weapon = read_weapon(reader, NULL);

    art->sun = read_sun(NULL);
    art->deposit_colour = colour_from_bits(WHITE);
    for (int i = 0; i < PAINT_COUNT; i++) {
        art->palette[i] = (Colour){160, 160, 160, 255};
    }
}

static void read_files(const Reader *reader, const NameArray *files, Faults *faults) {
    XmlElement **roots = memory_alloc(files->count, sizeof *roots);
    // Effects come first, so that any file can name any of them.
    for (uint32_t i = 0; i < files->count; i++) {
        roots[i] = xml_load(reader->content, files->items[i], "pack", faults);
        read_effects(reader, roots[i]);
    }
    for (uint32_t i = 0; i < files->count; i++) {
        read_land(reader, roots[i]);
        read_looks(reader, roots[i]);
        read_common(reader, roots[i]);
        xml_report_unread(roots[i]);
        xml_destroy(roots[i]);
    }
    free(roots);
}

Art *art_load(const Content *content, const char *name, Error *error) {
    if (!pack_exists(content, name)) {
        error_set(error, "there is no art pack \"%s\": art/%s has no XML file", name, name);
        return NULL;
    }
    Reader reader = {NEW(Art), content, name};
    set_defaults(&reader);
    Faults faults = {0};
    NameArray files = pack_files(content, name, "", ".xml");
    read_files(&reader, &files, &faults);
    names_free(&files);
    if (!faults_finish(&faults, error)) {
        art_destroy(reader.art);
        return NULL;
    }
    return reader.art;
}

void art_destroy(Art *art) {
    if (!art) {
        return;
    }
    names_free(&art->models);
    names_free(&art->images);
    for (uint32_t i = 0; i < art->effects.count; i++) {
        array_free(&art->effects.items[i].bursts);
    }
    array_free(&art->effects);
    array_free(&art->types);
    array_free(&art->weapons);
    array_free(&art->scatters);
    free(art);
}

// Of two with one name, the later counts.
const TypeLook *art_type(const Art *art, const char *name) {
    for (uint32_t i = art->types.count; i-- > 0;) {
        if (strcmp(art->types.items[i].name, name) == 0) {
            return &art->types.items[i];
        }
    }
    return &art->other_type;
}

const WeaponLook *art_weapon(const Art *art, const char *name) {
    for (uint32_t i = art->weapons.count; i-- > 0;) {
        if (strcmp(art->weapons.items[i].name, name) == 0) {
            return &art->weapons.items[i];
        }
    }
    return &art->other_weapon;
}
