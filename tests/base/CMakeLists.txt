salient_test(action_queue_test SOURCES action_queue_test.c)
salient_test(base_test SOURCES base_test.c)
salient_test(mailbox_test SOURCES mailbox_test.c LABELS threads)
