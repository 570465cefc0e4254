// Matches of the small game, for seeds.
#pragma once

#include "net/message.h"
#include "server/match/match.h"

// Two AIs, or else a scenario. The same each time.
MatchPlan *recording_plan(bool scripted);
// Played up to that tick.
Match *recording_play(const MatchPlan *plan, Tick until);

void recording_save(const char *path, bool scripted, Tick tick);

typedef void Recipient(void *user, const Message *message, Channel channel);

// What the first seat is sent in the two seconds from a tick on, as if it had joined then.
void recording_replicate(const MatchPlan *plan, Tick from, Recipient *recipient, void *user);

// What its first AI remembers after a think, packed but not compressed, and what it decided.
void recording_think(const MatchPlan *plan, ByteArray *memory, ByteArray *decision);
