#include "client/hud/territory_map.h"

#include "client/hud/territory_signs.h"

enum {
    WEAK_SIGN = 10,
    CUT_SIGN = 12,
    MOST_WEAK_SIGNS = 8 // the worst
};

typedef struct Brush {
    Picture *picture;
    Colour colour;
    float opacity;
} Brush;

static void dab(const Brush *brush, int32_t x, int32_t y) {
    Picture *picture = brush->picture;
    if (x >= 0 && y >= 0 && x < picture->width && y < picture->height) {
        Colour *pixel = &picture->pixels[y * picture->width + x];
        *pixel = colour_mix(*pixel, brush->colour, brush->opacity);
    }
}

// A pixel on an edge that two triangles share goes to just one of them.
static void paint_triangle(const Brush *brush, const vec2s corners[3]) {
    float top = fminf(corners[0].y, fminf(corners[1].y, corners[2].y));
    float bottom = fmaxf(corners[0].y, fmaxf(corners[1].y, corners[2].y));
    for (int32_t y = (int32_t)ceilf(top); (float)y < bottom; y++) {
        float left = (float)brush->picture->width, right = 0;
        for (int i = 0; i < 3; i++) {
            vec2s a = corners[i], b = corners[(i + 1) % 3];
            if ((a.y <= (float)y) != (b.y <= (float)y)) {
                float x = a.x + (b.x - a.x) * ((float)y - a.y) / (b.y - a.y);
                left = fminf(left, x);
                right = fmaxf(right, x);
            }
        }
        for (int32_t x = (int32_t)ceilf(left); (float)x < right; x++) {
            dab(brush, x, y);
        }
    }
}

// Two pixels wide, as the picture is shown at half its size.
static void paint_line(const Brush *brush, vec2s from, vec2s to) {
    float across = to.x - from.x, down = to.y - from.y;
    int32_t steps = (int32_t)fmaxf(fabsf(across), fabsf(down)) + 1;
    bool steep = fabsf(down) > fabsf(across);
    for (int32_t i = 0; i <= steps; i++) {
        int32_t x = (int32_t)(from.x + across * (float)i / (float)steps);
        int32_t y = (int32_t)(from.y + down * (float)i / (float)steps);
        dab(brush, x, y);
        dab(brush, x + steep, y + !steep);
    }
}

static vec2s scaled(Vec2 position, float scale) {
    return (vec2s){{(float)position.x * scale, (float)position.y * scale}};
}

static Brush brush_for(Picture *picture, const Play *play, const ChartNode *node, bool line) {
    const Colour white = {255, 255, 255, 255}, ash = {70, 66, 66, 255};
    Brush brush = {picture, snapshot_team_colour(play->known, node->team), line ? 1 : 0.5F};
    if (node->state == CHART_CUT_OFF) {
        brush.colour = colour_mix(brush.colour, line ? white : ash, 0.75F);
        brush.opacity *= chart_flicker(play->now);
    } else if (line) {
        brush.colour = colour_mix(brush.colour, white, 0.5F);
    }
    return brush;
}

void territory_map_paint(Picture *picture, const Play *play) {
    const Chart *chart = &play->known->chart;
    const ChartNode *nodes = chart->nodes.items;
    float scale = (float)picture->width / (float)map_extent(play->known->map).x;
    for (uint32_t i = 0; i < chart->facets.count; i++) {
        const uint32_t *corners = chart->facets.items[i].corners;
        Brush brush = brush_for(picture, play, &nodes[corners[0]], false);
        paint_triangle(&brush, (vec2s[]){scaled(nodes[corners[0]].position, scale),
                                         scaled(nodes[corners[1]].position, scale),
                                         scaled(nodes[corners[2]].position, scale)});
    }
    for (uint32_t i = 0; i < chart->links.count; i++) {
        const Link *link = &chart->links.items[i];
        if (link->kind != LINK_INNER) {
            Brush brush = brush_for(picture, play, &nodes[link->a], true);
            paint_line(&brush, scaled(nodes[link->a].position, scale),
                       scaled(nodes[link->b].position, scale));
        }
    }
}

void territory_map_draw_signs(GuiDrawList *list, const GuiTheme *theme, GuiRect map,
                              const Play *play) {
    const Chart *chart = &play->known->chart;
    float scale = map.width / (float)map_extent(play->known->map).x;
    for (uint32_t i = 0; i < MIN(chart->weak_points.count, MOST_WEAK_SIGNS); i++) {
        vec2s at = scaled(chart->weak_points.items[i].position, scale);
        if (chart->weak_points.items[i].extractors > 0) {
            territory_draw_weak_sign(list, theme, (GuiPoint){map.x + at.x, map.y + at.y},
                                     WEAK_SIGN);
        }
    }
    for (uint32_t i = 0; i < chart->cuts.count; i++) {
        vec2s at = scaled(chart->cuts.items[i].position, scale);
        territory_draw_cut_sign(list, theme, (GuiPoint){map.x + at.x, map.y + at.y}, CUT_SIGN);
    }
}
