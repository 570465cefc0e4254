salient_test(gui_test SOURCES gui_test.c USES gui)
salient_test(gui_graph_test SOURCES graph_test.c USES gui)
salient_test(gui_widgets_test SOURCES widgets_test.c USES gui)
