#include "server/lobby/hall.h"

#include <string.h>

#include "server/lobby/seating.h"
#include "server/save/resumption.h"
#include "shared/base/text.h"
#include "shared/base/thread_time.h"
#include "shared/content/recipe.h"

// Milliseconds of the loop's processor time that a stranger's changes of map may take.
static const Rate MAP_MAKING = {.a_second = 200, .at_once = 3000};

void hall_free(Hall *hall) {
    plan_destroy(hall->plan);
    match_options_destroy(hall->options);
    free(hall->file);
}

static void note_file(Hall *hall, const Map *map) {
    const char *given = hall->options->map;
    if (given && strcmp(given, map->name) != 0 && !recipe_is_meant(map->name)) {
        hall->file = text_duplicate(given);
        hall->filed =
            (MapListing){.width = map->width, .height = map->height, .players = map->starts.count};
        text_copy(hall->filed.name, sizeof hall->filed.name, map->name);
    }
}

static bool is_filed(const Hall *hall, const MapListing *map) {
    return hall->file && strcmp(map->name, hall->filed.name) == 0;
}

// What map_load knows it by.
static const char *source_of(const Hall *hall, const MapListing *map) {
    return is_filed(hall, map) ? hall->file : map->name;
}

static void list_map(Catalogue *catalogue, const MapListing *map) {
    if (catalogue->map_count < MAX_LISTED_MAPS && text_is_printable(map->name, strlen(map->name))) {
        catalogue->maps[catalogue->map_count++] = *map;
    }
}

// A file comes first, and hides a map of the same name.
static void list_maps(const Hall *hall, Catalogue *catalogue) {
    if (hall->file) {
        list_map(catalogue, &hall->filed);
    }
    MapListingArray maps = map_list(hall->plan->content);
    for (uint32_t i = 0; i < maps.count; i++) {
        if (!is_filed(hall, &maps.items[i])) {
            list_map(catalogue, &maps.items[i]);
        }
    }
    array_free(&maps);
    list_map(catalogue, &(MapListing){RECIPE_NAME, MAP_MAX_SIZE, MAP_MAX_SIZE, MAX_PLAYERS});
}

static void make_catalogue(const Hall *hall, Catalogue *catalogue) {
    const MatchPlan *plan = hall->plan;
    *catalogue = (Catalogue){.ai_count = plan->ai_count};
    for (uint8_t i = 0; i < plan->ai_count; i++) {
        plan_name_ai(plan, i, catalogue->ais[i]);
    }
    if (hall->lists_maps && !plan->scenario && !plan->resumption) {
        list_maps(hall, catalogue);
    }
}

static uint32_t seats_of(const MatchPlan *plan) {
    return plan->scenario || plan->resumption ? plan->lobby.seat_count : plan->drawn->starts.count;
}

static void show_plan(Hall *hall, SeatKind added) {
    Game *game = hall->roster->game;
    game->rules = hall->plan->rules;
    game->map = hall->plan->drawn;
    game->story = hall->plan->scenario ? scenario_setup(hall->plan->scenario)->story : (Story){0};
    hall->roster->saved = hall->plan->resumption ? &hall->plan->resumption->header : NULL;
    seating_resize(&game->lobby, seats_of(hall->plan), added);
    roster_offer(hall->roster);
    roster_follow_lobby(hall->roster);
}

static void adopt(Hall *hall, MatchPlan *plan, const Lobby *lobby) {
    Game *game = hall->roster->game;
    game->lobby = *lobby;
    game->started = game->ended = false;
    if (plan != hall->plan) {
        plan_destroy(hall->plan);
    }
    hall->plan = plan;
    make_catalogue(hall, &game->catalogue);
    show_plan(hall, SEAT_CLOSED);
}

static void start_afresh(Hall *hall, MatchPlan *plan) {
    Lobby lobby = plan->lobby;
    memcpy(lobby.permits, hall->permits, sizeof lobby.permits);
    lobby.ai_hosting = hall->options->ai_hosting;
    *hall->map = '\0';
    hall->edited = false;
    hall->roster->host = NULL;
    adopt(hall, plan, &lobby);
}

