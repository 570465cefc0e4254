// A sound file, decoded. It keeps its own rate, since every voice is resampled for its pitch
// anyway.
#pragma once

#include "shared/content/content.h"

enum {
    CLIP_MAX_BYTES = 32 << 20,
    CLIP_MAX_SECONDS = 300,
    CLIP_MAX_RATE = 192000,
    CLIP_MAX_CHANNELS = 8, // more than two are mixed down
};

// A zeroed one is silence.
typedef struct Clip {
    int16_t *samples; // with the channels interleaved
    uint32_t frames;
    uint32_t channels; // 1 or 2
    uint32_t rate;
} Clip;

bool clip_load(Clip *clip, const Content *content, const char *name, Error *error);
void clip_free(Clip *clip);
