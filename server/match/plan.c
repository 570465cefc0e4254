#include "server/match/plan.h"

#include <stdio.h>
#include <string.h>

#include <uv.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"

static uint64_t draw_seed(void) {
    uint32_t seed; // short enough to type
    if (uv_random(NULL, NULL, &seed, sizeof seed, 0, NULL) != 0) {
        seed = (uint32_t)uv_hrtime();
    }
    return seed;
}

static bool choose_lineup(MatchPlan *plan, const MatchOptions *options, uint32_t taken,
                          Lineup *lineup, Error *error) {
    if (!options->scenario) {
        lineup->player_count = (uint8_t)taken;
        for (PlayerId player = 0; player < lineup->player_count; player++) {
            lineup->teams[player] = options->team_count ? options->teams[player] : player;
        }
        return true;
    }
    plan->scenario = scenario_load(plan->shelf, options->scenario, plan->seed, error);
    if (!plan->scenario) {
        return false;
    }
    *lineup = scenario_setup(plan->scenario)->lineup;
    return taken <= lineup->player_count ||
           error_set(error, "%s: people and AIs need %u seats, but its `players` has %d",
                     options->scenario, taken, lineup->player_count);
}

static void lay_out_seats(Lobby *lobby, const Lineup *lineup, uint8_t people) {
    lobby->seat_count = lineup->player_count;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        Seat *seat = &lobby->seats[player];
        seat->team = lineup->teams[player];
        if (player >= people) {
            seat->kind = SEAT_STANDING;
            seat->ready = true;
            snprintf(seat->name, sizeof seat->name, "player %d", player + 1);
        }
    }
}

static bool seat_ais(MatchPlan *plan, const MatchOptions *options, uint8_t people, Error *error) {
    const char *list = options->ai;
    for (uint32_t i = 0; i < match_options_ai_count(options); i++) {
        size_t length = strcspn(list, ",");
        char *text = text_format("%.*s", (int)length, list);
        PersonalityChoice *choice = &plan->personalities[people + i];
        bool chosen = personality_choose(plan->shelf, text, choice, error);
        free(text);
        if (!chosen) {
            return false;
        }
        Seat *seat = &plan->lobby.seats[people + i];
        seat->kind = SEAT_AI;
        text_copy(seat->name, sizeof seat->name, choice->script->name);
        text_make_printable(seat->name);
        list += length + 1;
    }
    return true;
}

static Map *load_map(const MatchPlan *plan, const MatchOptions *options, Error *error) {
    if (!plan->scenario) {
        return map_load(plan->content, options->map ? options->map : "duel", plan->lobby.seat_count,
                        error);
    }
    Map *map = map_load(plan->content, scenario_setup(plan->scenario)->map, 0, error);
    if (!map) {
        error_wrap(error, "%s", options->scenario);
    }
    return map;
}

static bool load(MatchPlan *plan, const MatchOptions *options, uint8_t people, Game *game,
                 Error *error) {
    if (!match_options_check(options, people, error) ||
        (options->result && !result_check_path(options->result, error))) {
        return false;
    }
    plan->content = content_create(options->mods, options->mod_count, error);
    plan->rules = game->rules = plan->content ? rules_load(plan->content, error) : NULL;
    plan->shelf = plan->rules ? script_shelf_create(plan->content, error) : NULL;
    Lineup lineup = {0};
    if (!plan->shelf ||
        !choose_lineup(plan, options, people + match_options_ai_count(options), &lineup, error)) {
        return false;
    }
    lay_out_seats(&plan->lobby, &lineup, people);
    plan->map = game->map = load_map(plan, options, error);
    return plan->map && seat_ais(plan, options, people, error);
}

MatchPlan *plan_create(const MatchOptions *options, uint8_t people, Game *game, Error *error) {
    MatchPlan *plan = NEW(MatchPlan);
    plan->seed = options->seeded ? options->seed : draw_seed();
    plan->index = options->index;
    plan->until = options->limited ? options->until : INT32_MAX;
    plan->result_path = options->result ? text_duplicate(options->result) : NULL;
    if (!load(plan, options, people, game, error)) {
        plan_destroy(plan);
        return NULL;
    }
    game->lobby = plan->lobby;
    return plan;
}

void plan_destroy(MatchPlan *plan) {
    if (!plan) {
        return;
    }
    if (plan->scenario) {
        scenario_destroy(plan->scenario);
    }
    if (plan->shelf) {
        script_shelf_destroy(plan->shelf);
    }
    if (plan->content) {
        content_destroy(plan->content);
    }
    free(plan->result_path);
    free(plan);
}
