#include "gui/choice.h"
#include "gui/field.h"
#include "gui/slider.h"
#include "gui/timer.h"
#include "shared/base/random.h"
#include "tests/gui/sketch.h"

// What the partition must agree with.
static GuiWidget *walk(GuiWidget *widget, GuiPoint at) {
    if (widget->hidden || !gui_rect_contains(widget->rect, at)) {
        return NULL;
    }
    for (uint32_t i = widget->children.count; i-- > 0;) {
        GuiWidget *found = walk(widget->children.items[i], at);
        if (found) {
            return found;
        }
    }
    return widget->solid || widget->tip ? widget : NULL;
}

// On a coarse grid, so that edges often meet, and points often fall on them.
static float draw_length(Random *random) {
    return (float)random_between(random, 0, 23) * 4.1F;
}

static void scatter(GuiWidget *widget, Random *random) {
    widget->rect = (GuiRect){draw_length(random) - 20, draw_length(random) - 20,
                             draw_length(random), draw_length(random)};
    widget->hidden = random_between(random, 0, 7) == 0;
    widget->solid = random_between(random, 0, 2) > 0;
}

TEST(the_partition_finds_what_a_walk_of_the_tree_does) {
    enum {
        WIDGETS = 40
    };
    Random random = {7};
    uint32_t hits = 0;
    for (int round = 0; round < 60; round++) {
        Gui *gui = create();
        gui->root.rect = (GuiRect){0, 0, 90, 90};
        GuiWidget *widgets[WIDGETS] = {&gui->root};
        for (uint32_t i = 1; i < WIDGETS; i++) {
            widgets[i] =
                gui_box(widgets[random_between(&random, 0, (int32_t)i - 1) / 2], (GuiLayout){0});
            scatter(widgets[i], &random);
        }
        for (int change = 0; change < 5; change++) {
            scatter(widgets[1 + random_between(&random, 0, WIDGETS - 2)], &random);
            gui_partition_update(&gui->partition, &gui->root);
            for (int i = 0; i < 300; i++) {
                GuiRect rect = widgets[random_between(&random, 0, WIDGETS - 1)]->rect;
                GuiPoint at = {i & 1 ? rect.x + (i & 2 ? rect.width : 0) : draw_length(&random) - 3,
                               i & 4 ? rect.y + (i & 8 ? rect.height : 0)
                                     : draw_length(&random) - 3};
                assert_ptr_equal(gui_partition_find(&gui->partition, at), walk(&gui->root, at));
                hits += walk(&gui->root, at) != NULL;
            }
        }
        gui_destroy(gui);
    }
    assert_in_range(hits, 10000, 80000);
}

TEST(a_widget_that_has_gone_is_not_hit_before_the_next_update) {
    Gui *gui = create();
    GuiWidget *widgets[] = {add_button(&gui->root, 1), add_button(&gui->root, 2),
                            add_button(&gui->root, 3)};
    update(gui, 0);
    gui_widget_destroy(widgets[2]);
    click(gui, (GuiPoint){5, 5});
    assert_int_equal(next_signal(gui), 2);
    widgets[1]->hidden = true;
    click(gui, (GuiPoint){5, 5});
    assert_int_equal(next_signal(gui), 1);
    gui_destroy(gui);
}

TEST(a_slider_keeps_to_its_steps_and_its_range) {
    Gui *gui = create();
    GuiSlider *slider = gui_slider(add_column(gui), (GuiLayout){0}, (GuiRange){20, 120, 10}, 1, 0);
    update(gui, 0);
    point(gui, GUI_INPUT_PRESS, (GuiPoint){103, 10});
    assert_int_equal(slider->value, 70);
    point(gui, GUI_INPUT_MOVE, (GuiPoint){900, 400});
    point(gui, GUI_INPUT_RELEASE, (GuiPoint){900, 400});
    point(gui, GUI_INPUT_MOVE, (GuiPoint){10, 10});
    press(gui, GUI_KEY_RIGHT);
    assert_int_equal(slider->value, 120);
    assert_int_equal(gui->signals.count, 2);
    press(gui, GUI_KEY_LEFT);
    assert_int_equal(slider->value, 110);
    press(gui, GUI_KEY_HOME);
    assert_int_equal(slider->value, 20);
    gui_destroy(gui);
}

TEST(a_pane_scrolls_by_wheel_bar_and_focus_and_hides_the_rest) {
    Gui *gui = create();
    GuiWidget *column = add_column(gui);
    GuiWidget *pane = gui_pane(column, (GuiLayout){.height = 100, .padding = 10});
    for (int i = 1; i <= 10; i++) {
        add_button(pane, i);
    }
    GuiWidget *below = add_button(column, 11);
    update(gui, 0);
    click(gui, gui_rect_centre(below->rect));
    assert_int_equal(next_signal(gui), 11);

    gui_input(gui, &(GuiInput){.kind = GUI_INPUT_WHEEL, .pointer = {50, 20}, .wheel = -1});
    update(gui, 0);
    click(gui, (GuiPoint){50, 20});
    assert_int_equal(next_signal(gui), 3);
    for (int i = 3; i < 10; i++) {
        press(gui, GUI_KEY_DOWN);
        update(gui, 0);
        assert_int_equal(gui->focused->signal, i + 1);
        assert_true(gui_rect_contains(pane->rect, gui_rect_centre(gui->focused->rect)));
    }
    press(gui, GUI_KEY_DOWN);
    assert_ptr_equal(gui->focused, below);

    point(gui, GUI_INPUT_PRESS, (GuiPoint){197, 95});
    point(gui, GUI_INPUT_MOVE, (GuiPoint){300, -50});
    assert_true(pane->scroll == 0);
    gui_destroy(gui);
}

