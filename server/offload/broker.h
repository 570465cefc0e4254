// The server loop's side of its AIs: it measures the peers, has the allotment say who runs which,
// carries questions and answers, and passes on what the AIs have to tell. For the loop's thread.
#pragma once

#include "server/match/ai_lines.h"
#include "server/roster.h"

typedef struct Broker Broker;

// `wake` is called from any thread, when the loop should call broker_beat.
Broker *broker_create(Roster *roster, void (*wake)(void *user), void *user);
// After the match's worker is destroyed, and broker_hang_up before that.
void broker_destroy(Broker *broker);

// Call it whenever the loop settles, in the lobby too.
void broker_beat(Broker *broker, const MatchPlan *plan);
// Takes a "volunteer", "capacity", "answer" or "aside".
void broker_handle(Broker *broker, Member *member, const Message *message);

// Whether it is worth holding the start a moment longer, for a peer's first replies.
bool broker_is_measuring(const Broker *broker);
// Places the AIs of a match that is about to start. The lines last until the next call.
const AiLines *broker_open(Broker *broker, const MatchPlan *plan, bool workshop);
// Takes the AIs' last words, and says who ran them.
HostLog broker_conclude(Broker *broker);
// Lets the AIs' threads end.
void broker_hang_up(Broker *broker);
