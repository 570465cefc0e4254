// Whether memory stays flat. The first third of a run is for warming up, and the middle of the last
// third is held to that of the second.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "shared/base/array.h"

// Samples at even steps, in MiB.
typedef ARRAY(double) Footprint;

// What it has resident, files aside; 0 once it has ended.
double footprint_of_process(pid_t process);
// What this process has allocated and not freed.
double footprint_of_heap(void);
double footprint_of_file(const char *path);

// Prints a row of the table. `slack` is for noise, in MiB.
bool footprint_is_flat(const char *name, const Footprint *samples, double slack);
