// Keeps a client's replays. It records what the view shows, and puts the server's full record in
// the place of that, if one comes. For the client's thread.
#pragma once

#include "net/game.h"
#include "shared/replay/folder.h"
#include "shared/view/view.h"

typedef struct Keeper Keeper;

// It copies the texts.
Keeper *keeper_create(ReplayPlace place);
// Ends any recording as it stands.
void keeper_destroy(Keeper *keeper);
// Of the last match.
const ReplayOutcome *keeper_outcome(const Keeper *keeper);

// The game, with its rules and map, must outlive the recording.
void keeper_begin(Keeper *keeper, const Game *game, TeamId team);
// Whenever the view has changed, with the news since the last time.
void keeper_watch(Keeper *keeper, const View *view, const News *news);
// The result may be NULL.
void keeper_end(Keeper *keeper, const View *view, const MatchResult *result);

// How large a full record it would take.
uint32_t keeper_wish(const Keeper *keeper);
// False if the server should not have sent that.
bool keeper_take_part(Keeper *keeper, const RecordPart *part, Error *error);
// No more of it will come.
void keeper_give_up(Keeper *keeper);
