#include <stdio.h>

#include "client/hud/hud.h"
#include "client/play/controls.h"
#include "client/play/framing.h"
#include "client/play/picking.h"
#include "client/play/staging.h"
#include "client/screens/controls_sheet.h"
#include "client/screens/match_dialogs.h"
#include "client/screens/screens.h"

typedef struct MatchScreen {
    Play *play;
    Hud *hud;
    Controls controls;
    Scene scene;
    GuiWidget *dialog;
    Outcome announced;
    double unannounced; // for how long there has been a newer one
} MatchScreen;

static const double ENDING_DELAY = 1.5; // to see the last blow land
static const float PICTURE_DISTANCE = 70;

static void open_match(App *app, void *state) {
    MatchScreen *screen = state;
    screen->play = play_create(app->session, app->renderer, app->surface);
    screen->hud = hud_create(&app->gui->root, screen->play, app->renderer);
}

static void close_match(void *state) {
    MatchScreen *screen = state;
    hud_destroy(screen->hud);
    scene_free(&screen->scene);
    play_destroy(screen->play);
}

// Playing alone, a dialog stops the match.
static void set_dialog(App *app, MatchScreen *screen, GuiWidget *dialog) {
    if (screen->dialog) {
        gui_widget_destroy(screen->dialog->parent);
    }
    screen->dialog = dialog;
    screen->play->drag = DRAG_NONE;
    hud_close_chat(screen->hud);
    if (app->plan.kind == SESSION_ALONE) {
        session_set_paused(app->session, dialog != NULL);
    }
}

static void open_menu(App *app, MatchScreen *screen) {
    const Snapshot *known = screen->play->known;
    screen->announced = match_outcome(known);
    screen->unannounced = 0;
    set_dialog(app, screen,
               screen->announced != OUTCOME_OPEN
                   ? match_ending_open(app->gui, known, app->plan.kind)
                   : match_menu_open(app->gui, known, app->plan.kind));
}

static void pose_for_picture(MatchScreen *screen) {
    Play *play = screen->play;
    motion_settle(&play->motion);
    camera_set_distance(&play->camera, PICTURE_DISTANCE);
    play_look_at(play, framing_find(play->known));
    hud_close_hints(screen->hud);
}

static void begin(App *app, void *state, double elapsed) {
    MatchScreen *screen = state;
    Play *play = screen->play;
    play->pointer = window_pointer(app->window);
    play_update(play, app->surface, app->now);
    if (app->options.screenshot) {
        pose_for_picture(screen);
        return;
    }
    screen->unannounced += match_outcome(play->known) != screen->announced ? elapsed : 0;
    if (screen->unannounced > ENDING_DELAY) {
        open_menu(app, screen);
    }
}

// Undoes the last thing that the player began.
static void escape(App *app, MatchScreen *screen) {
    Play *play = screen->play;
    if (screen->dialog) {
        set_dialog(app, screen, NULL);
    } else if (play->tool.held || play->drag != DRAG_NONE) {
        play->tool.held = false;
        play->drag = DRAG_NONE;
    } else if (!hud_close_chat(screen->hud)) {
        open_menu(app, screen);
    }
}

static void take_input(App *app, void *state, const Input *input) {
    MatchScreen *screen = state;
    Play *play = screen->play;
    play->pointer = input->gui.pointer;
    if (play->drag == DRAG_NONE && gui_input(app->gui, &input->gui)) {
        return;
    }
    if (input->gui.key == GUI_KEY_ESCAPE) {
        escape(app, screen);
    } else if (screen->dialog) {
        return;
    } else if (input->gui.key == GUI_KEY_ENTER) {
        hud_open_chat(screen->hud);
    } else if (input->scancode == SDL_SCANCODE_F1) {
        set_dialog(app, screen, controls_sheet_open(app->gui));
    } else if (input->scancode == SDL_SCANCODE_PAUSE && !input->repeat) {
        session_set_paused(app->session, !play->known->pace.paused);
    } else {
        controls_input(&screen->controls, play, input);
    }
}

static void play_again(App *app) {
    if (app->plan.kind == SESSION_JOIN) {
        app_show(app, &JOIN_SCREEN);
    } else {
        SessionDef plan = app->plan;
        plan.match.result = NULL;
        app_start(app, &plan);
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    MatchScreen *screen = state;
    switch (signal->id) {
    case HUD_IDLE_BUILDER:
        controls_next_idle(&screen->controls, screen->play);
        break;
    case HUD_MENU:
        open_menu(app, screen);
        break;
    case MATCH_CONTROLS:
        set_dialog(app, screen, controls_sheet_open(app->gui));
        break;
    case MATCH_AGAIN:
        play_again(app);
        break;
    case MATCH_RESIGN:
        session_resign(app->session);
        set_dialog(app, screen, NULL);
        break;
    case MATCH_LEAVE:
        app_show(app, &MENU_SCREEN);
        break;
    case SIGNAL_BACK:
        set_dialog(app, screen, NULL);
        break;
    default:
        hud_signal(screen->hud, signal);
    }
}

static void update(App *app, void *state, double elapsed) {
    MatchScreen *screen = state;
    Play *play = screen->play;
    if (!screen->dialog && !gui_is_typing(app->gui) && !app->options.screenshot) {
        controls_steer(play, app->window, elapsed);
    }
    play->pointing = !app->options.screenshot && !app->gui->hovered && !app->gui->holder &&
                     window_has_pointer(app->window);
    const Thing *hovered = observation_find(&play->known->observation, play->hovered);
    bool aiming = play->tool.held || (play->selection.commandable && hovered &&
                                      snapshot_is_enemy(play->known, hovered->player));
    window_set_cursor(app->window, play->pointing && aiming ? CURSOR_AIM : CURSOR_ARROW);
    hud_update(screen->hud, elapsed, screen->dialog != NULL);
}

static void draw_world(App *app, void *state) {
    MatchScreen *screen = state;
    staging_fill(screen->play, app->gui->theme, &screen->scene);
    stage_draw(screen->play->stage, &screen->play->camera, &screen->scene);
}

static void inspect(const void *state) {
    const Play *play = ((const MatchScreen *)state)->play;
    const Snapshot *known = play->known;
    printf("tick %u\nlegs %u\n", known->observation.tick, known->routes.legs.count);
    printf("camera %.1f %.1f %.1f %.2f\n", play->camera.focus.x, play->camera.focus.y,
           play->camera.distance, play->camera.yaw);
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        Spot spot;
        vec2s pixel =
            picking_spot(play, thing, &spot) ? play_pixel(play, spot.centre) : (vec2s){{-1, -1}};
        printf("thing %.0f %.0f %.1f %.1f %s of %d%s%s%s\n", pixel.x, pixel.y,
               fixed_to_metres(thing->position.x), fixed_to_metres(thing->position.y),
               snapshot_type(known, thing)->name, thing->player + 1,
               thing->flags & THING_FINISHED ? " finished" : "",
               thing->flags & THING_IDLE ? " idle" : "",
               selection_has(&play->selection, thing->id) ? " selected" : "");
    }
}

const Screen MATCH_SCREEN = {
    .name = "match",
    .size = sizeof(MatchScreen),
    .in_session = true,
    .open = open_match,
    .close = close_match,
    .begin = begin,
    .update = update,
    .input = take_input,
    .signal = take_signal,
    .draw_world = draw_world,
    .inspect = inspect,
};
