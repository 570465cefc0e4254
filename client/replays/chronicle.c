#include "client/replays/chronicle.h"

#include "shared/base/macros.h"

enum {
    SHORTEST_BIN = 5 * TICKS_PER_SECOND, // as a reel is
    LEAD_IN = 4 * TICKS_PER_SECOND,
    LONGEST_BUILD_UP = 10 * TICKS_PER_SECOND, // before that, the fighting may be elsewhere
    SETTLED = 3 * TICKS_PER_SECOND // after this, going back restarts the battle that is on
};

// Each bin has its share of a mark, so that none stands out for holding one more than its
// neighbour.
static void spread(Chronicle *chronicle, const ReplayMark *mark) {
    double scale = chronicle->bin_count / ((double)chronicle->last - chronicle->first + 1);
    double from = (mark->first - chronicle->first) * scale;
    double to = (mark->last + 1 - chronicle->first) * scale;
    for (uint32_t bin = (uint32_t)from; bin < chronicle->bin_count && bin < to; bin++) {
        double share = (MIN(to, bin + 1) - MAX(from, bin)) / (to - from);
        for (int player = 0; player < MAX_PLAYERS; player++) {
            chronicle->losses[bin][player] += (float)(share * mark->losses[player]);
        }
    }
}

void chronicle_compile(Chronicle *chronicle, const ReplayMarkArray *marks) {
    Tick first = marks->items[0].first, last = array_last(marks).last;
    *chronicle = (Chronicle){.first = first,
                             .last = last,
                             .bin_count = CLAMP((last - first) / SHORTEST_BIN, 1, CHRONICLE_BINS),
                             .battles = battles_find(marks)};
    for (uint32_t i = 0; i < marks->count; i++) {
        const ReplayMark *mark = &marks->items[i];
        spread(chronicle, mark);
        for (int player = 0; i > 0 && player < MAX_PLAYERS; player++) {
            if ((mark->defeated & ~mark[-1].defeated) >> player & 1) {
                chronicle->defeats[player] = mark->last;
            }
        }
    }
    for (uint32_t bin = 0; bin < chronicle->bin_count; bin++) {
        float sum = 0;
        for (int player = 0; player < MAX_PLAYERS; player++) {
            sum += chronicle->losses[bin][player];
        }
        chronicle->heaviest = MAX(chronicle->heaviest, sum);
    }
}

Tick chronicle_cue(const Chronicle *chronicle, const Clash *clash) {
    Tick start = clash->peak - MIN(clash->peak - clash->first, LONGEST_BUILD_UP);
    return start - MIN(start - chronicle->first, LEAD_IN);
}

const Clash *chronicle_next_battle(const Chronicle *chronicle, Tick tick, bool forward) {
    const Clash *found = NULL;
    for (uint32_t i = 0; i < chronicle->battles.count; i++) {
        const Clash *clash = &chronicle->battles.clashes[i];
        Tick cue = chronicle_cue(chronicle, clash);
        if (forward && cue > tick) {
            return clash;
        }
        found = !forward && cue + SETTLED <= tick ? clash : found;
    }
    return found;
}
