#include "client/play/controls.h"

#include <math.h>

#include "client/play/picking.h"
#include "client/translate.h"

const SDL_Scancode BUILD_KEYS[BUILD_KEY_COUNT] = {
    SDL_SCANCODE_Q, SDL_SCANCODE_W, SDL_SCANCODE_E, SDL_SCANCODE_R, SDL_SCANCODE_T,
    SDL_SCANCODE_Z, SDL_SCANCODE_X, SDL_SCANCODE_C, SDL_SCANCODE_V, SDL_SCANCODE_B,
};

const SDL_Scancode PING_KEY = SDL_SCANCODE_G;

const OrderKey ORDER_KEYS[3] = {
    {ORDER_ATTACK_MOVE, SDL_SCANCODE_A, TR_LATER("Attack"),
     TR_LATER("Click a place, to go there and fight whatever is on the way, or click an enemy.")},
    {ORDER_STOP, SDL_SCANCODE_S, TR_LATER("Stop"), TR_LATER("Drops every order.")},
    {ORDER_GUARD, SDL_SCANCODE_D, TR_LATER("Guard"),
     TR_LATER("Click a friend, to stay with it and help it.")},
};

static const float CLICK_SLOP = 5; // in units: a shorter drag is a click
static const float EDGE = 3;
static const float PAN_SPEED = 1.3F; // window heights a second
static const float TURN_SPEED = 2;   // radians a second
static const float TURN_PER_UNIT = 0.006F;
static const float ZOOM_PER_NOTCH = 0.85F;
static const float ZOOM_RATE = 16; // of what is left, each second
static const double DOUBLE_TAP = 0.4;

static void select_alike(Play *play, const Thing *example, SelectMode mode) {
    ThingIdArray *things = &play->things;
    picking_box(play, (GuiRect){0, 0, play->surface.size.x, play->surface.size.y}, things);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        const Thing *thing = observation_find(&play->known->observation, things->items[i]);
        if (thing->type == example->type && thing->player == example->player) {
            things->items[kept++] = thing->id;
        }
    }
    things->count = kept;
    selection_narrow_box(play->known, things);
    play_select(play, things, mode);
}

static void select_one(Play *play, ThingId id, SelectMode mode) {
    play->things.count = 0;
    array_push(&play->things, id);
    play_select(play, &play->things, mode);
}

static void finish_selecting(Play *play, const Input *input) {
    GuiRect box = gui_rect_between(play->drag_start, input->gui.pointer);
    SelectMode mode = input->gui.shift ? SELECT_MORE : SELECT_ONLY;
    if (box.width > CLICK_SLOP || box.height > CLICK_SLOP) {
        picking_box(play, box, &play->things);
        selection_narrow_box(play->known, &play->things);
        play_select(play, &play->things, mode);
        return;
    }
    ThingId id = picking_click(play, play->drag_start, false).target;
    const Thing *thing = observation_find(&play->known->observation, id);
    if (thing && (input->clicks > 1 || input->gui.control)) {
        select_alike(play, thing, mode);
    } else {
        select_one(play, id, input->gui.shift ? SELECT_TOGGLE : SELECT_ONLY);
    }
}

static void press(Play *play, const Input *input) {
    GuiPoint pointer = input->gui.pointer;
    GuiMouseButton button = input->gui.button;
    play->drag_start = pointer;
    if (button == GUI_MOUSE_MIDDLE) {
        play->drag = input->alt || input->gui.control ? DRAG_TURN : DRAG_PAN;
        camera_pick(&play->camera, play_pixel(play, pointer), &play->grabbed);
    } else if (button == GUI_MOUSE_LEFT && play->tool.held) {
        play_use_tool(play, picking_click(play, pointer, input->gui.shift));
    } else if (button == GUI_MOUSE_LEFT) {
        play->drag = DRAG_BOX;
    } else if (play->tool.held) {
        play->tool.held = false;
    } else {
        play_click(play, picking_click(play, pointer, input->gui.shift));
    }
}

static void release(Play *play, const Input *input) {
    if (input->gui.button == (play->drag == DRAG_BOX ? GUI_MOUSE_LEFT : GUI_MOUSE_MIDDLE)) {
        if (play->drag == DRAG_BOX) {
            finish_selecting(play, input);
        }
        play->drag = DRAG_NONE;
    }
}

static void drag(Play *play, GuiPoint pointer) {
    if (play->drag == DRAG_PAN) {
        camera_hold(&play->camera, play->grabbed, play_pixel(play, pointer));
    } else if (play->drag == DRAG_TURN) {
        camera_turn(&play->camera, (pointer.x - play->drag_start.x) * TURN_PER_UNIT);
        play->drag_start = pointer;
    }
}

// At the thing nearest to their middle, which for two far squads is not the empty ground between.
static void look_at_selection(Play *play) {
    const ThingIdArray *things = &play->selection.things;
    vec2s middle = {0};
    for (uint32_t i = 0; i < things->count; i++) {
        vec2s at = motion_pose(&play->motion, things->items[i]).at;
        middle.x += at.x / (float)things->count;
        middle.y += at.y / (float)things->count;
    }
    float nearest = INFINITY;
    vec2s best = {{play->camera.focus.x, play->camera.focus.y}};
    for (uint32_t i = 0; i < things->count; i++) {
        vec2s at = motion_pose(&play->motion, things->items[i]).at;
        float distance = hypotf(at.x - middle.x, at.y - middle.y);
        best = distance < nearest ? at : best;
        nearest = MIN(nearest, distance);
    }
    camera_look_at(&play->camera, best.x, best.y);
}

