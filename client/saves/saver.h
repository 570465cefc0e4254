// Saves the match that is on the screen, when it is asked to and every few minutes, and tells the
// player what came of it.
#pragma once

#include "client/app.h"
#include "client/play/play.h"

typedef struct Saver {
    App *app;
    Play *play;
    bool wanted; // `order` waits for its picture
    SaveOrder order;
    uint32_t sent, heard; // as SaveOutcome counts them
    Tick saved_at;
    bool loads_next; // the quick save, once all is written
    bool previews;   // `preview` waits for the next frame
    ByteArray preview;
} Saver;

// It gives a loaded match its camera and groups back.
Saver saver_make(App *app, Play *play);
void saver_free(Saver *saver);

// What a save would show, if it were made now.
SaveHeader saver_describe(const Saver *saver);
void saver_ask_for_preview(Saver *saver);

void saver_save(Saver *saver, SaveKind kind, const char *title);
void saver_quick_load(Saver *saver);
// Asks for an autosave, if there is anything to lose by leaving. Gives whether it did.
bool saver_save_on_leaving(Saver *saver);
// If the session is about to end, waits for the saves that are being written, so that the menu can
// tell of a failure. It polls the session, so the Play must be gone.
void saver_finish(Saver *saver);

// Once a frame.
void saver_update(Saver *saver);
// When the framebuffer holds the world and nothing else.
void saver_take_picture(Saver *saver);
