#include "gui/graph.h"

#include <math.h>
#include <stdio.h>

#include "gui/gui.h"

enum {
    TABS_HEIGHT = 30,
    TAB_PADDING = 14,
    AXIS_WIDTH = 44,
    AXIS_HEIGHT = 22,
    LEGEND_WIDTH = 176,
    LEGEND_ROW = 22,
    GAP = 12,
    MOST_RULES = 4,
    MOST_TIME_MARKS = 6,
};

typedef struct Figure {
    char text[24];
} Figure;

// Where the lines go, and what its right and top edges stand for.
typedef struct Plot {
    GuiRect rect;
    float end, top, step;
} Plot;

static Figure figure_of(float value) {
    Figure figure;
    bool large = value >= 1e4F, huge = value >= 1e6F;
    long tenths = lroundf(value / (huge ? 1e5F : large ? 1e2F : 0.1F));
    const char *suffix = huge ? "M" : large ? "k" : "";
    if (tenths % 10 == 0 || tenths >= 1000) {
        snprintf(figure.text, sizeof figure.text, "%ld%s", (tenths + 5) / 10, suffix);
    } else {
        snprintf(figure.text, sizeof figure.text, "%ld.%ld%s", tenths / 10, tenths % 10, suffix);
    }
    return figure;
}

static Figure clock_of(float seconds) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%d:%02d", (int)seconds / 60, (int)seconds % 60);
    return figure;
}

// The least of 1, 2, 5, 10, 20 and so on that is enough.
static float round_step(float least) {
    float power = powf(10, floorf(log10f(fmaxf(least, 1))));
    return power * (least <= power       ? 1.0F
                    : least <= 2 * power ? 2.0F
                    : least <= 5 * power ? 5.0F
                                         : 10.0F);
}

static float time_step(float end) {
    float least = end / MOST_TIME_MARKS;
    return least <= 10 ? round_step(least) : least <= 30 ? 30 : 60 * round_step(least / 60);
}

static Plot plot_of(const GuiGraph *graph) {
    GuiRect rect = graph->widget.rect;
    float top = TABS_HEIGHT + 1.5F * GAP;
    Plot plot = {.rect = {rect.x + AXIS_WIDTH, rect.y + top,
                          fmaxf(rect.width - AXIS_WIDTH - LEGEND_WIDTH - GAP, 1),
                          rect.height - top - AXIS_HEIGHT},
                 .end = fmaxf(array_last(&graph->times), 1),
                 .top = 1};
    const GuiGraphPage *page = &graph->pages.items[graph->shown];
    for (uint32_t i = 0; i < page->series.count; i++) {
        for (uint32_t j = 0; j < graph->times.count; j++) {
            plot.top = fmaxf(plot.top, page->series.items[i].values.items[j]);
        }
    }
    plot.step = round_step(plot.top / MOST_RULES);
    plot.top = ceilf(plot.top / plot.step) * plot.step;
    return plot;
}

static GuiPoint place(const Plot *plot, float time, float value) {
    return (GuiPoint){plot->rect.x + plot->rect.width * time / plot->end,
                      plot->rect.y + plot->rect.height * (1 - value / plot->top)};
}

static float time_at(const Plot *plot, GuiPoint point) {
    return (point.x - plot->rect.x) / plot->rect.width * plot->end;
}

static uint32_t nearest_sample(const GuiGraph *graph, float time) {
    const float *times = graph->times.items;
    uint32_t sample = 0;
    while (sample + 1 < graph->times.count && times[sample] + times[sample + 1] < 2 * time) {
        sample++;
    }
    return sample;
}

static GuiRect tab_rect(const GuiGraph *graph, uint32_t page) {
    const Gui *gui = graph->widget.gui;
    GuiRect rect = {graph->widget.rect.x, graph->widget.rect.y, 0, TABS_HEIGHT};
    for (uint32_t i = 0; i <= page; i++) {
        rect.x += rect.width;
        rect.width =
            2 * TAB_PADDING + gui_text_width(&gui->metrics, gui->theme->fonts[GUI_TYPE_STRONG],
                                             graph->pages.items[i].title);
    }
    return rect;
}

static void draw_words(const GuiGraph *graph, GuiDrawList *list, GuiRect rect, GuiTone tone,
                       GuiAlign align, const char *text) {
    GuiTextStyle style = gui_theme_text(graph->widget.gui->theme, GUI_TYPE_SMALL, tone);
    style.align = align;
    gui_draw_text(list, rect, style, text);
}

