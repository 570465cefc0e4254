// Fights each armed type against each other one at equal cost, and prints its rows of the table and
// then the whole matrix.
#include <stdio.h>

#include "shared/base/macros.h"
#include "shared/base/text.h"
#include "tests/bench/figures.h"
#include "tests/server/ring.h"

enum {
    USUAL_BUDGET = 4800,
    ROUNDS = 4,
    MOST_TYPES = 32,
    LEAST_MARGIN = 20
};

typedef struct Matrix {
    uint32_t count;
    TypeId types[MOST_TYPES];
    const char *names[MOST_TYPES];
    int32_t margins[MOST_TYPES][MOST_TYPES];
    int32_t mixed[MOST_TYPES];
} Matrix;

static void fill(const Ring *ring, Matrix *matrix) {
    for (TypeId id = 0; id < ring->rules->types.count && matrix->count < MOST_TYPES; id++) {
        if (rules_type(ring->rules, id)->weapon != WEAPON_NONE) {
            matrix->types[matrix->count] = id;
            matrix->names[matrix->count++] = rules_type(ring->rules, id)->name;
        }
    }
    for (uint32_t a = 0; a < matrix->count; a++) {
        matrix->mixed[a] = ring_fight(ring, MIXED_ARMY, army_of(matrix->names[a]), ROUNDS);
        for (uint32_t b = 0; b < a; b++) {
            matrix->margins[a][b] =
                ring_fight(ring, army_of(matrix->names[a]), army_of(matrix->names[b]), ROUNDS);
            matrix->margins[b][a] = -matrix->margins[a][b];
        }
    }
}

static bool is_counter(const Rules *rules, TypeId type, TypeId other) {
    const TypeIdArray *beats = &rules_type(rules, type)->beats;
    for (uint32_t i = 0; i < beats->count; i++) {
        if (beats->items[i] == other) {
            return true;
        }
    }
    return false;
}

static void print_matrix(const Rules *rules, const Matrix *matrix) {
    printf("\n| Margin, %% |");
    for (uint32_t b = 0; b < matrix->count; b++) {
        printf(" %s |", matrix->names[b]);
    }
    printf("\n|---|");
    for (uint32_t b = 0; b < matrix->count; b++) {
        printf("--:|");
    }
    for (uint32_t a = 0; a <= matrix->count; a++) {
        bool mixed = a == matrix->count;
        printf("\n| %s |", mixed ? "mixed" : matrix->names[a]);
        for (uint32_t b = 0; b < matrix->count; b++) {
            const char *mark =
                !mixed && is_counter(rules, matrix->types[a], matrix->types[b]) ? "**" : "";
            a == b
                ? printf(" |")
                : printf(" %s%d%s |", mark, mixed ? matrix->mixed[b] : matrix->margins[a][b], mark);
        }
    }
    puts("");
}

static void print_rows(const Rules *rules, const Matrix *matrix) {
    int32_t narrowest = 100;
    int32_t mixed = 100;
    uint32_t unbeaten = 0;
    for (uint32_t a = 0; a < matrix->count; a++) {
        int32_t worst = 0;
        for (uint32_t b = 0; b < matrix->count; b++) {
            worst = MIN(worst, matrix->margins[a][b]);
            if (is_counter(rules, matrix->types[a], matrix->types[b])) {
                narrowest = MIN(narrowest, matrix->margins[a][b]);
            }
        }
        unbeaten += worst == 0;
        mixed = MIN(mixed, matrix->mixed[a]);
    }
    printf("| Balance: the narrowest win of a counter | %d%% of its value left | %d%% | %s |\n",
           narrowest, LEAST_MARGIN, verdict(narrowest >= LEAST_MARGIN));
    printf("| Balance: types that lose to no other | %u | none | %s |\n", unbeaten,
           verdict(unbeaten == 0));
    printf("| Balance: the mixed army's narrowest win | %d%% of its value left | wins all | %s |\n",
           mixed, verdict(mixed > 0));
}

int main(int count, char **arguments) {
    int64_t budget = USUAL_BUDGET;
    if (count > 1 && (!text_to_integer(arguments[1], &budget) || budget < 2400 || budget > 20000)) {
        fputs("usage: bench_balance [BUDGET, from 2400 to 20000]\n", stderr);
        return 2;
    }
    Ring ring = ring_create((int32_t)budget);
    Matrix matrix = {0};
    fill(&ring, &matrix);
    print_rows(ring.rules, &matrix);
    print_matrix(ring.rules, &matrix);
    ring_destroy(&ring);
    return 0;
}
