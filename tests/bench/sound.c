// What sound costs: loading a pack, and choosing and mixing a battle in which 10,000 units all fire
// once a second, in view. Times are of the processor.
#include <stdio.h>
#include <time.h>

#include "tests/bench/figures.h"
#include "tests/sound/studio.h"

enum {
    SECONDS = 60,
    FRAMES = SECONDS * FRAME_RATE,
    FRAME = MIX_RATE / FRAME_RATE,
    SHOTS = 10000 / FRAME_RATE
};

static double milliseconds(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

int main(void) {
    Studio *studio = studio_create(NULL);
    double start = milliseconds();
    bank_destroy(bank_load(studio->content, NULL, NULL, &(Error){0}));
    double load = milliseconds() - start, choosing = 0, mixing = 0;
    Mixer *mixer = mixer_create(studio->bank, 1);
    Random random = {1};
    float peak = 0, out[2 * FRAME];
    for (int frame = 0; frame < FRAMES; frame++) {
        studio_fight(studio, &random, at(128, 128), SHOTS);
        start = milliseconds();
        studio_frame(studio);
        mixer_take(mixer, &studio->ear.programme);
        double chosen = milliseconds();
        mixer_render(mixer, out, FRAME);
        mixing += milliseconds() - chosen;
        choosing += chosen - start;
        for (size_t i = 0; i < COUNT_OF(out); i++) {
            peak = MAX(peak, fabsf(out[i]));
        }
    }
    printf("| Sound: loading the pack | %.0f ms CPU | under 200 ms | %s |\n", load,
           verdict(load < 200));
    printf("| Sound: 10,000 shots a second | %.3f ms CPU a frame, and %.1f%% of a core to mix; "
           "peak %.2f | no clipping | %s |\n",
           choosing / FRAMES, mixing / SECONDS / 10, peak, verdict(peak < 1));
    mixer_destroy(mixer);
    studio_destroy(studio);
    return 0;
}