static void draw_tabs(const GuiGraph *graph, GuiDrawList *list) {
    const Gui *gui = graph->widget.gui;
    const GuiTheme *theme = gui->theme;
    GuiRect row = graph->widget.rect;
    row.height = TABS_HEIGHT;
    gui_draw_fill(list, (GuiRect){row.x, row.y + TABS_HEIGHT - 1, row.width, 1}, 0, theme->edge);
    for (uint32_t page = 0; page < graph->pages.count; page++) {
        GuiRect tab = tab_rect(graph, page);
        bool pointed = gui->hovered == &graph->widget && gui_rect_contains(tab, gui->pointer);
        GuiTone tone = page == graph->shown || pointed ? GUI_TONE_TEXT : GUI_TONE_MUTED;
        GuiTextStyle style = gui_theme_text(theme, GUI_TYPE_STRONG, tone);
        style.align = GUI_CENTRE;
        gui_draw_text(list, tab, style, graph->pages.items[page].title);
    }
    GuiRect tab = tab_rect(graph, graph->shown);
    gui_draw_fill(list, (GuiRect){tab.x, tab.y + TABS_HEIGHT - 2, tab.width, 2}, 0,
                  theme->tones[GUI_TONE_ACCENT]);
    gui_draw_focus(&graph->widget, list, tab, theme->radius);
    draw_words(graph, list, row, GUI_TONE_MUTED, GUI_END, graph->pages.items[graph->shown].unit);
}

static void draw_axes(const GuiGraph *graph, const Plot *plot, GuiDrawList *list) {
    const GuiTheme *theme = graph->widget.gui->theme;
    GuiColour faint = gui_fade(theme->tones[GUI_TONE_MUTED], 0.16F);
    gui_draw_fill(list, plot->rect, 0, theme->well);
    for (int i = 0; i <= (int)lroundf(plot->top / plot->step); i++) {
        GuiPoint at = place(plot, 0, (float)i * plot->step);
        gui_draw_fill(list, (GuiRect){at.x, at.y, plot->rect.width, 1}, 0, faint);
        draw_words(graph, list, (GuiRect){at.x - AXIS_WIDTH, at.y - 10, AXIS_WIDTH - 6, 20},
                   GUI_TONE_MUTED, GUI_END, figure_of((float)i * plot->step).text);
    }
    float step = time_step(plot->end);
    for (int i = 0; (float)i * step <= plot->end; i++) {
        GuiPoint at = place(plot, (float)i * step, 0);
        gui_draw_fill(list, (GuiRect){at.x, plot->rect.y, 1, plot->rect.height + 4}, 0, faint);
        draw_words(graph, list, (GuiRect){at.x - 30, at.y + 4, 60, AXIS_HEIGHT - 4}, GUI_TONE_MUTED,
                   GUI_CENTRE, clock_of((float)i * step).text);
    }
}

static void draw_series(const GuiGraph *graph, const Plot *plot, const GuiSeries *series,
                        float opacity, GuiDrawList *list) {
    const float *times = graph->times.items, *values = series->values.items;
    for (uint32_t i = 1; i < graph->times.count; i++) {
        gui_draw_line(list, place(plot, times[i - 1], values[i - 1]),
                      place(plot, times[i], values[i]), 2, gui_fade(series->colour, opacity));
    }
}

static void draw_cursor(const Plot *plot, float time, GuiColour colour, GuiDrawList *list) {
    gui_draw_fill(list, (GuiRect){place(plot, time, 0).x, plot->rect.y, 1, plot->rect.height}, 0,
                  colour);
}

// Row 0 has the time, and a series follows in each of the rest.
static GuiRect legend_row(const GuiGraph *graph, const Plot *plot, uint32_t row) {
    float rows = (float)graph->pages.items[graph->shown].series.count + 1;
    float height = fminf(LEGEND_ROW, (plot->rect.height + AXIS_HEIGHT + GAP) / rows);
    return (GuiRect){plot->rect.x + plot->rect.width + GAP,
                     plot->rect.y - GAP + height * (float)row, LEGEND_WIDTH, height};
}

static void draw_readings(const GuiGraph *graph, const Plot *plot, uint32_t sample,
                          GuiDrawList *list) {
    const GuiGraphPage *page = &graph->pages.items[graph->shown];
    float time = graph->times.items[sample];
    draw_words(graph, list, legend_row(graph, plot, 0), GUI_TONE_MUTED, GUI_END,
               clock_of(time).text);
    for (uint32_t i = 0; i < page->series.count; i++) {
        const GuiSeries *series = &page->series.items[i];
        GuiRect row = legend_row(graph, plot, i + 1);
        gui_draw_disc(list, place(plot, time, series->values.items[sample]), 3.5F, series->colour);
        gui_draw_disc(list, (GuiPoint){row.x + 6, gui_rect_centre(row).y}, 4.5F, series->colour);
        draw_words(graph, list,
                   (GuiRect){row.x + 17, row.y, row.width - 17 - AXIS_WIDTH, row.height},
                   GUI_TONE_TEXT, GUI_START, series->name);
        draw_words(graph, list, row, GUI_TONE_TEXT, GUI_END,
                   figure_of(series->values.items[sample]).text);
    }
}

