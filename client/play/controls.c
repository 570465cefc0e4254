#include "client/play/controls.h"

#include "client/play/choosing.h"
#include "client/play/orders.h"
#include "client/play/picking.h"
#include "client/translate.h"
#include "shared/base/text.h"

static const float CLICK_SLOP = 5; // in units: a shorter drag is a click
static const float EDGE = 3;
static const float PAN_SPEED = 1.3F; // window heights a second
static const float TURN_SPEED = 2;   // radians a second
static const float TURN_PER_UNIT = 0.006F;
static const float ZOOM_PER_NOTCH = 0.85F;
static const float ZOOM_RATE = 16;    // of what is left, each second
static const float KEY_ZOOM_RATE = 9; // notches a second

static void finish_selecting(Play *play, const Input *input) {
    GuiRect box = gui_rect_between(play->drag_start, input->gui.pointer);
    SelectMode mode = input->gui.shift ? SELECT_MORE : SELECT_ONLY;
    if (box.width > CLICK_SLOP || box.height > CLICK_SLOP) {
        choose_in_box(play, box, mode);
        return;
    }
    ThingId id = picking_click(play, play->drag_start).target;
    const Thing *thing = observation_find(&play->known->observation, id);
    if (thing && !thing_is_trace(thing) && (input->clicks > 1 || input->gui.control)) {
        choose_alike(play, thing, mode);
    } else {
        choose_one(play, id, input->gui.shift ? SELECT_TOGGLE : SELECT_ONLY);
    }
}

// An order is aimed as the button goes down, and given as it comes up, when it is known whether it
// was dragged.
static void begin_order(Play *play, const Input *input) {
    bool right = input->gui.button == GUI_MOUSE_RIGHT;
    Verb verb = play->tool.held ? play->tool.verb : input->gui.control ? VERB_FIGHT : VERB_NATURAL;
    verb = right && verb == VERB_ATTACK ? VERB_FIGHT : verb;
    if (right && play->tool.held && (verb == VERB_BUILD || VERBS[verb].sweep != SWEEP_LINE)) {
        play_cancel(play);
    } else if (play->selection.commandable) {
        play->drag = DRAG_ORDER;
        play->gesture = picking_click(play, input->gui.pointer);
        play->gesture.verb = verb;
    }
}

static void finish_order(Play *play, const Input *input) {
    play_follow_gesture(play);
    play->gesture.queue = input->gui.shift;
    if (input->gui.button == GUI_MOUSE_RIGHT && play->tool.held && !play->gesture.dragged) {
        play_cancel(play);
    } else {
        orders_click(play, play->gesture);
    }
}

static void press(Play *play, const Input *input) {
    play->drag_start = input->gui.pointer;
    play->drag_button = input->gui.button;
    if (input->gui.button == GUI_MOUSE_MIDDLE) {
        play->drag = input->alt || input->gui.control ? DRAG_TURN : DRAG_PAN;
        camera_pick(&play->camera, play_pixel(play, input->gui.pointer), &play->grabbed);
    } else if (input->gui.button == GUI_MOUSE_LEFT && !play->tool.held) {
        play->drag = DRAG_BOX;
    } else {
        begin_order(play, input);
    }
}

static void release(Play *play, const Input *input) {
    if (play->drag == DRAG_BOX) {
        finish_selecting(play, input);
    } else if (play->drag == DRAG_ORDER) {
        finish_order(play, input);
    }
    play->drag = DRAG_NONE;
}

static void drag(Play *play, GuiPoint pointer) {
    if (play->drag == DRAG_PAN && play->scrolling->invert_drag) {
        vec2s step = play_pixel(
            play, (GuiPoint){pointer.x - play->drag_start.x, pointer.y - play->drag_start.y});
        camera_pan(&play->camera, step.x, step.y);
        play->drag_start = pointer;
    } else if (play->drag == DRAG_PAN) {
        camera_hold(&play->camera, play->grabbed, play_pixel(play, pointer));
    } else if (play->drag == DRAG_TURN) {
        camera_turn(&play->camera, (pointer.x - play->drag_start.x) * TURN_PER_UNIT);
        play->drag_start = pointer;
    }
}

