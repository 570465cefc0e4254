#include "client/sound/clip.h"

#include <string.h>

#include <SDL_mixer.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"

static bool convert(Clip *clip, const SDL_AudioSpec *spec, const uint8_t *bytes, uint32_t size,
                    Error *error) {
    if (spec->freq <= 0 || spec->freq > CLIP_MAX_RATE) {
        return error_set(error, "its rate is not from 1 to %d Hz", CLIP_MAX_RATE);
    }
    uint32_t frame_size = SDL_AUDIO_BITSIZE(spec->format) / 8U * spec->channels;
    uint32_t frames = frame_size ? size / frame_size : 0;
    if (frames == 0 || frames / (uint32_t)spec->freq >= CLIP_MAX_SECONDS) {
        return error_set(error, "it is empty, or longer than %d seconds", CLIP_MAX_SECONDS);
    }
    uint8_t channels = MIN(spec->channels, 2);
    SDL_AudioCVT job;
    if (SDL_BuildAudioCVT(&job, spec->format, spec->channels, spec->freq, AUDIO_S16SYS, channels,
                          spec->freq) < 0) {
        return error_set(error, "%s", SDL_GetError());
    }
    job.len = (int)(frames * frame_size);
    job.buf = memory_alloc(job.len, job.len_mult);
    memcpy(job.buf, bytes, job.len);
    if (SDL_ConvertAudio(&job) != 0) {
        free(job.buf);
        return error_set(error, "%s", SDL_GetError());
    }
    *clip = (Clip){memory_resize(job.buf, frames, channels * sizeof(int16_t)), frames, channels,
                   (uint32_t)spec->freq};
    return true;
}

// SDL_mixer would bring it to the device's rate, which takes far longer than reading it.
static bool decode_wave(Clip *clip, SDL_RWops *file, Error *error) {
    SDL_AudioSpec spec;
    uint8_t *bytes;
    uint32_t size;
    if (!SDL_LoadWAV_RW(file, 1, &spec, &bytes, &size)) {
        return error_set(error, "%s", SDL_GetError());
    }
    bool converted = convert(clip, &spec, bytes, size, error);
    SDL_FreeWAV(bytes);
    return converted;
}

static bool decode_packed(Clip *clip, SDL_RWops *file, Error *error) {
    Mix_Chunk *chunk = Mix_LoadWAV_RW(file, 1);
    if (!chunk) {
        return error_set(error, "%s", SDL_GetError());
    }
    SDL_AudioSpec spec = {0};
    int channels = 0;
    Mix_QuerySpec(&spec.freq, &spec.format, &channels);
    spec.channels = (uint8_t)channels;
    bool converted = convert(clip, &spec, chunk->abuf, chunk->alen, error);
    Mix_FreeChunk(chunk);
    return converted;
}

static bool decode(Clip *clip, const ByteArray *bytes, Error *error) {
    enum {
        TAG = 4
    };
    bool tagged = bytes->count > TAG;
    if (tagged && memcmp(bytes->items, "RIFF", TAG) == 0) {
        return decode_wave(clip, SDL_RWFromConstMem(bytes->items, (int)bytes->count), error);
    }
    if (tagged &&
        (memcmp(bytes->items, "OggS", TAG) == 0 || memcmp(bytes->items, "fLaC", TAG) == 0)) {
        return decode_packed(clip, SDL_RWFromConstMem(bytes->items, (int)bytes->count), error);
    }
    return error_set(error, "it is not a WAV, Ogg or FLAC file");
}

bool clip_load(Clip *clip, const Content *content, const char *name, Error *error) {
    *clip = (Clip){0};
    ByteArray bytes = {0};
    bool loaded = content_read(content, name, CLIP_MAX_BYTES, &bytes, error);
    Error cause;
    if (loaded && !decode(clip, &bytes, &cause)) {
        char *path = content_path(content, name);
        loaded = error_set(error, "%s: %s", path, cause.message);
        free(path);
    }
    array_free(&bytes);
    return loaded;
}

void clip_free(Clip *clip) {
    free(clip->samples);
    *clip = (Clip){0};
}
