#include "server/replication/state.h"
#include "shared/base/memory.h"

enum {
    STANDING_PERIOD = 4, // updates, for a client with a budget
    STANDING_SIZE = 40,  // about, in bytes
};

Replicator *replicator_create(const ReplicatorDef *def) {
    Replicator *replicator = NEW(Replicator);
    replicator->def = *def;
    replicator->flow = flow_make();
    return replicator;
}

void replicator_destroy(Replicator *replicator) {
    if (replicator) {
        array_free(&replicator->beliefs);
        array_free(&replicator->events);
        array_free(&replicator->needs);
        free(replicator);
    }
}

static bool standings_equal(const Standing *a, const Standing *b) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Account *x = &a->accounts[i], *y = &b->accounts[i];
        if (x->money != y->money || x->income != y->income || x->spending != y->spending ||
            x->lost_income != y->lost_income || x->cut_off != y->cut_off ||
            x->defeated != y->defeated || x->outcome != y->outcome || x->subject != y->subject) {
            return false;
        }
    }
    return a->thing_count == b->thing_count && a->thing_limit == b->thing_limit &&
           a->objective.kind == b->objective.kind && a->objective.limit == b->objective.limit &&
           a->sees_all == b->sees_all && a->over == b->over && a->winner == b->winner;
}

static void send_standing(Replicator *replicator, const Update *update) {
    const Standing *standing = &update->observation->standing;
    bool due =
        update->exact || replicator->updates - replicator->standing_update >= STANDING_PERIOD;
    if (replicator->updates == 0 || (due && !standings_equal(standing, &replicator->standing))) {
        replicator->standing = *standing;
        replicator->standing_update = replicator->updates;
        flow_spend(&replicator->flow, STANDING_SIZE);
        replicator->def.send(replicator->def.user,
                             &(Message){.kind = MESSAGE_STANDING, .standing = *standing},
                             BY_STREAM);
    }
}

static void choose_focus(Replicator *replicator, bool exact) {
    Focus *focus = &replicator->focus;
    *focus = exact ? focus_exact() : focus_of(replicator->camera);
    replicator->close = focus_is_close(focus);
    if (!exact) {
        focus_blur(focus, belief_error_at(replicator->unmet, focus->near_tolerance));
    }
}

void replicator_update(Replicator *replicator, const Update *update) {
    Update actual = *update;
    if (update->exact || replicator->updates == 0) {
        actual.channel = BY_STREAM;
    }
    choose_focus(replicator, update->exact);
    flow_advance(&replicator->flow, update->now_ms);
    changes_send(replicator, update);
    send_standing(replicator, update);
    snapshots_send(replicator, &actual);
    replicator->tick = update->observation->tick;
    replicator->updates++;
}

void replicator_take_receipt(Replicator *replicator, const Receipt *receipt) {
    flow_take_receipt(&replicator->flow, receipt);
    if (receipt->serial <= replicator->serial) {
        replicator->confirmed_serial = MAX(replicator->confirmed_serial, receipt->serial);
    }
}

void replicator_set_camera(Replicator *replicator, CellRect area) {
    replicator->camera = area;
}
