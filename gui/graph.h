// Lines over time, on pages with a tab each. It has axes and a legend, and reads out the values
// under the pointer. If it is given a signal, it sends one when a time is clicked.
#pragma once

#include "gui/widget.h"

typedef struct GuiSeries {
    char *name;
    GuiColour colour;
    ARRAY(float) values; // one for each of the graph's times; none is negative
} GuiSeries;

typedef struct GuiGraphPage {
    char *title, *unit;
    ARRAY(GuiSeries) series;
} GuiGraphPage;

typedef struct GuiGraph {
    GuiWidget widget;
    ARRAY(float) times; // in seconds, rising; for its owner to fill
    ARRAY(GuiGraphPage) pages;
    uint32_t shown;
    float playhead; // a time to mark, if it is above 0; a click moves it, where that sends a signal
} GuiGraph;

GuiGraph *gui_graph(GuiWidget *parent, GuiLayout layout);

// These copy the texts. A series goes on the last page, once the times are all there; it gives its
// values, for the caller to fill.
void gui_graph_add_page(GuiGraph *graph, const char *title, const char *unit);
float *gui_graph_add_series(GuiGraph *graph, const char *name, GuiColour colour);
