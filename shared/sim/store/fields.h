// What is stored of each part of a world, with its limits. What follows from the rest is left out.
// These tables are the file's format, and old saves must still open: docs/formats.md says how.
#pragma once

#include "shared/archive/columns.h"

enum {
    LAST_TICK = 1 << 30
};

extern const Column WORLD_COLUMNS[], PLAYER_COLUMNS[], HOLDING_COLUMNS[], TEAM_COLUMNS[],
    KNOWN_COLUMNS[], CHANGE_COLUMNS[], STINT_COLUMNS[], INTRUSION_COLUMNS[], EVENT_COLUMNS[],
    ENTITY_COLUMNS[], BODY_COLUMNS[], POINT_COLUMNS[], WRECK_COLUMNS[], TASK_COLUMNS[],
    GROUP_COLUMNS[], ROUTE_COLUMNS[], CORNER_COLUMNS[], PROJECTILE_COLUMNS[];
