#include "client/hud/overlay.h"

#include "client/hud/markers.h"
#include "client/hud/pointer.h"
#include "client/hud/selection_panel.h"
#include "client/play/picking.h"

enum {
    BAR_HEIGHT = 3,
    // More bars than these would only hide the battle.
    MOST_BARS = 2000,
    MOST_FULL_BARS = 24
};

static void draw_bar(GuiDrawList *list, GuiRect rect, float level, GuiColour colour) {
    gui_draw_fill(list, gui_rect_inset(rect, -1, -1), 1.5F, gui_fade(GUI_BLACK, 0.65F));
    rect.width *= CLAMP(level, 0, 1);
    gui_draw_fill(list, rect, 0, colour);
}

// False if it needs none.
static bool draw_bars(const Play *play, const Thing *thing, const GuiTheme *theme,
                      GuiDrawList *list) {
    const ThingType *type = snapshot_type(play->known, thing);
    bool progressing = type->structure && (!(thing->flags & THING_FINISHED) || thing->progress > 0);
    bool hurt = thing->flags & THING_FINISHED && thing->hit_points < type->hit_points;
    bool marked = thing->id == play->hovered || (play->selection.things.count <= MOST_FULL_BARS &&
                                                 selection_has(&play->selection, thing->id));
    Spot spot;
    if (!(hurt || marked || progressing || thing->flags & THING_DOOMED) ||
        thing->flags & THING_REMEMBERED || thing_is_trace(thing) ||
        !picking_spot(play, thing, &spot) || spot.icon) {
        return false;
    }
    float width = CLAMP(spot.radius * 2, 12, 70);
    GuiRect rect = {spot.centre.x - width / 2, spot.top - 9, width, BAR_HEIGHT};
    if (thing->flags & THING_DOOMED && fmod(play->now, 0.4) < 0.25) {
        draw_bar(list, gui_rect_inset(rect, 0, -1), 1, theme->tones[GUI_TONE_BAD]);
    } else if (hurt || marked) {
        float health = thing_health(thing, type);
        draw_bar(list, rect, health, theme->tones[tone_of_health(health)]);
    }
    if (progressing) {
        rect.y += BAR_HEIGHT + 2;
        draw_bar(list, rect, (float)thing->progress / PROGRESS_DONE, theme->tones[GUI_TONE_TEXT]);
    }
    return true;
}

static void draw_pointer_words(const Play *play, const GuiTheme *theme, GuiDrawList *list) {
    GuiTone tone;
    Words words = pointer_words(play, &tone);
    if (*words.text) {
        GuiTextStyle style = gui_theme_text(theme, GUI_TYPE_SMALL, tone);
        style.align = GUI_CENTRE;
        float width = gui_text_width(&list->metrics, style.font, words.text) + 16;
        GuiRect rect = {MIN(play->pointer.x + 18, play->surface.size.x - width),
                        play->pointer.y + 38, width, 24};
        gui_draw_fill(list, rect, theme->radius, theme->panel);
        gui_draw_text(list, rect, style, words.text);
    }
}

static void paint(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    const Play *play = user;
    const GuiTheme *theme = canvas->gui->theme;
    markers_draw(play, theme, list);
    const ThingArray *things = &play->known->observation.things;
    for (uint32_t i = 0, drawn = 0; i < things->count && drawn < MOST_BARS; i++) {
        drawn += draw_bars(play, &things->items[i], theme, list);
    }
    if (play->drag == DRAG_BOX) {
        GuiRect box = gui_rect_between(play->drag_start, play->pointer);
        gui_draw_fill(list, box, 0, gui_fade(theme->tones[GUI_TONE_GOOD], 0.12F));
        gui_draw_outline(list, box, 0, 1, theme->tones[GUI_TONE_GOOD]);
    } else if (play->pointing) {
        draw_pointer_words(play, theme, list);
    }
}

void overlay_build(GuiWidget *parent, Play *play) {
    gui_canvas(parent, (GuiLayout){0}, paint, play);
}
