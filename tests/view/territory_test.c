// Territory against brute force, on seeded scatters that move, grow and shrink.
#include "shared/base/macros.h"
#include "shared/base/random.h"
#include "shared/view/territory.h"
#include "tests/support/test.h"

enum {
    RANGE = 48 * METRE,
    MOST = 48,
    SCENES = 3000,
    INCOME = 6
};

static Territory *create(void) {
    return territory_create(&(Rules){.link_range = RANGE}, &(Map){.width = 1024, .height = 1024});
}

static void add(Territory *territory, Vec2 position, int32_t income, bool source) {
    ThingId id = territory->nodes.count + 1;
    array_push(&territory->nodes,
               (Node){.id = id, .position = position, .income = income, .source = source});
}

static Vec2 metres(int32_t x, int32_t y) {
    return (Vec2){x * METRE, y * METRE};
}

static void update(Territory *territory) {
    territory_trace_supply(territory);
    territory_survey(territory);
}

static Vec2 any_point(Random *random, Fixed side, Fixed step) {
    Fixed x = random_between(random, 0, side / step) * step;
    return (Vec2){x, random_between(random, 0, side / step) * step};
}

// On a coarse `step`, nodes coincide, line up, share circles and are exactly in range.
static Fixed scatter(Territory *territory, Random *random, Fixed step) {
    Fixed side = random_between(random, 40, 260) * METRE;
    territory->nodes.count = 0;
    for (int32_t i = random_between(random, 0, MOST); i > 0; i--) {
        int32_t role = random_between(random, 0, 15);
        bool source = role == 0 || i == 1;
        add(territory, any_point(random, side, step), !source && role < 5 ? INCOME + role : 0,
            source);
    }
    update(territory);
    return side;
}

static void flood(const NodeArray *nodes, uint32_t without, bool supplied[MOST]) {
    for (uint32_t i = 0; i < nodes->count; i++) {
        supplied[i] = nodes->items[i].source;
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t i = 0; i < nodes->count; i++) {
            for (uint32_t j = 0; j < nodes->count && supplied[i]; j++) {
                if (!supplied[j] && j != without &&
                    vec2_within(nodes->items[i].position, nodes->items[j].position, RANGE)) {
                    supplied[j] = grew = true;
                }
            }
        }
    }
}

static void assert_links_carry_supply(const Territory *territory) {
    bool reached[MOST];
    for (uint32_t i = 0; i < territory->nodes.count; i++) {
        reached[i] = territory->nodes.items[i].source;
    }
    for (uint32_t round = 0; round < territory->nodes.count; round++) {
        for (uint32_t i = 0; i < territory->links.count; i++) {
            const Link *link = &territory->links.items[i];
            reached[link->a] = reached[link->b] = reached[link->a] || reached[link->b];
        }
    }
    for (uint32_t i = 0; i < territory->nodes.count; i++) {
        assert_int_equal(reached[i], territory->nodes.items[i].supplied);
    }
}

TEST(supply_goes_where_chains_of_links_go) {
    Territory *territory = create();
    Random random = {1};
    for (int scene = 0; scene < SCENES; scene++) {
        Fixed step = scene % 2 ? 1 : 12 * METRE;
        Fixed side = scatter(territory, &random, step);
        const NodeArray *nodes = &territory->nodes;
        bool supplied[MOST], reached = false;
        flood(nodes, MOST, supplied);
        Vec2 site = any_point(&random, side + RANGE, step);
        for (uint32_t i = 0; i < nodes->count; i++) {
            assert_int_equal(nodes->items[i].supplied, supplied[i]);
            reached |= supplied[i] && vec2_within(nodes->items[i].position, site, RANGE);
        }
        assert_int_equal(territory_supplies(territory, site), reached);
        assert_links_carry_supply(territory);
    }
    territory_destroy(territory);
}

static int64_t turn(Vec2 a, Vec2 b, Vec2 c) {
    return vec2_cross(vec2_sub(b, a), vec2_sub(c, a));
}

static bool in_circle(Vec2 a, Vec2 b, Vec2 c, Vec2 point) {
    double sum = 0;
    const Vec2 corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        sum += (double)vec2_distance_squared(corners[i], point) *
               (double)turn(point, corners[(i + 1) % 3], corners[(i + 2) % 3]);
    }
    return sum > 0;
}

