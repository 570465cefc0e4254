salient_benchmark(bench_delaunay SOURCES delaunay.c delaunay_cgal.cpp USES spatial_scenes)
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON CACHE INTERNAL "")
set(CGAL_DATA_DIR "${CMAKE_CURRENT_SOURCE_DIR}") # unused, but CGAL warns without one
find_package(CGAL QUIET)
if(CGAL_FOUND)
  target_link_libraries(bench_delaunay PRIVATE CGAL::CGAL)
  target_compile_definitions(bench_delaunay PRIVATE WITH_CGAL)
endif()

salient_benchmark(bench_path
  SOURCES path.c "${PROJECT_SOURCE_DIR}/server/tool/path_queries.c"
  USES path_scenes)
salient_benchmark(bench_armies SOURCES allocations.c armies.c USES sim test_support)
salient_benchmark(bench_tracks
  SOURCES tracks.c "${PROJECT_SOURCE_DIR}/server/tool/path_queries.c"
  USES path_scenes sim test_support)
salient_benchmark(bench_network
  SOURCES network.c network_battle.c network_rig.c
  USES server test_support)
add_dependencies(bench_network salient-server)
salient_benchmark(bench_balance SOURCES balance.c USES test_ring)
if(SALIENT_CLIENT)
  salient_benchmark(bench_frames SOURCES frames.c USES client)
  target_link_options(bench_frames PRIVATE -Wl,--wrap=stage_draw,--wrap=window_present)
  salient_benchmark(bench_startup SOURCES startup.c USES client_test_support)
  add_dependencies(bench_startup salient)
  salient_benchmark(bench_sound SOURCES sound.c USES client test_support)
endif()
salient_benchmark(bench_ai SOURCES ai.c USES arena)
salient_benchmark(bench_saves SOURCES saves.c USES test_bout)
salient_benchmark(bench_replays SOURCES replays.c USES test_bout)
