// Deposits are dealt in rounds. A round gives one to every player, on ground that is nearer to
// them than to anybody else and about equally far from each home, or else it gives none at all.
//
// A deposit goes only where there is open ground all round it, once the earlier ones are built on.
// Whatever fits that ring can still get by, so extractors never plug a pass.
#include <string.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/content/settle.h"

enum {
    TITAN_RING = MAP_DEPOSIT_SIDE / 2 + 2 * ROOM_FOR_TITAN,
    TANK_RING = MAP_DEPOSIT_SIDE / 2 + 2 * ROOM_FOR_TANK,
    HOME_DEPOSITS = 4,
    HOME_DISTANCE = 16,
    FIRST_EXPANSION = 56,
    EXPANSION_STEP = 44,
    MOST_EXPANSIONS = 4, // each of two deposits
    CONTESTED_DEPOSITS = 2,
    // How much nearer a contested deposit is to one player than to the next.
    LEAST_LEAD = 3,
    MOST_LEAD = 14,
    APART = 24, // from a contested deposit to any other
    COMPANION_SPAN = 20,
    NO_NODE = 0, // it is on the border
};

typedef enum Purpose {
    AT_HOME,
    EXPANSION,
    COMPANION, // beside the player's last one
    CONTESTED
} Purpose;

typedef struct Round {
    Purpose purpose;
    uint32_t distance, slack; // from home, on foot
    uint8_t room;
} Round;

typedef struct Plot {
    uint32_t node;
    uint32_t distance; // from its owner's home
    uint32_t lead;     // how much farther the next home is
} Plot;

typedef ARRAY(Plot) PlotArray;

typedef struct Dealer {
    Survey *survey;
    uint32_t players;
    PlotArray plots[MAP_MAX_STARTS]; // by owner
    IndexArray deposits;             // a whole number of rounds, each in order of seat
} Dealer;

static void divide_ground(Dealer *dealer, const Homes *homes) {
    for (uint32_t node = 0; node < dealer->survey->count; node++) {
        if (dealer->survey->room[node] < TANK_RING) {
            continue;
        }
        uint32_t owner = 0;
        uint32_t nearest = SURVEY_UNREACHED;
        uint32_t next = SURVEY_UNREACHED;
        for (uint32_t seat = 0; seat < homes->count; seat++) {
            uint32_t distance = homes->items[seat].distances[node];
            next = MIN(next, MAX(distance, nearest));
            owner = distance < nearest ? seat : owner;
            nearest = MIN(nearest, distance);
        }
        if (next - nearest >= LEAST_LEAD) {
            array_push(&dealer->plots[owner], (Plot){node, nearest, next - nearest});
        }
    }
}

// How far the nearest deposit is, up to `most`.
static int32_t solitude(const Dealer *dealer, uint32_t node, uint32_t most) {
    for (uint32_t i = 0; i < dealer->deposits.count; i++) {
        uint32_t span = survey_span(dealer->survey, node, dealer->deposits.items[i]);
        most = MIN(most, span);
    }
    return (int32_t)most;
}

// Higher is better; INT32_MIN will not do.
static int32_t score_plot(const Dealer *dealer, Round round, Plot plot) {
    int32_t miss = abs((int32_t)plot.distance - (int32_t)round.distance);
    int32_t room = dealer->survey->room[plot.node];
    if (room < round.room || miss > (int32_t)round.slack) {
        return INT32_MIN;
    }
    switch (round.purpose) {
    case AT_HOME:
        // Tucked toward the walls, they leave the middle of the base for factories.
        return 4 * MIN(room, TITAN_RING) - room - 3 * miss;
    case EXPANSION:
        return solitude(dealer, plot.node, 2 * EXPANSION_STEP) + 2 * MIN(room, 14) - 3 * miss;
    case COMPANION: {
        uint32_t last = dealer->deposits.items[dealer->deposits.count - dealer->players];
        int32_t span = (int32_t)survey_span(dealer->survey, plot.node, last);
        return span > COMPANION_SPAN ? INT32_MIN : -2 * span - miss;
    }
    default: {
        int32_t apart = plot.lead > MOST_LEAD ? 0 : solitude(dealer, plot.node, 3 * APART);
        return apart < APART ? INT32_MIN : 2 * apart + room - miss - (int32_t)plot.lead;
    }
    }
}

