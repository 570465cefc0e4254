#include "client/sound/ear.h"

#include <stdio.h>

#include "shared/base/memory.h"

static const double LONGEST_FRAME = 0.5;
// Else a crowd's shots would come as evenly as a clock's ticks, and all as loud.
static const double GAP_STRETCH = 0.7;
static const float UNEVENNESS = 0.25F;
// With so many effects a second, each gap is that much longer, lest they blur into one hiss.
static const float BUSTLING = 20, CROWDED_GAP = 0.15F;

static const char *const ALERTS[ALERT_KIND_COUNT] = {
    [ALERT_NOTE] = "note",           [ALERT_READY] = "ready",     [ALERT_REFUSAL] = "refusal",
    [ALERT_WARNING] = "warning",     [ALERT_ATTACK] = "attacked", [ALERT_LOSS] = "loss",
    [ALERT_PING] = "ping",           [ALERT_MESSAGE] = "radio",   [ALERT_SHORTAGE] = "no_money",
    [ALERT_INTRUSION] = "intrusion", [ALERT_CUT_OFF] = "cut_off",
};

Ear ear_make(const Bank *bank, uint64_t seed) {
    return (Ear){.bank = bank,
                 .random = {seed},
                 .ready_at = memory_alloc(bank->patches.count, sizeof(double))};
}

void ear_free(Ear *ear) {
    din_free(&ear->din);
    array_free(&ear->programme.onsets);
    free(ear->ready_at);
    *ear = (Ear){0};
}

static void start(Ear *ear, Onset onset, double now) {
    const Patch *patch = &ear->bank->patches.items[onset.patch];
    if (!onset.patch || now < ear->ready_at[onset.patch]) {
        return;
    }
    double gap = patch->gap;
    if (onset.bus == VOLUME_EFFECTS) {
        float crowding = ear->bustle / BUSTLING;
        ear->bustle += ear->in_match ? 1 : 0;
        gap += CROWDED_GAP * crowding * crowding;
        gap *= 1 + GAP_STRETCH * random_fraction(&ear->random);
        onset.manner.gain *= 1 - UNEVENNESS * (float)random_fraction(&ear->random);
    }
    ear->ready_at[onset.patch] = now + gap;
    onset.manner.pitch *= 1 + patch->vary * (float)(2 * random_fraction(&ear->random) - 1);
    array_push(&ear->programme.onsets, onset);
}

void ear_play(Ear *ear, const char *name, Volume bus, double now) {
    start(ear, (Onset){patch_find(&ear->bank->patches, name), bus, {.gain = 1, .pitch = 1}}, now);
}

void ear_hear_chat(Ear *ear, const Snapshot *known, double now) {
    for (uint32_t i = 0; i < known->chat.count; i++) {
        ChatKind kind = known->chat.items[i].kind;
        if (kind == CHAT_SAID || kind == CHAT_SAID_TO_TEAM || kind == CHAT_GAVE_THINGS ||
            kind == CHAT_GAVE_MONEY) {
            ear_play(ear, "message", VOLUME_INTERFACE, now);
        } else if (kind == CHAT_JOINED || kind == CHAT_RETURNED) {
            ear_play(ear, "arrival", VOLUME_INTERFACE, now);
        }
    }
}

static PatchId reply_to(const Bank *bank, OrderKind order) {
    char name[RULES_NAME_SIZE];
    snprintf(name, sizeof name, "order_%s", order_kind_name(order));
    PatchId own = patch_find(&bank->patches, name);
    return own ? own : patch_find(&bank->patches, "order");
}

// However many types were selected or ordered in a frame, one answers.
static void hear_cues(Ear *ear, const Cues *cues, double now) {
    Onset reply = {.bus = VOLUME_VOICES};
    for (uint32_t i = 0; i < cues->fresh.count; i++) {
        const Cue *cue = &cues->fresh.items[i];
        if (cue->kind == CUE_ALERT) {
            ear_play(ear, ALERTS[cue->alert.kind], VOLUME_VOICES, now);
        } else if (cue->kind == CUE_TOOL) {
            ear_play(ear, "tool", VOLUME_INTERFACE, now);
        } else if (cue->type < ear->din.types.count) {
            const TypeSounds *type = &ear->din.types.items[cue->type];
            reply.patch =
                cue->kind == CUE_SELECTED ? type->select : reply_to(ear->bank, cue->order);
            reply.manner = (Manner){.gain = 1, .pitch = type->voice};
        }
    }
    start(ear, reply, now);
}

// A spectator has lost nothing, and hears the fanfare.
static Music music_for(const Snapshot *known) {
    const Standing *standing = &known->observation.standing;
    bool over = standing->over || known->phase == CLIENT_ENDED;
    if (known->player == PLAYER_NONE) {
        return over ? MUSIC_VICTORY : MUSIC_MATCH;
    }
    Outcome outcome = standing->accounts[known->player].outcome;
    return outcome == OUTCOME_WON ? MUSIC_VICTORY : over ? MUSIC_DEFEAT : MUSIC_MATCH;
}

void ear_hear_match(Ear *ear, const Hearing *hearing, const Cues *cues, double now) {
    if (!ear->in_match) {
        ear->in_match = true;
        ear->din = din_make(ear->bank, hearing->known->rules);
        ear->heard_at = now;
    }
    Din *din = &ear->din;
    float elapsed = (float)CLAMP(now - ear->heard_at, 0, LONGEST_FRAME);
    din_hear(din, hearing, elapsed);
    ear->bustle *= expf(-elapsed);
    ear->heard_at = now;
    hear_cues(ear, cues, now);
    for (uint32_t patch = 1; patch < ear->bank->patches.count; patch++) {
        if (din->loudest[patch].gain > 0) {
            start(ear, (Onset){(PatchId)patch, VOLUME_EFFECTS, din->loudest[patch]}, now);
        }
    }
    Programme *programme = &ear->programme;
    programme->rumble = din->rumble;
    programme->rumble_pan = din->rumble_pan;
    programme->music = music_for(hearing->known);
    programme->mood = temper_mood(&din->temper);
    programme->paused = hearing->known->pace.paused && programme->music == MUSIC_MATCH;
}

void ear_leave_match(Ear *ear) {
    din_free(&ear->din);
    ear->in_match = ear->programme.paused = false;
    ear->bustle = 0;
    ear->programme.rumble = 0;
    ear->programme.music = MUSIC_MENU;
    ear->programme.mood = MOOD_CALM;
}
