#include "client/screens/backdrop.h"

#include <math.h>
#include <string.h>

#include "client/play/casting.h"
#include "client/play/charting.h"
#include "client/play/framing.h"
#include "shared/base/memory.h"

enum {
    LENGTH = 20 * 60 * TICKS_PER_SECOND,
    STILL_AT = 6 * TICKS_PER_SECOND,
    STILL_SEED = 1
};

static const float DISTANCE = 62;
static const float ASIDE = 0.14F; // of the window's width: the menu is on the left
static const float FIRST_YAW = 0.5F;
static const float TURN_RATE = 0.018F; // radians a second
static const float FOLLOWING = 0.45F;  // how eagerly the camera does, a second
static const double FADE_SECONDS = 1.2;
static const double LONGEST_STEP = 0.25;

struct Backdrop {
    Session *session;
    Renderer *renderer;
    bool still, paused;

    // Once it shows
    Relief *relief;
    Stage *stage;
    Motion motion;
    Scene scene;
    News missed;     // while it was starting
    uint32_t serial; // of the snapshot that was last taken in
    double now, age;
    // Each trails the one before, so the camera starts and stops gently.
    vec2s action, lead, focus;
};

Backdrop *backdrop_create(const SessionDef *plan, Renderer *renderer, bool still) {
    Backdrop *backdrop = NEW(Backdrop);
    backdrop->renderer = renderer;
    backdrop->still = still;
    SessionDef def = {.kind = SESSION_ALONE,
                      .name = plan->name,
                      .observe = true,
                      .content = plan->content,
                      .speed = 1,
                      .flat_out = still,
                      .match = {.scenario = CONTENT_SCHEME "menu/battle.lua",
                                .ai = "balanced:hard,balanced:hard",
                                .seeded = still,
                                .seed = STILL_SEED,
                                .mod_count = plan->match.mod_count,
                                .limited = true,
                                .until = still ? STILL_AT : LENGTH}};
    memcpy(def.match.mods, plan->match.mods, sizeof def.match.mods);
    backdrop->session = session_start(&def, &(Error){0});
    return backdrop;
}

static void finish(void *user) {
    Backdrop *backdrop = user;
    if (backdrop->session) {
        session_stop(backdrop->session, NULL);
    }
    free(backdrop);
}

void backdrop_destroy(Backdrop *backdrop, Chores *chores) {
    if (!backdrop) {
        return;
    }
    if (backdrop->stage) {
        stage_destroy(backdrop->stage);
        relief_destroy(backdrop->relief);
    }
    motion_free(&backdrop->motion);
    scene_free(&backdrop->scene);
    news_free(&backdrop->missed);
    chores_add(chores, finish, backdrop);
}

static void begin_showing(Backdrop *backdrop, const Snapshot *known) {
    backdrop->relief = relief_create(known->map);
    backdrop->stage = stage_create(backdrop->renderer, known->rules, backdrop->relief);
    backdrop->lead = backdrop->focus = metres_of(framing_find(known));
}

static vec2s approach(vec2s from, vec2s to, double elapsed) {
    float part = 1 - expf(-FOLLOWING * (float)elapsed);
    return (vec2s){{from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part}};
}

static void follow(Backdrop *backdrop, const Snapshot *known, double now) {
    double elapsed = backdrop->paused ? 0 : CLAMP(now - backdrop->now, 0, LONGEST_STEP);
    if (known->serial != backdrop->serial) {
        backdrop->serial = known->serial;
        motion_aim(&backdrop->motion, &known->observation, known->taken);
        backdrop->action = metres_of(framing_find(known));
    }
    motion_advance(&backdrop->motion, now, elapsed, known->pace.paused ? 0 : TICKS_PER_SECOND);
    if (backdrop->still) {
        motion_settle(&backdrop->motion);
        return;
    }
    backdrop->age += elapsed;
    backdrop->lead = approach(backdrop->lead, backdrop->action, elapsed);
    backdrop->focus = approach(backdrop->focus, backdrop->lead, elapsed);
}

BackdropState backdrop_update(Backdrop *backdrop, Palette palette, bool watched, double now) {
    if (!backdrop->session) {
        return BACKDROP_BROKEN;
    }
    session_set_palette(backdrop->session, palette);
    session_poll(backdrop->session);
    const Snapshot *known = session_snapshot(backdrop->session);
    bool ended = known->phase == CLIENT_ENDED;
    if (known->phase == CLIENT_FAILED || known->phase == CLIENT_REFUSED ||
        (ended && !known->started)) {
        return BACKDROP_BROKEN;
    }
    if (!known->started || (backdrop->still && !ended)) {
        news_append(&backdrop->missed, &known->news);
        return BACKDROP_STARTING;
    }
    if (backdrop->paused == watched) {
        backdrop->paused = !watched;
        session_set_paused(backdrop->session, backdrop->paused);
    }
    if (!backdrop->stage) {
        begin_showing(backdrop, known);
    }
    stage_follow_rules(backdrop->stage, known->rules);
    follow(backdrop, known, now);
    backdrop->now = now;
    if (!ended || backdrop->still) {
        return BACKDROP_SHOWING;
    }
    return known->observation.tick < LENGTH ? BACKDROP_BROKEN : BACKDROP_OVER;
}

Tick backdrop_tick(const Backdrop *backdrop) {
    return backdrop->stage ? session_snapshot(backdrop->session)->observation.tick : 0;
}

static void draw_battle(Backdrop *backdrop, Surface surface) {
    Camera camera = camera_create(backdrop->relief, surface.width, surface.height);
    camera_set_distance(&camera, DISTANCE);
    camera_look_at(&camera, backdrop->focus.x, backdrop->focus.y);
    camera_turn(&camera, FIRST_YAW + TURN_RATE * (float)backdrop->age);
    camera_pan(&camera, -ASIDE * (float)surface.width, 0);
    const Snapshot *known = session_snapshot(backdrop->session);
    casting_fill(known, &backdrop->motion, NULL, &backdrop->scene);
    charting_show(known, &backdrop->scene);
    news_append(&backdrop->scene.news, &backdrop->missed);
    news_clear(&backdrop->missed);
    stage_draw(backdrop->stage, &camera, &backdrop->scene);
}

// It fills the window, and loses its sides or its top and bottom.
static void draw_wallpaper(GuiDrawList *list, const GuiTheme *theme, GuiPoint size, float opacity) {
    GuiRect window = {0, 0, size.x, size.y};
    GuiImage image = theme->ornaments[GUI_ORNAMENT_WALLPAPER];
    if (!image.texture) {
        gui_draw_fill(list, window, 0, gui_fade(theme->control | 0xFF, opacity));
        return;
    }
    float aspect = theme->aspects[GUI_ORNAMENT_WALLPAPER];
    image.part = gui_rect_fit((GuiRect){0, 0, 1, 1}, size.x / aspect, size.y);
    gui_draw_image(list, window, image, gui_fade(GUI_WHITE, opacity));
}

bool backdrop_draw(Backdrop *backdrop, Surface surface, const GuiTheme *theme, GuiDrawList *list) {
    bool showing = backdrop && backdrop->stage;
    float cover = 1;
    if (showing) {
        draw_battle(backdrop, surface);
        cover = backdrop->still ? 0 : (float)(1 - backdrop->age / FADE_SECONDS);
    }
    if (cover > 0) {
        draw_wallpaper(list, theme, surface.size, cover);
    }
    return showing;
}
