// The art pack's small pictures for the HUD: the icons on its buttons, and the cursors. Each is
// made when it is first wanted; docs/art.md gives the format.
#pragma once

#include "gui/draw_list.h"
#include "shared/content/content.h"
#include "shared/content/faults.h"

typedef struct Signs Signs;

// The content must outlive it. What is missing or broken gives a warning and a placeholder.
Signs *signs_create(const Content *content, const char *pack);
// Needs no window.
void signs_check(const Content *content, const char *pack, Faults *faults);
// Brings back the desktop's cursor.
void signs_destroy(Signs *signs);

GuiImage signs_icon(Signs *signs, const char *name);
// `scale` is the interface's.
void signs_show_cursor(Signs *signs, const char *name, float scale);

// Adds their names in the content. False if their XML has a fault. Needs no OpenGL.
bool signs_list_images(const Content *content, const char *pack, NameArray *out, Error *error);
