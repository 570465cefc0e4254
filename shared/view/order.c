#include "shared/view/order.h"

#include <string.h>

#define KIND_ROW(kind, name, needs) {name, needs},
static const struct {
    const char *name;
    unsigned needs;
} kinds[] = {ORDER_KINDS(KIND_ROW)};

#define REFUSAL_ROW(refusal, text) text,
static const char *const refusals[] = {REFUSALS(REFUSAL_ROW)};

const char *order_kind_name(OrderKind kind) {
    return kinds[kind].name;
}

unsigned order_kind_needs(OrderKind kind) {
    return kinds[kind].needs;
}

bool order_kind_from_name(const char *name, OrderKind *out) {
    for (OrderKind kind = 0; kind < ORDER_KIND_COUNT; kind++) {
        if (strcmp(kinds[kind].name, name) == 0) {
            *out = kind;
            return true;
        }
    }
    return false;
}

const char *refusal_text(Refusal refusal) {
    return refusals[refusal];
}

void command_list_push(CommandList *list, const Command *command) {
    array_push(&list->commands, *command);
    array_last(&list->commands).things = NULL;
    array_push(&list->firsts, list->things.count);
    array_append(&list->things, command->things, command->thing_count);
}

Command command_list_at(const CommandList *list, uint32_t index) {
    Command command = list->commands.items[index];
    command.things = command.thing_count ? list->things.items + list->firsts.items[index] : NULL;
    return command;
}

void command_list_copy(CommandList *to, const CommandList *from) {
    array_assign(&to->commands, &from->commands);
    array_assign(&to->firsts, &from->firsts);
    array_assign(&to->things, &from->things);
}

void command_list_clear(CommandList *list) {
    list->commands.count = list->firsts.count = list->things.count = 0;
}

void command_list_free(CommandList *list) {
    array_free(&list->commands);
    array_free(&list->firsts);
    array_free(&list->things);
}
