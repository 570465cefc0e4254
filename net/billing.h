// A match's lobby and result as a replay has them. No more of them than this is ever recorded.
#pragma once

#include "net/result.h"
#include "shared/replay/summary.h"

// Of a full record.
ReplayHeader billing_header(const Lobby *lobby, const Map *map, const Story *story);
ReplayEnding billing_ending(const MatchResult *result);

// The other way.
Lobby billing_lobby(const ReplayHeader *header);
