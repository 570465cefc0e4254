#include "client/hud/markers.h"

#include "client/play/picking.h"
#include "client/story_words.h"

enum {
    RING_SIDES = 48,
    SUBJECT_SIZE = 9,
};

// From 0 to 1 and back, about once a second.
static float throb(const Play *play) {
    return (float)(0.5 + 0.5 * sin(play->now * 5));
}

static GuiColour colour_of(const Marker *marker, const GuiTheme *theme) {
    return theme->tones[marker->danger ? GUI_TONE_BAD : GUI_TONE_ACCENT];
}

// With a dark edge, to show on any ground.
static void draw_loop(GuiDrawList *list, const GuiPoint *points, int count, float thickness,
                      GuiColour colour) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            gui_draw_line(list, points[i], points[(i + 1) % count], thickness + (pass ? 0 : 2),
                          pass ? colour : gui_fade(GUI_BLACK, 0.45F));
        }
    }
}

static void draw_diamond(GuiDrawList *list, GuiPoint at, float size, GuiColour colour) {
    GuiPoint corners[] = {
        {at.x, at.y - size}, {at.x + size, at.y}, {at.x, at.y + size}, {at.x - size, at.y}};
    draw_loop(list, corners, COUNT_OF(corners), size / 4, colour);
    gui_draw_disc(list, at, size / 4, colour);
}

static void draw_label(GuiDrawList *list, const GuiTheme *theme, GuiPoint at,
                       const Marker *marker) {
    const char *text = story_translate(marker->label);
    GuiTextStyle style = {theme->fonts[GUI_TYPE_SMALL], colour_of(marker, theme), GUI_CENTRE,
                          false};
    float width = gui_text_width(&list->metrics, style.font, text) + 14;
    GuiRect rect = {at.x - width / 2, at.y - 24, width, 20};
    gui_draw_fill(list, rect, theme->radius, gui_fade(theme->panel, 0.85F));
    gui_draw_text(list, rect, style, text);
}

static void draw_marker(const Play *play, const Marker *marker, const GuiTheme *theme,
                        GuiDrawList *list) {
    vec2s centre = metres_of(marker->point);
    float radius = (float)fixed_to_metres(marker->radius);
    GuiPoint ring[RING_SIDES];
    int top = 0;
    for (int i = 0; i < RING_SIDES; i++) {
        float angle = 2 * GLM_PIf * (float)i / RING_SIDES;
        vec2s at = {{centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)}};
        if (!picking_project(play, at, &ring[i])) {
            return;
        }
        top = ring[i].y < ring[top].y ? i : top;
    }
    draw_loop(list, ring, RING_SIDES, 2.5F + 1.5F * throb(play), colour_of(marker, theme));
    if (*marker->label) {
        draw_label(list, theme, ring[top], marker);
    }
}

// From the middle of the view toward a marker that is out of it.
static void draw_arrow(const Play *play, const Marker *marker, const GuiTheme *theme,
                       GuiDrawList *list) {
    GuiPoint size = play->surface.size, at;
    vec2s place = metres_of(marker->point);
    if (picking_project(play, place, &at) &&
        gui_rect_contains((GuiRect){0, 0, size.x, size.y}, at)) {
        return;
    }
    const Camera *camera = &play->camera;
    float bearing = atan2f(place.x - camera->focus.x, camera->focus.y - place.y) - camera->yaw;
    float x = sinf(bearing), y = -cosf(bearing), reach = size.y * 0.2F + 8 * throb(play);
    GuiPoint tip = {size.x / 2 + x * reach, size.y / 2 + y * reach};
    GuiPoint corners[] = {tip,
                          {tip.x - 24 * x - 12 * y, tip.y - 24 * y + 12 * x},
                          {tip.x - 17 * x, tip.y - 17 * y},
                          {tip.x - 24 * x + 12 * y, tip.y - 24 * y - 12 * x}};
    draw_loop(list, corners, COUNT_OF(corners), 3, colour_of(marker, theme));
}

// NULL unless the player has one, and we know where it is.
static const Thing *subject_of(const Snapshot *known, PlayerId player) {
    ThingId id = known->observation.standing.accounts[player].subject;
    return id ? observation_find(&known->observation, id) : NULL;
}

static GuiColour colour_of_subject(const Snapshot *known, PlayerId player, const GuiTheme *theme) {
    return theme->tones[snapshot_is_enemy(known, player) ? GUI_TONE_BAD : GUI_TONE_ACCENT];
}

void markers_draw(const Play *play, const GuiTheme *theme, GuiDrawList *list) {
    const Snapshot *known = play->known;
    for (int i = 0; i < known->bulletin.marker_count; i++) {
        const Marker *marker = &known->bulletin.markers[i];
        draw_marker(play, marker, theme, list);
        if (marker->beckons) {
            draw_arrow(play, marker, theme, list);
        }
    }
    for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
        const Thing *subject = subject_of(known, player);
        Spot spot;
        if (subject && picking_spot(play, subject, &spot)) {
            draw_diamond(list, (GuiPoint){spot.centre.x, spot.top - 24 - 3 * throb(play)},
                         SUBJECT_SIZE, colour_of_subject(known, player, theme));
        }
    }
}

void markers_draw_small(const Play *play, const GuiTheme *theme, GuiRect map, GuiDrawList *list) {
    const Snapshot *known = play->known;
    float scale = map.width / (float)map_extent(known->map).x;
    for (int i = 0; i < known->bulletin.marker_count; i++) {
        const Marker *marker = &known->bulletin.markers[i];
        GuiPoint at = {map.x + (float)marker->point.x * scale,
                       map.y + (float)marker->point.y * scale};
        float radius = MAX((float)marker->radius * scale, 5) + 1.5F * throb(play);
        gui_draw_outline(list, gui_rect_around(at, radius), radius, 1.8F, colour_of(marker, theme));
    }
    for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
        const Thing *subject = subject_of(known, player);
        if (subject) {
            GuiPoint at = {map.x + (float)subject->position.x * scale,
                           map.y + (float)subject->position.y * scale};
            draw_diamond(list, at, 6, colour_of_subject(known, player, theme));
        }
    }
}
