#include "server/match/filming.h"

#include "net/billing.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/replay/recorder.h"
#include "shared/sim/testimony.h"

static void take_frame(const Filming *filming, const World *world, bool last) {
    Recorder *recorder = filming->recorder;
    Take *take = recorder_take(recorder, world_tick(world), last);
    if (take) {
        world_observe(world, TEAM_ALL, &take->frame.observation);
        world_witness(world, &take->frame.witness);
        take->history = *world_past(world);
        if (filming->scenario) {
            bulletin_follow(&take->frame.bulletin, scenario_bulletin(filming->scenario, 0));
        }
        recorder_submit(recorder);
    }
}

void filming_start(Filming *filming, const MatchPlan *plan, const World *world, ReplayPlace place,
                   bool patient) {
    *filming = (Filming){.scenario = plan->scenario};
    if (!replay_place_is_set(place)) {
        return;
    }
    const Story *story = plan->scenario ? &scenario_setup(plan->scenario)->story : &(Story){0};
    TapeDef def = {place, billing_header(&plan->lobby, plan->map, story), plan->rules, plan->map};
    filming->recorder = recorder_start(&def, patient, &filming->outcome.fault);
    if (filming->recorder) {
        take_frame(filming, world, false);
    }
}

void filming_step(Filming *filming, const World *world) {
    if (filming->recorder) {
        recorder_hear(filming->recorder, world_news(world, TEAM_ALL));
        take_frame(filming, world, false);
    }
}

bool filming_finish(Filming *filming, const World *world, const MatchResult *result) {
    ReplayOutcome *outcome = &filming->outcome;
    if (filming->recorder) {
        take_frame(filming, world, true);
        text_copy(outcome->path, sizeof outcome->path, recorder_path(filming->recorder));
        recorder_finish(filming->recorder,
                        result ? billing_ending(result) : (ReplayEnding){.winner = TEAM_NONE},
                        result ? &result->history : world_past(world), &outcome->fault);
        filming->recorder = NULL;
        outcome->full = file_exists(outcome->path);
        if (!outcome->full) {
            *outcome->path = '\0';
        }
    }
    return !*outcome->fault.message;
}
