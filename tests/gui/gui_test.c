#include "gui/box.h"
#include "gui/button.h"
#include "gui/canvas.h"
#include "gui/check.h"
#include "gui/choice.h"
#include "gui/feed.h"
#include "gui/field.h"
#include "gui/gui.h"
#include "gui/label.h"
#include "gui/layout.h"
#include "gui/list.h"
#include "shared/base/random.h"
#include "shared/base/text.h"
#include "tests/gui/sketch.h"

TEST(growers_share_what_is_left_and_hidden_widgets_take_no_room) {
    Gui *gui = create();
    GuiWidget *row =
        gui_box(&gui->root, (GuiLayout){.y = GUI_END, .flow = GUI_ROW, .padding = 10, .gap = 20});
    GuiWidget *fixed = gui_box(row, (GuiLayout){.width = 40, .height = 50});
    gui_box(row, (GuiLayout){.width = 500, .height = 500})->hidden = true;
    GuiWidget *one = gui_box(row, (GuiLayout){.grow = 1, .height = 10, .y = GUI_CENTRE});
    GuiWidget *two = gui_box(row, (GuiLayout){.grow = 2});
    update(gui, 0);
    assert_rect(row->rect, 0, 530, 1000, 70);
    assert_rect(fixed->rect, 10, 540, 40, 50);
    assert_rect(one->rect, 70, 560, 300, 10);
    assert_rect(two->rect, 390, 540, 600, 50);
    gui_destroy(gui);
}

TEST(every_window_leaves_room_for_the_screens) {
    static const int SIZES[][2] = {{1024, 600},  {1280, 720},  {1366, 768}, {1280, 1024},
                                   {1920, 1080}, {3440, 1440}, {3840, 2160}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        float scale = gui_scale_for(SIZES[i][0], SIZES[i][1], 0);
        assert_true((float)SIZES[i][0] / scale > 1279.9F && (float)SIZES[i][1] / scale > 719.9F);
    }
    assert_float_equal(gui_scale_for(3840, 2160, 0), 2.5, 0.001);
    assert_float_equal(gui_scale_for(1920, 1080, 1.25F), 1.25, 0.001);
    assert_float_equal(gui_scale_for(1920, 1080, 3), 2, 0.001);
}

TEST(text_wraps_or_is_cut_between_characters) {
    Gui *gui = create();
    GuiWidget *column = gui_box(&gui->root, (GuiLayout){.width = 8 * LETTER, .y = GUI_START});
    GuiLabel *long_one = gui_paragraph(column, GUI_TYPE_BODY, 0, "one two three\nПриветствую");
    gui_label(column, GUI_TYPE_BODY, 0, "こんにちは、世界の皆さん");
    update(gui, 0);
    assert_draws(gui, "one two|three|Приветст|вую|こんにちは、世…|");
    assert_float_equal(long_one->widget.rect.height, 4 * gui_line_height(long_one->style.font),
                       0.01);
    gui_destroy(gui);
}

TEST(a_click_needs_both_press_and_release_on_the_topmost_widget) {
    Gui *gui = create();
    add_button(add_column(gui), 1);
    GuiWidget *top = add_button(add_column(gui), 2);
    update(gui, 0);
    GuiPoint inside = gui_rect_centre(top->rect);
    GuiPoint outside = {900, 500};
    click(gui, inside);
    assert_int_equal(next_signal(gui), 2);

    point(gui, GUI_INPUT_PRESS, inside);
    assert_true(point(gui, GUI_INPUT_RELEASE, outside));
    assert_false(point(gui, GUI_INPUT_PRESS, outside));
    point(gui, GUI_INPUT_RELEASE, inside);
    top->disabled = true;
    click(gui, inside);
    assert_int_equal(next_signal(gui), 0);
    gui_destroy(gui);
}

TEST(a_widget_can_be_destroyed_while_it_is_pressed) {
    Gui *gui = create();
    GuiWidget *column = add_column(gui);
    add_button(column, 1);
    update(gui, 0);
    point(gui, GUI_INPUT_PRESS, (GuiPoint){5, 5});
    gui_widget_destroy(column);
    assert_false(point(gui, GUI_INPUT_RELEASE, (GuiPoint){5, 5}));
    assert_false(press(gui, GUI_KEY_ENTER));
    assert_int_equal(next_signal(gui), 0);
    gui_destroy(gui);
}