static void drop_spent_tool(Play *play, bool shift) {
    if (play->tool.used && !shift && play->drag != DRAG_ORDER) {
        play->tool = (Tool){0};
    }
}

void controls_pointer(Play *play, const Input *input) {
    const GuiInput *gui = &input->gui;
    drop_spent_tool(play, gui->shift);
    if (gui->kind == GUI_INPUT_MOVE) {
        drag(play, gui->pointer);
    } else if (gui->kind == GUI_INPUT_PRESS && play->drag == DRAG_NONE) {
        press(play, input);
    } else if (gui->kind == GUI_INPUT_PRESS && play->drag == DRAG_ORDER) {
        play_cancel(play); // the other button thinks better of it
    } else if (gui->kind == GUI_INPUT_RELEASE && gui->button == play->drag_button) {
        release(play, input);
    } else if (gui->kind == GUI_INPUT_WHEEL) {
        float notches = gui->wheel * (float)play->scrolling->zoom_speed / 100;
        play->zoom_left += play->scrolling->invert_zoom ? -notches : notches;
    }
}

static void use_bookmark(Play *play, uint32_t index, bool setting) {
    Bookmark *bookmark = &play->bookmarks[index];
    Camera *camera = &play->camera;
    if (setting) {
        *bookmark = (Bookmark){true, camera->focus, camera->distance, camera->yaw};
        char *text = text_format(tr("%s will bring you back here"),
                                 bindings_label(play->keys, HOTKEY_BOOKMARK_1 + index).text);
        play_alert(play, (Alert){ALERT_NOTE, .text = text});
        free(text);
    } else if (bookmark->set) {
        play->zoom_left = 0;
        camera_turn(camera, bookmark->yaw - camera->yaw);
        camera_set_distance(camera, bookmark->distance);
        camera_look_at(camera, bookmark->focus.x, bookmark->focus.y);
    }
}

static void use_camera_key(Play *play, Keystroke stroke) {
    if (hotkey_number(stroke.hotkey)) {
        use_bookmark(play, stroke.hotkey - HOTKEY_BOOKMARK_1, stroke.control);
    } else if (stroke.hotkey == HOTKEY_HOME) {
        play_look_home(play);
    } else if (stroke.hotkey == HOTKEY_WHOLE_MAP) {
        camera_show_whole_map(&play->camera);
    } else if (stroke.hotkey == HOTKEY_LAST_ALERT) {
        const Beacon *beacon = cues_visit(&play->cues, play->now);
        if (beacon) {
            play_look_at(play, beacon->at);
        }
    }
}

static void use_selecting_key(Play *play, Keystroke stroke) {
    SelectMode mode = stroke.shift ? SELECT_MORE : SELECT_ONLY;
    if (stroke.hotkey == HOTKEY_SUBGROUP) {
        choose_next_subgroup(play, stroke.shift);
    } else if (stroke.hotkey == HOTKEY_IDLE_BUILDER) {
        choose_idle_builder(play, stroke.shift);
    } else if (stroke.hotkey == HOTKEY_ARMY) {
        choose_army(play, mode);
    } else if (stroke.hotkey == HOTKEY_FACTORIES) {
        choose_factories(play, mode);
    } else if (stroke.hotkey == HOTKEY_SAME_TYPE) {
        choose_same_types(play);
    }
}

static void use_order_key(Play *play, Keystroke stroke) {
    for (Verb verb = VERB_FIRST_BUTTON; verb < VERB_COUNT; verb++) {
        if (VERBS[verb].hotkey == stroke.hotkey) {
            orders_choose(play, verb, stroke.shift);
        }
    }
}

