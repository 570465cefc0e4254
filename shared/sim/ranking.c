// A Shell sort: the lists are short or nearly sorted, and the C library's qsort allocates.
#include "shared/sim/ranking.h"

static bool comes_before(const Ranked *a, const Ranked *b) {
    return a->key != b->key ? a->key < b->key : a->tie < b->tie;
}

void ranking_sort(Ranked *items, uint32_t count) {
    uint32_t gap = 1;
    while (gap < count / 3) {
        gap = gap * 9 / 4 + 2;
    }
    for (; gap > 0; gap = (gap - 1) * 4 / 9) {
        for (uint32_t i = gap; i < count; i++) {
            Ranked item = items[i];
            uint32_t at = i;
            for (; at >= gap && comes_before(&item, &items[at - gap]); at -= gap) {
                items[at] = items[at - gap];
            }
            items[at] = item;
        }
    }
}

void ranking_sort_slots(World *world, IndexArray *slots) {
    RankedArray *ranked = &world->scratch.ranked;
    ranked->count = 0;
    for (uint32_t i = 0; i < slots->count; i++) {
        array_push(ranked, rank_by_position(world, slots->items[i]));
    }
    ranking_sort(ranked->items, ranked->count);
    for (uint32_t i = 0; i < ranked->count; i++) {
        slots->items[i] = ranked->items[i].slot;
    }
}
