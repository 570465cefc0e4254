#include "server/tournament/standings.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "shared/base/file.h"
#include "shared/base/json.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    ANYBODY = -1,
    FITTING_PASSES = 2000,
    USUAL_RATING = 1500,
    TENFOLD_RATING = 400,
};

static uint32_t played(const Placing *placing) {
    return placing->won + placing->lost + placing->drawn;
}

static void count_duel(Placing *placing, const Duel *duel, int seat) {
    placing->won += duel->winner == seat;
    placing->lost += duel->winner == !seat;
    placing->drawn += duel->winner == TEAM_NONE;
    placing->errors += duel->errors[seat][0] != '\0';
}

static Placing count_duels(const DuelArray *duels, uint32_t entrant, int64_t opponent) {
    Placing placing = {.entrant = entrant};
    for (uint32_t i = 0; i < duels->count; i++) {
        const Duel *duel = &duels->items[i];
        int seat = duel->entrants[1] == entrant;
        if (duel->entrants[seat] == entrant &&
            (opponent == ANYBODY || duel->entrants[!seat] == opponent)) {
            count_duel(&placing, duel, seat);
        }
    }
    return placing;
}

// Fits a Bradley-Terry model. Each entrant is given one more duel, a draw with a strength of 1,
// which keeps the rating of one that wins or loses everything finite.
static void rate(PlacingArray *placings, const DuelArray *duels) {
    double *strengths = memory_alloc(placings->count, sizeof(double));
    double *weights = memory_alloc(placings->count, sizeof(double));
    for (uint32_t i = 0; i < placings->count; i++) {
        strengths[i] = 1;
    }
    for (int pass = 0; pass < FITTING_PASSES; pass++) {
        for (uint32_t i = 0; i < placings->count; i++) {
            weights[i] = 1 / (strengths[i] + 1);
        }
        for (uint32_t i = 0; i < duels->count; i++) {
            const uint32_t *pair = duels->items[i].entrants;
            double weight = 1 / (strengths[pair[0]] + strengths[pair[1]]);
            weights[pair[0]] += weight;
            weights[pair[1]] += weight;
        }
        for (uint32_t i = 0; i < placings->count; i++) {
            strengths[i] =
                (placings->items[i].won + (placings->items[i].drawn + 1) / 2.0) / weights[i];
        }
    }
    for (uint32_t i = 0; i < placings->count; i++) {
        placings->items[i].rating = USUAL_RATING + TENFOLD_RATING * log10(strengths[i]);
    }
    free(strengths);
    free(weights);
}

static int compare_placings(const void *left, const void *right) {
    const Placing *a = left;
    const Placing *b = right;
    int order = COMPARE(lround(b->rating), lround(a->rating));
    return order ? order : COMPARE(a->entrant, b->entrant);
}

PlacingArray standings_rank(const LeagueDef *league, const DuelArray *duels) {
    PlacingArray placings = {0};
    for (uint32_t entrant = 0; entrant < league->entrants.count; entrant++) {
        array_push(&placings, count_duels(duels, entrant, ANYBODY));
    }
    rate(&placings, duels);
    array_sort(&placings, compare_placings);
    return placings;
}

static void print_meeting(const DuelArray *duels, uint32_t entrant, uint32_t other, FILE *out) {
    Placing meeting = count_duels(duels, entrant, other);
    char score[32] = ".";
    if (played(&meeting) > 0) {
        snprintf(score, sizeof score, "%u-%u", meeting.won, meeting.lost);
    }
    fprintf(out, " %7s", score);
}

static void print_table(const LeagueDef *league, const DuelArray *duels, FILE *out) {
    PlacingArray placings = standings_rank(league, duels);
    int width = 2;
    for (uint32_t i = 0; i < placings.count; i++) {
        width = MAX(width, (int)strlen(file_name(league->entrants.items[i])));
    }
    fprintf(out, "    %-*s Rating   Won  Lost Drawn  Wins", width, "AI");
    for (uint32_t i = 0; i < placings.count; i++) {
        fprintf(out, " %*sv %u", i < 9 ? 4 : 3, "", i + 1);
    }
    for (uint32_t i = 0; i < placings.count; i++) {
        const Placing *placing = &placings.items[i];
        fprintf(out, "\n%2u  %-*s %6.0f %5u %5u %5u %4.0f%%", i + 1, width,
                file_name(league->entrants.items[placing->entrant]), placing->rating, placing->won,
                placing->lost, placing->drawn, 100.0 * placing->won / MAX(played(placing), 1));
        for (uint32_t j = 0; j < placings.count; j++) {
            print_meeting(duels, placing->entrant, placings.items[j].entrant, out);
        }
    }
    fputs("\n\n", out);
    array_free(&placings);
}

static int compare_ticks(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

void standings_print(const LeagueDef *league, const DuelArray *duels, FILE *out) {
    print_table(league, duels, out);
    IndexArray lengths = {0};
    Placing first = {0};
    Placing second = {0};
    for (uint32_t i = 0; i < duels->count; i++) {
        array_push(&lengths, duels->items[i].ticks);
        count_duel(&first, &duels->items[i], 0);
        count_duel(&second, &duels->items[i], 1);
    }
    array_sort(&lengths, compare_ticks);
    fprintf(out,
            "%u duels, %u decided, %u of those by the first seat. Median length %.1f minutes. "
            "Script errors: %u.\n",
            duels->count, first.won + first.lost, first.won,
            lengths.count ? tick_to_seconds(lengths.items[lengths.count / 2]) / 60 : 0,
            first.errors + second.errors);
    array_free(&lengths);
}

static void put_error(ByteArray *out, const char *error) {
    *error ? json_put_string(out, error) : text_append(out, "null");
}

static void put_duel(ByteArray *out, const LeagueDef *league, const Duel *duel) {
    text_append(out, "{\"seats\": [");
    json_put_string(out, league->entrants.items[duel->entrants[0]]);
    text_append(out, ", ");
    json_put_string(out, league->entrants.items[duel->entrants[1]]);
    text_append(out, "], \"map\": ");
    json_put_string(out, league->maps.items[duel->map]);
    text_append(out, ", \"seed\": %" PRIu64 ", \"winner\": ", duel->seed);
    duel->winner == TEAM_NONE ? text_append(out, "null") : text_append(out, "%d", duel->winner + 1);
    text_append(out, ", \"seconds\": %.2f, \"errors\": [", tick_to_seconds(duel->ticks));
    put_error(out, duel->errors[0]);
    text_append(out, ", ");
    put_error(out, duel->errors[1]);
    text_append(out, "]}");
}

char *standings_to_json(const LeagueDef *league, const DuelArray *duels) {
    ByteArray out = {0};
    PlacingArray placings = standings_rank(league, duels);
    text_append(&out, "{\"table\": [");
    for (uint32_t i = 0; i < placings.count; i++) {
        const Placing *placing = &placings.items[i];
        text_append(&out, "%s\n{\"ai\": ", i > 0 ? "," : "");
        json_put_string(&out, league->entrants.items[placing->entrant]);
        text_append(&out,
                    ", \"rating\": %.0f, \"won\": %u, \"lost\": %u, \"drawn\": %u, \"errors\": %u}",
                    placing->rating, placing->won, placing->lost, placing->drawn, placing->errors);
    }
    text_append(&out, "\n], \"duels\": [");
    for (uint32_t i = 0; i < duels->count; i++) {
        text_append(&out, "%s\n", i > 0 ? "," : "");
        put_duel(&out, league, &duels->items[i]);
    }
    text_append(&out, "\n]}\n");
    array_push(&out, '\0');
    array_free(&placings);
    return (char *)out.items;
}
