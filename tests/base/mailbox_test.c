#include <uv.h>

#include "shared/base/mailbox.h"
#include "tests/support/test.h"

enum {
    LETTERS = 5000
};

static void post_all(void *mailbox) {
    for (int i = 0; i < LETTERS && mailbox_post(mailbox, &i, MAILBOX_FOREVER); i++) {
    }
    mailbox_close(mailbox);
}

TEST(letters_cross_threads_in_order_through_a_small_box) {
    Mailbox *mailbox = mailbox_create(&(MailboxDef){.letter_size = sizeof(int), .capacity = 3});
    uv_thread_t poster;
    assert_int_equal(uv_thread_create(&poster, post_all, mailbox), 0);
    int count = 0;
    for (int letter; mailbox_take(mailbox, &letter, MAILBOX_FOREVER); count++) {
        assert_int_equal(letter, count);
    }
    assert_int_equal(count, LETTERS);
    uv_thread_join(&poster);
    mailbox_destroy(mailbox);
}

static void count_call(void *count) {
    ++*(int *)count;
}

static void discard(void *letter) {
    count_call(*(int **)letter);
}

TEST(a_full_or_closed_box_refuses_and_what_is_left_is_discarded) {
    int wakes = 0;
    int discards = 0;
    int *letter = &discards;
    Mailbox *mailbox = mailbox_create(&(MailboxDef){sizeof letter, 2, discard, count_call, &wakes});
    assert_false(mailbox_take(mailbox, &letter, 1000));
    assert_true(mailbox_post(mailbox, &letter, 0) && mailbox_post(mailbox, &letter, 1));
    assert_false(mailbox_post(mailbox, &letter, 1000));
    mailbox_close(mailbox);
    assert_true(mailbox_is_closed(mailbox) && mailbox_take(mailbox, &letter, 0));
    assert_false(mailbox_post(mailbox, &letter, MAILBOX_FOREVER));
    mailbox_destroy(mailbox);
    assert_int_equal(wakes, 2);
    assert_int_equal(discards, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_cross_threads_in_order_through_a_small_box),
        cmocka_unit_test(a_full_or_closed_box_refuses_and_what_is_left_is_discarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
