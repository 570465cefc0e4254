#include "gui/theme.h"

const GuiTheme GUI_DEFAULT_THEME = {
    .tones =
        {
            [GUI_TONE_TEXT] = 0xE9EDF0FF,
            [GUI_TONE_MUTED] = 0x93A1ADFF,
            [GUI_TONE_ACCENT] = 0xF2B84BFF,
            [GUI_TONE_GOOD] = 0x7FD68AFF,
            [GUI_TONE_BAD] = 0xFF7565FF,
        },
    .fonts =
        {
            [GUI_TYPE_BODY] = {GUI_FACE_REGULAR, 15, 0},
            [GUI_TYPE_SMALL] = {GUI_FACE_REGULAR, 13, 0},
            [GUI_TYPE_STRONG] = {GUI_FACE_STRONG, 15, 0.2F},
            [GUI_TYPE_CAPTION] = {GUI_FACE_STRONG, 12, 0.5F},
            [GUI_TYPE_TAG] = {GUI_FACE_DISPLAY, 11, 0},
            [GUI_TYPE_FIGURE] = {GUI_FACE_DISPLAY, 21, 0.3F},
            [GUI_TYPE_HEADING] = {GUI_FACE_DISPLAY, 30, 0.6F},
            [GUI_TYPE_TITLE] = {GUI_FACE_DISPLAY, 76, 11},
        },
    .panel = 0x121920F0,
    .well = 0x05090DA0,
    .control = 0x27333EFF,
    .edge = 0xBFD8EE24,
    .scrim = 0x05090DA8,
    .on_accent = 0x1B1406FF,
    .radius = 4,
    .control_height = 36,
};

void gui_draw_panel(GuiDrawList *list, const GuiTheme *theme, GuiRect rect, GuiColour colour) {
    float radius = theme->radius * 1.5F;
    GuiRect below = {rect.x, rect.y + 3, rect.width, rect.height};
    GuiColour shadow = gui_fade(GUI_BLACK, 0.35F);
    gui_draw_box(list, &(GuiBoxShape){below, shadow, shadow, .radius = radius + 4, .softness = 10});
    GuiColour lit = gui_mix(colour, theme->control, 0.3F);
    gui_draw_box(list, &(GuiBoxShape){rect, lit, colour, .radius = radius});
    gui_draw_outline(list, rect, radius, 1, theme->edge);
}

void gui_draw_popup(GuiDrawList *list, const GuiTheme *theme, GuiRect rect) {
    gui_draw_panel(list, theme, rect, gui_mix(theme->panel, GUI_BLACK, 0.25F) | 0xFF);
    gui_draw_outline(list, rect, theme->radius * 1.5F, 1,
                     gui_fade(theme->tones[GUI_TONE_ACCENT], 0.55F));
}

void gui_draw_bar(GuiDrawList *list, const GuiTheme *theme, GuiRect rect, float level,
                  GuiColour colour) {
    float radius = MIN(rect.height / 2, theme->radius);
    gui_draw_fill(list, rect, radius, theme->well);
    rect.width *= CLAMP(level, 0, 1);
    gui_draw_fill(list, rect, radius, colour);
}
