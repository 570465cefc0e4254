// Rules never change under a thread that reads them. So the match is stopped and drafted, as for a
// save, and another is resumed from that draft under the new rules. A later save then holds those,
// and the replay ends here and another begins, each true to one set of rules.
#include "server/revision.h"

#include "server/reflex/reflexes.h"
#include "server/save/resumption.h"
#include "server/server_private.h"
#include "shared/base/text.h"
#include "shared/content/rules_load.h"

enum {
    LOOK_PERIOD_MS = 150
};

void revision_begin(Server *server) {
    const Content *content = server->hall.plan->content;
    if (content) {
        server->revision.watch = content_watch_start(content, "rules");
    }
}

// `cause` is NULL if the rules are taken.
static void tell(const Server *server, const Error *cause) {
    Message message = {.kind = MESSAGE_ASIDE,
                       .aside.kind = cause ? ASIDE_RULES_KEPT : ASIDE_RULES_RELOADED};
    text_copy(message.aside.text, ASIDE_SIZE, cause ? cause->message : "");
    network_broadcast(server->network, &message);
}

static bool are_offered(const Server *server, const Rules *rules) {
    ByteArray bytes = {0};
    rules_encode(rules, &bytes);
    Label label = label_of(&bytes);
    array_free(&bytes);
    return label_equal(&label, &server->roster.stock.offer.labels[PARCEL_RULES]);
}

static Rules *read_rules(const MatchPlan *plan, Error *error) {
    Faults faults = {0};
    Rules *rules = rules_reread(plan->content, plan->rules, &faults);
    if (faults_finish(&faults, error) && !reflexes_check(plan->shelf, rules, error)) {
        error_wrap(error, "reflexes stay as they were when the match began");
        rules_destroy(rules);
        return NULL;
    }
    return rules;
}

void revision_beat(Server *server) {
    Revision *revision = &server->revision;
    uint64_t now = uv_now(server->def.loop);
    if (!revision->watch.content || revision->rules || server->stopping ||
        now - revision->looked_ms < LOOK_PERIOD_MS) {
        return;
    }
    revision->looked_ms = now;
    if (!content_watch_look(&revision->watch)) {
        return;
    }
    Error error;
    Rules *rules = read_rules(server->hall.plan, &error);
    if (rules && !are_offered(server, rules)) {
        revision->rules = rules;
        worker_hand_over(sitting_worker(server->sitting));
    } else {
        tell(server, rules ? NULL : &error);
        rules_destroy(rules);
    }
}

bool revision_take_report(Server *server, Report *report) {
    Revision *revision = &server->revision;
    if (*report->hindrance.message) {
        tell(server, &report->hindrance);
        revision_free(revision);
    }
    if (!report->handover || server->stopping) {
        return false;
    }
    revision->draft = report->handover;
    report->handover = NULL;
    server->failed |= !recording_conclude(server, report, &server->error);
    return true;
}

// A match uses up its scenario.
static bool renew_scenario(MatchPlan *plan, Error *error) {
    Scenario *again = plan->scenario ? scenario_repeat(plan->scenario, plan->seed, error) : NULL;
    if (again) {
        scenario_destroy(plan->scenario);
        plan->scenario = again;
    }
    return again || !plan->scenario;
}

// Takes the rules. They stay the plan's only if a match can be made with them.
static bool try_rules(MatchPlan *plan, Rules *rules, Error *error) {
    plan->resumption->former = plan->rules;
    plan->rules = rules;
    Match *trial =
        renew_scenario(plan, error) ? match_create(&(MatchDef){.plan = plan}, error) : NULL;
    bool playable = trial != NULL;
    match_destroy(trial);
    if (!playable) {
        plan->rules = plan->resumption->former;
        plan->resumption->former = NULL;
        rules_destroy(rules);
    }
    return playable;
}

// Each is let into the match again once they have the rules.
static void offer_rules(Server *server) {
    server->game.rules = server->hall.plan->rules;
    server->game.lobby_changed = true;
    roster_offer(&server->roster);
    for (uint32_t i = 0; i < server->roster.members.count; i++) {
        Member *member = server->roster.members.items[i];
        replicator_destroy(member->replicator);
        member->replicator = NULL;
    }
}

bool revision_resume(Server *server, Error *error) {
    Revision *revision = &server->revision;
    MatchPlan *plan = server->hall.plan;
    if (!revision->draft) {
        return true;
    }
    Error cause;
    broker_hang_up(server->broker);
    worker_join(sitting_worker(server->sitting));
    saving_interrupt(server);
    resumption_from_draft(plan, revision->draft);
    bool taken = try_rules(plan, revision->rules, &cause);
    revision->rules = NULL;
    revision_free(revision);
    if (taken) {
        offer_rules(server);
    }
    tell(server, taken ? NULL : &cause);
    return renew_scenario(plan, error) &&
           sitting_restart(server->sitting, broker_open(server->broker, plan, true), error);
}

void revision_free(Revision *revision) {
    rules_destroy(revision->rules);
    draft_destroy(revision->draft);
    revision->rules = NULL;
    revision->draft = NULL;
}
