// The picture that stands for a save: what the player saw, or else its map.
#pragma once

#include "client/app.h"

// A zeroed one is blank.
typedef struct Photo {
    GuiImage image;
    GuiPoint shape;
    bool developed; // though it may have come out blank
} Photo;

// Appends what the framebuffer holds, as a save keeps it; nothing if the window has no size.
void photo_take(Surface surface, ByteArray *out);

void photo_develop(Photo *photo, const ByteArray *taken);
void photo_load(Photo *photo, const App *app, const char *path);
void photo_free(Photo *photo);

void photo_draw(const Photo *photo, const GuiTheme *theme, GuiRect rect, GuiDrawList *list);
