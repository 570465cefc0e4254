#include <stdio.h>

#include "client/hud/hud.h"
#include "client/hud/pace_bar.h"
#include "client/play/controls.h"
#include "client/play/framing.h"
#include "client/play/report.h"
#include "client/play/staging.h"
#include "client/replays/shelf.h"
#include "client/saves/browser.h"
#include "client/screens/controls_sheet.h"
#include "client/screens/dialog.h"
#include "client/screens/match_dialogs.h"
#include "client/screens/removal.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "client/workshop/console.h"
#include "client/workshop/easel.h"
#include "gui/box.h"

typedef struct MatchScreen {
    Play *play;
    GuiWidget *layer; // of the HUD and the console, under any dialog
    Hud *hud;
    Console *console;
    Easel *easel; // in single player
    Scene scene;
    GuiWidget *dialog;
    SaveBrowser *browser; // if that is the dialog
    Saver saver;
    Removal removal;
    bool paused; // by the key, when playing alone
    Sequel announced;
    bool offered_lobby, offered_stop; // by that announcement
    double unannounced;               // for how long there has been a newer one
} MatchScreen;

static const double ENDING_DELAY = 1.5; // to see the last blow land

static void open_hud(App *app, MatchScreen *screen) {
    screen->layer = gui_box(&app->gui->root, (GuiLayout){.flow = GUI_STACK});
    screen->console = console_create(screen->layer, screen->play);
    screen->hud = hud_create(
        screen->layer, &(HudDef){screen->play, app->renderer, app->content, app->settings.art});
    console_build_panel(screen->console, screen->layer);
    if (app->coached) {
        hud_close_hints(screen->hud);
    }
}

static void close_hud(App *app, MatchScreen *screen) {
    app->coached |= hud_has_coached(screen->hud);
    hud_destroy(screen->hud);
    console_destroy(screen->console);
    gui_widget_destroy(screen->layer);
}

static void open_match(App *app, void *state) {
    MatchScreen *screen = state;
    screen->play = play_create(app->session, app->renderer, &app->settings, app->surface);
    screen->easel = app->plan.kind == SESSION_ALONE ? easel_create(app->content) : NULL;
    screen->saver = saver_make(app, screen->play);
    open_hud(app, screen);
}

static void draw_world(App *app, void *state) {
    MatchScreen *screen = state;
    staging_fill(screen->play, app->gui->theme, &screen->scene);
    stage_draw(screen->play->stage, &screen->play->camera, &screen->scene);
    saver_take_picture(&screen->saver);
}

static void close_match(App *app, void *state) {
    MatchScreen *screen = state;
    if (saver_save_on_leaving(&screen->saver)) {
        draw_world(app, screen);
    }
    save_browser_close(screen->browser);
    close_hud(app, screen);
    easel_destroy(screen->easel);
    sound_leave_match(app->sound);
    scene_free(&screen->scene);
    play_destroy(screen->play);
    saver_finish(&screen->saver);
    saver_free(&screen->saver);
}

// Playing alone, a dialog stops the match.
static void set_dialog(App *app, MatchScreen *screen, GuiWidget *dialog) {
    if (screen->dialog) {
        gui_widget_destroy(screen->dialog->parent);
    }
    save_browser_close(screen->browser);
    screen->browser = NULL;
    screen->dialog = dialog;
    screen->play->drag = DRAG_NONE;
    hud_close_chat(screen->hud);
    if (app->plan.kind == SESSION_ALONE) {
        session_set_paused(app->session, dialog || screen->paused);
    }
}

static bool has_news(const App *app, const MatchScreen *screen) {
    const Snapshot *known = screen->play->known;
    Sequel outcome = match_outcome(known);
    return outcome != screen->announced || known->can_return != screen->offered_lobby ||
           (outcome == SEQUEL_KNOCKED_OUT &&
            match_can_be_stopped(known, app->plan.kind) != screen->offered_stop);
}

static void note_won_mission(App *app, const Snapshot *known) {
    campaign_prepare(&app->campaign, app->content, &app->settings);
    if (campaign_note_win(&app->campaign, &app->settings, known->story.title)) {
        app_save_settings(app);
    }
}

// Whoever is knocked out is told so, and then has the usual menu until the end.
static void open_menu(App *app, MatchScreen *screen) {
    const Snapshot *known = screen->play->known;
    bool announces = has_news(app, screen) || known->phase == CLIENT_ENDED;
    if (match_is_won_mission(known) && screen->announced != SEQUEL_ENDED) {
        note_won_mission(app, known);
    }
    screen->offered_stop = match_can_be_stopped(known, app->plan.kind);
    screen->announced = match_outcome(known);
    screen->offered_lobby = known->can_return;
    screen->unannounced = 0;
    set_dialog(app, screen,
               announces && screen->announced != SEQUEL_OPEN
                   ? match_ending_open(app->gui, known, app->plan.kind)
                   : match_menu_open(app->gui, known, app->plan.kind));
}

