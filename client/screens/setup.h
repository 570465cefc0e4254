// The skirmish that the player puts together in the menu, kept from one visit to the next.
#pragma once

#include "ai/personality.h"
#include "client/session/session_def.h"
#include "shared/content/map_load.h"
#include "shared/content/recipe.h"

enum {
    SETUP_ROWS = MAX_PLAYERS
};

typedef enum Occupant {
    OCCUPANT_NOBODY,
    OCCUPANT_PERSON, // the player, in the first row
    OCCUPANT_AI,     // the first personality; the others follow
} Occupant;

typedef struct SetupRow {
    uint32_t occupant;
    Level level;
    TeamId team;
    uint8_t colour, start; // no two rows share either
} SetupRow;

typedef enum Sides {
    SIDES_NONE,  // everybody is alone
    SIDES_TWO,   // the first half of the players against the rest
    SIDES_ALONE, // the first against the rest
    SIDES_COUNT
} Sides;

// A zeroed one is ready for setup_prepare.
typedef struct Setup {
    MapListingArray maps; // the last is a random one
    NameArray personalities;
    uint32_t map;
    Objective objective;
    SetupRow rows[SETUP_ROWS];
    char *ai; // for the plan
} Setup;

// Lists the maps and the personalities, and seats the usual players, the first time.
void setup_prepare(Setup *setup, const Content *content);
void setup_free(Setup *setup);
void setup_set_recipe(Setup *setup, Recipe recipe);

// How many rows the chosen map has room for.
uint32_t setup_row_count(const Setup *setup);
// PLAYER_NONE for an empty row.
PlayerId setup_seat_of(const Setup *setup, uint32_t row);

// Whichever row had it gets this one's in exchange.
void setup_choose_colour(Setup *setup, uint32_t row, uint8_t colour);
void setup_choose_start(Setup *setup, uint32_t row, uint8_t start);
void setup_take_sides(Setup *setup, Sides sides);
// Call it when the map has changed: it brings starts and teams within what that has room for.
void setup_fit_to_map(Setup *setup);

// Why it cannot be played, in the player's words; NULL if it can.
const char *setup_problem(const Setup *setup);
// The plan borrows from the setup, until the next call.
void setup_apply(Setup *setup, SessionDef *plan);
