#include "client/hud/banner.h"

#include "client/translate.h"
#include "client/wording.h"
#include "gui/box.h"

void banner_build(Banner *banner, GuiWidget *parent) {
    banner->panel = gui_panel(parent, (GuiLayout){.x = GUI_CENTRE, .padding = 12});
    banner->title = gui_label(banner->panel, GUI_TYPE_FIGURE, GUI_TONE_ACCENT, "");
    banner->detail = gui_label(banner->panel, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    banner->advice = gui_label(banner->panel, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
    banner->title->style.align = banner->detail->style.align = banner->advice->style.align =
        GUI_CENTRE;
}

static void show_pause(Banner *banner, const Snapshot *known, const char *key) {
    const Pace *pace = &known->pace;
    if (pace->seconds_left == 0 || pace->pauser >= known->lobby.seat_count) {
        gui_label_set(banner->title, tr("Paused"));
        gui_label_print(banner->detail, tr("Press %s to go on"), key);
        return;
    }
    const Seat *seat = &known->lobby.seats[pace->pauser];
    gui_label_print(banner->title, tr("Paused by %s"), seat->name);
    gui_label_print(banner->detail,
                    tr_count("Goes on in %s  ·  %d pause left", "Goes on in %s  ·  %d pauses left",
                             seat->pauses),
                    wording_clock(pace->seconds_left * TICKS_PER_SECOND).text, seat->pauses);
    if (known->player != PLAYER_NONE && !snapshot_is_defeated(known, known->player)) {
        bool at_once = known->port || known->player == pace->pauser;
        gui_label_print(
            banner->advice,
            at_once ? tr("To go on, press %s or use the menu")
                    : tr("After a short wait, you too may end it: press %s or use the menu"),
            key);
    }
}

void banner_update(Banner *banner, const Play *play, bool covered) {
    const Snapshot *known = play->known;
    gui_label_set(banner->detail, "");
    gui_label_set(banner->advice, "");
    gui_label_set_tone(banner->title, known->reconnect_seconds ? GUI_TONE_BAD : GUI_TONE_ACCENT);
    if (known->reconnect_seconds) {
        gui_label_set(banner->title, tr("Reconnecting…"));
        gui_label_print(banner->detail,
                        tr("The line to the server has dropped. Trying for %s more."),
                        wording_clock(known->reconnect_seconds * TICKS_PER_SECOND).text);
    } else if (known->pace.paused) {
        show_pause(banner, known, bindings_label(play->keys, HOTKEY_PAUSE).text);
    } else if (known->stalled) {
        gui_label_set(banner->title, tr("Waiting for the server…"));
    } else {
        gui_label_set(banner->title, snapshot_is_defeated(known, known->player)
                                         ? tr("You are defeated, but the match goes on")
                                         : "");
    }
    banner->detail->widget.hidden = !*banner->detail->text;
    banner->advice->widget.hidden = !*banner->advice->text;
    banner->panel->hidden = covered || known->phase != CLIENT_PLAYING || !*banner->title->text;
}
