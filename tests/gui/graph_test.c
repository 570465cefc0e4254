#include "gui/graph.h"
#include "gui/gui.h"
#include "tests/support/test.h"

static float count_bytes(void *user, GuiFont font, const char *text, size_t length) {
    (void)user;
    (void)font;
    (void)text;
    return 6 * (float)length;
}

static GuiGraph *create(uint32_t samples) {
    Gui *gui = gui_create(&GUI_DEFAULT_THEME, (GuiMetrics){count_bytes, NULL});
    GuiGraph *graph = gui_graph(&gui->root, (GuiLayout){0});
    for (uint32_t i = 0; i < samples; i++) {
        array_push(&graph->times, 100.0F * (float)i);
    }
    gui_graph_add_page(graph, "Income", "a second");
    float *values = gui_graph_add_series(graph, "Ann", GUI_WHITE);
    for (uint32_t i = 0; i < samples; i++) {
        values[i] = 12.5F + 25600 * (float)i;
    }
    gui_graph_add_page(graph, "Army", "in money");
    gui_graph_add_series(graph, "Bob", GUI_WHITE);
    gui_update(gui, (GuiPoint){700, 300}, 0);
    return graph;
}

static bool shows(const GuiGraph *graph, const char *text) {
    GuiDrawList list = {0};
    gui_draw_begin(&list, graph->widget.gui->metrics, (GuiPoint){700, 300});
    gui_draw(graph->widget.gui, &list);
    bool found = false;
    for (uint32_t i = 0; i < list.shapes.count; i++) {
        const GuiShape *shape = &list.shapes.items[i];
        found |= shape->kind == GUI_SHAPE_TEXT && shape->text.length == strlen(text) &&
                 memcmp(list.characters.items + shape->text.first, text, strlen(text)) == 0;
    }
    gui_draw_free(&list);
    return found;
}

static void point(GuiGraph *graph, GuiInputKind kind, float x, float y) {
    gui_input(graph->widget.gui, &(GuiInput){.kind = kind, .pointer = {x, y}});
}

TEST(it_reads_out_the_end_or_what_is_pointed_at) {
    GuiGraph *graph = create(3);
    assert_true(shows(graph, "Ann") && shows(graph, "3:20") && shows(graph, "51.2k"));
    assert_true(shows(graph, "60k") && shows(graph, "1:00")); // the axes
    point(graph, GUI_INPUT_MOVE, 60, 150);
    assert_true(shows(graph, "12.5") && !shows(graph, "51.2k"));
    gui_destroy(graph->widget.gui);
}

TEST(tabs_and_keys_turn_its_pages_and_a_click_names_a_time) {
    GuiGraph *graph = create(3);
    Gui *gui = graph->widget.gui;
    graph->widget.signal = 1;
    point(graph, GUI_INPUT_PRESS, 90, 15);
    point(graph, GUI_INPUT_RELEASE, 90, 15);
    assert_true(shows(graph, "Bob") && !shows(graph, "Ann"));
    gui_focus(gui, &graph->widget);
    gui_input(gui, &(GuiInput){.kind = GUI_INPUT_KEY, .key = GUI_KEY_RIGHT});
    assert_true(shows(graph, "Ann"));

    GuiSignal signal;
    assert_false(gui_take_signal(gui, &signal));
    point(graph, GUI_INPUT_PRESS, 278, 150);
    assert_true(gui_take_signal(gui, &signal) && graph->playhead > 90 && graph->playhead < 110);
    gui_destroy(gui);
}

TEST(it_needs_no_more_than_one_sample) {
    for (uint32_t samples = 0; samples < 2; samples++) {
        GuiGraph *graph = create(samples);
        point(graph, GUI_INPUT_PRESS, 278, 150);
        assert_int_equal(shows(graph, "12.5"), samples);
        gui_destroy(graph->widget.gui);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_out_the_end_or_what_is_pointed_at),
        cmocka_unit_test(tabs_and_keys_turn_its_pages_and_a_click_names_a_time),
        cmocka_unit_test(it_needs_no_more_than_one_sample),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
