#include "client/sound/sound.h"

#include <string.h>

#include <SDL.h>
#include <SDL_mixer.h>

#include "client/render/pack.h"
#include "client/sound/ear.h"
#include "shared/base/memory.h"

enum {
    CHANNELS = 2,
    BUFFER_FRAMES = 1024, // 21 ms
};

struct Sound {
    const Content *content;
    const Log *log;
    char pack[sizeof((Settings){0}).art];
    Bank *bank; // NULL if none would load, and then there is no ear or mixer
    Ear ear;
    SDL_mutex *lock; // of the mixer, which the device's thread runs
    Mixer *mixer;
};

static void feed_device(void *user, uint8_t *stream, int size) {
    Sound *sound = user;
    SDL_LockMutex(sound->lock);
    mixer_render(sound->mixer, (void *)stream, (size_t)size / (CHANNELS * sizeof(float)));
    SDL_UnlockMutex(sound->lock);
}

static void unload(Sound *sound) {
    Mix_HookMusic(NULL, NULL); // waits for the device's thread
    mixer_destroy(sound->mixer);
    ear_free(&sound->ear);
    bank_destroy(sound->bank);
    sound->mixer = NULL;
    sound->bank = NULL;
}

static Bank *load_bank(const Sound *sound) {
    Error error;
    Bank *bank = bank_load(sound->content, sound->pack, sound->log, &error);
    if (!bank) {
        if (strcmp(sound->pack, PACK_DEFAULT) != 0) {
            bank = bank_load(sound->content, PACK_DEFAULT, sound->log, &(Error){0});
        }
        log_print(sound->log, LOG_WARNING, "%s; %s", error.message,
                  bank ? "the default pack's sounds are used" : "the game is silent");
    }
    return bank;
}

// The bank may be NULL.
static void install(Sound *sound, Bank *bank, const Settings *settings) {
    unload(sound);
    if (bank) {
        uint64_t seed = SDL_GetPerformanceCounter();
        sound->bank = bank;
        sound->ear = ear_make(bank, seed);
        memcpy(sound->ear.programme.volumes, settings->volumes, sizeof settings->volumes);
        sound->mixer = mixer_create(bank, seed);
        Mix_HookMusic(feed_device, sound);
    }
}

static void load(Sound *sound, const Settings *settings) {
    memcpy(sound->pack, settings->art, sizeof sound->pack);
    install(sound, load_bank(sound), settings);
}

bool sound_reload(Sound *sound, const Settings *settings, Error *error) {
    if (!sound) {
        return true;
    }
    Bank *bank = bank_load(sound->content, sound->pack, sound->log, error);
    if (!bank || !bank_is_whole(bank, sound->content, error)) {
        bank_destroy(bank);
        return false;
    }
    install(sound, bank, settings);
    return true;
}

Sound *sound_create(const Content *content, const Settings *settings, const Log *log) {
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    // SDL converts for a device that wants another format.
    if (!started ||
        Mix_OpenAudioDevice(MIX_RATE, AUDIO_F32SYS, CHANNELS, BUFFER_FRAMES, NULL, 0) != 0) {
        log_print(log, LOG_WARNING, "no audio device opens (%s); the game is silent",
                  SDL_GetError());
        if (started) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
        return NULL;
    }
    Sound *sound = NEW(Sound);
    *sound = (Sound){.content = content, .log = log, .lock = SDL_CreateMutex()};
    load(sound, settings);
    return sound;
}

void sound_destroy(Sound *sound) {
    if (!sound) {
        return;
    }
    unload(sound);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_DestroyMutex(sound->lock);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(sound);
}

void sound_click(Sound *sound, double now) {
    if (sound && sound->bank) {
        ear_play(&sound->ear, "click", VOLUME_INTERFACE, now);
    }
}

void sound_hear_match(Sound *sound, const Hearing *hearing, const Cues *cues, double now) {
    if (sound && sound->bank) {
        ear_hear_match(&sound->ear, hearing, cues, now);
    }
}

void sound_leave_match(Sound *sound) {
    if (sound && sound->bank) {
        ear_leave_match(&sound->ear);
    }
}

// Two of the sliders have nothing to be judged by in a menu, so they play a sample as they move.
static void follow_volumes(Ear *ear, const Settings *settings, double now) {
    int32_t *volumes = ear->programme.volumes;
    if (volumes[VOLUME_EFFECTS] != settings->volumes[VOLUME_EFFECTS]) {
        ear_play(ear, "effects_sample", VOLUME_EFFECTS, now);
    }
    if (volumes[VOLUME_VOICES] != settings->volumes[VOLUME_VOICES]) {
        ear_play(ear, "order", VOLUME_VOICES, now);
    }
    memcpy(volumes, settings->volumes, sizeof settings->volumes);
}

void sound_update(Sound *sound, const Settings *settings, const Snapshot *known, double now) {
    if (sound && strcmp(sound->pack, settings->art) != 0) {
        load(sound, settings);
        return; // the new ear has yet to hear whether there is a match
    }
    if (!sound || !sound->bank) {
        return;
    }
    follow_volumes(&sound->ear, settings, now);
    if (known) {
        ear_hear_chat(&sound->ear, known, now);
    }
    SDL_LockMutex(sound->lock);
    mixer_take(sound->mixer, &sound->ear.programme);
    SDL_UnlockMutex(sound->lock);
    sound->ear.programme.onsets.count = 0;
}
