// The sounds and music of an art pack, as its sounds/*.xml describe them. A bank never changes once
// it is loaded, so the main thread and the device's both read it.
#pragma once

#include "client/sound/score.h"
#include "shared/base/log.h"

enum {
    BANK_MAX_PATCHES = 1024,
    BANK_MAX_BYTES = 512 << 20, // of decoded sound
};

typedef enum Music {
    MUSIC_MENU,
    MUSIC_MATCH,
    MUSIC_VICTORY,
    MUSIC_DEFEAT,
    MUSIC_COUNT
} Music;

// The entries named "*" stand in for all that have none, each from a size upward.
typedef struct Heading {
    char name[RULES_NAME_SIZE];
    float from;
} Heading;

typedef struct WeaponSounds {
    Heading heading; // the size is the damage
    PatchId fire, hit, miss;
} WeaponSounds;

typedef struct TypeSounds {
    Heading heading; // the size is the radius
    PatchId death, select;
    float voice; // multiplies the pitch of its replies
} TypeSounds;

typedef struct Bank {
    PatchArray patches;
    Clip *clips; // for the patches, which share one where they share a file
    ARRAY(WeaponSounds) weapons;
    ARRAY(TypeSounds) types;
    Score scores[MUSIC_COUNT];
    float decay; // the seconds in which the room's echo dies
} Bank;

// NULL for a fault in the XML. A file that does not load gives a warning, and is silent.
Bank *bank_load(const Content *content, const char *pack, const Log *log, Error *error);
// The XML alone, for its faults: the bank is not to be played.
Bank *bank_read(const Content *content, const char *pack, Faults *faults);
// NULL is allowed.
void bank_destroy(Bank *bank);
// False if a sound was left silent because its file is damaged, rather than missing.
bool bank_is_whole(const Bank *bank, const Content *content, Error *error);

WeaponSounds bank_weapon(const Bank *bank, const Weapon *weapon);
TypeSounds bank_type(const Bank *bank, const ThingType *type);
