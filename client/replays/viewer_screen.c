// Watches a replay: a spectator's HUD, with the deck under it.
#include <stdio.h>

#include "client/hud/hud.h"
#include "client/play/controls.h"
#include "client/play/framing.h"
#include "client/play/report.h"
#include "client/play/staging.h"
#include "client/replays/deck.h"
#include "client/screens/controls_sheet.h"
#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"

typedef enum ViewerSignal {
    VIEWER_SETTINGS = DECK_SIGNAL_END,
    VIEWER_CONTROLS,
    VIEWER_BROWSE,
    VIEWER_LEAVE,
} ViewerSignal;

typedef struct ViewerScreen {
    Play *play;
    GuiWidget *layer; // of the HUD and the deck, under any dialog
    Hud *hud;
    Deck deck;
    Scene scene;
    GuiWidget *dialog;
} ViewerScreen;

static void open_hud(App *app, ViewerScreen *screen) {
    screen->layer = gui_box(&app->gui->root, (GuiLayout){0});
    GuiWidget *field = gui_box(screen->layer, (GuiLayout){.flow = GUI_STACK, .grow = 1});
    screen->hud =
        hud_create(field, &(HudDef){screen->play, app->renderer, app->content, app->settings.art});
    hud_close_hints(screen->hud);
    deck_build(&screen->deck, screen->layer, field, screen->play, hud_signs(screen->hud));
}

static void open_viewer(App *app, void *state) {
    ViewerScreen *screen = state;
    screen->play = play_create(app->session, app->renderer, &app->settings, app->surface);
    open_hud(app, screen);
}

static void close_viewer(App *app, void *state) {
    ViewerScreen *screen = state;
    hud_destroy(screen->hud);
    gui_widget_destroy(screen->layer);
    sound_leave_match(app->sound);
    scene_free(&screen->scene);
    play_destroy(screen->play);
}

static void set_dialog(ViewerScreen *screen, GuiWidget *dialog) {
    if (screen->dialog) {
        gui_widget_destroy(screen->dialog->parent);
    }
    screen->dialog = dialog;
    screen->play->drag = DRAG_NONE;
}

static void open_menu(App *app, ViewerScreen *screen) {
    GuiWidget *panel = dialog_open(app->gui, 340, tr("Replay"));
    GuiWidget *buttons = gui_box(panel, (GuiLayout){.gap = 8});
    dialog_primary(buttons, "resume", tr("Resume"), SIGNAL_BACK)->widget.layout.width = 0;
    gui_plain_button(buttons, "settings", tr("Settings"), VIEWER_SETTINGS);
    gui_plain_button(buttons, "controls", tr("Controls"), VIEWER_CONTROLS);
    gui_plain_button(buttons, "replays", tr("Other replays"), VIEWER_BROWSE);
    gui_plain_button(buttons, "leave", tr("Main menu"), VIEWER_LEAVE);
    set_dialog(screen, panel);
}

static void restyle(App *app, void *state) {
    ViewerScreen *screen = state;
    GuiWidget *old_layer = screen->layer;
    Hud *old_hud = screen->hud;
    open_hud(app, screen);
    hud_inherit(screen->hud, old_hud);
    hud_destroy(old_hud);
    gui_widget_destroy(old_layer);
    if (screen->dialog) {
        open_menu(app, screen);
    }
}

static void begin(App *app, void *state, double elapsed) {
    (void)elapsed;
    ViewerScreen *screen = state;
    screen->play->pointer = window_pointer(app->window);
    play_update(screen->play, app->surface, app->now);
    if (app->options.screenshot) {
        framing_pose(screen->play, app->options.camera);
    }
}

static void use_key(App *app, ViewerScreen *screen, Keystroke stroke) {
    if (stroke.hotkey == HOTKEY_MENU) {
        open_menu(app, screen);
    } else if (stroke.hotkey == HOTKEY_CONTROLS) {
        set_dialog(screen, controls_sheet_open(app->gui, screen->play->keys));
    } else if (stroke.hotkey == HOTKEY_PLAYERS) {
        hud_key(screen->hud, stroke.hotkey);
    } else if (!deck_key(&screen->deck, stroke.hotkey)) {
        controls_key(screen->play, stroke);
    }
}