// Pointing at a name in the legend fades the other lines.
static void draw_lines(const GuiGraph *graph, const Plot *plot, GuiDrawList *list) {
    const Gui *gui = graph->widget.gui;
    const GuiGraphPage *page = &graph->pages.items[graph->shown];
    const GuiSeries *pointed = NULL;
    for (uint32_t i = 0; i < page->series.count && gui->hovered == &graph->widget; i++) {
        if (gui_rect_contains(legend_row(graph, plot, i + 1), gui->pointer)) {
            pointed = &page->series.items[i];
        }
    }
    for (uint32_t i = 0; i < page->series.count; i++) {
        draw_series(graph, plot, &page->series.items[i], pointed ? 0.2F : 1, list);
    }
    if (pointed) {
        draw_series(graph, plot, pointed, 1, list);
    }
}

static bool is_empty(const GuiGraph *graph) {
    return graph->pages.count == 0 || graph->times.count == 0;
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiGraph *graph = (const GuiGraph *)widget;
    const Gui *gui = widget->gui;
    if (is_empty(graph)) {
        return;
    }
    Plot plot = plot_of(graph);
    draw_tabs(graph, list);
    draw_axes(graph, &plot, list);
    draw_lines(graph, &plot, list);
    uint32_t sample = graph->times.count - 1;
    if (graph->playhead > 0) {
        sample = nearest_sample(graph, graph->playhead);
        draw_cursor(&plot, fminf(graph->playhead, plot.end), gui->theme->tones[GUI_TONE_ACCENT],
                    list);
    }
    if (gui->hovered == widget && gui_rect_contains(plot.rect, gui->pointer)) {
        sample = nearest_sample(graph, time_at(&plot, gui->pointer));
        draw_cursor(&plot, graph->times.items[sample], gui->theme->tones[GUI_TONE_MUTED], list);
    }
    draw_readings(graph, &plot, sample, list);
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    GuiGraph *graph = (GuiGraph *)widget;
    uint32_t pages = graph->pages.count;
    if (is_empty(graph)) {
        return false;
    }
    if (input->kind == GUI_INPUT_KEY &&
        (input->key == GUI_KEY_LEFT || input->key == GUI_KEY_RIGHT)) {
        graph->shown = (graph->shown + (input->key == GUI_KEY_RIGHT ? 1 : pages - 1)) % pages;
        return true;
    }
    if (input->kind != GUI_INPUT_PRESS || input->button != GUI_MOUSE_LEFT) {
        return false;
    }
    for (uint32_t page = 0; page < pages; page++) {
        graph->shown =
            gui_rect_contains(tab_rect(graph, page), input->pointer) ? page : graph->shown;
    }
    Plot plot = plot_of(graph);
    if (widget->signal && gui_rect_contains(plot.rect, input->pointer)) {
        graph->playhead = time_at(&plot, input->pointer);
        gui_send_signal(widget, input);
    }
    return true;
}

static void release(GuiWidget *widget) {
    GuiGraph *graph = (GuiGraph *)widget;
    for (uint32_t i = 0; i < graph->pages.count; i++) {
        GuiGraphPage *page = &graph->pages.items[i];
        for (uint32_t j = 0; j < page->series.count; j++) {
            free(page->series.items[j].name);
            array_free(&page->series.items[j].values);
        }
        free(page->title);
        free(page->unit);
        array_free(&page->series);
    }
    array_free(&graph->pages);
    array_free(&graph->times);
}

static const GuiKind GRAPH = {
    .size = sizeof(GuiGraph), .draw = draw, .input = take_input, .release = release};

GuiGraph *gui_graph(GuiWidget *parent, GuiLayout layout) {
    GuiGraph *graph = gui_widget_create(parent, &GRAPH, layout);
    graph->widget.solid = true;
    graph->widget.focusable = true;
    return graph;
}

void gui_graph_add_page(GuiGraph *graph, const char *title, const char *unit) {
    GuiGraphPage page = {0};
    gui_replace_text(&page.title, title);
    gui_replace_text(&page.unit, unit);
    array_push(&graph->pages, page);
}

float *gui_graph_add_series(GuiGraph *graph, const char *name, GuiColour colour) {
    GuiSeries series = {.colour = colour};
    gui_replace_text(&series.name, name);
    array_reserve(&series.values, graph->times.count);
    series.values.count = graph->times.count;
    array_push(&array_last(&graph->pages).series, series);
    return series.values.items;
}
