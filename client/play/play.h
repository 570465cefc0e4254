// A match as the player handles it: the camera, the selection, the tool in hand, and the orders
// that come of them. Controls and HUD both act through it. For the main thread.
#pragma once

#include "client/platform/window.h"
#include "client/play/intent.h"
#include "client/play/motion.h"
#include "client/render/renderer.h"
#include "client/session/session.h"

typedef enum Drag {
    DRAG_NONE,
    DRAG_BOX,
    DRAG_PAN,
    DRAG_TURN
} Drag;

// An order that waits for a click to say where.
typedef struct Tool {
    bool held;
    bool used; // with Shift, so it goes when Shift does
    OrderKind kind;
    TypeId type; // for ORDER_BUILD
} Tool;

// Shows for a moment that an order was given, without waiting for the server.
typedef struct Receipt {
    vec2s at;
    OrderKind kind;
    double time;
} Receipt;

// A place that calls for the player's eye.
typedef struct Beacon {
    bool lit;
    Vec2 at;
    double time;
} Beacon;

typedef struct Play {
    Session *session;
    const Snapshot *known;
    uint32_t serial; // of the snapshot that was last taken in
    Surface surface;
    double now;

    Relief *relief;
    Stage *stage;
    Camera camera;
    Motion motion;
    Selection selection;
    Tool tool;

    GuiPoint pointer;
    bool pointing; // at the world, and not at the HUD
    ThingId hovered;
    Sounding glance;
    Drag drag;
    GuiPoint drag_start;
    vec3s grabbed;   // the ground that a pan holds
    float zoom_left; // notches of the wheel that the camera has yet to follow

    Receipt receipt;
    Beacon alert;              // where the player was last attacked
    Beacon pings[MAX_PLAYERS]; // each player's last
    Beacon latest;             // of all those
    bool debugging;

    // Scratch
    ThingIdArray things;
    CommandList commands;
} Play;

// The session's match must have started.
Play *play_create(Session *session, Renderer *renderer, Surface surface);
void play_destroy(Play *play);

// Call it in each frame, after session_poll and before anything else here.
void play_update(Play *play, Surface surface, double now);

void play_select(Play *play, const ThingIdArray *things, SelectMode mode);
// Keeps only the selected things of a type, or drops them.
void play_select_within(Play *play, TypeId type, bool drop);
void play_look_at(Play *play, Vec2 position);
// At where the player began, with north up.
void play_look_home(Play *play);

// To all that is selected.
void play_order(Play *play, Order order, bool queue);
// Gives each selected thing its natural order.
void play_click(Play *play, Click click);
// Takes up ORDER_ATTACK_MOVE or ORDER_GUARD, or gives ORDER_STOP at once.
void play_choose_order(Play *play, OrderKind kind);
// One of selection_maker's products: places a structure, or queues `count` units. A negative count
// cancels them.
void play_choose_product(Play *play, uint32_t index, int count);
void play_use_tool(Play *play, Click click);

// False once it has faded. Until then, `pulse` runs from 0 to 1 again and again.
static inline bool beacon_pulse(const Beacon *beacon, double now, float *pulse) {
    enum {
        PULSES = 4
    };
    double age = now - beacon->time;
    *pulse = (float)fmod(age, 1);
    return beacon->lit && age < PULSES;
}

static inline TypeId play_placing(const Play *play) {
    return play->tool.held && play->tool.kind == ORDER_BUILD ? play->tool.type : TYPE_NONE;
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
