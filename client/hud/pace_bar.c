#include "client/hud/pace_bar.h"

#include "client/hud/hot_tile.h"
#include "client/translate.h"
#include "gui/box.h"

uint32_t pace_step(uint32_t speed, bool faster) {
    static const uint32_t PERCENTS[] = {25, 50, 75, 100, 150, 200, 300, 400, 800};
    uint32_t slower = speed;
    for (size_t i = 0; i < COUNT_OF(PERCENTS); i++) {
        uint32_t step = PERCENTS[i] * SPEED_NORMAL / 100;
        if (faster && step > speed) {
            return step;
        }
        slower = step < speed ? step : slower;
    }
    return faster ? speed : slower;
}

static GuiTile *add_button(GuiWidget *row, Signs *signs, Hotkey hotkey) {
    return hot_tile(row, signs,
                    &(HotTileDef){hotkey, .layout = {.width = 30, .height = 28}, .keyless = true});
}

void pace_bar_build(PaceBar *bar, GuiWidget *parent, const Play *play, Signs *signs) {
    GuiWidget *row = gui_panel(
        parent,
        (GuiLayout){.x = GUI_START, .y = GUI_START, .flow = GUI_ROW, .padding = 4, .gap = 4});
    row->hidden = session_kind(play->session) != SESSION_ALONE;
    bar->pause = add_button(row, signs, HOTKEY_PAUSE);
    bar->slower = add_button(row, signs, HOTKEY_SLOWER);
    bar->speed = gui_label(row, GUI_TYPE_CAPTION, GUI_TONE_TEXT, "");
    bar->speed->widget.layout.width = 42;
    bar->speed->style.align = GUI_CENTRE;
    gui_widget_set_tip(&bar->speed->widget, NULL, tr("Game speed"));
    bar->faster = add_button(row, signs, HOTKEY_FASTER);
}

void pace_bar_update(PaceBar *bar, const Play *play) {
    uint32_t speed = play->known->pace.speed;
    bar->pause->lit = play->known->pace.paused;
    bar->slower->dimmed = pace_step(speed, false) == speed;
    bar->faster->dimmed = pace_step(speed, true) == speed;
    gui_label_print(bar->speed, "×%g", (double)speed / SPEED_NORMAL);
    gui_label_set_tone(bar->speed, speed == SPEED_NORMAL ? GUI_TONE_MUTED : GUI_TONE_ACCENT);
}
