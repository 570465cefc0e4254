#include "client/play/play.h"

#include <string.h>

#include "client/play/picking.h"
#include "shared/base/memory.h"

static const double LONGEST_FRAME = 0.5;
// In units. A hand that gives orders fast is still moving when the button comes up.
static const float ORDER_SLOP = 22;
static const float BUILD_SLOP = 12;

Play *play_create(Session *session, Renderer *renderer, const Settings *settings, Surface surface) {
    Play *play = NEW(Play);
    play->session = session;
    play->keys = &settings->keys;
    play->scrolling = &settings->scrolling;
    play->relief = relief_create(session_snapshot(session)->map);
    play->stage = stage_create(renderer, session_snapshot(session)->rules, play->relief);
    play->camera = camera_create(play->relief, surface.width, surface.height);
    play_update(play, surface, session_clock());
    play_look_home(play);
    return play;
}

void play_destroy(Play *play) {
    stage_destroy(play->stage);
    relief_destroy(play->relief);
    motion_free(&play->motion);
    census_free(&play->census);
    selection_free(&play->selection);
    cues_free(&play->cues);
    array_free(&play->things);
    command_list_free(&play->commands);
    free(play);
}

static void drop_useless_tool(Play *play) {
    const ThingType *maker = selection_maker(&play->selection, play->known->rules);
    TypeId placing = play_placing(play);
    Verb verb = play->drag == DRAG_ORDER ? play->gesture.verb : play->tool.verb;
    if ((play->tool.held || play->drag == DRAG_ORDER) &&
        (selection_count(&play->selection, play->known, verb) == 0 ||
         (placing != TYPE_NONE && !(maker && rules_can_build(maker, placing))))) {
        play_cancel(play);
    }
}

static void watch_selection(Play *play) {
    const ThingIdArray *things = &play->selection.things;
    Watch watch = {.count = MIN(things->count, MAX_WATCHED), .debugging = play->debugging};
    for (uint32_t i = 0; i < watch.count; i++) {
        watch.things[i] = things->items[(uint64_t)i * things->count / watch.count];
    }
    session_watch(play->session, &watch);
}

static void report_camera(Play *play) {
    enum {
        STEP = 8 // in metres, so that not every frame of a pan sends a message
    };
    vec2s corners[4];
    camera_footprint(&play->camera, corners);
    const Map *map = play->known->map;
    CellRect area = {map->width, map->height, 0, 0};
    for (int i = 0; i < 4; i++) {
        int32_t x = (int32_t)CLAMP(corners[i].x, 0, (float)map->width) / STEP * STEP;
        int32_t y = (int32_t)CLAMP(corners[i].y, 0, (float)map->height) / STEP * STEP;
        area = (CellRect){MIN(area.left, x), MIN(area.top, y), MAX(area.right, x + STEP),
                          MAX(area.bottom, y + STEP)};
    }
    session_set_camera(play->session, area);
}

static void take_pings(Play *play) {
    const ChatArray *chat = &play->known->chat;
    for (uint32_t i = 0; i < chat->count; i++) {
        const ChatLine *line = &chat->items[i];
        if (line->kind == CHAT_PINGED && line->player != PLAYER_NONE) {
            play->pings[line->player] = (Beacon){true, line->point, play->now, ALERT_PING};
        }
    }
}

void play_follow_gesture(Play *play) {
    GuiPoint start;
    picking_project(play, metres_of(play->gesture.point), &start);
    float length = hypotf(play->pointer.x - start.x, play->pointer.y - start.y);
    bool moved = play->pointer.x != play->drag_start.x || play->pointer.y != play->drag_start.y;
    play->gesture.dragged =
        moved && length > (play->gesture.verb == VERB_BUILD ? BUILD_SLOP : ORDER_SLOP);
    play->gesture.end = picking_probe(play, play->pointer).point;
}

static void look_under_pointer(Play *play) {
    play->hovered = 0;
    play->glance.probe.placing = TYPE_NONE;
    if (!play->pointing) {
        return;
    }
    Probe probe = picking_probe(play, play->pointer);
    if (play->drag == DRAG_ORDER) {
        play_follow_gesture(play);
        probe.dragged = play->gesture.dragged;
        probe.start = play->gesture.point;
        probe.point = probe.dragged ? probe.point : probe.start;
    }
    play->glance = *session_glance(play->session, probe);
    play->hovered = probe.dragged ? 0 : picking_choose(play, &play->glance, play->pointer);
}

void play_update(Play *play, Surface surface, double now) {
    double elapsed = CLAMP(now - play->now, 0, LONGEST_FRAME);
    const Snapshot *known = play->known = session_snapshot(play->session);
    play->now = now;
    play->surface = surface;
    camera_resize(&play->camera, surface.width, surface.height);
    if (known->playback.cuts != play->cuts) {
        play->cuts = known->playback.cuts;
        motion_free(&play->motion);
        play->motion = (Motion){0};
        stage_forget(play->stage);
    }
    if (known->serial != play->serial) {
        play->serial = known->serial;
        motion_aim(&play->motion, &known->observation, known->taken);
        census_take(&play->census, known);
        selection_refresh(&play->selection, known);
        drop_useless_tool(play);
    }
    bool running =
        known->phase == CLIENT_PLAYING && !known->pace.paused && !known->reconnect_seconds;
    double rate = running ? (double)TICKS_PER_SECOND * known->pace.speed / SPEED_NORMAL : 0;
    motion_advance(&play->motion, now, elapsed, rate);

    look_under_pointer(play);
    cues_hear(&play->cues, known, now);
    take_pings(play);
    watch_selection(play);
    report_camera(play);
}

void play_select(Play *play, const ThingIdArray *things, SelectMode mode) {
    selection_change(&play->selection, play->known, things, mode);
    play_note_selection(play);
}

void play_note_selection(Play *play) {
    const Selection *selection = &play->selection;
    play_cancel(play);
    memset(play->promises, 0, sizeof play->promises);
    if (selection->commandable) {
        TypeId type = selection->narrowed ? selection->subgroup : selection->tallies.items[0].type;
        array_push(&play->cues.fresh, (Cue){CUE_SELECTED, .type = type});
    }
}

void play_look_at(Play *play, Vec2 position) {
    play->zoom_left = 0;
    camera_look_at(&play->camera, metres_of(position).x, metres_of(position).y);
}

void play_look_home(Play *play) {
    const Snapshot *known = play->known;
    const Thing *home = NULL;
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        bool own =
            known->player == PLAYER_NONE ? !thing_is_trace(thing) : thing_is_own(known, thing);
        if (own && (!home || (snapshot_type(known, thing)->headquarters &&
                              !snapshot_type(known, home)->headquarters))) {
            home = thing;
        }
    }
    camera_turn(&play->camera, -play->camera.yaw);
    if (stage_shows_icons(&play->camera)) {
        camera_set_distance(&play->camera, CAMERA_PLAYING_DISTANCE);
    }
    if (home) {
        play_look_at(play, home->position);
    }
}

bool play_cancel(Play *play) {
    bool dragging = play->drag == DRAG_BOX || play->drag == DRAG_ORDER;
    bool busy = play->tool.held || dragging;
    play->tool = (Tool){0};
    play->drag = dragging ? DRAG_NONE : play->drag;
    return busy;
}

Click play_pending_click(const Play *play) {
    if (play->drag == DRAG_ORDER) {
        return play->gesture;
    }
    Verb bare = play->modifiers & CHORD_CTRL ? VERB_FIGHT : VERB_NATURAL;
    return (Click){play->glance.probe.point, play->hovered,
                   .verb = play->tool.held ? play->tool.verb : bare};
}
