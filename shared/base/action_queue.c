// A timing wheel. Each spoke is a first-in, first-out list of the actions due at its tick, or at a
// later turn of the wheel; those go round again. Scheduling and taking cost the same however many
// wait. The lists are made of blocks from one pool, so they are read in runs, and a queue that has
// reached its size allocates no more.
#include "shared/base/action_queue.h"

#include "shared/base/array.h"
#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    SPOKES = 256,
    BLOCK_ENTRIES = 50,
    NO_BLOCK = 0
};

typedef struct Entry {
    Tick due;
    Action action;
} Entry;

typedef struct Block {
    uint32_t next;
    uint16_t taken, count;
    Entry entries[BLOCK_ENTRIES];
} Block;

typedef struct List {
    uint32_t first, last;
} List;

struct ActionQueue {
    ARRAY(Block) blocks; // the first is not used
    uint32_t spare;      // a chain of empty blocks
    List spokes[SPOKES];
    List open;     // the spoke of tick `opened - 1`, taken off the wheel
    Tick opened;   // how many ticks have been opened
    Tick earliest; // the soonest that a new action can run
    uint32_t count;
};

ActionQueue *action_queue_create(void) {
    ActionQueue *queue = NEW(ActionQueue);
    array_reserve(&queue->blocks, SPOKES + 2);
    queue->blocks.count = 1;
    return queue;
}

ActionQueue *action_queue_create_after(Tick tick) {
    ActionQueue *queue = action_queue_create();
    queue->opened = queue->earliest = tick > 0 ? tick + 1 : 0;
    return queue;
}

void action_queue_destroy(ActionQueue *queue) {
    if (queue) {
        array_free(&queue->blocks);
        free(queue);
    }
}

static uint32_t take_block(ActionQueue *queue) {
    uint32_t index = queue->spare;
    if (index == NO_BLOCK) {
        index = queue->blocks.count;
        array_cover(&queue->blocks, index);
    }
    Block *block = &queue->blocks.items[index];
    queue->spare = block->next;
    block->next = NO_BLOCK;
    block->taken = block->count = 0;
    return index;
}

static void append(ActionQueue *queue, Entry entry) {
    List *list = &queue->spokes[entry.due % SPOKES];
    if (list->first == NO_BLOCK) {
        list->first = list->last = take_block(queue);
    } else if (queue->blocks.items[list->last].count == BLOCK_ENTRIES) {
        uint32_t added = take_block(queue);
        queue->blocks.items[list->last].next = added;
        list->last = added;
    }
    Block *block = &queue->blocks.items[list->last];
    block->entries[block->count++] = entry;
}

static Entry take_first(ActionQueue *queue, List *list) {
    uint32_t index = list->first;
    Block *block = &queue->blocks.items[index];
    Entry entry = block->entries[block->taken++];
    if (block->taken == block->count) {
        list->first = block->next;
        block->next = queue->spare;
        queue->spare = index;
    }
    return entry;
}

// Takes the next tick's spoke off the wheel. What is due at a later turn goes back at once, so that
// it stays ahead of whatever is scheduled for the same tick from now on.
static void open_next_tick(ActionQueue *queue) {
    Tick tick = queue->opened++;
    queue->open = queue->spokes[tick % SPOKES];
    queue->spokes[tick % SPOKES] = (List){0};
    for (uint32_t at = queue->open.first; at != NO_BLOCK; at = queue->blocks.items[at].next) {
        for (uint32_t i = 0; i < queue->blocks.items[at].count; i++) {
            if (queue->blocks.items[at].entries[i].due != tick) {
                append(queue, queue->blocks.items[at].entries[i]);
            }
        }
    }
}

void action_queue_schedule(ActionQueue *queue, Tick due, Action action) {
    append(queue, (Entry){MAX(due, queue->earliest), action});
    queue->count++;
}

bool action_queue_pop_due(ActionQueue *queue, Tick now, Action *out) {
    queue->earliest = now + 1;
    for (;;) {
        while (queue->open.first != NO_BLOCK) {
            Entry entry = take_first(queue, &queue->open);
            if (entry.due < queue->opened) {
                queue->count--;
                *out = entry.action;
                return true;
            }
        }
        if (queue->opened > now) {
            return false;
        }
        open_next_tick(queue);
    }
}

const Action *action_queue_peek(const ActionQueue *queue, uint32_t skipped) {
    const Block *block = &queue->blocks.items[queue->open.first];
    uint32_t at = block->taken + skipped;
    if (at >= block->count) {
        at -= block->count;
        block = &queue->blocks.items[block->next];
    }
    return at < block->count ? &block->entries[at].action : NULL;
}

uint32_t action_queue_count(const ActionQueue *queue) {
    return queue->count;
}

static void visit_list(const ActionQueue *queue, List list, Tick before, ActionVisitor *visit,
                       void *user) {
    for (uint32_t at = list.first; at != NO_BLOCK; at = queue->blocks.items[at].next) {
        const Block *block = &queue->blocks.items[at];
        for (uint32_t i = block->taken; i < block->count; i++) {
            if (block->entries[i].due < before) {
                visit(user, block->entries[i].due, block->entries[i].action);
            }
        }
    }
}

void action_queue_visit(const ActionQueue *queue, ActionVisitor *visit, void *user) {
    visit_list(queue, queue->open, queue->opened, visit, user);
    for (uint32_t i = 0; i < SPOKES; i++) {
        visit_list(queue, queue->spokes[(queue->opened + i) % SPOKES], UINT32_MAX, visit, user);
    }
}
