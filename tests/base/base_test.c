#include <stdio.h>

#include "shared/base/file.h"
#include "shared/base/fixed.h"
#include "shared/base/handle.h"
#include "shared/base/log.h"
#include "shared/base/text.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

TEST(a_released_handle_stays_invalid_and_indices_stay_dense) {
    HandlePool pool = {0};
    Handle kept = handle_acquire(&pool);
    Handle first = handle_acquire(&pool);
    Handle last = first;
    for (int i = 0; i < 1000; i++) {
        handle_release(&pool, last);
        last = handle_acquire(&pool);
        assert_true(handle_is_live(&pool, last) && !handle_is_live(&pool, first));
    }
    assert_int_equal(pool.live.count, 2);
    assert_true(handle_is_live(&pool, kept));
    assert_false(handle_is_live(&pool, 0) || handle_is_live(&pool, UINT32_MAX));
    while (handle_acquire(&pool)) {
    }
    assert_int_equal(pool.live.count, HANDLE_CAPACITY);
    handle_pool_free(&pool);
}

TEST(angles_agree_with_the_c_library) {
    for (int32_t angle = 0; angle < FULL_TURN; angle++) {
        double radians = angle * M_PI / HALF_TURN;
        Direction direction = angle_direction((Angle)angle);
        assert_true(fabs(direction.x - cos(radians)) + fabs(direction.y - sin(radians)) < 1e-6);
        assert_true(abs(angle_between(angle_of(7 * direction.x, 7 * direction.y), (Angle)angle)) <=
                    1);
    }
}

TEST(lengths_round_and_never_overflow) {
    assert_int_equal(fixed_from_metres(-1.4999 / METRE), -1);
    assert_int_equal(fixed_from_metres(1.5 / METRE), 2);
    assert_true(fixed_from_metres(NAN) > 2048 * METRE && fixed_from_metres(-1e300) < -2048 * METRE);
    assert_int_equal(fixed_cell(-1), -1);
}

TEST(a_number_is_the_whole_text) {
    const char *const bad[] = {"",     " ",   "-",   "12abc", "1,5", "1 2",
                               "0x10", "nan", "inf", ".",     "1e",  "1e999"};
    int64_t integer = 0;
    double number = 0;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_that(!text_to_integer(bad[i], &integer) && !text_to_number(bad[i], &number), "%s",
                    bad[i]);
    }
    assert_false(text_to_integer("1.9", &integer) ||
                 text_to_integer("9223372036854775808", &integer));
    assert_true(text_to_integer(" -9223372036854775808\r\n", &integer) && integer == INT64_MIN);
    assert_true(text_to_number("-12.25e1", &number) && number == -122.5);
    assert_true(text_to_number(".1", &number) && number == 0.1);
}

TEST(text_is_checked_and_cut_by_characters) {
    const char *const broken[] = {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82",
                                  "\x80"};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        assert_false(text_is_utf8(broken[i], strlen(broken[i])));
    }
    assert_true(text_is_printable("Жук 虫", strlen("Жук 虫")));
    char cut[6];
    assert_false(text_copy(cut, sizeof cut, "Жуки"));
    assert_string_equal(cut, "Жу");
    assert_true(text_ends_with_folded("Duel.TMX", ".tmx") && !text_ends_with_folded("x", ".tmx"));
}

static void keep_line(void *user, LogLevel level, const char *line) {
    snprintf(user, 64, "%d %s", level, line);
}

TEST(a_log_line_cannot_be_forged) {
    char line[64] = "";
    Log log = {LOG_INFO, keep_line, line};
    log_print(&log, LOG_INFO, "%s joined", "é%s\n\x1b[2J\xFF");
    log_print(&log, LOG_DEBUG, "too low");
    assert_string_equal(line, "1 é%s??[2J? joined");
}

TEST(files_go_whole_and_errors_name_them) {
    Scratch scratch = scratch_create();
    const char *path = scratch_write(&scratch, "a b.txt", "hello");
    ByteArray bytes = {0};
    Error error;
    assert_true(file_read(path, 5, &bytes, &error));
    assert_string_equal((const char *)bytes.items, "hello");
    assert_false(file_read(path, 4, &bytes, &error));
    assert_contains(error.message, "a b.txt: larger than the limit of 4 bytes");
    assert_false(file_read(scratch.folder, 4, &bytes, &error));
    assert_contains(error.message, "Is a directory");
    assert_false(file_write("/dev/full", "x", 1, &error));
    assert_contains(error.message, "/dev/full: cannot write: No space");
    array_free(&bytes);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_handle_stays_invalid_and_indices_stay_dense),
        cmocka_unit_test(angles_agree_with_the_c_library),
        cmocka_unit_test(lengths_round_and_never_overflow),
        cmocka_unit_test(a_number_is_the_whole_text),
        cmocka_unit_test(text_is_checked_and_cut_by_characters),
        cmocka_unit_test(a_log_line_cannot_be_forged),
        cmocka_unit_test(files_go_whole_and_errors_name_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
