// A world, with the AIs and the scenario that act on it. It has no pace of its own. For one thread.
#pragma once

#include "server/match/ai_lines.h"
#include "server/save/draft.h"

typedef struct Match Match;

// What an AI said or did, for the chat.
typedef struct Utterance {
    PlayerId player;
    Remarks remarks;
} Utterance;

typedef ARRAY(Utterance) UtteranceArray;

typedef struct MatchDef {
    const MatchPlan *plan; // good for one match, and must outlive it
    bool patient;          // waits for its AIs, and so repeats exactly
    bool profiled;         // fills in world_profile
    const AiLines *lines;  // optional: to a server's loop; must outlive it
} MatchDef;

// A plan from a save gives the match as it was saved.
Match *match_create(const MatchDef *def, Error *error);
void match_destroy(Match *match);

// Whether all of a save can be loaded, which a plan alone does not show.
bool match_check_save(const char *path, Error *error);

// For people's orders, and to observe.
World *match_world(Match *match);

// Whether an AI plays that seat from now on: its own, or one that minds it for a person.
void match_mind(Match *match, PlayerId player, bool minded);

// For a save, between steps and before match_finish. It changes nothing in the match, and waits for
// no AI.
Draft *match_draft(Match *match);

// Decided, or at the plan's time limit.
bool match_is_over(const Match *match);
// False when the scenario has failed, or a plan that validates finds a fault.
bool match_step(Match *match, Error *error);
// Of the last step.
const UtteranceArray *match_utterances(const Match *match);
// As things stand. It must not step after this. People have no names in it yet.
MatchResult match_finish(Match *match);
