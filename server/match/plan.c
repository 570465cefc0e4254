#include "server/match/plan.h"

#include <stdio.h>
#include <string.h>

#include <uv.h>

#include "ai/remote/script_hash.h"
#include "server/lobby/seating.h"
#include "server/reflex/reflexes.h"
#include "server/save/resumption.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/map_load.h"
#include "shared/content/recipe.h"
#include "shared/content/rules_load.h"

#define MINDER "balanced"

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
        seat->colour = seat->start = player;
        if (player >= people) {
            seat->kind = SEAT_STANDING;
            seat->ready = true;
            snprintf(seat->name, sizeof seat->name, "player %d", player + 1);
        }
    }
}

void plan_name_ai(const MatchPlan *plan, uint8_t ai, char name[NAME_SIZE]) {
    text_copy_printable(name, NAME_SIZE, plan->ais[ai]->name);
}

bool plan_find_ai(const MatchPlan *plan, const Script *script, uint8_t *out) {
    for (uint8_t ai = 0; ai < plan->ai_count; ai++) {
        if (strcmp(plan->ais[ai]->path, script->path) == 0) {
            *out = ai;
            return true;
        }
    }
    return false;
}

// It leaves room for a file of its own in each seat.
static void list_ais(MatchPlan *plan) {
    const ScriptArray *scripts = script_shelf_personalities(plan->shelf);
    for (uint32_t i = 0; i < MIN(scripts->count, MAX_LISTED_AIS - MAX_PLAYERS); i++) {
        plan->ais[plan->ai_count++] = scripts->items[i];
    }
}

static void seat_ai(MatchPlan *plan, Seat *seat, PersonalityChoice choice) {
    seat->kind = SEAT_AI;
    seat->level = (uint8_t)choice.level;
    if (!plan_find_ai(plan, choice.script, &seat->ai)) {
        seat->ai = plan->ai_count;
        plan->ais[plan->ai_count++] = choice.script;
    }
    plan_name_ai(plan, seat->ai, seat->name);
}

// Puts those that the options name in the seats that have a bit, in order.
static bool seat_named_ais(MatchPlan *plan, const MatchOptions *options, uint32_t seats,
                           Error *error) {
    const char *list = options->ai;
    for (uint32_t i = 0; i < match_options_ai_count(options); i++) {
        size_t length = strcspn(list, ",");
        char *text = text_format("%.*s", (int)length, list);
        PersonalityChoice choice;
        bool chosen = personality_choose(plan->shelf, text, &choice, error);
        free(text);
        if (!chosen) {
            return false;
        }
        if (plan->ai_count == MAX_LISTED_AIS) {
            return error_set(error, "a match can have at most %d kinds of AI", MAX_LISTED_AIS);
        }
        seat_ai(plan, &plan->lobby.seats[__builtin_ctz(seats)], choice);
        seats &= seats - 1;
        list += length + 1;
    }
    return true;
}

static bool seat_ais(MatchPlan *plan, const MatchOptions *options, uint8_t people, Error *error) {
    list_ais(plan);
    return seat_named_ais(plan, options, UINT32_MAX << people, error);
}

// Gives the seats what the scenario asks for. Its names and AIs are for those that nobody has.
static bool cast_scenario(MatchPlan *plan, Error *error) {
    const ScenarioSetup *setup = scenario_setup(plan->scenario);
    Lobby *lobby = &plan->lobby;
    lobby->objective = setup->objective;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const ScenarioSeat *wanted = &setup->seats[player];
        Seat *seat = &lobby->seats[player];
        if (wanted->colour) {
            seating_edit(lobby, NULL, (LobbyEdit){EDIT_COLOUR, player, wanted->colour - 1}, NULL);
        }
        if (seat->kind != SEAT_STANDING) {
            continue;
        }
        if (*wanted->ai) {
            PersonalityChoice choice;
            if (!scenario_choose_ai(plan->scenario, plan->shelf, player, &choice, error)) {
                return false;
            }
            seat_ai(plan, seat, choice);
        }
        if (*wanted->name) {
            text_copy(seat->name, sizeof seat->name, wanted->name);
        }
    }
    return true;
}

PersonalityChoice plan_personality(const MatchPlan *plan, PlayerId player) {
    const Seat *seat = &plan->lobby.seats[player];
    if (seat->kind == SEAT_AI) {
        return (PersonalityChoice){plan->ais[seat->ai], seat->level};
    }
    return (PersonalityChoice){script_find(script_shelf_personalities(plan->shelf), MINDER),
                               LEVEL_NORMAL};
}

static void release_map(MatchPlan *plan) {
    arranged_map_destroy(plan->map);
    if (plan->drawn) {
        map_destroy(plan->drawn);
    }
    plan->map = plan->drawn = NULL;
}

bool plan_load_map(MatchPlan *plan, const char *name, uint32_t players, Error *error) {
    // A random map takes the match's seed, unless it names its own.
    Recipe recipe = recipe_usual((uint32_t)plan->seed, players);
    char in_full[MAP_NAME_SIZE];
    if (recipe_from_name(name, &recipe, NULL)) {
        recipe_to_name(recipe, in_full);
        name = in_full;
    }
    Map *map = map_load(plan->content, name, players, error);
    if (map) {
        release_map(plan);
        plan->drawn = map;
    }
    return map != NULL;
}

void plan_seat(MatchPlan *plan, const Lobby *lobby) {
    plan->lobby = *lobby;
    arranged_map_destroy(plan->map);
    plan->map = lobby_arrange_map(lobby, plan->drawn);
}

static const char *usual_map(const MatchOptions *options) {
    return options->map ? options->map : "duel";
}

