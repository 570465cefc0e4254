#include "client/play/orders.h"

#include "client/translate.h"
#include "client/wording.h"
#include "shared/base/text.h"

enum {
    PROMISE_TICKS = TICKS_PER_SECOND // by when the view should show a new setting
};

// While the line is down it would be lost, so it must not seem taken.
static bool send_command(Play *play, const Command *command) {
    bool sending = command->thing_count > 0 && !play->known->reconnect_seconds;
    if (sending) {
        session_command(play->session, command);
    }
    return sending;
}

static void acknowledge(Play *play, const Command *command) {
    const Order *order = &command->order;
    const Observation *observation = &play->known->observation;
    const Thing *target = observation_find(observation, order->target);
    unsigned needs = order_kind_needs(order->kind);
    if (target || needs & NEEDS_POINT) {
        play->receipt = (Receipt){target ? target->position : order->point, command->line,
                                  needs & NEEDS_RADIUS ? order->radius : 0, order->kind, play->now};
    }
    TypeId type = observation_find(observation, command->things[0])->type;
    array_push(&play->cues.fresh, (Cue){CUE_ORDERED, type, .order = order->kind});
}

// Leaves those that the verb suits in `play->things`.
static Command address(Play *play, Verb verb, Order order, bool queue) {
    const Selection *selection = &play->selection;
    play->things.count = 0;
    for (uint32_t i = 0; i < selection->tallies.count; i++) {
        TypeId type = selection->tallies.items[i].type;
        if (selection_commands(selection, type) &&
            verb_suits(verb, play->known->rules, rules_type(play->known->rules, type))) {
            selection_gather(selection, play->known, type, &play->things);
        }
    }
    return (Command){order, queue, play->things.items, .thing_count = play->things.count};
}

static bool give(Play *play, Verb verb, Order order, bool queue) {
    Command command = address(play, verb, order, queue);
    bool sent = send_command(play, &command);
    if (sent) {
        acknowledge(play, &command);
    }
    return sent;
}

uint16_t orders_setting(const Play *play, Verb verb) {
    const Promise *promise = &play->promises[verb];
    if (promise->until > play->known->observation.tick) {
        return promise->value;
    }
    uint16_t shared = selection_flags(&play->selection, play->known, verb);
    return verb == VERB_STANCE ? (uint16_t)thing_stance(&(Thing){.flags = shared})
                               : (shared & VERBS[verb].flag) != 0;
}

static void switch_setting(Play *play, Verb verb, bool queue) {
    uint16_t value = orders_setting(play, verb);
    value = (uint16_t)(verb == VERB_STANCE ? (value + 1) % STANCE_COUNT : !value);
    Order order = {VERBS[verb].order, .value = value};
    if (verb == VERB_SELF_DESTRUCT) {
        order = (Order){.kind = value ? ORDER_SELF_DESTRUCT : ORDER_STOP};
    }
    if (give(play, verb, order, queue && order.kind == ORDER_SELF_DESTRUCT)) {
        play->promises[verb] = (Promise){value, play->known->observation.tick + PROMISE_TICKS};
    }
}

static void take_up(Play *play, Verb verb, TypeId type) {
    play_cancel(play);
    play->tool = (Tool){.held = true, .verb = verb, .type = type};
    array_push(&play->cues.fresh, (Cue){CUE_TOOL, type, .order = VERBS[verb].order});
}

void orders_choose(Play *play, Verb verb, bool queue) {
    if (selection_count(&play->selection, play->known, verb) == 0) {
        return;
    }
    if (VERBS[verb].prompt) {
        take_up(play, verb, TYPE_NONE);
    } else if (verb == VERB_STOP) {
        play_cancel(play);
        play->promises[VERB_SELF_DESTRUCT] = (Promise){0};
        give(play, verb, (Order){.kind = ORDER_STOP}, queue);
    } else {
        switch_setting(play, verb, queue);
    }
}

// If so, it tells the player why.
static bool is_locked(Play *play, TypeId type) {
    if (type_set_has(&play->known->bulletin.locked, type)) {
        play_alert(play, (Alert){ALERT_REFUSAL, .text = wording_refusal(REFUSAL_FORBIDDEN)});
        return true;
    }
    const ThingType *lack = census_lack(&play->census, play->known->rules, type);
    if (lack) {
        char *text = text_format(tr("Build this first: %s"), tr(lack->title));
        play_alert(play, (Alert){ALERT_REFUSAL, .text = text});
        free(text);
    }
    return lack != NULL;
}

void orders_produce(Play *play, TypeId type, int count) {
    if (count < 0 || !is_locked(play, type)) {
        Order order = {count > 0 ? ORDER_PRODUCE : ORDER_CANCEL, .type = type,
                       .count = (uint16_t)abs(count)};
        give(play, VERB_REPEAT, order, true); // which suits just the factories
    }
}

void orders_choose_product(Play *play, uint32_t index, int count) {
    const ThingType *maker = selection_maker(&play->selection, play->known->rules);
    if (!maker || index >= maker->builds.count) {
        return;
    }
    TypeId type = maker->builds.items[index];
    if (maker->structure) {
        orders_produce(play, type, count);
    } else if (count < 0) {
        play_cancel(play);
    } else if (!is_locked(play, type)) {
        take_up(play, VERB_BUILD, type);
    }
}

static bool build(Play *play, Click click) {
    Probe probe = {click.dragged ? click.end : click.point, 0, play->tool.type, click.dragged,
                   click.point};
    const Sounding *sounding = session_probe(play->session, probe);
    if (!sounding) {
        return false;
    }
    Command command =
        address(play, VERB_BUILD, (Order){ORDER_BUILD, .type = play->tool.type}, click.queue);
    bool built = false;
    for (uint32_t i = 0; i < sounding->row.count; i++) {
        if (sounding->row.refusals[i] == REFUSAL_NONE) {
            command.order.point = sounding->row.sites[i];
            built |= send_command(play, &command);
            command.queue = true;
        }
    }
    if (built) {
        acknowledge(play, &command);
    } else {
        play_alert(play, (Alert){.kind = ALERT_REFUSAL}); // the words are by the pointer already
    }
    return built;
}

static bool follow_intent(Play *play, Click click) {
    intent_commands(play->known, &play->selection, click, &play->commands);
    bool sent = false;
    for (uint32_t i = 0; i < play->commands.commands.count; i++) {
        Command command = command_list_at(&play->commands, i);
        sent |= send_command(play, &command);
    }
    // One answer, for the order that the cursor promised.
    Order chief;
    bool found = sent && intent_preview(play->known, &play->selection, click, &chief);
    for (uint32_t i = 0; found && i < play->commands.commands.count; i++) {
        Command command = command_list_at(&play->commands, i);
        if (command.order.kind == chief.kind) {
            acknowledge(play, &command);
        }
    }
    return sent;
}

void orders_click(Play *play, Click click) {
    if (click.verb == VERB_BUILD ? build(play, click) : follow_intent(play, click)) {
        play->tool.held = play->tool.used = play->tool.held && click.queue;
    }
}
