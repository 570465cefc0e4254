// The time between matches: it loads what the next one needs, and lets those in the lobby change
// it.
#pragma once

#include "net/throttle.h"
#include "server/roster.h"

// Fill in the first five.
typedef struct Hall {
    Roster *roster;
    MatchOptions *options; // from match_options_copy; the hall takes them
    uint8_t people;
    bool permits[PERMIT_COUNT];
    bool lists_maps;

    MatchPlan *plan;
    char map[MAP_NAME_SIZE]; // the host's choice, or empty
    char *file;              // of a map that the options first named by its path, or NULL
    MapListing filed;        // that map
    bool edited;             // it is not as the options have it
    bool awaits_resumption;  // the plan is from a save, and has yet to be played
    Lobby before_match;
    Throttle map_making;
} Hall;

void hall_free(Hall *hall);

// Lays the lobby out as the options have it, with nobody in its seats.
bool hall_open(Hall *hall, Error *error);
// In place of the first hall_open: the lobby of the save that `options` name. Later matches are
// as the hall's own options have them.
bool hall_resume(Hall *hall, const MatchOptions *options, uint8_t people, Error *error);
// After a match, with all read afresh, and with the seats as they were if they still fit.
bool hall_reopen(Hall *hall, Error *error);

// False, with words for that member, if it is not to be.
bool hall_edit(Hall *hall, Member *member, LobbyEdit edit, Error *why);
// Makes a listed map that of the options: at once, or after the match.
bool hall_set_map(Hall *hall, const char *name, Error *why);

// Gives the open seats of a saved match to AIs, if the match can then start.
void hall_mind_absentees(Hall *hall);

// Settles the plan, and gives the game context the match's lobby.
void hall_close(Hall *hall);