// A file that has gone bad must not stop a server that is running, so this may be the plan that it
// has.
static MatchPlan *next_plan(Hall *hall, Error *error) {
    Error cause;
    bool renewable = hall->plan && !hall->plan->resumption;
    MatchPlan *plan = plan_create(hall->options, hall->people, renewable ? &cause : error);
    if (plan && !renewable) {
        note_file(hall, plan->drawn);
    }
    if (plan || !renewable) {
        return plan;
    }
    log_print(hall->roster->log, LOG_WARNING, "%s; the files stay as they were last read",
              cause.message);
    return plan_renew(hall->plan, hall->options, error) ? hall->plan : NULL;
}

bool hall_open(Hall *hall, Error *error) {
    MatchPlan *plan = hall->awaits_resumption ? hall->plan : next_plan(hall, error);
    if (plan) {
        start_afresh(hall, plan);
    }
    return plan != NULL;
}

// Nobody should gather for a save that will then fail.
bool hall_resume(Hall *hall, const MatchOptions *options, uint8_t people, Error *error) {
    bool whole = !hall->lists_maps || match_check_save(options->load, error);
    hall->plan = whole ? plan_create(options, people, error) : NULL;
    hall->awaits_resumption = true;
    return hall->plan && hall_open(hall, error);
}

static MapListing list_recipe(Recipe recipe) {
    MapListing map = {.players = recipe.players};
    recipe_to_name(recipe, map.name);
    return map;
}

// A random map that does not say otherwise has the seats that the lobby has now.
static bool find_map(const Hall *hall, const char *name, MapListing *out, Error *why) {
    const Game *game = hall->roster->game;
    Recipe recipe = recipe_usual((uint32_t)hall->plan->seed, game->lobby.seat_count);
    if (hall->plan->resumption) {
        return error_set(why, TR_LATER("the save settles that"));
    }
    if (hall->plan->scenario) {
        return error_set(why, TR_LATER("the scenario settles the map"));
    }
    if (recipe_is_meant(name)) {
        bool sound = recipe_from_name(name, &recipe, why);
        *out = list_recipe(recipe);
        return sound;
    }
    for (uint8_t i = 0; i < game->catalogue.map_count; i++) {
        if (strcmp(game->catalogue.maps[i].name, name) == 0) {
            *out = game->catalogue.maps[i];
            return true;
        }
    }
    return error_set(why, "the server has no map \"%s\"", name);
}

// The files may have changed. An AI that is gone leaves its seat open.
static void carry_seats(Lobby *lobby, const MatchPlan *old, const MatchPlan *plan) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        Seat *seat = &lobby->seats[player];
        if (seat->kind == SEAT_AI && !plan_find_ai(plan, old->ais[seat->ai], &seat->ai)) {
            seating_vacate(seat, SEAT_OPEN);
        }
        if (plan->scenario) {
            seat->team = plan->lobby.seats[player].team;
        }
    }
}

static void turn_out_spectators(const Roster *roster) {
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *member = roster->members.items[i];
        if (member == roster->host || member_player(member) != PLAYER_NONE) {
            continue;
        }
        if (!roster->game->lobby.permits[PERMIT_SPECTATORS]) {
            peer_reject(member->peer, REJECTION_NO_SPECTATORS, SPECTATORS_RULE);
        } else if (roster_would_see_twice(roster, member->peer, true)) {
            peer_reject(member->peer, REJECTION_SECOND_VIEW, SECOND_VIEW_RULE);
        }
    }
}