TEST(the_keyboard_goes_round_what_can_be_used_and_stays_in_a_dialog) {
    Gui *gui = create();
    GuiWidget *column = add_column(gui);
    add_button(column, 1);
    add_button(column, 2)->disabled = true;
    add_button(column, 3)->hidden = true;
    add_button(column, 4);
    static const int ROUND[] = {1, 4, 1};
    for (size_t i = 0; i < COUNT_OF(ROUND); i++) {
        press(gui, GUI_KEY_DOWN);
        press(gui, GUI_KEY_ENTER);
        assert_int_equal(next_signal(gui), ROUND[i]);
    }
    add_button(gui_scrim(&gui->root), 5);
    assert_false(press(gui, GUI_KEY_ENTER));
    for (int i = 0; i < 2; i++) {
        press(gui, GUI_KEY_TAB);
        press(gui, GUI_KEY_SPACE);
        assert_int_equal(next_signal(gui), 5);
    }
    gui_destroy(gui);
}

TEST(a_drop_down_is_used_by_pointer_or_keys_and_covers_what_is_under_it) {
    Gui *gui = create();
    GuiWidget *column = add_column(gui);
    GuiChoice *choice = gui_choice(column, (GuiLayout){0}, 1, 0);
    GuiWidget *under = add_button(column, 2);
    for (int i = 0; i < 20; i++) {
        gui_choice_add(choice, "option");
    }
    choice->chosen = 2;
    update(gui, 0);
    click(gui, gui_rect_centre(choice->widget.rect));
    click(gui, gui_rect_centre(under->rect));
    assert_int_equal(choice->chosen, 0);
    assert_int_equal(next_signal(gui), 1);

    press(gui, GUI_KEY_LEFT);
    press(gui, GUI_KEY_ENTER);
    press(gui, GUI_KEY_DOWN);
    assert_true(press(gui, GUI_KEY_ESCAPE));
    assert_int_equal(next_signal(gui), 0);

    press(gui, GUI_KEY_ENTER);
    for (int i = 0; i < 30; i++) {
        press(gui, GUI_KEY_DOWN);
    }
    press(gui, GUI_KEY_ENTER);
    assert_int_equal(choice->chosen, 19);
    for (int end = 0; end <= 1; end++) {
        press(gui, GUI_KEY_ENTER);
        press(gui, end ? GUI_KEY_END : GUI_KEY_HOME);
        press(gui, GUI_KEY_ENTER);
        assert_int_equal(choice->chosen, 19 * end);
    }
    gui_destroy(gui);
}

TEST(a_field_edits_whole_characters) {
    Gui *gui = create();
    GuiField *field = gui_field(add_column(gui), (GuiLayout){0}, 12, 7);
    update(gui, 0);
    gui_focus(gui, &field->widget);
    type(gui, "añ\n\xFF"
              "b");
    press(gui, GUI_KEY_LEFT);
    press(gui, GUI_KEY_BACKSPACE);
    type(gui, "世界世界");
    assert_string_equal(field->text, "a世界世b");

    gui_input(gui, &(GuiInput){.kind = GUI_INPUT_KEY, .key = GUI_KEY_HOME, .shift = true});
    char *copied = gui_copy_selection(gui);
    assert_string_equal(copied, "a世界世");
    free(copied);
    type(gui, "x");
    click(gui, (GuiPoint){190, 10});
    type(gui, "!");
    assert_string_equal(field->text, "xb!");
    press(gui, GUI_KEY_ENTER);
    assert_int_equal(next_signal(gui), 7);
    gui_destroy(gui);
}