TEST(up_and_down_keep_to_their_column) {
    Gui *gui = create();
    GuiWidget *column = add_column(gui);
    for (int row = 0; row < 3; row++) {
        GuiWidget *line = gui_box(column, (GuiLayout){.flow = GUI_ROW, .gap = 4});
        add_button(line, 10 * row + 1);
        add_button(line, 10 * row + 2);
    }
    update(gui, 0);
    static const int STEPS[][2] = {{GUI_KEY_TAB, 1},   {GUI_KEY_RIGHT, 2}, {GUI_KEY_DOWN, 12},
                                   {GUI_KEY_DOWN, 22}, {GUI_KEY_LEFT, 21}, {GUI_KEY_UP, 11}};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        press(gui, (GuiKey)STEPS[i][0]);
        assert_int_equal(gui->focused->signal, STEPS[i][1]);
    }
    gui_destroy(gui);
}

TEST(timers_and_timed_buttons_signal_once_when_due) {
    Gui *gui = create();
    update(gui, 10);
    gui_timer_start(gui_timer(&gui->root, 1, 0), 2);
    GuiWidget *column = add_column(gui);
    GuiWidget *hasty = add_button(column, 3);
    gui_button_time((GuiButton *)add_button(column, 2), 5);
    gui_button_time((GuiButton *)hasty, 5);
    update(gui, 11.9);
    assert_int_equal(next_signal(gui), 0);
    click(gui, gui_rect_centre(hasty->rect));
    assert_int_equal(next_signal(gui), 3);
    update(gui, 12);
    assert_int_equal(next_signal(gui), 1);
    update(gui, 15);
    assert_int_equal(next_signal(gui), 2);
    update(gui, 99);
    assert_int_equal(next_signal(gui), 0);
    gui_destroy(gui);
}

TEST(a_composition_shows_at_the_caret_and_is_no_text_until_it_is_committed) {
    Gui *gui = create();
    GuiField *field = gui_field(add_column(gui), (GuiLayout){0}, 100, 1);
    gui_focus(gui, &field->widget);
    update(gui, 0);
    type(gui, "ab");
    press(gui, GUI_KEY_LEFT);
    GuiRect before, during;
    assert_true(gui_typing_place(gui, &before));
    gui_input(gui, &(GuiInput){.kind = GUI_INPUT_COMPOSITION, .text = "にほん", .caret = 2});
    assert_draws(gui, "aにほんb|");
    assert_true(gui_typing_place(gui, &during) && during.x == before.x + 2 * LETTER);
    press(gui, GUI_KEY_BACKSPACE);
    press(gui, GUI_KEY_ENTER);
    assert_int_equal(next_signal(gui), 0);
    assert_string_equal(field->text, "ab");
    type(gui, "日本");
    assert_draws(gui, "a日本b|");

    gui_input(gui, &(GuiInput){.kind = GUI_INPUT_COMPOSITION, .text = "ご", .caret = 99});
    gui_focus(gui, NULL);
    update(gui, 1);
    assert_draws(gui, "a日本b|");
    assert_false(gui_typing_place(gui, &during));
    gui_destroy(gui);
}

TEST(a_double_click_selects_a_word) {
    Gui *gui = create();
    GuiField *field = gui_field(add_column(gui), (GuiLayout){0}, 100, 1);
    gui_field_set(field, "hold the line");
    update(gui, 0);
    click(gui, (GuiPoint){75, 10});
    gui_input(gui, &(GuiInput){.kind = GUI_INPUT_PRESS, .pointer = {75, 10}, .clicks = 2});
    char *copied = gui_copy_selection(gui);
    assert_string_equal(copied, "the");
    free(copied);
    gui_destroy(gui);
}

TEST(tips_have_facts_and_reach_the_keyboard_and_options_explain_themselves) {
    Gui *gui = create();
    GuiChoice *choice = gui_choice(add_column(gui), (GuiLayout){0}, 1, 0);
    gui_choice_add(choice, "Tank");
    gui_choice_explain(choice, "Slow");
    gui_widget_set_tip(&choice->widget, "Unit", "");
    GuiFact facts[] = {{"Cost", "90", GUI_TONE_TEXT}, {NULL, "Beats walls", GUI_TONE_GOOD}};
    gui_widget_set_facts(&choice->widget, facts, 2);
    update(gui, 1);
    press(gui, GUI_KEY_TAB);
    update(gui, 2);
    assert_draws(gui, "Tank|Unit|Cost|90|Beats walls|");
    gui_widget_set_facts(&choice->widget, facts, 1);
    assert_draws(gui, "Tank|Unit|Cost|90|");
    press(gui, GUI_KEY_ENTER);
    assert_draws(gui, "Tank|Slow|Tank|");
    gui_destroy(gui);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_partition_finds_what_a_walk_of_the_tree_does),
        cmocka_unit_test(a_widget_that_has_gone_is_not_hit_before_the_next_update),
        cmocka_unit_test(a_slider_keeps_to_its_steps_and_its_range),
        cmocka_unit_test(a_pane_scrolls_by_wheel_bar_and_focus_and_hides_the_rest),
        cmocka_unit_test(up_and_down_keep_to_their_column),
        cmocka_unit_test(timers_and_timed_buttons_signal_once_when_due),
        cmocka_unit_test(a_composition_shows_at_the_caret_and_is_no_text_until_it_is_committed),
        cmocka_unit_test(a_double_click_selects_a_word),
        cmocka_unit_test(tips_have_facts_and_reach_the_keyboard_and_options_explain_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
