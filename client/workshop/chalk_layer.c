#include "client/workshop/chalk_layer.h"

#include <cglm/struct/vec2.h>

#include "client/platform/painter.h"
#include "client/play/picking.h"

enum {
    // Lines go in pieces, to follow the ground.
    PIECE_METRES = 3,
    FEWEST_CIRCLE_PIECES = 20,
    MOST_PIECES = 48,
    THICKNESS = 2,
    TEXT_MARGIN = 5,
};

static vec2s in_metres(Vec2 point) {
    return (vec2s){{(float)fixed_to_metres(point.x), (float)fixed_to_metres(point.y)}};
}

// So far along its line or round its circle, from 0 to 1.
static vec2s point_along(const ChalkMark *mark, float share) {
    if (mark->shape == CHALK_LINE) {
        return glms_vec2_lerp(in_metres(mark->at), in_metres(mark->to), share);
    }
    float angle = share * 2 * (float)M_PI, radius = (float)fixed_to_metres(mark->radius);
    return glms_vec2_add(in_metres(mark->at),
                         (vec2s){{radius * cosf(angle), radius * sinf(angle)}});
}

static void draw_stroke(const Play *play, const ChalkMark *mark, GuiColour colour,
                        GuiDrawList *list) {
    bool is_line = mark->shape == CHALK_LINE;
    float length = is_line ? glms_vec2_distance(in_metres(mark->at), in_metres(mark->to))
                           : (float)(2 * M_PI * fixed_to_metres(mark->radius));
    int pieces =
        CLAMP((int)(length / PIECE_METRES), is_line ? 1 : FEWEST_CIRCLE_PIECES, MOST_PIECES);
    GuiPoint from = {0}, to = {0};
    bool had_point = false;
    for (int i = 0; i <= pieces; i++, from = to) {
        bool has_point = picking_project(play, point_along(mark, (float)i / (float)pieces), &to);
        if (had_point && has_point) {
            gui_draw_line(list, from, to, THICKNESS, colour);
        }
        had_point = has_point;
    }
}

static void draw_text(const Play *play, const ChalkMark *mark, const GuiTheme *theme,
                      GuiColour colour, GuiDrawList *list) {
    GuiTextStyle style = {theme->fonts[GUI_TYPE_SMALL], colour, GUI_CENTRE, false};
    GuiPoint at;
    if (picking_project(play, in_metres(mark->at), &at)) {
        float width = gui_text_width(&list->metrics, style.font, mark->text) + 2 * TEXT_MARGIN;
        float height = gui_line_height(style.font);
        GuiRect rect = {at.x - width / 2, at.y - height / 2, width, height};
        gui_draw_fill(list, rect, theme->radius / 2, theme->panel);
        gui_draw_text(list, rect, style, mark->text);
    }
}

void chalk_layer_draw(const Play *play, PlayerId seat, const GuiTheme *theme, GuiDrawList *list) {
    const Chalk *chalk = &play->known->chalk[seat];
    for (uint32_t i = 0; i < chalk->count; i++) {
        const ChalkMark *mark = &chalk->items[i];
        GuiColour colour = colour_to_gui(mark->colour == CHALK_OWN_COLOUR
                                             ? snapshot_colour(play->known, seat)
                                             : colour_from_bits(mark->colour << 8 | UINT8_MAX));
        if (mark->shape == CHALK_TEXT) {
            draw_text(play, mark, theme, colour, list);
        } else {
            draw_stroke(play, mark, colour, list);
        }
    }
}