// A saved match's seats have nothing to do with the next one's.
static void seat_anew(Hall *hall, MatchPlan *plan) {
    Roster *roster = hall->roster;
    Lobby *lobby = &roster->game->lobby;
    Lobby played = *lobby;
    start_afresh(hall, plan);
    for (uint32_t i = 0; i < roster->members.count; i++) {
        const Member *member = roster->members.items[i];
        LobbyEdit edit = {.kind = EDIT_SIT, .seat = lobby_open_seat(lobby)};
        if (seating_find(&played, member) != PLAYER_NONE && edit.seat != PLAYER_NONE) {
            seating_edit(lobby, NULL, edit, member);
        }
    }
    roster_follow_lobby(roster);
    turn_out_spectators(roster);
}

bool hall_reopen(Hall *hall, Error *error) {
    MatchPlan *plan = next_plan(hall, error);
    if (!plan) {
        return false;
    }
    Roster *roster = hall->roster;
    if (!roster->host) {
        start_afresh(hall, plan);
        return true;
    }
    if (hall->plan->resumption) {
        seat_anew(hall, plan);
        return true;
    }
    Lobby lobby = hall->before_match;
    seating_reopen(&lobby, &roster->game->lobby);
    MapListing chosen = {0};
    if (find_map(hall, hall->map, &chosen, NULL) &&
        !plan_load_map(plan, source_of(hall, &chosen), chosen.players, NULL)) {
        *hall->map = '\0';
    }
    if (plan->scenario ? lobby.seat_count == seats_of(plan)
                       : seating_needed(&lobby) <= seats_of(plan)) {
        carry_seats(&lobby, hall->plan, plan);
        hall->edited = true; // a newcomer may have an AI's seat

        adopt(hall, plan, &lobby);
        return true;
    }
    for (uint32_t i = 0; i < roster->members.count; i++) {
        peer_reject(roster->members.items[i]->peer, REJECTION_FULL,
                    "the next match has other seats");
    }
    if (plan != hall->plan) {
        plan_destroy(plan);
    }
    return hall_open(hall, error);
}

static bool check_room(const MapListing *map, uint32_t needed, Error *why) {
    return needed <= map->players ||
           error_set(why, TR_LATER("that map has too few seats for everybody here"));
}

// The cause may name the server's files, so it goes only to the log.
static bool refuse_to_load(const Hall *hall, const Error *cause, Error *why) {
    log_print(hall->roster->log, LOG_WARNING, "%s", cause->message);
    return error_set(why, TR_LATER("the server cannot load that"));
}

// `added` is the kind of the seats that a bigger map brings.
static bool change_map(Hall *hall, const MapListing *map, SeatKind added, Error *why) {
    Lobby *lobby = &hall->roster->game->lobby;
    Error cause;
    if (!check_room(map, seating_needed(lobby), why)) {
        return false;
    }
    if (!plan_load_map(hall->plan, source_of(hall, map), map->players, &cause)) {
        return refuse_to_load(hall, &cause, why);
    }
    text_copy(hall->map, sizeof hall->map, map->name);
    seating_unready(lobby);
    show_plan(hall, added);
    log_print(hall->roster->log, LOG_INFO, "the map is now %s", map->name);
    return true;
}

static bool choose_map(const Hall *hall, LobbyEdit edit, MapListing *out, Error *why) {
    const Game *game = hall->roster->game;
    if (edit.kind == EDIT_MAP) {
        return find_map(hall, game->catalogue.maps[edit.value].name, out, why);
    }
    Recipe recipe = recipe_usual(0, 0);
    if (!recipe_from_name(game->map->name, &recipe, why)) {
        return false;
    }
    recipe.seed = edit.kind == EDIT_MAP_SEED ? edit.value : recipe.seed;
    recipe.players =
        edit.kind == EDIT_MAP_PLAYERS ? MAX(edit.value, RECIPE_MIN_PLAYERS) : recipe.players;
    recipe.size = edit.kind == EDIT_MAP_SIZE ? (MapSize)edit.value : recipe.size;
    recipe.style = edit.kind == EDIT_MAP_STYLE ? (MapStyle)edit.value : recipe.style;
    *out = list_recipe(recipe);
    return true;
}

