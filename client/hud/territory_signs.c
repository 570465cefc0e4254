#include "client/hud/territory_signs.h"

#include "client/play/charting.h"
#include "client/play/picking.h"
#include "client/translate.h"
#include "gui/canvas.h"
#include "gui/gui.h"
#include "shared/base/text.h"

enum {
    SIGN = 20,
    SMALL_SIGN = 13, // where things are icons, and for a neck
    TAG_HEIGHT = 22,
    MOST_WEAK_SIGNS = 48 // the worst
};

// An amber disc with an exclamation mark.
void territory_draw_weak_sign(GuiDrawList *list, const GuiTheme *theme, GuiPoint at, float size) {
    float unit = size / 20;
    gui_draw_disc(list, at, size / 2, gui_fade(GUI_BLACK, 0.75F));
    gui_draw_disc(list, at, size / 2 - 1.2F, theme->tones[GUI_TONE_ACCENT]);
    gui_draw_fill(list, (GuiRect){at.x - 1.3F * unit, at.y - 5.5F * unit, 2.6F * unit, 7 * unit},
                  unit, theme->on_accent);
    gui_draw_disc(list, (GuiPoint){at.x, at.y + 4.3F * unit}, 1.5F * unit, theme->on_accent);
}

// A red disc with a cross.
void territory_draw_cut_sign(GuiDrawList *list, const GuiTheme *theme, GuiPoint at, float size) {
    float arm = size / 6;
    gui_draw_disc(list, at, size / 2, gui_fade(GUI_BLACK, 0.75F));
    gui_draw_disc(list, at, size / 2 - 1.5F, gui_mix(theme->tones[GUI_TONE_BAD], 0xC01010FF, 0.5F));
    for (int side = -1; side <= 1; side += 2) {
        gui_draw_line(list, (GuiPoint){at.x - arm, at.y - (float)side * arm},
                      (GuiPoint){at.x + arm, at.y + (float)side * arm}, size / 9, GUI_WHITE);
    }
}

// Beside or centred on a point, as far as the window allows. It frees the text.
static void draw_tag(GuiDrawList *list, const GuiTheme *theme, GuiPoint at, GuiAlign align,
                     GuiTone tone, char *text) {
    GuiTextStyle style = gui_theme_text(theme, GUI_TYPE_SMALL, tone);
    style.align = GUI_CENTRE;
    float width = gui_text_width(&list->metrics, style.font, text) + 16;
    float left = at.x + gui_align_offset(align, 0, width);
    GuiRect rect = {CLAMP(left, 0, list->clip.width - width), MAX(at.y - TAG_HEIGHT / 2.0F, 0),
                    width, TAG_HEIGHT};
    gui_draw_fill(list, rect, theme->radius, theme->panel);
    gui_draw_text(list, rect, style, text);
    free(text);
}

static bool is_pointed_at(const Play *play, GuiPoint at, ThingId id) {
    return play->pointing && play_placing(play) == TYPE_NONE &&
           (play->hovered == id ||
            gui_rect_contains(gui_rect_around(at, SIGN * 0.7F), play->pointer));
}

// Where a sign goes over a thing, and how large it is. False if that is out of view.
static bool place_sign(const Play *play, ThingId id, GuiPoint *at, float *size) {
    const Thing *thing = observation_find(&play->known->observation, id);
    Spot spot;
    if (!thing || !picking_spot(play, thing, &spot)) {
        return false;
    }
    *size = spot.icon ? SMALL_SIGN : SIGN;
    *at = (GuiPoint){spot.centre.x, spot.icon ? spot.centre.y - SMALL_SIGN : spot.top - SIGN - 2};
    return true;
}

static char *explain_weak_point(const Play *play, const WeakPoint *point) {
    double loss = territory_loss(play->known->rules, point->income);
    uint32_t count = point->extractors;
    if (count == 0) {
        return text_duplicate(tr("Weak point: your territory is very narrow here"));
    }
    return text_format(
        point->kind == WEAK_NODE
            ? tr_count("Weak point: losing this cuts off %u extractor (−%.1f)",
                       "Weak point: losing this cuts off %u extractors (−%.1f)", count)
            : tr_count("Weak point: this narrow neck supplies %u extractor (−%.1f)",
                       "Weak point: this narrow neck supplies %u extractors (−%.1f)", count),
        count, loss);
}

static void draw_weak_point(const Play *play, const WeakPoint *point, const GuiTheme *theme,
                            GuiDrawList *list) {
    GuiPoint at;
    float size = SMALL_SIGN;
    if (point->kind == WEAK_NODE ? !place_sign(play, point->id, &at, &size)
                                 : !picking_project(play, metres_of(point->position), &at)) {
        return;
    }
    territory_draw_weak_sign(list, theme, at, size);
    if (is_pointed_at(play, at, point->id)) {
        draw_tag(list, theme, (GuiPoint){at.x, at.y - TAG_HEIGHT - 2}, GUI_CENTRE, GUI_TONE_ACCENT,
                 explain_weak_point(play, point));
    }
}

static int link_metres(const Play *play) {
    return play->known->rules->link_range / METRE;
}

static void draw_cut(const Play *play, const ChartCut *cut, const GuiTheme *theme,
                     GuiDrawList *list) {
    const Snapshot *known = play->known;
    GuiPoint at;
    float size;
    if (!place_sign(play, cut->extractor, &at, &size)) {
        return;
    }
    territory_draw_cut_sign(list, theme, at, size + 4);
    GuiPoint beside = {at.x + size / 2 + 5, at.y};
    if (is_pointed_at(play, at, cut->extractor)) {
        draw_tag(list, theme, beside, GUI_START, GUI_TONE_BAD,
                 text_format(tr("Cut off: join it to a headquarters, in steps of %d m at most"),
                             link_metres(play)));
    } else if (size == SIGN) {
        const Thing *extractor = observation_find(&known->observation, cut->extractor);
        draw_tag(
            list, theme, beside, GUI_START, GUI_TONE_BAD,
            text_format(tr("Cut off: −%.1f"),
                        territory_loss(known->rules, snapshot_type(known, extractor)->income)));
    }
}

static void draw_site_warning(const Play *play, const GuiTheme *theme, GuiDrawList *list) {
    const Prospect *prospect = charting_prospect(play);
    const Rules *rules = play->known->rules;
    const ThingType *type = rules_type(rules, play_placing(play));
    GuiPoint at;
    if (!prospect || prospect->supplied || type->headquarters ||
        (prospect->homeless && !type->income) ||
        !picking_project(play, metres_of(play->glance.site), &at)) {
        return;
    }
    at.y -= 64;
    draw_tag(list, theme, at, GUI_CENTRE, GUI_TONE_BAD,
             type->income
                 ? text_format(tr("Cut off here: it would pay %d%%"), rules->cut_off_percent)
                 : text_format(tr("Cut off here: no supply within %d m"), link_metres(play)));
}

static void paint(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    const Play *play = user;
    const Chart *chart = &play->known->chart;
    const GuiTheme *theme = canvas->gui->theme;
    for (uint32_t i = 0; i < MIN(chart->weak_points.count, MOST_WEAK_SIGNS); i++) {
        draw_weak_point(play, &chart->weak_points.items[i], theme, list);
    }
    for (uint32_t i = 0; i < chart->cuts.count; i++) {
        draw_cut(play, &chart->cuts.items[i], theme, list);
    }
    draw_site_warning(play, theme, list);
}

void territory_signs_build(GuiWidget *parent, Play *play) {
    gui_canvas(parent, (GuiLayout){0}, paint, play);
}
