// The interface's theme, from theme/theme.xml of an art pack, laid over the default pack's.
#pragma once

#include "gui/theme.h"
#include "shared/content/content.h"
#include "shared/content/faults.h"

typedef struct ThemeFiles {
    GuiTheme theme;                   // without its ornaments
    char *faces[GUI_FACE_COUNT];      // fontconfig patterns; NULL for the usual font
    char *images[GUI_ORNAMENT_COUNT]; // names in the content; each is optional
} ThemeFiles;

// Needs no OpenGL. Free it even after a failure.
bool theme_files_read(ThemeFiles *files, const Content *content, const char *pack, Error *error);
void theme_files_free(ThemeFiles *files);
void theme_files_check(const Content *content, const char *pack, Faults *faults);

// The theme with its ornaments loaded. One that cannot be is left out, with a warning.
GuiTheme theme_create(const ThemeFiles *files, const Content *content);
void theme_free(GuiTheme *theme);
