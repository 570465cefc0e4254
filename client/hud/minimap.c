// Fog and things are painted into one picture a few times a second, so that ten thousand of them
// cost a frame one quad.
#include "client/hud/minimap.h"

#include <string.h>

#include "client/hud/journal.h"
#include "client/hud/markers.h"
#include "client/hud/signals.h"
#include "client/hud/territory_map.h"
#include "client/platform/painter.h"
#include "client/play/orders.h"
#include "gui/box.h"
#include "gui/canvas.h"

enum {
    RESOLUTION = 2 * MINIMAP_SIDE, // in pixels
    LEAST_DOT = 5,                 // likewise
    UNSEEN_LIGHT = 150             // of 256
};

static const double REPAINT_SECONDS = 0.15;
static const float DRAG_SLOP = 7; // in units

static GuiRect map_rect(const Minimap *minimap) {
    const Map *map = minimap->play->known->map;
    return gui_rect_fit(minimap->canvas->rect, (float)map->width, (float)map->height);
}

static GuiPoint spot_of(const Minimap *minimap, vec2s at) {
    GuiRect rect = map_rect(minimap);
    float scale = rect.width / (float)minimap->play->known->map->width;
    return (GuiPoint){rect.x + at.x * scale, rect.y + at.y * scale};
}

static void draw_pulse(const Minimap *minimap, GuiDrawList *list, const Beacon *beacon,
                       GuiColour colour) {
    float pulse;
    if (beacon_pulse(beacon, minimap->play->now, &pulse)) {
        float radius = 5 + 16 * (1 - pulse);
        GuiRect ring = gui_rect_around(spot_of(minimap, metres_of(beacon->at)), radius);
        gui_draw_outline(list, gui_rect_inset(ring, -1, -1), radius + 1, 4.5F,
                         gui_fade(GUI_BLACK, 0.6F));
        gui_draw_outline(list, ring, radius, 2.5F, colour);
    }
}

// So that an order given here is seen to be taken here.
static void draw_routes(const Minimap *minimap, GuiDrawList *list) {
    const Routes *routes = &minimap->play->known->routes;
    for (uint32_t i = 0; i < routes->legs.count; i++) {
        const Leg *leg = &routes->legs.items[i];
        if (leg->thing != routes->legs.items[0].thing ||
            !selection_has(&minimap->play->selection, leg->thing)) {
            return;
        }
        const Vec2 *corners = routes->corners.items + leg->first;
        for (uint32_t k = 1; k < leg->count; k++) {
            gui_draw_line(list, spot_of(minimap, metres_of(corners[k - 1])),
                          spot_of(minimap, metres_of(corners[k])), 1, gui_fade(GUI_WHITE, 0.6F));
        }
        gui_draw_disc(list, spot_of(minimap, metres_of(corners[leg->count - 1])), 2, GUI_WHITE);
    }
}

static bool is_aiming(const Minimap *minimap) {
    const Tool *tool = &minimap->play->tool;
    return minimap->drag == MINIMAP_AIMING && minimap->with_tool == tool->held &&
           (!tool->held || tool->verb == minimap->aim.verb);
}

static void draw_aim(const Minimap *minimap, GuiDrawList *list) {
    const Play *play = minimap->play;
    Click click = intent_resolve(play->known, &play->selection, minimap->aim);
    GuiPoint from = spot_of(minimap, metres_of(click.point));
    if (click.dragged && click.verb != VERB_BUILD && VERBS[click.verb].sweep == SWEEP_CIRCLE) {
        float radius =
            click_radius(click) * map_rect(minimap).width / (float)play->known->map->width;
        gui_draw_outline(list, gui_rect_around(from, radius), radius, 1.5F, GUI_WHITE);
    } else if (click.dragged) {
        gui_draw_line(list, from, spot_of(minimap, metres_of(click.end)), 2, GUI_WHITE);
    }
}

static void paint(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    const Minimap *minimap = user;
    const Play *play = minimap->play;
    gui_draw_image(list, map_rect(minimap), minimap->image, GUI_WHITE);
    gui_draw_clip(list, map_rect(minimap));
    vec2s corners[4];
    camera_footprint(&play->camera, corners);
    for (int i = 0; i < 4; i++) {
        gui_draw_line(list, spot_of(minimap, corners[i]), spot_of(minimap, corners[(i + 1) % 4]),
                      1.3F, gui_fade(GUI_WHITE, 0.9F));
    }
    territory_map_draw_signs(list, canvas->gui->theme, map_rect(minimap), play);
    draw_routes(minimap, list);
    if (is_aiming(minimap)) {
        draw_aim(minimap, list);
    }
    markers_draw_small(play, canvas->gui->theme, map_rect(minimap), list);
    for (int i = 0; i < BEACON_COUNT; i++) {
        const Beacon *beacon = &play->cues.beacons[i];
        if (beacon->kind != ALERT_PING) {
            draw_pulse(minimap, list, beacon,
                       canvas->gui->theme->tones[tone_of_alert(beacon->kind)]);
        }
    }
    for (PlayerId player = 0; player < play->known->lobby.seat_count; player++) {
        draw_pulse(minimap, list, &play->pings[player],
                   colour_to_gui(snapshot_colour(play->known, player)));
    }
}

void minimap_build(Minimap *minimap, GuiWidget *parent, Play *play, const Renderer *renderer) {
    minimap->play = play;
    minimap->canvas = gui_canvas(parent, (GuiLayout){.width = MINIMAP_SIDE, .height = MINIMAP_SIDE},
                                 paint, minimap);
    minimap->canvas->name = "minimap";
    minimap->canvas->signal = HUD_MINIMAP;
    minimap->canvas->solid = true;
    minimap->terrain = renderer_picture_map(renderer, play->known->map, RESOLUTION);
    minimap->picture = picture_create(minimap->terrain.width, minimap->terrain.height);
}

