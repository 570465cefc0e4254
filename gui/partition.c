// Every top and bottom edge cuts the plane into bands. Within a band nothing changes from top to
// bottom, so the patches that cross it are laid over each other along a line, back to front.
#include "gui/partition.h"

#include <math.h>
#include <string.h>

typedef struct Gathering {
    GuiPartition *partition;
    uint32_t count;
    bool changed;
} Gathering;

static void note(Gathering *gathering, GuiPatch patch) {
    uint32_t place = gathering->count++;
    array_cover(&gathering->partition->patches, place);
    GuiPatch *old = &gathering->partition->patches.items[place];
    gathering->changed |= old->widget != patch.widget || old->left != patch.left ||
                          old->top != patch.top || old->right != patch.right ||
                          old->bottom != patch.bottom;
    *old = patch;
}

// A widget can be hit only inside its parent.
static void gather(Gathering *gathering, GuiWidget *widget, GuiPatch parent) {
    GuiRect rect = widget->rect;
    GuiPatch patch = {MAX(parent.left, rect.x), MAX(parent.top, rect.y),
                      MIN(parent.right, rect.x + rect.width),
                      MIN(parent.bottom, rect.y + rect.height), widget};
    if (widget->hidden || patch.left >= patch.right || patch.top >= patch.bottom) {
        return;
    }
    if (widget->solid || widget->tip) {
        note(gathering, patch);
    }
    for (uint32_t i = 0; i < widget->children.count; i++) {
        gather(gathering, widget->children.items[i], patch);
    }
}

// The last of a band's cells that starts at or before x. The first starts at minus infinity.
static uint32_t cell_at(const GuiPartition *partition, GuiBand band, float x) {
    uint32_t low = band.first;
    for (uint32_t high = low + band.count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(partition->cells.items[middle].left <= x ? &low : &high) = middle;
    }
    return low;
}

// The band must be the last to have cells.
static void lay_over(GuiPartition *partition, GuiBand *band, const GuiPatch *patch) {
    uint32_t first = cell_at(partition, *band, patch->left);
    uint32_t last = cell_at(partition, *band, patch->right);
    first += partition->cells.items[first].left < patch->left;
    GuiCell laid[] = {{patch->left, patch->widget},
                      {patch->right, partition->cells.items[last].widget}};
    uint32_t after = partition->cells.count - last - 1;
    array_reserve(&partition->cells, first + COUNT_OF(laid) + after);
    GuiCell *cells = partition->cells.items;
    memmove(cells + first + COUNT_OF(laid), cells + last + 1, after * sizeof *cells);
    memcpy(cells + first, laid, sizeof laid);
    partition->cells.count = first + (uint32_t)COUNT_OF(laid) + after;
    band->count = partition->cells.count - band->first;
}

static int compare_bands(const void *a, const void *b) {
    return COMPARE(((const GuiBand *)a)->top, ((const GuiBand *)b)->top);
}

static void cut_bands(GuiPartition *partition) {
    partition->bands.count = 0;
    for (uint32_t i = 0; i < partition->patches.count; i++) {
        array_push(&partition->bands, (GuiBand){.top = partition->patches.items[i].top});
        array_push(&partition->bands, (GuiBand){.top = partition->patches.items[i].bottom});
    }
    array_sort(&partition->bands, compare_bands);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < partition->bands.count; i++) {
        if (kept == 0 || partition->bands.items[i].top != partition->bands.items[kept - 1].top) {
            partition->bands.items[kept++] = partition->bands.items[i];
        }
    }
    partition->bands.count = kept;
}

static void cut_cells(GuiPartition *partition, GuiBand *band) {
    *band = (GuiBand){band->top, partition->cells.count, 1};
    array_push(&partition->cells, (GuiCell){-INFINITY, NULL});
    for (uint32_t i = 0; i < partition->patches.count; i++) {
        const GuiPatch *patch = &partition->patches.items[i];
        if (patch->top <= band->top && band->top < patch->bottom) {
            lay_over(partition, band, patch);
        }
    }
}

void gui_partition_update(GuiPartition *partition, GuiWidget *root) {
    uint32_t before = partition->patches.count;
    Gathering gathering = {.partition = partition};
    gather(&gathering, root, (GuiPatch){-INFINITY, -INFINITY, INFINITY, INFINITY, NULL});
    partition->patches.count = gathering.count;
    if (gathering.changed || gathering.count != before) {
        cut_bands(partition);
        partition->cells.count = 0;
        for (uint32_t i = 0; i < partition->bands.count; i++) {
            cut_cells(partition, &partition->bands.items[i]);
        }
    }
}

void gui_partition_free(GuiPartition *partition) {
    array_free(&partition->patches);
    array_free(&partition->bands);
    array_free(&partition->cells);
}

GuiWidget *gui_partition_find(const GuiPartition *partition, GuiPoint point) {
    uint32_t above = 0; // how many bands start at or above the point
    for (uint32_t high = partition->bands.count; above < high;) {
        uint32_t middle = (above + high) / 2;
        if (partition->bands.items[middle].top <= point.y) {
            above = middle + 1;
        } else {
            high = middle;
        }
    }
    if (above == 0) {
        return NULL;
    }
    uint32_t cell = cell_at(partition, partition->bands.items[above - 1], point.x);
    return partition->cells.items[cell].widget;
}
