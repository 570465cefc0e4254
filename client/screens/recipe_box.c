#include "client/screens/recipe_box.h"

#include <stdio.h>
#include <string.h>

#include <uv.h>

#include "client/translate.h"
#include "gui/box.h"
#include "gui/button.h"
#include "gui/gui.h"
#include "gui/label.h"
#include "shared/base/random.h"
#include "shared/base/text.h"

enum {
    ROW_HEIGHT = 28,
    SEED_SIZE = sizeof "4294967295",
    DRAW_AGAIN = 1, // the button's index
};

static const char *const SIZES[MAP_SIZE_COUNT] = {TR_LATER("Small"), TR_LATER("Medium"),
                                                  TR_LATER("Large")};
static const char *const STYLES[MAP_STYLE_COUNT] = {TR_LATER("Any land"), TR_LATER("Lakes"),
                                                    TR_LATER("Highlands"), TR_LATER("Islands"),
                                                    TR_LATER("Desert")};

static GuiChoice *add_choice(GuiWidget *row, const char *name, int signal,
                             const char *const *options, uint32_t count) {
    GuiChoice *choice = gui_choice(row, (GuiLayout){.height = ROW_HEIGHT, .grow = 1}, signal, 0);
    choice->widget.name = name;
    for (uint32_t i = 0; i < count; i++) {
        gui_choice_add(choice, tr(options[i]));
    }
    return choice;
}

void recipe_box_build(RecipeBox *box, GuiWidget *parent, GuiFlow flow, uint32_t most_players,
                      int signal) {
    GuiLayout across = {.flow = GUI_ROW, .gap = 6, .grow = flow == GUI_ROW ? 2 : 0};
    box->widget = gui_box(parent, (GuiLayout){.flow = flow, .gap = 6});
    box->widget->hidden = true;
    GuiWidget *row = gui_box(box->widget, across);
    gui_label(row, GUI_TYPE_SMALL, GUI_TONE_MUTED, tr("Seed"))->widget.layout.y = GUI_CENTRE;
    box->seed = gui_field(row, (GuiLayout){.height = ROW_HEIGHT, .grow = 1}, SEED_SIZE, signal);
    box->seed->widget.name = "seed";
    gui_widget_set_tip(&box->seed->widget, NULL,
                       tr("The same seed and choices always give the same map."));
    gui_button(row, &(GuiButtonDef){.name = "reroll",
                                    .text = tr("Another"),
                                    .signal = signal,
                                    .index = DRAW_AGAIN,
                                    .layout = {.height = ROW_HEIGHT}});
    across.grow *= 1.5F;
    row = gui_box(box->widget, across);
    box->players = add_choice(row, "map players", signal, NULL, 0);
    for (uint32_t players = RECIPE_MIN_PLAYERS; players <= most_players; players++) {
        char *text = text_format(tr("%u players"), players);
        gui_choice_add(box->players, text);
        free(text);
    }
    box->size = add_choice(row, "map size", signal, SIZES, MAP_SIZE_COUNT);
    box->style = add_choice(flow == GUI_ROW ? row : gui_box(box->widget, across), "map style",
                            signal, STYLES, MAP_STYLE_COUNT);
}

static void show_seed(RecipeBox *box, uint32_t seed) {
    char text[SEED_SIZE];
    snprintf(text, sizeof text, "%u", seed);
    gui_field_set(box->seed, text);
}

void recipe_box_show(RecipeBox *box, const char *map_name) {
    Recipe recipe = recipe_usual(0, 0);
    box->widget->hidden = !recipe_from_name(map_name, &recipe, NULL);
    // A server's answer to one digit must not undo the next.
    if (box->widget->gui->focused == &box->seed->widget) {
        recipe.seed = box->known.seed;
    } else {
        show_seed(box, recipe.seed);
    }
    box->players->chosen = recipe.players - RECIPE_MIN_PLAYERS;
    box->size->chosen = recipe.size;
    box->style->chosen = recipe.style;
    box->known = recipe;
}

void recipe_box_signal(RecipeBox *box, const GuiSignal *signal) {
    if (signal->index == DRAW_AGAIN) {
        show_seed(box, recipe_box_draw_seed());
    }
}

bool recipe_box_read(RecipeBox *box) {
    if (box->widget->hidden) {
        return false;
    }
    Recipe recipe = {box->known.seed, box->players->chosen + RECIPE_MIN_PLAYERS,
                     (MapSize)box->size->chosen, (MapStyle)box->style->chosen};
    int64_t seed = 0;
    if (text_to_integer(box->seed->text, &seed) && seed == (uint32_t)seed) {
        recipe.seed = (uint32_t)seed;
    } else if (*box->seed->text || box->widget->gui->focused != &box->seed->widget) {
        show_seed(box, recipe.seed); // so a key that is no digit does nothing
    }
    bool changed = memcmp(&recipe, &box->known, sizeof recipe) != 0;
    box->known = recipe;
    return changed;
}

uint32_t recipe_box_draw_seed(void) {
    return (uint32_t)random_between(&(Random){uv_hrtime()}, 1, 999999);
}
