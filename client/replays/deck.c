#include "client/replays/deck.h"

#include <string.h>

#include "client/hud/hot_tile.h"
#include "client/replays/shelf.h"
#include "client/screens/history_graph.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/box.h"
#include "gui/gui.h"
#include "shared/base/text.h"

enum {
    SLOWEST = SPEED_NORMAL / 4,
    FASTEST = SPEED_NORMAL * 16,
    STEP = 10 * TICKS_PER_SECOND,
    ROW_HEIGHT = 28,
    CHART_WIDTH = 620,
    MARGIN = 10
};

static GuiTile *add_tile(Deck *deck, GuiWidget *row, Hotkey hotkey, float width) {
    return hot_tile(
        row, deck->signs,
        &(HotTileDef){hotkey, .layout = {.width = width, .height = ROW_HEIGHT}, .keyless = true});
}

static GuiLabel *add_label(GuiWidget *row, GuiType type, GuiTone tone, const char *text) {
    GuiLabel *label = gui_label(row, type, tone, text);
    label->widget.layout.y = GUI_CENTRE;
    return label;
}

static void add_gap(GuiWidget *row) {
    gui_box(row, (GuiLayout){.width = 10});
}

static void offer_fog(Deck *deck, TeamId team, const char *text) {
    deck->teams[deck->fog->options.count] = team;
    gui_choice_add(deck->fog, text);
}

