#include "client/sound/voice.h"

#include <math.h>

#include "shared/base/macros.h"

static const float FULL_SCALE = 32768;
static const float CLEAR_HZ = 20000, HAZY_HZ = 350;
static const float HAZY_REVERB = 0.3F;
static const float TINY = 1e-12F; // keeps the filters from denormal numbers, which are slow

Voice voice_start(const Patch *patch, Manner manner, float hold) {
    return (Voice){.patch = patch->clip->frames > 0 ? patch : NULL,
                   .manner = manner,
                   .hold = hold,
                   .release = patch->release};
}

void voice_fade(Voice *voice, float seconds) {
    voice->release = voice->hold > 0 ? seconds : MIN(voice->release, seconds);
    voice->hold = 0;
}

static float sample_at(const Patch *patch, int64_t frame, uint32_t channel) {
    const Clip *clip = patch->clip;
    if (frame < 0 || frame >= clip->frames) {
        if (!patch->loops) {
            return 0;
        }
        frame = (frame + clip->frames) % clip->frames;
    }
    return clip->samples[frame * clip->channels + channel];
}

// Along a Catmull-Rom curve: straight lines would make the clips of low rates buzz.
static void resample(const Voice *voice, uint32_t channel, double step, float *out) {
    const Patch *patch = voice->patch;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        double position = voice->position + step * i;
        int64_t frame = (int64_t)position;
        float t = (float)(position - (double)frame);
        float a = sample_at(patch, frame - 1, channel), b = sample_at(patch, frame, channel);
        float c = sample_at(patch, frame + 1, channel), d = sample_at(patch, frame + 2, channel);
        out[i] = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }
}

static void dull(float stages[2], float haze, float *samples) {
    float cutoff = CLEAR_HZ * powf(HAZY_HZ / CLEAR_HZ, haze);
    float ease = 1 - expf(-2 * (float)M_PI * cutoff / MIX_RATE);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        stages[0] += ease * (samples[i] + TINY - stages[0]);
        samples[i] = stages[1] += ease * (stages[0] - stages[1]);
    }
}

static void add(Voice *voice, const float gains[2], double step, Block *block) {
    float samples[2][BLOCK_FRAMES];
    uint32_t last = voice->patch->clip->channels > 1;
    for (uint32_t channel = 0; channel <= last; channel++) {
        resample(voice, channel, step, samples[channel]);
        if (voice->manner.haze > 0) {
            dull(voice->dulled[channel], voice->manner.haze, samples[channel]);
        }
    }
    float send = voice->patch->reverb + HAZY_REVERB * voice->manner.haze;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float part = (float)i / BLOCK_FRAMES;
        float left = samples[0][i] * (voice->gains[0] + part * (gains[0] - voice->gains[0]));
        float right = samples[last][i] * (voice->gains[1] + part * (gains[1] - voice->gains[1]));
        block->left[i] += left;
        block->right[i] += right;
        block->send[i] += (left + right) * send;
    }
}

void voice_render(Voice *voice, float level, Block *block) {
    const Patch *patch = voice->patch;
    if (!patch) {
        return;
    }
    bool held = voice->hold > 0;
    voice->envelope = block_approach(voice->envelope, held, held ? patch->attack : voice->release);
    voice->hold -= BLOCK_SECONDS;
    float gain =
        level * voice->manner.gain * patch->volume * voice->envelope * voice->envelope / FULL_SCALE;
    float pan = CLAMP(voice->manner.pan, -1, 1);
    float gains[2] = {gain * sqrtf((1 - pan) / 2), gain * sqrtf((1 + pan) / 2)};
    if (!voice->begun) { // a ramp would blunt a crack
        voice->begun = true;
        voice->gains[0] = gains[0];
        voice->gains[1] = gains[1];
    }
    double step = (double)patch->clip->rate / MIX_RATE * patch->pitch * voice->manner.pitch;
    if (gain > 0 || voice->gains[0] + voice->gains[1] > 0) {
        add(voice, gains, step, block);
    }
    voice->gains[0] = gains[0];
    voice->gains[1] = gains[1];
    voice->position += step * BLOCK_FRAMES;
    if (patch->loops) {
        voice->position = fmod(voice->position, patch->clip->frames);
    }
    if (voice->position >= patch->clip->frames || (!held && voice->envelope == 0)) {
        *voice = (Voice){0};
    }
}

float voice_weight(const Voice *voice) {
    float left = 1 - (float)(voice->position / voice->patch->clip->frames);
    return left * voice->manner.gain * voice->patch->volume;
}
