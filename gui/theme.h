// Every colour and font of the interface, named by its use.
#pragma once

#include "gui/draw_list.h"

typedef enum GuiTone {
    GUI_TONE_TEXT,
    GUI_TONE_MUTED,
    GUI_TONE_ACCENT,
    GUI_TONE_GOOD,
    GUI_TONE_BAD,
    GUI_TONE_COUNT
} GuiTone;

typedef enum GuiType {
    GUI_TYPE_BODY,
    GUI_TYPE_SMALL,
    GUI_TYPE_STRONG,
    GUI_TYPE_CAPTION, // over a group of things
    GUI_TYPE_TAG,     // where there is very little room
    GUI_TYPE_FIGURE,
    GUI_TYPE_HEADING,
    GUI_TYPE_TITLE,
    GUI_TYPE_COUNT
} GuiType;

typedef enum GuiOrnament {
    GUI_ORNAMENT_EMBLEM,    // over the title
    GUI_ORNAMENT_WALLPAPER, // behind the menus, where there is no battle
    GUI_ORNAMENT_COUNT
} GuiOrnament;

typedef struct GuiTheme {
    GuiColour tones[GUI_TONE_COUNT];
    GuiFont fonts[GUI_TYPE_COUNT];
    GuiColour panel, well, control, edge, scrim;
    GuiColour on_accent; // text on a surface of the accent's colour
    float radius;
    float control_height;
    GuiImage ornaments[GUI_ORNAMENT_COUNT]; // each is optional
    float aspects[GUI_ORNAMENT_COUNT];      // their widths, for a height of 1
} GuiTheme;

extern const GuiTheme GUI_DEFAULT_THEME;

static inline GuiTextStyle gui_theme_text(const GuiTheme *theme, GuiType type, GuiTone tone) {
    return (GuiTextStyle){.font = theme->fonts[type], .colour = theme->tones[tone]};
}

// A raised surface, with its shadow.
void gui_draw_panel(GuiDrawList *list, const GuiTheme *theme, GuiRect rect, GuiColour colour);
// The same for what floats over other panels, and must not be taken for part of them.
void gui_draw_popup(GuiDrawList *list, const GuiTheme *theme, GuiRect rect);
// A level from 0 to 1.
void gui_draw_bar(GuiDrawList *list, const GuiTheme *theme, GuiRect rect, float level,
                  GuiColour colour);