void minimap_free(Minimap *minimap) {
    picture_free(&minimap->terrain);
    picture_free(&minimap->picture);
    image_free(&minimap->image);
}

static uint8_t dim(uint8_t channel) {
    return (uint8_t)(channel * UNSEEN_LIGHT >> 8);
}

static void paint_fog(Picture *picture, const SightMask *fog, Vec2 extent) {
    Vec2 step = {extent.x / picture->width, extent.y / picture->height};
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            Colour *pixel = &picture->pixels[y * picture->width + x];
            if (!sight_mask_sees(fog, (Vec2){x * step.x + step.x / 2, y * step.y + step.y / 2})) {
                *pixel = (Colour){dim(pixel->r), dim(pixel->g), dim(pixel->b), pixel->a};
            }
        }
    }
}

static void paint_square(Picture *picture, int32_t x, int32_t y, int32_t side, Colour colour) {
    int32_t left = x - side / 2;
    int32_t top = y - side / 2;
    for (int32_t row = MAX(top, 0); row < MIN(top + side, picture->height); row++) {
        for (int32_t column = MAX(left, 0); column < MIN(left + side, picture->width); column++) {
            picture->pixels[row * picture->width + column] = colour;
        }
    }
}

// All the rims go first, so that a crowd is one patch of colour.
static void paint_things(Picture *picture, const Play *play, bool rims) {
    const Snapshot *known = play->known;
    double scale = (double)picture->width / map_extent(known->map).x;
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        if (thing->flags & THING_WRECK) {
            continue;
        }
        int32_t side = (int32_t)(2 * snapshot_type(known, thing)->radius * scale);
        Colour colour = snapshot_colour(known, thing->player);
        if (thing->flags & (THING_BLIP | THING_REMEMBERED)) {
            colour = (Colour){dim(colour.r), dim(colour.g), dim(colour.b), colour.a};
        }
        if (rims) {
            colour = colour_from_gui(GUI_BLACK);
        } else if (selection_has(&play->selection, thing->id)) {
            colour = colour_from_gui(GUI_WHITE);
        }
        paint_square(picture, (int32_t)(thing->position.x * scale),
                     (int32_t)(thing->position.y * scale), MAX(side, LEAST_DOT) + 2 * rims, colour);
    }
}

void minimap_update(Minimap *minimap) {
    const Play *play = minimap->play;
    Picture *picture = &minimap->picture;
    if (play->now < minimap->painted + REPAINT_SECONDS) {
        return;
    }
    minimap->painted = play->now;
    memcpy(picture->pixels, minimap->terrain.pixels,
           (size_t)picture->width * picture->height * sizeof(Colour));
    if (snapshot_fog(play->known)) {
        paint_fog(picture, snapshot_fog(play->known), map_extent(play->known->map));
    }
    territory_map_paint(picture, play);
    paint_things(picture, play, true);
    paint_things(picture, play, false);
    image_set(&minimap->image, picture);
}

Vec2 minimap_point(const Minimap *minimap, GuiPoint pointer) {
    GuiRect rect = map_rect(minimap);
    Vec2 extent = map_extent(minimap->play->known->map);
    double x = CLAMP((pointer.x - rect.x) / rect.width, 0, 1);
    double y = CLAMP((pointer.y - rect.y) / rect.height, 0, 1);
    return (Vec2){(Fixed)(x * (extent.x - 1)), (Fixed)(y * (extent.y - 1))};
}

static MinimapDrag press(Minimap *minimap, const GuiInput *input) {
    Play *play = minimap->play;
    if (minimap->drag == MINIMAP_AIMING || (play->tool.held && input->button != GUI_MOUSE_LEFT)) {
        play_cancel(play); // the other button thinks better of it
        return MINIMAP_IDLE;
    }
    if (!play->tool.held && input->button != GUI_MOUSE_RIGHT) {
        return MINIMAP_LOOKING;
    }
    Verb bare = input->control ? VERB_FIGHT : VERB_NATURAL;
    minimap->with_tool = play->tool.held;
    minimap->aim = (Click){minimap_point(minimap, input->pointer),
                           .verb = play->tool.held ? play->tool.verb : bare};
    return MINIMAP_AIMING;
}

static void follow_aim(Minimap *minimap, const GuiInput *input) {
    Click *aim = &minimap->aim;
    GuiPoint start = spot_of(minimap, metres_of(aim->point));
    aim->end = minimap_point(minimap, input->pointer);
    GuiPoint end = spot_of(minimap, metres_of(aim->end));
    aim->dragged = hypotf(end.x - start.x, end.y - start.y) > DRAG_SLOP;
    aim->queue = input->shift;
}

void minimap_use(Minimap *minimap, const GuiInput *input) {
    bool released = input->kind == GUI_INPUT_RELEASE;
    if (input->kind == GUI_INPUT_PRESS) {
        minimap->drag = press(minimap, input);
    }
    if (minimap->drag == MINIMAP_LOOKING) {
        play_look_at(minimap->play, minimap_point(minimap, input->pointer));
    } else if (is_aiming(minimap)) {
        follow_aim(minimap, input);
        if (released) {
            orders_click(minimap->play, minimap->aim);
        }
    }
    minimap->drag = released ? MINIMAP_IDLE : minimap->drag;
}