// A dialog gives way to the menu, which is where the settings are opened from.
static void restyle(App *app, void *state) {
    MatchScreen *screen = state;
    MatchScreen old = {.layer = screen->layer, .hud = screen->hud, .console = screen->console};
    open_hud(app, screen);
    hud_inherit(screen->hud, old.hud);
    console_inherit(screen->console, old.console);
    close_hud(app, &old);
    if (screen->dialog) {
        open_menu(app, screen);
    }
}

static void begin(App *app, void *state, double elapsed) {
    MatchScreen *screen = state;
    Play *play = screen->play;
    play->pointer = window_pointer(app->window);
    bool revised = stage_follow_rules(play->stage, session_snapshot(app->session)->rules);
    play_update(play, app->surface, app->now);
    if (revised) {
        sound_leave_match(app->sound);
        restyle(app, screen);
    }
    if (app->options.screenshot) {
        framing_pose(play, app->options.camera);
        hud_close_hints(screen->hud);
        return;
    }
    if (!app->sheet && easel_update(screen->easel, app, screen->console)) {
        restyle(app, screen);
    }
    screen->unannounced += has_news(app, screen) ? elapsed : 0;
    if (screen->unannounced > ENDING_DELAY) {
        open_menu(app, screen);
    }
}

static void open_browser(App *app, MatchScreen *screen, bool saving) {
    SaveBrowser *browser = save_browser_open(app, saving ? &screen->saver : NULL);
    set_dialog(app, screen, save_browser_panel(browser));
    screen->browser = browser;
}

static void browse(App *app, MatchScreen *screen, const GuiSignal *signal) {
    if (save_browser_signal(screen->browser, signal)) {
        return;
    }
    if (signal->id == SIGNAL_BACK) {
        open_menu(app, screen);
    } else {
        set_dialog(app, screen, NULL);
    }
}

// Undoes the last thing that the player began.
static void escape(App *app, MatchScreen *screen) {
    if (screen->browser) {
        browse(app, screen, &(GuiSignal){.id = SIGNAL_BACK});
    } else if (screen->dialog) {
        set_dialog(app, screen, NULL);
    } else if (!play_cancel(screen->play) && !hud_close_chat(screen->hud)) {
        open_menu(app, screen);
    }
}

static void use_key(App *app, MatchScreen *screen, Keystroke stroke) {
    Hotkey hotkey = stroke.hotkey;
    bool alone = app->plan.kind == SESSION_ALONE;
    if (hotkey == HOTKEY_MENU) {
        open_menu(app, screen);
    } else if (hotkey == HOTKEY_CONTROLS) {
        set_dialog(app, screen, controls_sheet_open(app->gui, screen->play->keys));
    } else if (hotkey == HOTKEY_QUICK_SAVE) {
        saver_save(&screen->saver, SAVE_QUICK, "");
    } else if (hotkey == HOTKEY_QUICK_LOAD) {
        saver_quick_load(&screen->saver);
    } else if (hotkey == HOTKEY_PAUSE) {
        screen->paused = !(alone ? screen->paused : screen->play->known->pace.paused);
        session_set_paused(app->session, screen->paused);
    } else if (alone && (hotkey == HOTKEY_FASTER || hotkey == HOTKEY_SLOWER)) {
        session_set_speed(app->session,
                          pace_step(session_speed(app->session), hotkey == HOTKEY_FASTER));
    } else if (!hud_key(screen->hud, hotkey)) {
        controls_key(screen->play, stroke);
    }
}

static void take_input(App *app, void *state, const Input *input) {
    MatchScreen *screen = state;
    Play *play = screen->play;
    play->pointer = input->gui.pointer;
    if (play->drag == DRAG_NONE && ((!screen->dialog && (console_input(screen->console, input) ||
                                                         hud_input(screen->hud, input))) ||
                                    gui_input(app->gui, &input->gui))) {
        return;
    }
    if (input->gui.key == GUI_KEY_ESCAPE) {
        escape(app, screen);
    } else if (screen->dialog) {
        return;
    } else if (input->gui.kind != GUI_INPUT_KEY) {
        controls_pointer(play, input);
    } else if (!input->repeat && !gui_is_typing(app->gui)) {
        use_key(app, screen, bindings_find(play->keys, input_chord(input)));
    }
}

