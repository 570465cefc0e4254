// News that waits for a reader who may never come.
#pragma once

#include "shared/view/observation.h"

enum {
    BACKLOG_LIMIT = 1 << 17 // of shots, of impacts and of events
};

// Past the limit, drops the older half.
void backlog_trim(News *backlog);
// Appends, and trims.
void backlog_add(News *backlog, const News *news);
