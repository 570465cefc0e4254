// A planar partition: the window cut into cells, each of which belongs to the widget that is in
// front there. A point is found by two binary searches, however deep or wide the tree is.
#pragma once

#include "gui/widget.h"

// Where a widget can be hit. A rectangle by its edges, so that neighbours share them exactly.
typedef struct GuiPatch {
    float left, top, right, bottom;
    GuiWidget *widget;
} GuiPatch;

// Each reaches to where the next one starts.
typedef struct GuiCell {
    float left;
    GuiWidget *widget; // NULL where the pointer goes through
} GuiCell;

typedef struct GuiBand {
    float top;
    uint32_t first, count; // its cells
} GuiBand;

// A zeroed one is empty.
typedef struct GuiPartition {
    ARRAY(GuiPatch) patches; // that it was cut from, back to front
    ARRAY(GuiBand) bands;
    ARRAY(GuiCell) cells;
} GuiPartition;

// Follows the tree as it is laid out. It is cut anew only if something has moved.
void gui_partition_update(GuiPartition *partition, GuiWidget *root);
void gui_partition_free(GuiPartition *partition);

GuiWidget *gui_partition_find(const GuiPartition *partition, GuiPoint point);
