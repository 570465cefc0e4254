// The stages of a search. Each works in small pieces whose order owes nothing to the budget, so any
// budget gives the same route.
#include "shared/path/search.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/path/complete.h"
#include "shared/path/layers.h"
#include "shared/path/probe.h"
#include "shared/path/tighten.h"

enum {
    SETTING_OUT_STEPS = 40,
    MOVED_GOAL_STEPS = 500,
    // less than the slack of a line, so that each leg counts as clear
    MOST_INWARDS = METRE * 3 / 16
};

typedef enum Stage {
    STAGE_NOWHERE,
    STAGE_SETTING_OUT,
    STAGE_PROBING,
    STAGE_COMPLETE,
    STAGE_TIGHTENING,
    STAGE_FOUND,
} Stage;

struct PathSearch {
    Ground *ground;
    const Footing *footing;
    PathRequest request;
    Vec2 goal;     // where it can really get to
    Fixed inwards; // how far each corner is moved towards its obstacle
    Stage stage;
    bool probed, fell_back;
    Probing probing;
    Complete complete;
    Tightening tightening;
    SpotArray way_back;
    Vec2Array route; // once found; before probing has a way, the line towards the goal
    Vec2 origin;     // of spot (0, 0), so that results can be read after the ground has gone
};

PathSearch *path_search_create(void) {
    return NEW(PathSearch);
}

void path_search_destroy(PathSearch *search) {
    if (!search) {
        return;
    }
    probing_free(&search->probing);
    complete_free(&search->complete);
    tightening_free(&search->tightening);
    array_free(&search->way_back);
    array_free(&search->route);
    free(search);
}

void path_search_set_spare(PathSearch *search, Fixed spare) {
    search->inwards = CLAMP(spare, 0, MOST_INWARDS);
}

void path_search_begin(PathSearch *search, Ground *ground, PathRequest request) {
    search->ground = ground;
    search->footing = ground_footing(ground, request.width);
    search->origin = footing_point(search->footing, (Spot){0, 0});
    search->request = request;
    search->stage = STAGE_SETTING_OUT;
    search->probed = search->fell_back = false;
    search->route.count = 0;
    array_push(&search->route, request.from);
}

static Vec2 point_of(const PathSearch *search, Spot spot) {
    return vec2_add(search->origin, (Vec2){spot.x * METRE, spot.y * METRE});
}

static bool is_clear(const PathSearch *search, Vec2 from, Vec2 to, int32_t *budget) {
    *budget -= 4 + (abs(fixed_cell(to.y) - fixed_cell(from.y)) & (MAP_MAX_SIZE - 1)) / 4;
    return ground_line_is_clear(search->ground, search->request.width, from, to);
}

static Stage set_out(PathSearch *search, int32_t *budget) {
    PathRequest request = search->request;
    Spot start;
    search->route.count = 0;
    *budget -= SETTING_OUT_STEPS;
    if (!ground_start_spot(search->ground, request.width, request.from, &start)) {
        return STAGE_NOWHERE;
    }
    ground_nearest_reachable(search->ground, request.width, request.from, request.to,
                             &search->goal);
    *budget -= vec2_equal(search->goal, request.to) ? 0 : MOVED_GOAL_STEPS;
    array_push(&search->route, request.from);
    if (is_clear(search, request.from, search->goal, budget)) {
        array_push(&search->route, search->goal);
        return STAGE_FOUND;
    }
    Fixed length = ground_clear_length(search->ground, request.width, request.from, search->goal);
    if (length > 0) {
        Vec2 line = vec2_with_length(vec2_sub(search->goal, request.from), length);
        array_push(&search->route, vec2_add(request.from, line));
    }
    probing_begin(&search->probing, search->footing,
                  &search->ground->terrain->atlases[request.width],
                  search->ground->terrain->fixes[request.width], start,
                  footing_nearest_spot(search->footing, search->goal), budget);
    search->probed = true;
    return STAGE_PROBING;
}

static Stage probe(PathSearch *search, int32_t *budget) {
    Probing *probing = &search->probing;
    switch (probing_advance(probing, budget)) {
    case PROGRESS_SUCCEEDED:
        frontier_way_back(&probing->frontier, probing->best, &search->way_back);
        tightening_begin(&search->tightening, search->footing, &search->way_back);
        return STAGE_TIGHTENING;
    case PROGRESS_FAILED:
        search->fell_back = true;
        complete_begin(&search->complete, search->footing, frontier_spot(&probing->frontier, 0),
                       probing->guide.goal);
        return STAGE_COMPLETE;
    default:
        return STAGE_PROBING;
    }
}

static Stage search_completely(PathSearch *search, int32_t *budget) {
    switch (complete_advance(&search->complete, budget)) {
    case PROGRESS_SUCCEEDED:
        tightening_begin(&search->tightening, search->footing, &search->complete.way_back);
        return STAGE_TIGHTENING;
    case PROGRESS_FAILED:
        // The goal could be reached when the search set out, so something has been built since.
        return STAGE_SETTING_OUT;
    default:
        return STAGE_COMPLETE;
    }
}

