salient_library(path_scenes
  SOURCES landscape.c oracle.c scene.c
  USES path)

salient_test(path_ground_test SOURCES ground_test.c USES path_scenes)
salient_test(path_search_test SOURCES search_test.c USES path_scenes)
salient_test(path_command_test SOURCES command_test.c)
add_dependencies(path_command_test salient-tool)
