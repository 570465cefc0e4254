#include "client/hud/hud.h"

#include "client/hud/banner.h"
#include "client/hud/chat_box.h"
#include "client/hud/command_panel.h"
#include "client/hud/debug_panel.h"
#include "client/hud/hints.h"
#include "client/hud/hot_tile.h"
#include "client/hud/journal.h"
#include "client/hud/minimap.h"
#include "client/hud/objectives_panel.h"
#include "client/hud/overlay.h"
#include "client/hud/pace_bar.h"
#include "client/hud/players_panel.h"
#include "client/hud/pointer.h"
#include "client/hud/quick_bar.h"
#include "client/hud/radio.h"
#include "client/hud/selection_panel.h"
#include "client/hud/status_bar.h"
#include "client/hud/supply_notice.h"
#include "client/hud/territory_signs.h"
#include "client/play/choosing.h"
#include "client/play/orders.h"
#include "client/play/picking.h"
#include "gui/box.h"
#include "shared/base/memory.h"

enum {
    MARGIN = 10,
    GAP = 8,
    MAP_PADDING = 6,
    WIDEST_MIDDLE = 470,
    WIDEST_SIDE = 330, // of the panels in the columns
};

struct Hud {
    Play *play;
    Portraits portraits;
    Signs *signs;
    GuiWidget *frame;
    GuiWidget *left, *right; // columns of panels, down from the top corners
    GuiWidget *left_head, *right_head, *status_room, *indent, *middle;
    StatusBar status;
    SupplyNotice supply;
    PaceBar pace;
    ObjectivesPanel objectives;
    Radio radio;
    Hints hints;
    GuiFeed *journal;
    Minimap minimap;
    QuickBar quick;
    SelectionPanel selection;
    CommandPanel commands;
    DebugPanel debug;
    PlayersPanel players;
    ChatBox chat;
    Banner banner;
    bool coached;
};

static void build_top(Hud *hud, GuiWidget *frame) {
    Play *play = hud->play;
    hud->left = gui_box(frame, (GuiLayout){.x = GUI_START, .y = GUI_START, .gap = GAP});
    hud->left_head = gui_box(hud->left, (GuiLayout){0});
    pace_bar_build(&hud->pace, hud->left_head, play, hud->signs);
    hud->status_room = gui_box(frame, (GuiLayout){.x = GUI_CENTRE, .y = GUI_START, .gap = GAP});
    status_bar_build(&hud->status, hud->status_room, hud->left, play->known);
    supply_notice_build(&hud->supply, hud->status_room);
    objectives_panel_build(&hud->objectives, hud->left);
    hints_build(&hud->hints, hud->left, play->known);
}

static void build_right(Hud *hud, GuiWidget *frame) {
    Play *play = hud->play;
    hud->right = gui_box(frame, (GuiLayout){.x = GUI_END, .y = GUI_START, .gap = GAP});
    hud->right_head = gui_box(hud->right, (GuiLayout){0});
    GuiWidget *row = gui_panel(hud->right_head,
                               (GuiLayout){.x = GUI_END, .flow = GUI_ROW, .padding = 4, .gap = 4});
    static const Hotkey BUTTONS[] = {HOTKEY_PLAYERS, HOTKEY_CONTROLS, HOTKEY_MENU};
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        hot_tile(row, hud->signs,
                 &(HotTileDef){BUTTONS[i], .layout = {.width = 38, .height = 28}, .keyless = true});
    }
    players_panel_build(&hud->players, hud->right, play->known);
    debug_panel_build(&hud->debug, hud->right, play);
}

static void build_bottom(Hud *hud, GuiWidget *frame, const Renderer *renderer) {
    GuiWidget *corner = gui_box(frame, (GuiLayout){.x = GUI_START, .y = GUI_END, .gap = GAP});
    hud->journal = journal_build(corner);
    GuiWidget *panel = gui_panel(corner, (GuiLayout){.width = MINIMAP_SIDE + 2 * MAP_PADDING,
                                                     .x = GUI_START,
                                                     .padding = MAP_PADDING,
                                                     .gap = MAP_PADDING});
    GuiWidget *row = gui_box(frame, (GuiLayout){.y = GUI_END, .flow = GUI_ROW});
    hud->indent = gui_box(row, (GuiLayout){0});
    hud->middle = gui_box(row, (GuiLayout){.gap = 6});
    chat_box_build(&hud->chat, hud->middle);
    quick_bar_build(&hud->quick, panel, hud->middle, hud->play, hud->signs);
    minimap_build(&hud->minimap, panel, hud->play, renderer);
    selection_panel_build(&hud->selection, hud->middle, hud->signs);
    command_panel_build(&hud->commands, frame, hud->signs);
}

Hud *hud_create(GuiWidget *parent, const HudDef *def) {
    Hud *hud = NEW(Hud);
    hud->play = def->play;
    hud->portraits.stage = def->play->stage;
    hud->signs = signs_create(def->content, def->art);
    territory_signs_build(parent, def->play);
    overlay_build(parent, def->play);
    GuiWidget *frame = gui_box(parent, (GuiLayout){.flow = GUI_STACK, .padding = MARGIN});
    hud->frame = frame;
    build_top(hud, frame);
    build_bottom(hud, frame, def->renderer);
    radio_build(&hud->radio, frame);
    banner_build(&hud->banner, hud->status_room);
    build_right(hud, frame);
    return hud;
}

