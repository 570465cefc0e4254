#include "shared/view/observation.h"

const Thing *observation_find(const Observation *observation, ThingId id) {
    const ThingArray *things = &observation->things;
    uint32_t low = 0;
    uint32_t high = things->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (handle_index(things->items[middle].id) < handle_index(id)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < things->count && things->items[low].id == id ? &things->items[low] : NULL;
}

void observation_copy(Observation *to, const Observation *from) {
    to->tick = from->tick;
    to->standing = from->standing;
    array_assign(&to->things, &from->things);
    array_assign(&to->orders, &from->orders);
}

void observation_free(Observation *observation) {
    array_free(&observation->things);
    array_free(&observation->orders);
}

bool event_suits(const Event *event, const Rules *rules, const Map *map, const Lineup *lineup) {
    return (event->type < rules->types.count || (event->type == TYPE_NONE && !event->thing)) &&
           event->player < lineup->player_count && map_contains(map, event->position);
}

void news_append(News *to, const News *from) {
    array_append(&to->shots, from->shots.items, from->shots.count);
    array_append(&to->impacts, from->impacts.items, from->impacts.count);
    array_append(&to->events, from->events.items, from->events.count);
}

void news_clear(News *news) {
    news->shots.count = news->impacts.count = news->events.count = 0;
}

void news_free(News *news) {
    array_free(&news->shots);
    array_free(&news->impacts);
    array_free(&news->events);
}
