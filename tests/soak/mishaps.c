#include "tests/soak/mishaps.h"

#include "net/peer.h"

enum {
    LONGEST_AWAY_MS = 4000,
    // Some last until both ends have given the line up.
    LONGEST_BREAK_MS = 1000 * SILENCE_BEATS / BEATS_A_SECOND + 3000
};

const char *mishap_name(Mishap mishap) {
#define MISHAP_NAME(mishap, name) name,
    static const char *const NAMES[] = {MISHAPS(MISHAP_NAME)};
#undef MISHAP_NAME
    return NAMES[mishap];
}

void mishap_inflict(Mishap mishap, Patron *patron, Stage *stage) {
    Random *random = &patron->venture->random;
    uint32_t away_ms = (uint32_t)random_between(random, 0, LONGEST_AWAY_MS);
    uint32_t broken_ms = (uint32_t)random_between(random, 1, LONGEST_BREAK_MS);
    Line broken = patron->line;
    switch (mishap) {
    case MISHAP_CUT:
        proxy_cut(patron->proxy);
        break;
    case MISHAP_STALL:
    case MISHAP_BLOCK:
        broken.stalled = mishap == MISHAP_STALL;
        broken.blocks_datagrams = true;
        patron_break_line(patron, broken, broken_ms);
        break;
    case MISHAP_CRASH:
        proxy_cut(patron->proxy); // first, so that its goodbye is not heard
        patron_quit(patron, away_ms);
        break;
    case MISHAP_QUIT:
        patron_quit(patron, away_ms);
        break;
    case MISHAP_KICK:
        stage_command(stage, "kick %s", patron->name);
        patron->kicked = true;
        break;
    default:
        lender_set_willing(patron->lender, random_between(random, 0, 1));
    }
}
