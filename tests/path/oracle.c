#include "tests/path/oracle.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    STRAIGHT = 2378,
    DIAGONAL = 3363
};

typedef struct Visit {
    uint32_t search; // twice the number of the last search that came here, plus one once closed
    uint32_t cost;
} Visit;

typedef struct Entry {
    uint64_t priority;
    int32_t place;
} Entry;

// The grids have a blocked border, so that no step needs a bounds check.
struct Oracle {
    const Map *map;
    int32_t width, stride;
    bool *fits;
    uint32_t *regions;
    Visit *visits;
    uint32_t search;
    ARRAY(Entry) heap;
};

static int32_t place_at(const Oracle *oracle, int32_t x, int32_t y) {
    return (y + 1) * oracle->stride + x + 1;
}

static bool square_is_free(const Map *map, int32_t left, int32_t top, int32_t width) {
    for (int32_t y = top; y < top + width; y++) {
        for (int32_t x = left; x < left + width; x++) {
            if (!cell_is_walkable(map_cell(map, x, y))) {
                return false;
            }
        }
    }
    return true;
}

static void flood(Oracle *oracle, uint32_t first, IndexArray *stack) {
    const int32_t steps[] = {1, -1, oracle->stride, -oracle->stride};
    oracle->regions[first] = first;
    array_push(stack, first);
    while (stack->count > 0) {
        uint32_t place = array_pop(stack);
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            uint32_t next = place + steps[i];
            if (oracle->fits[next] && oracle->regions[next] == 0) {
                oracle->regions[next] = first;
                array_push(stack, next);
            }
        }
    }
}

Oracle *oracle_create(const Map *map, int32_t width) {
    Oracle *oracle = NEW(Oracle);
    *oracle = (Oracle){.map = map, .width = width, .stride = map->width + 2};
    uint32_t count = (uint32_t)oracle->stride * (map->height + 2);
    oracle->fits = memory_alloc(count, sizeof *oracle->fits);
    oracle->regions = memory_alloc(count, sizeof *oracle->regions);
    oracle->visits = memory_alloc(count, sizeof *oracle->visits);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            oracle->fits[place_at(oracle, x, y)] = square_is_free(map, x, y, width);
        }
    }
    IndexArray stack = {0};
    for (uint32_t place = 0; place < count; place++) {
        if (oracle->fits[place] && oracle->regions[place] == 0) {
            flood(oracle, place, &stack);
        }
    }
    array_free(&stack);
    return oracle;
}

void oracle_destroy(Oracle *oracle) {
    free(oracle->fits);
    free(oracle->regions);
    free(oracle->visits);
    array_free(&oracle->heap);
    free(oracle);
}

bool oracle_fits(const Oracle *oracle, int32_t x, int32_t y) {
    return oracle_region(oracle, x, y) != 0;
}

Vec2 oracle_centre(const Oracle *oracle, int32_t x, int32_t y) {
    return (Vec2){x * METRE + oracle->width * METRE / 2, y * METRE + oracle->width * METRE / 2};
}

uint32_t oracle_region(const Oracle *oracle, int32_t x, int32_t y) {
    return map_has_cell(oracle->map, x, y) ? oracle->regions[place_at(oracle, x, y)] : 0;
}

static void push(Oracle *oracle, Entry entry) {
    array_push(&oracle->heap, entry);
    Entry *heap = oracle->heap.items;
    uint32_t at = oracle->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].priority > entry.priority; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