static bool load_map(MatchPlan *plan, const MatchOptions *options, Error *error) {
    if (!plan->scenario) {
        return plan_load_map(plan, usual_map(options), plan->lobby.seat_count, error);
    }
    if (!plan_load_map(plan, scenario_setup(plan->scenario)->map, 0, error)) {
        return error_wrap(error, "%s", options->scenario);
    }
    // Players are told nothing of a scenario's files, and its map's name is one of those.
    text_copy(plan->drawn->name, sizeof plan->drawn->name, "scenario");
    *plan->drawn->description = '\0';
    return true;
}

static bool arrange_seats(MatchPlan *plan, const MatchOptions *options, Error *error) {
    for (PlayerId player = 0; options->arranged && player < plan->lobby.seat_count; player++) {
        if (options->starts[player] >= plan->drawn->starts.count) {
            return error_set(error, "%s has no start %d", plan->drawn->name,
                             options->starts[player] + 1);
        }
        plan->lobby.seats[player].colour = options->colours[player];
        plan->lobby.seats[player].start = options->starts[player];
    }
    return true;
}

static bool load(MatchPlan *plan, const MatchOptions *options, uint8_t people, Error *error) {
    plan->content = content_create(options->mods, options->mod_count, error);
    plan->rules = plan->content ? rules_load(plan->content, error) : NULL;
    plan->shelf = plan->rules ? script_shelf_create(plan->content, error) : NULL;
    Lineup lineup = {0};
    if (!plan->shelf || !reflexes_check(plan->shelf, plan->rules, error) ||
        !choose_lineup(plan, options, people + match_options_ai_count(options), &lineup, error)) {
        return false;
    }
    lay_out_seats(&plan->lobby, &lineup, people);
    plan->lobby.scripted = plan->scenario != NULL;
    plan->lobby.objective = options->objective;
    if (plan->scenario && people > scenario_setup(plan->scenario)->people) {
        return error_set(error, "%s: it has seats for %d of the %d people", options->scenario,
                         scenario_setup(plan->scenario)->people, people);
    }
    return load_map(plan, options, error) && arrange_seats(plan, options, error) &&
           seat_ais(plan, options, people, error) &&
           (!plan->scenario || cast_scenario(plan, error));
}

void plan_mind_seat(const MatchPlan *plan, Seat *seat) {
    const Script *minder = script_find(script_shelf_personalities(plan->shelf), MINDER);
    seat->kind = minder && plan_find_ai(plan, minder, &seat->ai) ? SEAT_AI : SEAT_STANDING;
    seat->level = LEVEL_NORMAL;
    seat->ready = true;
    text_copy(seat->name, NAME_SIZE, seat->kind == SEAT_AI ? MINDER : "nobody");
}

static bool resume(MatchPlan *plan, const MatchOptions *options, uint8_t people, Error *error) {
    if (!resumption_load(plan, options->load, error)) {
        return false;
    }
    uint32_t named = match_options_ai_count(options);
    uint32_t spare = resumption_open_seats(plan, people, named);
    if (named > (uint32_t)__builtin_popcount(spare)) {
        return error_set(error, "%s: its AIs carry on, and it has empty seats for %d more, not %u",
                         options->load, __builtin_popcount(spare), named);
    }
    for (PlayerId player = 0; player < plan->lobby.seat_count; player++) {
        if (spare >> player & 1) {
            plan_mind_seat(plan, &plan->lobby.seats[player]);
        }
    }
    return seat_named_ais(plan, options, spare, error);
}

static bool check_options(const MatchOptions *options, uint8_t people, Error *error) {
    return match_options_check(options, people, error) &&
           (!options->result || file_check_writable(options->result, error)) &&
           (!options->record || file_check_writable(options->record, error)) &&
           (!options->save || file_check_writable(options->save, error));
}

MatchPlan *plan_create(const MatchOptions *options, uint8_t people, Error *error) {
    MatchPlan *plan = NEW(MatchPlan);
    plan->seed = options->seeded ? options->seed : draw_seed();
    plan->index = options->index;
    plan->validates = options->validates;
    plan->until = options->limited ? options->until : INT32_MAX;
    plan->result_path = options->result ? text_duplicate(options->result) : NULL;
    if (!check_options(options, people, error) ||
        !(options->load ? resume : load)(plan, options, people, error)) {
        plan_destroy(plan);
        return NULL;
    }
    plan->map = lobby_arrange_map(&plan->lobby, plan->drawn);
    plan->laid_out = plan->lobby;
    for (uint8_t ai = 0; ai < plan->ai_count; ai++) {
        plan->hashes[ai] = script_hash(plan->ais[ai]);
    }
    return plan;
}

bool plan_renew(MatchPlan *plan, const MatchOptions *options, Error *error) {
    uint32_t seats = plan->laid_out.seat_count;
    if (plan->scenario) {
        // With the same seed, since that may settle its map and its players.
        Scenario *again = scenario_repeat(plan->scenario, plan->seed, error);
        if (!again) {
            return false;
        }
        scenario_destroy(plan->scenario);
        plan->scenario = again;
    } else if (plan_load_map(plan, usual_map(options), seats, error) ||
               plan->drawn->starts.count >= seats) {
        plan->seed = options->seeded ? options->seed : draw_seed();
    } else {
        return false;
    }
    plan_seat(plan, &plan->laid_out);
    return true;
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
    if (plan->rules) {
        rules_destroy(plan->rules);
    }
    release_map(plan);
    free(plan->result_path);
    resumption_destroy(plan->resumption);
    free(plan);
}