static bool check_edit(const Hall *hall, const Member *member, LobbyEdit edit, Error *why) {
    const Roster *roster = hall->roster;
    const Game *game = roster->game;
    Error cause;
    if (!lobby_allows(&game->lobby, edit, member_player(member), member == roster->host, why)) {
        return false;
    }
    if ((edit.kind == EDIT_MAP && edit.value >= game->catalogue.map_count) ||
        (edit.kind == EDIT_AI && edit.value >= game->catalogue.ai_count)) {
        return error_set(why, "there is no such choice");
    }
    if (edit.kind == EDIT_AI && !personality_check(hall->plan->ais[edit.value], &cause)) {
        return refuse_to_load(hall, &cause, why);
    }
    return edit.kind > EDIT_WATCH ||
           !roster_would_see_twice(roster, member->peer, edit.kind == EDIT_WATCH) ||
           error_set(why, SECOND_VIEW_RULE);
}

// A dedicated server must still start with as many players as it was set up for.
static bool edit_map(Hall *hall, const Member *member, LobbyEdit edit, Error *why) {
    bool owner = member_is_owner(member);
    uint64_t now = uv_now(hall->roster->loop), start = thread_time_ns();
    if (!owner && !throttle_allow(&hall->map_making, MAP_MAKING, 1, now)) {
        return error_set(why, TR_LATER("the map has changed too often; wait a moment"));
    }
    MapListing map = {0};
    bool changed = choose_map(hall, edit, &map, why) &&
                   change_map(hall, &map, owner ? SEAT_OPEN : SEAT_CLOSED, why);
    throttle_charge(&hall->map_making, MAP_MAKING, (uint32_t)((thread_time_ns() - start) / 1000000),
                    now);
    return changed;
}

bool hall_edit(Hall *hall, Member *member, LobbyEdit edit, Error *why) {
    Game *game = hall->roster->game;
    if (!check_edit(hall, member, edit, why)) {
        return false;
    }
    hall->edited = true;
    if (edit_changes_map(edit)) {
        return edit_map(hall, member, edit, why);
    }
    seating_edit(&game->lobby, &game->catalogue, edit, member);
    if (edit.kind != EDIT_COLOUR) {
        seating_unready(&game->lobby);
    }
    roster_follow_lobby(hall->roster);
    turn_out_spectators(hall->roster);
    return true;
}

bool hall_set_map(Hall *hall, const char *name, Error *why) {
    const Game *game = hall->roster->game;
    MapListing map = {0};
    if (!find_map(hall, name, &map, why)) {
        return false;
    }
    uint32_t usual = hall->people + match_options_ai_count(hall->options);
    if (!check_room(&map, MAX(usual, seating_needed(&game->lobby)), why) ||
        (!game->started && !change_map(hall, &map, SEAT_CLOSED, why))) {
        return false;
    }
    MatchOptions changed = *hall->options;
    // As it was asked for: with no seed, each match gets a new random map.
    changed.map = recipe_is_meant(name) ? name : source_of(hall, &map);
    MatchOptions *old = hall->options;
    hall->options = match_options_copy(&changed);
    match_options_destroy(old);
    text_copy(hall->map, sizeof hall->map, map.name);
    return true;
}

void hall_mind_absentees(Hall *hall) {
    Game *game = hall->roster->game;
    Lobby lobby = game->lobby;
    for (PlayerId open; (open = lobby_open_seat(&lobby)) != PLAYER_NONE;) {
        plan_mind_seat(hall->plan, &lobby.seats[open]);
    }
    if (lobby_is_ready(&lobby)) {
        game->lobby = lobby;
        game->lobby_changed = true;
    }
}

void hall_close(Hall *hall) {
    Game *game = hall->roster->game;
    hall->before_match = game->lobby;
    hall->awaits_resumption = false;
    game->lobby = seating_close_up(&game->lobby);
    plan_seat(hall->plan, &game->lobby);
    roster_follow_lobby(hall->roster);
}
