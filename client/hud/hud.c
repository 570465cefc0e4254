#include "client/hud/hud.h"

#include "client/hud/banner.h"
#include "client/hud/chat_box.h"
#include "client/hud/command_panel.h"
#include "client/hud/debug_panel.h"
#include "client/hud/hints.h"
#include "client/hud/journal.h"
#include "client/hud/minimap.h"
#include "client/hud/overlay.h"
#include "client/hud/players_panel.h"
#include "client/hud/selection_panel.h"
#include "client/hud/status_bar.h"
#include "client/play/picking.h"
#include "client/translate.h"
#include "gui/box.h"
#include "gui/button.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

struct Hud {
    Play *play;
    Portraits portraits;
    StatusBar status;
    Hints hints;
    Journal journal;
    Minimap minimap;
    SelectionPanel selection;
    CommandPanel commands;
    DebugPanel debug;
    GuiButton *idle;
    PlayersPanel players;
    ChatBox chat;
    Banner banner;
    bool coached;
};

static GuiButton *add_button(GuiWidget *parent, GuiButtonDef def) {
    def.layout.height = 30;
    GuiButton *button = gui_button(parent, &def);
    button->widget.focusable = false; // the arrows and Space belong to the match
    return button;
}

static void build_top_right(Hud *hud, GuiWidget *frame) {
    GuiWidget *column = gui_box(frame, (GuiLayout){.x = GUI_END, .y = GUI_START, .gap = 8});
    GuiWidget *row = gui_box(column, (GuiLayout){.x = GUI_END, .flow = GUI_ROW, .gap = 6});
    hud->idle = add_button(row, (GuiButtonDef){"idle builder", "", HUD_IDLE_BUILDER, .index = 0});
    gui_widget_set_tip(&hud->idle->widget, NULL, tr("Selects the next one, as Tab does."));
    add_button(row, (GuiButtonDef){"players", tr("Players"), HUD_PLAYERS, .index = 0});
    add_button(row, (GuiButtonDef){"menu", tr("Menu"), HUD_MENU, .index = 0});
    gui_box(column, (GuiLayout){.height = 18}); // to clear the status bar
    players_panel_build(&hud->players, column, hud->play->known);
    debug_panel_build(&hud->debug, column, hud->play);
}

static void build_middle(Hud *hud, GuiWidget *frame) {
    banner_build(&hud->banner, frame);
    GuiWidget *bottom = gui_box(frame, (GuiLayout){.x = GUI_CENTRE, .y = GUI_END, .gap = 8});
    chat_box_build(&hud->chat, bottom);
    selection_panel_build(&hud->selection, bottom);
}

Hud *hud_create(GuiWidget *parent, Play *play, const Renderer *renderer) {
    Hud *hud = NEW(Hud);
    hud->play = play;
    hud->portraits.stage = play->stage;
    overlay_build(parent, play);
    GuiWidget *frame = gui_box(parent, (GuiLayout){.flow = GUI_STACK, .padding = 10});
    status_bar_build(&hud->status, frame, play->known);
    hints_build(&hud->hints, frame, play->known);
    GuiWidget *left = gui_box(frame, (GuiLayout){.x = GUI_START, .y = GUI_END, .gap = 8});
    journal_build(&hud->journal, left);
    minimap_build(&hud->minimap, left, play, renderer);
    build_middle(hud, frame);
    command_panel_build(&hud->commands, frame);
    build_top_right(hud, frame);
    return hud;
}

void hud_destroy(Hud *hud) {
    minimap_free(&hud->minimap);
    portraits_free(&hud->portraits);
    free(hud);
}

static void show_idle_builders(GuiButton *button, const Snapshot *known) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        count += thing_is_idle_builder(known, &known->observation.things.items[i]);
    }
    button->widget.hidden = count == 0;
    char *text = text_format(tr_count("%u idle builder", "%u idle builders", count), count);
    gui_button_set(button, text);
    free(text);
}