static int32_t pop(Oracle *oracle) {
    Entry *heap = oracle->heap.items;
    int32_t place = heap[0].place;
    Entry last = array_pop(&oracle->heap);
    uint32_t at = 0;
    for (uint32_t child = 1; child < oracle->heap.count; at = child, child = 2 * at + 1) {
        child += heap[child + 1].priority < heap[child].priority;
        if (heap[child].priority >= last.priority) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return place;
}

// The heuristic is the octile distance, and among equals the place nearer the goal goes first.
static void relax(Oracle *oracle, int32_t place, uint32_t cost, int32_t dx, int32_t dy) {
    Visit *visit = &oracle->visits[place];
    if (visit->search < oracle->search || (visit->search == oracle->search && cost < visit->cost)) {
        *visit = (Visit){oracle->search, cost};
        uint64_t rest =
            MAX(abs(dx), abs(dy)) * STRAIGHT + MIN(abs(dx), abs(dy)) * (DIAGONAL - STRAIGHT);
        push(oracle, (Entry){(cost + rest) << 32 | rest, place});
    }
}

static void expand(Oracle *oracle, int32_t place, int32_t goal) {
    int32_t to_x = goal % oracle->stride - place % oracle->stride;
    int32_t to_y = goal / oracle->stride - place / oracle->stride;
    uint32_t cost = oracle->visits[place].cost;
    const bool *fits = &oracle->fits[place];
    for (int32_t y = -1; y <= 1; y++) {
        int32_t down = y * oracle->stride;
        for (int32_t x = -1; x <= 1 && fits[down]; x++) {
            if ((x || y) && fits[x] && fits[down + x]) {
                relax(oracle, place + down + x, cost + (x && y ? DIAGONAL : STRAIGHT), to_x - x,
                      to_y - y);
            }
        }
    }
}

static int32_t place_of(const Oracle *oracle, Vec2 centre) {
    Vec2 corner = vec2_sub(centre, oracle_centre(oracle, 0, 0));
    return place_at(oracle, fixed_cell(corner.x), fixed_cell(corner.y));
}

double oracle_shortest(Oracle *oracle, Vec2 from, Vec2 to) {
    int32_t goal = place_of(oracle, to);
    oracle->search += 2;
    oracle->heap.count = 0;
    relax(oracle, place_of(oracle, from), 0, 0, 0);
    while (oracle->heap.count > 0) {
        int32_t place = pop(oracle);
        if (place == goal) {
            return (double)oracle->visits[place].cost / STRAIGHT;
        }
        if (oracle->visits[place].search == oracle->search) {
            oracle->visits[place].search++;
            expand(oracle, place, goal);
        }
    }
    return -1;
}

// Narrows `times` to when a moving coordinate is strictly between two limits.
static void clip(double start, double change, double low, double high, double times[2]) {
    if (change != 0) {
        double one = (low - start) / change;
        double other = (high - start) / change;
        times[0] = fmax(times[0], fmin(one, other));
        times[1] = fmin(times[1], fmax(one, other));
    } else if (start <= low || start >= high) {
        times[1] = -1;
    }
}

bool oracle_line_touches(const Map *map, Vec2 from, Vec2 to, double half_side) {
    double x = fixed_to_metres(from.x);
    double y = fixed_to_metres(from.y);
    double dx = fixed_to_metres(to.x - from.x);
    double dy = fixed_to_metres(to.y - from.y);
    int32_t last_row = (int32_t)floor(fmax(y, y + dy) + half_side);
    for (int32_t row = (int32_t)floor(fmin(y, y + dy) - half_side); row <= last_row; row++) {
        double times[2] = {0, 1};
        clip(y, dy, row - half_side, row + 1 + half_side, times);
        double west = x + fmin(dx * times[0], dx * times[1]) - half_side;
        double east = x + fmax(dx * times[0], dx * times[1]) + half_side;
        for (int32_t column = (int32_t)floor(west); times[0] < times[1] && column < east;
             column++) {
            if (!cell_is_walkable(map_cell(map, column, row))) {
                return true;
            }
        }
    }
    return false;
}

double oracle_route_length(const Vec2Array *route) {
    double length = 0;
    for (uint32_t i = 1; i < route->count; i++) {
        length += sqrt((double)vec2_distance_squared(route->items[i - 1], route->items[i])) / METRE;
    }
    return length;
}