void hud_inherit(Hud *hud, Hud *old) {
    gui_feed_swap_lines(hud->journal, old->journal);
    hud->supply.told = old->supply.told;
    hud->radio.heard = old->radio.heard;
    hud->radio.moves = old->radio.moves;
    hud->hints.step = old->hints.step;
    hud->coached = old->coached;
    hud->players.panel->hidden = old->players.panel->hidden;
    if (!old->chat.panel->hidden) {
        chat_box_open(&hud->chat, hud->play->known, old->chat.to_team);
        gui_field_set(hud->chat.field, old->chat.field->text);
    }
}

void hud_destroy(Hud *hud) {
    minimap_free(&hud->minimap);
    portraits_free(&hud->portraits);
    signs_destroy(hud->signs);
    free(hud);
}

// In a narrow window the selection gives way to the corners, and the columns to the status bar.
static void fit_window(Hud *hud) {
    float width = hud->play->surface.size.x - 2 * MARGIN;
    float first = MINIMAP_SIDE + 2 * MAP_PADDING + GAP;
    float last = width - COMMAND_PANEL_WIDTH - GAP;
    float middle = CLAMP(last - first, 1, WIDEST_MIDDLE);
    hud->middle->layout.width = middle;
    hud->indent->layout.width = MAX(MIN((width - middle) / 2, last - middle), first);
    GuiPoint status = hud->status_room->children.items[0]->wanted;
    bool crowded = (width - status.x) / 2 < WIDEST_SIDE + GAP;
    hud->left_head->layout.height = hud->right_head->layout.height = crowded ? status.y : 0;
    hud->radio.headroom->layout.height = hud->status_room->wanted.y + GAP / 2.0F;
    hud->left_head->hidden = !crowded && session_kind(hud->play->session) != SESSION_ALONE;
}

const char *hud_cursor(const Hud *hud) {
    const Play *play = hud->play;
    const GuiWidget *minimap = hud->minimap.canvas;
    bool aiming = play->tool.held && minimap->gui->hovered == minimap;
    return aiming ? order_kind_name(VERBS[play->tool.verb].order) : pointer_cursor(play);
}

Signs *hud_signs(Hud *hud) {
    return hud->signs;
}

void hud_update(Hud *hud, double elapsed, bool covered) {
    Play *play = hud->play;
    if (play->known->phase != CLIENT_PLAYING || *play->known->story.title ||
        snapshot_is_defeated(play->known, play->known->player)) {
        hud_close_hints(hud);
    }
    fit_window(hud);
    status_bar_update(&hud->status, play->known);
    supply_notice_update(&hud->supply, play);
    pace_bar_update(&hud->pace, play);
    bool coaching = hud->hints.step != HINT_DONE;
    hints_update(&hud->hints, play);
    hud->coached |= coaching && hud->hints.step == HINT_DONE;

    objectives_panel_update(&hud->objectives, play);
    radio_update(&hud->radio, play, elapsed);
    minimap_update(&hud->minimap);
    selection_panel_update(&hud->selection, play, &hud->portraits);
    command_panel_update(&hud->commands, play, &hud->portraits);
    debug_panel_update(&hud->debug, play, elapsed);
    quick_bar_update(&hud->quick, play, &hud->portraits);
    players_panel_update(&hud->players, play);
    banner_update(&hud->banner, play, covered);
    journal_update(hud->journal, play); // last, for the alerts that the others raise
    journal_show_history(hud->journal, !hud->chat.panel->hidden);
    hot_tiles_show_keys(hud->frame, play->keys);
    signs_show_cursor(hud->signs, hud_cursor(hud), play->surface.scale);
}

static void give(Play *play, const GuiSignal *signal) {
    char *text = players_panel_give(play, signal);
    play_alert(play, (Alert){ALERT_READY, .text = text});
    free(text);
}

void hud_signal(Hud *hud, const GuiSignal *signal) {
    Play *play = hud->play;
    int count = signal->cause.shift ? BATCH : 1;
    switch (signal->id) {
    case HUD_MINIMAP:
        minimap_use(&hud->minimap, &signal->cause);
        break;
    case HUD_PRODUCT:
        orders_choose_product(
            play, (uint32_t)signal->index,
            signal->cause.button == GUI_MOUSE_RIGHT || signal->cause.control ? -count : count);
        break;
    case HUD_TALLY:
        choose_within(play, (TypeId)signal->index, signal->cause.shift);
        break;
    case HUD_QUEUED:
        orders_produce(play, (TypeId)signal->index, -count);
        break;
    case HUD_CHAT:
        chat_box_send(&hud->chat, play->session);
        break;
    case HUD_AUDIENCE:
        chat_box_open(&hud->chat, play->known, !hud->chat.to_team);
        break;
    case HUD_GIVE_THINGS:
    case HUD_GIVE_MONEY:
        give(play, signal);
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
    bool switching = !hud->chat.panel->hidden && gui->key == GUI_KEY_TAB;
    if (switching && !input->repeat) {
        chat_box_open(&hud->chat, hud->play->known, !hud->chat.to_team);
    }
    return switching;
}

bool hud_key(Hud *hud, Hotkey hotkey) {
    if (hotkey == HOTKEY_CHAT || hotkey == HOTKEY_TEAM_CHAT) {
        chat_box_open(&hud->chat, hud->play->known, hotkey == HOTKEY_TEAM_CHAT);
    } else if (hotkey == HOTKEY_PLAYERS) {
        hud->players.panel->hidden = !hud->players.panel->hidden;
    } else if (hotkey == HOTKEY_PING) {
        ping(hud, hud->play->pointer);
    } else {
        return false;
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