static bool is_territory(const NodeArray *nodes, uint32_t i, uint32_t j, uint32_t k) {
    Vec2 a = nodes->items[i].position, b = nodes->items[j].position, c = nodes->items[k].position;
    bool held = vec2_within(a, b, RANGE) && vec2_within(b, c, RANGE) && vec2_within(c, a, RANGE) &&
                turn(a, b, c) > 0;
    for (uint32_t n = 0; held && n < nodes->count; n++) {
        held = n == i || n == j || n == k || !in_circle(a, b, c, nodes->items[n].position);
    }
    return held;
}

static FacetArray every_facet(const NodeArray *nodes) {
    FacetArray facets = {0};
    for (uint32_t i = 0; i < nodes->count; i++) {
        for (uint32_t j = i + 1; j < nodes->count; j++) {
            for (uint32_t k = i + 1; k < nodes->count; k++) {
                if (is_territory(nodes, i, j, k)) {
                    array_push(&facets, (Facet){{i, j, k}});
                }
            }
        }
    }
    return facets;
}

static Vec2 corner(const Territory *territory, const Facet *facet, int index) {
    return territory->nodes.items[facet->corners[index % 3]].position;
}

static bool any_holds(const Territory *territory, const FacetArray *facets, Vec2 point) {
    for (uint32_t i = 0; i < facets->count; i++) {
        bool inside = true;
        for (int side = 0; side < 3; side++) {
            inside &= turn(corner(territory, &facets->items[i], side),
                           corner(territory, &facets->items[i], side + 1), point) >= 0;
        }
        if (inside) {
            return true;
        }
    }
    return false;
}

// The border goes round the territory, so it sweeps out the same area.
static int64_t size_within_border(const Territory *territory) {
    int64_t size = 0;
    for (uint32_t i = 0; i < territory->links.count; i++) {
        const Link *link = &territory->links.items[i];
        Vec2 a = territory->nodes.items[link->a].position;
        Vec2 b = territory->nodes.items[link->b].position;
        assert_true(vec2_within(a, b, RANGE));
        size += link->kind == LINK_BORDER ? vec2_cross(a, b) : 0;
    }
    return size;
}

TEST(territory_is_the_delaunay_triangles_of_three_links) {
    Territory *territory = create();
    Random random = {2};
    for (int scene = 0; scene < SCENES; scene++) {
        Fixed side = scatter(territory, &random, 1);
        FacetArray facets = every_facet(&territory->nodes);
        assert_int_equal(territory->facets.count, facets.count);
        int64_t size = 0;
        for (const Facet *facet = facets.items; facets.count && facet <= &array_last(&facets);
             facet++) {
            size += turn(corner(territory, facet, 0), corner(territory, facet, 1),
                         corner(territory, facet, 2));
        }
        assert_int_equal(territory->area, size / (2 * fixed_square(METRE)));
        assert_int_equal(size_within_border(territory), size);
        for (int i = 0; i < 40; i++) {
            Vec2 point = any_point(&random, side, 1);
            assert_int_equal(territory_contains(territory, point),
                             any_holds(territory, &facets, point));
        }
        assert_false(territory_contains(territory, (Vec2){-(1 << 29), side / 2}));
        assert_false(territory_contains(territory, (Vec2){side / 2, 1 << 29}));
        array_free(&facets);
    }
    territory_destroy(territory);
}

static WeakPoint weak_node(const WeakPointArray *points, ThingId id) {
    for (uint32_t i = 0; i < points->count; i++) {
        if (points->items[i].kind == WEAK_NODE && points->items[i].id == id) {
            return points->items[i];
        }
    }
    return (WeakPoint){0};
}

TEST(a_weak_node_is_one_whose_loss_cuts_off_an_extractor) {
    Territory *territory = create();
    Random random = {3};
    WeakPointArray points = {0};
    uint32_t found = 0;
    for (int scene = 0; scene < SCENES; scene++) {
        scatter(territory, &random, scene % 2 ? 1 : 12 * METRE);
        territory_find_weak_points(territory, &points);
        const NodeArray *nodes = &territory->nodes;
        for (uint32_t lost = 0; lost < nodes->count; lost++) {
            bool supplied[MOST];
            flood(nodes, lost, supplied);
            WeakPoint expected = {0};
            for (uint32_t i = 0; i < nodes->count; i++) {
                if (i != lost && nodes->items[i].supplied && !supplied[i]) {
                    expected.extractors += nodes->items[i].income > 0;
                    expected.income += nodes->items[i].income;
                }
            }
            WeakPoint point = weak_node(&points, nodes->items[lost].id);
            assert_int_equal(point.extractors, expected.extractors);
            assert_int_equal(point.income, expected.income);
            found += point.extractors > 0;
        }
        for (uint32_t i = 1; i < points.count; i++) {
            assert_true(points.items[i - 1].income >= points.items[i].income);
        }
    }
    assert_true(found > SCENES / 10);
    array_free(&points);
    territory_destroy(territory);
}

