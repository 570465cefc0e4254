#include "client/screens/objective_box.h"

#include <stdio.h>

#include "client/screens/dialog.h"
#include "client/story_words.h"
#include "shared/base/text.h"

enum {
    ROW_HEIGHT = 30
};

static const uint8_t MINUTES[] = {0, 5, 10, 15, 20, 30, 45, 60, 90};

static void word_time(Tick limit, char *out, size_t size) {
    if (limit) {
        snprintf(out, size, tr("%u min"), limit / TICKS_PER_MINUTE);
    } else {
        text_copy(out, size, tr("No limit"));
    }
}

void objective_box_build(ObjectiveBox *box, GuiWidget *parent, int signal) {
    box->group = dialog_group(parent, (GuiLayout){0}, tr("Objective"));
    GuiWidget *row = gui_box(box->group, (GuiLayout){.flow = GUI_ROW, .gap = 6});
    box->kind = gui_choice(row, (GuiLayout){.height = ROW_HEIGHT, .grow = 1}, signal, 0);
    box->kind->widget.name = "objective";
    for (ObjectiveKind kind = 0; kind < OBJECTIVE_SCRIPT; kind++) {
        gui_choice_add(box->kind, objective_title(kind));
        gui_choice_explain(box->kind, objective_explanation(kind));
    }
    box->time = gui_choice(row, (GuiLayout){.width = 100, .height = ROW_HEIGHT}, signal, 0);
    box->time->widget.name = "time limit";
    box->time->prompt = box->other_time;
    for (size_t i = 0; i < COUNT_OF(MINUTES); i++) {
        word_time(MINUTES[i] * TICKS_PER_MINUTE, box->other_time, sizeof box->other_time);
        gui_choice_add(box->time, box->other_time);
    }
    box->explanation = gui_paragraph(box->group, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
}

void objective_box_show(ObjectiveBox *box, Objective objective, bool editable) {
    box->kind->chosen = objective.kind;
    box->time->chosen = UINT32_MAX;
    for (uint32_t i = 0; i < COUNT_OF(MINUTES); i++) {
        box->time->chosen =
            MINUTES[i] * (Tick)TICKS_PER_MINUTE == objective.limit ? i : box->time->chosen;
    }
    word_time(objective.limit, box->other_time, sizeof box->other_time);
    box->kind->widget.disabled = box->time->widget.disabled = !editable;
    gui_widget_set_tip(&box->time->widget, NULL,
                       objective.kind == OBJECTIVE_HOLD_OUT
                           ? tr("How long the defenders must last.")
                           : tr("When the time is up, the match is a draw."));
    gui_label_set(box->explanation, objective_explanation(objective.kind));
}

Objective objective_box_read(const ObjectiveBox *box, Objective before) {
    if (box->kind->chosen != before.kind) {
        return objective_make(box->kind->chosen, 0);
    }
    return box->time->chosen < COUNT_OF(MINUTES)
               ? objective_make(before.kind, MINUTES[box->time->chosen] * TICKS_PER_MINUTE)
               : before;
}