// A record of one client's view has no other.
static void build_fog(Deck *deck, GuiWidget *row) {
    const Snapshot *known = deck->play->known;
    add_label(row, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Seen by"));
    deck->fog = gui_choice(row, (GuiLayout){.width = 210, .height = ROW_HEIGHT}, DECK_FOG, 0);
    deck->fog->widget.name = "fog";
    deck->fog->widget.disabled = !known->playback.full;
    offer_fog(deck, TEAM_ALL, tr("Everybody: no fog"));
    for (int team = 0; team < MAX_TEAMS; team++) {
        char *names = replays_name_team(&known->lobby, (TeamId)team);
        Words number = wording_team((TeamId)team);
        char *both = text_format("%s  ·  %s", number.text, names);
        if (*names) {
            offer_fog(deck, (TeamId)team, strcmp(names, number.text) == 0 ? names : both);
        }
        free(both);
        free(names);
    }
}

static void build_row(Deck *deck, GuiWidget *row) {
    deck->last_battle = add_tile(deck, row, HOTKEY_LAST_BATTLE, 32);
    add_tile(deck, row, HOTKEY_SEEK_BACK, 32);
    deck->pause = add_tile(deck, row, HOTKEY_PAUSE, 48);
    add_tile(deck, row, HOTKEY_SEEK_FORWARD, 32);
    deck->next_battle = add_tile(deck, row, HOTKEY_NEXT_BATTLE, 32);
    add_gap(row);
    deck->slower = add_tile(deck, row, HOTKEY_SLOWER, 30);
    deck->speed = add_label(row, GUI_TYPE_STRONG, GUI_TONE_TEXT, "");
    deck->speed->widget.layout.width = 44;
    deck->speed->style.align = GUI_CENTRE;
    deck->faster = add_tile(deck, row, HOTKEY_FASTER, 30);
    add_gap(row);
    deck->clock = add_label(row, GUI_TYPE_STRONG, GUI_TONE_TEXT, "");
    deck->length = add_label(row, GUI_TYPE_BODY, GUI_TONE_MUTED, "");
    deck->remark = add_label(row, GUI_TYPE_BODY, GUI_TONE_MUTED, "");
    deck->remark->widget.layout.grow = 1;
    deck->remark->style.align = GUI_CENTRE;
    build_fog(deck, row);
    add_gap(row);
    deck->graphs = add_tile(deck, row, HOTKEY_GRAPHS, 38);
}

void deck_build(Deck *deck, GuiWidget *column, GuiWidget *field, Play *play, Signs *signs) {
    *deck = (Deck){play, signs, .paused = deck->paused, .charting = deck->charting};
    deck->chart =
        gui_panel(gui_box(field, (GuiLayout){.flow = GUI_STACK, .padding = MARGIN}),
                  (GuiLayout){.width = CHART_WIDTH, .x = GUI_END, .y = GUI_END, .padding = 12});
    GuiWidget *row = gui_box(column, (GuiLayout){.flow = GUI_ROW});
    gui_box(row, (GuiLayout){.width = MARGIN});
    deck->panel = gui_panel(row, (GuiLayout){.grow = 1, .padding = 6, .gap = 4});
    gui_box(row, (GuiLayout){.width = MARGIN});
    gui_box(column, (GuiLayout){.height = MARGIN});
    timeline_build(&deck->timeline, deck->panel, play, DECK_TIMELINE);
    build_row(deck, gui_box(deck->panel, (GuiLayout){.flow = GUI_ROW, .gap = 4}));
}

static bool is_at_end(const Deck *deck) {
    const Playback *playback = &deck->play->known->playback;
    return session_replay_tick(deck->play->session) >= playback->chronicle.last &&
           !playback->growing;
}

// The verdict waits for the end, for whoever does not know it.
static void show_remark(Deck *deck) {
    const Snapshot *known = deck->play->known;
    bool over = is_at_end(deck);
    gui_label_set_tone(deck->remark, over ? GUI_TONE_ACCENT : GUI_TONE_MUTED);
    if (over) {
        char *verdict = replays_verdict(&known->lobby, known->playback.ended, known->result.decided,
                                        known->result.winner);
        gui_label_set(deck->remark, verdict);
        free(verdict);
    } else {
        gui_label_set(deck->remark, known->playback.growing
                                        ? tr("Still being recorded")
                                        : replays_place(known->map->name, known->story.title).text);
    }
}

// One that is still being written gets more samples.
static void show_graphs(Deck *deck, Tick now) {
    const Snapshot *known = deck->play->known;
    const History *history = &known->result.history;
    Tick last = history->count < 2 ? 0 : history->samples[history->count - 1].tick;
    if (last != deck->charted) {
        uint32_t page = deck->graph ? deck->graph->shown : 0;
        gui_widget_clear(deck->chart);
        deck->charted = last;
        deck->graph = history_graph(deck->chart, history, known);
        deck->graph->shown = page;
        deck->graph->widget.signal = DECK_GRAPH;
        deck->graph->widget.focusable = false;
    }
    deck->graphs->dimmed = !deck->graph;
    deck->graphs->lit = deck->charting && deck->graph;
    deck->chart->hidden = !deck->graphs->lit;
    if (deck->graph) {
        deck->graph->playhead = (float)tick_to_seconds(MAX(now, 1));
    }
}

static void show_fog(Deck *deck) {
    Gui *gui = deck->panel->gui;
    for (uint32_t i = 0; gui->holder != &deck->fog->widget && i < deck->fog->options.count; i++) {
        deck->fog->chosen = deck->teams[i] == deck->play->known->team ? i : deck->fog->chosen;
    }
    if (gui->focused == &deck->fog->widget && gui->holder != gui->focused) {
        gui_focus(gui, NULL); // or it would keep the arrow keys from the camera
    }
}

void deck_update(Deck *deck, bool held) {
    Session *session = deck->play->session;
    const Chronicle *chronicle = &deck->play->known->playback.chronicle;
    Tick now = session_replay_tick(session);
    uint32_t speed = session_speed(session);
    session_hold(session, held || deck->paused || deck->timeline.scrubbing);
    deck->pause->icon = signs_icon(deck->signs, deck->paused || is_at_end(deck) ? "play" : "pause");
    deck->pause->lit = deck->paused;
    deck->slower->dimmed = speed <= SLOWEST;
    deck->faster->dimmed = speed >= FASTEST;
    deck->last_battle->dimmed = !chronicle_next_battle(chronicle, now, false);
    deck->next_battle->dimmed = !chronicle_next_battle(chronicle, now, true);
    gui_label_print(deck->speed, "×%g", (double)speed / SPEED_NORMAL);
    gui_label_set_tone(deck->speed, speed == SPEED_NORMAL ? GUI_TONE_TEXT : GUI_TONE_ACCENT);
    gui_label_set(deck->clock, wording_clock(now).text);
    gui_label_print(deck->length, "/ %s", wording_clock(chronicle->last).text);
    timeline_update(&deck->timeline);
    show_remark(deck);
    show_graphs(deck, now);
    show_fog(deck);
    hot_tiles_show_keys(deck->panel, deck->play->keys);
}

void deck_signal(Deck *deck, const GuiSignal *signal) {
    Session *session = deck->play->session;
    if (signal->id == DECK_TIMELINE) {
        timeline_use(&deck->timeline, &signal->cause);
    } else if (signal->id == DECK_FOG) {
        session_set_team(session, deck->teams[deck->fog->chosen]);
    } else {
        session_seek(session, (Tick)lround((double)deck->graph->playhead * TICKS_PER_SECOND));
    }
}

// At the end, it starts again.
static void toggle_pause(Deck *deck) {
    if (is_at_end(deck)) {
        session_seek(deck->play->session, 0);
        deck->paused = false;
    } else {
        deck->paused = !deck->paused;
    }
}

static void change_speed(Session *session, bool faster) {
    uint32_t speed = session_speed(session), step = faster ? SLOWEST : FASTEST;
    while (faster ? step <= speed && step < FASTEST : step >= speed && step > SLOWEST) {
        step = faster ? step * 2 : step / 2;
    }
    session_set_speed(session, step);
}

static void go_to_battle(Deck *deck, bool forward) {
    Play *play = deck->play;
    const Clash *clash = chronicle_next_battle(&play->known->playback.chronicle,
                                               session_replay_tick(play->session), forward);
    if (clash) {
        timeline_show_battle(play, clash);
    }
}

bool deck_key(Deck *deck, Hotkey hotkey) {
    Session *session = deck->play->session;
    Tick now = session_replay_tick(session);
    switch (hotkey) {
    case HOTKEY_PAUSE:
    case HOTKEY_LAST_ALERT: // a replay has none, and this is Space
        toggle_pause(deck);
        return true;
    case HOTKEY_FASTER:
    case HOTKEY_SLOWER:
        change_speed(session, hotkey == HOTKEY_FASTER);
        return true;
    case HOTKEY_SEEK_BACK:
    case HOTKEY_SEEK_FORWARD:
        session_seek(session, hotkey == HOTKEY_SEEK_BACK ? now - MIN(now, STEP) : now + STEP);
        return true;
    case HOTKEY_LAST_BATTLE:
    case HOTKEY_NEXT_BATTLE:
        go_to_battle(deck, hotkey == HOTKEY_NEXT_BATTLE);
        return true;
    case HOTKEY_FOG:
        session_set_team(session, deck->teams[(deck->fog->chosen + 1) % deck->fog->options.count]);
        return true;
    case HOTKEY_GRAPHS:
        deck->charting = !deck->charting;
        return true;
    default:
        return false;
    }
}
