// The controls of a random map: its seed, players, size and style.
#pragma once

#include "gui/choice.h"
#include "gui/field.h"
#include "shared/content/recipe.h"

typedef struct RecipeBox {
    GuiWidget *widget;
    GuiField *seed;
    GuiChoice *players, *size, *style;
    Recipe known; // as it was last shown or read
} RecipeBox;

// It is one wide row, or a narrow column. Its widgets send `signal`, which is for
// recipe_box_signal.
void recipe_box_build(RecipeBox *box, GuiWidget *parent, GuiFlow flow, uint32_t most_players,
                      int signal);
// It hides unless the map's name is a recipe.
void recipe_box_show(RecipeBox *box, const char *map_name);
void recipe_box_signal(RecipeBox *box, const GuiSignal *signal);
// Ask in each frame, since a seed counts as it is typed. True if the player has changed `known`.
bool recipe_box_read(RecipeBox *box);

// Short enough to tell a friend.
uint32_t recipe_box_draw_seed(void);
