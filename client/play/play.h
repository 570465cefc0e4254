// A match as the player handles it: the camera, the selection, the tool in hand, and the orders
// that come of them. Controls and HUD both act through it. For the main thread.
#pragma once

#include "client/platform/window.h"
#include "client/play/census.h"
#include "client/play/cues.h"
#include "client/play/intent.h"
#include "client/play/motion.h"
#include "client/render/renderer.h"
#include "client/session/session.h"
#include "client/settings.h"

typedef enum Drag {
    DRAG_NONE,
    DRAG_BOX,
    DRAG_ORDER,
    DRAG_PAN,
    DRAG_TURN
} Drag;

// An order that waits for a click to say where.
typedef struct Tool {
    bool held;
    bool used; // with Shift, so it goes when Shift does
    Verb verb;
    TypeId type; // for VERB_BUILD
} Tool;

// Shows for a moment that an order was given, without waiting for the server.
typedef struct Receipt {
    Vec2 at, line;
    uint16_t radius;
    OrderKind kind;
    double time;
} Receipt;

// A setting that was asked for, and that the view may not show yet.
typedef struct Promise {
    uint16_t value;
    Tick until;
} Promise;

typedef struct Bookmark {
    bool set;
    vec3s focus;
    float distance, yaw;
} Bookmark;

typedef struct Play {
    Session *session;
    const Bindings *keys;
    const Scrolling *scrolling;
    const Snapshot *known;
    uint32_t serial; // of the snapshot that was last taken in
    uint32_t cuts;   // of a replay, likewise
    Surface surface;
    double now;

    Relief *relief;
    Stage *stage;
    Camera camera;
    Motion motion;
    Bookmark bookmarks[BOOKMARK_COUNT];
    Census census;
    Selection selection;
    Promise promises[VERB_COUNT]; // to that selection
    Hotkey recalled;              // which last called one up
    double recalled_at;
    ThingId last_idle;
    Tool tool;

    GuiPoint pointer;
    uint8_t modifiers; // that are held
    bool pointing;     // at the world, and not at the HUD
    ThingId hovered;
    Sounding glance;
    Drag drag;
    GuiPoint drag_start;
    GuiMouseButton drag_button;
    Click gesture;   // in DRAG_ORDER
    vec3s grabbed;   // the ground that a pan holds
    float zoom_left; // notches of the wheel that the camera has yet to follow

    Receipt receipt;
    Cues cues;
    Beacon pings[MAX_PLAYERS]; // each player's last
    bool debugging;

    // Scratch
    ThingIdArray things;
    CommandList commands;
} Play;

// The session's match must have started. The settings must outlive it, and may change.
Play *play_create(Session *session, Renderer *renderer, const Settings *settings, Surface surface);
void play_destroy(Play *play);

// Call it in each frame, after session_poll and before anything else here.
void play_update(Play *play, Surface surface, double now);

void play_select(Play *play, const ThingIdArray *things, SelectMode mode);
// After any other change to the selection or its subgroup.
void play_note_selection(Play *play);
void play_look_at(Play *play, Vec2 position);
// At where the player began, with north up.
void play_look_home(Play *play);

// Brings the end of the gesture in hand to the pointer.
void play_follow_gesture(Play *play);
// Drops the tool, and any drag but the camera's. False if there was neither.
bool play_cancel(Play *play);
// The click that the player would make now, with the button that gives orders.
Click play_pending_click(const Play *play);

// Tells the player: see cues.h.
static inline void play_alert(Play *play, Alert alert) {
    cues_alert(&play->cues, alert, play->now);
}

static inline TypeId play_placing(const Play *play) {
    return play->tool.held && play->tool.verb == VERB_BUILD ? play->tool.type : TYPE_NONE;
}

static inline vec2s play_pixel(const Play *play, GuiPoint point) {
    return (vec2s){{point.x * play->surface.scale, point.y * play->surface.scale}};
}

// The selected thing, if there is just one.
static inline const Thing *play_single(const Play *play) {
    const ThingIdArray *things = &play->selection.things;
    return things->count == 1 ? observation_find(&play->known->observation, things->items[0])
                              : NULL;
}
