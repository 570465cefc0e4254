salient_test(view_test SOURCES view_test.c USES test_field)
