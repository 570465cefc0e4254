#include "client/hud/objectives_panel.h"

#include <stdio.h>
#include <string.h>

#include "client/story_words.h"
#include "client/wording.h"
#include "gui/box.h"
#include "gui/canvas.h"
#include "gui/gui.h"
#include "shared/base/text.h"

enum {
    WIDTH = 300,
    BOX_SIDE = 13,
    LAST_STRETCH = 20 * TICKS_PER_SECOND, // a clock stands out from here on
};

static GuiTone tone_of(const Goal *goal) {
    return goal->outcome == OUTCOME_WON    ? GUI_TONE_GOOD
           : goal->outcome == OUTCOME_LOST ? GUI_TONE_BAD
           : goal->optional                ? GUI_TONE_MUTED
                                           : GUI_TONE_ACCENT;
}

// An empty box, a tick or a cross.
static void paint_box(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    const Goal *goal = user;
    GuiColour colour = canvas->gui->theme->tones[tone_of(goal)];
    float x = canvas->rect.x, y = canvas->rect.y + 4;
    if (goal->outcome == OUTCOME_WON) {
        gui_draw_line(list, (GuiPoint){x + 1, y + 7}, (GuiPoint){x + 5, y + 11}, 2.2F, colour);
        gui_draw_line(list, (GuiPoint){x + 5, y + 11}, (GuiPoint){x + 12, y + 2}, 2.2F, colour);
    } else if (goal->outcome == OUTCOME_LOST) {
        gui_draw_line(list, (GuiPoint){x + 2, y + 2}, (GuiPoint){x + 11, y + 11}, 2.2F, colour);
        gui_draw_line(list, (GuiPoint){x + 11, y + 2}, (GuiPoint){x + 2, y + 11}, 2.2F, colour);
    } else {
        gui_draw_outline(list, (GuiRect){x, y, BOX_SIDE, BOX_SIDE},
                         goal->optional ? BOX_SIDE / 2.0F : 2, 1.5F, colour);
    }
}

static void build_row(GoalRow *row, GuiWidget *parent) {
    row->row = gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = 8});
    gui_canvas(row->row, (GuiLayout){.width = BOX_SIDE}, paint_box, &row->goal);
    GuiWidget *column = gui_box(row->row, (GuiLayout){.grow = 1, .gap = 3});
    GuiWidget *line = gui_box(column, (GuiLayout){.flow = GUI_ROW, .gap = 8});
    row->text = gui_paragraph(line, GUI_TYPE_BODY, GUI_TONE_TEXT, "");
    row->text->widget.layout.grow = 1;
    row->figure = gui_label(line, GUI_TYPE_STRONG, GUI_TONE_TEXT, "");
    row->figure->widget.layout.y = GUI_START;
    row->hint = gui_paragraph(column, GUI_TYPE_SMALL, GUI_TONE_ACCENT, "");
}

void objectives_panel_build(ObjectivesPanel *panel, GuiWidget *parent) {
    panel->panel =
        gui_panel(parent, (GuiLayout){.width = WIDTH, .x = GUI_START, .padding = 10, .gap = 5});
    panel->panel->name = "objectives";
    panel->caption = gui_label(panel->panel, GUI_TYPE_CAPTION, GUI_TONE_MUTED, "");
    for (size_t i = 0; i < COUNT_OF(panel->rows); i++) {
        build_row(&panel->rows[i], panel->panel);
    }
}

// Not yet translated.
static const char *task_of(const Snapshot *known) {
    Objective objective = known->observation.standing.objective;
    Lineup lineup = lobby_lineup(&known->lobby);
    bool defends = objective_defenders(objective, &lineup) == known->team;
    if (objective.kind == OBJECTIVE_HOLD_OUT && objective.limit) {
        return known->team == TEAM_ALL ? TR_LATER("The first team must last")
               : defends               ? TR_LATER("Keep a marked headquarters standing")
                                       : TR_LATER("Destroy the defenders' headquarters in time");
    }
    return objective.kind == OBJECTIVE_ASSASSINATION
               ? TR_LATER("Destroy their first headquarters, and keep yours")
           : objective.kind == OBJECTIVE_SCRIPT ? (objective.limit ? TR_LATER("Time left") : "")
                                                : TR_LATER("Destroy every enemy");
}

static Goal goal_of_match(const Snapshot *known) {
    const Standing *standing = &known->observation.standing;
    Goal goal = {.deadline = standing->objective.limit};
    if (known->player != PLAYER_NONE) {
        goal.outcome = standing->accounts[known->player].outcome;
    }
    text_copy(goal.text, sizeof goal.text, task_of(known));
    return goal;
}

static void show_figure(GuiLabel *figure, const Goal *goal, Tick now) {
    char count[32] = "";
    if (goal->total) {
        snprintf(count, sizeof count, "%d/%d%s", goal->done, goal->total,
                 goal->deadline ? "  " : "");
    }
    Tick left = goal->deadline - MIN(now, goal->deadline);
    gui_label_print(figure, "%s%s", count,
                    goal->deadline ? wording_clock(left + TICKS_PER_SECOND - 1).text : "");
    gui_label_set_tone(figure,
                       goal->deadline && left < LAST_STRETCH ? GUI_TONE_BAD : GUI_TONE_TEXT);
    figure->widget.hidden = goal->outcome != OUTCOME_UNDER_WAY || !*figure->text;
}

static void show_text(GuiLabel *label, const char *text, const Goal *goal, const Play *play) {
    char *filled = story_fill(text, goal->total, play->keys);
    gui_label_set(label, filled);
    free(filled);
}

static void show_row(GoalRow *row, const Goal *goal, Play *play) {
    bool settled = row->goal.outcome == OUTCOME_UNDER_WAY && goal->outcome != OUTCOME_UNDER_WAY &&
                   strcmp(row->goal.text, goal->text) == 0;
    if (settled) {
        play_alert(play, (Alert){.kind = goal->outcome == OUTCOME_WON ? ALERT_READY : ALERT_LOSS});
    }
    row->goal = *goal;
    row->row->hidden = !*goal->text;
    if (row->row->hidden) {
        return;
    }
    bool open = goal->outcome == OUTCOME_UNDER_WAY;
    show_text(row->text, goal->text, goal, play);
    gui_label_set_tone(row->text, open && !goal->optional ? GUI_TONE_TEXT : GUI_TONE_MUTED);
    show_text(row->hint, goal->hint, goal, play);
    row->hint->widget.hidden = !open || !*goal->hint;
    show_figure(row->figure, goal, play->known->observation.tick);
}

void objectives_panel_update(ObjectivesPanel *panel, Play *play) {
    static const Goal NONE;
    const Snapshot *known = play->known;
    ObjectiveKind kind = known->observation.standing.objective.kind;
    Goal goal = goal_of_match(known);
    show_row(&panel->rows[0], &goal, play);
    for (int i = 0; i < MAX_GOALS; i++) {
        show_row(&panel->rows[1 + i],
                 i < known->bulletin.goal_count ? &known->bulletin.goals[i] : &NONE, play);
    }
    bool titled = *known->story.title;
    gui_label_set(panel->caption,
                  titled ? story_translate(known->story.title) : objective_title(kind));
    gui_widget_set_tip(panel->panel, NULL,
                       titled ? story_translate(known->story.summary)
                              : objective_explanation(kind));
    panel->panel->hidden = !*goal.text && known->bulletin.goal_count == 0;
}
