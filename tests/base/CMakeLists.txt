salient_test(action_queue_test SOURCES action_queue_test.c)
salient_test(base_test SOURCES base_test.c)
salient_test(mailbox_test SOURCES mailbox_test.c LABELS threads)
salient_test(archive_test SOURCES archive_test.c USES archive)
