#include "client/screens/setup_table.h"

#include "client/screens/personalities.h"
#include "client/wording.h"
#include "gui/box.h"
#include "gui/button.h"

enum {
    HEIGHT = 32,
    GAP = 6,
    RIM = 10,
    COLOUR_WIDTH = 56,
    LEVEL_WIDTH = 108,
    NUMBER_WIDTH = 62,
    ROOMY = 3 // with more rows than these, what an AI says of itself is left to its tip
};

// Only the first row can hold a person, so the others' lists leave that out.
static bool offers_person(uint32_t row) {
    return row == 0;
}

static GuiChoice *add_choice(GuiWidget *parent, float width, const char *name, int signal,
                             uint32_t row) {
    GuiChoice *choice =
        gui_choice(parent, (GuiLayout){.width = width, .height = HEIGHT}, signal, (int)row);
    choice->widget.name = name;
    return choice;
}

static void add_occupant(SetupLine *line, GuiWidget *parent, const App *app, uint32_t row) {
    GuiChoice *choice = line->occupant =
        add_choice(parent, 0, row ? "opponent" : "occupant", SETUP_OCCUPANT, row);
    choice->widget.layout.grow = 1;
    gui_choice_add(choice, offers_person(row) ? tr("Nobody (you watch)") : tr("Nobody"));
    if (offers_person(row)) {
        gui_choice_add(choice, tr("You"));
    }
    for (uint32_t i = 0; i < app->setup.personalities.count; i++) {
        personality_offer(choice, app->content, app->setup.personalities.items[i]);
    }
}

static void add_line(SetupTable *table, const App *app, uint32_t row) {
    SetupLine *line = &table->lines[row];
    GuiWidget *block = table->count <= ROOMY
                           ? gui_well(table->pane, (GuiLayout){.padding = RIM, .gap = GAP})
                           : gui_box(table->pane, (GuiLayout){0});
    GuiWidget *cells = gui_box(block, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
    Palette palette = (Palette)app->settings.palette;
    line->colour = add_choice(cells, COLOUR_WIDTH, "colour", SETUP_COLOUR, row);
    for (uint32_t i = 0; i < COLOUR_COUNT; i++) {
        gui_choice_add_colour(line->colour, palette_colour_name(palette, i),
                              colour_to_gui(palette_colour(palette, i)));
    }
    add_occupant(line, cells, app, row);
    line->level = add_choice(cells, LEVEL_WIDTH, "level", SETUP_LEVEL, row);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        gui_choice_add(line->level, wording_level(level));
    }
    line->team = add_choice(cells, NUMBER_WIDTH, "team", SETUP_TEAM, row);
    line->base = add_choice(cells, NUMBER_WIDTH, "base", SETUP_BASE, row);
    gui_choice_add_numbers(line->team, table->count);
    gui_choice_add_numbers(line->base, table->count);

    GuiWidget *under = gui_box(block, (GuiLayout){.flow = GUI_ROW});
    gui_box(under, (GuiLayout){.width = COLOUR_WIDTH + GAP + 2});
    line->blurb = gui_paragraph(under, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    line->blurb->widget.layout.grow = 1;
}

void setup_table_build(SetupTable *table, GuiWidget *parent) {
    GuiWidget *column = gui_box(parent, (GuiLayout){.grow = 1, .gap = GAP - RIM});
    GuiWidget *heads = gui_box(column, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
    gui_box(heads, (GuiLayout){.width = RIM - GAP});
    gui_label(heads, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Players"))->widget.layout.grow = 1;
    gui_label(heads, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Team"))->widget.layout.width =
        NUMBER_WIDTH;
    table->last_head = &gui_label(heads, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Base"))->widget;
    table->pane = gui_pane(column, (GuiLayout){.grow = 1, .padding = RIM, .gap = GAP});

    static const char *const SIDES[SIDES_COUNT][2] = {
        [SIDES_NONE] = {"no teams", TR_LATER("No teams")},
        [SIDES_TWO] = {"two teams", TR_LATER("Two teams")},
        [SIDES_ALONE] = {"alone", TR_LATER("One against all")},
    };
    table->sides = gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
    gui_spacer(table->sides);
    for (int i = 0; i < SIDES_COUNT; i++) {
        gui_button(table->sides, &(GuiButtonDef){SIDES[i][0], tr(SIDES[i][1]), SETUP_SIDES, i,
                                                 GUI_BUTTON_QUIET, .layout.height = 28});
    }
    gui_box(table->sides, (GuiLayout){.width = RIM - GAP});
}

static void show_line(const SetupLine *line, const SetupRow *row, uint32_t index, bool roomy) {
    bool empty = row->occupant == OCCUPANT_NOBODY;
    line->occupant->chosen =
        row->occupant - (row->occupant >= OCCUPANT_AI && !offers_person(index));
    line->level->chosen = row->level;
    line->level->widget.hidden = row->occupant < OCCUPANT_AI;
    GuiChoice *choices[] = {line->colour, line->team, line->base};
    uint32_t values[] = {row->colour, row->team, row->start};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        choices[i]->chosen = empty ? UINT32_MAX : values[i];
        choices[i]->widget.disabled = empty;
    }
    const GuiOption *option = &line->occupant->options.items[line->occupant->chosen];
    gui_label_set(line->blurb, option->detail ? option->detail : "");
    line->blurb->widget.parent->hidden = !roomy || !option->detail;
    gui_widget_set_tip(&line->occupant->widget, NULL, roomy ? NULL : option->detail);
}

void setup_table_show(SetupTable *table, const App *app) {
    uint32_t count = setup_row_count(&app->setup);
    if (count != table->count) {
        table->count = count;
        table->last_head->layout.width = NUMBER_WIDTH + (count <= ROOMY ? 2 * RIM : RIM);
        table->sides->hidden = count <= 2;
        gui_widget_clear(table->pane);
        for (uint32_t row = 0; row < count; row++) {
            add_line(table, app, row);
        }
    }
    for (uint32_t row = 0; row < count; row++) {
        show_line(&table->lines[row], &app->setup.rows[row], row, count <= ROOMY);
    }
}

void setup_table_signal(const SetupTable *table, const GuiSignal *signal, Setup *setup) {
    if (signal->id == SETUP_SIDES) {
        setup_take_sides(setup, (Sides)signal->index);
        return;
    }
    uint32_t index = (uint32_t)signal->index;
    const SetupLine *line = &table->lines[index];
    SetupRow *row = &setup->rows[index];
    uint32_t occupant = line->occupant->chosen;
    switch (signal->id) {
    case SETUP_COLOUR:
        setup_choose_colour(setup, index, (uint8_t)line->colour->chosen);
        break;
    case SETUP_OCCUPANT:
        row->occupant = occupant + (occupant > 0 && !offers_person(index));
        break;
    case SETUP_LEVEL:
        row->level = (Level)line->level->chosen;
        break;
    case SETUP_TEAM:
        row->team = (TeamId)line->team->chosen;
        break;
    default:
        setup_choose_start(setup, index, (uint8_t)line->base->chosen);
    }
}