// Undoes the last thing that the viewer began.
static void escape(App *app, ViewerScreen *screen) {
    if (screen->dialog) {
        set_dialog(screen, NULL);
    } else if (!screen->deck.chart->hidden) {
        screen->deck.charting = false;
    } else if (!play_cancel(screen->play)) {
        open_menu(app, screen);
    }
}

static void take_input(App *app, void *state, const Input *input) {
    ViewerScreen *screen = state;
    Play *play = screen->play;
    play->pointer = input->gui.pointer;
    if (play->drag == DRAG_NONE && gui_input(app->gui, &input->gui)) {
        return;
    }
    if (input->gui.key == GUI_KEY_ESCAPE) {
        escape(app, screen);
    } else if (screen->dialog) {
        return;
    } else if (input->gui.kind != GUI_INPUT_KEY) {
        controls_pointer(play, input);
    } else {
        Keystroke stroke = bindings_find(play->keys, input_chord(input));
        if (!input->repeat || stroke.hotkey == HOTKEY_SEEK_BACK ||
            stroke.hotkey == HOTKEY_SEEK_FORWARD) {
            use_key(app, screen, stroke);
        }
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    ViewerScreen *screen = state;
    if (signal->id == SIGNAL_BACK) {
        set_dialog(screen, NULL);
    } else if (signal->id == HUD_HOTKEY) {
        use_key(app, screen,
                (Keystroke){(Hotkey)signal->index, signal->cause.shift, signal->cause.control});
    } else if (signal->id < HUD_SIGNAL_END) {
        hud_signal(screen->hud, signal);
    } else if (signal->id < DECK_SIGNAL_END) {
        deck_signal(&screen->deck, signal);
    } else if (signal->id == VIEWER_SETTINGS) {
        app_open_settings(app);
    } else if (signal->id == VIEWER_CONTROLS) {
        use_key(app, screen, (Keystroke){.hotkey = HOTKEY_CONTROLS});
    } else {
        app_show(app, signal->id == VIEWER_BROWSE ? &REPLAYS_SCREEN : &MENU_SCREEN);
    }
}

static void update(App *app, void *state, double elapsed) {
    ViewerScreen *screen = state;
    Play *play = screen->play;
    bool in_hand = !screen->dialog && !app->options.screenshot;
    if (in_hand) {
        controls_steer(play, app->window, elapsed);
    }
    play->pointing = in_hand && window_has_pointer(app->window) &&
                     (play->drag != DRAG_NONE || (!app->gui->hovered && !app->gui->holder));
    deck_update(&screen->deck, screen->dialog != NULL);
    hud_update(screen->hud, elapsed, true); // the deck says that it is paused, and hides less
    Hearing hearing = {play->known, &play->camera, play->motion.clock, screen->scene.beams.items,
                       screen->scene.beams.count};
    sound_hear_match(app->sound, &hearing, &play->cues, app->now);
    cues_clear(&play->cues);
}

static void draw_world(App *app, void *state) {
    ViewerScreen *screen = state;
    staging_fill(screen->play, app->gui->theme, &screen->scene);
    stage_draw(screen->play->stage, &screen->play->camera, &screen->scene);
}

static void inspect(const void *state) {
    const ViewerScreen *screen = state;
    const Snapshot *known = screen->play->known;
    printf("battles %u\n%s\n", known->playback.chronicle.battles.count,
           known->pace.paused ? "paused" : "playing");
    report_print(screen->play, &screen->scene);
}

const Screen VIEWER_SCREEN = {
    .name = "replay",
    .size = sizeof(ViewerScreen),
    .in_session = true,
    .open = open_viewer,
    .close = close_viewer,
    .begin = begin,
    .update = update,
    .input = take_input,
    .signal = take_signal,
    .restyle = restyle,
    .draw_world = draw_world,
    .inspect = inspect,
};