static void play_again(App *app) {
    if (app->plan.kind == SESSION_ALONE) {
        SessionDef plan = app->plan;
        plan.match.result = plan.match.save = plan.match.record = NULL;
        app_start(app, &plan);
    } else {
        session_return_to_lobby(app->session);
    }
}

// False if the signal is not one that opens a dialog.
static bool ask(App *app, MatchScreen *screen, int signal) {
    GuiWidget *dialog = NULL;
    if (signal == MATCH_CONTROLS) {
        dialog = controls_sheet_open(app->gui, screen->play->keys);
    } else if (signal == MATCH_ASK_KICK) {
        screen->removal =
            removal_open(app->gui, &screen->play->known->lobby, PLAYER_NONE, MATCH_KICK);
        dialog = screen->removal.panel;
    } else if (signal == MATCH_ASK_RESIGN) {
        dialog = dialog_confirm(
            app->gui, tr("Surrender"),
            app->plan.kind == SESSION_ALONE
                ? tr("You lose all that you have.")
                : tr("You lose all that you have, and see only what your allies see."),
            MATCH_RESIGN);
    } else if (signal == MATCH_ASK_STOP) {
        dialog = dialog_confirm(
            app->gui, tr("End the match"),
            tr("Others are still playing. It ends for them too, with no winner."), MATCH_RESIGN);
    } else if (signal == MATCH_ASK_LEAVE) {
        dialog = dialog_confirm(app->gui, tr("End the match"),
                                tr("If you leave, it ends for everybody."), MATCH_LEAVE);
    }
    if (dialog) {
        set_dialog(app, screen, dialog);
    }
    return dialog != NULL;
}

// What a dialog's button does, besides closing it.
static void carry_out(App *app, MatchScreen *screen, const GuiSignal *signal) {
    const Snapshot *known = screen->play->known;
    switch (signal->id) {
    case MATCH_PAUSE:
        session_set_paused(app->session, !known->pace.paused);
        break;
    case MATCH_COPY_INVITE:
        window_copy_text(known->reach.invite);
        break;
    case MATCH_AGAIN:
        play_again(app);
        break;
    case MATCH_NEXT_MISSION:
        app_show(app, &MISSIONS_SCREEN);
        break;
    case MATCH_REPLAY:
        replays_watch(app, known->replay.path);
        break;
    case MATCH_KICK:
        removal_carry_out(&screen->removal, signal, app->session);
        break;
    case MATCH_RESIGN:
        session_resign(app->session);
        break;
    case MATCH_LEAVE:
        app_show(app, &MENU_SCREEN);
        break;
    default:
        break;
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    MatchScreen *screen = state;
    if (screen->browser) {
        browse(app, screen, signal);
    } else if (signal->id == HUD_HOTKEY) {
        use_key(app, screen,
                (Keystroke){(Hotkey)signal->index, signal->cause.shift, signal->cause.control});
    } else if (signal->id != SIGNAL_BACK && signal->id < HUD_SIGNAL_END) {
        hud_signal(screen->hud, signal);
    } else if (signal->id == MATCH_SAVE || signal->id == MATCH_LOAD) {
        open_browser(app, screen, signal->id == MATCH_SAVE);
    } else if (signal->id == MATCH_SETTINGS) {
        app_open_settings(app);
    } else if (!ask(app, screen, signal->id)) {
        carry_out(app, screen, signal);
        set_dialog(app, screen, NULL);
    }
}

static void update(App *app, void *state, double elapsed) {
    MatchScreen *screen = state;
    Play *play = screen->play;
    if (!screen->dialog && !gui_is_typing(app->gui) && !app->options.screenshot) {
        controls_steer(play, app->window, elapsed);
    }
    play->pointing = !app->options.screenshot && !screen->dialog &&
                     (play->drag != DRAG_NONE || (!app->gui->hovered && !app->gui->holder)) &&
                     window_has_pointer(app->window);
    if (screen->browser) {
        save_browser_update(screen->browser);
    }
    if (screen->dialog) {
        match_ending_update(screen->dialog, play->known);
    }
    saver_update(&screen->saver);
    console_update(screen->console);
    hud_update(screen->hud, elapsed, screen->dialog != NULL);
    Hearing hearing = {play->known, &play->camera, play->motion.clock, screen->scene.beams.items,
                       screen->scene.beams.count};
    sound_hear_match(app->sound, &hearing, &play->cues, app->now);
    cues_clear(&play->cues);
}

static void inspect(const void *state) {
    const MatchScreen *screen = state;
    printf("cursor %s\n", hud_cursor(screen->hud));
    report_print(screen->play, &screen->scene);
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
    .restyle = restyle,
    .draw_world = draw_world,
    .inspect = inspect,
};