TEST(a_site_is_promised_the_links_that_it_gets) {
    Territory *territory = create();
    Random random = {4};
    IndexArray promised = {0};
    for (int scene = 0; scene < SCENES; scene++) {
        Vec2 site = any_point(&random, scatter(territory, &random, 1), 1);
        territory_links_from(territory, site, &promised);
        uint64_t missing = 0;
        for (uint32_t i = 0; i < promised.count; i++) {
            missing |= 1ULL << promised.items[i];
        }
        uint32_t built = territory->nodes.count;
        add(territory, site, 0, false);
        update(territory);
        for (uint32_t i = 0; i < territory->links.count; i++) {
            const Link *link = &territory->links.items[i];
            missing ^= MAX(link->a, link->b) == built ? 1ULL << MIN(link->a, link->b) : 0;
        }
        assert_int_equal(missing, 0);
    }
    array_free(&promised);
    territory_destroy(territory);
}

// Two camps, joined by a double file of this width.
static WeakPointArray weak_points_of_a_corridor(int32_t width) {
    Territory *territory = create();
    for (int32_t i = 0; i < 2; i++) {
        int32_t far = i ? 290 : 10, near = i ? 270 : 30;
        add(territory, metres(far, 100), i ? INCOME : 0, i == 0);
        add(territory, metres(near, 80), 0, false);
        add(territory, metres(near, 125), 0, false);
    }
    for (int32_t x = 60; x <= 240; x += 30) {
        add(territory, metres(x, 100), 0, false);
        add(territory, metres(x + 1, 100 + width), 0, false);
    }
    update(territory);
    WeakPointArray points = {0};
    territory_find_weak_points(territory, &points);
    territory_destroy(territory);
    return points;
}

TEST(only_a_narrow_corridor_has_necks) {
    WeakPointArray narrow = weak_points_of_a_corridor(5), wide = weak_points_of_a_corridor(20);
    assert_in_range(narrow.count, 2, 4);
    for (uint32_t i = 0; i < narrow.count; i++) {
        assert_int_equal(narrow.items[i].kind, WEAK_NECK);
        assert_int_equal(narrow.items[i].income, INCOME);
        assert_in_range(narrow.items[i].position.y, 100 * METRE, 105 * METRE);
    }
    assert_int_equal(wide.count, 0);
    array_free(&narrow);
}

TEST(a_cut_names_the_gap_to_close) {
    Territory *territory = create();
    add(territory, metres(10, 10), 0, true);
    add(territory, metres(50, 10), 0, false);
    add(territory, metres(130, 10), 0, false);
    add(territory, metres(170, 10), INCOME, false);
    update(territory);
    CutArray cuts = {0};
    territory_find_cuts(territory, &cuts);
    assert_int_equal(cuts.count, 1);
    assert_memory_equal(cuts.items, &((Cut){3, 1, 2}), sizeof(Cut));

    territory->nodes.items[0].source = false;
    update(territory);
    territory_find_cuts(territory, &cuts);
    assert_memory_equal(cuts.items, &((Cut){3, 3, 3}), sizeof(Cut));
    array_free(&cuts);
    territory_destroy(territory);
}

TEST(a_thinned_crowd_keeps_most_of_its_area) {
    Territory *territory = create();
    for (int32_t i = 0; i < 100 * 50; i++) {
        add(territory, metres(20 + i % 100 * 4, 20 + i / 100 * 4), 0, i == 0);
    }
    update(territory);
    assert_int_equal(territory->area, 396 * 196);
    territory_thin(territory, 16 * METRE);
    territory_survey(territory);
    assert_in_range(territory->nodes.count, 300, 400);
    assert_in_range(territory->area, 396 * 196 * 9 / 10, 396 * 196);
    territory_destroy(territory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(supply_goes_where_chains_of_links_go),
        cmocka_unit_test(territory_is_the_delaunay_triangles_of_three_links),
        cmocka_unit_test(a_weak_node_is_one_whose_loss_cuts_off_an_extractor),
        cmocka_unit_test(a_site_is_promised_the_links_that_it_gets),
        cmocka_unit_test(only_a_narrow_corridor_has_necks),
        cmocka_unit_test(a_cut_names_the_gap_to_close),
        cmocka_unit_test(a_thinned_crowd_keeps_most_of_its_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