static Vec2 corner_point(const PathSearch *search, uint32_t index) {
    Spot step = tightening_holder(&search->tightening, index);
    return vec2_add(point_of(search, search->tightening.tight.items[index]),
                    (Vec2){step.x * search->inwards, step.y * search->inwards});
}

// The first and last spots only stand for the two ends, and are left out where they can be.
static void finish_route(PathSearch *search, int32_t *budget) {
    const SpotArray *way = &search->tightening.tight;
    Vec2Array *route = &search->route;
    route->count = 1;
    for (uint32_t i = 0; i < way->count; i++) {
        bool is_last = i + 1 == way->count;
        Vec2 point = corner_point(search, i);
        Vec2 next = is_last ? search->goal : corner_point(search, i + 1);
        bool needless = vec2_equal(point, array_last(route)) || vec2_equal(point, search->goal) ||
                        ((i == 0 || is_last) && is_clear(search, array_last(route), next, budget));
        if (!needless) {
            array_push(route, point);
        }
    }
    array_push(route, search->goal);
}

static Stage tighten(PathSearch *search, int32_t *budget) {
    if (tightening_advance(&search->tightening, budget)) {
        return STAGE_TIGHTENING;
    }
    finish_route(search, budget);
    return STAGE_FOUND;
}

PathStatus path_search_step(PathSearch *search, int32_t *budget) {
    static Stage (*const WORK[])(PathSearch *, int32_t *) = {
        [STAGE_SETTING_OUT] = set_out,
        [STAGE_PROBING] = probe,
        [STAGE_COMPLETE] = search_completely,
        [STAGE_TIGHTENING] = tighten,
    };
    while (search->stage != STAGE_NOWHERE && search->stage != STAGE_FOUND) {
        if (*budget <= 0) {
            return PATH_SEARCHING;
        }
        search->stage = WORK[search->stage](search, budget);
    }
    return search->stage == STAGE_FOUND ? PATH_FOUND : PATH_NONE;
}

static void append_point(Vec2Array *out, Vec2 point) {
    if (!vec2_equal(point, array_last(out))) {
        array_push(out, point);
    }
}

static void append_probed_way(const PathSearch *search, Vec2Array *out) {
    const Frontier *frontier = &search->probing.frontier;
    for (int32_t node = search->probing.best; node != NO_NODE;
         node = frontier->nodes.items[node].parent) {
        Vec2 point = point_of(search, frontier_spot(frontier, node));
        if (!vec2_equal(point, out->items[0])) {
            array_push(out, point);
        }
    }
    for (uint32_t low = 1, high = out->count - 1; low < high; low++, high--) {
        Vec2 swapped = out->items[low];
        out->items[low] = out->items[high];
        out->items[high] = swapped;
    }
}

static void append_loose_way(const PathSearch *search, Vec2Array *out) {
    const Tightening *tightening = &search->tightening;
    for (uint32_t i = 0; i < tightening->tight.count; i++) {
        append_point(out, point_of(search, tightening->tight.items[i]));
    }
    for (uint32_t i = tightening->loose.count; i-- > 0;) {
        append_point(out, point_of(search, tightening->loose.items[i]));
    }
    append_point(out, search->goal);
}

void path_search_route(const PathSearch *search, Vec2Array *out) {
    array_assign(out, &search->route);
    if (search->stage == STAGE_TIGHTENING) {
        out->count = 1;
        append_loose_way(search, out);
    } else if ((search->stage == STAGE_PROBING || search->stage == STAGE_COMPLETE) &&
               search->probing.best > 0) {
        out->count = 1;
        append_probed_way(search, out);
    }
}

bool path_search_fell_back(const PathSearch *search) {
    return search->fell_back;
}

static void append_spots(const PathSearch *search, const SpotArray *spots, Vec2Array *out) {
    for (uint32_t i = 0; i < spots->count; i++) {
        array_push(out, point_of(search, spots->items[i]));
    }
}

void path_search_trace(const PathSearch *search, PathTrace *out) {
    out->probes.count = out->open.count = out->dead_ends.count = 0;
    if (search->route.count >= 2 && !search->probed) {
        array_append(&out->probes, search->route.items, 2);
    }
    if (!search->probed) {
        return;
    }
    append_spots(search, &search->probing.lines, &out->probes);
    append_spots(search, &search->probing.dead_ends, &out->dead_ends);
    const Frontier *frontier =
        search->fell_back ? &search->complete.frontier : &search->probing.frontier;
    for (uint32_t node = 0; node < frontier->nodes.count; node++) {
        if (!frontier->nodes.items[node].closed) {
            array_push(&out->open, point_of(search, frontier_spot(frontier, (int32_t)node)));
        }
    }
}

void path_trace_free(PathTrace *trace) {
    array_free(&trace->probes);
    array_free(&trace->open);
    array_free(&trace->dead_ends);
}
