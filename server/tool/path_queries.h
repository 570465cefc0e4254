// The queries of a Moving AI .scen file, in its present format or the older one.
#pragma once

#include "shared/base/error.h"
#include "shared/content/map.h"

// The queries are for a walker narrower than a cell: its radius is 5/16 m.
enum {
    PATH_QUERY_WIDTH = 1,
    PATH_QUERY_SPARE = METRE * 3 / 16
};

typedef struct PathQuery {
    Vec2 from, to;      // the centres of two cells of the map, which may be blocked
    double best_length; // as published: in metres, moving in eight directions
} PathQuery;

typedef ARRAY(PathQuery) PathQueryArray;

// Appends to `out`. An error names the file and the line.
bool path_queries_read(const char *path, const Map *map, PathQueryArray *out, Error *error);