void hud_update(Hud *hud, double elapsed, bool covered) {
    Play *play = hud->play;
    if (play->known->phase != CLIENT_PLAYING ||
        snapshot_is_defeated(play->known, play->known->player)) {
        hud_close_hints(hud);
    }
    status_bar_update(&hud->status, play->known);
    bool coaching = hud->hints.step != HINT_DONE;
    hints_update(&hud->hints, play->known);
    hud->coached |= coaching && hud->hints.step == HINT_DONE;
    journal_update(&hud->journal, play);
    minimap_update(&hud->minimap);
    selection_panel_update(&hud->selection, play, &hud->portraits);
    command_panel_update(&hud->commands, play, &hud->portraits);
    debug_panel_update(&hud->debug, play, elapsed);
    show_idle_builders(hud->idle, play->known);
    players_panel_update(&hud->players, play);
    banner_update(&hud->banner, play->known, covered);
}

void hud_signal(Hud *hud, const GuiSignal *signal) {
    Play *play = hud->play;
    int count = signal->cause.shift ? BATCH : 1;
    switch (signal->id) {
    case HUD_MINIMAP:
        minimap_use(&hud->minimap, &signal->cause);
        break;
    case HUD_PRODUCT:
        play_choose_product(play, (uint32_t)signal->index,
                            signal->cause.button == GUI_MOUSE_RIGHT ? -count : count);
        break;
    case HUD_ORDER:
        play_choose_order(play, (OrderKind)signal->index);
        break;
    case HUD_TALLY:
        play_select_within(play, (TypeId)signal->index, signal->cause.shift);
        break;
    case HUD_QUEUED:
        play_order(play,
                   (Order){ORDER_CANCEL, .type = (TypeId)signal->index, .count = (uint16_t)count},
                   true);
        break;
    case HUD_CHAT:
        chat_box_send(&hud->chat, play->session);
        break;
    case HUD_AUDIENCE:
        chat_box_open(&hud->chat, play->known, !hud->chat.to_team);
        break;
    case HUD_PLAYERS:
        hud->players.panel->hidden = !hud->players.panel->hidden;
        break;
    case HUD_GIVE_THINGS:
    case HUD_GIVE_MONEY:
        journal_add(&hud->journal, GUI_TONE_GOOD, players_panel_give(play, signal));
        break;
    case HUD_CLOSE_HINTS:
        hud->coached = true;
        hud_close_hints(hud);
        break;
    default:
        break;
    }
}

// False if the pointer is over a panel.
static bool ping(Hud *hud, GuiPoint pointer) {
    Play *play = hud->play;
    const GuiWidget *minimap = hud->minimap.canvas;
    if (gui_rect_contains(minimap->rect, pointer)) {
        session_ping(play->session, minimap_point(&hud->minimap, pointer));
    } else if (!minimap->gui->hovered) {
        session_ping(play->session, picking_probe(play, pointer).point);
    } else {
        return false;
    }
    return true;
}

bool hud_input(Hud *hud, const Input *input) {
    const GuiInput *gui = &input->gui;
    if (gui->kind == GUI_INPUT_PRESS) {
        return input->alt && gui->button == GUI_MOUSE_LEFT && ping(hud, gui->pointer);
    }
    bool typing = !hud->chat.panel->hidden;
    if (gui->kind != GUI_INPUT_KEY || input->repeat) {
        return false;
    }
    if (gui->key == (typing ? GUI_KEY_TAB : GUI_KEY_ENTER)) {
        chat_box_open(&hud->chat, hud->play->known, typing ? !hud->chat.to_team : gui->shift);
    } else if (input->scancode == SDL_SCANCODE_F4 && !input->alt) {
        hud_signal(hud, &(GuiSignal){.id = HUD_PLAYERS});
    } else {
        return !typing && input->scancode == PING_KEY && ping(hud, gui->pointer);
    }
    return true;
}

bool hud_close_chat(Hud *hud) {
    return chat_box_close(&hud->chat);
}

bool hud_has_coached(const Hud *hud) {
    return hud->coached;
}

void hud_close_hints(Hud *hud) {
    hud->hints.step = HINT_DONE;
}