TEST(a_field_stays_valid_under_any_input) {
    static const char *const TEXTS[] = {"a", " ", "é", "世", "\xF0\x9F\x99\x82", "\t", "\xE4\xB8"};
    Gui *gui = create();
    GuiField *field = gui_field(add_column(gui), (GuiLayout){0}, 40, 0);
    update(gui, 0);
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        gui_focus(gui, &field->widget);
        gui_input(gui, &(GuiInput){.kind = random_between(&random, 0, GUI_INPUT_TEXT),
                                   .pointer = {(float)random_between(&random, -50, 250), 10},
                                   .key = random_between(&random, 0, GUI_KEY_SELECT_ALL),
                                   .text = TEXTS[random_between(&random, 0, COUNT_OF(TEXTS) - 1)],
                                   .shift = random_between(&random, 0, 3) == 0,
                                   .control = random_between(&random, 0, 3) == 0});
        size_t length = strlen(field->text);
        assert_true(length < 40 && text_is_printable(field->text, length));
        assert_true(field->caret <= length && text_is_utf8(field->text, field->caret));
        assert_true(field->anchor <= length && text_is_utf8(field->text, field->anchor));
    }
    gui_destroy(gui);
}

TEST(a_tip_shows_after_a_moment_and_inside_the_window) {
    Gui *gui = create();
    GuiWidget *corner = gui_box(&gui->root, (GuiLayout){.width = 20, .height = 20});
    gui_widget_set_tip(corner, "Tank", "The line of battle");
    update(gui, 0);
    point(gui, GUI_INPUT_MOVE, (GuiPoint){1, 1});
    assert_draws(gui, "");
    update(gui, 1);
    assert_draws(gui, "Tank|The line of battle|");
    gui_destroy(gui);
}

TEST(a_feed_counts_repeats_and_lets_old_lines_go) {
    Gui *gui = create();
    GuiFeed *feed = gui_feed(add_column(gui), (GuiLayout){.height = 100});
    feed->lifetime = 5;
    update(gui, 0);
    gui_feed_add(feed, GUI_WHITE, "old");
    update(gui, 3);
    gui_feed_add(feed, GUI_WHITE, "new");
    gui_feed_add(feed, GUI_WHITE, "new");
    assert_draws(gui, "new  ×2|old|");
    update(gui, 6);
    assert_draws(gui, "new  ×2|");
    gui_feed_add(feed, GUI_WHITE, "other");
    gui_feed_add(feed, GUI_WHITE, "new");
    assert_draws(gui, "new  ×3|other|");
    feed->lifetime = 0;
    for (int i = 0; i < 2 * GUI_FEED_LENGTH; i++) {
        gui_feed_add(feed, GUI_WHITE, i % 2 ? "odd" : "even");
    }
    assert_int_equal(feed->lines.count, GUI_FEED_LENGTH);
    gui_destroy(gui);
}

TEST(a_secret_is_neither_shown_nor_copied) {
    Gui *gui = create();
    GuiField *field = gui_field(add_column(gui), (GuiLayout){0}, 64, 1);
    field->secret = true;
    update(gui, 0);
    click(gui, (GuiPoint){50, 10});
    type(gui, "sésame");
    click(gui, (GuiPoint){33, 10});
    type(gui, "-");
    assert_string_equal(field->text, "sé-same");
    assert_draws(gui, "");
    press(gui, GUI_KEY_SELECT_ALL);
    assert_null(gui_copy_selection(gui));
    gui_destroy(gui);
}

TEST(a_box_is_ticked_by_pointer_or_key_unless_it_is_disabled) {
    Gui *gui = create();
    GuiCheck *check = gui_check(add_column(gui), "Fog", 7, 0);
    update(gui, 0);
    click(gui, (GuiPoint){40, 10});
    assert_true(check->ticked && next_signal(gui) == 7);
    press(gui, GUI_KEY_SPACE);
    assert_true(!check->ticked && next_signal(gui) == 7);
    check->widget.disabled = true;
    click(gui, (GuiPoint){40, 10});
    assert_true(!check->ticked && next_signal(gui) == 0);
    gui_destroy(gui);
}

static void paint_letter(void *user, uint32_t row, GuiRect rect, GuiDrawList *list) {
    (void)user;
    gui_draw_text(list, rect, (GuiTextStyle){.colour = GUI_WHITE}, (char[]){(char)('a' + row), 0});
}

