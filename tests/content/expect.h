// Checks that the content tests share.
#pragma once

#include "shared/content/faults.h"
#include "shared/content/map.h"
#include "tests/support/test.h"

// There is one fault, and it holds `part`. Frees it.
static inline void expect_one_fault(Faults *faults, const char *part) {
    assert_that(faults->count > 0, "no fault, where \"%s\" was expected", part);
    assert_contains(faults->lines.items[0], part);
    assert_that(faults->count == 1, "a second fault: %s", faults->lines.items[1]);
    faults_free(faults);
}

static inline void expect_no_fault(const Faults *faults) {
    assert_that(faults->count == 0, "%s", faults->lines.items[0]);
}

static inline void expect_cell(const Map *map, int32_t x, int32_t y, CellKind kind, int level) {
    Cell cell = map_cell(map, x, y);
    assert_that(cell.kind == kind && cell.level == level, "%s has kind %d at level %d at (%d, %d)",
                map->name, cell.kind, cell.level, x, y);
}

static inline void expect_same_sites(const Vec2Array *a, const Vec2Array *b) {
    assert_int_equal(a->count, b->count);
    for (uint32_t i = 0; i < a->count; i++) {
        assert_true(vec2_equal(a->items[i], b->items[i]));
    }
}

// Their names aside.
static inline void expect_same_map(const Map *a, const Map *b) {
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    assert_memory_equal(a->cells, b->cells, (size_t)a->width * a->height * sizeof *a->cells);
    expect_same_sites(&a->starts, &b->starts);
    expect_same_sites(&a->deposits, &b->deposits);
}
