#include "shared/view/profile.h"

#define PART_ROW(part, name) name,
static const char *const names[] = {TICK_PARTS(PART_ROW)};

const char *tick_part_name(TickPart part) {
    return names[part];
}