TEST(a_list_scrolls_to_its_choice_and_bears_losing_rows) {
    Gui *gui = create();
    GuiList *list = gui_list(add_column(gui), (GuiLayout){.height = 70}, paint_letter, NULL, 7);
    list->count = 5;
    update(gui, 1);
    click(gui, (GuiPoint){40, 50});
    assert_true(list->chosen == 1 && next_signal(gui) == 0);
    click(gui, (GuiPoint){40, 50});
    assert_int_equal(next_signal(gui), 7);
    for (int i = 0; i < 9; i++) {
        press(gui, GUI_KEY_DOWN);
    }
    assert_int_equal(list->chosen, 4);
    assert_draws(gui, "d|e|");
    list->count = 1;
    assert_draws(gui, "a|");
    press(gui, GUI_KEY_ENTER);
    assert_int_equal(next_signal(gui), 0);
    gui_destroy(gui);
}

TEST(a_canvas_follows_a_drag_past_its_edge) {
    Gui *gui = create();
    GuiWidget *canvas = gui_canvas(add_column(gui), (GuiLayout){.height = 50}, NULL, NULL);
    canvas->solid = true;
    canvas->signal = 3;
    update(gui, 0);
    point(gui, GUI_INPUT_MOVE, (GuiPoint){5, 5});
    assert_int_equal(next_signal(gui), 0);
    point(gui, GUI_INPUT_PRESS, (GuiPoint){5, 5});
    point(gui, GUI_INPUT_MOVE, (GuiPoint){500, 500});
    point(gui, GUI_INPUT_RELEASE, (GuiPoint){500, 500});
    point(gui, GUI_INPUT_MOVE, (GuiPoint){5, 5});
    assert_int_equal(gui->signals.count, 3);
    assert_float_equal(gui->signals.items[1].cause.pointer.x, 500, 0);
    assert_int_equal(gui->signals.items[2].cause.kind, GUI_INPUT_RELEASE);
    assert_int_equal(gui->uses, 1);
    gui_destroy(gui);
}

TEST(a_feed_keeps_the_readers_place_and_shows_the_start_of_a_long_line) {
    Gui *gui = create();
    GuiFeed *feed = gui_feed(add_column(gui), (GuiLayout){.height = 100});
    update(gui, 0);
    gui_feed_add(feed, GUI_WHITE, "first");
    gui_feed_add(feed, GUI_WHITE, "second");
    GuiInput wheel = {.kind = GUI_INPUT_WHEEL, .pointer = {5, 5}, .wheel = 1};
    gui_input(gui, &wheel);
    gui_feed_add(feed, GUI_WHITE, "1\n2\n3\n4\n5\n6\n7\n8\n9");
    assert_draws(gui, "first|");
    wheel.wheel = -1;
    gui_input(gui, &wheel);
    gui_input(gui, &wheel);
    assert_draws(gui, "1|2|3|4|5|6|7|8|9|");
    gui_destroy(gui);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(growers_share_what_is_left_and_hidden_widgets_take_no_room),
        cmocka_unit_test(every_window_leaves_room_for_the_screens),
        cmocka_unit_test(text_wraps_or_is_cut_between_characters),
        cmocka_unit_test(a_click_needs_both_press_and_release_on_the_topmost_widget),
        cmocka_unit_test(a_widget_can_be_destroyed_while_it_is_pressed),
        cmocka_unit_test(the_keyboard_goes_round_what_can_be_used_and_stays_in_a_dialog),
        cmocka_unit_test(a_drop_down_is_used_by_pointer_or_keys_and_covers_what_is_under_it),
        cmocka_unit_test(a_field_edits_whole_characters),
        cmocka_unit_test(a_field_stays_valid_under_any_input),
        cmocka_unit_test(a_tip_shows_after_a_moment_and_inside_the_window),
        cmocka_unit_test(a_feed_counts_repeats_and_lets_old_lines_go),
        cmocka_unit_test(a_secret_is_neither_shown_nor_copied),
        cmocka_unit_test(a_box_is_ticked_by_pointer_or_key_unless_it_is_disabled),
        cmocka_unit_test(a_list_scrolls_to_its_choice_and_bears_losing_rows),
        cmocka_unit_test(a_canvas_follows_a_drag_past_its_edge),
        cmocka_unit_test(a_feed_keeps_the_readers_place_and_shows_the_start_of_a_long_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
