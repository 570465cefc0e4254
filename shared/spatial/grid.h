// The coarse grid: the tests' second opinion, and the benchmarks' baseline.
#pragma once

#include "shared/spatial/index.h"

extern const IndexKind grid_kind;
