// A log for machines to read.
#pragma once

#include "shared/base/log.h"

// For Log.write: one line on standard error, with `time` (in UTC), `level` and `message`.
void json_log_write(void *user, LogLevel level, const char *line);
