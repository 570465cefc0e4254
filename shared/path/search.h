// One route, found a few steps at a time while its walker already drives. For one thread.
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

// The ground must last until the search ends. It may change meanwhile: the route may then cross
// what was added, which its walker finds out when it checks the next leg.
void path_search_begin(PathSearch *search, Ground *ground, PathRequest request);

// Works until it ends or `budget` is spent, and takes what it used from it. A step is about the
// work of looking at a few cells; the budget may end a little below zero.
PathStatus path_search_step(PathSearch *search, int32_t *budget);

// The corners to drive through, from the start to the goal, both included. While searching, it is
// the way to the most promising place so far.
void path_search_route(const PathSearch *search, Vec2Array *out);

// Whether probing gave up and the complete search took over.
bool path_search_fell_back(const PathSearch *search);

void path_search_trace(const PathSearch *search, PathTrace *out);
void path_trace_free(PathTrace *trace);
