// Places and colours on the screen. Lengths are in units, which are pixels at an interface scale of
// 1, from the top left.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "shared/base/macros.h"

typedef struct GuiPoint {
    float x, y;
} GuiPoint;

typedef struct GuiRect {
    float x, y, width, height;
} GuiRect;

// 0xRRGGBBAA, in sRGB.
typedef uint32_t GuiColour;

#define GUI_WHITE 0xFFFFFFFFU
#define GUI_BLACK 0x000000FFU

static inline bool gui_rect_contains(GuiRect rect, GuiPoint point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width &&
           point.y < rect.y + rect.height;
}

static inline GuiPoint gui_rect_centre(GuiRect rect) {
    return (GuiPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline GuiRect gui_rect_around(GuiPoint centre, float half_side) {
    return (GuiRect){centre.x - half_side, centre.y - half_side, 2 * half_side, 2 * half_side};
}

// From any two opposite corners.
static inline GuiRect gui_rect_between(GuiPoint a, GuiPoint b) {
    GuiPoint low = {MIN(a.x, b.x), MIN(a.y, b.y)};
    return (GuiRect){low.x, low.y, MAX(a.x, b.x) - low.x, MAX(a.y, b.y) - low.y};
}

static inline GuiRect gui_rect_inset(GuiRect rect, float x, float y) {
    return (GuiRect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline GuiRect gui_rect_overlap(GuiRect a, GuiRect b) {
    GuiPoint low = {MAX(a.x, b.x), MAX(a.y, b.y)};
    GuiPoint high = {MIN(a.x + a.width, b.x + b.width), MIN(a.y + a.height, b.y + b.height)};
    return (GuiRect){low.x, low.y, MAX(high.x - low.x, 0), MAX(high.y - low.y, 0)};
}

// The largest rectangle of the given proportions, centred in `room`.
static inline GuiRect gui_rect_fit(GuiRect room, float width, float height) {
    float scale = MIN(room.width / width, room.height / height);
    return gui_rect_inset(room, (room.width - width * scale) / 2,
                          (room.height - height * scale) / 2);
}

// Multiplies the opacity by 0 to 1.
static inline GuiColour gui_fade(GuiColour colour, float opacity) {
    return (colour & ~0xFFU) | (uint32_t)((float)(colour & 0xFF) * CLAMP(opacity, 0, 1));
}

static inline GuiColour gui_mix(GuiColour from, GuiColour to, float part) {
    GuiColour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float a = (float)(from >> shift & 0xFF);
        float b = (float)(to >> shift & 0xFF);
        mixed |= (uint32_t)(a + (b - a) * part) << shift;
    }
    return mixed;
}