static uint32_t best_plot(const Dealer *dealer, Round round, uint32_t seat) {
    uint32_t best = NO_NODE;
    int32_t best_score = INT32_MIN;
    const PlotArray *plots = &dealer->plots[seat];
    for (uint32_t i = 0; i < plots->count; i++) {
        int32_t score = score_plot(dealer, round, plots->items[i]);
        best = score > best_score ? plots->items[i].node : best;
        best_score = MAX(best_score, score);
    }
    return best;
}

static bool deal(Dealer *dealer, Round round) {
    Survey *survey = dealer->survey;
    uint8_t *room_before = memory_copy(survey->room, survey->count);
    uint32_t count_before = dealer->deposits.count;
    uint32_t seat = 0;
    for (uint32_t node = 0; seat < dealer->players && (node = best_plot(dealer, round, seat));
         seat++) {
        array_push(&dealer->deposits, node);
        survey_occupy(survey, node, MAP_DEPOSIT_SIDE);
    }
    bool dealt = seat == dealer->players;
    if (!dealt) {
        memcpy(survey->room, room_before, survey->count);
        dealer->deposits.count = count_before;
    }
    free(room_before);
    return dealt;
}

// A cramped base gets its deposits from a little farther off, or at last with less room round them.
static void deal_at_home(Dealer *dealer) {
    static const Round attempts[] = {{AT_HOME, HOME_DISTANCE, 4, TITAN_RING},
                                     {AT_HOME, HOME_DISTANCE + 8, 6, TITAN_RING},
                                     {AT_HOME, HOME_DISTANCE + 4, 12, TITAN_RING},
                                     {AT_HOME, HOME_DISTANCE, 8, TANK_RING}};
    size_t attempt = 0;
    for (uint32_t dealt = 0; dealt < HOME_DEPOSITS && attempt < COUNT_OF(attempts);) {
        if (deal(dealer, attempts[attempt])) {
            dealt++;
        } else {
            attempt++;
        }
    }
}

// How far the player who has the longest way to a front must walk. 0 if somebody has no front.
static uint32_t distance_to_front(const Dealer *dealer) {
    uint32_t farthest = 0;
    for (uint32_t seat = 0; seat < dealer->players; seat++) {
        uint32_t nearest = UINT32_MAX;
        for (uint32_t i = 0; i < dealer->plots[seat].count; i++) {
            Plot plot = dealer->plots[seat].items[i];
            bool front = plot.lead <= MOST_LEAD && dealer->survey->room[plot.node] >= TITAN_RING;
            nearest = front ? MIN(nearest, plot.distance) : nearest;
        }
        farthest = MAX(farthest, nearest);
    }
    return farthest == UINT32_MAX ? 0 : farthest;
}

static void deal_expansions(Dealer *dealer, uint32_t front) {
    uint32_t step = MAX(EXPANSION_STEP, front / (MOST_EXPANSIONS + 1));
    uint32_t distance = MAX(FIRST_EXPANSION, step);
    for (uint32_t dealt = 0; dealt < MOST_EXPANSIONS && (!front || distance < front); dealt++) {
        uint32_t slack = distance / 8;
        if (deal(dealer, (Round){EXPANSION, distance, slack, TITAN_RING})) {
            deal(dealer, (Round){COMPANION, distance, slack + 4, TITAN_RING});
        }
        distance += step;
    }
}

void settle_deposits(Map *map, Survey *survey, const Homes *homes) {
    Dealer dealer = {.survey = survey, .players = homes->count};
    divide_ground(&dealer, homes);
    deal_at_home(&dealer);
    uint32_t front = distance_to_front(&dealer);
    for (uint32_t i = 0; front && i < CONTESTED_DEPOSITS; i++) {
        deal(&dealer, (Round){CONTESTED, front + front / 8, front / 4, TITAN_RING});
    }
    deal_expansions(&dealer, front);

    for (uint32_t i = 0; i < dealer.deposits.count; i++) {
        array_push(&map->deposits, survey_point(survey, dealer.deposits.items[i]));
    }
    for (uint32_t seat = 0; seat < dealer.players; seat++) {
        array_free(&dealer.plots[seat]);
    }
    array_free(&dealer.deposits);
}
