#include "client/hud/hud.h"

#include "client/hud/command_panel.h"
#include "client/hud/debug_panel.h"
#include "client/hud/hints.h"
#include "client/hud/journal.h"
#include "client/hud/minimap.h"
#include "client/hud/overlay.h"
#include "client/hud/selection_panel.h"
#include "client/hud/status_bar.h"
#include "client/translate.h"
#include "gui/box.h"
#include "gui/button.h"
#include "gui/field.h"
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
    GuiWidget *chat_panel;
    GuiField *chat;
    GuiLabel *banner;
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
    add_button(row, (GuiButtonDef){"menu", tr("Menu"), HUD_MENU, .index = 0});
    debug_panel_build(&hud->debug, column, hud->play);
}

static void build_middle(Hud *hud, GuiWidget *frame) {
    GuiWidget *top = gui_box(frame, (GuiLayout){.x = GUI_CENTRE, .y = GUI_START, .padding = 72});
    hud->banner =
        gui_label(gui_panel(top, (GuiLayout){.padding = 12}), GUI_TYPE_FIGURE, GUI_TONE_ACCENT, "");

    GuiWidget *bottom = gui_box(frame, (GuiLayout){.x = GUI_CENTRE, .y = GUI_END, .gap = 8});
    hud->chat_panel = gui_panel(bottom, (GuiLayout){.padding = 6});
    hud->chat_panel->hidden = true;
    hud->chat = gui_field(hud->chat_panel, (GuiLayout){0}, CHAT_SIZE, HUD_CHAT);
    hud->chat->widget.name = "chat";
    hud->chat->prompt = tr("Say something to everybody");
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

static const char *banner_words(const Snapshot *known) {
    if (known->phase != CLIENT_PLAYING) {
        return "";
    }
    if (snapshot_is_defeated(known, known->player)) {
        return tr("You are defeated, but the match goes on");
    }
    return known->pace.paused ? tr("Paused") : "";
}

void hud_update(Hud *hud, double elapsed, bool covered) {
    Play *play = hud->play;
    if (play->known->phase != CLIENT_PLAYING ||
        snapshot_is_defeated(play->known, play->known->player)) {
        hud_close_hints(hud);
    }
    status_bar_update(&hud->status, play->known);
    hints_update(&hud->hints, play->known);
    journal_update(&hud->journal, play);
    minimap_update(&hud->minimap);
    selection_panel_update(&hud->selection, play, &hud->portraits);
    command_panel_update(&hud->commands, play, &hud->portraits);
    debug_panel_update(&hud->debug, play, elapsed);
    show_idle_builders(hud->idle, play->known);
    gui_label_set(hud->banner, banner_words(play->known));
    hud->banner->widget.parent->hidden = covered || !*hud->banner->text;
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
        if (*hud->chat->text) {
            session_chat(play->session, hud->chat->text);
        }
        hud_close_chat(hud);
        break;
    case HUD_CLOSE_HINTS:
        hud_close_hints(hud);
        break;
    default:
        break;
    }
}

void hud_open_chat(Hud *hud) {
    hud->chat_panel->hidden = false;
    gui_focus(hud->chat_panel->gui, &hud->chat->widget);
}

bool hud_close_chat(Hud *hud) {
    bool open = !hud->chat_panel->hidden;
    hud->chat_panel->hidden = true;
    gui_field_set(hud->chat, "");
    return open;
}

void hud_close_hints(Hud *hud) {
    hud->hints.step = HINT_DONE;
}
