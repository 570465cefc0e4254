#include "shared/view/history.h"

Tick history_next_tick(const History *history) {
    if (history->count < 2) {
        return (2 * history->count + 1) * INCOME_PERIOD;
    }
    const HistorySample *last = &history->samples[history->count - 1];
    return 2 * last[0].tick - last[-1].tick;
}

void history_add(History *history, const HistorySample *sample) {
    history->samples[history->count++] = *sample;
    if (history->count == HISTORY_SAMPLES - 1) { // odd, so both the first and the last stay
        history->count = HISTORY_SAMPLES / 2;
        for (uint32_t i = 1; i < history->count; i++) {
            history->samples[i] = history->samples[2 * i];
        }
    }
}