static void use_group(Controls *controls, Play *play, int number, const Input *input) {
    ThingIdArray *group = &play->selection.groups[number];
    if (input->gui.control) {
        array_assign(group, &play->selection.things);
    } else if (group->count > 0) {
        play_select(play, group, input->gui.shift ? SELECT_MORE : SELECT_ONLY);
        if (controls->recalled == number && play->now < controls->recalled_at + DOUBLE_TAP) {
            look_at_selection(play);
        }
        controls->recalled = number;
        controls->recalled_at = play->now;
    }
}

static void select_army(Play *play) {
    const Snapshot *known = play->known;
    play->things.count = 0;
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        const ThingType *type = snapshot_type(known, thing);
        if (thing->player == known->player && !type->structure && type->weapon != WEAPON_NONE) {
            array_push(&play->things, thing->id);
        }
    }
    play_select(play, &play->things, SELECT_ONLY);
}

bool thing_is_idle_builder(const Snapshot *known, const Thing *thing) {
    const ThingType *type = snapshot_type(known, thing);
    return thing->player == known->player && thing->flags & THING_IDLE && !type->structure &&
           type->builds.count > 0;
}

void controls_next_idle(Controls *controls, Play *play) {
    const Observation *observation = &play->known->observation;
    const Thing *last = observation_find(observation, controls->last_idle);
    uint32_t first = last ? (uint32_t)(last - observation->things.items) + 1 : 0;
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[(first + i) % observation->things.count];
        if (thing_is_idle_builder(play->known, thing)) {
            controls->last_idle = thing->id;
            select_one(play, thing->id, SELECT_ONLY);
            play_look_at(play, thing->position);
            return;
        }
    }
}

static void use_command_key(Play *play, const Input *input) {
    for (uint32_t i = 0; i < BUILD_KEY_COUNT; i++) {
        if (input->scancode == BUILD_KEYS[i]) {
            play_choose_product(play, i,
                                (input->gui.shift ? BATCH : 1) * (input->gui.control ? -1 : 1));
        }
    }
    for (size_t i = 0; i < COUNT_OF(ORDER_KEYS); i++) {
        if (input->scancode == ORDER_KEYS[i].key) {
            play_choose_order(play, ORDER_KEYS[i].kind);
        }
    }
}

static void use_key(Controls *controls, Play *play, const Input *input) {
    SDL_Scancode key = input->scancode;
    if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0) {
        use_group(controls, play, (int)key - SDL_SCANCODE_1, input);
    } else if (key == SDL_SCANCODE_F2) {
        select_army(play);
    } else if (key == SDL_SCANCODE_F3) {
        play->debugging = !play->debugging;
    } else if (key == SDL_SCANCODE_TAB && !input->alt) {
        controls_next_idle(controls, play);
    } else if (key == SDL_SCANCODE_SPACE && play->latest.lit) {
        play_look_at(play, play->latest.at);
    } else if (key == SDL_SCANCODE_HOME) {
        play_look_home(play);
    } else if (key == SDL_SCANCODE_END) {
        camera_show_whole_map(&play->camera);
    } else if (key == SDL_SCANCODE_DELETE && input->gui.control) {
        play_order(play, (Order){.kind = ORDER_SELF_DESTRUCT}, false);
    } else {
        use_command_key(play, input);
    }
}

void controls_input(Controls *controls, Play *play, const Input *input) {
    if (play->tool.used && !input->gui.shift) {
        play->tool = (Tool){0};
    }
    if (input->gui.kind == GUI_INPUT_MOVE) {
        drag(play, input->gui.pointer);
    } else if (input->gui.kind == GUI_INPUT_PRESS && play->drag == DRAG_NONE) {
        press(play, input);
    } else if (input->gui.kind == GUI_INPUT_RELEASE) {
        release(play, input);
    } else if (input->gui.kind == GUI_INPUT_WHEEL) {
        play->zoom_left += input->gui.wheel;
    } else if (input->gui.kind == GUI_INPUT_KEY && !input->repeat) {
        use_key(controls, play, input);
    }
}

static float key_axis(const Window *window, SDL_Scancode less, SDL_Scancode more) {
    return (float)(window_is_key_held(window, more) - window_is_key_held(window, less));
}

static float edge_axis(float place, float size) {
    return (float)((place > size - EDGE) - (place < EDGE));
}

void controls_steer(Play *play, const Window *window, double elapsed) {
    if (play->tool.used && !window_is_key_held(window, SDL_SCANCODE_LSHIFT) &&
        !window_is_key_held(window, SDL_SCANCODE_RSHIFT)) {
        play->tool = (Tool){0};
    }
    float right = key_axis(window, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT);
    float down = key_axis(window, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN);
    if (right == 0 && down == 0 && play->drag == DRAG_NONE && window_has_pointer(window)) {
        right = edge_axis(play->pointer.x, play->surface.size.x);
        down = edge_axis(play->pointer.y, play->surface.size.y);
    }
    float step = PAN_SPEED * (float)play->surface.height * (float)elapsed;
    if (right != 0 || down != 0) {
        camera_pan(&play->camera, right * step, down * step);
    }
    if (fabsf(play->zoom_left) > 0.001F) {
        float notches = play->zoom_left * (1 - expf(-ZOOM_RATE * (float)elapsed));
        play->zoom_left -= notches;
        camera_zoom(&play->camera, powf(ZOOM_PER_NOTCH, notches), play_pixel(play, play->pointer));
    }
    float turn = key_axis(window, SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD);
    if (turn != 0) {
        camera_turn(&play->camera, turn * TURN_SPEED * (float)elapsed);
    }
}
