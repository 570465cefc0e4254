#include "client/render/art.h"

#include <string.h>

#include "client/render/art_reader.h"
#include "client/render/pack.h"
#include "shared/base/memory.h"

#define OTHER "*" // the name of the look for whatever has none

static Streak read_streak(const Reader *reader, XmlElement *element) {
    Streak streak = {.image = art_read_image(reader, element, "image")};
    streak.width = art_read_number(element, "width", 0, 20, 0.3);
    streak.glow = art_read_number(element, "glow", 0, 1, 0);
    streak.colour = colour_from_bits(xml_colour_or(element, "colour", WHITE));
    return streak;
}

// A NULL element gives the defaults, here and below.
static TypeLook read_type(const Reader *reader, XmlElement *element) {
    TypeLook look = {.model = art_read_model(reader, element)};
    art_read_name(element, look.name);
    look.icon = art_read_image(reader, element, "icon");
    look.death = art_read_effect_name(reader, element, "death");
    look.dust = art_read_effect_name(reader, element, "dust");
    look.tracks = art_read_effect_name(reader, element, "tracks");
    look.exhaust = art_read_effect_name(reader, element, "exhaust");
    look.scale = art_read_number(element, "scale", 0.001, 1000, 1);
    look.icon_size = art_read_number(element, "icon_size", 0, 64, 11);
    look.recoil = art_read_number(element, "recoil", 0, 10, 0);
    look.spin = art_read_number(element, "spin", -20, 20, 0.5);
    look.working_spin = art_read_number(element, "working_spin", -20, 20, look.spin);
    return look;
}

static WeaponLook read_weapon(const Reader *reader, XmlElement *element) {
    XmlElement *shot = xml_only_child(element, "shot");
    WeaponLook look = {.shot = read_streak(reader, shot)};
    art_read_name(element, look.name);
    look.length = art_read_number(shot, "length", 0.01, 100, 2);
    look.arc = art_read_number(element, "arc", 0, 2, 0);
    look.spacing = art_read_number(element, "spacing", 0.2, 100, 1);
    look.muzzle = art_read_effect_name(reader, element, "muzzle");
    look.trail = art_read_effect_name(reader, element, "trail");
    look.hit = art_read_effect_name(reader, element, "hit");
    look.miss = art_read_effect_name(reader, element, "miss");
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
        look->tip = art_read_effect_name(reader, element, "tip");
    }
    XmlElement *damage = xml_only_child(root, "damage");
    if (damage) {
        art->smoke = art_read_effect_name(reader, damage, "smoke");
        art->scorch = art_read_image(reader, damage, "scorch");
        art->fire = art_read_effect_name(reader, damage, "fire");
    }
    XmlElement *blip = xml_only_child(root, "blip");
    if (blip) {
        art->blip_icon = art_read_image(reader, blip, "icon");
        art->blip_size = art_read_number(blip, "icon_size", 0, 64, 11);
    }
    XmlElement *scaffold = xml_only_child(root, "scaffold");
    if (scaffold) {
        art->scaffold = art_read_model(reader, scaffold);
    }
    XmlElement *shadow = xml_only_child(root, "shadow");
    if (shadow) {
        art->shadow = art_read_image(reader, shadow, "image");
    }
}

static void set_defaults(const Reader *reader) {
    Art *art = reader->art;
    array_push(&art->models, NULL);
    array_push(&art->images, NULL);
    array_push(&art->effects, (Effect){0});
    art->other_type = read_type(reader, NULL);
    art->other_weapon = read_weapon(reader, NULL);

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
        art_read_effects(reader, roots[i]);
    }
    for (uint32_t i = 0; i < files->count; i++) {
        art_read_land(reader, roots[i]);
        read_looks(reader, roots[i]);
        read_common(reader, roots[i]);
        xml_report_unread(roots[i]);
        xml_destroy(roots[i]);
    }
    free(roots);
}

Art *art_read(const Content *content, const char *name, Faults *faults) {
    Reader reader = {NEW(Art), content, name};
    set_defaults(&reader);
    NameArray files = pack_files(content, name, "", ".xml");
    read_files(&reader, &files, faults);
    names_free(&files);
    return reader.art;
}

Art *art_load(const Content *content, const char *name, Error *error) {
    if (!pack_exists(content, name)) {
        error_set(error, "there is no art pack \"%s\": art/%s has no XML file", name, name);
        return NULL;
    }
    Faults faults = {0};
    Art *art = art_read(content, name, &faults);
    if (!faults_finish(&faults, error)) {
        art_destroy(art);
        return NULL;
    }
    return art;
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
