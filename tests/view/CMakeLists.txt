salient_test(view_test SOURCES view_test.c USES test_field)
salient_test(territory_test SOURCES territory_test.c USES view test_support)
