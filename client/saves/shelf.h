// The player's own saves: where they are, what they are called, and starting from one.
#pragma once

#include "client/app.h"
#include "client/wording.h"
#include "server/save/folder.h"

// The caller frees it. NULL if the folder cannot be made.
char *saves_path(SaveKind kind, const char *title, Error *error);
SaveList saves_list(void);
// The newest that can be played on, or NULL.
const SaveListing *saves_latest(const SaveList *list);

Words saves_title(const SaveListing *save);
// The mission, or else the map.
Words saves_place(const SaveHeader *header);
// That, and the game time.
Words saves_summary(const SaveHeader *header);
// Of milliseconds since 1970, in the local time.
Words saves_date(int64_t written);

// Alone, with AIs in the seats of any other people.
void saves_play(App *app, const SaveListing *save);
// The same, or by way of the host's screen if several people played it.
void saves_resume(App *app, const SaveListing *save);
