// A file is decoded a block at a time, since what it says of its length may be untrue, and a few
// bytes can hold hours of silence.
#include "client/sound/clip.h"

#include <string.h>

#include <SDL.h>
#include <sndfile.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    BLOCK_FRAMES = 4096
};

static sf_count_t tell_size(void *file) {
    return SDL_RWsize(file);
}

static sf_count_t seek(sf_count_t offset, int whence, void *file) {
    return SDL_RWseek(file, offset, whence);
}

static sf_count_t read_bytes(void *out, sf_count_t count, void *file) {
    return count > 0 ? (sf_count_t)SDL_RWread(file, out, 1, (size_t)count) : 0;
}

static sf_count_t tell_place(void *file) {
    return SDL_RWtell(file);
}

static bool check_length(sf_count_t frames, int rate, Error *error) {
    return frames <= (sf_count_t)CLIP_MAX_SECONDS * rate ||
           error_set(error, "it is longer than %d seconds", CLIP_MAX_SECONDS);
}

static bool check_header(const SF_INFO *info, Error *error) {
    if (info->samplerate <= 0 || info->samplerate > CLIP_MAX_RATE) {
        return error_set(error, "its rate is not from 1 to %d Hz", CLIP_MAX_RATE);
    }
    if (info->channels > CLIP_MAX_CHANNELS) {
        return error_set(error, "it has more than %d channels", CLIP_MAX_CHANNELS);
    }
    return info->frames == SF_COUNT_MAX || check_length(info->frames, info->samplerate, error);
}

static bool read_samples(Clip *clip, SNDFILE *sound, const SF_INFO *info, Error *error) {
    uint8_t channels = (uint8_t)MIN(info->channels, 2);
    SDL_AudioCVT job;
    if (SDL_BuildAudioCVT(&job, AUDIO_F32SYS, (uint8_t)info->channels, info->samplerate,
                          AUDIO_S16SYS, channels, info->samplerate) < 0) {
        return error_set(error, "%s", SDL_GetError());
    }
    size_t frame_size = info->channels * sizeof(float);
    void *block = job.buf = memory_alloc(BLOCK_FRAMES * frame_size, job.len_mult);
    ARRAY(int16_t) samples = {0};
    sf_count_t frames = 0;
    bool ok = true;
    for (sf_count_t got; ok && (got = sf_readf_float(sound, block, BLOCK_FRAMES)) > 0;) {
        frames += got;
        job.len = (int)(got * frame_size);
        ok = check_length(frames, info->samplerate, error) &&
             (SDL_ConvertAudio(&job) == 0 || error_set(error, "%s", SDL_GetError()));
        array_append(&samples, (const int16_t *)block, ok ? (size_t)got * channels : 0);
    }
    free(block);
    if (!ok || frames == 0) {
        array_free(&samples);
        return ok && error_set(error, "it is empty");
    }
    *clip = (Clip){memory_resize(samples.items, samples.count, sizeof *samples.items),
                   (uint32_t)frames, channels, (uint32_t)info->samplerate};
    return true;
}

// The library reads many other formats, which a pack has no need of.
static bool is_known(const ByteArray *bytes) {
    static const char TAGS[][4] = {"RIFF", "OggS", "fLaC"};
    bool known = false;
    for (size_t i = 0; i < COUNT_OF(TAGS) && bytes->count > sizeof *TAGS; i++) {
        known |= memcmp(bytes->items, TAGS[i], sizeof *TAGS) == 0;
    }
    return known;
}

static bool decode(Clip *clip, const ByteArray *bytes, Error *error) {
    if (!is_known(bytes)) {
        return error_set(error, "it is not a WAV, Ogg or FLAC file");
    }
    SF_VIRTUAL_IO io = {
        .get_filelen = tell_size, .seek = seek, .read = read_bytes, .tell = tell_place};
    SF_INFO info = {0};
    SDL_RWops *file = SDL_RWFromConstMem(bytes->items, (int)bytes->count);
    SNDFILE *sound = sf_open_virtual(&io, SFM_READ, &info, file);
    bool decoded = sound ? check_header(&info, error) && read_samples(clip, sound, &info, error)
                         : error_set(error, "%s", sf_strerror(NULL));
    if (sound) {
        sf_close(sound);
    }
    SDL_RWclose(file);
    return decoded;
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
