// The game's sound: the device, and the door to all that it plays. For the main thread. Every
// function allows a NULL Sound, which is how the game runs without a device.
#pragma once

#include "client/play/cues.h"
#include "client/settings.h"
#include "client/sound/din.h"

typedef struct Sound Sound;

// NULL, after a warning, if no device opens. The content must outlive it. There may be only one.
Sound *sound_create(const Content *content, const Settings *settings, const Log *log);
void sound_destroy(Sound *sound);
// Reads the pack's sounds again. While any of their files is damaged, the old ones stay.
bool sound_reload(Sound *sound, const Settings *settings, Error *error);

// A widget was used.
void sound_click(Sound *sound, double now);
// Once in each frame of a match, and then once when it is left.
void sound_hear_match(Sound *sound, const Hearing *hearing, const Cues *cues, double now);
void sound_leave_match(Sound *sound);

// Ends each frame: follows the volumes and the art pack, and plays what the frame has brought.
// `known` is NULL outside a session.
void sound_update(Sound *sound, const Settings *settings, const Snapshot *known, double now);
