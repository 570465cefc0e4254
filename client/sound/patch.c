#include "client/sound/patch.h"

#include <string.h>

PatchId patch_find(const PatchArray *patches, const char *name) {
    for (uint32_t id = 1; id < patches->count; id++) {
        if (strcmp(patches->items[id].name, name) == 0) {
            return (PatchId)id;
        }
    }
    return 0;
}
