#include "client/hud/status_bar.h"

#include "client/platform/painter.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/box.h"
#include "gui/canvas.h"

// A figure under its caption.
static GuiLabel *add_figure(GuiWidget *bar, float width, const char *caption, const char *tip) {
    GuiWidget *column = gui_box(bar, (GuiLayout){.width = width, .gap = -3});
    gui_widget_set_tip(column, NULL, tip);
    gui_label(column, GUI_TYPE_CAPTION, GUI_TONE_MUTED, caption)->style.align = GUI_CENTRE;
    GuiLabel *figure = gui_label(column, GUI_TYPE_FIGURE, GUI_TONE_TEXT, "");
    figure->style.align = GUI_CENTRE;
    return figure;
}

static void add_own_account(StatusBar *bar, GuiWidget *panel, PlayerId player) {
    bar->money[player] =
        add_figure(panel, 84, tr("Money"),
                   tr("Work is paid for as it goes. When the money runs out, it all slows down."));
    bar->income[player] = add_figure(
        panel, 76, tr("Income"), tr("Money earned each second. Take more deposits to raise it."));
    gui_label_set_tone(bar->income[player], GUI_TONE_GOOD);
    bar->spending = add_figure(panel, 76, tr("Spending"), tr("Money spent each second."));
    gui_rule(panel);
    bar->things = add_figure(panel, 64, tr("Forces"), tr("Your team's units and structures."));
    gui_rule(panel);
}

static void add_all_accounts(StatusBar *bar, GuiWidget *parent, const Snapshot *known) {
    const Lobby *lobby = &known->lobby;
    GuiWidget *panel =
        gui_panel(parent, (GuiLayout){.x = GUI_START, .y = GUI_START, .padding = 10, .gap = 1});
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        GuiWidget *row = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 8});
        gui_picture(row, (GuiLayout){.width = 10, .height = 10, .y = GUI_CENTRE},
                    colour_to_gui(snapshot_colour(known, player)));
        bar->names[player] = gui_label(row, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
        bar->names[player]->widget.layout.width = 110;
        GuiLabel **figures[] = {&bar->money[player], &bar->income[player]};
        for (size_t i = 0; i < COUNT_OF(figures); i++) {
            *figures[i] = gui_label(row, GUI_TYPE_SMALL, GUI_TONE_GOOD, "");
            (*figures[i])->widget.layout.width = 46;
            (*figures[i])->style.align = GUI_END;
        }
    }
}

void status_bar_build(StatusBar *bar, GuiWidget *parent, GuiWidget *side, const Snapshot *known) {
    GuiWidget *panel = gui_panel(
        parent,
        (GuiLayout){.x = GUI_CENTRE, .y = GUI_START, .flow = GUI_ROW, .padding = 6, .gap = 6});
    if (known->player == PLAYER_NONE) {
        add_all_accounts(bar, side, known);
    } else {
        add_own_account(bar, panel, known->player);
    }
    bar->clock = add_figure(panel, 76, tr("Time"), NULL);
}

static double each_second(int32_t amount) {
    return amount / tick_to_seconds(INCOME_PERIOD);
}

// Once the fog has lifted, the standing counts everybody's.
static uint32_t count_forces(const Snapshot *known) {
    const Observation *observation = &known->observation;
    if (!observation->standing.sees_all) {
        return observation->standing.thing_count;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[i];
        count += !thing_is_trace(thing) && known->lobby.seats[thing->player].team == known->team;
    }
    return count;
}

void status_bar_update(StatusBar *bar, const Snapshot *known) {
    const Standing *standing = &known->observation.standing;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const Account *account = &standing->accounts[player];
        if (bar->names[player]) { // a newcomer may take the seat
            gui_label_set(bar->names[player], wording_seat(&known->lobby.seats[player]).text);
        }
        if (bar->money[player] && snapshot_is_enemy(known, (PlayerId)player) &&
            !standing->sees_all) {
            gui_label_set(bar->money[player], ""); // in a replay, under another team's fog
            gui_label_set(bar->income[player], "");
        } else if (bar->money[player]) {
            bool stalled = account->spending > 0 && account->money < account->income;
            gui_label_print(bar->money[player], "%d", account->money);
            gui_label_set_tone(bar->money[player], stalled ? GUI_TONE_BAD : GUI_TONE_ACCENT);
            gui_label_print(bar->income[player], "+%.1f", each_second(account->income));
            gui_label_set_tone(bar->income[player],
                               account->cut_off ? GUI_TONE_BAD : GUI_TONE_GOOD);
        }
    }
    if (bar->spending) {
        int32_t spending = standing->accounts[known->player].spending;
        gui_label_print(bar->spending, "%s%.1f", spending ? "−" : "", each_second(spending));
        gui_label_set_tone(bar->spending, spending ? GUI_TONE_TEXT : GUI_TONE_MUTED);
        gui_label_print(bar->things, "%u", count_forces(known));
    }
    gui_label_set(bar->clock, wording_clock(known->observation.tick).text);
}
