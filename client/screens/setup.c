#include "client/screens/setup.h"

#include <string.h>

#include "client/screens/recipe_box.h"
#include "client/translate.h"
#include "shared/base/text.h"

static void seat_usual_players(Setup *setup) {
    uint32_t usual_ai = OCCUPANT_NOBODY;
    for (uint32_t i = 0; i < setup->personalities.count; i++) {
        if (i == 0 || strcmp(setup->personalities.items[i], "balanced") == 0) {
            usual_ai = OCCUPANT_AI + i;
        }
    }
    for (uint32_t i = 0; i < SETUP_ROWS; i++) {
        setup->rows[i] = (SetupRow){i == 0 ? OCCUPANT_PERSON : usual_ai, LEVEL_NORMAL, (TeamId)i,
                                    (uint8_t)i, (uint8_t)i};
    }
}

void setup_prepare(Setup *setup, const Content *content) {
    if (setup->maps.count > 0) {
        return;
    }
    setup_free(setup);
    setup->maps = map_list(content);
    array_push(&setup->maps, (MapListing){0});
    setup_set_recipe(setup, recipe_usual(recipe_box_draw_seed(), RECIPE_MIN_PLAYERS));
    setup->personalities = content_list(content, "ai", ".lua");
    for (uint32_t i = 0; i < setup->maps.count; i++) {
        setup->map = strcmp(setup->maps.items[i].name, "duel") == 0 ? i : setup->map;
    }
    seat_usual_players(setup);
}

void setup_free(Setup *setup) {
    array_free(&setup->maps);
    names_free(&setup->personalities);
    free(setup->ai);
    setup->ai = NULL;
}

void setup_set_recipe(Setup *setup, Recipe recipe) {
    recipe_to_name(recipe, array_last(&setup->maps).name);
    array_last(&setup->maps).players = recipe.players;
}

uint32_t setup_row_count(const Setup *setup) {
    return setup->maps.count ? MIN(setup->maps.items[setup->map].players, SETUP_ROWS) : 0;
}

PlayerId setup_seat_of(const Setup *setup, uint32_t row) {
    uint32_t seat = 0;
    for (uint32_t i = 0; i < row; i++) {
        seat += setup->rows[i].occupant != OCCUPANT_NOBODY;
    }
    bool empty = setup->rows[row].occupant == OCCUPANT_NOBODY || row >= setup_row_count(setup);
    return empty ? PLAYER_NONE : (PlayerId)seat;
}

void setup_choose_colour(Setup *setup, uint32_t row, uint8_t colour) {
    for (uint32_t i = 0; i < SETUP_ROWS; i++) {
        if (setup->rows[i].colour == colour) {
            setup->rows[i].colour = setup->rows[row].colour;
        }
    }
    setup->rows[row].colour = colour;
}

void setup_choose_start(Setup *setup, uint32_t row, uint8_t start) {
    for (uint32_t i = 0; i < SETUP_ROWS; i++) {
        if (setup->rows[i].start == start) {
            setup->rows[i].start = setup->rows[row].start;
        }
    }
    setup->rows[row].start = start;
}

void setup_take_sides(Setup *setup, Sides sides) {
    uint32_t players = 0;
    for (uint32_t i = 0; i < setup_row_count(setup); i++) {
        players += setup->rows[i].occupant != OCCUPANT_NOBODY;
    }
    uint32_t first_side = sides == SIDES_TWO ? (players + 1) / 2 : 1;
    for (uint32_t i = 0; i < setup_row_count(setup); i++) {
        setup->rows[i].team =
            sides == SIDES_NONE ? (TeamId)i : setup_seat_of(setup, i) >= first_side;
    }
}

void setup_fit_to_map(Setup *setup) {
    uint32_t count = setup_row_count(setup);
    bool starts_fit = true;
    bool teams_fit = true;
    for (uint32_t i = 0; i < count; i++) {
        starts_fit &= setup->rows[i].start < count;
        teams_fit &= setup->rows[i].team < count;
    }
    for (uint32_t i = 0; i < SETUP_ROWS; i++) {
        setup->rows[i].start = starts_fit ? setup->rows[i].start : (uint8_t)i;
        setup->rows[i].team = teams_fit ? setup->rows[i].team : (TeamId)i;
    }
}

const char *setup_problem(const Setup *setup) {
    uint32_t teams = 0;
    for (uint32_t i = 0; i < setup_row_count(setup); i++) {
        teams |= setup->rows[i].occupant == OCCUPANT_NOBODY ? 0 : 1U << setup->rows[i].team;
    }
    return teams & (teams - 1) ? NULL : tr("A match needs at least two teams.");
}

void setup_apply(Setup *setup, SessionDef *plan) {
    char *ai = text_duplicate("");
    plan->people = plan->match.team_count = 0;
    for (uint32_t i = 0; i < setup_row_count(setup); i++) {
        const SetupRow *row = &setup->rows[i];
        if (row->occupant != OCCUPANT_NOBODY) {
            PlayerId seat = setup_seat_of(setup, i);
            plan->match.teams[seat] = row->team;
            plan->match.colours[seat] = row->colour;
            plan->match.starts[seat] = row->start;
            plan->match.team_count++;
        }
        if (row->occupant == OCCUPANT_PERSON) {
            plan->people++;
        } else if (row->occupant >= OCCUPANT_AI) {
            char *longer = text_format("%s%s%s:%s", ai, *ai ? "," : "",
                                       setup->personalities.items[row->occupant - OCCUPANT_AI],
                                       level_name(row->level));
            free(ai);
            ai = longer;
        }
    }
    free(setup->ai);
    setup->ai = ai;
    plan->match.arranged = true;
    plan->match.ai = *ai ? ai : NULL;
    plan->match.map = setup->maps.items[setup->map].name;
    plan->match.objective = setup->objective;
    plan->observe = setup->rows[0].occupant != OCCUPANT_PERSON;
}
