// One route, found a few steps at a time while its walker already drives. For one thread.
//
// If the straight line is not clear, probes look for the way (probe.h). If they give up, a complete
// search takes over (complete.h). Either way is then pulled tight (tighten.h). The route depends
// only on the ground and the request, whatever the budgets were.
#pragma once

#include "shared/path/ground.h"

typedef struct PathSearch PathSearch;

typedef struct PathRequest {
    Vec2 from, to; // a goal that cannot be reached is moved to the nearest place that can
    Width width;
} PathRequest;

typedef enum PathStatus {
    PATH_SEARCHING,
    PATH_FOUND,
    PATH_NONE, // the walker has nowhere to stand
} PathStatus;

// What a search has done so far, for the overlay and for benchmarks.
typedef struct PathTrace {
    Vec2Array probes; // pairs of points: the lines that it tried
    Vec2Array open;
    Vec2Array dead_ends;
} PathTrace;

// A search keeps its memory from one request to the next.
PathSearch *path_search_create(void);
void path_search_destroy(PathSearch *search);

// For a walker whose radius is under half its width by `spare`: from now on, routes pass that much
// closer to corners, up to 3/16 m. They still take only the gaps that its width fits.
void path_search_set_spare(PathSearch *search, Fixed spare);

// The ground must last until the search ends. It may change meanwhile: the route may then cross
// what was added, which its walker finds out when it checks the next leg.
void path_search_begin(PathSearch *search, Ground *ground, PathRequest request);

// Works until it ends or `budget` is spent, and takes what it used from it. A step is 10 to 15 ns.
// A clear line takes about a hundred, and a route across a winding 512 m map 5,000 to 10,000. The
// budget may end below zero, seldom by more than a thousand.
PathStatus path_search_step(PathSearch *search, int32_t *budget);

// The corners to drive through, from the start to the goal, both included. While searching, it is
// the way to the most promising place so far. Empty after PATH_NONE.
void path_search_route(const PathSearch *search, Vec2Array *out);

// Whether probing gave up and the complete search took over.
bool path_search_fell_back(const PathSearch *search);

// Replaces the contents of `out`, which may start zeroed.
void path_search_trace(const PathSearch *search, PathTrace *out);
void path_trace_free(PathTrace *trace);
