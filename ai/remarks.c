#include "ai/remarks.h"

#include "shared/base/text.h"

void remarks_tidy(Remarks *remarks, const Map *map) {
    Vec2 extent = map_extent(map);
    remarks->point.x = CLAMP(remarks->point.x, 0, extent.x - 1);
    remarks->point.y = CLAMP(remarks->point.y, 0, extent.y - 1);
    remarks->words[REMARK_SIZE - 1] = '\0';
    text_make_printable(remarks->words);
}
