#include "client/hud/supply_notice.h"

#include "client/hud/territory_signs.h"
#include "client/translate.h"
#include "gui/box.h"
#include "gui/canvas.h"
#include "gui/gui.h"
#include "shared/base/text.h"

enum {
    SIGN = 18,
    FRESH = 10 * TICKS_PER_SECOND // older news is history, as at the end of a flat-out run
};

// A link that runs through a moving unit may come and go, and a broad attack crosses the border in
// many places at once.
static const double WORD_GAP = 8;
static const double INTRUSION_GAP = 6;

static void paint_sign(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    (void)user;
    territory_draw_cut_sign(list, canvas->gui->theme, gui_rect_centre(canvas->rect), SIGN);
}

void supply_notice_build(SupplyNotice *notice, GuiWidget *parent) {
    notice->panel = gui_box(parent, (GuiLayout){.x = GUI_CENTRE, .padding = 4});
    notice->panel->hidden = true;
    GuiWidget *row = gui_panel(notice->panel, (GuiLayout){.flow = GUI_ROW, .padding = 5, .gap = 6});
    row->name = "supply notice";
    gui_widget_set_tip(row, NULL,
                       tr("Money flows only along links to a headquarters. Close the gap that the "
                          "red dashes show, with a relay or with any ground unit."));
    gui_canvas(row, (GuiLayout){.width = SIGN, .height = SIGN, .y = GUI_CENTRE}, paint_sign, NULL);
    notice->label = gui_label(row, GUI_TYPE_SMALL, GUI_TONE_BAD, "");
}

static char *describe_loss(const Account *account) {
    return text_format(
        tr_count("%u extractor cut off: −%.1f", "%u extractors cut off: −%.1f", account->cut_off),
        account->cut_off, account->lost_income / tick_to_seconds(INCOME_PERIOD));
}

static bool was_told_of(const SupplyWord *told, ThingId extractor) {
    for (uint32_t i = 0; i < told->extractor_count; i++) {
        if (told->extractors[i] == extractor) {
            return true;
        }
    }
    return false;
}

// The alert's place is the gap to close.
static void tell_of_cut(const SupplyWord *told, Play *play, const Account *account) {
    const Chart *chart = &play->known->chart;
    char *text = describe_loss(account);
    Alert alert = {.kind = ALERT_CUT_OFF, .text = text};
    for (uint32_t i = 0; i < chart->cuts.count && !alert.placed; i++) {
        const ChartCut *cut = &chart->cuts.items[i];
        alert.placed = !was_told_of(told, cut->extractor);
        alert.at = vec2_scale(vec2_add(cut->from, cut->to), 1, 2);
    }
    play_alert(play, alert);
    free(text);
}

static void watch_account(SupplyWord *told, Play *play, const Account *account) {
    const Chart *chart = &play->known->chart;
    if (play->now < told->next_word) {
        return;
    }
    if (account->cut_off == told->account.cut_off) {
        told->account = *account;
        return;
    }
    if (account->cut_off > told->account.cut_off) {
        tell_of_cut(told, play, account);
    } else if (account->cut_off == 0 && account->income > told->account.income) {
        play_alert(play, (Alert){.kind = ALERT_READY, .text = tr("Supply is restored")});
    }
    told->account = *account;
    told->next_word = play->now + WORD_GAP;
    told->extractor_count = MIN(chart->cuts.count, MAX_CUTS);
    for (uint32_t i = 0; i < told->extractor_count; i++) {
        told->extractors[i] = chart->cuts.items[i].extractor;
    }
}

static void watch_borders(SupplyWord *told, Play *play) {
    const Snapshot *known = play->known;
    for (uint32_t i = 0; i < known->news.events.count; i++) {
        const Event *event = &known->news.events.items[i];
        if (event->kind == EVENT_INTRUSION && event->tick + FRESH >= known->observation.tick &&
            play->now >= told->next_intrusion) {
            told->next_intrusion = play->now + INTRUSION_GAP;
            char *text = text_format(tr("Intruder in your territory: %s"),
                                     tr(rules_type(known->rules, event->type)->title));
            play_alert(play, (Alert){ALERT_INTRUSION, text, .placed = true, .at = event->position});
            free(text);
        }
    }
}

void supply_notice_update(SupplyNotice *notice, Play *play) {
    const Snapshot *known = play->known;
    notice->panel->hidden = true;
    if (known->player == PLAYER_NONE || snapshot_is_defeated(known, known->player)) {
        return;
    }
    const Account *account = &known->observation.standing.accounts[known->player];
    if (account->cut_off > 0) {
        char *text = describe_loss(account);
        gui_label_set(notice->label, text);
        notice->panel->hidden = false;
        free(text);
    }
    watch_account(&notice->told, play, account);
    watch_borders(&notice->told, play);
}
