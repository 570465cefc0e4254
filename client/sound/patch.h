// A <sound> of an art pack: a clip, and how it is played.
#pragma once

#include "client/sound/clip.h"
#include "shared/content/rules.h"

// An index into a bank's patches. The first is silence.
typedef uint16_t PatchId;

typedef struct Patch {
    char name[RULES_NAME_SIZE];
    char *file; // its name in the content
    const Clip *clip;
    float volume, pitch;
    float vary;   // how far the pitch may stray, as a part of it
    float reverb; // the part that is sent to the room
    float attack, release;
    bool loops;
    int32_t key; // the note that it was made at; 60 is middle C

    float gap;      // the least time between two starts
    float reach;    // how far beyond the view it carries; 1 is usual
    int32_t voices; // how many may sound at once
    int32_t priority;
} Patch;

typedef ARRAY(Patch) PatchArray;

// 0 if there is none of that name.
PatchId patch_find(const PatchArray *patches, const char *name);
