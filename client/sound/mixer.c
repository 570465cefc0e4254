#include "client/sound/mixer.h"

#include <math.h>

#include "client/sound/band.h"
#include "client/sound/limiter.h"
#include "client/sound/room.h"
#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    SLOTS = MIXER_VOICES + 16 // the rest are for voices that are making way
};

// A battle is held to this first, which leaves room for alerts and music to be heard over it.
static const float EFFECTS_CEILING = 0.55F;
static const float MAKING_WAY = 0.03F; // in seconds, as are the next three
static const float LEVEL_GLIDE = 0.15F, RUMBLE_GLIDE = 0.8F, LONGEST_LOOP = 2;
static const float PAUSED_MUSIC = 0.45F;

struct Mixer {
    const Bank *bank;
    Voice voices[SLOTS];
    Volume buses[SLOTS];
    Voice rumble;
    float rumble_goal, rumble_pan;
    Band band;
    float levels[VOLUME_COUNT], goals[VOLUME_COUNT];
    Limiter effects_limiter, limiter;
    Room room;
    Block block;
    uint32_t unread; // of its frames
};

Mixer *mixer_create(const Bank *bank, uint64_t seed) {
    Mixer *mixer = NEW(Mixer);
    mixer->bank = mixer->band.bank = bank;
    mixer->band.random = (Random){seed};
    const Patch *rumble = &bank->patches.items[patch_find(&bank->patches, "rumble")];
    mixer->rumble = voice_start(rumble, (Manner){.pitch = 1}, INFINITY);
    room_tune(&mixer->room, bank->decay);
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    free(mixer);
}

static float importance(const Voice *voice) {
    return (float)voice->patch->priority + MIN(voice_weight(voice), 1);
}

// The least important voice, if those of the patch, or with NULL all, have reached their limit.
static Voice *find_crowded(Mixer *mixer, const Patch *patch, int32_t limit) {
    Voice *least = NULL;
    for (int i = 0; i < SLOTS; i++) {
        Voice *voice = &mixer->voices[i];
        if (voice->patch && voice->hold > 0 && (!patch || voice->patch == patch)) {
            least = !least || importance(voice) < importance(least) ? voice : least;
            limit--;
        }
    }
    return limit <= 0 ? least : NULL;
}

static void start(Mixer *mixer, const Onset *onset) {
    const Patch *patch = &mixer->bank->patches.items[onset->patch];
    Voice voice = voice_start(patch, onset->manner, patch->loops ? LONGEST_LOOP : INFINITY);
    Voice *rival = find_crowded(mixer, patch, patch->voices);
    rival = rival ? rival : find_crowded(mixer, NULL, MIXER_VOICES);
    int slot = 0;
    while (slot < SLOTS && mixer->voices[slot].patch) {
        slot++;
    }
    if (!voice.patch || slot == SLOTS || (rival && importance(rival) > importance(&voice))) {
        return;
    }
    if (rival) {
        voice_fade(rival, MAKING_WAY);
    }
    mixer->voices[slot] = voice;
    mixer->buses[slot] = onset->bus;
}

void mixer_take(Mixer *mixer, const Programme *programme) {
    for (Volume bus = 0; bus < VOLUME_COUNT; bus++) {
        float part = (float)programme->volumes[bus] / 100;
        mixer->goals[bus] = part * sqrtf(part); // so that half sounds like half
    }
    mixer->goals[VOLUME_MUSIC] *= programme->paused ? PAUSED_MUSIC : 1;
    for (uint32_t i = 0; i < programme->onsets.count; i++) {
        start(mixer, &programme->onsets.items[i]);
    }
    mixer->rumble_goal = programme->rumble;
    mixer->rumble_pan = programme->rumble_pan;
    mixer->band.mood = programme->mood;
    band_play(&mixer->band, programme->music);
}

static void render_bus(Mixer *mixer, Volume bus, float level) {
    for (int i = 0; i < SLOTS; i++) {
        if (mixer->buses[i] == bus) {
            voice_render(&mixer->voices[i], level, &mixer->block);
        }
    }
}

static void scale(Block *block, float gain) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block->left[i] *= gain;
        block->right[i] *= gain;
        block->send[i] *= gain;
    }
}

static void render_block(Mixer *mixer) {
    Block *block = &mixer->block;
    *block = (Block){0};
    float *levels = mixer->levels;
    for (Volume bus = 0; bus < VOLUME_COUNT; bus++) {
        levels[bus] = block_approach(levels[bus], mixer->goals[bus], LEVEL_GLIDE);
    }
    Manner *rumble = &mixer->rumble.manner;
    rumble->gain = block_approach(rumble->gain, mixer->rumble_goal, RUMBLE_GLIDE);
    rumble->pan = block_approach(rumble->pan, mixer->rumble_pan, RUMBLE_GLIDE);
    voice_render(&mixer->rumble, 1, block);
    render_bus(mixer, VOLUME_EFFECTS, 1);
    limiter_run(&mixer->effects_limiter, EFFECTS_CEILING, block);
    scale(block, levels[VOLUME_EFFECTS]);

    render_bus(mixer, VOLUME_VOICES, levels[VOLUME_VOICES]);
    render_bus(mixer, VOLUME_INTERFACE, levels[VOLUME_INTERFACE]);
    band_render(&mixer->band, levels[VOLUME_MUSIC], block);
    room_run(&mixer->room, block);
    limiter_run(&mixer->limiter, MIXER_CEILING, block);
    scale(block, levels[VOLUME_MASTER]);
}

void mixer_render(Mixer *mixer, float *out, size_t frames) {
    for (size_t i = 0; i < frames; i++) {
        if (mixer->unread == 0) {
            render_block(mixer);
            mixer->unread = BLOCK_FRAMES;
        }
        uint32_t frame = BLOCK_FRAMES - mixer->unread--;
        out[2 * i] = mixer->block.left[frame];
        out[2 * i + 1] = mixer->block.right[frame];
    }
}