void controls_key(Play *play, Keystroke stroke) {
    if (stroke.hotkey == HOTKEY_NONE) {
        return;
    }
    switch (hotkey_section(stroke.hotkey)) {
    case KEYS_ORDERS:
    case KEYS_STANCES:
        use_order_key(play, stroke);
        break;
    case KEYS_BUILDING:
        orders_choose_product(play, stroke.hotkey - HOTKEY_BUILD_1,
                              (stroke.shift ? BATCH : 1) * (stroke.control ? -1 : 1));
        break;
    case KEYS_SELECTING:
        use_selecting_key(play, stroke);
        break;
    case KEYS_GROUPS:
        choose_group(play, stroke.hotkey - HOTKEY_GROUP_1, stroke.shift, stroke.control);
        break;
    case KEYS_CAMERA:
        use_camera_key(play, stroke);
        break;
    default:
        play->debugging ^= stroke.hotkey == HOTKEY_DEBUG;
        break;
    }
}

static uint8_t held_modifiers(const Window *window) {
    static const struct {
        uint8_t bit;
        SDL_Scancode left, right;
    } KEYS[] = {{CHORD_SHIFT, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
                {CHORD_CTRL, SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL},
                {CHORD_ALT, SDL_SCANCODE_LALT, SDL_SCANCODE_RALT}};
    uint8_t held = 0;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (window_is_key_held(window, KEYS[i].left) || window_is_key_held(window, KEYS[i].right)) {
            held |= KEYS[i].bit;
        }
    }
    return held;
}

static bool is_held(const Play *play, const Window *window, Hotkey hotkey) {
    SDL_Scancode key = bindings_chord(play->keys, hotkey).key;
    return window_is_key_held(window, key) &&
           bindings_find(play->keys, (Chord){key, play->modifiers}).hotkey == hotkey;
}

static float key_axis(const Play *play, const Window *window, Hotkey less, Hotkey more) {
    return (float)(is_held(play, window, more) - is_held(play, window, less));
}

static float edge_axis(float place, float size) {
    return (float)((place > size - EDGE) - (place < EDGE));
}

static void pan(Play *play, const Window *window, float elapsed) {
    float right = key_axis(play, window, HOTKEY_PAN_LEFT, HOTKEY_PAN_RIGHT);
    float down = key_axis(play, window, HOTKEY_PAN_UP, HOTKEY_PAN_DOWN);
    bool free_hand = play->drag == DRAG_NONE || play->drag == DRAG_ORDER;
    if (right == 0 && down == 0 && free_hand && play->scrolling->at_edges &&
        window_has_pointer(window)) {
        right = edge_axis(play->pointer.x, play->surface.size.x);
        down = edge_axis(play->pointer.y, play->surface.size.y);
    }
    float speed = PAN_SPEED * (float)play->scrolling->speed / 100;
    float step = speed * (float)play->surface.height * elapsed;
    if (right != 0 || down != 0) {
        camera_pan(&play->camera, right * step, down * step);
    }
}

static void zoom(Play *play, const Window *window, float elapsed) {
    if (fabsf(play->zoom_left) > 0.001F) {
        float notches = play->zoom_left * (1 - expf(-ZOOM_RATE * elapsed));
        play->zoom_left -= notches;
        camera_zoom(&play->camera, powf(ZOOM_PER_NOTCH, notches), play_pixel(play, play->pointer));
    }
    float keyed = key_axis(play, window, HOTKEY_ZOOM_OUT, HOTKEY_ZOOM_IN);
    if (keyed != 0) {
        float factor = powf(ZOOM_PER_NOTCH, keyed * KEY_ZOOM_RATE * elapsed);
        camera_set_distance(&play->camera, play->camera.distance * factor);
    }
}

void controls_steer(Play *play, const Window *window, double elapsed) {
    play->modifiers = held_modifiers(window);
    drop_spent_tool(play, play->modifiers & CHORD_SHIFT);
    pan(play, window, (float)elapsed);
    zoom(play, window, (float)elapsed);
    float turn = key_axis(play, window, HOTKEY_TURN_LEFT, HOTKEY_TURN_RIGHT);
    if (turn != 0) {
        camera_turn(&play->camera, turn * TURN_SPEED * (float)elapsed);
    }
}
