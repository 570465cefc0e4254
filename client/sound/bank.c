#include "client/sound/bank.h"

#include <string.h>

#include "client/render/pack.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

static const char STAND_IN[] = "*";

typedef struct Reader {
    Bank *bank;
    const Content *content;
    const char *pack;
} Reader;

static void read_name(XmlElement *element, char name[RULES_NAME_SIZE]) {
    const char *text = xml_word(element, "name");
    if (strlen(text) >= RULES_NAME_SIZE) {
        xml_fault(element, "name", "a name may have %d bytes", RULES_NAME_SIZE - 1);
    }
    text_copy(name, RULES_NAME_SIZE, text);
}

static void amend(float *value, XmlElement *element, const char *name, double low, double high) {
    *value = (float)xml_number_or(element, name, low, high, *value);
}

static void amend_key(Patch *patch, XmlElement *element) {
    const char *note = xml_text_or(element, "note", NULL);
    if (note && ((patch->key = score_read_key(&note)) < 0 || *note)) {
        xml_fault(element, "note", "a note is written as C4, F#2 or Bb5");
        patch->key = MIDDLE_C;
    }
}

// A later one of the same name changes only what it gives.
static void read_patch(const Reader *reader, XmlElement *element) {
    PatchArray *patches = &reader->bank->patches;
    Patch fresh = patches->items[0];
    read_name(element, fresh.name);
    PatchId id = patch_find(patches, fresh.name);
    if (!id && patches->count > BANK_MAX_PATCHES) {
        xml_fault(element, NULL, "a pack may have %d sounds", BANK_MAX_PATCHES);
        return;
    }
    if (!id) {
        xml_require(element, "file");
        id = (PatchId)patches->count;
        array_push(patches, fresh);
    }
    Patch *patch = &patches->items[id];
    const char *file = xml_text_or(element, "file", NULL);
    if (file) {
        free(patch->file);
        patch->file = pack_find(reader->content, reader->pack, file);
    }
    amend(&patch->volume, element, "volume", 0, 4);
    amend(&patch->pitch, element, "pitch", 0.125, 8);
    amend(&patch->vary, element, "vary", 0, 0.5);
    amend(&patch->reverb, element, "reverb", 0, 2);
    amend(&patch->attack, element, "attack", 0, 10);
    amend(&patch->release, element, "release", 0.005, 10);
    amend(&patch->gap, element, "gap", 0, 600);
    amend(&patch->reach, element, "reach", 0.1, 10);
    amend_key(patch, element);
    patch->loops = xml_flag_or(element, "loop", patch->loops);
    patch->voices = xml_integer_or(element, "voices", 1, 16, patch->voices);
    patch->priority = xml_integer_or(element, "priority", 1, 9, patch->priority);
}

static Heading read_heading(XmlElement *element) {
    Heading heading = {0};
    read_name(element, heading.name);
    if (strcmp(heading.name, STAND_IN) == 0) {
        amend(&heading.from, element, "from", 0, 1e6);
    }
    return heading;
}

static void read_uses(Bank *bank, XmlElement *root) {
    static const char *const NAMES[] = {"menu", "match", "victory", "defeat", NULL};
    const PatchArray *patches = &bank->patches;
    for (XmlElement *element = xml_child(root, "weapon"); element; element = xml_next(element)) {
        WeaponSounds weapon = {.heading = read_heading(element)};
        weapon.fire = score_read_patch(element, "fire", patches, 0);
        weapon.hit = score_read_patch(element, "hit", patches, 0);
        weapon.miss = score_read_patch(element, "miss", patches, weapon.hit);
        array_push(&bank->weapons, weapon);
    }
    for (XmlElement *element = xml_child(root, "type"); element; element = xml_next(element)) {
        TypeSounds type = {.heading = read_heading(element), .voice = 1};
        type.death = score_read_patch(element, "death", patches, 0);
        type.select = score_read_patch(element, "select", patches, 0);
        amend(&type.voice, element, "voice", 0.25, 4);
        array_push(&bank->types, type);
    }
    for (XmlElement *element = xml_child(root, "music"); element; element = xml_next(element)) {
        Score *score = &bank->scores[xml_choice(element, "name", NAMES)];
        score_free(score);
        *score = score_read(element, patches);
    }
    amend(&bank->decay, xml_only_child(root, "room"), "decay", 0.1, 10);
}

// The sounds of all the files come first, so that any file may use any of them.
static void read_files(const Reader *reader, Faults *faults) {
    NameArray files = pack_files(reader->content, reader->pack, "sounds", ".xml");
    ARRAY(XmlElement *) roots = {0};
    for (uint32_t i = 0; i < files.count; i++) {
        XmlElement *root = xml_load(reader->content, files.items[i], "sounds", faults);
        for (XmlElement *sound = xml_child(root, "sound"); sound; sound = xml_next(sound)) {
            read_patch(reader, sound);
        }
        array_push(&roots, root);
    }
    for (uint32_t i = 0; i < roots.count; i++) {
        read_uses(reader->bank, roots.items[i]);
        xml_report_unread(roots.items[i]);
        xml_destroy(roots.items[i]);
    }
    array_free(&roots);
    names_free(&files);
}

