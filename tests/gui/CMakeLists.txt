salient_test(gui_test SOURCES gui_test.c USES gui)
