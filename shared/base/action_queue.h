// Timed actions, run in order of due tick, then of insertion. For one thread.
#pragma once

#include <stdbool.h>

#include "shared/base/action.h"
#include "shared/base/tick.h"

typedef struct ActionQueue ActionQueue;

ActionQueue *action_queue_create(void);
// One that has run every tick up to this one, which is 0 if it has run none.
ActionQueue *action_queue_create_after(Tick tick);
void action_queue_destroy(ActionQueue *queue);

// Copies the action. One that is due by the last `now` runs in the tick after it, so that no chain
// of actions can hold up a tick. Nothing is cancelled: a step checks that it is still wanted.
void action_queue_schedule(ActionQueue *queue, Tick due, Action action);

// Takes the next action that is due by `now`; false when none is. `now` never goes back.
bool action_queue_pop_due(ActionQueue *queue, Tick now, Action *out);

// An action that will probably be taken after `skipped` others, or NULL: a hint for prefetching.
const Action *action_queue_peek(const ActionQueue *queue, uint32_t skipped);

uint32_t action_queue_count(const ActionQueue *queue);

// Shows every waiting action, in an order that depends only on what was scheduled and taken.
// Scheduling them in that order rebuilds the queue.
typedef void ActionVisitor(void *user, Tick due, Action action);
void action_queue_visit(const ActionQueue *queue, ActionVisitor *visit, void *user);