static void load_clips(Bank *bank, const Content *content, const Log *log) {
    Patch *patches = bank->patches.items;
    bank->clips = memory_alloc(bank->patches.count, sizeof(Clip));
    patches[0].clip = &bank->clips[0];
    size_t bytes = 0;
    for (uint32_t id = 1; id < bank->patches.count; id++) {
        uint32_t first = 1;
        while (strcmp(patches[first].file, patches[id].file) != 0) {
            first++;
        }
        Clip *clip = &bank->clips[first];
        patches[id].clip = clip;
        Error error;
        if (first < id) {
            continue;
        }
        if (bytes > BANK_MAX_BYTES) {
            log_print(log, LOG_WARNING, "the pack has over %d MiB of sound; %s is left out",
                      BANK_MAX_BYTES >> 20, patches[id].file);
        } else if (!clip_load(clip, content, patches[id].file, &error)) {
            log_print(log, LOG_WARNING, "%s; it is left silent", error.message);
        }
        bytes += sizeof(int16_t) * clip->frames * clip->channels;
    }
}

Bank *bank_read(const Content *content, const char *pack, Faults *faults) {
    static const Patch PLAIN = {.volume = 1,
                                .pitch = 1,
                                .reverb = 0.15F,
                                .release = 0.1F,
                                .key = MIDDLE_C,
                                .gap = 0.05F,
                                .reach = 1,
                                .voices = 4,
                                .priority = 3};
    Bank *bank = NEW(Bank);
    bank->decay = 2;
    array_push(&bank->patches, PLAIN);
    read_files(&(Reader){bank, content, pack}, faults);
    return bank;
}

Bank *bank_load(const Content *content, const char *pack, const Log *log, Error *error) {
    Faults faults = {0};
    Bank *bank = bank_read(content, pack, &faults);
    if (!faults_finish(&faults, error)) {
        bank_destroy(bank);
        return NULL;
    }
    load_clips(bank, content, log);
    return bank;
}

bool bank_is_whole(const Bank *bank, const Content *content, Error *error) {
    for (uint32_t id = 1; id < bank->patches.count; id++) {
        const Patch *patch = &bank->patches.items[id];
        Clip clip = {0};
        if (patch->clip->frames == 0 && content_exists(content, patch->file) &&
            !clip_load(&clip, content, patch->file, error)) {
            return false;
        }
        clip_free(&clip);
    }
    return true;
}

void bank_destroy(Bank *bank) {
    if (!bank) {
        return;
    }
    for (uint32_t id = 0; id < bank->patches.count; id++) {
        free(bank->patches.items[id].file);
        if (bank->clips) {
            clip_free(&bank->clips[id]);
        }
    }
    for (Music music = 0; music < MUSIC_COUNT; music++) {
        score_free(&bank->scores[music]);
    }
    free(bank->clips);
    array_free(&bank->patches);
    array_free(&bank->weapons);
    array_free(&bank->types);
    free(bank);
}

// Of entries that fit, the later counts: but a stand-in only in place of one for smaller things.
static bool stands_in(const Heading *heading, const Heading *best, float size) {
    return strcmp(heading->name, STAND_IN) == 0 && heading->from <= size &&
           heading->from >= best->from;
}

WeaponSounds bank_weapon(const Bank *bank, const Weapon *weapon) {
    WeaponSounds plain = {0};
    const WeaponSounds *own = NULL;
    for (uint32_t i = 0; i < bank->weapons.count; i++) {
        const WeaponSounds *entry = &bank->weapons.items[i];
        own = strcmp(entry->heading.name, weapon->name) == 0 ? entry : own;
        plain = stands_in(&entry->heading, &plain.heading, (float)weapon->damage) ? *entry : plain;
    }
    return own ? *own : weapon->like ? bank_weapon(bank, weapon->like) : plain;
}

TypeSounds bank_type(const Bank *bank, const ThingType *type) {
    TypeSounds plain = {.voice = 1};
    const TypeSounds *own = NULL;
    for (uint32_t i = 0; i < bank->types.count; i++) {
        const TypeSounds *entry = &bank->types.items[i];
        own = strcmp(entry->heading.name, type->name) == 0 ? entry : own;
        plain = stands_in(&entry->heading, &plain.heading, (float)type->radius / METRE) ? *entry
                                                                                        : plain;
    }
    plain = type->like ? bank_type(bank, type->like) : plain;
    if (own) {
        plain.death = own->death ? own->death : plain.death;
        plain.select = own->select ? own->select : plain.select;
        plain.voice = own->voice;
    }
    return plain;
}
