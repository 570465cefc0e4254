// A match on a thread of its own, at a pace. Orders go in and reports come out, through mailboxes,
// and it never waits for whoever reads them. For the one thread that starts it.
#pragma once

#include "server/match/match.h"
#include "server/match/tick_tally.h"
#include "shared/replay/folder.h"

typedef struct Worker Worker;

typedef struct WorkerDef {
    const MatchPlan *plan; // must outlive it
    uint32_t watched;      // a bit for each team to report on, TEAM_ALL among them
    Pace pace;
    bool flat_out;    // ignores the pace, waits for its AIs, and makes only its last report
    bool drafts_last; // its last report has a draft, asked for or not
    bool profiled;
    const AiLines *lines; // as in MatchDef
    ReplayPlace replays;  // optional; its folder must outlive it
    // Called on the worker's thread, when there is a report.
    void (*wake)(void *user);
    void *user;
} WorkerDef;

// One is made for each tick, unless they come faster than they are read, and as often when paused.
typedef struct Report {
    Tick tick;
    uint32_t watched; // the teams that it has an observation of
    Observation observations[TEAM_ALL + 1];
    News news[TEAM_ALL + 1];   // since the report before
    UtteranceArray utterances; // likewise
    TickTally ticks;           // likewise
    Bulletin bulletins[MAX_PLAYERS];
    TickProfile profile;
    Draft *draft; // if one was asked for; whoever takes it sets this to NULL
    // The answer to worker_hand_over: a complete draft, to be taken likewise; or why there is none.
    Draft *handover;
    Error hindrance;
    bool last;
    bool failed; // then only `error` is filled in
    Error error;
    MatchResult result;   // of the last
    ReplayOutcome replay; // likewise
} Report;

Worker *worker_start(const WorkerDef *def, Error *error);
// Both stop it, and wait for that. The second allows NULL.
void worker_join(Worker *worker);
void worker_destroy(Worker *worker);

// These two copy the list of things.
void worker_command(Worker *worker, PlayerId player, const Command *command);
void worker_give(Worker *worker, PlayerId player, const Gift *gift);
void worker_ping(Worker *worker, PlayerId player, Vec2 point);
void worker_resign(Worker *worker, PlayerId player);
void worker_set_pace(Worker *worker, Pace pace);
// In place of the definition's.
void worker_watch(Worker *worker, uint32_t watched);
// See match_mind.
void worker_mind(Worker *worker, PlayerId player, bool minded);
// The next report has a draft of the match, as it is once the orders before this are obeyed.
void worker_draft(Worker *worker);
// As worker_stop, if the match can be drafted, so that another worker can go on from there. If not,
// it plays on.
void worker_hand_over(Worker *worker);
// The last report follows.
void worker_stop(Worker *worker);

// The oldest, or NULL. Give it back after reading it.
Report *worker_take_report(Worker *worker);
void worker_give_back(Worker *worker, Report *report);
