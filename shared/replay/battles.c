// The heaviest reel that no battle has yet is the heart of the next one, which reaches out each way
// while the losses stay near that. So a war with no lull in it still has its peaks.
#include "shared/replay/battles.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    LONGEST_LULL = 10 * TICKS_PER_SECOND,
    LEAST_PARTING = 15 * TICKS_PER_SECOND,
    FLANK_SHARE = 4,  // of the heart's losses, for a reel to be part of the battle
    MINOR_SHARE = 12, // of the heaviest heart's, for a battle to be worth a mark
};

// `weights` has each reel's losses, or 0 once it is spoken for.
static uint32_t reach(const ReplayMarkArray *marks, const int64_t *weights, uint32_t heart,
                      int32_t step) {
    uint32_t end = heart;
    for (uint32_t i = heart + step; i < marks->count; i += step) {
        const ReplayMark *early = &marks->items[MIN(i, end)], *late = &marks->items[MAX(i, end)];
        if (late->first - early->last > LONGEST_LULL) {
            break;
        }
        end = weights[i] * FLANK_SHARE >= weights[heart] ? i : end;
    }
    return end;
}

static Clash take_clash(const ReplayMarkArray *marks, int64_t *weights, uint32_t heart) {
    uint32_t first = reach(marks, weights, heart, -1), last = reach(marks, weights, heart, 1);
    Clash clash = {.first = marks->items[first].first,
                   .last = marks->items[last].last,
                   .peak = marks->items[heart].first,
                   .place = marks->items[heart].place};
    for (uint32_t i = 0; i < marks->count; i++) {
        const ReplayMark *mark = &marks->items[i];
        for (int player = 0; i >= first && i <= last && player < MAX_PLAYERS; player++) {
            clash.losses[player] += mark->losses[player];
            clash.cost += mark->losses[player];
        }
        if (mark->last + LEAST_PARTING > clash.first && mark->first < clash.last + LEAST_PARTING) {
            weights[i] = 0;
        }
    }
    return clash;
}

static int compare_times(const void *a, const void *b) {
    return COMPARE(((const Clash *)a)->first, ((const Clash *)b)->first);
}

Battles battles_find(const ReplayMarkArray *marks) {
    Battles battles = {0};
    int64_t *weights = memory_alloc(marks->count + 1, sizeof *weights);
    for (uint32_t i = 0; i < marks->count; i++) {
        weights[i] = replay_mark_losses(&marks->items[i]);
    }
    for (int64_t heaviest = 1; battles.count < MOST_BATTLES;) {
        uint32_t heart = 0;
        for (uint32_t i = 1; i < marks->count; i++) {
            heart = weights[i] > weights[heart] ? i : heart;
        }
        heaviest = MAX(heaviest, weights[heart]);
        if (weights[heart] * MINOR_SHARE < heaviest) {
            break;
        }
        battles.clashes[battles.count++] = take_clash(marks, weights, heart);
    }
    free(weights);
    qsort(battles.clashes, battles.count, sizeof(Clash), compare_times);
    return battles;
}
